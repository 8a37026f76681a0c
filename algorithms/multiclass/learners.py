"""Training and asking a two-class learner: one of ours, or any with `fit` and `predict`."""

import copy
from collections import deque
from typing import Any, Protocol

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.base import Estimator
from algorithms.linear import LogisticRegression
from algorithms.linear.two_class import sigmoid


class Learner(Protocol):
    def fit(self, X: Any, y: Any) -> Any: ...

    def predict(self, X: Any) -> Any: ...


def trained_copy(learner: Learner | None, X: Floats, y: Integers) -> Learner:
    """None stands for logistic regression with l2 = 0.1 on the standardised features."""
    learner = LogisticRegression(l2=None) if learner is None else copy.deepcopy(learner)
    if isinstance(learner, Estimator):
        # Not `fit`, which warns of separable classes: a small subset of the rows often is.
        deque(learner.steps(X, y), maxlen=0)
    else:
        learner.fit(X, y)
    return learner


def positive_probability(learner: Learner, X: Floats) -> Floats:
    """P(y = 1) for each row. A learner that gives only a class is taken to be sure of it."""
    if hasattr(learner, "predict_proba"):
        return np.asarray(learner.predict_proba(X)[:, 1])
    if hasattr(learner, "decision_function"):
        return sigmoid(learner.decision_function(X))
    return np.asarray(learner.predict(X) == 1, dtype=np.float64)
