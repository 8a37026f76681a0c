"""Softmax regression: logistic regression for any number of classes, trained all at once."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers, Labels, with_ones
from algorithms.linear.cross_entropy import Stopping
from algorithms.linear.iteration import (
    Curvature,
    Evaluation,
    IterationStep,
    Slope,
    Stop,
    Update,
    safe_rate,
    starting_point,
)
from algorithms.linear.likelihood import LikelihoodClassifier
from algorithms.linear.softmax_loss import SoftmaxLoss, softmax


@dataclass(eq=False)
class SoftmaxRegression(LikelihoodClassifier):
    """Minimises −Σ ln p(y | x) + l2/2·Σ‖wₖ‖². β has a row (wₖ; bₖ) for each class.

    scikit-learn's C is 1 / l2; for two classes, where it keeps one row only, 2 / l2.
    """

    l2: float = 1.0

    def steps(self, X: ArrayLike, y: ArrayLike) -> Iterator[IterationStep]:
        X = self._training_features(X)
        m, d = X.shape
        y = self._training_classes(y, m)
        K = len(self.classes_)
        if K < 2:
            raise DataError("y has only one class; add samples of another")
        self._resolve_settings(X)
        yield self.scaling_

        objective = self.objective(X, y)
        if self.solver == "gd":
            self.learning_rate_ = self.learning_rate or safe_rate(1.0, objective.most_curvature())
        stopping = Stopping(objective, self.iterations, newton=self.solver == "newton")
        beta = starting_point(self.start, K * (d + 1)).reshape(K, d + 1)
        move = np.zeros_like(beta)

        for iteration in itertools.count():
            z = objective.scores(beta)  # (m, K): zₖ = wₖᵀx + bₖ
            p = softmax(z)
            loss = objective.loss(beta, z)
            yield Evaluation(iteration, beta, loss)

            gradient = objective.gradient(beta, p)
            if outcome := stopping.outcome(iteration, loss, gradient, z, move):
                break
            yield Slope(gradient)

            if self.solver == "newton":
                hessian = objective.hessian(p)
                yield Curvature(hessian)
                update = objective.newton_update(beta, loss, gradient, hessian)
            else:
                update = Update(-self.learning_rate_ * gradient)
            move = update.move
            beta = beta + move
            yield update

        assert outcome is not None  # the loop has no other way out
        beta = self.scaling_.to_data_units(beta)
        self._keep(beta, iteration, outcome)
        yield Stop(outcome, beta)

    def decision_function(self, X: ArrayLike) -> Floats:
        """Each row's score for each class, shape (m, classes)."""
        z: Floats = self._query_features(X) @ self.coef_.T + self.intercept_
        return z

    def predict_proba(self, X: ArrayLike) -> Floats:
        return softmax(self.decision_function(X))

    def predict(self, X: ArrayLike) -> Labels:
        winners: Integers = self.decision_function(X).argmax(axis=1)
        return self.classes_[winners]

    def objective(self, X: Floats, y: Integers) -> SoftmaxLoss:
        """The loss of β on these rows, in the units that the solver runs in."""
        return SoftmaxLoss(with_ones(self.scaling_.apply(X)), y, self._penalty, self._share)
