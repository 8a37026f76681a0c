"""Small parts of pages that the lessons on linear models share."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from algorithms.arrays import Floats, Labels
from algorithms.linear.scaling import Scaling
from gui.engine.lesson import Lesson, Phase
from gui.engine.samples import Samples
from gui.kit.tables import row_table as row_table
from gui.page.figure import Axis, Tick
from gui.page.numbers import Digits, exact, power_of_ten, summed
from gui.page.page import Formula
from gui.page.pieces import Fraction, Piece
from gui.text import Listing, Text, _

RESULT_PHASE = Phase("result", Text("Result"))
MOST_NAMED = 8


def short(value: float, digits: Digits) -> str:
    """As it was typed, if that is no longer than the digits shown."""
    return min(exact(value), digits(value), key=len)


def finer(digits: Digits) -> Digits:
    """For operands whose rounding would otherwise show in the last digits of the result."""
    return Digits(digits.decimals + 2)


def sum_over(count: int, term: Callable[[int], str]) -> str:
    """The first term and the last of a sum over rows, or all of a short one."""
    return summed(map(term, range(count) if count <= 3 else (0, 1, 2, count - 1)), 3)


def misclassified_lines(samples: Samples, predicted: Labels) -> list[str]:
    """Where they are few enough to check one by one."""
    wrong = np.flatnonzero(predicted != samples.y).tolist()
    if not 0 < len(wrong) <= MOST_NAMED:
        return []
    rows = Listing(map(samples.row_label, wrong), MOST_NAMED)
    return [_("Misclassified {count:row|rows}: {rows}", count=len(wrong), rows=rows)]


def shown_centre(scaling: Scaling, feature: int) -> float:
    """The mean of a column that is centred already is 0, and not its rounding error."""
    centre = float(scaling.centre[feature])
    return centre if abs(centre) > 1e-12 * scaling.spread[feature] else 0.0


def scaling_formula(lesson: Lesson, scaling: Scaling, spread_latex: str = r"\sigma") -> Formula:
    lines: list[Sequence[Piece]] = []
    for feature in lesson.canvas.shown:
        name, centre = lesson.samples.names[feature], shown_centre(scaling, feature)
        shifted = f"{name} {'−' if centre >= 0 else '+'} {lesson.digits(abs(centre))}"
        lines.append([f"{name}′ =", Fraction(shifted, lesson.digits(scaling.spread[feature]))])
    return Formula(rf"x' = \frac{{x - \mu}}{{{spread_latex}}}", lines)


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


def model_and_sample(w: Floats, b: float, x: Floats, digits: Digits, prime: str = "") -> list[str]:
    """What a question gives, for working out wᵀx + b."""
    return [
        f"w{prime} = {digits.vector(w)},  b{prime} = {digits(b)}",
        f"x{prime} = {digits.vector(x)}",
    ]
