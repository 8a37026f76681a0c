"""One distance, written out feature by feature."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats
from algorithms.neighbors.metrics import Space
from gui.page.figure import Figure
from gui.page.numbers import Digits, bracketed, exact, summed
from gui.page.page import Formula
from gui.page.pieces import Fraction, Result
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import _

LATEX = {
    "euclidean": r"d(x, z) = \sqrt{\sum_j (x_j - z_j)^2}",
    "manhattan": r"d(x, z) = \sum_j |x_j - z_j|",
    "chebyshev": r"d(x, z) = \max_j |x_j - z_j|",
    "minkowski": r"d(x, z) = \left(\sum_j |x_j - z_j|^p\right)^{1/p}",
    "cosine": r"d(x, z) = 1 - \frac{x \cdot z}{\|x\|\,\|z\|}",
    "mahalanobis": r"d(x, z) = \sqrt{(x - z)^{\mathrm{T}}\,\Sigma^{-1}(x - z)}",
}
MOST_TERMS = 5


def short(value: float, digits: Digits) -> str:
    """A typed value as it was typed, and a computed one rounded."""
    return min(exact(value), digits(value), key=len)


def point_text(values: Floats, digits: Digits) -> str:
    if len(values) > MOST_TERMS:
        return digits.vector(values)
    return f"({', '.join(short(value, digits) for value in values)})"


def distance_question(
    row: str, figures: Sequence[Figure], given: Formula, distance: float, digits: Digits
) -> Question:
    return TypeNumber(
        _("How far is the new sample from row {row}?", row=row),
        _("Put the values of x and z into the formula, one feature at a time."),
        figures,
        formulas=[given],
        value=distance,
        slack=10.0**-digits.decimals,
    )


@dataclass(frozen=True, eq=False)
class Pair:
    """The query and a row, both after scaling."""

    x: Floats
    z: Floats
    digits: Digits

    def given(self) -> list[Working]:
        return [f"x = {point_text(self.x, self.digits)}", f"z = {point_text(self.z, self.digits)}"]

    def euclidean(self, distance: float) -> Formula:
        squares = summed((f"({each})²" for each in self._differences()), MOST_TERMS)
        line: Working = [f"d = √[ {squares} ] =", Result(self.digits(distance))]
        return Formula(LATEX["euclidean"], [line])

    def formula(self, space: Space, distance: float) -> Formula:
        sizes = [f"|{each}|" for each in self._differences()]
        result = Result(self.digits(distance))
        lines: Sequence[Working]
        match space.metric:
            case "euclidean":
                return self.euclidean(distance)
            case "manhattan":
                lines = [[f"d = {summed(sizes, MOST_TERMS)} =", result]]
            case "chebyshev":
                lines = [[f"d = max( {summed(sizes, MOST_TERMS).replace(' +', ',')} ) =", result]]
            case "minkowski":
                p = exact(space.p)
                powers = summed((f"{size}^{p}" for size in sizes), MOST_TERMS)
                lines = [[f"d = [ {powers} ]^(1/{p}) =", result]]
            case "cosine":
                lines = self._cosine(result)
            case _:
                difference = f"x − z = {point_text(self.x - self.z, self.digits)}"
                squared = f"d = √{self.digits(distance**2)} ="
                lines = [difference, *self.inverse_covariance(space), [squared, result]]
        return Formula(LATEX[space.metric], lines)

    def inverse_covariance(self, space: Space) -> list[Working]:
        if space.whitening is None:
            return []
        return [["Σ⁻¹ =", self.digits.matrix(space.whitening @ space.whitening.T)]]

    def _differences(self) -> list[str]:
        return [
            f"{short(ours, self.digits)} − {bracketed(short(theirs, self.digits))}"
            for ours, theirs in zip(self.x, self.z, strict=True)
        ]

    def _cosine(self, result: Result) -> list[Working]:
        lengths = [float(np.linalg.norm(each)) for each in (self.x, self.z)]
        if not all(lengths):
            return [["‖x‖ ‖z‖ = 0,   d =", result]]
        products = (
            f"{short(ours, self.digits)} × {bracketed(short(theirs, self.digits))}"
            for ours, theirs in zip(self.x, self.z, strict=True)
        )
        dot = self.digits(float(self.x @ self.z))
        cosine = Fraction(dot, " × ".join(map(self.digits, lengths)))
        return [f"x · z = {summed(products)} = {dot}", ["d = 1 −", cosine, "=", result]]
