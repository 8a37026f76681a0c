"""Linear discriminant analysis for two classes (section 3.4)."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import Floats, Integers
from algorithms.linear.two_class import LogOddsClassifier


@dataclass(frozen=True, eq=False, slots=True)
class Means:
    mu0: Floats  # (d,)
    mu1: Floats

    @property
    def gap(self) -> Floats:
        return self.mu0 - self.mu1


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


@dataclass(frozen=True, eq=False)
class Projection:
    """Two classes seen along a direction w, which need not be the best one."""

    w: Floats
    means: Means

    def project(self, X: Floats) -> Floats:
        z: Floats = X @ self.w
        return z

    @property
    def centres(self) -> tuple[float, float]:
        return float(self.w @ self.means.mu0), float(self.w @ self.means.mu1)

    @property
    def midpoint(self) -> float:
        centre0, centre1 = self.centres
        t = (centre0 + centre1) / 2
        return t if abs(t) > 5e-15 * abs(centre0) else 0.0  # any less is rounding error

    @property
    def class_below(self) -> int:
        """The class of the samples that fall below the midpoint."""
        centre0, centre1 = self.centres
        return int(centre1 < centre0)

    def predict(self, X: Floats) -> Integers:
        """The class whose projected mean is nearer."""
        z, t = self.project(X), self.midpoint
        centre0, centre1 = self.centres
        return np.where((centre1 - centre0) * (z - t) > 0, 1, 0)  # 1 on centre1's side of t


def class_mean(X: Floats) -> Floats:
    mu: Floats = X.sum(axis=0) / len(X)
    # Rounding must not move the mean of a constant column, whose scatter is exactly zero.
    return np.clip(mu, X.min(axis=0), X.max(axis=0))


def fisher_criterion(w: Floats, Sb: Floats, Sw: Floats) -> Floats:
    """J for one direction (d,) or several (n, d); infinite where no class spreads."""
    between = scatter_along(w, Sb)  # wᵀ·Sb·w
    within = scatter_along(w, Sw)  # wᵀ·Sw·w
    with np.errstate(divide="ignore", invalid="ignore"):
        J = between / within  # (3.35)
    return np.where(between > 0, J, 0.0)


def scatter_along(w: Floats, S: Floats) -> Floats:
    """wᵀSw, with what is only rounding error set to zero."""
    scatter = (w @ S * w).sum(axis=-1)
    rounding = 1e-14 * (np.abs(w) @ np.abs(S) * np.abs(w)).sum(axis=-1)
    return np.where(scatter > rounding, scatter, 0.0)


def best_direction(Sw: Floats, gap: Floats) -> Direction:
    """`gap` is μ0 − μ1."""
    Sw_inverse = _PseudoInverse(Sw, fallback_units=np.abs(gap))
    if (flat := Sw_inverse.flat_direction(gap)) is not None:
        # The means differ where neither class spreads: nothing can beat that direction.
        w = flat / (flat @ gap)
        return Direction(w, math.inf, Sw_inverse.rank)
    w = Sw_inverse @ gap  # Sw⁻¹(μ0 − μ1) (3.39)
    J = float(w @ gap)  # also λ in Sb·w = λ·(μ0 − μ1) (3.38)
    return Direction(w, J, Sw_inverse.rank)


@dataclass(eq=False)
class LinearDiscriminant(LogOddsClassifier):
    """Projects onto w = Sw⁻¹(μ0 − μ1) and cuts midway between the projected means.

    scikit-learn finds the same direction but moves the cut by the log of the class ratio.
    """

    def steps(self, X: ArrayLike, y: ArrayLike) -> Iterator[LdaStep]:
        X = self._training_features(X)
        y = self._training_classes(y, len(X))
        # Stored column by column, since columns are what gets summed.
        X0, X1 = np.asfortranarray(X[y == 0]), np.asfortranarray(X[y == 1])

        mu0, mu1 = class_mean(X0), class_mean(X1)
        means = Means(mu0, mu1)
        yield means

        Sigma0 = (X0 - mu0).T @ (X0 - mu0)
        Sigma1 = (X1 - mu1).T @ (X1 - mu1)
        Sw = Sigma0 + Sigma1  # within-class scatter (3.33)
        yield WithinScatter(Sigma0, Sigma1, Sw)

        Sb = np.outer(mu0 - mu1, mu0 - mu1)  # between-class scatter (3.34)
        yield BetweenScatter(Sb)

        direction = best_direction(Sw, mu0 - mu1)  # (3.39)
        self.coef_ = direction.w
        yield direction

        self.threshold_ = Projection(direction.w, means).midpoint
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


class _PseudoInverse:
    """Of a scatter matrix. It works along the matrix's own axes, and leaves out the flat ones."""

    def __init__(self, S: Floats, fallback_units: Floats) -> None:
        """`fallback_units` are for the columns that do not spread at all."""
        # Unit diagonal first, so that a column in small units is not taken for a flat direction.
        units = np.sqrt(np.diag(S))
        self.units = np.where(units > 0, units, np.where(fallback_units > 0, fallback_units, 1.0))
        self.scatters, self.axes = np.linalg.eigh(S / np.outer(self.units, self.units))
        self.spread = self.scatters > 1e-12 * self.scatters.max()
        self.rank = int(self.spread.sum())

    def __matmul__(self, v: Floats) -> Floats:
        axes, scatters = self.axes[:, self.spread], self.scatters[self.spread]
        product: Floats = axes @ (axes.T @ (v / self.units) / scatters) / self.units
        return product

    def flat_direction(self, v: Floats) -> Floats | None:
        """A direction with no scatter along which v is not zero, if there is one."""
        parts, flat = self.axes.T @ (v / self.units), ~self.spread
        if np.linalg.norm(parts[flat]) <= 1e-6 * np.linalg.norm(parts):
            return None
        direction: Floats = self.axes[:, flat] @ parts[flat] / self.units
        return direction
