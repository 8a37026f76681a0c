"""Softmax regression: all the classes trained together, and set against one-vs-rest."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from algorithms.linear import SoftmaxRegression
from algorithms.linear.iteration import Outcome
from algorithms.linear.softmax_loss import (
    SoftmaxLoss,
    class_scores,
    exponentials,
    row_losses,
    softmax,
)
from algorithms.linear.two_class import sigmoid
from gui import kit
from gui.kit import model_code
from gui.lessons.linear.shared.iterative import Part
from gui.lessons.linear.softmax import compare_pages, model_pages, questions, settings
from gui.lessons.linear.softmax import training_pages as pages
from gui.lessons.linear.softmax.state import State
from gui.text import Text

MOST_WEIGHTS = 1000  # the Hessian has the square of this many entries
UPDATE_CODE = (SoftmaxRegression.steps, SoftmaxLoss.newton_update, SoftmaxLoss.newton_move)
PARTS = (
    Part("predict", pages.predict, [SoftmaxLoss.scores, softmax, exponentials]),
    Part("residuals", pages.residuals, [SoftmaxLoss.loss, row_losses]),
    Part("gradient", pages.gradient, [SoftmaxLoss.gradient], questions.slope),
    Part("hessian", pages.hessian, [SoftmaxLoss.hessian]),
    Part("update", pages.update, UPDATE_CODE),
)


class Softmax(State, declared=settings):
    needs = kit.Needs(kit.Task.CLASSES)

    def train(self) -> Iterator[kit.Step]:
        if self.weight_count > MOST_WEIGHTS:
            message = Text(
                "These classes and features need {count} weights, and the limit is {most}. "
                "Choose fewer features.",
                count=self.weight_count,
                most=MOST_WEIGHTS,
            )
            raise kit.Problem(message)
        self.begin_training(SoftmaxRegression)
        yield from self.model_steps()
        yield from self.training_steps(PARTS, pages.result, questions.decision)

    def model_steps(self) -> Iterator[kit.Step]:
        X, y = self.samples.X, self.samples.y

        # The new sample is read only when a step is traced, as it may have been dragged since.
        def scores() -> Callable[[], object]:
            return partial(class_scores, self.first_guess, self.new_sample().reshape(1, -1))

        def powers() -> Callable[[], object]:
            guess = self.guessed_prediction()
            return partial(exponentials, guess.z, guess.offset)

        def shares() -> Callable[[], object]:
            return partial(softmax, self.guessed_prediction().z)

        def losses() -> Callable[[], object]:
            return partial(row_losses, class_scores(self.first_guess, X), y)

        self.phase("model", Text("The model"))
        yield self.step("scores", model_pages.scores, key=True, traced=scores)
        yield self.step("exponentials", model_pages.exponentials, key=True, traced=powers)
        ask = questions.probability
        yield self.step("softmax", model_pages.probabilities, key=True, ask=ask, traced=shares)
        yield self.step("across", model_pages.across, key=True, traced=shares)
        yield self.step("loss", model_pages.loss, key=True, traced=losses)

    def apply(self) -> Iterator[kit.Step]:
        """A run that did not converge ends on the page that says why."""
        X, sample = self.samples.X, self.new_sample()
        if self.outcome is not Outcome.CONVERGED:
            return

        def sigmoids() -> Callable[[], object]:
            return partial(sigmoid, class_scores(self.ovr_beta, X))

        self.phase("compare", Text("Against one-vs-rest"))
        predict, code = self.model.predict, [SoftmaxRegression.predict, class_scores]
        traced = partial(predict, [sample])
        yield self.step("lines", compare_pages.lines, key=True, traced=traced, code=code)
        yield self.step(
            "one-vs-rest", compare_pages.one_vs_rest, key=True, traced=sigmoids, costly=True
        )
        traced = partial(predict, X)
        yield self.step("difference", compare_pages.difference, key=True, traced=traced, code=code)

    def result(self) -> Mapping[str, object]:
        model, samples, prediction = self.model, self.samples, self.trained_prediction()
        by_class = [dict(zip(samples.classes, w, strict=True)) for w in model.coef_.T]
        losses = row_losses(model.decision_function(samples.X), samples.y)
        ovr_accuracy = self.right_count(self.ovr_predicted) / len(samples)
        return {
            **self.training_result(by_class, losses, ovr_accuracy=ovr_accuracy),
            "query": prediction.x,
            "probabilities": prediction.p,
            "prediction": samples.classes[prediction.winner],
        }

    def counterpart(self) -> kit.Counterpart:
        return kit.scikit_counterpart(
            model_code.softmax(self.model.l2, len(self.samples.classes)).code,
            Text(
                "With three or more classes, LogisticRegression is softmax regression and C = 1/λ. "
                "With two it keeps only the difference of the two rows, and C = 2/λ."
            ),
        )
