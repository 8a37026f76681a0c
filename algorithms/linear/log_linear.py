"""Linear regression on a function of the target: log-linear regression and its kin (3.2)."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import LARGEST_VALUE, DataError, Floats, Mask, as_labels
from algorithms.base import Regressor
from algorithms.linear.least_squares import LeastSquares, LeastSquaresStep
from algorithms.linear.two_class import logit, sigmoid


@dataclass(frozen=True)
class Link:
    """A monotonic function g, for the y that lie between `low` and `high`."""

    g: Callable[[Floats], Floats]
    inverse: Callable[[Floats], Floats]
    low: float = 0.0
    high: float = math.inf
    takes_low: bool = False

    def takes(self, y: Floats) -> Mask:
        return (y >= self.low if self.takes_low else y > self.low) & (y < self.high)


def _exp(z: Floats) -> Floats:
    return np.exp(np.minimum(z, math.log(LARGEST_VALUE)))


def _square(z: Floats) -> Floats:
    return np.maximum(z, 0) ** 2  # no y has a negative root


def _reciprocal(z: Floats) -> Floats:
    return 1 / np.copysign(np.maximum(np.abs(z), 1 / LARGEST_VALUE), z)


LINKS = {
    "log": Link(np.log, _exp),  # (3.14)
    "sqrt": Link(np.sqrt, _square, takes_low=True),
    "reciprocal": Link(_reciprocal, _reciprocal),
    "logit": Link(logit, sigmoid, high=1.0),
    "identity": Link(np.positive, np.positive, low=-math.inf),  # (3.13)
}


@dataclass(frozen=True, eq=False, slots=True)
class Linked:
    z: Floats  # (m,): g(y + shift)


@dataclass(eq=False)
class LinkedRegression(Regressor):
    """Fits g(y + shift) = wᵀx + b by least squares, so it is errors in g that are least."""

    link: str = "log"
    shift: float = 0.0

    def steps(self, X: ArrayLike, y: ArrayLike) -> Iterator[Linked | LeastSquaresStep]:
        X = self._training_features(X)
        y = as_labels(y, len(X)).astype(np.float64)
        if self.link not in LINKS:
            raise DataError(f"link must be one of {list(LINKS)}, not {self.link!r}")
        if not LINKS[self.link].takes(y + self.shift).all():
            raise DataError(
                f"the {self.link} link is not defined for every y; set shift, or use another"
            )
        z = self.to_link(y)
        yield Linked(z)

        self.line_ = LeastSquares()
        yield from self.line_.steps(X, z)
        self.coef_, self.intercept_ = self.line_.coef_, self.line_.intercept_

    def to_link(self, y: Floats) -> Floats:
        return LINKS[self.link].g(y + self.shift)  # z = g(y)

    def from_link(self, z: Floats) -> Floats:
        return LINKS[self.link].inverse(z) - self.shift  # (3.15)

    def predict(self, X: ArrayLike) -> Floats:
        X = self._query_features(X)
        z = X @ self.coef_ + self.intercept_
        return self.from_link(z)
