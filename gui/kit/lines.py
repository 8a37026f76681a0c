"""Lines of working that several lessons write."""

from algorithms.arrays import Floats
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
from gui.text import _


def accuracy_line(right: int, total: int, name: str = "") -> Worked:
    name = name or _("Training accuracy")
    return worked(name, fraction(right, total), equals=percentage(right / total))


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
