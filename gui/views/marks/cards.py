"""Painting cards: rows of cells in a box."""

from collections.abc import Iterator, Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from gui.page.color import FOCUS, PAPER, Color
from gui.page.grid import GridLine, GridOutline
from gui.page.marks import Card, Cell
from gui.views.lettering import fitted
from gui.views.marks.grids import cell_ems, column_ems
from gui.views.marks.markers import paint_marker
from gui.views.marks.painting import Painting
from gui.views.surface import MIDDLE, START, Surface

SMALLEST_TEXT = 7
SPANNING_SCALE = 1.18  # of the type of a grid's headings and remarks, against its cells'


def cell_rectangles(card: Card, rect: QRectF) -> Iterator[tuple[Cell, QRectF]]:
    shares = _cell_shares(card, rect)
    total, left = sum(shares), rect.left()
    for cell, share in zip(card.cells, shares, strict=True):
        width = rect.width() * share / total
        yield cell, QRectF(left, rect.top(), width, rect.height())
        left += width


def _cell_shares(card: Card, rect: QRectF) -> Sequence[float]:
    if not isinstance(card, GridLine):
        return [cell.width for cell in card.cells]
    if card.spans or card.columns is None:
        return [cell_ems(cell) for cell in card.cells]
    return column_ems(card.columns, round(rect.width()))


def paint_grid_outline(painting: Painting, mark: GridOutline) -> None:
    rect = painting.viewport.rectangle(mark.box._replace(left=0, right=1))
    edges = np.cumsum([0, *column_ems(mark.columns, round(rect.width()))])
    sides = np.interp([mark.box.left, mark.box.right], range(len(edges)), edges / edges[-1])
    left, right = (rect.width() * sides).tolist()
    rect.adjust(left, 0, right - rect.width(), 0)
    painting.surface.box(rect, None, mark.outline, mark.radius, mark.outline_width)


def paint_card(painting: Painting, card: Card) -> None:
    surface, rect = painting.surface, painting.viewport.rectangle(card.box)
    if not rect.intersects(painting.viewport.rect):
        return
    if card.outline is not None and card.fill is not None and card.fill.alpha < 1:
        surface.box(rect, PAPER, radius=card.radius)  # lines behind a node must not show through
    surface.box(rect, card.fill, card.outline, card.radius, card.outline_width)
    if card.shares:
        _paint_shares(surface, card, rect)

    # Text grows a little in a large window, for the back of the hall.
    size = min(max(card.text_size, 0.42 * rect.height()), tallest_text(rect.height()), 22)
    if isinstance(card, GridLine) and card.columns:
        ems = sum(column_ems(card.columns, round(rect.width())))
        # The width was rounded, which must not cost the type a whole pixel.
        size = min(size, (SPANNING_SCALE if card.spans else 1) * rect.width() / ems + 0.05)
    elif card.ems is not None:
        size = min(size, rect.width() / card.ems)
    for cell, cell_rect in cell_rectangles(card, rect):
        if cell.fill is not None:
            surface.box(cell_rect.adjusted(1, 0, -1, 0), cell.fill, radius=3)
        if cell.text and size >= SMALLEST_TEXT:
            _paint_cell(painting, cell, cell_rect, int(size))
    paint_highlight(painting, card, rect)


def tallest_text(height: float) -> float:
    """In a line of this height. Small type gives up its margins before it shrinks further."""
    return max(0.76 * height, min(0.9 * height, 11))


def paint_highlight(painting: Painting, card: Card, rect: QRectF) -> None:
    if card.rows is not None and len(painting.highlighted) and _is_lit(painting, card):
        painting.surface.box(rect, FOCUS.faded(0.1), FOCUS, card.radius, 1.5)


def _is_lit(painting: Painting, card: Card) -> bool:
    """A card lights up if it holds all the highlighted rows, or holds nothing else."""
    assert card.rows is not None
    shared = int(np.isin(card.rows, painting.highlighted).sum())
    return shared > 0 and shared in (len(card.rows), len(painting.highlighted))


def _paint_cell(painting: Painting, cell: Cell, rect: QRectF, size: int) -> None:
    surface = painting.surface
    marker_room = 0.0 if cell.marker is None else 1.15 * size
    padding = 6 if cell.left else 1
    room = int(rect.width() - marker_room - 2 * padding)
    if room < size / 2:
        return
    text = fitted(cell.text, room, size, cell.bold, among=painting.peers)
    aligned_left = cell.left or cell.marker is not None
    x, y = rect.left() + padding if aligned_left else rect.center().x(), rect.center().y()
    if cell.marker is not None:
        paint_marker(surface, cell.marker, QPointF(x + 0.5 * size, y), round(0.7 * size) / 2)
    surface.text(text, x + marker_room, y, cell.color, START if aligned_left else MIDDLE)


def _paint_shares(surface: Surface, card: Card, rect: QRectF) -> None:
    total, left = sum(share.amount for share in card.shares), rect.left() + 3
    for share in card.shares:
        width = (rect.width() - 6) * share.amount / total
        surface.box(QRectF(left, rect.bottom() - 5, width, 3), Color(share.style))
        left += width
