"""Maximum likelihood (section 7.2) for a Bernoulli and for a Gaussian."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import Floats, as_features
from algorithms.bayes.rule import log


@dataclass(frozen=True, slots=True)
class BernoulliFit:
    k: int  # successes
    n: int
    theta: float

    def log_likelihood(self, theta: ArrayLike) -> Floats:
        theta = np.asarray(theta, dtype=np.float64)
        # ℓ = k ln θ + (n − k) ln(1 − θ)
        nothing = np.zeros_like(theta)  # θ⁰ is 1, even if θ is 0
        successes = self.k * log(theta) if self.k else nothing
        failures = (self.n - self.k) * log(1 - theta) if self.k < self.n else nothing
        return successes + failures


@dataclass(frozen=True, slots=True)
class GaussianFit:
    n: int
    mu: float
    scatter: float  # Σ(x − μ)². If it is 0, the likelihood has no maximum.
    sigma: float

    @property
    def corrected_sigma(self) -> float:
        """Over n − 1, which makes the variance right on average."""
        return math.sqrt(self.scatter / max(self.n - 1, 1))

    def squares_about(self, mu: Floats | float) -> Floats:
        """Σ(x − μ)² about any μ, without going through the rows again."""
        return np.asarray(self.scatter + self.n * (self.mu - mu) ** 2)

    def log_likelihood(self, mu: Floats | float, sigma: Floats | float) -> Floats:
        width = self.n * np.log(sigma * math.sqrt(2 * math.pi))
        misfit = self.squares_about(mu) / (2 * sigma**2)
        return np.asarray(-width - misfit)


def fit_bernoulli(successes: ArrayLike) -> BernoulliFit:
    outcomes = as_features(np.reshape(successes, (-1, 1)))
    k, n = int(np.count_nonzero(outcomes)), len(outcomes)
    theta = k / n  # where the slope k/θ − (n − k)/(1 − θ) is zero
    return BernoulliFit(k, n, theta)


def fit_gaussian(values: ArrayLike) -> GaussianFit:
    x = as_features(np.reshape(values, (-1, 1)))[:, 0]
    n = len(x)
    mu = float(x[0] + (x - x[0]).sum() / n)  # (7.12), exact where all the values are equal
    if abs(mu) < 1e-12 * np.ptp(x):  # the values cancel, but for rounding
        mu = 0.0
    scatter = float(((x - mu) ** 2).sum())
    sigma = math.sqrt(scatter / n)  # (7.13)
    return GaussianFit(n, mu, scatter, sigma)
