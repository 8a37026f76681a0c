"""The squared error of predictions: of a line in one feature, and of a trained model."""

import math
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats
from algorithms.base import Regressor


def squared_error(y: Floats, predicted: Floats) -> float:
    residuals = y - predicted
    return float(residuals @ residuals)  # (3.4)


@dataclass(frozen=True)
class StraightLine:
    w: float
    b: float

    def at(self, x: Floats) -> Floats:
        return self.w * x + self.b  # (3.3)

    def loss(self, x: Floats, y: Floats) -> float:
        return squared_error(y, self.at(x))

    def derivatives(self, x: Floats, y: Floats) -> Floats:
        """∂E/∂w and ∂E/∂b."""
        w, b, m = self.w, self.b, len(x)
        by_w = 2 * (w * (x @ x) - (y - b) @ x)  # (3.5)
        by_b = 2 * (m * b - (y - w * x).sum())  # (3.6)
        return np.array([by_w, by_b])


@dataclass(frozen=True)
class Score:
    count: int
    loss: float  # E, the sum of the squared residuals
    mse: float
    variance: float  # of y: the error of always predicting the mean
    r2: float

    @classmethod
    def of(cls, model: Regressor, X: Floats, y: Floats) -> "Score":
        m, variance = len(y), float(np.var(y))
        E = squared_error(y, model.predict(X))
        if 1e-20 * m * variance > E:
            E = 0.0  # it was only rounding error
        mse = E / m
        r2 = model.score(X, y)  # 1 − mse / variance
        return cls(m, E, mse, variance, r2)

    @property
    def typical_error(self) -> float:
        return math.sqrt(self.loss / self.count)
