"""Small parts of pages that the lessons on linear models share."""

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats, Labels
from algorithms.linear.scaling import Scaling
from gui import kit
from gui.page.arithmetic import fraction, named
from gui.page.numbers import power_of_ten
from gui.text import Listing, _

MOST_NAMED = 8  # rows: as many as anybody checks one by one


def accuracy_lines(samples: kit.Samples, predicted: Labels) -> list[kit.Working]:
    """With the misclassified rows, where they are few enough to check one by one."""
    wrong = np.flatnonzero(predicted != samples.y)
    accuracy = kit.accuracy_line(len(samples) - len(wrong), len(samples))
    if not 0 < len(wrong) <= MOST_NAMED:
        return [accuracy]
    rows = Listing(map(samples.row_label, wrong.tolist()), MOST_NAMED)
    return [accuracy, _("Misclassified {count:row|rows}: {rows}", count=len(wrong), rows=rows)]


def row_table(lesson: kit.Lesson, columns: Mapping[str, Floats]) -> kit.Table:
    """With every row, where they are few enough to add up by hand."""
    table, count = kit.row_table(lesson, columns), len(lesson.samples)
    if count > MOST_NAMED:
        return table
    singles = (kit.row_table(lesson, columns, np.array([row])) for row in range(count))
    return replace(table, rows=[each.rows[0] for each in singles], footer="")


def row_name(samples: kit.Samples, xy: Floats) -> kit.Label:
    """Points out the first row, which is the one that pages work through."""
    text = _("row {row}", row=samples.row_label(0))
    return kit.Label("row name", xy[0], text, kit.Side.RIGHT, color=kit.FOCUS, bold=True)


def shown_centre(scaling: Scaling, feature: int) -> float:
    """The mean of a column that is centred already is 0, and not its rounding error."""
    centre = float(scaling.centre[feature])
    return centre if abs(centre) > 1e-12 * scaling.spread[feature] else 0.0


def scaling_formula(
    lesson: kit.Lesson, scaling: Scaling, spread_latex: str = r"\sigma"
) -> kit.Formula:
    lines: list[kit.Working] = []
    for feature in lesson.canvas.shown:
        name, centre = lesson.samples.names[feature], shown_centre(scaling, feature)
        x = named(str(name), math.nan)  # it stands for any value of the feature
        shifted = x - centre if centre >= 0 else x + abs(centre)
        lines.append([f"{name}′ =", fraction(shifted, scaling.spread[feature])])
    return kit.Formula(rf"x' = \frac{{x - \mu}}{{{spread_latex}}}", lines)


def logarithmic_axis(label: str, exponents: Floats) -> kit.Axis:
    low, high = math.floor(exponents.min()), math.ceil(exponents.max())
    stride = max((high - low + 3) // 4, 1)
    ticks = tuple(
        kit.Tick(exponent, power_of_ten(exponent)) for exponent in range(low, high + 1, stride)
    )
    return kit.Axis(label, low, high + 0.2, ticks)


def rounding_slack(w: Floats, x: Floats, digits: kit.Digits) -> float:
    """How far wᵀx + b can move when all its numbers are read off the page."""

    def error(values: Floats) -> Floats:
        # Small values are shown with more decimals.
        scale: Floats = np.minimum(10 * np.abs(values), 1)
        return 10.0**-digits.decimals / 2 * scale

    return float(error(w) @ np.abs(x) + np.abs(w) @ error(x)) + 10.0**-digits.decimals


def model_and_sample(
    w: Floats, b: float, x: Floats, digits: kit.Digits, prime: str = ""
) -> list[str]:
    """What a question gives, for working out wᵀx + b."""
    return [
        f"w{prime} = {digits.vector(w)},  b{prime} = {digits(b)}",
        f"x{prime} = {digits.vector(x)}",
    ]
