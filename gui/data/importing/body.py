"""Separating the samples from the header above them and the totals among them."""

import re
from dataclasses import dataclass

from algorithms.arrays import Floats
from gui.data.cells import category_key, tidy, unprotect
from gui.data.importing.grid import Grid
from gui.data.importing.header import starts_with_header, starts_with_plain_header
from gui.data.importing.layout import excerpt
from gui.data.importing.stray_rows import without_footer, without_repeated_header
from gui.data.importing.summary_rows import find_summary_rows
from gui.data.limits import check_shape
from gui.text import InputError, Listing, Text

_UNIT = re.compile(r"[(\[].*|.{0,3}[/%°].{0,4}|[cmk]?[mgl]|s|min|h|years?|[-元岁克米]")


@dataclass(frozen=True)
class Body:
    grid: Grid
    headers: list[str]  # empty where a column has none
    has_header: bool
    # The whole table where numpy could read it. The grid then holds only the first rows.
    numbers: Floats | None = None


def find_body(grid: Grid, has_header: bool | None, notes: list[Text]) -> Body:
    head = grid.head()
    if has_header is None:
        has_header = starts_with_header(head)
        if not has_header:
            notes.append(Text("The first row looks like data, so the columns were given names."))
    headers = [""] * len(grid.columns)
    if has_header:
        headers, header_height = _read_header(head, notes)
        grid = without_repeated_header(grid.without_rows(range(header_height)), head[0], notes)
    if grid.height == 0:
        raise InputError(Text("The table has a header but no data. Add rows below the header."))
    grid = without_footer(grid, headers, notes)
    if rows := find_summary_rows(grid):
        numbers = Listing(grid.row_numbers[row] for row in sorted(rows))
        notes.append(Text("Skipped the rows of totals or other summaries: {rows}.", rows=numbers))
        grid = grid.without_rows(rows)
    check_shape(grid.height, len(grid.columns))
    return Body(grid, headers, has_header)


def _read_header(head: list[list[str]], notes: list[Text]) -> tuple[list[str], int]:
    """The names, and how many rows they take: there may be units below or groups above."""
    names = head[0]
    height = 1
    if len(head) > 3 and len(names) > 1 and _has_second_header(head):
        height = 2
        other, names = sorted(head[:2], key=_count_names)  # on a tie, the nearer to the data
        names = [name if name.strip() else spare for name, spare in zip(names, other, strict=True)]
        notes.append(
            Text(
                "The header has two rows. “{text}” was left out of the names.",
                text=excerpt(" ".join(other)),
            )
        )
    return [unprotect(tidy(name)) for name in names], height


def _has_second_header(head: list[list[str]]) -> bool:
    # A row of units may be all dashes, unless - and + are the table's values.
    is_dashes = {cell.strip() for cell in head[1]} <= {"", "-"}
    has_plus = any(cell.strip() == "+" for cells in head for cell in cells)
    return (is_dashes and not has_plus) or starts_with_plain_header(head[1:])


def _count_names(cells: list[str]) -> int:
    return len({tidy(cell) for cell in cells if not _UNIT.fullmatch(category_key(cell))} - {""})


def looks_transposed(body: Body) -> bool:
    """Much wider than tall, or wide with a last row that repeats itself as labels do."""
    grid = body.grid
    width = len(grid.columns)
    if grid.transposed or body.numbers is not None or width < max(6, grid.height + 2):
        return False
    return width >= max(12, 4 * grid.height) or len(set(map(tidy, grid.last_row()))) <= width / 2
