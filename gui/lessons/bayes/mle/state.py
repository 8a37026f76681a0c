"""What a run of the maximum-likelihood lesson has computed."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers, Labels
from algorithms.bayes import NaiveBayes
from algorithms.bayes.conditionals import log_gaussian
from algorithms.bayes.likelihood import BernoulliFit, GaussianFit
from gui import kit
from gui.lessons.bayes.mle.settings import MU, SIGMA
from gui.lessons.bayes.shared.base import BayesianLesson

STOPS = 4  # guesses along μ, and as many along σ


@dataclass(frozen=True)
class Guess:
    mu: float
    sigma: float

    def height(self, x: Floats | float) -> Floats:
        return np.exp(log_gaussian(np.asarray(x), self.mu, self.sigma))


class State(BayesianLesson):
    model: NaiveBayes
    label: int  # the class that is fitted
    bernoulli: BernoulliFit
    # Only where a feature is numeric:
    members: Integers  # the samples of that class that have a value of it
    x: Floats  # their values
    gaussian: GaussianFit

    @property
    def has_gaussian(self) -> bool:
        return bool(self.canvas.shown)

    @property
    def feature(self) -> int:
        return self.canvas.shown[0]

    @property
    def best(self) -> Guess:
        return Guess(self.gaussian.mu, self.gaussian.sigma)

    @cached_property
    def guesses(self) -> list[Guess]:
        """From a poor guess along μ to the mean, then along σ to the best."""
        best = self.best
        start = self.rounded(best.mu - 1.5 * best.sigma, 1.8 * best.sigma)
        mus = np.linspace(start.mu, best.mu, STOPS, endpoint=False)
        sigmas = np.linspace(start.sigma, best.sigma, STOPS, endpoint=False)
        return [
            *(self.rounded(mu, start.sigma) for mu in mus),
            *(Guess(best.mu, self.rounded(best.mu, sigma).sigma) for sigma in sigmas),
            best,
        ]

    def rounded(self, mu: float, sigma: float) -> Guess:
        """As a hand would set it."""
        step = self.gaussian.sigma / 25
        mu, sigma = kit.rounded(mu, step), kit.rounded(max(sigma, 2 * step), step)
        return Guess(min(max(mu, MU.low), MU.high), min(max(sigma, SIGMA.low), SIGMA.high))

    def typed_guess(self, usual: Guess) -> Guess:
        mu, sigma = self.settings[MU], self.settings[SIGMA]
        return Guess(usual.mu if mu is None else mu, usual.sigma if sigma is None else sigma)

    def fitted_column(self, X: Floats) -> Floats:
        """Without a numeric feature, a column of missing values leaves only the priors."""
        return X[:, [self.feature]] if self.has_gaussian else np.full((len(X), 1), np.nan)

    def predict(self, X: Floats) -> Labels:
        return self.model.predict(self.fitted_column(X))
