"""What a run of the log-linear lesson has computed: the link, its fit and the other links'."""

from functools import cached_property

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear import LinkedRegression
from algorithms.linear.log_linear import LINKS, Link
from algorithms.linear.squared_error import Score
from gui import kit
from gui.kit.regression import Scores
from gui.lessons.linear.log_linear.blended_axis import BlendedAxis
from gui.lessons.linear.log_linear.settings import LINK, SHIFT, WORDINGS, Wording
from gui.text import _


def plus(text: str, amount: float) -> str:
    return f"{text} {'+' if amount > 0 else '−'} {kit.exact(abs(amount))}" if amount else text


class State(kit.Lesson):
    model: LinkedRegression
    z: Floats  # g(y) for each row
    query_sample: Floats

    @property
    def link(self) -> Link:
        return LINKS[self.settings[LINK]]

    @property
    def wording(self) -> Wording:
        return WORDINGS[self.settings[LINK]]

    @property
    def shifted_name(self) -> str:
        return plus("y", self.settings[SHIFT])

    @property
    def linked_name(self) -> str:
        """ln y, √y or ln(y + 1), as an axis names it."""
        wording = self.wording
        return wording.forward.format(self.shifted_name) if self.settings[SHIFT] else wording.name

    @cached_property
    def models_by_link(self) -> dict[str, LinkedRegression]:
        """For each link that takes these targets."""
        X, y, shift = self.samples.X, self.samples.values, self.settings[SHIFT]
        return {
            name: LinkedRegression(name, shift).fit(X, y)
            for name, link in LINKS.items()
            if link.takes(y + shift).all()
        }

    @cached_property
    def scores_by_link(self) -> dict[str, Scores]:
        return {name: Scores.of(model, self.samples) for name, model in self.models_by_link.items()}

    @cached_property
    def fitted_z(self) -> Floats:
        return self.model.line_.predict(self.samples.X)

    def score_on_link(self) -> Score:
        return Score.of(self.model.line_, self.samples.X, self.z)

    def axis(self, blend: float) -> BlendedAxis:
        return BlendedAxis(self.model, self.samples.values, self.z, blend)

    def blended_xy(self, blend: float) -> Floats:
        return np.column_stack([self.canvas.xy[:, 0], self.axis(blend).row_heights])

    def from_link_within_domain(self, z: Floats) -> Floats:
        # Under the reciprocal, y would come back from below where z passes 0.
        return self.model.from_link(z.clip(min=0) if self.model.link == "reciprocal" else z)

    def shift_remarks(self) -> list[str]:
        remark = _("Here {shifted} stands in for y.", shifted=self.shifted_name)
        return [remark] if self.model.shift else []

    def link_formula(self, *lines: kit.Working) -> kit.Formula:
        return kit.Formula(f"z = g(y) = {self.wording.latex}", [*lines, *self.shift_remarks()])
