"""Giving every column its type, role and name, as the user chose or else as it looks."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gui.data.dataset import Aim, Column, Dataset, Role
from gui.data.importing.body import Body
from gui.data.importing.columns import ParsedColumn, parse_column, parse_like
from gui.data.importing.options import ColumnType, Progress, ReadOptions
from gui.data.matching import matching_columns
from gui.data.roles.names import is_id_name
from gui.data.roles.targets import with_chosen_target, with_first_guess
from gui.data.roles.unusable import guess_roles
from gui.text import Listing, Name, Text

_MOST_CODES = 4


def assemble_columns(
    body: Body, options: ReadOptions, notes: list[Text], progress: Progress
) -> tuple[Dataset, list[ParsedColumn]]:
    types = dict(options.types)
    count = len(body.headers)
    training = options.training
    models = {} if training is None else matching_columns(training, body.headers)

    def parse(position: int) -> ParsedColumn:
        header, is_last = body.headers[position], position == count - 1
        cells = body.grid.columns[position] if body.numbers is None else body.numbers[:, position]
        model = models.get(position)
        if isinstance(cells, str) and model is not None and model.as_numeric() is None:
            return parse_like(cells, header, model, is_last=is_last)
        mark = options.decimal_mark or "."
        return parse_column(cells, header, mark, types.get(position), is_last=is_last)

    parsed = []
    for position in range(count):
        progress(position / count)
        parsed.append(parse(position))
        if parsed[position].typo and position not in types and is_id_name(body.headers[position]):
            # Row labels need not be numbers: the book calls its test sample 测1.
            types[position] = ColumnType.CATEGORICAL
            parsed[position] = parse(position)
    dataset = _named(_with_roles([each.column for each in parsed], options, body.has_header))

    # Choices by name come second, because the names x1 and y depend on the roles.
    for column in map(dataset.column, options.categorical):
        position = dataset.columns.index(column)
        types[position] = ColumnType.CATEGORICAL
        parsed[position] = parse(position)
        if column.is_numeric:
            retyped = replace(parsed[position].column, name=column.name, role=column.role)
            dataset = dataset.with_column(column, retyped)
    if options.target is not None:
        dataset = with_chosen_target(dataset, dataset.column(options.target), None)
    for each, column in zip(parsed, dataset.columns, strict=True):
        each.column = column
    coded = [position for position in _coded(dataset, body.headers) if position not in types]
    for column in (dataset.columns[position] for position in coded):
        dataset = dataset.with_column(column, column.as_categorical())
    if coded:
        notes.append(
            Text(
                "Read as categories, since they hold only codes such as 1, 2, 3: {names}.",
                names=Listing(dataset.columns[position].name for position in coded),
            )
        )
    return dataset, parsed


def _with_roles(columns: Sequence[Column], options: ReadOptions, headed: bool) -> Dataset:
    roles = {**dict(enumerate(guess_roles(columns, headed))), **options.roles}
    targets = [position for position, role in roles.items() if role is Role.TARGET]
    roles |= dict.fromkeys(targets, Role.IGNORED)
    columns = [replace(column, role=roles[position]) for position, column in enumerate(columns)]
    dataset = Dataset(Name(""), tuple(columns))
    if targets:
        stays_numeric = options.types.get(targets[-1]) is ColumnType.NUMERIC
        return with_chosen_target(
            dataset, columns[targets[-1]], Aim.QUANTITY if stays_numeric else None
        )
    guess = with_first_guess(dataset)
    position = None if guess.target is None else guess.columns.index(guess.target)
    if position in options.roles:
        return replace(dataset, guessed=True)
    if position is not None and options.types.get(position) is ColumnType.NUMERIC:
        return with_chosen_target(guess, guess.columns[position], Aim.QUANTITY)
    return guess


def _named(dataset: Dataset) -> Dataset:
    """Unique and not empty: id, x1, x2, … and y where the header gives none."""
    reserved = {column.name.original.casefold() for column in dataset.columns}
    names: dict[str, Column] = {}
    feature_count = 0
    for column in dataset.columns:
        header = column.name.original
        feature_count += column.role not in (Role.TARGET, Role.ID)
        name = stem = header or {Role.TARGET: "y", Role.ID: "id"}.get(
            column.role, f"x{feature_count}"
        )
        copy = 1
        while name in names or (name != header and name.casefold() in reserved):
            copy += 1
            name = f"{stem}_{copy}"
        names[name] = replace(column, name=Name(name))
    return replace(dataset, columns=tuple(names.values()))


def _coded(dataset: Dataset, headers: Sequence[str]) -> list[int]:
    """Several unnamed features that hold only 1, 2, 3 are categories written as codes."""
    coded = [
        position
        for position, column in enumerate(dataset.columns)
        if column.role is Role.FEATURE and not headers[position] and _holds_codes(column)
    ]
    return coded if len(coded) >= 3 else []


def _holds_codes(column: Column) -> bool:
    if not column.is_numeric or not column.could_be_classes:
        return False
    codes = column.distinct
    counts_from_one = np.array_equal(codes, np.arange(1, len(codes) + 1))
    return counts_from_one and 2 <= len(codes) <= min(_MOST_CODES, len(column.values) / 4)
