"""The rectangles that cuts along the axes make of the canvas."""

import math

import numpy as np

from algorithms.arrays import Floats
from gui.engine.canvas import Canvas
from gui.page.marks import Box

EVERYWHERE = Box(-math.inf, -math.inf, math.inf, math.inf)


def halves(box: Box, axis: int, threshold: float) -> list[Box]:
    if axis == 0:
        threshold = min(max(threshold, box.left), box.right)
        return [box._replace(right=threshold), box._replace(left=threshold)]
    threshold = min(max(threshold, box.bottom), box.top)
    return [box._replace(top=threshold), box._replace(bottom=threshold)]


def cut_across(box: Box, axis: int, threshold: float) -> Box:
    """The line across a box, as a box with no thickness."""
    lower, upper = halves(box, axis, threshold)
    return Box(upper.left, upper.bottom, lower.right, lower.top)


def finite(canvas: Canvas, xy: Floats) -> Floats:
    """Open sides end far outside the canvas, where they can still glide."""
    axes = canvas.axes
    lows = [axis.low - 30 * axis.length for axis in axes]
    highs = [axis.high + 30 * axis.length for axis in axes]
    clipped: Floats = np.clip(xy, lows, highs)
    return clipped
