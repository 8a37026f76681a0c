"""Where a page's figures go: the leading one on the board, and the others under its text."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QRectF

from gui.page.figure import Figure
from gui.page.page import Page
from gui.views.frame import FOLDED, PADDING, height_around

GAP = 8
LEAST_PLOT = 100  # the height inside its axes
LEAST_SCALE = 0.47  # of its usual height, at which a diagram can still be read
MOST_CLAIMED = 230  # of height, by a diagram that has to share
SIDE_SHAPE = 0.68  # a side plot's height over its width, at most
LEADING_SHARE = 0.62  # of the board's height, in a comparison
MOST_MAGNIFIED = 1.35  # a small diagram that leads


@dataclass(frozen=True)
class Placement:
    rect: QRectF
    zoom: float  # it magnifies everything, type and lines too
    in_column: bool = False


@dataclass(frozen=True)
class Column:
    """The room beside the board, with the heights that its text would like and must have."""

    rect: QRectF
    text_height: float
    least_text_height: float


@dataclass(frozen=True)
class Arrangement:
    figures: list[Placement]  # in the page's order
    text: QRectF


def arrange(
    page: Page, board: QRectF, column: Column, *, enlarged: bool = False, zoom: float = 1
) -> Arrangement:
    """If `enlarged`, only the leading figure has a place."""
    if page.paired:
        figures = page.figures[: 2 if enlarged else None]
        return Arrangement(_in_pairs(figures, board, zoom), column.rect)
    leading, *others = page.figures[: 1 if enlarged else None]
    placements, bottom = [], column.rect.bottom()
    for height in reversed(_side_heights(others, column, zoom)):
        rect = QRectF(column.rect.left(), bottom - height, column.rect.width(), height)
        placements.append(Placement(rect, zoom, in_column=True))
        bottom -= height + GAP
    text = column.rect.adjusted(0, 0, 0, bottom - column.rect.bottom())
    return Arrangement([filling(leading, board, zoom), *reversed(placements)], text)


def filling(figure: Figure, rect: QRectF, zoom: float = 1) -> Placement:
    """A diagram that would leave the room half empty is magnified."""
    if figure.unit is None or math.isinf(figure.unit.height):
        return Placement(rect, zoom)
    across = rect.width() / (figure.x.length * figure.unit.width + 2 * PADDING)
    down = rect.height() / _full_height(figure, rect.width())
    return Placement(rect, float(np.clip(min(across, down), zoom, MOST_MAGNIFIED * zoom)))


def column_height(figures: Sequence[Figure], width: float, *, least: bool = False) -> int:
    """What figures take of a column that wide, with their gaps."""
    heights = (_least_height(each) if least else _full_height(each, width) for each in figures)
    return sum(math.ceil(height) + GAP for height in heights)


def _side_heights(figures: Sequence[Figure], column: Column, zoom: float) -> list[int]:
    """They take what the text leaves. Where that is too little, the last fold to their titles."""
    room = column.rect.height() - GAP * len(figures)
    least = [zoom * _least_height(figure) for figure in figures]
    full = [zoom * _full_height(figure, column.rect.width() / zoom) for figure in figures]
    for position in reversed(range(len(figures))):
        if sum(least) > room - column.least_text_height:
            least[position] = full[position] = zoom * FOLDED
    lows, highs = np.array(least), np.maximum(least, full)
    share = np.interp(room - column.text_height, [lows.sum(), highs.sum()], [0, 1])
    return [int(height) for height in lows + share * (highs - lows)]


def _in_pairs(figures: Sequence[Figure], board: QRectF, zoom: float) -> list[Placement]:
    """Two runs side by side, with the same heights in both."""
    lines = [board]
    if len(figures) > 2:
        full = max(_full_height(figure, board.width()) for figure in figures[2:])
        lines = [*_split(board, round(min(zoom * full, (1 - LEADING_SHARE) * board.height())))]
    offset = math.ceil((board.width() + GAP) / 2)
    return [
        Placement(half, zoom)
        for line in lines
        for half in (line.adjusted(0, 0, -offset, 0), line.adjusted(offset, 0, 0, 0))
    ]


def _split(rect: QRectF, lower_height: int) -> tuple[QRectF, QRectF]:
    upper = rect.adjusted(0, 0, 0, -lower_height - GAP)
    return upper, rect.adjusted(0, upper.height() + GAP, 0, 0)


def _least_height(figure: Figure) -> float:
    around = height_around(figure, hint=bool(figure.hint or figure.anchor))
    if figure.unit is None or math.isinf(figure.unit.height):
        return LEAST_PLOT + around
    return min(LEAST_SCALE * figure.y.length * figure.unit.height + around, MOST_CLAIMED)


def _full_height(figure: Figure, width: float) -> float:
    if figure.unit is None or math.isinf(figure.unit.height):
        return SIDE_SHAPE * width
    return figure.y.length * figure.unit.height + height_around(figure, hint=bool(figure.hint))
