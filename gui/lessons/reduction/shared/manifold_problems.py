"""What the practice problems on distances share."""

import numpy as np

from algorithms.arrays import Floats, Mask
from gui import kit
from gui.kit.posing import SOLUTION_DIGITS
from gui.lessons.reduction.shared.graph_lesson import GraphLesson

BATCH = 400  # tables that are drawn at once, where few would do


def first_sound(drawn: Floats, is_sound: Mask) -> Floats:
    kit.require(is_sound.any())
    first: Floats = drawn[is_sound.argmax()]
    return first


def is_round(values: Floats) -> Mask:
    """Exact to two decimals."""
    exact: Mask = np.isclose(values, values.round(2), rtol=0, atol=1e-9)
    return exact


def neighbor_line(lesson: GraphLesson, sample: int) -> str:
    """A row's neighbours, beside its squared distances to all the rows."""
    neighbors = ", ".join(map(lesson.samples.row_label, lesson.near.Q[sample]))
    squares = ", ".join(map(SOLUTION_DIGITS.short, lesson.dist[sample] ** 2))
    row = lesson.samples.row_label(sample)
    return f"dist²({row}, j) = {squares}  ⇒  Q({row}) = {{{neighbors}}}"
