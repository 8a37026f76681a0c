"""A page's table, laid out to a width."""

from collections.abc import Iterable, Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from algorithms.arrays import Integers
from gui.page.color import FAINT, FOCUS, INK, MODEL, MUTED, Color
from gui.page.page import Table, TableRow
from gui.views.lettering import Lettering, fitted, lettering
from gui.views.shortening import Peers, abridged
from gui.views.surface import END, START, Surface

SIZE = 13
ROW_HEIGHT = 23
INSET = 6
LEAST_LETTERS = 3  # of a name, however many numbers stand beside it


def _width_of(column: Iterable[str]) -> float:
    return max(lettering(text, SIZE, True).width for text in column) + 2 * INSET


class TableBlock:
    def __init__(self, table: Table, width: float) -> None:
        self.table, self.width = table, width
        self.lines = [table.headers, *(row.cells for row in table.rows)]
        self.peers = Peers(text for line in self.lines for text in line)
        self.widths = self._column_widths()
        self.header = self._letter(table.headers, bold=True)
        self.cells = [self._letter(row.cells, bold=row.current) for row in table.rows]
        heights = [max(ROW_HEIGHT, *(cell.height + 4 for cell in row)) for row in self.cells]
        self.tops = np.cumsum([ROW_HEIGHT, *heights]).tolist()  # of each row, and then the bottom
        self.height = self.tops[-1] + ROW_HEIGHT * bool(table.footer)

    def row_at(self, y: float) -> TableRow | None:
        index = int(np.searchsorted(self.tops, y, side="right")) - 1
        return self.table.rows[index] if 0 <= index < len(self.table.rows) else None

    def paint(
        self, surface: Surface, x: float, y: float, highlighted: Integers | None = None
    ) -> None:
        self._paint_cells(surface, self.header, x, y + ROW_HEIGHT / 2, MUTED)
        for index, row in enumerate(self.table.rows):
            top, bottom = y + self.tops[index], y + self.tops[index + 1]
            rect = QRectF(x, top, self.width, bottom - top)
            if (
                highlighted is not None
                and row.rows is not None
                and np.isin(row.rows, highlighted).any()
            ):
                surface.box(rect, FOCUS.faded(0.14), radius=4)
            elif row.current:
                surface.box(rect, MODEL.faded(0.13), radius=4)
            surface.line(QPointF(x, top + 0.5), QPointF(x + self.width, top + 0.5), FAINT)
            self._paint_cells(
                surface, self.cells[index], x, (top + bottom) / 2, MUTED if row.muted else INK
            )
        if self.table.footer:
            surface.text(
                fitted(self.table.footer, int(self.width) - INSET, 12),
                x + INSET,
                y + self.tops[-1] + ROW_HEIGHT / 2,
                MUTED,
            )

    def _column_widths(self) -> list[float]:
        columns = list(zip(*self.lines, strict=True))
        natural = [_width_of(column) for column in columns]
        if self.table.prose:  # the longest column takes what the others leave, and wraps
            longest = int(np.argmax(natural))
            natural = [min(width, self.width / 3) for width in natural]
            natural[longest] += self.width - sum(natural)
        elif sum(natural) > self.width:  # names give way before numbers do
            least = [
                min(_width_of(abridged(text, LEAST_LETTERS) for text in column), width)
                for column, width in zip(columns, natural, strict=True)
            ]
            totals = [sum(least), sum(natural)]
            natural = [
                float(np.interp(self.width, totals, widths))
                for widths in zip(least, natural, strict=True)
            ]
        return [width * self.width / sum(natural) for width in natural]

    def _letter(self, texts: Sequence[str], *, bold: bool) -> list[Lettering]:
        rooms = [max(int(width) - 2 * INSET + 2, 8) for width in self.widths]
        if self.table.prose:
            return [
                lettering(text, SIZE, bold, room) for text, room in zip(texts, rooms, strict=True)
            ]
        return [
            fitted(text, room + INSET, SIZE, bold, among=self.peers)
            for text, room in zip(texts, rooms, strict=True)
        ]

    def _paint_cells(
        self, surface: Surface, cells: Sequence[Lettering], x: float, y: float, color: Color
    ) -> None:
        for position, (cell, width) in enumerate(zip(cells, self.widths, strict=True)):
            if position == 0 or self.table.prose:
                surface.text(cell, x + INSET, y, color, START)
            else:
                surface.text(cell, x + width - INSET, y, color, END)
            x += width
