"""Painting boxes, fields and class regions. All are polygons, so they export as vectors."""

from dataclasses import dataclass
from typing import Any

import contourpy
import numpy as np
from PySide6.QtGui import QPainter, QPainterPath

from algorithms.arrays import Floats
from gui.page.color import Color
from gui.page.marks import Boxes, Field, Regions, Squares
from gui.views import bulk
from gui.views.marks.painting import Painting
from gui.views.marks.strokes import NEAR
from gui.views.viewport import Viewport

ROUGH_SAMPLES = 64
PIXELS_PER_SAMPLE = 1.5  # for class regions, whose edges no interpolation can smooth
MOST_SAMPLES = 420


@dataclass(frozen=True)
class _Grid:
    """Samples over all that is in view."""

    viewport: Viewport
    count: int

    def positions(self) -> Floats:
        left, bottom, right, top = self.viewport.shown
        x, y = np.meshgrid(
            np.linspace(left, right, self.count), np.linspace(top, bottom, self.count)
        )
        return np.column_stack([x.ravel(), y.ravel()])

    def contours(self, values: Floats) -> contourpy.ContourGenerator:
        rect = self.viewport.rect
        return contourpy.contour_generator(
            np.linspace(rect.left(), rect.right(), self.count),
            np.linspace(rect.top(), rect.bottom(), self.count),
            values.reshape(self.count, self.count),
            fill_type="ChunkCombinedOffset",
            line_type="ChunkCombinedOffset",
        )


@dataclass(frozen=True)
class _Bands:
    fills: list[QPainterPath]
    outlines: QPainterPath


def _path(contour: Any) -> QPainterPath:
    (vertices,), (offsets,) = contour
    if vertices is None:
        return QPainterPath()
    return bulk.path_through(vertices, offsets[1:-1].astype(np.intp))


def _sample_count(painting: Painting, key: str, inputs: tuple[object, ...], wanted: int) -> int:
    """Few samples while in a hurry, unless the exact picture is already at hand."""
    if (
        not painting.hurried
        or wanted <= 2 * ROUGH_SAMPLES
        or painting.memo.holds(key, (*inputs, wanted))
    ):
        return wanted
    painting.rough = True
    return ROUGH_SAMPLES


def _fill(painting: Painting, path: QPainterPath, color: Color) -> None:
    # Unsmoothed, neighbouring bands meet without a seam, and fill several times faster.
    painter = painting.surface.painter
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillPath(path, painting.surface.theme.color(color))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, True)


def paint_field(painting: Painting, field: Field) -> None:
    inputs = (field.function, field.weights, field.levels, painting.viewport)
    grid = _Grid(painting.viewport, _sample_count(painting, field.key, inputs, field.samples))

    def trace() -> _Bands:
        contours = grid.contours(field.function(field.weights, grid.positions()))
        bounds = [-np.inf, *field.levels, np.inf]
        outlines = QPainterPath()
        for contour in contours.multi_lines(field.levels) if field.outline else ():
            outlines.addPath(_path(contour))
        return _Bands([_path(band) for band in contours.multi_filled(bounds)], outlines)

    bands = painting.memo.get(field.key, (*inputs, grid.count), trace)
    for path, color in zip(bands.fills, field.colors, strict=True):
        if color.alpha > 0:
            _fill(painting, path, color)
    if field.outline is not None and not bands.outlines.isEmpty():
        painting.surface.use(field.outline, width=field.outline_width).drawPath(bands.outlines)


def paint_regions(painting: Painting, regions: Regions) -> None:
    rect = painting.viewport.rect
    wanted = min(int(max(rect.width(), rect.height()) / PIXELS_PER_SAMPLE) + 2, MOST_SAMPLES)
    inputs = (regions.classify, painting.viewport)
    grid = _Grid(painting.viewport, _sample_count(painting, regions.key, inputs, wanted))

    def trace() -> dict[int, QPainterPath]:
        styles = regions.classify(grid.positions())
        return {
            style: _path(grid.contours((styles == style).astype(np.float64)).filled(0.5, 2))
            for style in np.unique(styles).tolist()
        }

    for style, path in painting.memo.get(regions.key, (*inputs, grid.count), trace).items():
        _fill(painting, path, Color(style, regions.alpha))


def paint_squares(painting: Painting, squares: Squares) -> None:
    starts, ends = painting.viewport.pixels(squares.starts), painting.viewport.pixels(squares.ends)
    sides = np.abs(ends - starts)[:, [1, 1]]
    near = np.minimum(starts, ends)
    near, far = np.clip([near, near + sides], -NEAR, NEAR)
    painter = painting.surface.use(squares.color, squares.color.faded(0.25), squares.width)
    bulk.draw_rectangles(painter, near, far - near)


def paint_boxes(painting: Painting, boxes: Boxes) -> None:
    viewport = painting.viewport
    left, bottom, right, top = viewport.shown
    bounds = np.clip(boxes.bounds, (left, bottom, left, bottom), (right, top, right, top))
    corners = viewport.pixels(bounds[:, [0, 3]])
    sizes = viewport.pixels(bounds[:, [2, 1]]) - corners
    with painting.surface.saved() as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for style in np.unique(boxes.styles).tolist():
            chosen = (boxes.styles == style) & (sizes > 0).all(axis=1)
            painting.surface.use(None, Color(style, boxes.alpha))
            bulk.draw_rectangles(painter, corners[chosen], sizes[chosen])
