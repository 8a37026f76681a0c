"""Linear discriminant analysis for two classes (section 3.4)."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import Floats
from algorithms.linear.scaling import Scaling
from algorithms.linear.two_class import LogOddsClassifier


@dataclass(frozen=True, eq=False, slots=True)
class Means:
    mu0: Floats  # (d,)
    mu1: Floats


@dataclass(frozen=True, eq=False, slots=True)
class WithinScatter:
    Sigma0: Floats  # (d, d), summed and not divided by the class size
    Sigma1: Floats
    Sw: Floats


@dataclass(frozen=True, eq=False, slots=True)
class BetweenScatter:
    Sb: Floats  # (d, d)


@dataclass(frozen=True, eq=False, slots=True)
class Direction:
    w: Floats  # (d,)
    J: float  # infinite where the classes do not spread along w at all
    rank: int  # of Sw; below d it has no inverse


@dataclass(frozen=True, eq=False, slots=True)
class Threshold:
    midpoint: float  # class 1 lies below it


LdaStep = Means | WithinScatter | BetweenScatter | Direction | Threshold


def fisher_criterion(w: Floats, Sb: Floats, Sw: Floats) -> Floats:
    """J (3.35) for one direction (d,) or several (n, d); infinite where no class spreads."""
    between, within = _scatter_along(w, Sb), _scatter_along(w, Sw)
    unspread = np.where(between > 0, math.inf, 0.0)
    return np.where(within > 0, between / np.where(within > 0, within, 1), unspread)


def _scatter_along(w: Floats, S: Floats) -> Floats:
    """wᵀSw, with what is only rounding error set to zero."""
    scatter = (w @ S * w).sum(axis=-1)
    rounding = 1e-14 * (np.abs(w) @ np.abs(S) * np.abs(w)).sum(axis=-1)
    return np.where(scatter > rounding, scatter, 0.0)


@dataclass(eq=False)
class LinearDiscriminant(LogOddsClassifier):
    """Projects onto w = Sw⁻¹(μ0 − μ1) and cuts midway between the projected means.

    scikit-learn finds the same direction but moves the cut by the log of the class ratio.
    """

    def steps(self, X: ArrayLike, y: ArrayLike) -> Iterator[LdaStep]:
        X = self._training_features(X)
        y = self._training_classes(y, len(X))
        X0, X1 = X[y == 0], X[y == 1]

        mu0, mu1 = Scaling.standard(X0).centre, Scaling.standard(X1).centre
        yield Means(mu0, mu1)

        Sigma0 = (X0 - mu0).T @ (X0 - mu0)
        Sigma1 = (X1 - mu1).T @ (X1 - mu1)
        Sw = Sigma0 + Sigma1  # within-class scatter (3.33)
        yield WithinScatter(Sigma0, Sigma1, Sw)

        Sb = np.outer(mu0 - mu1, mu0 - mu1)  # between-class scatter (3.34)
        yield BetweenScatter(Sb)

        direction = _best_direction(Sw, mu0 - mu1)  # (3.39)
        self.coef_ = direction.w
        yield direction

        self.threshold_ = float(direction.w @ (mu0 + mu1) / 2)
        self._degrees_of_freedom = max(len(X) - 2, 1)
        yield Threshold(self.threshold_)

    def transform(self, X: ArrayLike) -> Floats:
        """wᵀx for each row, shape (m, 1)."""
        return (self._query_features(X) @ self.coef_)[:, np.newaxis]

    def fit_transform(self, X: ArrayLike, y: ArrayLike) -> Floats:
        return self.fit(X, y).transform(X)

    def decision_function(self, X: ArrayLike) -> Floats:
        # The log odds of two equally likely Gaussians that share the covariance Sw / (m − 2).
        z = self.transform(X)[:, 0]
        return self._degrees_of_freedom * (self.threshold_ - z)


def _best_direction(Sw: Floats, difference: Floats) -> Direction:
    """Solve Sw·w = μ0 − μ1 along Sw's own axes, which also settles a singular Sw."""
    # Unit diagonal first, so that a column in small units is not taken for a flat direction.
    units = np.sqrt(np.diag(Sw))
    units = np.where(units > 0, units, np.where(difference != 0, np.abs(difference), 1.0))
    scatters, axes = np.linalg.eigh(Sw / np.outer(units, units))
    gaps = axes.T @ (difference / units)
    spread = scatters > 1e-12 * scatters.max()
    rank = int(spread.sum())

    if np.linalg.norm(gaps[~spread]) > 1e-6 * np.linalg.norm(gaps):
        # The means differ where neither class spreads: nothing can beat that direction.
        w = axes[:, ~spread] @ gaps[~spread] / units
        return Direction(w / (w @ difference), math.inf, rank)
    w = axes[:, spread] @ (gaps[spread] / scatters[spread]) / units
    return Direction(w, float(w @ difference), rank)
