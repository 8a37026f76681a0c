"""A practice problem's data and solutions, laid out for the window or for paper."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from gui.kit.posing import Asked, Posed
from gui.page.color import INK, MUTED
from gui.page.numbers import Digits
from gui.page.page import Formula, Table
from gui.views.explanation.blocks import Block, formula_block, paragraph, stacked, working_lines
from gui.views.lettering import lettering
from gui.views.surface import MIDDLE, Surface

CELL_SIZE, ROW_HEIGHT, CELL_PADDING = 13, 20, 16


def ruled_table(table: Table) -> Block:
    """As a book prints one: whole, centred in its columns, and with three rules."""
    lines = [
        [lettering(text, CELL_SIZE, bold=cells is table.headers) for text in cells]
        for cells in (table.headers, *(row.cells for row in table.rows))
    ]
    widths = [
        max(cell.width for cell in column) + CELL_PADDING for column in zip(*lines, strict=True)
    ]
    height = ROW_HEIGHT * len(lines) + 4

    def paint(surface: Surface, x: float, y: float) -> None:
        for position, cells in enumerate(lines):
            left = x
            for cell, width in zip(cells, widths, strict=True):
                middle = y + ROW_HEIGHT * (position + 0.5) + (3 if position else 1)
                surface.text(cell, left + width / 2, middle, INK, MIDDLE)
                left += width
        for down, color in ((0.5, INK), (ROW_HEIGHT + 1.5, MUTED), (height - 0.5, INK)):
            surface.line(QPointF(x, y + down), QPointF(x + sum(widths), y + down), color)

    return Block(sum(widths), height, paint)


def side_by_side(blocks: Sequence[Block], gap: float) -> Block:
    """With their tops level."""

    def paint(surface: Surface, x: float, y: float) -> None:
        for block in blocks:
            block.paint(surface, x, y)
            x += block.width + gap

    width = sum(block.width + gap for block in blocks) - gap * bool(blocks)
    return Block(width, max((block.height for block in blocks), default=0), paint)


def data_block(posed: Posed, width: float) -> Block:
    """As narrow as it can be, so that the questions may stand beside it."""
    tables = [ruled_table(table) for table in posed.tables]
    beside = side_by_side(tables, 24)
    blocks = [beside] * bool(tables) if beside.width <= width else tables
    givens = Formula("", posed.givens, digits=Digits(3, by_hand=True))
    return stacked([*blocks, *working_lines(givens, width)], 6)


def solution_block(question: Asked, width: float, *, with_symbols: bool) -> Block:
    blocks = []
    for formula in question.working:
        if with_symbols and (boxed := formula_block(formula, width, typeset=True, chips=None)):
            blocks.append(boxed)
        else:
            blocks += working_lines(formula, width)
    if question.because:
        blocks.append(paragraph(question.because, width, 14))
    return stacked(blocks, 3)
