"""Training on some rows and measuring on the others (section 2.2)."""

import copy
import math
from collections.abc import Generator, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import Floats, Integers, Labels, as_features, as_labels
from algorithms.base import Classifier, ProbabilisticClassifier, Regressor

Model = Classifier | Regressor

BATCH = 500  # rows predicted between two yields
# A training error is only for comparison, and on all rows it would cost k times the validation.
MOST_TRAINING_ROWS_SCORED = 1000


@dataclass(frozen=True, slots=True)
class Working:
    """Yielded in the midst of long work, so that the caller can pause or give up."""


@dataclass(frozen=True, eq=False, slots=True)
class FoldScored:
    fold: int
    tested: Integers  # the rows of this fold
    predicted: Labels  # for those rows
    error: float
    training_error: float
    model: Model | None  # None past the folds whose models were to be kept


WORKING = Working()


def error_of(model: Model, y: Labels, predicted: Labels) -> float:
    if isinstance(model, Regressor):
        return float(np.mean((predicted - y) ** 2))  # (2.2)
    wrong = int(np.count_nonzero(predicted != y))
    return wrong / len(y)  # (2.4)


def class_scores(model: ProbabilisticClassifier, X: ArrayLike) -> Floats:
    """The probability of `classes_[1]`, with equal shares of a vote made exactly equal."""
    p = model.predict_proba(X)[:, 1]
    return np.where(p > 1e-3, p.round(14), p)


def learn(model: Model, X: Floats, y: Labels) -> Iterator[Working]:
    for _ in model.steps(X, y):
        yield WORKING


def batches(X: Floats) -> list[Floats]:
    return [X[start : start + BATCH] for start in range(0, len(X), BATCH)]


def predictions(model: Model, X: Floats) -> Generator[Working, None, Labels]:
    parts: list[Labels] = []
    for batch in batches(X):
        if parts:
            yield WORKING
        parts.append(model.predict(batch))
    return np.concatenate(parts)


def cross_validate(
    untrained: Model, X: ArrayLike, y: ArrayLike, folds: Integers, keep: int = 0
) -> Iterator[Working | FoldScored]:
    """Test each fold on a new model that learned, and scaled, from all the other rows."""
    X = as_features(X, allow_missing=untrained.allows_missing)
    y = as_labels(y, len(X))
    for fold in range(folds.max() + 1):
        training = np.flatnonzero(folds != fold)
        model = copy.deepcopy(untrained)
        yield from learn(model, X[training], y[training])

        scored = training[:: math.ceil(len(training) / MOST_TRAINING_ROWS_SCORED)]
        fitted = yield from predictions(model, X[scored])
        tested = np.flatnonzero(folds == fold)
        predicted = yield from predictions(model, X[tested])
        yield WORKING

        training_error = error_of(model, y[scored], fitted)
        error = error_of(model, y[tested], predicted)
        kept = model if fold < keep else None
        yield FoldScored(fold, tested, predicted, error, training_error, kept)


def mean_error(errors: ArrayLike) -> float:
    """The estimate that cross-validation gives: every fold counts the same."""
    errors = np.asarray(errors)
    k = len(errors)
    return float(errors.sum() / k)


def validation_error(model: Model, X: ArrayLike, y: ArrayLike, folds: Integers) -> float:
    steps = cross_validate(model, X, y, folds)
    return mean_error([step.error for step in steps if isinstance(step, FoldScored)])


def lowest(errors: ArrayLike) -> list[int]:
    """The positions of the least error: several on a tie."""
    errors = np.asarray(errors)
    least = errors.min()
    positions: list[int] = np.flatnonzero(errors <= least * (1 + 1e-9)).tolist()
    return positions
