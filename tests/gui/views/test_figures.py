"""What every figure's painting must get right, whatever the lesson."""

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gui.page.color import FOCUS, MODEL, PAPER
from gui.page.figure import Axis, Figure
from gui.page.marks import Curve, Handle, Point
from gui.views.frame import Frame
from gui.views.marks.painting import Painting
from gui.views.marks.points import _label_places
from gui.views.surface import Surface
from gui.views.theme import LIGHT
from gui.views.viewport import ticks


def color_at_the_origin(*marks):
    figure = Figure("figure", "", Axis("", -1, 1, ()), Axis("", -1, 1, ()), marks)
    frame = Frame.lay_out(figure, QRectF(0, 0, 300, 300))
    image = QImage(300, 300, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        frame.paint(Painting(Surface(painter, LIGHT), frame.viewport))
    return image.pixelColor(frame.viewport.pixel(Point(0, 0)).toPoint())


def square(side):
    corners = side * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)], dtype=float)
    return Curve("square", corners, fill=MODEL)


@pytest.mark.parametrize("side", [0.5, 500, 1e12])
def test_a_shape_is_filled_however_far_it_reaches(qapp, side):
    assert color_at_the_origin() == LIGHT.color(PAPER)
    assert color_at_the_origin(square(side)) == LIGHT.color(MODEL)


def test_nothing_covers_a_handle(qapp):
    handle = Handle("handle", Point(0, 0), lambda to: (), color=FOCUS)
    assert color_at_the_origin(handle, square(0.5)) == LIGHT.color(FOCUS)


@pytest.mark.parametrize(("low", "high"), [(-0.9, 0.9), (0.1, 4.9), (101, 199)])
def test_a_short_axis_still_gives_a_scale(low, high):
    assert len(ticks(Axis("", low, high), low, high, most=2)) >= 2


def test_long_labels_of_near_points_keep_apart():
    pixels, widths = np.array([(100.0, 100.0), (122.0, 100.0)]), np.array([40.0, 40.0])
    (x, y), (other_x, other_y) = _label_places(pixels, 3, widths)
    assert abs(x - other_x) >= 40 or abs(y - other_y) >= 11
