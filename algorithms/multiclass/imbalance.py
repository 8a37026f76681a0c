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

    def ratio(self) -> float:
        """Negatives per positive."""
        return self.m_minus / self.m_plus

    def shortfall(self) -> int:
        """The rows to drop or to add, for classes of equal size."""
        return abs(self.m_minus - self.m_plus)

    def threshold(self) -> float:
        # y / (1 − y) > m⁺ / m⁻ (3.47), solved for y.
        return self.m_plus / (self.m_plus + self.m_minus)


@dataclass(frozen=True, eq=False, slots=True)
class Resampled:
    rows: Integers  # positions in X, each as often as it is trained on


@dataclass(frozen=True, slots=True)
class Learned:
    odds_factor: float  # what the learner's odds are multiplied by


def rescaled_odds(y: Floats, factor: float) -> Floats:
    """Infinite where y is 1."""
    with np.errstate(divide="ignore"):
        odds = y / (1 - y)
    return odds * factor  # (3.48), where the factor is m⁻ / m⁺


def rescaled_probability(y: Floats, factor: float) -> Floats:
    # Those odds / (1 + those odds), times 1 − y above and below so that y = 1 divides by no zero.
    y_prime: Floats = y * factor / (y * factor + (1 - y))
    # Rounding must not lift odds that equal the training rows' above the threshold.
    return np.where(np.abs(y_prime - 0.5) < 1e-12, 0.5, y_prime)[()]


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
        counted = Counted(m_minus, m_plus)
        yield counted

        small, large = sorted((positives, negatives), key=len)
        random = np.random.default_rng(self.seed)
        if self.method in ("undersample", "oversample"):
            resample = undersample if self.method == "undersample" else oversample
            rows = resample(small, large, random)
            X, y = X[rows], y[rows]
            yield Resampled(rows)
        elif self.method == "smote":
            count, new_points = counted.shortfall(), []
            for batch in smote(X, small, count, self.k, random):
                new_points.append(batch.points)
                yield batch
            X, y = np.vstack([X, *new_points]), np.append(y, np.full(count, y[small[0]]))

        self.learner_ = trained_copy(self.learner, X, y)
        self.odds_factor_ = counted.ratio() if self.method == "rescale" else 1.0
        yield Learned(self.odds_factor_)

    def predict_proba(self, X: ArrayLike) -> Floats:
        X = self._query_features(X)
        y = positive_probability(self.learner_, X)
        y_prime = rescaled_probability(y, self.odds_factor_)
        return np.column_stack([1 - y_prime, y_prime])

    def predict(self, X: ArrayLike) -> Labels:
        y = self.predict_proba(X)[:, 1]
        # y / (1 − y) > 1 (3.46). On a rescaled y this is (3.47).
        positive = y > 0.5
        return self.classes_[positive.astype(np.intp)]

    def _check_settings(self) -> None:
        if self.method not in METHODS:
            raise DataError(f"method must be one of {METHODS}, not {self.method!r}")
        if self.k < 1:
            raise DataError(f"k must be at least 1; it is {self.k}")
