"""Laid-out pieces of an explanation: each knows its size and paints itself at a corner."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from gui.page.color import FAINT, INK, MODEL, MUTED, PAPER, Color
from gui.page.page import Formula, Symbol
from gui.page.pieces import Break, Fraction, Matrix, Piece, Result
from gui.views.explanation.typesetting import natural_size, paint_symbols
from gui.views.lettering import fitted, lettering
from gui.views.shortening import Peers
from gui.views.surface import END, MIDDLE, START, Surface

WORKING_SIZE = 14
SMALL_SIZE = 12
SPACE = 5
PADDING = 10
TICK_WIDTH = 18


@dataclass(frozen=True)
class Block:
    width: float
    height: float
    paint: Callable[[Surface, float, float], None]


@dataclass(frozen=True)
class Chip:
    """A symbol's entry under a formula, where it was painted."""

    symbol: Symbol
    rect: QRectF


def paragraph(
    words: str, width: float, size: int, color: Color = INK, *, bold: bool = False
) -> Block:
    text = lettering(words, size, bold, width)
    return Block(
        text.width, text.height, lambda surface, x, y: surface.text(text, x, y, color, START, START)
    )


def stacked(blocks: Sequence[Block], gap: float) -> Block:
    def paint(surface: Surface, x: float, y: float) -> None:
        for block in blocks:
            block.paint(surface, x, y)
            y += block.height + gap

    height = sum(block.height + gap for block in blocks) - gap * bool(blocks)
    return Block(max((block.width for block in blocks), default=0), height, paint)


def boxed(inner: Block, width: float, fill: Color) -> Block:
    height = inner.height + 2 * PADDING - 4

    def paint(surface: Surface, x: float, y: float) -> None:
        surface.box(QRectF(x, y, width, height), fill, radius=8)
        inner.paint(surface, x + PADDING, y + PADDING - 2)

    return Block(width, height, paint)


def ticked(words: str, width: float) -> Block:
    text = paragraph(words, width - TICK_WIDTH, SMALL_SIZE, MUTED)

    def paint(surface: Surface, x: float, y: float) -> None:
        corners = [QPointF(x + 2, y + 9), QPointF(x + 5.5, y + 12.5), QPointF(x + 12, y + 5)]
        surface.use(MODEL, width=1.8).drawPolyline(QPolygonF(corners))
        text.paint(surface, x + TICK_WIDTH, y)

    return Block(width, text.height, paint)


def formula_block(
    formula: Formula, width: float, *, typeset: bool, chips: list[Chip] | None
) -> Block | None:
    """Until `typeset`, the symbols' room is left empty. Painting adds to `chips`, if given."""
    inner = width - 2 * PADDING
    blocks = [_symbols(formula, inner, typeset)] if formula.latex else []
    for pieces in formula.spelled():
        blocks += _flow(_unbroken(pieces, inner), inner)
    if chips is not None:
        blocks += _flow([_chip(symbol, chips) for symbol in formula.symbols], inner)
    return boxed(stacked(blocks, 4), width, FAINT.faded(0.42)) if blocks else None


def _chip(symbol: Symbol, chips: list[Chip]) -> Block:
    text = lettering(symbol.shown, SMALL_SIZE)
    width = max(text.width + 12, 22)

    def paint(surface: Surface, x: float, y: float) -> None:
        rect = QRectF(x, y + 1, width, 19)
        surface.box(rect, PAPER, FAINT, radius=6)
        surface.text(text, rect.center().x(), rect.center().y(), MUTED, MIDDLE)
        chips.append(Chip(symbol, rect))

    return Block(width, 21, paint)


def _symbols(formula: Formula, width: float, typeset: bool) -> Block:
    if not typeset:
        return Block(width, 30, lambda surface, x, y: None)
    number = lettering(f"({formula.number})" if formula.number else "", 11)
    size = natural_size(formula.latex)
    size *= min(1.0, (width - number.width - 6) / size.width())

    def paint(surface: Surface, x: float, y: float) -> None:
        paint_symbols(surface, formula.latex, QRectF(QPointF(x, y + 2), size))
        surface.text(number, x + width, y + 2 + size.height() / 2, MUTED, END)

    return Block(width, round(size.height()) + 4, paint)


def _unbroken(pieces: Sequence[Piece], width: float) -> list[Block]:
    """Runs that stay on one line: a whole side of “=” if it fits, or else its terms, and so on."""
    whole = _beside([_piece_block(piece, width) for piece in _between_breaks(pieces)])
    depths = [piece.depth for piece in pieces if isinstance(piece, Break)]
    if whole.width <= width or len(pieces) == 1:
        return [whole]
    if not depths:
        return [_piece_block(piece, width) for piece in _between_breaks(pieces)]
    runs = groupby(pieces, lambda piece: piece == Break(min(depths)))
    return [block for is_break, run in runs if not is_break for block in _unbroken([*run], width)]


def _between_breaks(pieces: Sequence[Piece]) -> list[str | Fraction | Matrix | Result]:
    """A break is only the space that `_beside` leaves anyway."""
    shown = [piece for piece in pieces if not isinstance(piece, Break)]
    return [piece.strip() if isinstance(piece, str) else piece for piece in shown] or [""]


def _piece_block(piece: str | Fraction | Matrix | Result, width: float) -> Block:
    match piece:
        case Fraction():
            return _fraction(piece, width)
        case Matrix():
            return _matrix(piece, width)
        case Result():
            return paragraph(piece.text, width, WORKING_SIZE + 1, MODEL, bold=True)
    return paragraph(piece, width, WORKING_SIZE)


def _flow(blocks: Sequence[Block], width: float) -> list[Block]:
    lines: list[list[Block]] = [[]]
    for block in blocks:
        if lines[-1] and sum(each.width + SPACE for each in lines[-1]) + block.width > width:
            lines.append([])
        lines[-1].append(block)
    return [_beside(line) for line in lines if line]


def _beside(blocks: Sequence[Block]) -> Block:
    height = max(block.height for block in blocks)

    def paint(surface: Surface, x: float, y: float) -> None:
        for block in blocks:
            block.paint(surface, x, y + round((height - block.height) / 2))
            x += block.width + SPACE

    return Block(sum(block.width + SPACE for block in blocks) - SPACE, height, paint)


def _fraction(fraction: Fraction, most: float) -> Block:
    top, bottom = (
        fitted(text, int(most) - 4, WORKING_SIZE - 1) for text in (fraction.top, fraction.bottom)
    )
    width = max(top.width, bottom.width) + 4

    def paint(surface: Surface, x: float, y: float) -> None:
        surface.text(top, x + width / 2, y + 9, INK, MIDDLE)
        surface.line(QPointF(x, y + 18.5), QPointF(x + width, y + 18.5), INK)
        surface.text(bottom, x + width / 2, y + 28, INK, MIDDLE)

    return Block(width, 36, paint)


def _matrix(matrix: Matrix, most: float) -> Block:
    room = int((most - 4) / len(matrix.rows[0])) - 8
    peers = Peers(entry for row in matrix.rows for entry in row)
    rows = [[fitted(entry, room, SMALL_SIZE, among=peers) for entry in row] for row in matrix.rows]
    widths = [max(entry.width for entry in column) + 8 for column in zip(*rows, strict=True)]
    width, height = sum(widths) + 4, 17 * len(rows) + 4

    def paint(surface: Surface, x: float, y: float) -> None:
        for line, row in enumerate(rows):
            right = x - 2
            for entry, column_width in zip(row, widths, strict=True):
                right += column_width
                surface.text(entry, right, y + 10.5 + 17 * line, INK, END)
        for edge, inward in ((round(x) + 0.5, 4), (round(x + width) - 0.5, -4)):
            top, bottom = y + 1.5, y + height - 1.5
            corners = [(edge + inward, top), (edge, top), (edge, bottom), (edge + inward, bottom)]
            surface.use(INK).drawPolyline(QPolygonF([QPointF(*corner) for corner in corners]))

    return Block(width, height, paint)
