"""Support vector regression (section 6.5)."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, as_labels
from algorithms.base import Regressor
from algorithms.linear.scaling import Scaling
from algorithms.svm.dual import Dual
from algorithms.svm.machine import SupportVectorMachine, to_one_digit
from algorithms.svm.smo import SolverStep


def insensitive_loss(z: Floats, epsilon: float) -> Floats:
    """Of z = f(x) − y. It is the row's slack, ξ or ξ̂."""
    loss: Floats = np.maximum(0, np.abs(z) - epsilon)  # (6.44)
    return loss


def tube_objective(squared_norm: float, z: Floats, epsilon: float, C: float) -> float:
    slack = float(insensitive_loss(z, epsilon).sum())
    objective: float = squared_norm / 2 + C * slack  # (6.43), (6.45)
    return objective


@dataclass(eq=False)
class SupportVectorRegressor(SupportVectorMachine, Regressor):
    """Minimises ½‖w‖² + C·Σℓε(f(x) − y) (6.43) through its dual (6.51). y is never scaled."""

    epsilon: float | None = None  # half the tube's height. None: a tenth of y's deviation

    def steps(self, X: ArrayLike, y: ArrayLike) -> Iterator[Scaling | SolverStep]:
        X = self._training_features(X)
        y = as_labels(y, len(X)).astype(np.float64)
        if self.epsilon is not None and not 0 <= self.epsilon < np.inf:
            raise DataError(f"epsilon is {self.epsilon}; choose a number from 0 up")
        deviation = float(y.std()) if np.ptp(y) else 1.0
        self.epsilon_ = to_one_digit(deviation / 10) if self.epsilon is None else self.epsilon
        X = self._prepare(X, deviation)
        yield self.scaling_

        # Each row has two multipliers: α̂ pulls f up to y − ε, and α pulls it down to y + ε.
        samples = np.tile(np.arange(len(X)), 2)
        signs = np.repeat([1.0, -1.0], len(X))
        targets = y[samples] - signs * self.epsilon_
        dual = Dual(self.kernel_, X[samples], signs, targets, self.C_)
        yield from self._solve(dual, samples, deviation)

    @property
    def alpha_hat_(self) -> Floats:
        """Of every training row; above 0 only on the tube's upper edge or above it."""
        return np.split(self.solution_.alpha, 2)[0]

    @property
    def alpha_(self) -> Floats:
        """Of every training row; above 0 only on the tube's lower edge or below it."""
        return np.split(self.solution_.alpha, 2)[1]

    def predict(self, X: ArrayLike) -> Floats:
        return self._f(X)  # (6.53), (6.56)
