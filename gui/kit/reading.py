"""What a student reads off a page, and how far that moves an answer."""

from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats
from gui.page.answers import read_answer
from gui.page.numbers import Digits, Spell, left_out


def as_shown(value: float, spell: Spell) -> float:
    return read_answer(spell(value)).value


def reading_error(digits: Digits, values: Sequence[float]) -> float:
    """How far a sum or difference of these moves when they are read off the page."""
    return float(sum(abs(as_shown(value, digits) - value) for value in values))


def slack_for(value: float, from_page: float) -> float:
    """Room for the answer that the page's rounded numbers give, and for rounding that in turn."""
    return 2 * abs(from_page - value)


def last_digit(digits: Digits, size: float) -> float:
    """Room for one rounded value of this size. Small values are shown with more decimals."""
    return float(10.0**-digits.decimals * min(10 * abs(size), 1))


def score_as_shown(w: Floats, b: float, x: Floats, digits: Digits) -> float:
    """wᵀx + b from the page's rounded numbers. The sum behind “…” is given more finely."""
    terms = w * x
    hidden = set(left_out(range(len(w))))
    for place in set(range(len(w))) - hidden:
        terms[place] = as_shown(w[place], digits) * as_shown(x[place], digits)
    score = float(terms.sum()) + as_shown(b, digits)
    # What cancels on paper must be 0 here too.
    return score if abs(score) > 1e-12 * np.abs(terms).sum() else 0.0


def rounding_slack(w: Floats, x: Floats, digits: Digits) -> float:
    """How far wᵀx + b can move when all its numbers are rounded as the page rounds them."""
    slack = last_digit(digits, float(np.abs(w) @ np.abs(x)))
    for weight, value in zip(np.abs(w), np.abs(x), strict=True):
        slack += (last_digit(digits, weight) * value + weight * last_digit(digits, value)) / 2
    return float(slack)
