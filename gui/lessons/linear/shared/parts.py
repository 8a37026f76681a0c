"""Small parts of pages that the lessons on linear models share."""

from collections.abc import Mapping

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.kit.lines import MOST_NAMED
from gui.kit.tables import ROWS_LISTED
from gui.page.answers import read_answer
from gui.page.numbers import Spell, left_out


def row_table(lesson: kit.Lesson, columns: Mapping[str, Floats]) -> kit.Table:
    """With every row, where they are few enough to add up by hand."""
    count = len(lesson.samples)
    return kit.row_table(lesson, columns, shown=count if count <= MOST_NAMED else ROWS_LISTED)


def as_shown(value: float, spell: Spell) -> float:
    """The number that is read off the page."""
    return read_answer(spell(value)).value


def slack_for(value: float, from_page: float) -> float:
    """Room for the answer that the page's rounded numbers give, and for rounding that in turn."""
    return 2 * abs(from_page - value)


def score_as_shown(w: Floats, b: float, x: Floats, digits: kit.Digits) -> float:
    """wᵀx + b from the page's rounded numbers. The sum behind “…” is given more finely."""
    terms = w * x
    hidden = set(left_out(range(len(w))))
    for place in set(range(len(w))) - hidden:
        terms[place] = as_shown(w[place], digits) * as_shown(x[place], digits)
    score = float(terms.sum()) + as_shown(b, digits)
    # What cancels on paper must be 0 here too.
    return score if abs(score) > 1e-12 * np.abs(terms).sum() else 0.0


def model_and_sample(
    w: Floats, b: float, x: Floats, digits: kit.Digits, prime: str = ""
) -> list[kit.Working]:
    """What a question gives, for working out wᵀx + b."""
    return [
        f"w{prime} = {digits.vector(w)},  b{prime} = {digits(b)}",
        f"x{prime} = {digits.vector(x)}",
        *kit.left_out_terms(f"w{prime}·x{prime}", w * x),
    ]
