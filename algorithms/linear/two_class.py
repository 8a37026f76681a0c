"""Prediction for two-class models that are defined by their log odds."""

from abc import abstractmethod

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import Floats, Labels
from algorithms.base import ProbabilisticClassifier


def linear_score(X: Floats, w: Floats, b: float) -> Floats:
    z: Floats = X @ w + b  # (3.22)
    return z


def sigmoid(z: Floats) -> Floats:
    """(3.17). Below −700 it is as good as 0, and e⁻ᶻ would overflow."""
    y: Floats = 1 / (1 + np.exp(-np.maximum(z, -700)))
    return y


def odds(z: Floats) -> Floats:
    p1, p0 = sigmoid(z), sigmoid(-z)
    return p1 / p0  # (3.20)


def log_odds(z: Floats) -> Floats:
    return np.log(odds(z))  # (3.21), which is z again (3.22)


def logit(y: Floats) -> Floats:
    """The log odds (3.19), which undo the sigmoid."""
    z: Floats = np.log(y / (1 - y))
    return z


class LogOddsClassifier(ProbabilisticClassifier):
    """`classes_[1]` is the positive class."""

    two_classes_only = True

    @abstractmethod
    def decision_function(self, X: ArrayLike) -> Floats:
        """ln(p₁ / p₀) for each row of X, shape (m,)."""

    def predict_proba(self, X: ArrayLike) -> Floats:
        z = self.decision_function(X)
        return np.column_stack([sigmoid(-z), sigmoid(z)])  # (3.24), (3.23)

    def predict(self, X: ArrayLike) -> Labels:
        positive = self.decision_function(X) > 0
        return self.classes_[positive.astype(np.intp)]
