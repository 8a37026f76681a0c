"""Linear regression in closed form (section 3.2), with ridge and with powers of the features."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, about_mean, as_labels, column_squares
from algorithms.base import Regressor
from algorithms.linear.powers import Powers
from algorithms.linear.scaling import Scaling
from algorithms.linear.squared_error import squared_error
from algorithms.linear.stable_solving import Factors

ROUNDING = 1e-14  # of the terms that a value is computed from


@dataclass(frozen=True, eq=False, slots=True)
class Means:
    x_mean: Floats  # (n,), for the n columns that `Powers` makes
    y_mean: float

    def intercept(self, w: Floats) -> float:
        return self.y_mean - float(w @ self.x_mean)  # b, by (3.8)


@dataclass(frozen=True, eq=False, slots=True)
class Sums:
    Sxy: Floats  # (n,): Σ y(x − x̄)
    Sxx: Floats  # (n,): Σ (x − x̄)²

    @classmethod
    def of(cls, x_less_mean: Floats, y_less_mean: Floats) -> "Sums":
        Sxy = y_less_mean @ x_less_mean  # equal to Σ y(x − x̄), the top of (3.7)
        Sxx = column_squares(x_less_mean)  # Σ (x − x̄)², the bottom of (3.7)
        return cls(Sxy, Sxx)

    def slope(self, ridge: float) -> Floats:
        """Where there is only one column."""
        return self.Sxy / (self.Sxx + ridge)  # w, by (3.7), in which ridge is 0


@dataclass(frozen=True, eq=False, slots=True)
class NormalEquations:
    XtX: Floats  # (n+1, n+1)
    Xty: Floats  # (n+1,)

    @classmethod
    def of(cls, X: Floats, y: Floats) -> "NormalEquations":
        # The X of (3.9) ends in a column of ones, whose products are plain sums.
        m, sums = len(X), np.ones(len(X)) @ X
        XtX = np.block([[X.T @ X, sums[:, np.newaxis]], [sums, m]])
        Xty = np.append(X.T @ y, y.sum())
        return cls(XtX, Xty)  # XᵀX·ŵ = Xᵀy sets (3.10) to zero


@dataclass(frozen=True, eq=False, slots=True)
class Rank:
    rank: int  # of XᵀX; below n+1 it has no inverse
    free: Floats  # (n+1 − rank, n+1): moves of (w; b) that change no fitted value


@dataclass(frozen=True, eq=False, slots=True)
class Solution:
    w: Floats  # (n,)
    b: float


LeastSquaresStep = Powers | Means | Sums | NormalEquations | Rank | Solution


@dataclass(eq=False)
class LeastSquares(Regressor):
    """Minimises Σ(y − wᵀx − b)² + ridge·‖w‖². Of equally good w, it takes the shortest.

    Above degree 1, x holds the powers of each standardised feature, and ridge acts on their
    weights. `coef_` and `intercept_` are always for powers of the features as they were given.
    """

    ridge: float = 0.0
    degree: int = 1

    def steps(self, X: ArrayLike, y: ArrayLike) -> Iterator[LeastSquaresStep]:
        X = self._training_features(X)
        y = as_labels(y, len(X)).astype(np.float64)
        if self.ridge < 0:
            raise DataError(f"ridge must not be negative; it is {self.ridge}")
        self.powers_ = Powers.of(X, self.degree)
        X = self.powers_.apply(X)
        yield self.powers_

        means, centred = about_mean(X, y[:, np.newaxis])
        x_mean, y_mean = means[:-1], float(means[-1])
        self.means_ = Means(x_mean, y_mean)
        yield self.means_

        self.sums_ = Sums.of(centred[:, :-1], centred[:, -1])
        yield self.sums_

        self.normal_ = NormalEquations.of(X, y)
        yield self.normal_

        # Inverting XᵀX would lose twice the digits that factoring X does, for the same ŵ.
        self.factors_ = factors = Factors.of(centred, Scaling.of(x_mean, self.sums_.Sxx / len(X)))
        free = np.column_stack([factors.free, -factors.free @ x_mean])  # moves that change no f(x)
        self.rank_ = len(self.normal_.XtX) - len(free)
        yield Rank(self.rank_, free)

        is_one_line = X.shape[1] == 1 and len(free) == 0
        w = self.sums_.slope(self.ridge) if is_one_line else factors.solve(self.ridge)
        # Where the data makes a weight or b exactly 0, rounding would leave some 10⁻¹⁶.
        effects = np.abs(w) * np.sqrt(self.sums_.Sxx)
        w = np.where(effects < ROUNDING * effects.max(), 0.0, w)
        b = self.means_.intercept(w)
        b = 0.0 if abs(b) < ROUNDING * (np.abs(w) @ np.abs(x_mean)) else b
        self.solution_ = Solution(w, b)
        self.coef_, self.intercept_ = self.powers_.to_data_units(w, b)
        yield self.solution_

    def predict(self, X: ArrayLike) -> Floats:
        X = self._query_features(X)
        return self.powers_.apply(X) @ self.solution_.w + self.solution_.b  # (3.2), (3.12)

    def penalised_error(self, X: Floats, y: Floats) -> float:
        """What the solution has made least."""
        w = self.solution_.w
        E = squared_error(y, self.predict(X))
        return E + self.ridge * float(w @ w)
