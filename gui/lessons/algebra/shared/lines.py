"""Working that more than one matrix lesson writes."""

from algorithms.arrays import Floats
from gui import kit
from gui.page.arithmetic import Expression, given


def degrees(angle: float) -> str:
    return f"{kit.exact(round(angle, 1))}°"


def given_matrix(A: Floats) -> kit.Working:
    return ["A =", given(A)]


def determinant_terms(A: Floats) -> Expression:
    (a, b), (c, d) = A
    return given(a) * given(d) - given(b) * given(c)
