"""LIBSVM's format: on each line a label, then index:value for the features that are not 0."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain

from gui.data.cells import is_number
from gui.data.dataset import Role
from gui.data.importing.layout import excerpt
from gui.data.importing.options import ColumnType, Progress, ReadOptions
from gui.data.importing.rows import RawTable, Row
from gui.data.importing.source import TextFile
from gui.data.limits import MOST_COLUMNS, check_shape
from gui.text import InputError, Text

_PAIR = re.compile(r"(0|[1-9][0-9]{0,17}):([^:,;]+)")
_QUERY = "qid:"  # the group of a sample in a ranking, which is no feature


@dataclass(frozen=True)
class _Sample:
    line_number: int
    label: str
    values: dict[int, str]


def is_libsvm(file: TextFile) -> bool:
    lines = [fields for line in file.opening()[:50] if (fields := _fields(line))]
    firsts = [fields[1] for fields in lines if len(fields) > 1]
    if not firsts or not is_number(lines[0][0]):
        return False
    # A lone 9:30 after a number is a time of day.
    are_times = all(re.fullmatch(r"\d\d?:[0-5]\d", field) for field in firsts)
    has_more_pairs = any(_PAIR.fullmatch(field) for fields in lines for field in fields[2:])
    are_pairs = 2 * sum(bool(_PAIR.fullmatch(field)) for field in firsts) > len(firsts)
    return are_pairs and (has_more_pairs or not are_times)


def read_libsvm(file: TextFile, options: ReadOptions, progress: Progress) -> RawTable:
    """In two passes, so that the size is known before any zero is filled in."""
    indices: set[int] = set()
    count = 0
    for sample in _samples(file.lines(lambda done: progress(done / 2))):
        count += 1
        indices.update(sample.values)
        check_shape(count, len(indices))
    if options.training is not None:  # a feature that is 0 in every test row is on no line
        names = (column.name.original for column in options.training.columns)
        indices.update(int(name[1:]) for name in names if re.fullmatch("x[0-9]{1,3}", name))
    # LIBSVM counts from 1, and scikit-learn writes the format counting from 0.
    span = range(min(1, *indices), max(indices) + 1)
    check_shape(count, len(span) + 1)
    rows = (
        Row(sample.line_number, [*(sample.values.get(index, "0") for index in span), sample.label])
        for sample in _samples(file.lines(lambda done: progress((1 + done) / 2)))
    )
    return labelled_table(rows, span, options)


def labelled_table(rows: Iterable[Row], indices: range, options: ReadOptions) -> RawTable:
    """Numeric features named by their indices, and then the label y."""
    feature_count = len(indices)
    header = Row(0, [*(f"x{index}" for index in indices), "y"])
    settled = replace(
        options,
        has_header=True,
        skip_rows=0,
        transpose=False,
        types=dict.fromkeys(range(feature_count), ColumnType.NUMERIC),
        roles={feature_count: Role.TARGET},
    )
    return RawTable(chain([header], rows), settled)


def _fields(line: str) -> list[str]:
    return [field for field in line.partition("#")[0].split() if not field.startswith(_QUERY)]


def _samples(lines: Iterable[str]) -> Iterator[_Sample]:
    for number, line in enumerate(lines, start=1):
        if not (fields := _fields(line)):
            continue
        label, *pairs = fields
        if "," in label or not is_number(label):
            raise _malformed(label, number)
        values: dict[int, str] = {}
        for field in pairs:
            pair = _PAIR.fullmatch(field)
            if pair is None or (index := int(pair[1])) in values:
                raise _malformed(field, number)
            if index >= MOST_COLUMNS:
                raise _too_wide(index, number)
            values[index] = pair[2]
        yield _Sample(number, label, values)


def _malformed(text: str, row: int) -> InputError:
    return InputError(
        Text(
            "“{text}” in row {row} does not fit LIBSVM's format: one number as the label, then "
            "index:value once for each feature.",
            text=excerpt(text),
            row=row,
        )
    )


def _too_wide(index: int, row: int) -> InputError:
    return InputError(
        Text(
            "Row {row} has feature number {index}, but a table may have only {most:,} columns. "
            "Keep fewer features.",
            row=row,
            index=index,
            most=MOST_COLUMNS,
        )
    )
