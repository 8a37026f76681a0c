"""The pages of the LLE lesson that take all the rows together."""

from typing import TYPE_CHECKING

import numpy as np

from gui.lessons.manifolds import charts
from gui.lessons.phrases import first_and_last
from gui.page.bars import Bar, bar_chart
from gui.page.color import MODEL, MUTED
from gui.page.figure import Figure
from gui.page.numbers import exact, subscript, summed
from gui.page.page import Formula, Page, Result, Working
from gui.page.questions import ChooseOne, Question
from gui.text import _

if TYPE_CHECKING:
    from gui.lessons.manifolds.lle import Lle

ERROR = r"\sum_i \| z_i - \sum_j w_{ij} z_j \|^2 = \mathrm{tr}(Z M Z^{\mathrm{T}})"


class WholePages:
    def __init__(self, lesson: "Lle") -> None:
        self.lesson = lesson

    def data(self) -> Page:
        return self.lesson.opening_page(
            _("Flat, if you look closely"),
            _("LLE trusts no long distance. It keeps only how each row sits among its neighbours."),
        )

    def apart(self) -> Page:
        return self.lesson.apart_page(
            _(
                "No weight ties one piece to another, so a map that shrinks each piece to a "
                "point has no error at all."
            ),
            np.empty((0, 2), dtype=np.intp),
        )

    def all_weights(self) -> Page:
        lesson, w = self.lesson, self.lesson.local().w[0]
        line: Working = [f"{summed(first_and_last(w, lesson.digits))} =", Result(exact(w.sum(), 6))]
        return Page(
            _("Everyone's weights"),
            _(
                "The same is done for every row. W has at most {k} entries in each row that are "
                "not 0, and from here on the features are not needed.",
                k=lesson.k,
            ),
            [self._graph(), self._weights()],
            [Formula(r"W = (w_{ij}), \quad \sum_j w_{ij} = 1", [line])],
        )

    def cost(self) -> Page:
        lesson, i, digits = self.lesson, self.lesson.i, self.lesson.digits
        given = lesson.model.weights_[:, [i]].data
        squares = first_and_last(given, lambda weight: f"{digits(abs(weight))}²")
        line: Working = [
            f"{lesson.entry('M', i, i)} = {summed(['1', *squares])} =",
            Result(digits(lesson.M[i, i])),
        ]
        return Page(
            _("The cost of a map"),
            _(
                "Now the weights are fixed and the places z are unknown. One matrix, M, measures "
                "how badly the weights rebuild any map."
            ),
            [self._graph(), self._cost(), self._weights()],
            [Formula(ERROR), Formula(r"M = (I - W)^{\mathrm{T}}(I - W)", [line])],
        )

    def constant(self) -> Page:
        lesson, count = self.lesson, len(self.lesson.samples)
        entry = 1 / np.sqrt(count)
        line: Working = [f"v₀ = (1, …, 1) / √{count},  λ₀ =", Result("0")]
        return Page(
            _("The useless eigenvector"),
            _(
                "Putting every row in one place costs nothing, since the weights sum to 1. That "
                "is M's lowest eigenvector, and it is thrown away."
            ),
            [
                lesson.data_view().shaded("v₀", np.full(count, entry)),
                self._cost(),
                self._spectrum(0),
            ],
            [Formula(r"M v = \lambda v", [line])],
        )

    def coordinate(self, axis: int) -> Page:
        lesson, digits, index = self.lesson, self.lesson.digits, subscript(axis + 1)
        z = lesson.embedding[:, axis]
        captions = (
            _(
                "The next eigenvector, shown as colour, is the coordinate that the weights "
                "rebuild best. Its eigenvalue is the error."
            ),
            _("The one after it is the best coordinate that is uncorrelated with the first."),
        )
        lines: list[Working] = [
            [f"λ{index} =", Result(digits(lesson.bottom.eigenvalues[axis]))],
            [f"{lesson.entry(f'z{index}', lesson.i)} = {digits(z[lesson.i])}"],
        ]
        return Page(
            _("Coordinate {number}", number=axis + 1),
            captions[axis],
            [lesson.data_view().shaded(f"z{index}", z), self._cost(), self._spectrum(axis + 1)],
            [Formula(r"M v = \lambda v, \quad \| v \| = 1", lines)],
            values={"z": z, "eigenvalue": lesson.bottom.eigenvalues[axis]},
        )

    def result(self) -> Page:
        lesson = self.lesson
        if lesson.groups > 1:
            caption = _(
                "{count} groups of rows have neighbours only among themselves. Each can shrink "
                "to a point at no cost, so the map collapses. Raise k.",
                count=lesson.groups,
            )
        elif len(lesson.short_circuits):
            caption = _(
                "Some rows were rebuilt from neighbours on another fold, so the map keeps those "
                "folds together."
            )
        else:
            caption = _(
                "The same weights rebuild each row on the map. Every axis is scaled alike, so "
                "neighbourhoods are kept but lengths are not."
            )
        return lesson.result_page(
            caption, failed=lesson.groups > 1 or len(lesson.short_circuits) > 0
        )

    def ask_eigenvectors(self) -> Question:
        return ChooseOne(
            _("Which of M's eigenvectors make the best map?"),
            _("An eigenvalue is that coordinate's error. What would an error of 0 look like?"),
            [self._graph(), self._cost()],
            formulas=[Formula(ERROR)],
            options=[
                _("The largest"),
                _("The smallest"),
                _("The smallest, but for the very first"),
            ],
            right={2},
        )

    def _graph(self) -> Figure:
        view = self.lesson.data_view()
        return view.figure(self.lesson.overlay(view))

    def _weights(self) -> Figure:
        return charts.sample_matrix(self.lesson, _("The weights W"), self.lesson.model.weights_)

    def _cost(self) -> Figure:
        return charts.sample_matrix(self.lesson, _("The cost matrix M"), self.lesson.M)

    def _spectrum(self, current: int) -> Figure:
        values = [0.0, *self.lesson.bottom.eigenvalues.tolist()]
        bars = [
            Bar(
                f"λ{subscript(rank)} = {exact(value, 2)}",
                value,
                "",
                MODEL if rank else MUTED,
                rank == current,
            )
            for rank, value in enumerate(values)
        ]
        return bar_chart("spectrum", _("The smallest eigenvalues"), bars, max(values))
