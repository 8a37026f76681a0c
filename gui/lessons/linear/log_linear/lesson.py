"""Log-linear regression: a straight line on another scale of y, and other links."""

import math
from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np

from algorithms.linear import LeastSquares, LinkedRegression
from algorithms.linear.least_squares import Means, Sums
from algorithms.linear.squared_error import Score, squared_error
from algorithms.linear.stable_solving import Factors
from gui import kit
from gui.kit.named_weights import weights_by_feature
from gui.kit.regression import SCORE_CODE, new_sample, require_spread
from gui.lessons.linear.log_linear import figures, pages, questions, settings
from gui.lessons.linear.log_linear.settings import LINK, SHIFT
from gui.lessons.linear.log_linear.state import State
from gui.text import Listing, Text

MOST_NAMED = 6
NO_SHIFT = Text("Use no shift")


class LogLinear(State, declared=settings):
    needs = kit.Needs(kit.Task.REGRESSION)

    def train(self) -> Iterator[kit.Step]:
        require_spread(self.samples)
        self.check_targets()
        X, y = self.samples.X, self.samples.values
        model = self.model = LinkedRegression(self.settings[LINK], self.settings[SHIFT]).fit(X, y)
        self.z = model.to_link(y)
        step = partial(self.step, key=True)
        bends = model.link != "identity"
        to_link, predict = partial(model.to_link, y), partial(model.predict, X)

        self.phase("link", Text("To the link's scale"))
        yield step("straight", pages.straight, costly=True)
        if bends:
            yield step(
                "stretch", pages.stretch, traced=lambda: model.from_link(self.axis(0).even_steps)
            )
        yield step("link", pages.link, ask=questions.link, traced=to_link)
        solving = [Sums.of, Sums.slope] if X.shape[1] == 1 else []
        code = [*solving, Factors.solve, Means.intercept]
        yield step("fit", pages.fit, traced=partial(LeastSquares().fit, X, self.z), code=code)

        self.phase("back", Text("And back"))
        yield step("back", pages.back, traced=predict)
        yield step("both", pages.both, traced=predict)
        if bends:
            code = [squared_error, Score.typical_error]
            yield step(
                "errors", pages.errors, traced=lambda: self.score_on_link().typical_error, code=code
            )

    def apply(self) -> Iterator[kit.Step]:
        self.query_sample = new_sample(self, self.model.predict)
        self.phase("result", Text("Result"))
        predict = partial(self.model.predict, [self.query_sample])
        yield self.step(
            "predict", pages.predict, key=True, ask=questions.prediction, traced=predict
        )
        score = partial(Score.of, self.model, self.samples.X, self.samples.values)
        yield self.step("result", pages.result, key=True, traced=score, code=SCORE_CODE)

    def check_targets(self) -> None:
        y, shift = self.samples.values, self.settings[SHIFT]
        if np.ptp(y + shift) < np.ptp(y) / 2:
            message = Text(
                "Beside so large a shift, the targets all round to the same number. Choose a "
                "smaller one."
            )
            raise kit.Problem(message, kit.Offer(NO_SHIFT, (SHIFT.to(0.0),)))
        refused = ~self.link.takes(y + shift)
        if not refused.any():
            return
        rows = np.flatnonzero(refused)
        message = Text(
            "The link {name} needs {domain}. Rows that break this: {rows} ({count} in all). "
            "Move or remove them, shift y, or choose another link.",
            name=self.linked_name,
            domain=self.wording.domain.format(self.shifted_name),
            rows=Listing(map(self.samples.row_label, rows[: MOST_NAMED + 1].tolist()), MOST_NAMED),
            count=len(rows),
        )
        offers = [kit.Offer(Text("Fit a straight line instead"), (LINK.to("identity"),))]
        enough = float(math.ceil(1 - y.min())) if y.min() <= 0 else 0.0
        if enough <= SHIFT.high and self.link.takes(y + enough).all():
            label = Text("Shift y by {shift}", shift=kit.exact(enough)) if enough else NO_SHIFT
            offers.insert(0, kit.Offer(label, (SHIFT.to(enough),)))
        raise kit.Problem(message, *offers, picture=partial(figures.refused_rows, self, refused))

    def result(self) -> Mapping[str, object]:
        model = self.model
        return {
            "link": model.link,
            "shift": model.shift,
            "w": model.coef_,
            "b": model.intercept_,
            "weights_by_feature": weights_by_feature(self, model.coef_),
            **self.scores_by_link[model.link].result(),
            "r2_on_link_scale": model.line_.score(self.samples.X, self.z),
            "query": self.query_sample,
            "prediction": model.predict([self.query_sample])[0],
        }

    def counterpart(self) -> kit.Counterpart:
        shift = self.model.shift
        forward = self.wording.code.format(f"y + {shift!r}" if shift else "y")
        back = self.wording.inverse_code.format("z") + (f" - {shift!r}" if shift else "")
        return kit.scikit_counterpart(
            "compose.TransformedTargetRegressor(\n    linear_model.LinearRegression(),\n"
            f"    func=lambda y: {forward},\n    inverse_func=lambda z: {back},\n)",
            Text(
                "PoissonRegressor and GammaRegressor also use a log link, but on the mean of y "
                "and by maximum likelihood, so their weights differ."
            ),
        )
