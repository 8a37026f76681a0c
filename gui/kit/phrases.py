"""Lines of working, and questions, that several lessons write."""

from collections.abc import Callable, Collection, Sequence

from algorithms.arrays import Floats
from gui.engine.samples import Samples
from gui.page.figure import Figure
from gui.page.numbers import Digits, bracketed, exact, percent, summed
from gui.page.page import Formula, Table
from gui.page.pieces import Fraction, Piece, Result
from gui.page.questions import ChooseOne, Question
from gui.text import _


def accuracy_line(right: int, total: int, name: str = "") -> list[Piece]:
    fraction = Fraction(str(right), str(total))
    return [name or _("Training accuracy"), "=", fraction, "=", Result(percent(right / total))]


def for_row(label: str) -> str:
    return _("For row {row}:", row=label)


def score_line(name: str, w: Floats, x: Floats, b: float | None, digits: Digits) -> list[Piece]:
    """wᵀx + b, term by term."""

    def short(value: float) -> str:
        return bracketed(min(exact(value), digits(value), key=len))

    terms = [
        f"{digits(weight)} × {short(value)}" for weight, value in zip(w, x, strict=True) if weight
    ]
    terms += [] if b is None else [digits(b)]
    result = Result(digits(float(w @ x) + (b or 0)))
    return [f"{name} = {summed(terms)} =" if w.any() else f"{name} =", result]


def first_and_last(values: Floats, spell: Callable[[float], str]) -> list[str]:
    """Enough of a long list for `summed` to abridge, without spelling all of it."""
    return [spell(value) for value in (values if len(values) <= 4 else values[[0, 1, 2, 3, -1]])]


def class_question(
    samples: Samples,
    prompt: str,
    hint: str,
    figures: Sequence[Figure],
    right: Collection[int],
    formulas: Sequence[Formula] = (),
    table: Table | None = None,
) -> Question:
    options = [str(name) for name in samples.classes]
    return ChooseOne(
        prompt, hint, figures, formulas=formulas, table=table, options=options, right=right
    )
