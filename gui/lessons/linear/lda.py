"""Linear discriminant analysis: the direction along which two classes stand furthest apart."""

from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np

from algorithms.arrays import DataError
from algorithms.linear import LinearDiscriminant, QuadraticDiscriminant
from algorithms.linear.lda import BetweenScatter, Direction, Means, WithinScatter
from gui.lessons.lesson import Lesson, Phase, Step, digits_parameter
from gui.lessons.linear import lda_settings
from gui.lessons.linear.lda_direction import DirectionPages
from gui.lessons.linear.lda_scatter import ScatterPages
from gui.lessons.linear.lda_stage import Stage
from gui.lessons.samples import Needs, Problem, Task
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
    digits_shown = digits_parameter(4)
    model: LinearDiscriminant

    def train(self) -> Iterator[Step]:
        self.stage = self.solve()
        scatter, direction = ScatterPages(self.stage), DirectionPages(self.stage)
        yield Step(SCATTER, "question", direction.question, key=True)
        yield Step(SCATTER, "means", scatter.means, key=True)
        for label in (0, 1):
            yield Step(SCATTER, "class", partial(scatter.class_scatter, label), label, 2.5)
        yield Step(SCATTER, "within", scatter.within, key=True)
        yield Step(SCATTER, "between", scatter.between, key=True)
        for angle in range(0, 181, SWEEP_DEGREES):
            seconds = 2.5 if angle == 0 else 0.6
            yield Step(DIRECTION, "sweep", partial(direction.sweep, angle), angle, seconds)
        yield Step(DIRECTION, "solve", direction.solution, 360, key=True)
        yield Step(PROJECT, "slide", direction.slide, key=True)
        yield Step(PROJECT, "threshold", direction.threshold, key=True)

    def apply(self) -> Iterator[Step]:
        means, direction = self.stage.means, DirectionPages(self.stage)
        self.new_sample = self.query(0.2 * means.mu0 + 0.8 * means.mu1)
        self.prediction = self.samples.classes[self.model.predict([self.new_sample])[0]]
        show_query = partial(direction.query, self.new_sample, self.prediction)
        yield Step(CLASSIFY, "query", show_query, key=True)
        if self.quadratic is not None:
            yield Step(CLASSIFY, "quadratic", partial(direction.quadratic, self.quadratic))
        yield Step(CLASSIFY, "result", direction.result, key=True)

    def result(self) -> Mapping[str, object]:
        samples, stage = self.samples, self.stage
        wrong = np.flatnonzero(self.model.predict(samples.X) != samples.y)
        return {
            "w": stage.best.w,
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

    def solve(self) -> Stage:
        """The very first page measures J, so the short algorithm runs to its end before it."""
        X, y = self.samples.X, self.samples.y
        self.model = LinearDiscriminant()
        for step in self.model.steps(X, y):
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
