"""Gradient descent: a line, the map of its loss, and the walk downhill."""

from collections.abc import Iterator, Mapping

from algorithms.linear import GradientDescentRegression
from algorithms.linear.gradient_descent import predictions_of, residuals_of
from algorithms.linear.scaling import Scaling
from gui import kit
from gui.kit.named_weights import weights_by_feature
from gui.kit.regression import require_spread
from gui.lessons.linear.gradient_descent import iteration_pages as pages
from gui.lessons.linear.gradient_descent import model_pages, questions, result_pages, settings
from gui.lessons.linear.gradient_descent.state import State
from gui.lessons.linear.shared.iterative import Part
from gui.lessons.linear.shared.loss_curve import loss_curve
from gui.lessons.linear.shared.settings import ITERATIONS, LEARNING_RATE
from gui.text import Text

BATCH_ITERATIONS = 200  # a descent on batches never settles, so it is stopped here
LOSS_CODE = (residuals_of, predictions_of, GradientDescentRegression.loss)
PARTS = (
    Part("predict", pages.predict, [predictions_of], questions.prediction),
    Part("residuals", pages.residuals, LOSS_CODE),
    Part("gradient", pages.gradient, [GradientDescentRegression.gradient], questions.direction),
    Part("update", pages.update, ask=questions.landing),
)


class GradientDescent(State, declared=settings):
    needs = kit.Needs(kit.Task.REGRESSION)

    def train(self) -> Iterator[kit.Step]:
        require_spread(self.samples)
        self.model = self.chosen_model()
        self.begin(self.model.steps(self.samples.X, self.samples.values))
        self.automatic[LEARNING_RATE] = self.model.learning_rate_

        self.phase("model", Text("The model"))
        first = self.history[0]
        yield self.step("line", model_pages.line, key=True, traced=first, code=LOSS_CODE)
        yield self.step("landscape", model_pages.landscape, key=True, costly=True)
        if self.is_scaled:
            code: list[object] = [Scaling.apply, Scaling.to_scaled_units]
            yield self.step("scaling", model_pages.scaling, key=True, traced=self.scale, code=code)

        yield from self.iterate(PARTS)
        self.phase("result", Text("Result"))
        yield self.step("curve", loss_curve, self.loss_of(self.best), key=True)
        traced = self.model.critical_rate if self.diverges else self.stop
        code = [GradientDescentRegression.critical_rate, Scaling.to_data_units]
        yield self.step("result", result_pages.result, key=True, traced=traced, code=code)

    def chosen_model(self) -> GradientDescentRegression:
        chosen, count = self.settings, len(self.samples)
        method = chosen[settings.METHOD]
        batch_size = {"stochastic": 1, "mini-batch": chosen[settings.BATCH_SIZE]}.get(method, count)
        in_batches, iterations = batch_size < count, chosen[ITERATIONS]
        return GradientDescentRegression(
            learning_rate=chosen[LEARNING_RATE],
            iterations=BATCH_ITERATIONS if in_batches and iterations is None else iterations,
            batch_size=batch_size if in_batches else None,
            momentum=chosen[settings.MOMENTUM] if method == "momentum" else 0.0,
            standardize=self.scaling_choice(chosen[settings.STANDARDIZE]) is not False,
            mean_loss=chosen[settings.LOSS] == "mean",
            start=self.start(),
            seed=chosen[kit.SEED],
        )

    def scale(self) -> None:
        """For the Python tab: the features and the first line go into standard units."""
        self.scaling.apply(self.samples.X)
        self.scaling.to_scaled_units(self.scaling.to_data_units(self.history[0].beta))

    def result(self) -> Mapping[str, object]:
        model = self.model
        return {
            "w": model.coef_,
            "b": model.intercept_,
            "weights_by_feature": weights_by_feature(self, model.coef_),
            "loss": self.history[-1].loss,
            "r2": model.score(self.samples.X, self.samples.values),
            "iterations": model.n_iter_,
            "learning_rate": model.learning_rate_,
            "outcome": model.outcome_,
        }

    def counterpart(self) -> kit.Counterpart:
        differences = Text(
            "LinearRegression solves for the minimum directly. SGDRegressor descends, but by "
            "default one row at a time, with a shrinking rate, half this loss and an L2 penalty."
        )
        return kit.scikit_counterpart("linear_model.LinearRegression()", differences)
