"""The pages of classical MDS: from distances to inner products to coordinates."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from algorithms.arrays import Floats
from gui.lessons.reduction.mds import sketches
from gui.lessons.reduction.shared import charts, matrices
from gui.lessons.reduction.shared import scaling_formulas as formulas
from gui.lessons.reduction.shared.reduction import in_plane
from gui.lessons.reduction.shared.views import DataView, View
from gui.page.figure import Figure, LegendEntry
from gui.page.marks import Mark
from gui.page.numbers import exact, percent
from gui.page.page import Formula, Page
from gui.page.pieces import Result
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import _

if TYPE_CHECKING:
    from gui.lessons.reduction.mds.lesson import Mds


def map_reach(lesson: "Mds", Z: Floats) -> float:
    """The radius of a circle, so that the frame holds still while the map grows and turns."""
    return max(float(np.linalg.norm(each[:, :2], axis=1).max()) for each in (Z, lesson.classical.Z))


def map_figures(
    lesson: "Mds",
    Z: Floats,
    beside: Figure,
    under: Sequence[Mark] = (),
    over: Sequence[Mark] = (),
    legend: Sequence[LegendEntry] = (),
) -> list[Figure]:
    """The map, a chart and the Shepard plot. Data on the canvas takes the chart's place."""
    pair, reach = lesson.pair(), map_reach(lesson, Z)
    view = View(lesson, in_plane(Z), pair)
    points = view.named_points(reach) if lesson.from_table else [view.points(), *view.handles()]
    frame = reach * np.array([[-1.0, -1.0], [1.0, 1.0]])
    marks = [*under, view.straight(), *points, *over]
    flat = lesson.map_figure("map", _("The map"), frame, marks, view.hint)
    shepard = charts.map_against(_("given distance"), lesson.dist, Z, pair)
    if not lesson.from_table and (data := DataView.of(lesson, pair)).is_canvas:
        return [*data.with_map([data.straight(), data.points(), *data.handles()], flat), shepard]
    return [replace(flat, legend=[*flat.legend, *legend]), beside, shepard]


class ClassicalPages:
    def __init__(self, lesson: "Mds") -> None:
        self.lesson = lesson

    def distances(self) -> Page:
        lesson, pair = self.lesson, self.lesson.pair()
        if lesson.from_table:
            line: Working = [f"{lesson.entry('dist', *pair)} =", Result(lesson.given(pair))]
            formula = Formula(r"\| z_i - z_j \| \approx dist_{ij}", [line])
        else:
            formula = formulas.straight_distance(lesson, pair)
        return Page(
            _("Only the distances"),
            _(
                "MDS sees only the matrix of distances. It must place a point for each row so "
                "that all of them come out right at once."
            ),
            self._figures(_("Distances"), lesson.dist, sketches.rings(lesson, pair)),
            [formula],
            values={"distance": lesson.dist[pair]},
            notes=[_("The table is read as distances between its rows.")] * lesson.from_table,
        )

    def squares(self) -> Page:
        lesson, pair = self.lesson, self.lesson.pair()
        line: Working = [
            f"{lesson.entry('dist', *pair)}² = {lesson.given(pair)}² =",
            Result(formulas.in_full(lesson, lesson.dist[pair] ** 2)),
        ]
        return Page(
            _("Square them"),
            _(
                "By the law of cosines, a squared distance is made of three inner products b of "
                "the unknown points. So the squares lead to those products."
            ),
            self._squares(),
            [Formula(r"dist_{ij}^2 = b_{ii} + b_{jj} - 2b_{ij}", [line], "10.3")],
        )

    def centre(self) -> Page:
        lesson, pair = self.lesson, self.lesson.pair()
        return Page(
            _("Double centring"),
            _(
                "Take away the row's and the column's mean, add back the overall mean, and "
                "multiply by −0.5. What remains is the inner product of two centred points."
            ),
            self._products(sketches.centring_bars(lesson, lesson.B, pair)),
            [formulas.centring(lesson, lesson.dist, lesson.B, pair)],
            values={"b": lesson.B[pair]},
        )

    def eigenvalues(self) -> Page:
        lesson, spectrum = self.lesson, self.lesson.spectrum
        if len(spectrum.negative):
            caption = _(
                "Each positive eigenvalue is the spread along one axis. The lowest is negative, "
                "{share} of λ₁ in size, so no points in any flat space have exactly these "
                "distances.",
                share=_small_percent(-spectrum.negative[0] / spectrum.leading[0]),
            )
        else:
            caption = _(
                "Each eigenvalue is the spread along one axis. Not one is negative, so these "
                "distances are Euclidean: with enough axes the map would be exact."
            )
        return Page(
            _("The eigenvalues of B"),
            caption,
            self._eigenvalue_figures(),
            [formulas.eigenvalues(lesson, spectrum)],
            values={"eigenvalues": spectrum.leading, "negative": spectrum.negative},
        )

    def coordinate(self, axis: int) -> Page:
        lesson, pair = self.lesson, self.lesson.pair()
        Z = lesson.classical.Z[:, : axis + 1]
        captions = (
            _(
                "The first eigenvector, stretched by √λ₁, lines the rows up along their "
                "widest axis."
            ),
            _("The second eigenvector lifts them off the line, and the map appears."),
        )
        return Page(
            _("Coordinate {number}", number=axis + 1),
            captions[axis],
            map_figures(lesson, Z, lesson.spectrum.figure(axis + 1)),
            [
                formulas.coordinate(lesson, lesson.classical, pair.i, axis),
                formulas.map_distance(lesson, Z, pair, lesson.given(pair)),
            ],
            values={"z": Z[:, axis]},
        )

    def ask_product(self) -> Question:
        lesson, pair = self.lesson, self.lesson.pair()
        terms = formulas.centring_terms(lesson.dist, pair)
        lines = [f"{name} = {formulas.in_full(lesson, value)}" for name, value in terms.items()]
        return TypeNumber(
            _("What is the inner product {entry}?", entry=lesson.entry("b", *pair)),
            _("Subtract the two means, add the overall mean, and multiply by −0.5."),
            self._squares(),
            formulas=[Formula(formulas.CENTRING, lines)],
            value=float(lesson.B[pair]),
            slack=max(terms.values()) * 10.0**-lesson.digits.decimals,
        )

    def ask_coordinate(self) -> Question:
        lesson, classical, i = self.lesson, self.lesson.classical, self.lesson.pair().i
        value, entry = formulas.coordinate_factors(lesson, classical, i, 0)
        given = [f"λ₁ = {value}", f"{lesson.entry('v₁', i)} = {entry}"]
        return TypeNumber(
            _("What is the first coordinate, {entry}?", entry=lesson.entry("z₁", i)),
            _("Multiply the eigenvector's entry by the square root of the eigenvalue."),
            self._eigenvalue_figures(),
            formulas=[Formula(formulas.COORDINATES, given)],
            value=float(classical.Z[i, 0]),
        )

    def _squares(self) -> list[Figure]:
        lesson, pair = self.lesson, self.lesson.pair()
        sketch = sketches.triangle(lesson, lesson.B, pair) or sketches.rings(lesson, pair)
        return self._figures(_("Squared distances"), lesson.dist, sketch, squared=True)

    def _products(self, last: Figure) -> list[Figure]:
        return self._figures(_("Inner products B"), self.lesson.B, last)

    def _eigenvalue_figures(self) -> list[Figure]:
        lesson = self.lesson
        first, second, chart = self._products(lesson.spectrum.figure(lesson.dimensions))
        if lesson.from_table:
            v = lesson.classical.V[:, 0]
            return [
                first,
                chart,
                charts.row_bars(lesson, _("Eigenvector v₁"), np.arange(len(v)), v),
            ]
        return [first, second, chart]

    def _figures(
        self, title: str, matrix: Floats, last: Figure, *, squared: bool = False
    ) -> list[Figure]:
        """A table's matrix leads, with its row i beside it. Features lead with their picture."""
        lesson, pair, power = self.lesson, self.lesson.pair(), 2 if squared else 1
        count, notation = len(matrix), None
        if count <= (matrices.MOST_WRITTEN if lesson.from_table else matrices.MOST_WRITTEN_ASIDE):
            written = matrices.WrittenMatrix(lesson, matrix**power, range(count), pair, squared)
            whole, notation = written.figure("matrix", title), written.notation
        else:
            whole = matrices.sample_matrix(lesson, title, matrix, pair, power=power)
        if not lesson.from_table:
            data = DataView.of(lesson, pair)
            return [data.figure([data.straight(), data.points(), *data.handles()]), whole, last]
        row_title = _("Row i: {name}", name=lesson.samples.row_label(pair.i))
        row = matrix[pair.i] ** power
        bars = charts.row_bars(lesson, row_title, np.arange(count), row, pair, notation)
        return [whole, bars, last]


def _small_percent(share: float) -> str:
    return percent(share) if share >= 0.001 else f"{exact(100 * share, 1)}%"
