"""Log-linear regression: a straight line on another scale of y, and other links."""

import math
from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np

from algorithms.linear import LinkedRegression
from algorithms.linear.least_squares import Means, Solution, Sums
from algorithms.linear.log_linear import Linked
from gui.engine.lesson import Counterpart, Phase, Step
from gui.engine.needs import Needs, Problem, Task
from gui.lessons.linear.log_linear import questions as ask
from gui.lessons.linear.log_linear import settings as declared
from gui.lessons.linear.log_linear.pages import LinkPages
from gui.lessons.linear.log_linear.settings import LINK, SHIFT
from gui.lessons.linear.shared.named_weights import weights_by_feature
from gui.lessons.linear.shared.parts import RESULT_PHASE
from gui.lessons.linear.shared.regression import new_sample, require_spread
from gui.page.numbers import exact
from gui.page.page import Offer
from gui.text import Listing, Text

THERE = Phase("link", Text("To the link's scale"))
BACK = Phase("back", Text("And back"))
MOST_NAMED = 6


class LogLinear(LinkPages):
    idea = Text(
        "When y grows by a factor instead of by an amount, ln y grows along a line. Fit that "
        "line, then turn it back into a curve."
    )
    needs = Needs(Task.REGRESSION)
    examples = declared.EXAMPLES
    own_parameters = declared.PARAMETERS
    references = declared.REFERENCES
    symbols = declared.SYMBOLS
    script_outputs = declared.SCRIPT_OUTPUTS
    first_share = 0.5

    def train(self) -> Iterator[Step]:
        require_spread(self.samples)
        self.check_targets()
        self.model = LinkedRegression(self.settings[LINK], self.settings[SHIFT])
        for step in self.watch(self.model.steps(self.samples.X, self.samples.values)):
            match step:
                case Linked():
                    linked, self.z = step, step.z
                case Means():
                    self.means = step
                case Sums():
                    self.sums = step
                case Solution():
                    solution = step
        predict = partial(self.model.predict, self.samples.X)
        yield Step(THERE, "straight", self.show_straight, key=True, costly=True)
        bends = self.model.link != "identity"
        if bends:
            yield Step(THERE, "stretch", self.show_straightening, key=True, made=linked)
        yield Step(
            THERE, "link", self.show_link, key=True, question=partial(ask.link, self), made=linked
        )
        yield Step(THERE, "fit", self.show_fit, key=True, made=solution)
        yield Step(BACK, "back", self.show_back, key=True, made=predict)
        yield Step(BACK, "both", self.show_both, key=True, made=linked)
        if bends:
            yield Step(BACK, "errors", self.show_errors, key=True, made=predict)

    def apply(self) -> Iterator[Step]:
        query = self.new_sample = new_sample(self, self.model.predict)
        yield Step(
            RESULT_PHASE,
            "predict",
            partial(self.show_prediction, query),
            key=True,
            question=partial(ask.prediction, self, query),
            made=partial(self.model.predict, [query]),
        )
        made = partial(self.model.predict, self.samples.X)
        yield Step(RESULT_PHASE, "result", self.show_result, key=True, made=made)

    def check_targets(self) -> None:
        y, shift = self.samples.values, self.settings[SHIFT]
        if np.ptp(y + shift) < np.ptp(y) / 2:
            message = Text(
                "Beside so large a shift, the targets all round to the same number. Choose a "
                "smaller one."
            )
            raise Problem(message, Offer(Text("Use no shift"), (SHIFT.to(0.0),)))
        refused = ~self.link.takes(y + shift)
        if not refused.any():
            return
        rows = np.flatnonzero(refused)
        message = Text(
            "{name} exists only where {domain}. Rows that break this: {rows} ({count} in all). "
            "Move or remove them, shift y, or choose another link.",
            name=self.linked_name,
            domain=self.wording.domain.format(self.shifted()),
            rows=Listing(map(self.samples.row_label, rows[: MOST_NAMED + 1].tolist()), MOST_NAMED),
            count=len(rows),
        )
        offers = [Offer(Text("Fit a straight line instead"), (LINK.to("identity"),))]
        enough = float(math.ceil(1 - y.min())) if y.min() <= 0 else 0.0
        if enough <= SHIFT.high and self.link.takes(y + enough).all():
            label = (
                Text("Shift y by {shift}", shift=exact(enough)) if enough else Text("Use no shift")
            )
            offers.insert(0, Offer(label, (SHIFT.to(enough),)))
        raise Problem(message, *offers, picture=partial(self.refused_figure, refused))

    def result(self) -> Mapping[str, object]:
        model = self.model
        return {
            "link": model.link,
            "shift": model.shift,
            "w": model.coef_,
            "b": model.intercept_,
            "weights_by_feature": weights_by_feature(self, model.coef_),
            **self.rival_scores[model.link].result(),
            "r2_on_link_scale": model.line_.score(self.samples.X, self.z),
            "query": self.new_sample,
            "prediction": model.predict([self.new_sample])[0],
        }

    def counterpart(self) -> Counterpart:
        shift = self.model.shift
        forward = self.wording.code.format(f"y + {shift!r}" if shift else "y")
        back = self.wording.inverse_code.format("z") + (f" - {shift!r}" if shift else "")
        return Counterpart(
            "from sklearn.compose import TransformedTargetRegressor\n"
            "from sklearn.linear_model import LinearRegression\n\n"
            "estimator = TransformedTargetRegressor(\n"
            f"    LinearRegression(), func=lambda y: {forward}, inverse_func=lambda z: {back}\n"
            ").fit(X, y)",
            Text(
                "PoissonRegressor and GammaRegressor also use a log link, but on the mean of y "
                "and by maximum likelihood, so their weights differ."
            ),
        )
