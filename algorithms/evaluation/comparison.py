"""Measuring any model in given rounds, so that several can be compared (sections 2.2, 2.3)."""

import copy
from collections.abc import Generator, Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers, Labels, as_features, as_labels
from algorithms.base import Classifier
from algorithms.evaluation.candidates import Model
from algorithms.evaluation.confusion import Confusion, ratio
from algorithms.evaluation.prepared import confidences
from algorithms.evaluation.ranking import Ranking
from algorithms.evaluation.splits import Round
from algorithms.evaluation.validation import (
    WORKING,
    Working,
    batches,
    error_of,
    learn,
    without_rounding,
)

FPR_GRID = np.linspace(0, 1, 201)  # where ROC curves are read off, to be averaged


@dataclass(frozen=True, eq=False, kw_only=True)
class Scored:
    """A model's test in one round. A measure is None where it has no meaning, or is 0/0."""

    predicted: Labels  # for the tested rows
    error: float  # the error rate, or the mean squared error
    accuracy: float | None = None
    # With two classes these are of the second; with more, they are macro averages.
    precision: float | None = None
    recall: float | None = None
    f1: float | None = None
    auc: float | None = None
    tpr: Floats | None = None  # along FPR_GRID
    rmse: float | None = None
    mae: float | None = None
    r2: float | None = None


def score_round(
    untrained: Model, X: Floats, y: Labels, rows: Round
) -> Generator[Working, None, Scored]:
    """A new model learns from the training rows, and sees the tested ones only afterwards."""
    model = copy.deepcopy(untrained)
    yield from learn(model, X[rows.training], y[rows.training])

    answers, scores = [], []
    for batch in batches(X[rows.tested]):
        answers.append(model.predict(batch))
        if isinstance(model, Classifier):
            scores.append(confidences(model, batch))
        yield WORKING
    actual = y[rows.tested]
    predicted = without_rounding(model, np.concatenate(answers), y, rows.tested)
    error = error_of(model, actual, predicted)
    if not np.isfinite(error):
        raise DataError("the model's answers are not finite; scale the features")
    if not isinstance(model, Classifier):
        return _of_values(actual, predicted, error)

    # A class that no training row had gets the same score in every row.
    classes = np.unique(y)
    by_class = np.zeros((len(actual), len(classes)))
    by_class[:, classes.searchsorted(model.classes_)] = np.vstack(scores)
    positions = classes.searchsorted(actual)
    confusion = Confusion.of(positions, classes.searchsorted(predicted), len(classes))
    return _of_classes(confusion, _rankings(positions, by_class), predicted, error)


def score_rounds(model: Model, X: ArrayLike, y: ArrayLike, rounds: Iterable[Round]) -> list[Scored]:
    X = as_features(X, allow_missing=True)
    y = as_labels(y, len(X))
    return [_finished(score_round(model, X, y, rows)) for rows in rounds]


def _finished(work: Generator[Working, None, Scored]) -> Scored:
    while True:
        try:
            next(work)
        except StopIteration as end:
            scored: Scored = end.value
            return scored


def _of_values(y: Floats, predicted: Floats, error: float) -> Scored:
    mae = float(np.abs(predicted - y).mean())
    r2 = 1 - error / float(y.var()) if np.ptp(y) else None
    return Scored(predicted=predicted, error=error, rmse=error**0.5, mae=mae, r2=r2)


def _rankings(y: Integers, scores: Floats) -> list[Ranking]:
    """Of each tested class against the others. One class alone has no ranking."""
    present = np.unique(y).tolist()
    labels = [1] if scores.shape[1] == 2 else present
    # Equal shares of a vote must be exactly equal, or rounding would break their tie.
    scores = np.where(np.abs(scores) > 1e-3, scores.round(14), scores)
    return [Ranking.of(y == label, scores[:, label]) for label in labels if len(present) > 1]


def _of_classes(
    confusion: Confusion, rankings: list[Ranking], predicted: Labels, error: float
) -> Scored:
    """A precision or a recall of 0/0 counts as 0, unless no positive row was tested at all."""
    labels = [1] if len(confusion.matrix) == 2 else confusion.present()
    classes = [confusion.counts(label) for label in labels]
    P = float(np.mean([counts.precision() or 0 for counts in classes]))  # (2.8), (2.12)
    R = float(np.mean([counts.recall() or 0 for counts in classes]))  # (2.9), (2.13)
    F1 = ratio(2 * P * R, P + R) or 0.0  # (2.10), (2.14)
    has_positives = any(counts.recall() is not None for counts in classes)
    curves = [np.interp(FPR_GRID, *ranking.roc_curve().T) for ranking in rankings]
    return Scored(
        predicted=predicted,
        error=error,
        accuracy=1 - error,
        precision=P if has_positives else None,
        recall=R if has_positives else None,
        f1=F1 if has_positives else None,
        auc=float(np.mean([ranking.auc() for ranking in rankings])) if rankings else None,
        tpr=np.mean(curves, axis=0) if rankings else None,
    )
