"""The formulas and the eigenvalues of classical scaling, which MDS and Isomap both work through."""

from dataclasses import astuple

import numpy as np

from algorithms.arrays import Floats
from algorithms.reduction.graph import distances_from
from algorithms.reduction.mds import CentringTerms, Coordinates, Spectrum
from gui import kit
from gui.lessons.reduction.shared.manifold import Manifold, Pair
from gui.page.arithmetic import (
    Value,
    Worked,
    absolute,
    brackets,
    fraction,
    given,
    named,
    number,
    root,
    stated,
    total_over,
    typed,
    worked,
)
from gui.text import Text, _

CENTRING = (
    r"b_{ij} = -\frac{1}{2}(dist_{ij}^2 "
    r"- dist_{i\bullet}^2 - dist_{\bullet j}^2 + dist_{\bullet\bullet}^2)"
)
ROW_MEAN = r"dist_{i\bullet}^2 = \frac{1}{m}\sum_j dist_{ij}^2"
OVERALL_MEAN = r"dist_{\bullet\bullet}^2 = \frac{1}{m}\sum_i dist_{i\bullet}^2"
COORDINATES = r"Z = \tilde{\Lambda}^{1/2} \tilde{V}^{\mathrm{T}}"
LEADING_SHOWN, NEGATIVE_SHOWN = 5, 2  # eigenvalues
_EIGENVALUES = Text("B's eigenvalues; a tilde marks those that are kept")
SYMBOLS = (
    kit.Symbol("B", "B", Text("The inner products of the centred points"), ("matrix", "bar")),
    kit.Symbol("Λ", r"\Lambda", _EIGENVALUES, ("bar", "text")),
    kit.Symbol("V", "V", Text("B's unit eigenvectors"), ("samples",)),
    kit.Symbol("z", "z", Text("A row's place on the map"), ("samples", "pick")),
)


def in_full(value: float) -> Value:
    """Squares of kilometres as whole numbers, since three digits would not survive subtraction."""
    return named(kit.exact(round(value)), value) if 1e4 <= abs(value) < 1e10 else number(value)


def length_line(name: str, start: Floats, end: Floats, length: float) -> Worked:
    if len(start) == 1:
        return worked(name, absolute(number(start[0]) - end[0]), equals=length)
    squares = total_over(lambda gap: number(gap) ** 2, np.abs(start - end), most=4)
    return worked(name, root(squares), equals=length)


def straight_distance(lesson: Manifold, pair: Pair) -> kit.Formula:
    X = lesson.samples.X
    line = length_line(lesson.entry("dist", *pair), X[pair.i], X[pair.j], lesson.dist[pair])
    return kit.Formula(r"dist_{ij} = \| x_i - x_j \|", [line])


def map_distance(lesson: Manifold, Z: Floats, pair: Pair, wanted: str) -> kit.Formula:
    d = distances_from(Z, pair.i)[pair.j]
    line = length_line(lesson.entry("d", *pair), Z[pair.i], Z[pair.j], d)
    remark = _("It should be {distance}.", distance=wanted)
    return kit.Formula(r"d_{ij} = \| z_i - z_j \|", [line, remark])


def row_mean_line(lesson: Manifold, dist: Floats, sample: int) -> Worked:
    mean = CentringTerms.of(dist, sample, sample).row_mean
    squares = total_over(lambda each: given(each) ** 2, dist[sample])
    name = f"dist²({lesson.samples.row_label(sample)}, ·)"
    return worked(name, fraction(squares, len(dist)), equals=in_full(mean))


def centring_page(
    lesson: Manifold, dist: Floats, B: Floats, pair: Pair, caption: str, matrix: kit.Figure
) -> kit.Page:
    terms = CentringTerms.of(dist, *pair)
    square, row_mean, column_mean, overall_mean = map(in_full, astuple(terms))
    row_means = total_over(lambda row: in_full(np.mean(row**2)), dist)
    overall = worked("dist²(·, ·)", fraction(row_means, len(dist)), equals=overall_mean)
    centred = square - row_mean - column_mean + overall_mean
    product = worked(lesson.entry("b", *pair), typed(-0.5) * centred, equals=B[pair])
    formulas = [
        kit.Formula(ROW_MEAN, [row_mean_line(lesson, dist, pair.i)]),
        kit.Formula(OVERALL_MEAN, [overall]),
        kit.Formula(CENTRING, [product], "10.10"),
    ]
    return kit.Page(_("Double centring"), caption, [matrix], formulas, values={"b": B[pair]})


def _eigenvalues(spectrum: Spectrum) -> kit.Formula:
    by_rank = dict(enumerate(spectrum.leading[:3], 1))
    if len(spectrum.negative):
        by_rank[spectrum.size] = spectrum.negative[0]
    lines = [stated(f"λ{kit.subscript(rank)}", in_full(value)) for rank, value in by_rank.items()]
    return kit.Formula(r"B = V \Lambda V^{\mathrm{T}}", lines)


def spectrum_page(lesson: Manifold, spectrum: Spectrum, caption: str) -> kit.Page:
    return kit.Page(
        _("The eigenvalues of B"),
        caption,
        [spectrum_bars(spectrum, lesson.dimensions)],
        [_eigenvalues(spectrum)],
        values={"eigenvalues": spectrum.leading, "negative": spectrum.negative},
    )


def coordinate_factors(
    lesson: Manifold, classical: Coordinates, sample: int, axis: int
) -> tuple[Value, Value]:
    """λ and the eigenvector's entry, with as many digits as their product needs."""
    whole_digits = len(str(int(abs(classical.Z[sample, axis]))))
    significant = min(whole_digits + lesson.digits.decimals + 1, 10)
    value, entry = classical.eigenvalues[axis], classical.V[sample, axis]
    # An eigenvalue of square kilometres is written out, with no power of ten.
    in_value = max(significant + 1, min(len(str(int(value))), 10))
    return named(kit.exact(value, in_value), value), named(kit.exact(entry, significant), entry)


def coordinate(lesson: Manifold, classical: Coordinates, sample: int, axis: int) -> kit.Formula:
    value, entry = coordinate_factors(lesson, classical, sample, axis)
    under_root = brackets(value) if "×" in value.label else value
    name = lesson.entry(f"z{kit.subscript(axis + 1)}", sample)
    line = worked(name, root(under_root) * entry, equals=classical.Z[sample, axis])
    return kit.Formula(COORDINATES, [line], "10.12")


def spectrum_bars(spectrum: Spectrum, kept: int) -> kit.Figure:
    ranks = [*range(1, len(spectrum.leading) + 1)]
    ranks += range(spectrum.size - len(spectrum.negative) + 1, spectrum.size + 1)
    shares = np.concatenate([spectrum.leading, spectrum.negative[::-1]]) / spectrum.leading[0]
    marks: list[kit.Mark] = []
    for place, (rank, share) in enumerate(zip(ranks, shares.tolist(), strict=True)):
        color = kit.ALARM if share < 0 else kit.MODEL if rank <= kept else kit.MUTED
        bar = kit.Box(place - 0.35, min(share, 0), place + 0.35, max(share, 0))
        marks += [
            kit.Card(f"bar {place}", bar, (), fill=color, radius=2),
            kit.Label(
                f"text {place}", (place, bar.top), _share_text(share), color=color, bold=True
            ),
        ]
    x = kit.Axis.of_names("", [f"λ{kit.subscript(rank)}" for rank in ranks])
    y = kit.Axis.around("", [0, *shares])
    return kit.plot("spectrum", _("Eigenvalues, over λ₁"), x, y, marks)


def _share_text(share: float) -> str:
    if share == 0:
        return "0"
    return kit.Digits(3).fixed(share) if abs(share) > 5e-4 else "≈ 0"
