"""The pages of the LLE lesson that take all the rows together."""

from typing import TYPE_CHECKING

import numpy as np

from gui.kit.phrases import first_and_last
from gui.lessons.reduction.shared import matrices
from gui.page.bars import Bar, bar_chart
from gui.page.color import MODEL, MUTED
from gui.page.figure import Figure
from gui.page.numbers import exact, subscript, summed
from gui.page.page import Formula, Page
from gui.page.pieces import Result
from gui.page.questions import ChooseOne, Question
from gui.page.spelling import Working
from gui.text import _

if TYPE_CHECKING:
    from gui.lessons.reduction.lle.lesson import Lle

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
            _("Every row's weights"),
            _(
                "The same is done for every row. Each row of W has {k} {k:weight|weights} and is "
                "otherwise 0. From here on, the features are not needed.",
                k=lesson.k,
            ),
            [self.lesson.overlaid_data(), self._weights(), lesson.weight_bars()],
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
            [self.lesson.overlaid_data(), self._weights(), self._cost()],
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
                "is the eigenvector of M's lowest eigenvalue, and it is thrown away."
            ),
            [
                lesson.data_view().shaded("v₀", np.full(count, entry)),
                lesson.map_so_far(0),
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
            [f"λ{index} =", Result(digits(self._eigenvalues()[axis + 1]))],
            [f"{lesson.entry(f'z{index}', lesson.i)} = {digits(z[lesson.i])}"],
        ]
        return Page(
            _("Coordinate {number}", number=axis + 1),
            captions[axis],
            [
                lesson.data_view().shaded(f"z{index}", z),
                lesson.map_so_far(axis + 1),
                self._spectrum(axis + 1),
            ],
            [Formula(r"M v = \lambda v, \quad \| v \| = 1", lines)],
            values={"z": z, "eigenvalue": lesson.bottom.eigenvalues[axis]},
        )

    def result(self) -> Page:
        lesson = self.lesson
        if lesson.is_too_sparse:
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
                "The same weights rebuild each row on the map as well as they can. Each "
                "coordinate is a unit vector, so the map's lengths are not the data's."
            )
        return lesson.result_page(caption)

    def ask_eigenvectors(self) -> Question:
        return ChooseOne(
            _("Which of M's eigenvectors make the best map?"),
            _("An eigenvalue is that coordinate's error. What would an error of 0 look like?"),
            [self.lesson.overlaid_data(), self._weights(), self._cost()],
            formulas=[Formula(ERROR)],
            options=[
                _("Those of the largest eigenvalues"),
                _("Those of the smallest"),
                _("Those of the smallest, leaving out the first"),
            ],
            right={2},
        )

    def _weights(self) -> Figure:
        return matrices.sample_matrix(self.lesson, _("The weights W"), self.lesson.model.weights_)

    def _cost(self) -> Figure:
        return matrices.sample_matrix(self.lesson, _("The cost matrix M"), self.lesson.M)

    def _eigenvalues(self) -> list[float]:
        """From λ₀. Each closed group brings one that is 0, and is computed as mere rounding."""
        values = [0.0, *self.lesson.bottom.eigenvalues.tolist()]
        return [0.0 if rank < self.lesson.groups else value for rank, value in enumerate(values)]

    def _spectrum(self, current: int) -> Figure:
        values = self._eigenvalues()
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
