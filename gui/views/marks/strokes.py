"""Painting curves, segments, lines and arrows."""

import math

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPolygonF

from algorithms.arrays import Floats
from gui.page.marks import Arrow, Curve, Line, Segments, Stroke
from gui.views import bulk
from gui.views.marks.painting import Painting
from gui.views.viewport import FAR

# Qt takes far longer over one long antialiased path than over its segments.
LONGEST_PATH = 260
NEAR = 4000  # pixels
MOST_DOTS = 80
ARROW_HEAD = 11


def paint_curve(painting: Painting, curve: Curve) -> None:
    pixels = painting.viewport.pixels(curve.xy)
    if len(pixels) > LONGEST_PATH:
        moved = (np.diff(np.rint(pixels), axis=0) != 0).any(axis=1)
        pixels = pixels[np.append(True, moved)]
    if len(pixels) > 1 and len(pixels) <= LONGEST_PATH and np.abs(pixels).max() < NEAR:
        painter = painting.surface.use(curve.color, curve.fill, curve.width, dashed=curve.dashed)
        painter.drawPath(bulk.path_through(pixels))
    else:
        if curve.fill is not None:
            painting.surface.use(None, curve.fill).drawPath(
                bulk.path_through(pixels.clip(-FAR, FAR))
            )
        _paint_pieces(painting, curve, pixels[:-1], pixels[1:])
    if curve.dots:
        painter = painting.surface.use(None, curve.color)
        shown = pixels[:MOST_DOTS]
        for centre in shown[(np.abs(shown) < NEAR).all(axis=1)].tolist():
            painter.drawEllipse(QPointF(*centre), 2.4, 2.4)


def paint_segments(painting: Painting, segments: Segments) -> None:
    to_pixels = painting.viewport.pixels
    if len(segments.starts):
        _paint_pieces(painting, segments, to_pixels(segments.starts), to_pixels(segments.ends))


def paint_line(painting: Painting, line: Line) -> None:
    viewport = painting.viewport
    a, b, c = line.coefficients
    centre = viewport.rect.center()
    x, y = viewport.point(centre)
    # In pixels, where both directions have one scale.
    normal = np.array([a / viewport.across, -b / viewport.up])
    length = math.hypot(*normal)
    if length == 0:
        return
    normal /= length
    nearest = np.array([centre.x(), centre.y()]) - normal * (a * x + b * y + c) / length
    along = NEAR * np.array([[-normal[1], normal[0]]])
    _paint_pieces(painting, line, nearest - along, nearest + along)


def paint_arrow(painting: Painting, arrow: Arrow) -> None:
    tail, head = painting.viewport.pixels(np.array([arrow.tail, arrow.head]))
    length = math.dist(tail, head)
    if length < 4:
        return
    back = (tail - head) / length * min(ARROW_HEAD, 0.7 * length)
    _paint_pieces(painting, arrow, tail[np.newaxis], (head + 0.7 * back)[np.newaxis])
    if np.abs(head).max() < NEAR:
        side = 0.42 * np.array([-back[1], back[0]])
        corners = [QPointF(*corner) for corner in (head, head + back + side, head + back - side)]
        painting.surface.use(None, arrow.color).drawPolygon(QPolygonF(corners))


def _paint_pieces(painting: Painting, stroke: Stroke, starts: Floats, ends: Floats) -> None:
    painter = painting.surface.use(stroke.color, None, stroke.width, dashed=stroke.dashed)
    bulk.draw_lines(painter, *painting.viewport.clip(starts, ends))
