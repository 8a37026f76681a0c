"""Logistic regression by Newton's method or gradient descent (section 3.3)."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers, with_ones
from algorithms.linear.cross_entropy import CrossEntropy, Stopping
from algorithms.linear.iteration import (
    Curvature,
    Evaluation,
    IterationStep,
    Slope,
    Stop,
    Update,
    report_outcome,
    safe_rate,
    starting_point,
)
from algorithms.linear.scaling import Scaling
from algorithms.linear.two_class import LogOddsClassifier, sigmoid

SOLVERS = ("newton", "gd")
# Beyond this many deviations from zero, a column is too like the column of ones for the Hessian.
FAR_FROM_ORIGIN = 1e3


@dataclass(eq=False)
class LogisticRegression(LogOddsClassifier):
    """Minimises the cross-entropy (3.27) + l2/2·‖w‖², with w in the data's own units.

    The minimum is the same for either solver, scaled or not; scikit-learn's C is 1 / l2.
    """

    solver: str = "newton"
    l2: float = 0.0
    learning_rate: float | None = None  # for "gd". None: 1, or less where that would overshoot
    iterations: int | None = None  # None: until the gradient vanishes
    standardize: bool | None = None  # None: where the solver needs it
    mean_loss: bool | None = None  # None: the mean for "gd", the book's sum for "newton"
    start: Sequence[float] | None = None  # (w; b) in the units that the solver runs in

    def steps(self, X: ArrayLike, y: ArrayLike) -> Iterator[IterationStep]:
        X = self._training_features(X)
        m, d = X.shape
        y = self._training_classes(y, m)
        self._resolve_settings(X)
        yield self.scaling_

        objective = self.objective(X, y)
        X_hat = objective.X_hat
        if self.solver == "gd":
            self.learning_rate_ = self.learning_rate or safe_rate(1.0, objective.most_curvature())
        stopping = Stopping(objective, self.iterations, newton=self.solver == "newton")
        beta = starting_point(self.start, d + 1)
        move = np.zeros(d + 1)

        for iteration in itertools.count():
            z = X_hat @ beta
            p1 = sigmoid(z)  # (3.23)
            loss = objective.loss(beta, z)  # (3.27)
            yield Evaluation(iteration, beta, loss)

            gradient = objective.gradient(beta, p1)  # (3.30)
            if outcome := stopping.outcome(iteration, loss, gradient, z, move):
                break
            yield Slope(gradient)

            if self.solver == "newton":
                hessian = objective.hessian(p1)  # (3.31)
                yield Curvature(hessian)
                update = objective.newton_update(beta, loss, gradient, hessian)  # (3.29)
            else:
                update = Update(-self.learning_rate_ * gradient)
            move = update.move
            beta = beta + move
            yield update

        assert outcome is not None  # the loop has no other way out
        beta = self.scaling_.to_data_units(beta)
        self.coef_, self.intercept_ = beta[:-1], float(beta[-1])
        self.n_iter_, self.outcome_ = iteration, outcome
        yield Stop(outcome, beta)

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        super().fit(X, y)
        report_outcome(self.outcome_, count_was_given=self.iterations is not None)
        return self

    def decision_function(self, X: ArrayLike) -> Floats:
        return self._query_features(X) @ self.coef_ + self.intercept_  # (3.22)

    def objective(self, X: Floats, y: Integers) -> CrossEntropy:
        """The loss of β on these rows, in the units that the solver runs in."""
        X_hat = with_ones(self.scaling_.apply(X))
        penalty = np.append(self.l2 / self.scaling_.spread**2, 0.0)  # b is not penalised
        return CrossEntropy(X_hat, y, penalty, share=1 / len(X) if self.mean_loss_ else 1.0)

    def _resolve_settings(self, X: Floats) -> None:
        if self.solver not in SOLVERS:
            raise DataError(f"solver must be one of {SOLVERS}, not {self.solver!r}")
        if self.l2 < 0:
            raise DataError(f"l2 must not be negative; it is {self.l2}")
        descends = self.solver == "gd"
        self.mean_loss_ = descends if self.mean_loss is None else self.mean_loss
        # The penalty curves the loss as variance does, so it counts towards a column's spread.
        standard = Scaling.standard(X, extra_variance=self.l2 / len(X))
        far = bool((np.abs(standard.centre) > FAR_FROM_ORIGIN * standard.spread).any())
        self.standardize_ = descends or far if self.standardize is None else self.standardize
        self.scaling_ = standard if self.standardize_ else Scaling.identity(X.shape[1])
