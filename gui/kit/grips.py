"""A line that is placed by hand, with two grips whose positions are a parameter."""

from functools import partial

import numpy as np

from algorithms.arrays import Floats
from gui.engine.canvas import Canvas
from gui.engine.common_parameters import BOUNDARY
from gui.engine.lesson import Lesson
from gui.page.marks import Handle, Point
from gui.page.parameters import Change

FARTHEST = 5  # lengths of an axis; further grips were placed while other columns were shown


def placed_grips(lesson: Lesson, usual: Floats) -> Floats:
    """The user's two points, or else the `usual` ones, shape (2, 2)."""
    placed = lesson.numbers(BOUNDARY, 4)
    if placed is None:
        return usual
    grips = placed.reshape(2, 2)
    lengths = [axis.length for axis in lesson.canvas.axes]
    return grips if np.abs((grips - usual) / lengths).max() < FARTHEST else usual


def grip_handles(canvas: Canvas, grips: Floats) -> list[Handle]:
    """With one feature the line is upright, and has one grip between the two classes."""

    def drag(index: int, to: Point) -> tuple[Change, ...]:
        moved = grips.copy()
        moved[index] = canvas.snap(to)
        return (BOUNDARY.to(tuple(moved.ravel().tolist())),)

    places = [(grips[0, 0], 0.5)] if len(canvas.shown) == 1 else grips
    return [Handle(f"grip {index}", at, partial(drag, index)) for index, at in enumerate(places)]
