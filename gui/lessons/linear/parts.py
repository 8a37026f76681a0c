"""Small parts of pages that the lessons on linear models share."""

import math
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.scaling import Scaling
from gui.lessons.lesson import Lesson, Phase
from gui.page.figure import Axis, Tick
from gui.page.numbers import Digits, exact, power_of_ten, summed
from gui.page.page import Formula, Fraction, Piece, Table, TableRow
from gui.text import Text, _

RESULT_PHASE = Phase("result", Text("Result"))
ROWS_LISTED = 4


def short(value: float, digits: Digits) -> str:
    """As it was typed, if that is no longer than the digits shown."""
    return min(exact(value), digits(value), key=len)


def sum_over(count: int, term: Callable[[int], str]) -> str:
    """The first term and the last of a sum over rows, or all of a short one."""
    return summed(map(term, range(count) if count <= 3 else (0, 1, 2, count - 1)), 3)


def row_table(lesson: Lesson, columns: Mapping[str, Floats]) -> Table:
    """Some numbers for each sample: the first few rows shown, and all of them to copy."""
    samples = lesson.samples

    def cells(sample: int, spell: Callable[[float], str]) -> list[str]:
        numbers = (float(values[sample]) for values in columns.values())
        return [samples.row_label(sample), *map(spell, numbers)]

    def whole() -> list[list[str]]:
        return [["#", *columns], *(cells(sample, repr) for sample in range(len(samples)))]

    listed = range(min(len(samples), ROWS_LISTED))
    rows = [
        TableRow(
            cells(row, lambda value: short(value, lesson.digits)), rows=samples.rows[row : row + 1]
        )
        for row in listed
    ]
    more = len(samples) - len(rows)
    footer = _("… and {n} more rows", n=more) if more else ""
    return Table(["#", *columns], rows, footer=footer, whole=whole)


def scaling_formula(
    lesson: Lesson, scaling: Scaling, latex: str = r"x' = \frac{x - \mu}{\sigma}"
) -> Formula:
    lines: list[Sequence[Piece]] = []
    for feature in lesson.canvas.shown:
        name, centre = lesson.samples.names[feature], scaling.centre[feature]
        shifted = f"{name} {'−' if centre >= 0 else '+'} {lesson.digits(abs(centre))}"
        lines.append([f"{name}′ =", Fraction(shifted, lesson.digits(scaling.spread[feature]))])
    return Formula(latex, lines)


def logarithmic_axis(label: str, exponents: Floats) -> Axis:
    low, high = math.floor(exponents.min()), math.ceil(exponents.max())
    stride = max((high - low + 3) // 4, 1)
    ticks = tuple(
        Tick(exponent, power_of_ten(exponent)) for exponent in range(low, high + 1, stride)
    )
    return Axis(label, low, high + 0.2, ticks)


def brief(value: float) -> str:
    """For the narrow cell beside a bar."""
    return exact(value, 4 if 1e-2 <= abs(value) < 1e4 else 2)


def rounding_slack(w: Floats, x: Floats, digits: Digits) -> float:
    """How far wᵀx + b can move when all its numbers are read off the page."""

    def error(values: Floats) -> Floats:
        # Small values are shown with more decimals.
        scale: Floats = np.minimum(10 * np.abs(values), 1)
        return 10.0**-digits.decimals / 2 * scale

    return float(error(w) @ np.abs(x) + np.abs(w) @ error(x)) + 10.0**-digits.decimals
