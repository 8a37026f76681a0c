"""Handing whole numpy arrays to QPainter through pyqtgraph, without a Python loop."""

import numpy as np
from pyqtgraph import arrayToQPath
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPixmap

from algorithms.arrays import Floats, Integers


def path_through(pixels: Floats, breaks: Integers | None = None) -> QPainterPath:
    """`breaks` are the positions at which a new piece of the path begins."""
    joins_next = np.ones(len(pixels), dtype=bool)
    if breaks is not None:
        joins_next[breaks - 1] = False
    path: QPainterPath = arrayToQPath(*pixels.T, connect=joins_next, finiteCheck=False)
    return path


def draw_lines(painter: QPainter, starts: Floats, ends: Floats) -> None:
    lines = _primitives(QLineF, starts, ends)
    painter.drawLines(*lines.drawargs())


def draw_rectangles(painter: QPainter, corners: Floats, sizes: Floats) -> None:
    rectangles = _primitives(QRectF, corners, sizes)
    painter.drawRects(*rectangles.drawargs())


def draw_sprites(painter: QPainter, sprite: QPixmap, centres: Floats, opacity: float) -> None:
    scale = 1 / sprite.devicePixelRatio()
    # The rest of a PixmapFragment: source box, scale in x and y, rotation, opacity.
    rest = np.array([0, 0, sprite.width(), sprite.height(), scale, scale, 0, opacity])
    fragments = _primitives(QPainter.PixmapFragment, centres, rest)
    first, count = fragments.drawargs()
    painter.drawPixmapFragments(first, count, sprite)


def _primitives(kind: type, xy: Floats, rest: Floats) -> PrimitiveArray:
    """Keep it in a variable while drawing: `drawargs` only borrows its memory."""
    primitives = PrimitiveArray(kind, 2 + rest.shape[-1])
    primitives.resize(len(xy))
    rows = primitives.ndarray()
    rows[:, :2], rows[:, 2:] = xy, rest
    return primitives
