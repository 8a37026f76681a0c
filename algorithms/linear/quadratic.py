"""The quadratic discriminant: what LDA becomes when each class keeps its own covariance."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats
from algorithms.linear.scaling import Scaling
from algorithms.linear.two_class import LogOddsClassifier


@dataclass(frozen=True, eq=False, slots=True)
class Gaussian:
    mean: Floats  # (d,)
    whitening: Floats  # (d, d): ‖(x − mean) @ whitening‖² is the squared Mahalanobis distance
    log_determinant: float  # of the covariance

    def log_density(self, X: Floats) -> Floats:
        """ln p(x), less the constant that both classes share."""
        squared_distances: Floats = (((X - self.mean) @ self.whitening) ** 2).sum(axis=1)
        return -(squared_distances + self.log_determinant) / 2


@dataclass(eq=False)
class QuadraticDiscriminant(LogOddsClassifier):
    """Two equally likely Gaussians, each with its own covariance (over n − 1)."""

    def steps(self, X: ArrayLike, y: ArrayLike) -> Iterator[Gaussian]:
        X = self._training_features(X)
        y = self._training_classes(y, len(X))
        self.gaussians_: list[Gaussian] = []
        for label in (0, 1):
            self.gaussians_.append(_fit_gaussian(X[y == label]))
            yield self.gaussians_[-1]

    def decision_function(self, X: ArrayLike) -> Floats:
        X = self._query_features(X)
        negative, positive = self.gaussians_
        return positive.log_density(X) - negative.log_density(X)


def _fit_gaussian(X: Floats) -> Gaussian:
    scaling = Scaling.standard(X)
    standard = scaling.apply(X)
    variances, axes = np.linalg.eigh(standard.T @ standard / max(len(X) - 1, 1))
    if variances[0] <= 1e-10 * variances[-1]:
        raise DataError("a class is flat in some direction; add samples or use LinearDiscriminant")
    whitening = axes / np.sqrt(variances) / scaling.spread[:, np.newaxis]
    log_determinant = np.log(variances).sum() + 2 * np.log(scaling.spread).sum()
    return Gaussian(scaling.centre, whitening, float(log_determinant))
