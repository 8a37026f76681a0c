"""The state that the logistic and softmax lessons share: their training, and how it ended."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import Any, Self

import numpy as np

from algorithms.arrays import Floats, Labels
from algorithms.linear import LogisticRegression, SoftmaxRegression
from algorithms.linear.cross_entropy import CrossEntropy
from algorithms.linear.iteration import Evaluation, Outcome
from gui import kit
from gui.kit.named_weights import weights_by_feature
from gui.lessons.linear.shared import iterative_pages
from gui.lessons.linear.shared.iterative import IterativeLesson, Part
from gui.lessons.linear.shared.loss_curve import loss_curve
from gui.lessons.linear.shared.settings import DESCENT_RATE, ITERATIONS, LOSS, SOLVER, STANDARDIZE
from gui.text import Text

ITERATIONS_WITHOUT_MINIMUM = 300  # after which such a descent is stopped


class LikelihoodLesson(IterativeLesson):
    model: LogisticRegression | SoftmaxRegression
    loss_symbol = "ℓ"
    l2: kit.Number[Any]

    def begin_training(self, kind: type[LogisticRegression | SoftmaxRegression]) -> None:
        settings = self.settings
        self.model = kind(
            solver=settings[SOLVER],
            l2=settings[self.l2],
            learning_rate=settings[DESCENT_RATE],
            iterations=settings[ITERATIONS],
            standardize=self.scaling_choice(settings[STANDARDIZE]),
            mean_loss=None if settings[LOSS] == "auto" else settings[LOSS] == "mean",
            start=self.start(),
        )
        if self.model.iterations is None and not self.newton and self.has_no_optimum:
            self.model.iterations = ITERATIONS_WITHOUT_MINIMUM
        if self.model.l2:
            self.spread_latex = r"\sqrt{\sigma^2 + \lambda/m}"
        self.begin(self.model.steps(self.samples.X, self.samples.y))
        if not self.newton:
            self.automatic[DESCENT_RATE] = self.model.learning_rate_

    def training_steps(
        self,
        parts: Sequence[Part[Self]],
        result: Callable[[Self], kit.Page],
        ask: Callable[[Self], kit.Question],
    ) -> Iterator[kit.Step]:
        """Standardising, the iterations, and the result with the question before it."""
        if self.is_scaled:
            scale = partial(self.scaling.apply, self.samples.X)
            yield self.step("scaling", iterative_pages.scaling, key=True, traced=scale)
        yield from self.iterate(parts)
        self.phase("result", Text("Result"))
        yield self.step("curve", loss_curve, key=True)
        code = [type(self.model).steps]
        yield self.step("result", result, key=True, ask=ask, traced=self.stop, code=code)

    def training_result(
        self, by_feature: Sequence[object] | Floats, losses: Floats, **other_accuracies: float
    ) -> dict[str, object]:
        """`by_feature` has each feature's weights, and `losses` each row's loss."""
        model, samples = self.model, self.samples
        return {
            "w": model.coef_,
            "b": model.intercept_,
            "weights_by_feature": weights_by_feature(self, by_feature),
            "classes": samples.classes,
            "loss": self.history[-1].loss,
            "cross_entropy": losses.sum(),
            "accuracy": model.score(samples.X, samples.y),
            **other_accuracies,
            "misclassified": samples.rows[self.predicted != samples.y] + 1,
            "iterations": model.n_iter_,
            "outcome": self.outcome,
        }

    @cached_property
    def predicted(self) -> Labels:
        return self.model.predict(self.samples.X)

    @property
    def newton(self) -> bool:
        return self.model.solver == "newton"

    @property
    def is_penalised(self) -> bool:
        return self.model.l2 != 0

    @cached_property
    def objective(self) -> CrossEntropy:
        return self.model.objective(self.samples.X, self.samples.y)

    def probabilities(self, evaluation: Evaluation) -> Floats:
        return self.objective.probabilities(self.objective.scores(evaluation.beta))

    @cached_property
    def reference(self) -> LogisticRegression | SoftmaxRegression:
        """Newton's method run to its end, which knows what a shorter or slower run cannot."""
        reference = type(self.model)(l2=self.model.l2)
        deque(reference.steps(self.samples.X, self.samples.y), maxlen=0)
        return reference

    @property
    def has_no_optimum(self) -> bool:
        return not self.is_penalised and self.reference.outcome_ is Outcome.NO_OPTIMUM

    @property
    def outcome(self) -> Outcome:
        unfinished = self.model.outcome_ is Outcome.OUT_OF_ITERATIONS
        return Outcome.NO_OPTIMUM if unfinished and self.has_no_optimum else self.model.outcome_

    @property
    def least_loss(self) -> float:
        z = self.reference.decision_function(self.samples.X)
        return self.objective.loss(self.scaling.to_scaled_units(self.reference.beta_), z)

    @property
    def loss_rose(self) -> bool:
        """Late in the run, where a sound descent only ever falls."""
        losses = self.losses[-10:]
        return bool((np.diff(losses) > 1e-9 * losses[1:]).any())
