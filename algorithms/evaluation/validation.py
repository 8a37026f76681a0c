"""Training on some rows and measuring on the others (section 2.2)."""

import copy
import math
from collections.abc import Generator, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import Floats, Integers, Labels, as_features, as_labels
from algorithms.base import ProbabilisticClassifier, Regressor
from algorithms.evaluation.candidates import Candidates, Model
from algorithms.evaluation.significance import ROUNDING
from algorithms.gaps import filled, known_means

LEAST_BATCH, BATCH_CELLS = 500, 3000  # the rows, or the numbers, predicted between two yields
# A training error is only for comparison, and on all rows it would cost k times the validation.
MOST_TRAINING_ROWS_SCORED, LEAST_IN_A_FOLD = 1000, 20


@dataclass(frozen=True, slots=True)
class Working:
    """Yielded in the midst of long work, so that the caller can pause or give up."""


@dataclass(frozen=True, eq=False, slots=True)
class FoldScored:
    fold: int
    candidate: int  # its position among the values that are tried
    tested: Integers  # the rows of this fold
    predicted: Labels  # for those rows
    error: float
    training_error: float
    model: Model | None  # None past the folds whose models were to be kept


WORKING = Working()


def error_of(model: Model, y: Labels, predicted: Labels) -> float:
    if isinstance(model, Regressor):
        squares = (predicted - y) ** 2
        return float(squares.mean())  # (2.2)
    wrong = int(np.count_nonzero(predicted != y))
    return wrong / len(y)  # (2.4)


def without_rounding(model: Model, predicted: Labels, y: Labels, rows: Integers) -> Labels:
    """The answers for these rows, made exact where only rounding parts them from y.

    Otherwise the last bits of two exact fits would decide which of them is better.
    """
    if not isinstance(model, Regressor):
        return predicted
    is_exact = np.abs(predicted - y[rows]) <= ROUNDING * np.abs(y).max()
    return np.where(is_exact, y[rows], predicted)


def class_scores(model: ProbabilisticClassifier, X: ArrayLike) -> Floats:
    """The probability of `classes_[1]`, with equal shares of a vote made exactly equal."""
    p = model.predict_proba(X)[:, 1]
    return np.where(p > 1e-3, p.round(14), p)


def learn(model: Model | Candidates, X: Floats, y: Labels) -> Iterator[Working]:
    for _ in model.steps(X, y):
        yield WORKING


def batches(X: Floats) -> list[Floats]:
    size = max(BATCH_CELLS // X.shape[1], LEAST_BATCH)
    return [X[start : start + size] for start in range(0, len(X), size)]


def predictions(trained: Candidates, X: Floats) -> Generator[Working, None, Labels]:
    """A row for each candidate."""
    parts = []
    for batch in batches(X):
        parts.append(trained.predict(batch))
        yield WORKING
    return np.concatenate(parts, axis=1)


def scored_part(training: Integers, fold: int, fold_count: int) -> Integers:
    """Of a large training set each fold scores different rows, about 1,000 between them."""
    if len(training) <= MOST_TRAINING_ROWS_SCORED:
        return training
    share = max(MOST_TRAINING_ROWS_SCORED // fold_count, LEAST_IN_A_FOLD)
    stride = math.ceil(len(training) / share)
    return training[fold % stride :: stride]


def cross_validate(
    untrained: Model | Candidates, X: ArrayLike, y: ArrayLike, folds: Integers, keep: int = 0
) -> Iterator[Working | FoldScored]:
    """Test each fold on new models that learned, scaled and filled gaps from the other rows."""
    candidates = (
        copy.copy(untrained) if isinstance(untrained, Candidates) else Candidates(untrained)
    )
    X = X_with_gaps = as_features(X, allow_missing=True)
    must_fill = not candidates.untrained.allows_missing and np.isnan(X).any()
    y = as_labels(y, len(X))
    fold_count = int(folds.max()) + 1
    for fold in range(fold_count):
        training = np.flatnonzero(folds != fold)
        if must_fill:
            X = filled(X_with_gaps, known_means(X_with_gaps[training]))
        yield from learn(candidates, X[training], y[training])

        tested = np.flatnonzero(folds == fold)
        scored = scored_part(training, fold, fold_count)
        asked = np.append(tested, scored)
        answers = yield from predictions(candidates, X[asked])
        answers = without_rounding(candidates.untrained, answers, y, asked)

        for candidate, model in enumerate(candidates.models_):
            predicted = answers[candidate, : len(tested)].copy()
            error = error_of(model, y[tested], predicted)
            training_error = error_of(model, y[scored], answers[candidate, len(tested) :])
            kept = model if fold < keep else None
            yield FoldScored(fold, candidate, tested, predicted, error, training_error, kept)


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
