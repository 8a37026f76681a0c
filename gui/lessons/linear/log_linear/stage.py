"""What the pages of the log-linear lesson draw on: the link, the fit and its rivals."""

import math
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear import LinkedRegression
from algorithms.linear.log_linear import LINKS, Link
from gui.engine.lesson import Lesson
from gui.lessons.linear.log_linear.ruler import Ruler
from gui.lessons.linear.log_linear.settings import LINK, SHIFT, WORDINGS, Wording
from gui.lessons.linear.shared.regression import Score, Scores, weighted_sum
from gui.page.numbers import exact, summed
from gui.page.page import Formula
from gui.page.spelling import Working
from gui.text import _


class LinkStage(Lesson):
    model: LinkedRegression
    z: Floats  # g(y) for each row

    @property
    def link(self) -> Link:
        return LINKS[self.settings[LINK]]

    @property
    def wording(self) -> Wording:
        return WORDINGS[self.settings[LINK]]

    def shifted(self, y: str = "y") -> str:
        shift = self.settings[SHIFT]
        return summed([y, exact(shift)]) if shift else y

    @property
    def linked_name(self) -> str:
        """ln y, √y or ln(y + 1), as an axis names it."""
        return (
            self.wording.forward.format(self.shifted())
            if self.settings[SHIFT]
            else self.wording.name
        )

    @cached_property
    def rivals(self) -> dict[str, LinkedRegression]:
        """A fit for each link that takes these targets."""
        X, y, shift = self.samples.X, self.samples.values, self.settings[SHIFT]
        return {
            name: LinkedRegression(name, shift).fit(X, y)
            for name, link in LINKS.items()
            if link.takes(y + shift).all()
        }

    @cached_property
    def rival_scores(self) -> dict[str, Scores]:
        return {name: Scores.of(model, self.samples) for name, model in self.rivals.items()}

    @cached_property
    def fitted_z(self) -> Floats:
        return self.model.line_.predict(self.samples.X)

    @property
    def typical_error(self) -> float:
        """On the link's scale."""
        return math.sqrt(Score.of(self.model.line_, self.samples.X, self.z).mse)

    def ruler(self, blend: float) -> Ruler:
        return Ruler(self.model, self.samples.values, self.z, blend)

    def undo_within_domain(self, z: Floats) -> Floats:
        if self.model.link == "reciprocal":
            z = np.maximum(z, 0.0)  # past 0, y would come back from below
        return self.ruler(0).undo(z)

    def line_text(self) -> str:
        return weighted_sum(
            self.model.coef_, self.samples.names, self.model.intercept_, self.digits
        )

    def back_text(self, z: str) -> str:
        undone, shift = self.wording.back.format(z), self.model.shift
        return summed([undone, exact(-shift)]) if shift else undone

    def link_latex(self) -> str:
        return rf"z = g(y) = {self.wording.latex}"

    def shift_remarks(self) -> list[str]:
        return (
            [_("Here {shifted} stands in for y.", shifted=self.shifted())]
            if self.model.shift
            else []
        )

    def linked_formula(self, lines: list[Working]) -> Formula:
        number = {"log": "3.14", "identity": "3.13"}.get(self.model.link, "")
        latex = rf"{self.wording.latex} = w^{{\mathrm{{T}}}}x + b"
        return Formula(latex, [*lines, *self.shift_remarks()], number)
