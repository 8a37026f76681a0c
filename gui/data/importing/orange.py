"""Orange's headers, which declare types and roles in two more rows or as in cD#name."""

import re
from dataclasses import dataclass, replace
from itertools import chain, islice, zip_longest

from gui.data.dataset import Role
from gui.data.importing.options import ColumnType
from gui.data.importing.rows import RawTable, Row
from gui.text import InputError, Text

_SEARCHED_ROWS = 10  # a title may stand above
_NUMERIC = {"c", "continuous"}
_DISCRETE = {"d", "discrete"}
_STRING = {"s", "string", "text"}
_TIME = {"t", "time"}
_TYPES = _NUMERIC | _DISCRETE | _STRING | _TIME | {"basket"}
_CLASS = {"c", "class"}
_UNUSED = {"i", "ignore", "m", "meta", "w", "weight"}
_PREFIXED_NAME = re.compile(r"(?P<before>[cimw]?)(?P<type>[CDST]?)(?P<after>[cimw]?)(?<=.)#(?=\S)")


@dataclass(frozen=True)
class _Declaration:
    name: str
    type: str  # a keyword, the values with spaces between them, or nothing
    flags: frozenset[str]


@dataclass(frozen=True)
class _Header:
    start: int  # among the first rows
    height: int
    declarations: list[_Declaration]


def with_orange_header(table: RawTable) -> RawTable:
    """Leaves a plain row of names. A table with no such header comes back as it was."""
    rest = iter(table.rows)
    head = list(islice(rest, _SEARCHED_ROWS))
    may_have_one = head and table.options.has_header is not False and not table.options.transpose
    header = _find_header(head) if may_have_one else None
    if header is None:
        return replace(table, rows=chain(head, rest))
    declarations = header.declarations
    if any(each.type == "basket" for each in declarations):
        raise InputError(Text("Orange's basket columns cannot be read. Remove that column."))
    names = Row(head[header.start].number, [each.name for each in declarations])
    head[header.start : header.start + header.height] = [names]
    options = replace(
        table.options, has_header=True, types=_types(declarations), roles=_roles(declarations)
    )
    return replace(table, rows=chain(head, rest), options=options)


def _find_header(head: list[Row]) -> _Header | None:
    for start in range(len(head) - 2):
        names, types, flags = head[start : start + 3]
        # Further down, only the word "class" tells a header from samples written in letters.
        if start == 0 or "class" in flags.filled:
            if declarations := _from_three_rows(names.cells, types.cells, flags.cells):
                return _Header(start, 3, declarations)
            flags_were_blank = flags.number > types.number + 1  # blank rows are gone by now
            if flags_were_blank and (
                declarations := _from_three_rows(names.cells, types.cells, [])
            ):
                return _Header(start, 2, declarations)
    declarations = [_from_prefix(cell.strip()) for cell in head[0].cells]
    has_prefix = any(each.type or each.flags for each in declarations)
    return _Header(0, 1, declarations) if has_prefix else None


def _from_three_rows(names: list[str], types: list[str], flags: list[str]) -> list[_Declaration]:
    declarations = [
        _Declaration(name, kind.strip(), _flags(cell))
        for name, kind, cell in zip_longest(names, types, flags, fillvalue="")
    ]
    is_well_formed = all(
        (not each.type or each.type in _TYPES or " " in each.type)
        and each.flags <= _CLASS | _UNUSED
        for each in declarations
    )
    # Samples written in single letters or in phrases may be well formed by chance.
    has_keyword = any(each.type in _TYPES or "class" in each.flags for each in declarations)
    has_feature = any(not each.flags for each in declarations)
    return declarations[: len(names)] if is_well_formed and has_keyword and has_feature else []


def _flags(cell: str) -> frozenset[str]:
    """Without the key=value pairs, in which a space is escaped."""
    return frozenset(flag for flag in cell.replace("\\ ", "_").split() if "=" not in flag)


def _from_prefix(cell: str) -> _Declaration:
    prefix = _PREFIXED_NAME.match(cell)
    if prefix is None:
        return _Declaration(cell, "", frozenset())
    flags = frozenset(prefix["before"] + prefix["after"])
    return _Declaration(cell[prefix.end() :], prefix["type"].lower(), flags)


def _types(declarations: list[_Declaration]) -> dict[int, ColumnType]:
    return {
        position: ColumnType.NUMERIC if each.type in _NUMERIC else ColumnType.CATEGORICAL
        for position, each in enumerate(declarations)
        if each.type and each.type not in _TIME  # a time may be a year or a date
    }


def _roles(declarations: list[_Declaration]) -> dict[int, Role]:
    roles: dict[int, Role] = {}
    for position, each in enumerate(declarations):
        if each.type in _STRING:  # never learnt from, whatever its flags
            is_label = Role.ID not in roles.values() and not each.flags & {"i", "ignore"}
            roles[position] = Role.ID if is_label else Role.IGNORED
        elif each.flags & _UNUSED:
            roles[position] = Role.IGNORED
        elif each.flags & _CLASS:
            roles[position] = Role.TARGET
    return roles
