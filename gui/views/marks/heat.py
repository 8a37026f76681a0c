"""Painting a matrix or a small picture as shaded cells, which export as vectors."""

from functools import lru_cache

import numpy as np
from pyqtgraph.functions import ndarray_to_qimage
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from algorithms.arrays import Floats
from gui.page.color import FAINT, Color
from gui.page.marks import Heat
from gui.views import bulk
from gui.views.marks.painting import Painting
from gui.views.surface import Surface
from gui.views.theme import Theme

LEVELS = 24
LARGEST_IMAGE_CELL = 64  # pixels; Qt scales images in fixed point, which misplaces larger cells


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
    if surface.vector or cell.max() > LARGEST_IMAGE_CELL:
        for level in np.unique(levels[levels != 0]).tolist():
            corners = np.argwhere(levels == level)[:, ::-1] * cell + (rect.left(), rect.top())
            bulk.draw_rectangles(
                surface.use(None, _shade(level, positive, negative)), corners, cell
            )
    else:
        indices = np.ascontiguousarray(levels + LEVELS, dtype=np.uint8)
        image = ndarray_to_qimage(indices, QImage.Format.Format_Indexed8)
        image.setColorTable(_color_table(surface.theme, positive, negative))
        surface.painter.drawImage(rect, image)
    surface.painter.setRenderHint(QPainter.RenderHint.Antialiasing, True)
    surface.box(rect, None, FAINT)


def _shade(level: int, positive: Color, negative: Color) -> Color:
    return (positive if level > 0 else negative).faded(abs(level) / LEVELS)


@lru_cache(maxsize=64)
def _color_table(theme: Theme, positive: Color, negative: Color) -> list[int]:
    levels = range(-LEVELS, LEVELS + 1)
    return [theme.color(_shade(level, positive, negative)).rgba() for level in levels]
