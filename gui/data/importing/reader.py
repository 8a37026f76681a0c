"""The way from a file to a Dataset: bytes, rows, a grid of text, columns."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path

from gui.data.dataset import Role
from gui.data.importing import doubts
from gui.data.importing.all_numbers import read_all_numbers
from gui.data.importing.arff import is_arff, read_arff
from gui.data.importing.assembly import assemble_columns
from gui.data.importing.body import find_body, looks_transposed
from gui.data.importing.decimal_mark import DecimalMark, detect_decimal_mark
from gui.data.importing.delimited import read_delimited
from gui.data.importing.grid import collect_grid
from gui.data.importing.layout import find_layout
from gui.data.importing.libsvm import is_libsvm, read_libsvm
from gui.data.importing.matlab import is_matlab, read_matlab
from gui.data.importing.notes import cell_notes
from gui.data.importing.options import Progress, Reading, ReadOptions
from gui.data.importing.orange import with_orange_header
from gui.data.importing.progress_reporter import ProgressReporter
from gui.data.importing.rows import RawTable, Row
from gui.data.importing.source import open_text, read_bytes
from gui.data.importing.workbook import is_workbook, open_workbook
from gui.data.matching import is_sample_of
from gui.file_names import readable
from gui.text import InputError, Name, Text

_DETECT_EVERYTHING = ReadOptions()


def read_table(
    source: Path | bytes,
    options: ReadOptions = _DETECT_EVERYTHING,
    *,
    title: str | None = None,
    progress: Progress | None = None,
) -> Reading:
    """Read a file or pasted text, or raise InputError. `progress` may raise to cancel."""
    try:
        return _read(source, options, _title_of(source, title), ProgressReporter(progress))
    except MemoryError:
        pass  # leaving the handler frees what was read
    raise InputError(Text("The table does not fit in memory. Import fewer rows or columns."))


def read_cells(path: Path, most_rows: int) -> list[Row]:
    """The rows that are not blank, as text, for a table that is no data set."""
    with _open_table(read_bytes(path), _DETECT_EVERYTHING, [], lambda share: None) as table:
        rows = list(islice(table.rows, most_rows + 1))
    if len(rows) > most_rows:
        raise InputError(Text("“{path}” has more than {most:,} rows.", path=path, most=most_rows))
    return rows


def _read(
    source: Path | bytes, options: ReadOptions, title: Name | Text, reporter: ProgressReporter
) -> Reading:
    reporter.rows_read(0)
    notes: list[Text] = []
    with _open_table(read_bytes(source), options, notes, reporter.rows_read) as table:
        layout = find_layout(table.rows, table.options.skip_rows, notes)
        has_header, training = table.options.has_header, options.training
        if has_header is None and training and is_sample_of(training, layout.head[0].cells):
            has_header = False
        body = read_all_numbers(table, layout, notes, reporter.rows_read) or find_body(
            collect_grid(layout, table.options.transpose), has_header, notes
        )
    if looks_transposed(body):
        notes.insert(0, doubts.transpose_hint())

    if options.decimal_mark is None:
        decimal = detect_decimal_mark(body.grid, table.options.separator)
    else:
        decimal = DecimalMark(options.decimal_mark)
    settled = replace(
        table.options,
        skip_rows=layout.skipped,
        has_header=body.has_header,
        decimal_mark=decimal.mark,
    )
    resolved = replace(settled, types=options.types, roles=options.roles)
    with_declared = _with_choices(settled, options)
    dataset, parsed = assemble_columns(body, with_declared, notes, reporter.columns_parsed)

    notes += cell_notes(parsed)
    reading = Reading(replace(dataset, title=title), resolved, table.sheet_names, tuple(notes))
    reading = doubts.settle_decimal_mark(reading, body, decimal)
    reading = doubts.settle_typos(reading, body, parsed)
    doubts.check_classes(reading, body)
    reporter.columns_parsed(1)
    return reading


@contextmanager
def _open_table(
    data: bytes, options: ReadOptions, notes: list[Text], progress: Progress
) -> Iterator[RawTable]:
    if is_workbook(data):
        with open_workbook(data, options, notes, progress) as table:
            yield with_orange_header(table)
    elif is_matlab(data):
        yield read_matlab(data, options, notes, progress)
    else:
        file = open_text(data, options.encoding, notes)
        options = replace(options, encoding=file.encoding)
        if is_arff(file):
            yield read_arff(file, options, progress)
        elif is_libsvm(file):
            yield read_libsvm(file, options, progress)
        else:
            yield with_orange_header(read_delimited(file, options, notes, progress))


def _with_choices(declared: ReadOptions, chosen: ReadOptions) -> ReadOptions:
    """The user's types and roles overrule the file's, and a chosen target sets its one aside."""
    roles = dict(declared.roles)
    if Role.TARGET in chosen.roles.values():
        roles = {at: Role.IGNORED if role is Role.TARGET else role for at, role in roles.items()}
    types = {**declared.types, **chosen.types}
    return replace(declared, types=types, roles={**roles, **chosen.roles})


def _title_of(source: Path | bytes, title: str | None) -> Name | Text:
    if title is not None:
        return Name(title)
    return Name(readable(source.stem)) if isinstance(source, Path) else Text("Pasted table")
