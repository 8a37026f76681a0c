"""Handing whole numpy arrays to QPainter, through pyqtgraph, without a Python loop."""

import numpy as np

# After PySide6, which pyqtgraph then takes as its Qt.
from pyqtgraph import arrayToQPath
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPixmap

from algorithms.arrays import Floats, Integers


def path_through(pixels: Floats, breaks: Integers | None = None) -> QPainterPath:
    """`breaks` are the positions at which a new piece of the path begins."""
    joined = np.ones(len(pixels), dtype=np.int32)
    if breaks is not None:
        joined[breaks - 1] = 0
    path: QPainterPath = arrayToQPath(pixels[:, 0], pixels[:, 1], connect=joined, finiteCheck=False)
    return path


def draw_lines(painter: QPainter, starts: Floats, ends: Floats) -> None:
    if len(starts):
        lines = _filled(QLineF, np.hstack([starts, ends]))
        painter.drawLines(*lines.drawargs())


def draw_rectangles(painter: QPainter, corners: Floats, sizes: Floats) -> None:
    if len(corners):
        rectangles = _filled(QRectF, np.hstack([corners, sizes]))
        painter.drawRects(*rectangles.drawargs())


def draw_sprites(painter: QPainter, sprite: QPixmap, centres: Floats, opacity: float) -> None:
    scale = 1 / sprite.devicePixelRatio()
    fields = np.empty((len(centres), 10))
    fields[:, :2] = centres
    # The rest of a PixmapFragment: source box, scale in x and y, rotation, opacity.
    fields[:, 2:] = (0, 0, sprite.width(), sprite.height(), scale, scale, 0, opacity)
    fragments = _filled(QPainter.PixmapFragment, fields)
    first, count = fragments.drawargs()
    painter.drawPixmapFragments(first, count, sprite)


def _filled(kind: type, fields: Floats) -> PrimitiveArray:
    array = PrimitiveArray(kind, fields.shape[1])
    array.resize(len(fields))
    array.ndarray()[:] = fields
    return array
