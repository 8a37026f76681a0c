"""The settings and the iteration that logistic and softmax regression share."""

import itertools
import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers
from algorithms.base import ProbabilisticClassifier
from algorithms.linear.cross_entropy import CrossEntropy, Stopping
from algorithms.linear.iteration import (
    Curvature,
    Evaluation,
    IterationStep,
    Outcome,
    Slope,
    Stop,
    Update,
    report_outcome,
    safe_rate,
    starting_point,
)
from algorithms.linear.scaling import Scaling

SOLVERS = ("newton", "gd")
STANDARD_L2 = 0.1  # what l2 = None puts on the weights of the standardised features
# Beyond this many deviations from zero, a column is too like the column of ones for the Hessian.
FAR_FROM_ORIGIN = 1e3


@dataclass(eq=False)
class LikelihoodClassifier(ProbabilisticClassifier):
    """Minimises a cross-entropy + l2/2·‖w‖², with w in the data's own units.

    With l2 = None the penalty is 0.1/2·Σ(wⱼσⱼ)², where σⱼ is feature j's standard deviation. That
    is l2 = 0.1 on the standardised features, so no prediction depends on a column's unit.
    """

    solver: str = "newton"
    l2: float | None = 0.0
    learning_rate: float | None = None  # for "gd". None: 1, or less where that would overshoot
    iterations: int | None = None  # None: until the gradient vanishes
    standardize: bool | None = None  # None: where the solver needs it
    mean_loss: bool | None = None  # None: the mean for "gd", the book's sum for "newton"
    start: Sequence[float] | None = None  # (w; b) in the units that the solver runs in

    def steps(self, X: ArrayLike, y: ArrayLike) -> Iterator[IterationStep]:
        """Equation numbers are those for two classes."""
        X = self._training_features(X)
        y = self._training_classes(y, len(X))
        if len(self.classes_) < 2:
            raise DataError("y has only one class; add samples of another")
        self._resolve_settings(X)
        yield self.scaling_

        objective = self.objective(X, y)
        if self.solver == "gd":
            self.learning_rate_ = self.learning_rate or safe_rate(1.0, objective.most_curvature())
        stopping = Stopping(objective, self.iterations, newton=self.solver == "newton")
        beta = starting_point(self.start, math.prod(objective.shape)).reshape(objective.shape)
        move = np.zeros_like(beta)

        for iteration in itertools.count():
            z = objective.scores(beta)
            p = objective.probabilities(z)  # (3.23)
            loss = objective.loss(beta, z)  # (3.27)
            yield Evaluation(iteration, beta, loss)

            gradient = objective.gradient(beta, p)  # (3.30)
            if outcome := stopping.outcome(iteration, loss, gradient, z, move):
                break
            yield Slope(gradient)

            if self.solver == "newton":
                hessian = objective.hessian(p)  # (3.31)
                yield Curvature(hessian)
                update = objective.newton_update(beta, loss, gradient, hessian)  # (3.29)
            else:
                update = Update(-self.learning_rate_ * gradient)
            move = update.move
            beta = beta + move
            yield update

        assert outcome is not None  # the loop has no other way out
        beta = self.scaling_.to_data_units(beta)
        self.beta_, self.coef_, self.intercept_ = beta, beta[..., :-1], beta.T[-1]
        self.n_iter_: int = iteration
        self.outcome_: Outcome = outcome
        yield Stop(outcome, beta)

    @abstractmethod
    def objective(self, X: Floats, y: Integers) -> CrossEntropy:
        """The loss of β on these rows, in the units that the solver runs in."""

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        super().fit(X, y)
        report_outcome(self.outcome_, count_was_given=self.iterations is not None)
        return self

    def _resolve_settings(self, X: Floats) -> None:
        if self.solver not in SOLVERS:
            raise DataError(f"solver must be one of {SOLVERS}, not {self.solver!r}")
        if self.l2 is not None and self.l2 < 0:
            raise DataError(f"l2 must not be negative; it is {self.l2}")
        descends = self.solver == "gd"
        self.mean_loss_ = descends if self.mean_loss is None else self.mean_loss
        # A given l2 curves the loss as variance does, so it counts towards a column's spread.
        standard = Scaling.standard(X, extra_variance=(self.l2 or 0.0) / len(X))
        far = bool((np.abs(standard.centre) > FAR_FROM_ORIGIN * standard.spread).any())
        self.standardize_ = descends or far if self.standardize is None else self.standardize
        self.scaling_ = standard if self.standardize_ else Scaling.identity(X.shape[1])
        strength = STANDARD_L2 * standard.spread**2 if self.l2 is None else self.l2
        self._penalty = np.append(strength / self.scaling_.spread**2, 0.0)  # b is not penalised
        self._share = 1 / len(X) if self.mean_loss_ else 1.0
