"""Learning from two classes of very different sizes (section 3.6)."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers, Labels
from algorithms.base import ProbabilisticClassifier
from algorithms.multiclass.learners import Learner, positive_probability, trained_copy
from algorithms.multiclass.resampling import Synthesised, oversample, smote, undersample

METHODS = ("none", "undersample", "oversample", "smote", "rescale")


@dataclass(frozen=True, slots=True)
class Counted:
    m_minus: int
    m_plus: int


@dataclass(frozen=True, eq=False, slots=True)
class Resampled:
    rows: Integers  # positions in X, each as often as it is trained on


@dataclass(frozen=True, slots=True)
class Learned:
    odds_factor: float  # what the learner's odds are multiplied by


@dataclass(eq=False)
class Rebalanced(ProbabilisticClassifier):
    """Evens out the rows that `fit` is given, or else the odds. `classes_[1]` is positive.

    Either class may be the small one. Rows to predict are never resampled, so this is safe
    inside cross-validation.
    """

    learner: Learner | None = None  # None: LogisticRegression(l2=None)
    method: str = "smote"  # one of METHODS
    seed: int = 0
    k: int = 5  # the neighbours that SMOTE chooses among

    two_classes_only = True

    def steps(
        self, X: ArrayLike, y: ArrayLike
    ) -> Iterator[Counted | Resampled | Synthesised | Learned]:
        self._check_settings()
        X = self._training_features(X)
        y = self._training_classes(y, len(X))
        negatives, positives = np.flatnonzero(y == 0), np.flatnonzero(y == 1)
        m_minus, m_plus = len(negatives), len(positives)
        yield Counted(m_minus, m_plus)

        small, large = sorted((positives, negatives), key=len)
        random = np.random.default_rng(self.seed)
        if self.method in ("undersample", "oversample"):
            resample = undersample if self.method == "undersample" else oversample
            rows = resample(small, large, random)
            X, y = X[rows], y[rows]
            yield Resampled(rows)
        elif self.method == "smote":
            count, new_points = len(large) - len(small), []
            for batch in smote(X, small, count, self.k, random):
                new_points.append(batch.points)
                yield batch
            X, y = np.vstack([X, *new_points]), np.append(y, np.full(count, y[small[0]]))

        self.learner_ = trained_copy(self.learner, X, y)
        self.odds_factor_ = m_minus / m_plus if self.method == "rescale" else 1.0
        yield Learned(self.odds_factor_)

    def predict_proba(self, X: ArrayLike) -> Floats:
        X = self._query_features(X)
        y = positive_probability(self.learner_, X)
        # (3.48), solved for y′ so that y = 1 divides by no zero.
        y_prime = y * self.odds_factor_ / (y * self.odds_factor_ + (1 - y))
        return np.column_stack([1 - y_prime, y_prime])

    def predict(self, X: ArrayLike) -> Labels:
        positive = self.predict_proba(X)[:, 1] > 0.5  # (3.46) on y′, which is (3.47) on y
        return self.classes_[positive.astype(np.intp)]

    def _check_settings(self) -> None:
        if self.method not in METHODS:
            raise DataError(f"method must be one of {METHODS}, not {self.method!r}")
        if self.k < 1:
            raise DataError(f"k must be at least 1; it is {self.k}")
