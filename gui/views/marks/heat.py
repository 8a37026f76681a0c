"""Painting a matrix or a small picture as shaded cells."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from algorithms.arrays import Floats
from gui.page.color import FAINT, Color
from gui.page.marks import Heat
from gui.views import bulk
from gui.views.marks.painting import Painting
from gui.views.surface import Surface

LEVELS = 24


def paint_heat(painting: Painting, heat: Heat) -> None:
    rect = painting.viewport.rectangle(heat.box)
    paint_cells(painting.surface, rect, heat.values, heat.positive, heat.negative)


def paint_cells(
    surface: Surface, rect: QRectF, values: Floats, positive: Color, negative: Color
) -> None:
    levels = np.rint(LEVELS * np.clip(values, -1, 1)).astype(np.intp)
    cell = np.array([rect.width() / values.shape[1], rect.height() / values.shape[0]])
    # Unsmoothed, neighbouring cells meet without a seam.
    surface.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for level in np.unique(levels[levels != 0]).tolist():
        corners = np.argwhere(levels == level)[:, ::-1] * cell + (rect.left(), rect.top())
        color = (positive if level > 0 else negative).faded(abs(level) / LEVELS)
        bulk.draw_rectangles(
            surface.use(None, color), corners, np.broadcast_to(cell, corners.shape)
        )
    surface.painter.setRenderHint(QPainter.RenderHint.Antialiasing, True)
    surface.box(rect, None, FAINT)
