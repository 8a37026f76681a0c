"""Linear regression by gradient descent (section 3.2)."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers, as_labels, with_ones
from algorithms.base import Regressor
from algorithms.linear.iteration import (
    MOST_ITERATIONS,
    Evaluation,
    IterationStep,
    Outcome,
    Slope,
    Stop,
    Update,
    report_outcome,
    safe_rate,
    starting_point,
)
from algorithms.linear.scaling import Scaling

TOLERANCE = 1e-8  # on the gradient for standardised features, relative to the size of y
DIVERGED_GROWTH = 1e4  # the loss has run away once it is this many times its first value


def predictions_of(X_hat: Floats, beta: Floats) -> Floats:
    return X_hat @ beta  # wᵀx + b for every row (3.3)


def residuals_of(X_hat: Floats, beta: Floats, y: Floats) -> Floats:
    return predictions_of(X_hat, beta) - y


def squared_error_hessian(X_hat: Floats, mean_loss: bool) -> Floats:
    """∂²E/∂β∂βᵀ, the same at every β. Descent is stable below a rate of 2 / its top eigenvalue."""
    return 2 * X_hat.T @ X_hat / (len(X_hat) if mean_loss else 1)


@dataclass(eq=False)
class GradientDescentRegression(Regressor):
    """Minimises E = Σ(wᵀx + b − y)² (3.4), or its mean, by stepping against the gradient."""

    learning_rate: float | None = None  # None: 0.1, or less where that would overshoot
    iterations: int | None = None  # None: until the gradient vanishes
    batch_size: int | None = None  # None: every row; 1: stochastic descent
    momentum: float = 0.0
    standardize: bool = True
    mean_loss: bool = True
    start: Sequence[float] | None = None  # (w; b) in the units that the descent runs in
    seed: int = 0

    def steps(self, X: ArrayLike, y: ArrayLike) -> Iterator[IterationStep]:
        X = self._training_features(X)
        m, d = X.shape
        y = as_labels(y, m).astype(np.float64)
        self.scaling_ = Scaling.standard(X) if self.standardize else Scaling.identity(d)
        yield self.scaling_

        X_hat = with_ones(self.scaling_.apply(X))
        self.curvature_ = float(
            np.linalg.eigvalsh(squared_error_hessian(X_hat, self.mean_loss))[-1]
        )
        self.learning_rate_ = self._rate(X_hat)
        to_sum = m if self.mean_loss else 1
        stopping = _Stopping(X_hat, y, self.iterations)
        batches = self._batches(m)
        beta = starting_point(self.start, d + 1)
        move = np.zeros(d + 1)

        for iteration in itertools.count():
            residuals = residuals_of(X_hat, beta, y)
            loss = self.loss(residuals)
            yield Evaluation(iteration, beta, loss)

            gradient = self.gradient(residuals, X_hat)
            if outcome := stopping.outcome(iteration, to_sum * loss, to_sum * gradient):
                break
            batch = next(batches)
            if batch is not None:
                gradient = self.gradient(residuals[batch], X_hat[batch])
            yield Slope(gradient, batch)

            move = self.momentum * move - self.learning_rate_ * gradient
            beta = beta + move
            yield Update(move)

        assert outcome is not None  # the loop has no other way out
        beta = self.scaling_.to_data_units(beta)
        self.coef_, self.intercept_ = beta[:-1], float(beta[-1])
        self.n_iter_, self.outcome_ = iteration, outcome
        yield Stop(outcome, beta)

    def loss(self, residuals: Floats) -> float:
        share = 1 / len(residuals) if self.mean_loss else 1.0
        return share * float(residuals @ residuals)  # (3.4)

    def gradient(self, residuals: Floats, X_hat: Floats) -> Floats:
        share = 1 / len(residuals) if self.mean_loss else 1.0
        sums = residuals @ X_hat  # Σ (f(x) − y)·(x; 1)
        return share * 2 * sums  # (3.5), (3.6)

    def critical_rate(self) -> float:
        """From this rate on, descent on all the rows never settles."""
        return 2 * (1 + self.momentum) / self.curvature_

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        super().fit(X, y)
        report_outcome(self.outcome_, count_was_given=self.iterations is not None)
        return self

    def predict(self, X: ArrayLike) -> Floats:
        return self._query_features(X) @ self.coef_ + self.intercept_  # (3.2)

    def _rate(self, X_hat: Floats) -> float:
        if self.learning_rate is not None:
            return self.learning_rate
        if self.batch_size is None:
            return safe_rate(0.1, self.curvature_)
        # A small batch's loss curves as sharply as its farthest rows, not as the average one.
        size = min(self.batch_size, len(X_hat))
        farthest = np.sort((X_hat**2).sum(axis=1))[-size:]
        sharpest = 2 * float(farthest.mean() if self.mean_loss else farthest.sum())
        return safe_rate(0.1, sharpest)

    def _batches(self, m: int) -> Iterator[Integers | None]:
        """Pass over the rows again and again, in a new order each time."""
        if self.batch_size is not None and self.batch_size < 1:
            raise DataError(f"batch_size must be at least 1, not {self.batch_size}")
        while self.batch_size is None or self.batch_size >= m:
            yield None
        random = np.random.default_rng(self.seed)
        while True:
            order = random.permutation(m)
            for first in range(0, m, self.batch_size):
                yield order[first : first + self.batch_size]


class _Stopping:
    """Judges convergence in standard units, so that the verdict holds for grams and for tonnes."""

    def __init__(self, X_hat: Floats, y: Floats, iterations: int | None) -> None:
        self.to_standard = Scaling.standard(X_hat[:, :-1]).gradient_map() / len(y)
        size_of_y = float(np.abs(y).max())
        # Rounding alone leaves a gradient of about 1e-16 times the size of y.
        self.tolerance = max(TOLERANCE * float(np.std(y)), 1e-14 * size_of_y, 1e-100)
        self.iterations = iterations
        self.ceiling = DIVERGED_GROWTH * len(y) * float(np.var(y))

    def outcome(self, iteration: int, summed_loss: float, gradient: Floats) -> Outcome | None:
        if iteration == 0:
            self.ceiling = max(self.ceiling, DIVERGED_GROWTH * summed_loss)
        converged = np.abs(self.to_standard @ gradient).max() <= self.tolerance
        if not converged and not summed_loss <= self.ceiling:
            return Outcome.DIVERGED
        if converged and self.iterations is None:
            return Outcome.CONVERGED
        if iteration >= (MOST_ITERATIONS if self.iterations is None else self.iterations):
            return Outcome.CONVERGED if converged else Outcome.OUT_OF_ITERATIONS
        return None
