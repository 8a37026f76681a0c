"""Logistic regression by Newton's method or gradient descent (section 3.3)."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import Floats, Integers, with_ones
from algorithms.linear.cross_entropy import CrossEntropy, Stopping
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
from algorithms.linear.two_class import LogOddsClassifier, sigmoid


@dataclass(eq=False)
class LogisticRegression(LikelihoodClassifier, LogOddsClassifier):
    """Minimises the cross-entropy (3.27) + l2/2·‖w‖², with w in the data's own units.

    The minimum is the same for either solver, scaled or not; scikit-learn's C is 1 / l2.
    """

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
        self._keep(beta, iteration, outcome)
        yield Stop(outcome, beta)

    def decision_function(self, X: ArrayLike) -> Floats:
        z: Floats = self._query_features(X) @ self.coef_ + self.intercept_  # (3.22)
        return z

    def objective(self, X: Floats, y: Integers) -> CrossEntropy:
        """The loss of β on these rows, in the units that the solver runs in."""
        return CrossEntropy(with_ones(self.scaling_.apply(X)), y, self._penalty, self._share)
