"""Lines of working that several lessons write."""

import numpy as np

from algorithms.arrays import Floats, Labels
from gui.engine.samples import Samples
from gui.page.arithmetic import (
    Expression,
    Worked,
    fraction,
    given,
    number,
    percentage,
    total_over,
    worked,
)
from gui.page.spelling import Working
from gui.text import Listing, _

MOST_NAMED = 8  # rows: as many as anybody checks one by one


def accuracy_line(right: int, total: int, name: str = "") -> Worked:
    name = name or _("Training accuracy")
    return worked(name, fraction(right, total), equals=percentage(right / total))


def accuracy_lines(samples: Samples, predicted: Labels) -> list[Working]:
    """With the misclassified rows, where they are few enough to check one by one."""
    wrong = np.flatnonzero(predicted != samples.y)
    accuracy = accuracy_line(len(samples) - len(wrong), len(samples))
    if not 0 < len(wrong) <= MOST_NAMED:
        return [accuracy]
    rows = Listing(map(samples.row_label, wrong.tolist()), MOST_NAMED)
    return [accuracy, _("Misclassified {count:row|rows}: {rows}", count=len(wrong), rows=rows)]


def for_row(label: str) -> str:
    return _("For row {row}:", row=label)


def weighted_sum(w: Floats, x: Floats, b: float | None = None) -> Expression:
    """wᵀx + b term by term, without the terms whose weight is 0."""
    used = w != 0
    if not used.any():
        return number(b or 0.0)
    terms = total_over(
        lambda weight, value: number(weight) * given(value),
        w[used],
        x[used],
        most=4 if b is None else 3,
    )
    return terms if b is None else terms + number(b)
