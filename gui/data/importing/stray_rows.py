"""Rows as wide as the samples that are not samples: a repeated header, and a footer."""

from gui.data.cells import category_key, is_word
from gui.data.importing.grid import JOINT, Grid
from gui.data.importing.layout import excerpt
from gui.text import Text

_MOST_FOOTER_ROWS = 5


def without_repeated_header(grid: Grid, header: list[str], notes: list[Text]) -> Grid:
    """As where two files were joined. A name that is also a value in its column proves nothing."""
    named = [(name.strip(), grid.columns[at]) for at, name in enumerate(header) if name.strip()]
    if len(named) < 2 or not all(is_word(name) and name in column for name, column in named):
        return grid  # the usual case, found without splitting the columns
    first, *others = (
        {row for row, cell in enumerate(column.split(JOINT)) if cell.strip() == name}
        for name, column in named
    )
    if not 0 < len(first) < grid.height or any(rows != first for rows in others):
        return grid
    row = grid.row_numbers[min(first)]
    notes.append(Text("Skipped the header where it is repeated, first in row {row}.", row=row))
    return grid.without_rows(first)


def without_footer(grid: Grid, headers: list[str], notes: list[Text]) -> Grid:
    """A spreadsheet pads a line such as "Source: …" with empty cells."""
    topmost = None
    for _ in range(min(_MOST_FOOTER_ROWS, grid.height - 2)):
        text, *others = (cell.strip() for cell in grid.last_row())
        # The last row of a triangle of distances holds only its name.
        if not others or any(others) or text in headers or not _is_footer(text, grid):
            break
        topmost = Text(
            "Skipped the text from row {row} on as a footer: “{text}”.",
            row=grid.row_numbers[-1],
            text=excerpt(text),
        )
        grid = grid.without_rows({grid.height - 1})
    if topmost is not None:
        notes.append(topmost)
    return grid


def _is_footer(text: str, grid: Grid) -> bool:
    """Rather than a sample that lacks its other cells."""
    above = [category_key(cell) for cell in grid.columns[0].split(JOINT)[:-1]]
    if not is_word(text) or category_key(text) in above:
        return False
    names_each_row = len(set(filter(is_word, set(above)))) == len(above)
    return ":" in category_key(text) or (len(grid.columns) > 2 and not names_each_row)
