"""The distance from the query x to a row z: written out, and asked for."""

from collections.abc import Sequence

from algorithms.arrays import Floats
from gui import kit
from gui.page.arithmetic import Worked, given, root, total_over, worked
from gui.text import _

EUCLIDEAN = r"d(x, z) = \sqrt{\sum_j (x_j - z_j)^2}"
MOST_TERMS = 5


def euclidean_line(x: Floats, z: Floats, distance: float) -> Worked:
    squares = total_over(lambda xj, zj: (given(xj) - given(zj)) ** 2, x, z, most=MOST_TERMS)
    return worked("d", root(squares), equals=distance)


def given_points(x: Floats, z: Floats) -> list[kit.Working]:
    return [["x =", given(x)], ["z =", given(z)]]


def distance_question(
    lesson: kit.Lesson,
    sample: int,
    figures: Sequence[kit.Figure],
    formula: kit.Formula,
    distance: float,
) -> kit.Question:
    return kit.TypeNumber(
        _("How far is the new sample from row {row}?", row=lesson.samples.row_label(sample)),
        _("Put the values of x and z into the formula, one feature at a time."),
        figures,
        formulas=[formula],
        value=distance,
        slack=10.0**-lesson.digits.decimals,
    )
