"""CSV, TSV, space-aligned text and blocks copied from a spreadsheet."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import replace

from gui.data.importing.lone_column import is_lone_column
from gui.data.importing.options import Progress, ReadOptions
from gui.data.importing.rows import RawTable, Row
from gui.data.importing.separators import detect_quote, detect_separator, split_lines
from gui.data.importing.source import TextFile
from gui.text import InputError, Text


def read_delimited(
    file: TextFile, options: ReadOptions, notes: list[Text], progress: Progress
) -> RawTable:
    skip = options.skip_rows or 0
    opening = file.opening(skip)
    separator = options.separator or (
        # A spreadsheet that writes decimal commas would have put semicolons between two columns.
        ";" if is_lone_column(opening, options.decimal_mark, notes) else detect_separator(opening)
    )
    if len(separator) != 1 or separator in '"\r\n\0':
        raise InputError(Text("The separator must be one character, such as a comma."))
    # Skipped lines are emptied before splitting, since a title may hold a stray quote.
    lines = (
        line if number > skip else "\n" for number, line in enumerate(file.lines(progress), start=1)
    )
    rows = split_lines(lines, separator, detect_quote(opening, separator))
    filled_rows = (row for row in _noting_line_breaks(rows, notes) if not row.is_blank)
    return RawTable(filled_rows, replace(options, separator=separator), delimited_file=file)


def _noting_line_breaks(rows: Iterable[Row], notes: list[Text]) -> Iterator[Row]:
    """Two stray quotation marks turn the rows between them into one cell."""
    noted = False
    for row in rows:
        if not noted and "\n" in "".join(row.cells):
            noted = True
            notes.append(
                Text("A quoted cell in row {row} runs over several lines.", row=row.number)
            )
        yield row


def split_block(text: str) -> list[list[str]]:
    """The cells of a block copied from a spreadsheet, as a rectangle. Only tabs separate."""
    lines = list(io.StringIO(text.replace("\0", ""), newline=None))
    try:
        rows = [row.cells for row in split_lines(lines, "\t")]
    except InputError:  # a lone quotation mark is then part of its cell
        rows = [line.split("\t") for line in lines]
    width = max([1, *map(len, rows)])
    return [[cell.strip() for cell in cells] + [""] * (width - len(cells)) for cells in rows]
