"""A Gaussian over several features, fitted to each class."""

import math
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.bayes.conditionals import FURTHEST, STAND_IN_SHARE


@dataclass(frozen=True, eq=False, slots=True)
class Normal:
    mu: Floats  # (d,)
    Sigma: Floats  # (d, d)
    whitening: Floats  # (d, d): its product with its own transpose is Σ⁻¹
    log_determinant: float
    flat: bool  # the class has no spread in some direction, where Σ has a stand-in

    def squared_distance(self, X: Floats) -> Floats:
        # whitening @ whitening.T is Σ⁻¹, so r² = (x − μ)ᵀΣ⁻¹(x − μ) is the squared length of z.
        z = np.clip((X - self.mu) @ self.whitening, -FURTHEST, FURTHEST)
        r_squared: Floats = (z**2).sum(axis=1)
        return r_squared

    def log_density(self, X: Floats) -> Floats:
        d, r_squared = len(self.mu), self.squared_distance(X)
        log_divisor = (d * math.log(2 * math.pi) + self.log_determinant) / 2  # ln √((2π)ᵈ|Σ|)
        return -r_squared / 2 - log_divisor


def fit_normals(X: Floats, y: Integers, ddof: int) -> tuple[Normal, ...]:
    """Every class must have a row."""
    spreads = np.std(X - X[0], axis=0)
    units = np.where(spreads > 0, spreads, np.where(X[0] != 0, np.abs(X[0]), 1.0))
    return tuple(_fit_normal(X[y == label], units, ddof) for label in range(y.max() + 1))


def mean_and_covariance(X: Floats, ddof: int) -> tuple[Floats, Floats]:
    n = len(X)
    mu = X[0] + (X - X[0]).sum(axis=0) / n  # (7.12), exact where all the values are equal
    centred = X - mu
    Sigma = centred.T @ centred / max(n - ddof, 1)  # (7.13) if ddof is 0; for one feature, σ²
    return mu, Sigma


def _fit_normal(X: Floats, units: Floats, ddof: int) -> Normal:
    mu, Sigma = mean_and_covariance(X, ddof)
    # In each column's own unit, so that a column of small numbers is not taken for a flat one.
    covariance = Sigma / units / units[:, np.newaxis]
    variances, axes = np.linalg.eigh(covariance)
    flat = variances <= 1e-12 * variances[-1]
    variances = np.where(flat, STAND_IN_SHARE**2, variances)
    Sigma = (axes * variances) @ axes.T * np.outer(units, units)
    whitening = axes / np.sqrt(variances) / units[:, np.newaxis]
    log_determinant = np.log(variances).sum() + 2 * np.log(units).sum()
    return Normal(mu, Sigma, whitening, float(log_determinant), bool(flat.any()))
