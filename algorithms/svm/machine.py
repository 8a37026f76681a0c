"""What the support vector classifier and regressor share: settings, training, and f(x)."""

import math
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers
from algorithms.base import Estimator
from algorithms.kernels import KERNELS, LARGEST_SIMILARITY, Kernel, KernelOverflowError
from algorithms.linear.iteration import ConvergenceWarning, Outcome
from algorithms.linear.likelihood import FAR_FROM_ORIGIN
from algorithms.linear.scaling import Scaling
from algorithms.svm.dual import Dual, unless_rounding
from algorithms.svm.smo import Solution, SolverStep, smo

MOST_MEASURED = 300  # rows enough to tell how far apart the kernel puts them


def to_one_digit(value: float) -> float:
    """So that an automatic setting can be typed, and holds still while a point is dragged."""
    return float(f"{value:.1g}")


@dataclass(eq=False)
class SupportVectorMachine(Estimator):
    """C, sigma and beta are the book's, in the data's own units unless `standardize` is True.

    Left at None, each suits the size of the data. `standardize=None` standardises only if they all
    are, so that no default depends on a column's unit. C = inf is the hard margin.
    """

    C: float | None = None
    kernel: str = "linear"
    sigma: float | None = None  # gaussian, laplacian; scikit-learn's gamma is 1 / (2σ²)
    degree: int = 2  # polynomial: (xᵀz + coef0)^degree
    coef0: float = 0.0
    beta: float | None = None  # sigmoid: tanh(β·xᵀz + θ)
    theta: float = -1.0
    standardize: bool | None = None
    tol: float = 1e-5  # how far the KKT conditions may be broken, in units of the margin
    iterations: int | None = None  # at most so many updates of a pair
    pairs: Sequence[tuple[int, int]] = ()  # positions of the α to update first
    shortcut: bool = True  # False is plain SMO on the worst pair, which can take far longer

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        super().fit(X, y)
        if self.outcome_ is Outcome.NO_OPTIMUM:
            raise DataError("no hard margin fits, or none wide enough to compute; give a finite C")
        if self.outcome_ is Outcome.OUT_OF_ITERATIONS and self.iterations is None:
            message = "stopped short of the optimum; standardize, lower C or give more iterations"
            warnings.warn(message, ConvergenceWarning, stacklevel=2)
        return self

    @property
    def coef_(self) -> Floats:
        """w in the data's own units. Only the linear kernel has one."""
        if self.kernel_.name != "linear":
            raise AttributeError("coef_ exists only for the linear kernel")
        return self.scaled_weights() / self.scaling_.spread

    @property
    def intercept_(self) -> float:
        """b. With the linear kernel it goes with `coef_`, in the data's own units."""
        shift = self.coef_ @ self.scaling_.centre if self.kernel_.name == "linear" else 0.0
        return self.solution_.b - float(shift)

    def scaled_weights(self) -> Floats:
        w: Floats = self.dual_coef_ @ self.support_vectors_  # Σ αᵢyᵢxᵢ (6.9), (6.47)
        return unless_rounding(w, np.abs(self.dual_coef_) @ np.abs(self.support_vectors_))

    def _f(self, X: ArrayLike) -> Floats:
        X = self._query_features(X)
        X, b = self.scaling_.apply(X), self.solution_.b
        if self.kernel_.name == "linear":
            return X @ self.scaled_weights() + b  # (6.7)
        return self.kernel_.expansion(X, self.support_vectors_, self.dual_coef_) + b  # (6.24)

    def _prepare(self, X: Floats, target_size: float = 1.0) -> Floats:
        """Settle the scaling, the kernel and C. Returns the rows as the kernel gets them."""
        self._check_settings()
        self.scaling_ = self._scaling(X)
        X = np.ascontiguousarray(self.scaling_.apply(X))
        variance, square = X.var(axis=0).sum(), np.vecdot(X, X).mean()
        sigma = self.sigma or to_one_digit(math.sqrt(variance / 2) or 1.0)
        beta = self.beta or to_one_digit(0.5 / (square or 1.0))
        self.kernel_ = Kernel(self.kernel, sigma, self.degree, self.coef0, beta, self.theta)
        if self.kernel == "polynomial" and self.kernel_.diagonal(X).max() >= LARGEST_SIMILARITY:
            raise KernelOverflowError("the kernel overflows; standardize, or lower the degree")
        self.C_ = float(self.C or self._usual_cost(X, target_size))
        return X

    def _solve(self, dual: Dual, samples: Integers, target_size: float = 1) -> Iterator[SolverStep]:
        """`samples` is the row of each α."""
        count = len(dual.y)
        if any(i == j or not (0 <= i < count and 0 <= j < count) for i, j in self.pairs):
            raise DataError(f"each of pairs must be two different positions from 0 to {count - 1}")
        self.dual_ = dual
        most = 20_000 + 100 * count if self.iterations is None else self.iterations
        for step in smo(dual, self.tol * target_size, most, self.pairs, self.shortcut):
            if isinstance(step, Solution):
                self.solution_, self.outcome_, self.n_iter_ = step, step.outcome, step.iterations
                weights = np.bincount(samples, step.alpha * dual.y)
                self.support_ = np.flatnonzero(weights)
                self.support_vectors_: Floats = dual.X[self.support_]  # after any scaling
                self.dual_coef_: Floats = weights[self.support_].astype(np.float64)
            yield step

    def _scaling(self, X: Floats) -> Scaling:
        standard, identity = Scaling.standard(X), Scaling.identity(X.shape[1])
        own = {"gaussian": self.sigma, "laplacian": self.sigma, "sigmoid": self.beta}
        is_automatic = self.C is None and own.get(self.kernel) is None
        if is_automatic if self.standardize is None else self.standardize:
            return standard
        # A shift changes neither α nor w, and far from 0 inner products would lose their digits.
        is_far = np.abs(standard.centre).max() > FAR_FROM_ORIGIN * X.std(axis=0).max() > 0
        if self.kernel == "linear" and is_far:
            return Scaling(standard.centre, identity.spread)
        return identity

    def _usual_cost(self, X: Floats, target_size: float) -> float:
        """The power of ten nearest to 10 / the variance of the rows in the kernel's space."""
        some = X[:: math.ceil(len(X) / MOST_MEASURED)]
        K = self.kernel_(some, some)
        variance = abs(K.diagonal().mean() - K.mean())
        if variance <= 1e-14 * np.abs(K).max():  # the kernel tells no rows apart
            return 1.0
        return float(f"1e{round(math.log10(10 * target_size / variance))}")

    def _check_settings(self) -> None:
        if self.kernel not in KERNELS:
            raise DataError(f"no kernel {self.kernel!r}; choose from {', '.join(KERNELS)}")
        positive = {"C": self.C, "sigma": self.sigma, "beta": self.beta, "tol": self.tol}
        for name, value in positive.items():
            if value is not None and not value > 0:
                raise DataError(f"{name} is {value}; choose a positive number")
        if self.degree < 1 or self.degree % 1:
            raise DataError(f"degree is {self.degree}; choose a whole number from 1 up")
