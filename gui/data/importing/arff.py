"""Weka's ARFF: declared attributes, then rows."""

import re
from dataclasses import replace
from itertools import chain

from gui.data.cells import is_missing, protect
from gui.data.importing.options import ColumnType, Progress, ReadOptions
from gui.data.importing.rows import RawTable, Row
from gui.data.importing.source import TextFile
from gui.data.limits import check_shape
from gui.text import InputError, Text

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_ATTRIBUTE = re.compile(rf"@attribute\s+(?P<name>{_QUOTED}|[^\s{{]+)\s*(?P<type>.*)", re.I)
_VALUE = re.compile(rf"(?:^|,)\s*({_QUOTED}(?=\s*(?:,|$))|[^,]*)")


def is_arff(file: TextFile) -> bool:
    statements = (line.lstrip() for line in file.opening())
    first = next((line for line in statements if not line.startswith("%")), "")
    return first.lower().startswith(("@relation", "@attribute"))


def read_arff(file: TextFile, options: ReadOptions, progress: Progress) -> RawTable:
    lines = enumerate(map(str.strip, file.lines(progress)), start=1)
    statements = ((number, line) for number, line in lines if line and not line.startswith("%"))
    names: list[str] = []
    types: dict[int, ColumnType] = {}
    for number, statement in statements:
        if statement.lower().startswith("@data"):
            header = Row(number, names)
            break
        if attribute := _ATTRIBUTE.match(statement):
            if attribute["type"].startswith("{"):
                types[len(names)] = ColumnType.CATEGORICAL
            names.append(_unquoted(attribute["name"]))
            check_shape(0, len(names))
    else:
        raise InputError(Text("The ARFF file has no @data line. Add one above the rows."))
    rows = (_data_row(number, statement) for number, statement in statements)
    settled = replace(options, has_header=True, skip_rows=0, transpose=False, types=types)
    return RawTable(chain([header], rows), settled)


def _data_row(number: int, statement: str) -> Row:
    if statement.startswith("{"):
        raise InputError(
            Text("Row {row} is in sparse ARFF form. Save the table as CSV instead.", row=number)
        )
    values = re.findall(_VALUE if "," in statement else rf"{_QUOTED}|\S+", statement)
    return Row(number, [_cell(value.strip()) for value in values])


def _cell(value: str) -> str:
    """Only a bare ? is missing in ARFF: none and NA are values like any other."""
    text = _unquoted(value)
    return protect(text) if value != "?" and is_missing(text) else text


def _unquoted(value: str) -> str:
    if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":
        return re.sub(r"\\(.)", r"\1", value[1:-1])
    return value
