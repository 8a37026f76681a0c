"""Writing a measure with its arithmetic, and saying so where it has no value."""

import math
from collections.abc import Callable

from algorithms.arrays import Floats, Integers
from algorithms.evaluation import Counts
from gui import kit
from gui.page.arithmetic import (
    Expression,
    Operand,
    Value,
    Worked,
    fraction,
    number,
    total_over,
    typed,
    worked,
)
from gui.text import _

PRECISION = r"P = \frac{\mathit{TP}}{\mathit{TP} + \mathit{FP}}"
RECALL = r"R = \frac{\mathit{TP}}{\mathit{TP} + \mathit{FN}}"
RULE = r"\hat{y} = 1 \iff s \ge t"
MOST_TERMS = 6


def shown(measure: float | None, digits: kit.Digits) -> str:
    return _("undefined") if measure is None else digits.fixed(measure)


def share(measure: float | None) -> Value:
    """For a worked line, which spells NaN as undefined."""
    return number(math.nan if measure is None else measure)


def share_line(name: str, top: Operand, bottom: Operand, measure: float | None) -> Worked:
    return worked(name, fraction(top, bottom), equals=share(measure))


def precision_line(counts: Counts, name: str = "P") -> Worked:
    return share_line(name, counts.TP, typed(counts.TP) + counts.FP, counts.precision())


def recall_line(counts: Counts, name: str = "R") -> Worked:
    return share_line(name, counts.TP, typed(counts.TP) + counts.FN, counts.recall())


def precision_and_recall(counts: Counts) -> kit.Formula:
    lines = [precision_line(counts), recall_line(counts)]
    return kit.Formula(rf"{PRECISION}, \quad {RECALL}", lines)


def total_with_repeats(
    times: Integers | Floats, term: Callable[..., Expression], *columns: Integers | Floats
) -> Expression:
    """Σ times × term(…) down the columns. A term that occurs once stands alone."""

    def repeated(count: int, *values: float) -> Expression:
        return term(*values) if count == 1 else typed(count) * term(*values)

    most = MOST_TERMS if len(times) <= MOST_TERMS else 4
    return total_over(repeated, times, *columns, most=most)


def outcome(true: int, predicted: int) -> str:
    return (("TN", "FP"), ("FN", "TP"))[true][predicted]
