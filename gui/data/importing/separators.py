"""Splitting lines into cells, and finding the separator that does it best."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

from gui.data.cells import is_word
from gui.data.importing.rows import Row
from gui.text import InputError, Text

SPACES = " "  # any run of white space
# In order of preference. A full-width separator stands for its ASCII form as well.
SEPARATORS = ("\t", ";", ",", "，", "；", "|", SPACES)

_ASCII_TWINS = {"，": ",", "；": ";"}
_END = "\0"  # a last line that no file holds: only an open quote keeps it from being a row
_JOINED_NUMBERS = re.compile(r"\d[，；]|[，；]\d|^[-\d.]+ +[-\d. ]+$")
_SAMPLE_ROWS = 50
_SAMPLE_CELLS = 20


def split_lines(lines: Iterable[str], separator: str, quote: str = '"') -> Iterator[Row]:
    if separator == SPACES:
        lines = (" ".join(line.split()) + "\n" for line in lines)
    elif separator in _ASCII_TWINS:
        lines = (line.replace(separator, _ASCII_TWINS[separator]) for line in lines)
    delimiter = _ASCII_TWINS.get(separator, separator)
    lines = chain(lines, [_END])
    reader = csv.reader(lines, delimiter=delimiter, quotechar=quote, skipinitialspace=True)
    number = 1
    with suppress(csv.Error):  # the cell outgrew the csv module's limit
        for cells in reader:
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            yield Row(number, cells)
            number = reader.line_num + 1
    raise InputError(
        Text(
            "Row {row} has a cell that does not end. Close or remove its quotation mark, or "
            "choose another separator in the import preview.",
            row=number,
        )
    )


def detect_separator(lines: list[str]) -> str:
    scores = {separator: _score(lines, separator) for separator in SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] > 0 else ","


def detect_quote(lines: list[str], separator: str) -> str:
    """The apostrophe, if it closes every cell that a quotation mark of either kind opens."""
    edge = rf"[{re.escape(separator)}\n]"
    quoted_cell = re.compile(rf"""{edge} *(?:'(?:[^'\n]|'')*+(') *(?={edge})|['"])""")
    closings = quoted_cell.findall("\n".join(["", *lines, ""]))
    return "'" if closings and all(closings) else '"'


def _score(lines: list[str], separator: str) -> float:
    """High when rows come out equally long, with no other separator left in their cells."""
    rows: list[list[str]] = []
    with suppress(InputError):  # the sample may end inside a quoted cell
        for row in islice(split_lines(lines, separator), _SAMPLE_ROWS):
            rows.append(row.cells)
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    if not widths:
        return 0
    width, count = widths.most_common(1)[0]
    ends_in_table = count > 1 and len(rows[-1]) == width
    if widths.total() < len(rows) / 2 and not ends_in_table:
        return 0
    sample = [cell for cells in rows for cell in cells[:_SAMPLE_CELLS]]
    unsplit = sum(_looks_unsplit(cell.strip(), separator) for cell in sample)
    return count / len(rows) * (1 - 0.9 * unsplit / len(sample))


def _looks_unsplit(cell: str, separator: str) -> bool:
    has_other = any(other in cell for other in "\t;,|" if other != separator)
    return bool(has_other or _JOINED_NUMBERS.search(cell)) and is_word(cell)
