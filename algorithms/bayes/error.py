"""The Bayes error of Gaussian classes on a line: the least that any rule can make."""

import itertools
import math
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.bayes.conditionals import log_gaussian
from algorithms.bayes.rule import log_joint_probability, posterior
from algorithms.trees.impurity import majority


@dataclass(frozen=True, eq=False, slots=True)
class LineRule:
    cuts: Floats  # rising: where the likeliest class changes
    winners: Integers  # one more than cuts
    missed: Floats  # (classes,): the share of each class that lies where another wins
    error: float


def bayes_error(prior: Floats, mu: Floats, sigma: Floats) -> LineRule:
    cuts, winners = _stretches(prior, mu, sigma)
    # A row for each stretch between the cuts, and a column for each class.
    shares = _shares_between(cuts, mu, sigma)
    is_wrong = winners[:, np.newaxis] != np.arange(len(mu))
    missed = (shares * is_wrong).sum(axis=0)
    error = float(prior @ missed)
    return LineRule(cuts, winners, missed, error)


def _stretches(prior: Floats, mu: Floats, sigma: Floats) -> tuple[Floats, Integers]:
    """Where the likeliest class changes, and which it is between those places."""
    cuts = _crossings(prior, mu, sigma)
    ends = [cuts[0] - sigma.max(), *cuts, cuts[-1] + sigma.max()] if len(cuts) else [mu[0], mu[0]]
    middles = np.convolve(ends, [0.5, 0.5], "valid")[:, np.newaxis]
    log_joint = log_joint_probability(prior, log_gaussian(middles, mu, sigma))
    winners = majority(posterior(log_joint, prior))  # (7.6)
    changes = winners[1:] != winners[:-1]
    return cuts[changes], winners[np.append(True, changes)]


def _shares_between(cuts: Floats, mu: Floats, sigma: Floats) -> Floats:
    edges = np.array([-np.inf, *cuts, np.inf])[:, np.newaxis]
    below = np.vectorize(math.erfc)((mu - edges) / sigma / math.sqrt(2)) / 2  # the Gaussian CDF
    return np.asarray(np.diff(below, axis=0))


def _crossings(prior: Floats, mu: Floats, sigma: Floats) -> Floats:
    """Wherever two of the curves P(c)p(x | c) meet: a quadratic in z = (x − μᵢ) / σᵢ."""
    found: list[float] = []
    for i, j in itertools.combinations(np.flatnonzero(prior > 0), 2):
        ratio, gap = sigma[i] / sigma[j], (mu[j] - mu[i]) / sigma[j]
        a = 0.0 if math.isclose(ratio, 1, rel_tol=1e-12) else ratio**2 - 1
        if a == 0 and abs(gap) < 1e-9:  # one shape in one place, but for rounding
            continue
        c = gap**2 + 2 * math.log(prior[i] / prior[j] / ratio)
        roots = np.roots([a, -2 * ratio * gap, c])
        found += (mu[i] + sigma[i] * roots[np.isreal(roots)].real).tolist()
    return np.unique(found)
