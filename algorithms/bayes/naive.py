"""The naive Bayes classifier (section 7.3)."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers, Mask
from algorithms.bayes.conditionals import (
    Conditional,
    Uninformative,
    count_values,
    fit_gaussians,
    share_words,
)
from algorithms.bayes.rule import GenerativeClassifier, Prior, log

NUMERIC_MODELS = ("gaussian", "multinomial", "bernoulli")


@dataclass(frozen=True, eq=False, slots=True)
class Factor:
    feature: int
    used: Mask  # (m,): the samples whose value could be judged; for the rest the factor is 1
    log_likelihood: Floats  # (m, classes)
    log_product: Floats  # (m, classes): of the prior and all factors so far


@dataclass(eq=False)
class NaiveBayes(GenerativeClassifier):
    """Takes the features to be independent within each class (7.14).

    A missing value, or a category never seen in training, is left out of every class's product.
    """

    smoothing: float = 0.0  # added to every count, the priors' too; 1 is Laplace's correction
    categorical: Sequence[int | str] = ()  # columns whose numbers are codes for categories
    numeric: str = "gaussian"  # the model of the other columns
    ddof: int = 1  # variances divide by n − ddof: 1 as in the book's example, 0 as in (7.13)

    def steps(self, X: ArrayLike, y: ArrayLike) -> Iterator[Prior | Conditional]:
        X = self._training_features(X)
        y = self._training_classes(y, len(X))
        self._prepare(X, y)
        alpha, N = self.smoothing, len(self.classes_)

        counts = np.bincount(y)
        P = (counts + alpha) / (len(y) + alpha * N)  # (7.16), or (7.19) if smoothed
        self.prior_ = Prior(counts, P)
        yield self.prior_

        self.conditionals_: list[Conditional] = []
        by_class = y.astype(np.min_scalar_type(N)).argsort(kind="stable")  # narrow sorts fastest
        X, y = X.take(by_class, axis=0), y[by_class]
        for i, x in enumerate(np.ascontiguousarray(X.T)):
            self.conditionals_.append(self._estimate(i, x, y, counts))
            yield self.conditionals_[i]

    def factors(self, X: ArrayLike) -> Iterator[Factor]:
        """Multiply up (7.15) a feature at a time, as a sum of logarithms."""
        columns = np.ascontiguousarray(self._query_features(X).T)
        log_product = log(self.prior_.P)
        for i, (x, conditional) in enumerate(zip(columns, self.conditionals_, strict=True)):
            used = conditional.judges(x)
            log_likelihood = self.log_factor(conditional, x, used)
            log_product = log_product + log_likelihood  # (7.15): adding logarithms multiplies
            yield Factor(i, used, log_likelihood, log_product)

    def log_factor(self, conditional: Conditional, x: Floats, used: Mask) -> Floats:
        if used.all():
            return conditional.log_likelihood(x)
        log_likelihood = np.zeros((len(x), len(self.classes_)))  # ln 1, where it is left out
        log_likelihood[used] = conditional.log_likelihood(x[used])
        return log_likelihood

    def predict_joint_log_proba(self, X: ArrayLike) -> Floats:
        return deque(self.factors(X), maxlen=1)[0].log_product

    def _estimate(self, i: int, x: Floats, y: Integers, counts: Integers) -> Conditional:
        classes = len(counts)
        if (missing := np.isnan(x)).any():
            x, y = x[~missing], y[~missing]
            counts = np.bincount(y, minlength=classes)
            if not counts.all():
                return Uninformative(constant=False)
        if i not in self._numeric_columns:
            return count_values(x, y, classes, self.smoothing)
        if self.numeric == "bernoulli":
            return count_values(x, y, classes, self.smoothing, presence=True)
        if self.numeric == "multinomial":
            return share_words(x, y, self._totals, len(self._numeric_columns), self.smoothing)
        return fit_gaussians(x, counts, self.ddof)

    def _prepare(self, X: Floats, y: Integers) -> None:
        if self.numeric not in NUMERIC_MODELS:
            raise DataError(f"numeric must be one of {NUMERIC_MODELS}, not {self.numeric!r}")
        if not 0 <= self.smoothing < np.inf:
            raise DataError(f"smoothing must be 0 or more, not {self.smoothing}")
        self._numeric_columns = set(range(X.shape[1])) - set(self.categorical_)
        if self.numeric == "multinomial":
            words = X[:, sorted(self._numeric_columns)]
            if (words < 0).any():
                raise DataError('counts cannot be negative; use numeric="gaussian"')
            self._totals = np.bincount(y, np.nansum(words, axis=1)).astype(np.float64)
