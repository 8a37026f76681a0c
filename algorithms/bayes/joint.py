"""Bayes' theorem with the likelihood of the whole sample, not of one feature at a time."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers, as_cells
from algorithms.bayes.normal import Normal, fit_normals
from algorithms.bayes.rule import GenerativeClassifier, Prior, log, log_joint_probability, posterior


@dataclass(frozen=True, eq=False, slots=True)
class Matches:
    features: Integers  # the categorical ones that the samples have
    counts: Integers  # (m, classes): the rows that agree with a sample on all of them
    totals: Integers  # (classes,): the rows that have all of them
    P: Floats  # (m, classes)


@dataclass(frozen=True, eq=False, slots=True)
class TableSize:
    """Of the table that has a cell for each class and combination of values."""

    N_i: list[int]  # how many values each feature has
    cells: int
    filled: int  # the cells that have a row


@dataclass(frozen=True, eq=False, slots=True)
class Densities:
    features: Integers  # the numeric ones that the samples have
    normals: tuple[Normal, ...]
    log_density: Floats  # (m, classes)


@dataclass(frozen=True, eq=False, slots=True)
class Posterior:
    log_likelihood: Floats  # (m, classes)
    log_joint: Floats
    P: Floats


@dataclass(eq=False)
class BayesClassifier(GenerativeClassifier):
    """Categories are counted together, and numbers share one Gaussian in each class.

    Only those two groups are taken to be independent. The likelihood depends on which features a
    sample has, so the rows are kept and it is estimated on demand. A group of features that some
    class has no complete row of is left out.
    """

    categorical: Sequence[int | str] = ()  # columns whose numbers are codes for categories
    priors: Sequence[float] | None = None  # in proportion; None counts them
    ddof: int = 1  # covariances divide by n − ddof

    def steps(self, X: ArrayLike, y: ArrayLike) -> Iterator[Prior]:
        self.X_ = self._training_features(X)
        self.y_ = self._training_classes(y, len(self.X_))
        counts = np.bincount(self.y_)
        weights = counts if self.priors is None else self._checked_priors()
        P = weights / weights.sum()  # (7.16)
        self.prior_ = Prior(counts, P)
        yield self.prior_

    def infer(self, X: ArrayLike) -> Iterator[Matches | Densities | Posterior]:
        """For samples that all lack the same features."""
        X = self._query_features(X)
        known = np.flatnonzero(~np.isnan(X[0]))
        is_category = np.isin(known, self.categorical_)
        log_likelihood = np.zeros((len(X), len(self.classes_)))

        if matches := self.count(X, known[is_category]):
            log_likelihood = log_likelihood + log(matches.P)
            yield matches

        numeric = known[~is_category]
        if normals := self.normals(numeric):
            log_density = np.column_stack([each.log_density(X[:, numeric]) for each in normals])
            log_likelihood = log_likelihood + log_density
            yield Densities(numeric, normals, log_density)

        log_joint = log_joint_probability(self.prior_.P, log_likelihood)
        P = posterior(log_joint, self.prior_.P)
        yield Posterior(log_likelihood, log_joint, P)

    def count(self, X: Floats, features: Integers) -> Matches | None:
        rows, y = self.complete_rows(features)
        classes = len(self.classes_)
        totals = np.bincount(y, minlength=classes)  # |D_c|
        if len(features) == 0 or not totals.all():
            return None
        counts = _count_equal_rows(rows, y, X[:, features], classes)  # |D_c,x|
        P = counts / totals
        return Matches(features, counts, totals, P)

    def values_of(self, feature: int) -> Floats:
        """Those that the training rows have, rising."""
        column = self.X_[:, feature]
        return np.unique(column[~np.isnan(column)])

    def table_size(self, features: Integers) -> TableSize:
        N = len(self.classes_)
        N_i = [len(self.values_of(i)) for i in features]
        cells = N * math.prod(N_i)
        cell_of_row = number_cells(np.column_stack(self.complete_rows(features)))
        filled = len(np.unique(cell_of_row))
        return TableSize(N_i, cells, filled)

    def normals(self, features: Integers) -> tuple[Normal, ...]:
        rows, y = self.complete_rows(features)
        if len(features) == 0 or not np.bincount(y, minlength=len(self.classes_)).all():
            return ()
        return fit_normals(rows, y, self.ddof)

    def complete_rows(self, features: Integers) -> tuple[Floats, Integers]:
        rows = self.X_[:, features]
        complete = ~np.isnan(rows).any(axis=1)
        return rows[complete], self.y_[complete]

    def predict_joint_log_proba(self, X: ArrayLike) -> Floats:
        missing = np.isnan(self._query_features(X))
        X = as_cells(X)
        patterns = number_cells(missing[:, missing.any(axis=0) & ~missing.all(axis=0)] * 1.0)
        log_joint = np.empty((len(X), len(self.classes_)))
        for pattern in range(patterns.max() + 1):
            *_, last = self.infer(X[patterns == pattern])
            assert isinstance(last, Posterior)
            log_joint[patterns == pattern] = last.log_joint
        return log_joint

    def _checked_priors(self) -> Floats:
        weights = np.asarray(self.priors, dtype=np.float64)
        usable = np.isfinite(weights).all() and (weights >= 0).all() and weights.any()
        if weights.shape != self.classes_.shape or not usable:
            raise DataError("priors needs one number for each class, none negative and not all 0")
        return weights


def _count_equal_rows(rows: Floats, y: Integers, X: Floats, classes: int) -> Integers:
    """For each sample of X, how many rows of each class equal it."""
    cells = number_cells(np.vstack([rows, X]))
    table = np.zeros((cells.max() + 1, classes), dtype=np.intp)
    np.add.at(table, (cells[: len(rows)], y), 1)
    return table[cells[len(rows) :]]


def number_cells(rows: Floats) -> Integers:
    """0, 1, 2 … for each distinct row. Many times faster than `np.unique` along an axis."""
    cells = np.zeros(len(rows), dtype=np.intp)
    for column in rows.T:
        values, positions = np.unique(column, return_inverse=True)
        cells = np.unique(cells * len(values) + positions, return_inverse=True)[1]
    return cells
