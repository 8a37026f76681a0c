"""Linear discriminant analysis: the direction along which two classes stand furthest apart."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import partial

import numpy as np

from algorithms.arrays import DataError
from algorithms.linear import LinearDiscriminant, QuadraticDiscriminant, lda
from gui import kit
from gui.engine.common_parameters import digits_parameter
from gui.kit.named_weights import weights_by_feature
from gui.lessons.linear.lda import (
    classify_pages,
    direction_pages,
    questions,
    scatter_pages,
    settings,
)
from gui.lessons.linear.lda.state import State
from gui.text import Text

SWEEP_DEGREES = 5
FRAME_SECONDS = 0.125


class Lda(State, declared=settings):
    needs = kit.Needs(kit.Task.TWO_CLASSES, least_features=2)
    digits_shown = digits_parameter(4)

    def train(self) -> Iterator[kit.Step]:
        self.solve()
        yield from self.scatter_steps()
        yield from self.direction_steps()

        # The direction is read only when a step is traced, as it may have been turned since.
        def project() -> Callable[[], object]:
            return partial(self.chosen().project, self.samples.X)

        def cut() -> float:
            return self.chosen().midpoint

        self.phase("project", Text("Project"))
        yield self.step("slide", direction_pages.slide, key=True, traced=project)
        page, ask, code = classify_pages.threshold, questions.threshold, [lda.Projection.midpoint]
        yield self.step("threshold", page, key=True, ask=ask, traced=cut, code=code)

    def solve(self) -> None:
        """The very first page needs the means, so the short algorithm runs to its end before it."""
        X, y = self.samples.X, self.samples.y
        self.model = LinearDiscriminant()
        for step in self.watch(self.model.steps(X, y)):
            match step:
                case lda.Means():
                    self.means = step
                case lda.WithinScatter():
                    self.within = step
                case lda.BetweenScatter():
                    self.between = step
                case lda.Direction():
                    self.best = step
        # Where the classes do not spread, a gap that is only rounding would make J infinite.
        gap, size = np.abs(self.means.gap), np.abs(self.means.mu0)
        size += np.sqrt(np.diag(self.within.Sw) / len(X))
        if self.best.J < 1e-20 or (gap <= 1e-14 * size).all():
            message = Text(
                "The two classes have the same mean, so no direction tells them apart. "
                "Move some points, or try a decision tree."
            )
            raise kit.Problem(message)
        try:
            self.quadratic = QuadraticDiscriminant().fit(X, y)
        except DataError:
            self.quadratic = None

    def scatter_steps(self) -> Iterator[kit.Step]:
        def project() -> Callable[[], object]:
            return partial(self.turned(self.settings[kit.W_ANGLE] or 0).project, self.samples.X)

        self.phase("scatter", Text("Means and scatter"))
        yield self.step("question", direction_pages.opening, key=True, traced=project)
        ask, code = questions.mean, [LinearDiscriminant.steps, lda.class_mean]
        yield self.step(
            "means", scatter_pages.means, key=True, ask=ask, traced=self.means, code=code
        )
        for label in (0, 1):
            page = scatter_pages.class_scatter
            yield self.step("class", page, label, number=label, key=label == 0, traced=self.within)
        yield self.step("within", scatter_pages.within, key=True, traced=self.within)
        yield self.step("between", scatter_pages.between, key=True, traced=self.between)

    def direction_steps(self) -> Iterator[kit.Step]:
        def criterion(angle: int) -> float:
            return self.turned(angle).J

        self.phase("direction", Text("Direction"))
        yield self.step(
            "criterion",
            direction_pages.criterion,
            key=True,
            ask=questions.best_angle,
            traced=partial(criterion, self.best_of_four()[0]),
            code=[lda.fisher_criterion],
        )
        for angle in range(0, 181, SWEEP_DEGREES):
            yield self.step(
                "sweep",
                direction_pages.sweep,
                angle,
                number=angle,
                seconds=FRAME_SECONDS if angle else 2.5,
                key=not angle,  # the sweep plays on to the peak, as 180° is 0° again
                traced=partial(criterion, angle),
                code=[lda.fisher_criterion],
                on_paper=angle == 180,
            )
        best, code = self.best, [lda.best_direction]
        if math.isfinite(best.J):  # or else the denominator cannot be fixed at 1
            yield self.step(
                "peak", direction_pages.peak, number=360, key=True, traced=best, code=code
            )
        page = direction_pages.solution
        yield self.step("solve", page, number=360, key=True, traced=best, code=code)

    def apply(self) -> Iterator[kit.Step]:
        X = self.samples.X
        self.sample = self.query(0.2 * self.means.mu0 + 0.8 * self.means.mu1)
        self.prediction = int(self.model.predict([self.sample])[0])
        self.phase("classify", Text("Classify"))
        traced = partial(self.optimum().predict, self.sample[np.newaxis])
        ask, code = questions.decision, [lda.Projection.predict, lda.Projection.project]
        yield self.step("query", classify_pages.query, key=True, ask=ask, traced=traced, code=code)
        if self.quadratic is not None:
            log_odds = partial(self.quadratic.decision_function, X)
            yield self.step(
                "quadratic", classify_pages.quadratic, self.quadratic, key=True, traced=log_odds
            )
        traced = partial(self.chosen().predict, X)
        yield self.step("result", classify_pages.result, key=True, traced=traced, code=code)

    def result(self) -> Mapping[str, object]:
        samples = self.samples
        wrong = np.flatnonzero(self.model.predict(samples.X) != samples.y)
        return {
            "w": self.best.w,
            "weights_by_feature": weights_by_feature(self, self.best.w),
            "J": self.best.J,
            "threshold": self.model.threshold_,
            "classes": samples.classes,
            "mu0": self.means.mu0,
            "mu1": self.means.mu1,
            "Sw": self.within.Sw,
            "Sb": self.between.Sb,
            "accuracy": 1 - len(wrong) / len(samples),
            "misclassified": samples.rows[wrong] + 1,
            "query": self.sample,
            "prediction": samples.classes[self.prediction],
        }

    def counterpart(self) -> kit.Counterpart:
        return kit.scikit_counterpart(
            "discriminant_analysis.LinearDiscriminantAnalysis(priors=[0.5, 0.5])",
            Text(
                "By default scikit-learn moves the threshold towards the smaller class. Its coef_ "
                "is a negative multiple of this w."
            ),
        )
