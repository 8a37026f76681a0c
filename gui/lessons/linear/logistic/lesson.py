"""Logistic regression: the model, then its training by Newton's method or gradient descent."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from algorithms.linear import LogisticRegression
from algorithms.linear.cross_entropy import CrossEntropy, likelihood, row_likelihoods, row_losses
from algorithms.linear.two_class import linear_score, log_odds, odds, sigmoid
from gui import kit
from gui.kit import model_code
from gui.lessons.linear.logistic import model_pages, questions, settings
from gui.lessons.linear.logistic import training_pages as pages
from gui.lessons.linear.logistic.state import HandLine, State
from gui.lessons.linear.shared.iterative import Part
from gui.text import Text

UPDATE_CODE = (LogisticRegression.steps, CrossEntropy.newton_update, CrossEntropy.newton_move)
PARTS = (
    Part("predict", pages.predict, [CrossEntropy.scores, CrossEntropy.probabilities, sigmoid]),
    Part("residuals", pages.residuals, [CrossEntropy.loss, row_losses]),
    Part("gradient", pages.gradient, [CrossEntropy.gradient], questions.slope),
    Part("hessian", pages.hessian, [CrossEntropy.hessian]),
    Part("update", pages.update, UPDATE_CODE, questions.update),
)


class Logistic(State, declared=settings):
    needs = kit.Needs(kit.Task.TWO_CLASSES)

    def train(self) -> Iterator[kit.Step]:
        self.begin_training(LogisticRegression)
        yield from self.model_steps()
        yield from self.training_steps(PARTS, pages.result, questions.decision)

    def model_steps(self) -> Iterator[kit.Step]:
        # The line is read only when a step is traced, as it may have been dragged since.
        def scores() -> Callable[[], object]:
            line = HandLine(self)
            return partial(linear_score, self.samples.X, line.w, line.b)

        def of_scores(function: Callable[..., object], *others: object) -> object:
            return lambda: partial(function, HandLine(self).z, *others)

        step = partial(self.step, key=True)
        self.phase("model", Text("The model"))
        yield step("score", model_pages.score, traced=scores)
        yield step("unit-step", model_pages.unit_step)
        yield step(
            "sigmoid", model_pages.sigmoid, ask=questions.probability, traced=of_scores(sigmoid)
        )
        yield step("odds", model_pages.odds, traced=of_scores(odds), code=[odds])
        yield step(
            "log-odds", model_pages.log_odds, traced=of_scores(log_odds), code=[log_odds, odds]
        )
        traced = of_scores(likelihood, self.samples.y)
        code = [likelihood, row_likelihoods]
        yield step("likelihood", model_pages.likelihood, traced=traced, code=code)
        yield step("loss", model_pages.loss, traced=of_scores(row_losses, self.samples.y))

    def result(self) -> Mapping[str, object]:
        z = self.model.decision_function(self.samples.X)
        return self.training_result(self.model.coef_, row_losses(z, self.samples.y))

    def counterpart(self) -> kit.Counterpart:
        return kit.scikit_counterpart(
            model_code.logistic(self.model.l2).code,
            Text(
                "By default scikit-learn has an L2 penalty (C = 1/λ = 1), and stops L-BFGS earlier."
            ),
        )
