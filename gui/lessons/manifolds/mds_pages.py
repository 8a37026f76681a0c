"""The pages of classical MDS: from distances to inner products to coordinates."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from algorithms.arrays import Floats
from gui.lessons.manifolds import charts
from gui.lessons.manifolds import scaling_formulas as formulas
from gui.lessons.manifolds.views import DataView, View
from gui.lessons.reduction.reduction import in_plane
from gui.page.figure import Figure
from gui.page.marks import Mark
from gui.page.numbers import exact, percent
from gui.page.page import Formula, Page, Result, Working
from gui.page.questions import Question, TypeNumber
from gui.text import _

if TYPE_CHECKING:
    from gui.lessons.manifolds.mds import Mds


def map_figures(
    lesson: "Mds", Z: Floats, beside: Figure, under: Sequence[Mark] = (), over: Sequence[Mark] = ()
) -> list[Figure]:
    """The map, a chart and the Shepard plot. Data on the canvas takes the chart's place."""
    pair = lesson.pair()
    view = View(lesson, in_plane(Z), pair)
    points = view.named_points() if lesson.from_table else [view.points(), *view.handles()]
    # A circle, so that the frame holds still while the map grows and turns.
    reach = max(np.linalg.norm(in_plane(each), axis=1).max() for each in (Z, lesson.classical.Z))
    frame = reach * np.array([[-1.0, -1.0], [1.0, 1.0]])
    marks = [*under, view.straight(), *points, *over]
    flat = lesson.map_figure("map", _("The map"), frame, marks, view.hint)
    shepard = charts.map_against(_("given distance"), lesson.dist, Z, pair)
    if not lesson.from_table and (data := DataView.of(lesson, pair)).is_canvas:
        return [*data.with_map([data.straight(), data.points(), *data.handles()], flat), shepard]
    return [flat if flat.legend else replace(flat, legend_lines=0), beside, shepard]


class ClassicalPages:
    def __init__(self, lesson: "Mds") -> None:
        self.lesson = lesson

    def distances(self) -> Page:
        lesson, pair = self.lesson, self.lesson.pair()
        if lesson.from_table:
            line: Working = [f"{lesson.entry('dist', *pair)} =", Result(exact(lesson.dist[pair]))]
            formula = Formula(r"\| z_i - z_j \| \approx dist_{ij}", [line])
        else:
            formula = formulas.straight_distance(lesson, pair)
        return Page(
            _("Only the distances"),
            _("MDS sees this matrix and nothing else. It must find points that are so far apart."),
            self._figures(_("Distances"), lesson.dist),
            [formula],
            values={"distance": lesson.dist[pair]},
        )

    def squares(self) -> Page:
        lesson, pair = self.lesson, self.lesson.pair()
        distance = lesson.dist[pair]
        given = exact(distance) if lesson.from_table else lesson.digits(distance)
        line: Working = [
            f"{lesson.entry('dist', *pair)}² = {given}² =",
            Result(formulas.in_full(lesson, distance**2)),
        ]
        return Page(
            _("Square them"),
            _(
                "A squared distance is made of three inner products b of the unknown points, so "
                "the squares are the way to those products."
            ),
            self._figures(_("Squared distances"), lesson.dist, power=2),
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
            self._figures(_("Inner products B"), lesson.B),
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
        chart = spectrum.figure(lesson.model.n_components)
        return Page(
            _("The eigenvalues of B"),
            caption,
            [
                *self._figures(_("Inner products B"), lesson.B)[: 1 if lesson.from_table else 2],
                chart,
            ],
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
                formulas.map_distance(lesson, Z, pair, lesson.dist[pair]),
            ],
            values={"z": Z[:, axis]},
        )

    def ask_product(self) -> Question:
        lesson, pair = self.lesson, self.lesson.pair()
        terms = formulas.centring_terms(lesson.dist, pair)
        lines = [f"{name} = {formulas.in_full(lesson, value)}" for name, value in terms.items()]
        return TypeNumber(
            _("What is the inner product {entry}?", entry=lesson.entry("b", *pair)),
            _("Subtract the two means, add the mean of all, and multiply by −0.5."),
            self._figures(_("Squared distances"), lesson.dist, power=2),
            formulas=[Formula(formulas.CENTRING, lines)],
            value=float(lesson.B[pair]),
            slack=max(terms.values()) * 10.0**-lesson.digits.decimals,
        )

    def ask_coordinate(self) -> Question:
        lesson, classical, i = self.lesson, self.lesson.classical, self.lesson.pair().i
        given = [
            f"λ₁ = {formulas.in_full(lesson, classical.eigenvalues[0])}",
            f"{lesson.entry('v₁', i)} = {lesson.digits(classical.V[i, 0])}",
        ]
        return TypeNumber(
            _("What is the first coordinate, {entry}?", entry=lesson.entry("z₁", i)),
            _("Multiply the eigenvector's entry by the square root of the eigenvalue."),
            self._figures(_("Inner products B"), lesson.B),
            formulas=[Formula(formulas.COORDINATES, given)],
            value=float(classical.Z[i, 0]),
        )

    def _figures(self, title: str, matrix: Floats, power: int = 1) -> list[Figure]:
        lesson, pair = self.lesson, self.lesson.pair()
        row_title = _("The row of {name}", name=lesson.samples.row_label(pair.i))
        others = np.arange(len(matrix))
        row = charts.row_bars(lesson, row_title, others, matrix[pair.i] ** power, pair.j)
        if lesson.from_table and len(matrix) <= charts.MOST_WRITTEN:
            return [charts.written_matrix(lesson, title, matrix**power, pair), row]
        heat = charts.sample_matrix(lesson, title, matrix, power)
        if lesson.from_table:
            return [heat, row]
        data = DataView.of(lesson, pair)
        return [data.figure([data.straight(), data.points(), *data.handles()]), heat, row]


def _small_percent(share: float) -> str:
    return percent(share) if share >= 0.001 else f"{exact(100 * share, 1)}%"
