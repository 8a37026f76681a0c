"""The formulas of classical scaling, which MDS and Isomap both work through."""

import numpy as np

from algorithms.arrays import Floats
from algorithms.reduction.mds import Coordinates
from gui.kit.phrases import first_and_last
from gui.lessons.reduction.shared.charts import Spectrum
from gui.lessons.reduction.shared.manifold import Manifold, Pair
from gui.page.numbers import bracketed, exact, subscript, summed
from gui.page.page import Formula
from gui.page.pieces import Result
from gui.page.spelling import Working
from gui.text import _

CENTRING = (
    r"b_{ij} = -\frac{1}{2}(dist_{ij}^2 "
    r"- dist_{i\bullet}^2 - dist_{\bullet j}^2 + dist_{\bullet\bullet}^2)"
)
COORDINATES = r"Z = \Lambda_{\star}^{1/2} V_{\star}^{\mathrm{T}}"


def in_full(lesson: Manifold, value: float) -> str:
    """Squares of kilometres as whole numbers, since three digits would not survive subtraction."""
    return exact(round(value)) if 1e4 <= abs(value) < 1e10 else lesson.digits(value)


def length_line(lesson: Manifold, name: str, difference: Floats) -> Working:
    if len(difference) == 1:
        return [f"{name} =", Result(lesson.digits(abs(difference[0])))]
    squares = first_and_last(difference, lambda value: f"{lesson.digits(abs(value))}²")
    length = lesson.digits(float(np.linalg.norm(difference)))
    return [f"{name} = √({summed(squares)}) =", Result(length)]


def straight_distance(lesson: Manifold, pair: Pair) -> Formula:
    X = lesson.samples.X
    line = length_line(lesson, lesson.entry("dist", *pair), X[pair.i] - X[pair.j])
    return Formula(r"dist_{ij} = \| x_i - x_j \|", [line])


def map_distance(lesson: Manifold, Z: Floats, pair: Pair, wanted: str) -> Formula:
    lines = [
        length_line(lesson, lesson.entry("d", *pair), Z[pair.i] - Z[pair.j]),
        _("It should be {distance}.", distance=wanted),
    ]
    return Formula(r"d_{ij} = \| z_i - z_j \|", lines)


def centring_terms(dist: Floats, pair: Pair) -> dict[str, float]:
    """The four terms of equation 10.10, by what they are called."""
    return {
        "dist²": float(dist[pair] ** 2),
        _("row mean"): float(np.mean(dist[pair.i] ** 2)),
        _("column mean"): float(np.mean(dist[pair.j] ** 2)),
        _("overall mean"): float(np.vdot(dist, dist) / dist.size),
    }


def centring(lesson: Manifold, dist: Floats, B: Floats, pair: Pair) -> Formula:
    own, row, column, whole = (
        in_full(lesson, term) for term in centring_terms(dist, pair).values()
    )
    working = f"{lesson.entry('b', *pair)} = −0.5 × ({own} − {row} − {column} + {whole}) ="
    return Formula(CENTRING, [[working, Result(in_full(lesson, B[pair]))]], "10.10")


def eigenvalues(lesson: Manifold, spectrum: Spectrum) -> Formula:
    lines = [
        f"λ{subscript(rank)} = {in_full(lesson, value)}"
        for rank, value in enumerate(spectrum.leading[:3], 1)
    ]
    if len(spectrum.negative):
        lines.append(f"λ{subscript(spectrum.size)} = {in_full(lesson, spectrum.negative[0])}")
    return Formula(r"B = V \Lambda V^{\mathrm{T}}", lines)


def coordinate_factors(
    lesson: Manifold, classical: Coordinates, sample: int, axis: int
) -> tuple[str, str]:
    """λ and the eigenvector's entry, with as many digits as their product needs."""
    whole_digits = len(str(int(abs(classical.Z[sample, axis]))))
    significant = min(whole_digits + lesson.digits.decimals + 1, 10)
    value, entry = classical.eigenvalues[axis], classical.V[sample, axis]
    # An eigenvalue of square kilometres is written out, with no power of ten.
    in_value = max(significant + 1, min(len(str(int(value))), 10))
    return exact(value, in_value), exact(entry, significant)


def coordinate(lesson: Manifold, classical: Coordinates, sample: int, axis: int) -> Formula:
    value, entry = coordinate_factors(lesson, classical, sample, axis)
    root = f"√({value})" if "×" in value else f"√{value}"
    working = f"{lesson.entry(f'z{subscript(axis + 1)}', sample)} = {root} × {bracketed(entry)} ="
    result = Result(lesson.digits(classical.Z[sample, axis]))
    return Formula(COORDINATES, [[working, result]], "10.11")
