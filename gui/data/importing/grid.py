"""A rectangle of text cells, held by column."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from itertools import compress, islice

from gui.data.importing.layout import HEAD_ROWS, Layout
from gui.data.limits import check_shape
from gui.text import Text

# A column is one string of cells joined by this, which takes a sixth of the memory of a list of
# strings and can be searched in one call. The readers have removed it from the cells.
JOINT = "\0"

_BLOCK_CELLS = 10_000
_SPARE_ROWS = 10  # a header, units and totals do not count towards the limits


@dataclass(frozen=True)
class Grid:
    columns: list[str]
    # Where each row and column lies in the file, counted from 1.
    row_numbers: Sequence[int]
    column_numbers: Sequence[int]
    transposed: bool = False

    @property
    def height(self) -> int:
        return len(self.row_numbers)

    def head(self) -> list[list[str]]:
        count = min(HEAD_ROWS, self.height)
        tops = [column.split(JOINT, count)[:count] for column in self.columns]
        return [list(cells) for cells in zip(*tops, strict=True)]

    def last_row(self) -> list[str]:
        return [column[column.rfind(JOINT) + 1 :] for column in self.columns]

    def without_rows(self, rows: Container[int]) -> "Grid":
        kept = [row not in rows for row in range(self.height)]
        columns = [JOINT.join(compress(column.split(JOINT), kept)) for column in self.columns]
        return replace(self, columns=columns, row_numbers=list(compress(self.row_numbers, kept)))

    def place(self, row: int, column: int, name: object) -> Text:
        """Where the user finds a cell in the file."""
        if self.transposed:
            line, position = self.column_numbers[column], self.row_numbers[row]
            return Text("row {row}, column {column}", row=line, column=position)
        return Text("row {row}, column “{name}”", row=self.row_numbers[row], name=name)


def collect_grid(layout: Layout, transpose: bool) -> Grid:
    """Reads all the rows, and leaves out the empty columns."""
    pieces: list[list[str]] = [[] for _ in range(layout.width)]
    filled: set[int] = set()
    lines: list[int] = []
    while block := list(islice(layout.rows, max(10, _BLOCK_CELLS // layout.width))):
        lines.extend([row.number for row in block])
        for position, cells in enumerate(zip(*[row.cells for row in block], strict=True)):
            pieces[position].append(JOINT.join(cells))
            if position not in filled and any(map(str.strip, cells)):
                filled.add(position)
        height, width = (len(filled), len(lines)) if transpose else (len(lines), len(filled))
        check_shape(height - _SPARE_ROWS, width)
    columns = [JOINT.join(pieces[position]) for position in sorted(filled)]
    positions = [position + 1 for position in sorted(filled)]
    if not transpose:
        return Grid(columns, lines, positions)
    rows = zip(*(column.split(JOINT) for column in columns), strict=True)
    return Grid(list(map(JOINT.join, rows)), positions, lines, transposed=True)
