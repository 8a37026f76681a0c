"""Sharing out the board among a page's figures."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QRectF

from algorithms.arrays import Floats
from gui.page.figure import Figure
from gui.page.page import Page
from gui.views.frame import PADDING, height_around
from gui.views.marks.grids import least_width

GAP = 8
PAIRED_WEIGHTS = (1.6, 1.0)
GREATEST_SHARE = 0.6  # of the width, that the first figure may claim for its type
LEAST_PLOT, MOST_CLAIMED = 115, 180  # heights
LEAST_SCALE = 0.47  # of its usual height, at which a diagram can still be read


def arrange(
    page: Page, rect: QRectF, *, enlarged: bool = False, zoom: float = 1, sparing: bool = False
) -> list[QRectF]:
    """The first figure on the left, and the others stacked on the right.

    If `sparing`, the last are left out where the stack would be too squeezed to read.
    """
    if page.paired:
        left, right = _columns(rect, 0.5)
        weights = _paired_heights(page.figures[: 2 if enlarged else None], rect.height() / zoom)
        return [
            each
            for pair in zip(_stack(left, weights), _stack(right, weights), strict=True)
            for each in pair
        ]
    if enlarged or len(page.figures) == 1:
        return [rect]
    wide = [figure.wide for figure in page.figures]
    if len(wide) == 3 and any(wide):
        return _with_strip(page, rect, wide.index(True))
    first, *others = page.figures
    claimed = (zoom * (least_width(first) + 2 * PADDING) + 1) / max(rect.width() - GAP, 1)
    left, right = _columns(rect, max(page.first_share, min(claimed, GREATEST_SHARE)))
    height = right.height() / zoom
    while sparing and len(others) > 1 and sum(map(_least_height, others)) > _room(others, height):
        others.pop()
    heights = _heights(others, np.array([figure.weight for figure in others]), height)
    return [left, *_stack(right, heights.tolist())]


def _with_strip(page: Page, rect: QRectF, position: int) -> list[QRectF]:
    """The figure at that position spans the board, and the other two stand side by side."""
    weight = page.figures[position].weight
    if position == 0:
        strip, rest = _stack(rect, (weight, 1))
        return [strip, *_columns(rest, 0.5)]
    rest, strip = _stack(rect, (1, weight))
    rectangles = _columns(rest, page.first_share)
    rectangles.insert(position, strip)
    return rectangles


def _paired_heights(figures: Sequence[Figure], height: float) -> list[float]:
    """The same on both sides. A canvas keeps its size from step to step."""
    weights = np.array(PAIRED_WEIGHTS[: len(figures) // 2])
    if all(figure.anchor is None for figure in figures):
        weights = np.maximum(*(_heights(figures[side::2], weights, height) for side in (0, 1)))
    return [float(weight) for weight in weights]


def _room(figures: Sequence[Figure], height: float) -> float:
    return max(height - GAP * (len(figures) - 1), 1)


def _heights(figures: Sequence[Figure], weights: Floats, height: float) -> Floats:
    """By weight, but none grows past a stage until all have reached it."""
    room = _room(figures, height)
    stages = [
        [0.0] * len(figures),
        [_least_height(figure) for figure in figures],
        [_full_height(figure) for figure in figures],
        [_full_height(figure, stretched=True) for figure in figures],
        [math.inf] * len(figures),
    ]
    lows, highs = next(pair for pair in pairwise(np.minimum(stages, room)) if pair[1].sum() >= room)
    # Between these levels, the total height is linear in the level.
    levels = np.sort(np.concatenate([lows / weights, highs / weights]))
    totals = np.clip(np.outer(levels, weights), lows, highs).sum(axis=1)
    heights: Floats = np.clip(np.interp(room, totals, levels) * weights, lows, highs)
    return heights


def _least_height(figure: Figure) -> float:
    if figure.unit is None or math.isinf(figure.unit.height):
        return LEAST_PLOT
    marks = LEAST_SCALE * figure.y.length * figure.unit.height
    return min(marks + height_around(figure, hint=bool(figure.hint)), MOST_CLAIMED)


def _full_height(figure: Figure, *, stretched: bool = False) -> float:
    """A plot has no limit."""
    if figure.unit is None:
        return math.inf
    unit = figure.unit.greatest_height if stretched else figure.unit.height
    return figure.y.length * unit + height_around(figure, hint=True)


def _columns(rect: QRectF, share: float) -> list[QRectF]:
    left, right = int((rect.width() - GAP) * share), int((rect.width() - GAP) * (1 - share))
    return [
        QRectF(rect.left(), rect.top(), left, rect.height()),
        QRectF(rect.right() - right, rect.top(), right, rect.height()),
    ]


def _stack(rect: QRectF, weights: Sequence[float]) -> list[QRectF]:
    rectangles, top = [], rect.top()
    for weight in weights:
        height = (rect.height() - GAP * (len(weights) - 1)) * weight / sum(weights)
        rectangles.append(QRectF(rect.left(), round(top), rect.width(), round(height)))
        top += height + GAP
    return rectangles
