"""Working that solves a 2 × 2 eigenproblem as it is done on paper."""

from dataclasses import replace

import numpy as np

from algorithms.algebra.eigen import Characteristic, characteristic
from algorithms.arrays import Floats
from gui.page.arithmetic import beside, fraction, named, number, root, stated, worked
from gui.page.page import Formula
from gui.page.spelling import Working
from gui.text import _

UNKNOWN = named("λ", np.nan)
CLEAR = 1e-3  # against the largest entry, anything smaller is lost in the digits shown


def can_be_worked(M: Floats, values: Floats) -> bool:
    """Whether it has two real eigenvalues that differ, and its first row gives their slopes."""
    return len(values) == 2 and min(abs(M[0, 1]), values[0] - values[1]) > CLEAR * np.abs(M).max()


def equation(terms: Characteristic) -> Working:
    return [UNKNOWN**2 + beside(-terms.trace, UNKNOWN) + terms.det, "= 0"]


def eigenvalue_lines(name: str, M: Floats, values: Floats) -> list[Working]:
    if not can_be_worked(M, values):
        return [stated("λ₁", values[0]), stated("λ₂", values[1])]
    terms = characteristic(M)
    (a, b), (c, d) = M
    spread = root(number(terms.trace) ** 2 - 4 * number(terms.det))
    return [
        [f"det({name} − λI) =", beside(a - UNKNOWN, d - UNKNOWN) - number(b) * c],
        equation(terms),
        worked("λ₁", fraction(terms.trace + spread, 2), equals=values[0]),
        worked("λ₂", fraction(terms.trace - spread, 2), equals=values[1]),
    ]


def slope(vector: Floats) -> float:
    return float(vector[1] / vector[0])


def slope_line(name: str, M: Floats, value: float, vector: Floats) -> Working:
    """The first row of (M − λI)(1, k)ᵀ = 0, solved for k."""
    k = worked("k", fraction(number(value) - M[0, 0], M[0, 1]), equals=slope(vector))
    return [_("{name} along (1, k):", name=name), k]


def slope_reason(name: str) -> str:
    """For a printed solution. `name` is the matrix's."""
    return _("k solves the first row of ({name} − λ₁I)(1, k)ᵀ = 0.", name=name)


def unit_line(name: str, vector: Floats) -> Working:
    length = root(1 + number(slope(vector)) ** 2)
    return worked(name, number(vector / abs(vector[0])) / length, equals=vector)


def eigenvector_formulas(
    heading: Formula, symbol: str, M: Floats, values: Floats, V: Floats
) -> list[Formula]:
    """One for each unit column of V. The first is worked, under `heading`."""
    first, second = f"{symbol}₁", f"{symbol}₂"
    vector: list[Working] = [stated(first, V[:, 0])]
    if can_be_worked(M, values):
        vector = [slope_line(first, M, values[0], V[:, 0]), unit_line(first, V[:, 0])]
    return [
        replace(heading, lines=vector),
        Formula("", [stated(second, V[:, 1])]),
    ]
