"""Giving every column its type, role and name, as the user chose or else as it looks."""

from dataclasses import replace

from gui.data.dataset import Dataset, Role, retargeted
from gui.data.importing.body import Body
from gui.data.importing.columns import ParsedColumn, parse_column
from gui.data.importing.names import complete_names, is_id_name
from gui.data.importing.options import ColumnType, Progress, ReadOptions
from gui.data.importing.roles import find_coded_columns, guess_roles
from gui.data.importing.targets import as_target
from gui.text import Listing, Name, Text


def assemble_columns(
    body: Body, options: ReadOptions, notes: list[Text], progress: Progress
) -> list[ParsedColumn]:
    types = dict(options.types)
    count = len(body.headers)

    def parse(position: int) -> ParsedColumn:
        return parse_column(
            body.grid.columns[position] if body.numbers is None else body.numbers[:, position],
            body.headers[position],
            options.decimal_mark or ".",
            types.get(position),
            is_last=position == count - 1,
        )

    parsed = []
    for position in range(count):
        progress(position / count)
        parsed.append(parse(position))
        if parsed[position].typo and position not in types and is_id_name(body.headers[position]):
            # Row labels need not be numbers: the book calls its test sample 测1.
            types[position] = ColumnType.CATEGORICAL
            parsed[position] = parse(position)
    unnamed = [each.column for each in parsed]
    roles = guess_roles(unnamed, options.roles, body.has_header)
    names = [Name(name) for name in complete_names(body.headers, roles)]

    # Choices by name come second, because the names x1 and y depend on the roles.
    for name in options.categorical:
        position = _position_of(name, names, parsed)
        types[position] = ColumnType.CATEGORICAL
        parsed[position] = parse(position)
    if options.target is not None:
        guessed, roles = roles, retargeted(roles, _position_of(options.target, names, parsed))
        for former, before, now in zip(names, guessed, roles, strict=True):
            if before is Role.TARGET and now is Role.IGNORED:
                notes.append(
                    Text(
                        "“{name}” looks like a target too, so it is left out. To learn from it, "
                        "name it in --features.",
                        name=former,
                    )
                )

    coded = [position for position in find_coded_columns(unnamed, roles) if position not in types]
    if coded:
        notes.append(
            Text(
                "Read as categories, since they hold only codes such as 1, 2, 3: {names}.",
                names=Listing(names[position] for position in coded),
            )
        )
    for position, each in enumerate(parsed):
        column = each.column.as_categorical() if position in coded else each.column
        if roles[position] is Role.TARGET:
            column = as_target(column, keep_numeric=types.get(position) is ColumnType.NUMERIC)
        each.column = replace(column, name=names[position], role=roles[position])
    return parsed


def _position_of(wanted: str, names: list[Name], parsed: list[ParsedColumn]) -> int:
    pairs = zip(parsed, names, strict=True)
    columns = tuple(replace(each.column, name=name) for each, name in pairs)
    return columns.index(Dataset(Name(""), columns).column(wanted))
