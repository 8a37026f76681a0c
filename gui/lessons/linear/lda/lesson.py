"""Linear discriminant analysis: the direction along which two classes stand furthest apart."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.arrays import DataError
from algorithms.linear import LinearDiscriminant, QuadraticDiscriminant
from algorithms.linear.lda import BetweenScatter, Direction, Means, WithinScatter
from gui.engine.lesson import Counterpart, Lesson, Phase, Step, digits_parameter
from gui.engine.needs import Needs, Problem, Task
from gui.lessons.linear.lda import questions as ask
from gui.lessons.linear.lda import settings as lda_settings
from gui.lessons.linear.lda.direction import DirectionPages
from gui.lessons.linear.lda.scatter import ScatterPages
from gui.lessons.linear.lda.stage import Stage
from gui.lessons.linear.lda.use import UsePages
from gui.lessons.linear.shared.named_weights import weights_by_feature
from gui.text import Text

SCATTER = Phase("scatter", Text("Means and scatter"))
DIRECTION = Phase("direction", Text("Direction"))
PROJECT = Phase("project", Text("Project"))
CLASSIFY = Phase("classify", Text("Classify"))

SWEEP_DEGREES = 20


class Lda(Lesson):
    idea = Text(
        "Project the points onto a line. The best line puts the two classes' centres far apart "
        "while keeping each class tight."
    )
    needs = Needs(Task.TWO_CLASSES, least_features=2)
    examples = lda_settings.EXAMPLES
    own_parameters = lda_settings.PARAMETERS
    references = lda_settings.REFERENCES
    symbols = lda_settings.SYMBOLS
    script_outputs = lda_settings.SCRIPT_OUTPUTS
    digits_shown = digits_parameter(4)
    model: LinearDiscriminant

    def train(self) -> Iterator[Step]:
        self.stage = stage = self.solve()
        means, within, between, best, cut = self.made
        scatter, direction, use = ScatterPages(stage), DirectionPages(stage), UsePages(stage)

        step = partial(Step, SCATTER, key=True)
        yield step("question", direction.question)
        yield step("means", scatter.means, question=partial(ask.mean, stage), made=means)
        for label in (0, 1):
            show = partial(scatter.class_scatter, label)
            yield Step(SCATTER, "class", show, label, seconds=2.5, made=within)
        yield step("within", scatter.within, made=within)
        yield step("between", scatter.between, made=between)

        yield from self.sweep(direction)
        if math.isfinite(stage.best.J):  # or else the denominator cannot be fixed at 1
            yield Step(DIRECTION, "peak", direction.peak, 360, made=best)
        yield Step(DIRECTION, "solve", direction.solution, 360, key=True, made=best)

        step = partial(Step, PROJECT, key=True)
        yield step("slide", use.slide, made=partial(self.model.transform, self.samples.X))
        yield step("threshold", use.threshold, question=partial(ask.threshold, stage), made=cut)

    def sweep(self, pages: DirectionPages) -> Iterator[Step]:
        for angle in range(0, 181, SWEEP_DEGREES):
            show, made = partial(pages.sweep, angle), partial(self.criterion_at, angle)
            step = Step(DIRECTION, "sweep", show, angle, 0.6, on_paper=angle == 0, made=made)
            if angle == 0:
                step = replace(
                    step, seconds=2.5, key=True, question=partial(ask.best_angle, self.stage)
                )
            yield step

    def apply(self) -> Iterator[Step]:
        X, means, use = self.samples.X, self.stage.means, UsePages(self.stage)
        self.new_sample = self.query(0.2 * means.mu0 + 0.8 * means.mu1)
        predict = partial(self.model.predict, [self.new_sample])
        label = int(predict()[0])
        self.prediction = self.samples.classes[label]
        show = partial(use.query, self.new_sample, self.prediction)
        question = partial(ask.decision, self.stage, self.new_sample, label)
        yield Step(CLASSIFY, "query", show, key=True, question=question, made=predict)
        if self.quadratic is not None:
            made = partial(self.quadratic.decision_function, X)
            yield Step(CLASSIFY, "quadratic", partial(use.quadratic, self.quadratic), made=made)
        yield Step(CLASSIFY, "result", use.result, key=True, made=partial(self.model.predict, X))

    def result(self) -> Mapping[str, object]:
        samples, stage = self.samples, self.stage
        wrong = np.flatnonzero(self.model.predict(samples.X) != samples.y)
        return {
            "w": stage.best.w,
            "weights_by_feature": weights_by_feature(self, stage.best.w),
            "J": stage.best.J,
            "threshold": self.model.threshold_,
            "classes": samples.classes,
            "mu0": stage.means.mu0,
            "mu1": stage.means.mu1,
            "Sw": stage.within.Sw,
            "Sb": stage.Sb,
            "accuracy": 1 - len(wrong) / len(samples),
            "misclassified": samples.rows[wrong] + 1,
            "query": self.new_sample,
            "prediction": self.prediction,
        }

    def counterpart(self) -> Counterpart:
        return Counterpart(
            "from sklearn.discriminant_analysis import LinearDiscriminantAnalysis\n\n"
            "estimator = LinearDiscriminantAnalysis(priors=[0.5, 0.5]).fit(X, y)",
            Text(
                "By default scikit-learn moves the threshold towards the smaller class. Its coef_ "
                "is a negative multiple of this w."
            ),
        )

    def criterion_at(self, angle: int) -> float:
        return self.stage.criterion(self.stage.turned(angle))

    def solve(self) -> Stage:
        """The very first page measures J, so the short algorithm runs to its end before it."""
        X, y = self.samples.X, self.samples.y
        self.model = LinearDiscriminant()
        for step in self.watch(self.model.steps(X, y)):
            match step:
                case Means():
                    means = step
                case WithinScatter():
                    within = step
                case BetweenScatter():
                    between = step
                case Direction():
                    best = step
        if best.J < 1e-20:
            raise Problem(
                Text(
                    "The two classes have the same mean, so no direction tells them apart. "
                    "Move some points, or try a decision tree."
                )
            )
        try:
            self.quadratic: QuadraticDiscriminant | None = QuadraticDiscriminant().fit(X, y)
        except DataError:
            self.quadratic = None  # a flat class has no density, so there is no curve to show
        return Stage(self, means, within, between.Sb, best)
