"""P(xᵢ | c): how one feature is distributed in each class.

Each kind tells which values it can judge, and gives their log-likelihoods, shape (m, classes).
"""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from algorithms.bayes.rule import log

STAND_IN_SHARE = 0.1  # of the deviation over all rows, for a class that has none of its own
FURTHEST = 1e100  # in deviations; beyond it the square would overflow


@dataclass(frozen=True, eq=False, slots=True)
class Frequencies:
    values: Floats  # (Nᵢ,), rising
    counts: Integers  # (Nᵢ, classes)
    P: Floats  # (Nᵢ, classes)
    presence: bool = False  # the values are 0 and 1, for x ≤ 0 and x > 0

    def positions(self, x: Floats) -> Integers:
        return (x > 0).astype(np.intp) if self.presence else np.searchsorted(self.values, x)

    def judges(self, x: Floats) -> Mask:
        return ~np.isnan(x) if self.presence else np.isin(x, self.values)

    def log_likelihood(self, x: Floats) -> Floats:
        return log(self.P)[self.positions(x)]


@dataclass(frozen=True, eq=False, slots=True)
class Gaussians:
    mu: Floats  # (classes,)
    sigma: Floats
    flat: Mask  # the classes whose values are all alike, so that sigma is a stand-in

    def judges(self, x: Floats) -> Mask:
        return ~np.isnan(x)

    def log_likelihood(self, x: Floats) -> Floats:
        # A class at a time, since numpy is slow along an axis as short as the classes.
        return log_gaussian(x, self.mu[:, np.newaxis], self.sigma[:, np.newaxis]).T


@dataclass(frozen=True, eq=False, slots=True)
class WordShares:
    """One word of a multinomial: each of its x occurrences is a factor θ."""

    counts: Floats  # (classes,): of this word
    totals: Floats  # of all words
    alpha: float
    words: int  # how many different ones there are

    @property
    def theta(self) -> Floats:
        return (self.counts + self.alpha) / (self.totals + self.alpha * self.words)

    def judges(self, x: Floats) -> Mask:
        return x >= 0

    def log_likelihood(self, x: Floats) -> Floats:
        times = x[:, np.newaxis]
        # ln θˣ = x ln θ. θ⁰ is 1, even if θ is 0.
        return times * np.where(times > 0, log(self.theta), 0)


@dataclass(frozen=True, eq=False, slots=True)
class Uninformative:
    """A feature on which the classes cannot be compared."""

    constant: bool  # it is the same in all rows; otherwise, some class has no value of it

    def judges(self, x: Floats) -> Mask:
        return np.zeros(len(x), dtype=bool)

    def log_likelihood(self, x: Floats) -> Floats:
        return np.zeros((len(x), 1))


Conditional = Frequencies | Gaussians | WordShares | Uninformative


def log_gaussian(x: Floats, mu: Floats | float, sigma: Floats | float) -> Floats:
    """The logarithm of the density (7.18)."""
    z = ((x - mu) / sigma).clip(-FURTHEST, FURTHEST)
    log_density: Floats = -0.5 * z**2 - np.log(sigma * math.sqrt(2 * math.pi))
    return log_density


def count_values(
    x: Floats, y: Integers, classes: int, alpha: float, *, presence: bool = False
) -> Frequencies:
    values = np.array([0.0, 1.0]) if presence else np.unique(x)
    N_i = len(values)
    # A row for each value, and a column for each class.
    counts = _cross_table((x > 0) if presence else np.searchsorted(values, x), y, N_i, classes)
    totals = counts.sum(axis=0)
    P = (counts + alpha) / (totals + alpha * N_i)  # (7.17), or (7.20) if smoothed
    return Frequencies(values, counts, P, presence)


def _cross_table(positions: Integers | Mask, y: Integers, values: int, classes: int) -> Integers:
    return np.bincount(positions * classes + y, minlength=values * classes).reshape(values, classes)


def fit_gaussians(x: Floats, n: Integers, ddof: int) -> Gaussians | Uninformative:
    """x has the n[0] values of the first class, then the n[1] of the second, and so on."""
    starts = n.cumsum() - n
    sum_by_class = partial(np.add.reduceat, indices=starts)
    # Measured from one of the class's own values, equal values have a variance of exactly 0.
    origin = x[starts]
    mu = origin + sum_by_class(x - origin.repeat(n)) / n  # (7.12)
    squares = sum_by_class((x - mu.repeat(n)) ** 2)
    sigma = np.sqrt(squares / np.maximum(n - ddof, 1))  # (7.13) if ddof is 0
    flat = sigma == 0
    if flat.any():
        sigma[flat] = STAND_IN_SHARE * np.std(x - x[0])
        if not sigma.all():
            return Uninformative(constant=True)
    return Gaussians(mu, sigma, flat)


def share_words(
    x: Floats, y: Integers, totals: Floats, words: int, alpha: float
) -> WordShares | Uninformative:
    if alpha == 0 and not totals.all():
        return Uninformative(constant=False)
    counts = np.bincount(y, x, minlength=len(totals)).astype(np.float64)
    if alpha == 0 and not counts.any():
        return Uninformative(constant=True)
    return WordShares(counts, totals, alpha, words)
