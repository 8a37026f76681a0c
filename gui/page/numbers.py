"""Numbers as a textbook prints them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from algorithms.arrays import Floats
from gui.page.pieces import Matrix

Spell = Callable[[float], str]
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
MOST_ENTRIES = 4  # along each side of a matrix; more would not fit beside the figures
ROW_LETTERS = 40  # that a matrix has room for
# By hand 0.3125 rounds to 0.313. Python would round a half to even, or go by its binary error.
HALF_UP = 1 + 1e-15


def subscript(number: int) -> str:
    return str(number).translate(_SUBSCRIPTS)


def indexed(symbol: str, position: int) -> str:
    """λ₁ for position 0."""
    return symbol + subscript(position + 1)


def superscript(number: int) -> str:
    return str(number).translate(_SUPERSCRIPTS)


def power_of_ten(exponent: int) -> str:
    return f"10{superscript(exponent)}"


def _typeset(text: str) -> str:
    mantissa, _, exponent = text.partition("e")
    mantissa = mantissa.replace("-", "−")
    return f"{mantissa}×{power_of_ten(int(exponent))}" if exponent else mantissa


def exact(value: float, significant: int = 10) -> str:
    """A value that was typed or counted, with no padding: 185, 0.3815."""
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    return _typeset(f"{value + 0.0:.{significant}g}")


def percent(share: float) -> str:
    """Only all is 100 %, and only none is 0 %."""
    if 0.9995 <= share < 1 - 1e-9:
        return ">99.9%"
    if 1e-9 < share < 0.0005:
        return "<0.1%"
    return f"{100 * share * HALF_UP:.1f}%"


def rounded(value: float, resolution: float) -> float:
    """A dragged value with the digits that the hand cannot control left off."""
    return round(float(value), -math.floor(math.log10(resolution))) + 0.0


@dataclass(frozen=True)
class Digits:
    """Formats computed values to the number of decimals that the user chose."""

    decimals: int
    fractions: bool = False  # worked lines show a value as a fraction, where it is exactly one
    by_hand: bool = False  # as on paper: sums are written out, and 8.000 is 8

    def __call__(self, value: float) -> str:
        """Small values get more decimals, so that a calculator can go on from them."""
        size, value = abs(value), value * HALF_UP
        if size == 0 or math.isinf(size):
            return exact(value)
        if not 1e-3 <= size < 1e6:
            return _typeset(f"{value:.{max(self.decimals - 1, 1)}e}")
        leading_zeros = max(-math.floor(math.log10(size)) - 1, 0)
        return _typeset(f"{value:.{self.decimals + leading_zeros}f}")

    def fixed(self, value: float) -> str:
        """For values of a known scale, such as probabilities and entropies."""
        return _typeset(f"{round(value * HALF_UP, self.decimals) + 0.0:.{self.decimals}f}")

    def short(self, value: float) -> str:
        """As it was typed, if that is no longer than the digits shown."""
        return min(exact(value), self(value), key=len)

    def vector(self, values: Floats | Sequence[float]) -> str:
        return vector_of(values, self)


def vector_of(values: Floats | Sequence[float], spell: Spell) -> str:
    return f"({', '.join(_abridged(values, spell, '…'))})"


def column_of(values: Floats | Sequence[float], spell: Spell) -> Matrix:
    return Matrix(tuple((entry,) for entry in _abridged(values, spell, "⋮")))


def matrix_of(values: Floats, spell: Spell) -> Matrix:
    if max(values.shape) <= MOST_ENTRIES:
        rows = tuple(tuple(map(spell, row)) for row in values)
        longest = max(len(entry) for row in rows for entry in row)
        if len(rows) < MOST_ENTRIES or longest * len(rows[0]) <= ROW_LETTERS:
            return Matrix(rows)
    first, last = ((spell(row[0]), "…", spell(row[-1])) for row in (values[0], values[-1]))
    if len(values) < 3:
        return Matrix((first, last)[: len(values)])
    return Matrix((first, ("⋮", "⋱", "⋮"), last))


def left_out(values: Floats | Sequence[float]) -> Floats | Sequence[float]:
    """The entries that “…” stands for when a vector of this length is spelled."""
    return values[2:-1] if len(values) > MOST_ENTRIES + 1 else []


def _abridged(values: Floats | Sequence[float], spell: Spell, gap: str) -> list[str]:
    if not len(left_out(values)):
        return [spell(value) for value in values]
    return [spell(values[0]), spell(values[1]), gap, spell(values[-1])]
