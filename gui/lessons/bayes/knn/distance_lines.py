"""One distance, written out feature by feature. The query x and the row z are already scaled."""

import numpy as np

from algorithms.arrays import Floats
from algorithms.neighbors.metrics import Space
from gui import kit
from gui.lessons.bayes.shared.distances import EUCLIDEAN, MOST_TERMS, euclidean_line
from gui.page.arithmetic import (
    Expression,
    absolute,
    column,
    fraction,
    given,
    largest,
    named,
    number,
    root,
    stated,
    total_over,
    typed,
    worked,
)

LATEX = {
    "euclidean": EUCLIDEAN,
    "manhattan": r"d(x, z) = \sum_j |x_j - z_j|",
    "chebyshev": r"d(x, z) = \max_j |x_j - z_j|",
    # With \left( and \right), ziamath makes these brackets 2,000 pixels tall.
    "minkowski": r"d(x, z) = \Bigl(\sum_j |x_j - z_j|^p\Bigr)^{1/p}",
    "cosine": r"d(x, z) = 1 - \frac{x \cdot z}{\|x\|\,\|z\|}",
    "mahalanobis": r"d(x, z) = \sqrt{(x - z)^{\mathrm{T}}\,\Sigma^{-1}(x - z)}",
}


def distance_lines(space: Space, x: Floats, z: Floats, distance: float) -> list[kit.Working]:
    if (inverse := space.inverse_covariance) is not None:
        return _mahalanobis(x - z, inverse, distance)
    match space.metric:
        case "euclidean":
            return [euclidean_line(x, z, distance)]
        case "cosine":
            return _cosine(x, z, distance)
        case "manhattan":
            d = total_over(_gap, x, z, most=MOST_TERMS)
        case "chebyshev":
            d = _largest_gap(x, z)
        case _:
            p = typed(space.p)
            d = total_over(lambda xj, zj: _gap(xj, zj) ** p, x, z, most=MOST_TERMS) ** (1 / p)
    return [worked("d", d, equals=distance)]


def _gap(xj: float, zj: float) -> Expression:
    return absolute(given(xj) - given(zj))


def _largest_gap(x: Floats, z: Floats) -> Expression:
    gaps = list(map(_gap, x, z))
    if len(gaps) > MOST_TERMS:
        hidden = slice(MOST_TERMS - 2, -1)
        gaps[hidden] = [named("…", np.abs(x - z)[hidden].max())]
    return largest(*gaps)


def _cosine(x: Floats, z: Floats, distance: float) -> list[kit.Working]:
    x_length, z_length = np.linalg.norm(x), np.linalg.norm(z)
    if not (x_length and z_length):
        return [["‖x‖ ‖z‖ = 0,", stated("d", distance)]]
    products = total_over(lambda xj, zj: given(xj) * given(zj), x, z, most=4)
    return [
        worked("x · z", products, equals=x @ z),
        worked("d", 1 - fraction(x @ z, number(x_length) * z_length), equals=distance),
    ]


def _mahalanobis(offset: Floats, inverse: Floats, distance: float) -> list[kit.Working]:
    transposed = column(named("(x − z)ᵀ", offset))  # as a column, it is spelled with no dot
    square = transposed @ named("Σ⁻¹", inverse) @ named("(x − z)", offset)
    return [
        stated("x − z", given(offset)),
        stated("Σ⁻¹", inverse),
        worked("d", root(square), root(distance**2), equals=distance),
    ]
