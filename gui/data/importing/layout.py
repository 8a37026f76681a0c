"""Where the table lies among the rows: below any title, and equally wide throughout."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice, pairwise

from gui.data import limits
from gui.data.cells import is_number, is_word, tidy
from gui.data.importing.header import starts_with_plain_header
from gui.data.importing.rows import Row
from gui.data.importing.source import nothing_to_read
from gui.data.roles.names import is_id_name
from gui.text import InputError, Text

HEAD_ROWS = 50

_RULE = re.compile(r"[-=:+|]{3,}")  # as under the header of a Markdown table
_REMARK_STARTS = ("#", "```", "//")


@dataclass(frozen=True)
class Layout:
    head: list[Row]  # the first rows as they came
    rows: Iterator[Row]  # all of them, each made `width` cells long
    width: int
    skipped: int  # lines above the table


@dataclass(frozen=True)
class _Shape:
    width: int
    reach: int  # rows may leave out the columns past this, which are empty
    usually_filled: int

    def holds(self, row: Row) -> bool:
        return len(row.cells) >= self.reach and row.reach <= self.width


def find_layout(rows: Iterable[Row], skip_rows: int | None, notes: list[Text]) -> Layout:
    rest = iter(rows)
    head = _read_head(rest)
    shape = _shape_of(head)
    if skip_rows is None:
        title_count = _count_title_rows(head, shape)
        skip_rows = head[title_count - 1].number if title_count else 0
        if title_count:
            notes.append(
                Text(
                    "Skipped the text above row {row} as a title: “{text}”.",
                    row=head[title_count].number,
                    text=excerpt(" ".join(head[0].filled)),
                )
            )
            head = head[title_count:]
            shape = _shape_of(head)
    if _lacks_corner(head, shape):
        head[0].cells.insert(0, "")
        notes.append(Text("The header is one name short, so the first column is left unnamed."))
    return Layout(head, _even_rows(chain(head, rest), shape, notes), shape.width, skip_rows)


def excerpt(text: str) -> str:
    """Fit to quote in a message of one line."""
    shown = "".join(filter(str.isprintable, tidy(text[:200])))
    return shown if len(shown) <= 40 else f"{shown[:40]}…"


def _read_head(rows: Iterator[Row]) -> list[Row]:
    head = []
    cell_count = 0
    for row in islice(rows, HEAD_ROWS):
        if len(row.cells) > limits.MOST_ROWS + HEAD_ROWS:  # too wide even when transposed
            raise limits.too_many_columns()
        if not all(map(_RULE.fullmatch, row.filled)):
            head.append(row)
        cell_count += len(row.cells)
        if cell_count > limits.MOST_CELLS // 10:
            break
    if not head:
        raise nothing_to_read()
    return head


def _is_triangle(head: list[Row]) -> bool:
    """Half of a table of distances: under the header, each row is one cell longer than the last."""
    width, *lengths = (len(row.cells) for row in head)
    steps = {longer - shorter for shorter, longer in pairwise(lengths)}
    return len(lengths) > 2 and steps == {1} and lengths[0] <= 2 and lengths[-1] <= width


def _shape_of(head: list[Row]) -> _Shape:
    if _is_triangle(head):
        return _Shape(len(head[0].cells), reach=1, usually_filled=1)
    wide_rows = [row for row in head if len(row.cells) > 1]
    widths = Counter(len(row.cells) for row in wide_rows or head)
    width = widths.most_common(1)[0][0]
    usual_rows = [row for row in head if len(row.cells) == width]
    filled_counts = sorted(len(row.filled) for row in usual_rows)
    reach = max(row.reach for row in usual_rows)
    return _Shape(width, reach, filled_counts[len(filled_counts) // 2])


def _count_title_rows(head: list[Row], shape: _Shape) -> int:
    def starts_table(index: int) -> bool:
        row = head[index]
        if _lacks_corner(head[index:], shape):
            return True
        # The header of a pandas series has an empty corner and one name.
        is_series_header = len(row.cells) == shape.width == 2 and not row.cells[0].strip()
        return shape.holds(row) and (is_series_header or 2 * len(row.filled) > shape.usually_filled)

    start = next(filter(starts_table, range(len(head))), 0)
    if start == 0 or all(map(_is_caption, head[:start])):
        return start
    # Anything longer may be a header or data with a fault, unless the table plainly starts below.
    numbers = [row.number for row in head[start - 1 : start + 2]]
    follows_gap = len(numbers) == 3 and numbers[0] + 1 < numbers[1] == numbers[2] - 1
    if follows_gap or starts_with_plain_header([row.cells for row in head[start:]]):
        return start
    return 0


def _is_caption(row: Row) -> bool:
    return _is_remark(row) or (len(row.filled) == 1 and is_word(row.filled[0]))


def _is_remark(row: Row) -> bool:
    return row.cells[0].lstrip().startswith(_REMARK_STARTS)


def _lacks_corner(head: list[Row], shape: _Shape) -> bool:
    """R and pandas write no name at all above the row numbers."""
    header, *body = head
    if not (body and len(header.cells) == shape.reach - 1 > 1) or _is_remark(header):
        return False
    if any(map(is_number, header.cells)) or is_id_name(header.cells[0]):
        return False
    labels = {row.cells[0].strip() for row in body}
    return len(labels) == len(body) > 1 and all(map(str.isdigit, labels))


def _even_rows(rows: Iterable[Row], shape: _Shape, notes: list[Text]) -> Iterator[Row]:
    remark_noted = False
    for count, row in enumerate(rows):
        if count * shape.width > limits.MOST_SHEET_CELLS:
            raise limits.too_many_cells()
        if len(row.cells) == shape.width:
            yield row
        elif shape.holds(row):
            padding = [""] * (shape.width - len(row.cells))
            yield Row(row.number, row.cells[: shape.width] + padding)
        elif not _is_remark(row):
            raise InputError(
                Text(
                    "The table has {width} columns, but row {row} has {count}. Write ? for a "
                    "missing cell, quote a cell that holds the separator, or remove a line that "
                    "is not data.",
                    row=row.number,
                    count=len(row.cells),
                    width=shape.width,
                )
            )
        elif not remark_noted:
            remark_noted = True
            notes.append(Text("Skipped comment lines, the first in row {row}.", row=row.number))
