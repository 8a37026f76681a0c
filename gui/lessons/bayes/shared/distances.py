"""The distance from the query x to a row z: written out, drawn as a ball, and asked for."""

from collections.abc import Sequence

from algorithms.arrays import Floats
from gui import kit
from gui.page.arithmetic import Worked, given, root, total_over, worked
from gui.text import _

EUCLIDEAN = r"d(x, z) = \sqrt{\sum_j (x_j - z_j)^2}"
MOST_TERMS = 5
CIRCLE = kit.unit_circle(128)  # with every multiple of 45°, so that corners are sharp
BALL_FILL = kit.FOCUS.faded(0.1)


def euclidean_line(x: Floats, z: Floats, distance: float) -> Worked:
    squares = total_over(lambda xj, zj: (given(xj) - given(zj)) ** 2, x, z, most=MOST_TERMS)
    return worked("d", root(squares), equals=distance)


def ball_outline(centre: Floats, offsets: Floats) -> kit.Curve:
    return kit.Curve("ball", centre + offsets, color=kit.FOCUS, width=1.8, fill=BALL_FILL)


def slice_notes(canvas: kit.Canvas) -> list[str]:
    note = _("A point inside the outline may still be far away, in a feature that is not shown.")
    return [note] if canvas.is_slice else []


def given_points(x: Floats, z: Floats) -> list[kit.Working]:
    return [["x =", given(x)], ["z =", given(z)]]


def distance_question(
    lesson: kit.Lesson,
    sample: int,
    figures: Sequence[kit.Figure],
    formula: kit.Formula,
    distance: float,
    x: Floats,
) -> kit.Question:
    return kit.TypeNumber(
        _("How far is the new sample from row {row}?", row=lesson.samples.row_label(sample)),
        _("Put the values of x and z into the formula, one feature at a time."),
        figures,
        formulas=[formula],
        value=distance,
        slack=kit.last_digit(lesson.digits, abs(x).max() + distance),
    )
