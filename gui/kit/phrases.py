"""Lines of working, and questions, that several lessons write."""

from collections.abc import Callable

from algorithms.arrays import Floats
from gui.page.numbers import Digits, bracketed, exact, summed
from gui.page.pieces import Piece, Result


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
