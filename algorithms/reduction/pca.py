"""Principal component analysis (section 10.3)."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, about_mean, as_features, column_squares
from algorithms.base import Embedder
from algorithms.linear.scaling import Scaling
from algorithms.reduction.spectral import covariance_eigenpairs, leading_eigenpairs, scatter

RESOLVED = 1e-9  # an eigenvalue below this share of the largest has lost half its digits or more


@dataclass(frozen=True, eq=False, slots=True)
class Centring:
    mu: Floats  # (d,)
    sigma: Floats  # (d,), all ones unless standardising


@dataclass(frozen=True, eq=False, slots=True)
class Covariance:
    C: Floats  # (d, d), over m − 1


@dataclass(frozen=True, eq=False, slots=True)
class PrincipalAxes:
    variances: Floats  # (d,), falling
    W: Floats  # (d, d), a rotation with the axes as its columns


@dataclass(frozen=True, eq=False, slots=True)
class Coordinates:
    Z: Floats  # (m, components)


def projected_variance(centred: Floats, w: Floats) -> float:
    """Of the rows' coordinates along the unit vector w."""
    z = centred @ w  # their mean is 0
    variance = (z**2).sum() / (len(z) - 1)
    return float(variance)


def variance_along(w: Floats, C: Floats) -> Floats:
    """wᵀCw for one unit vector (d,) or several (n, d)."""
    variance: Floats = (w @ C * w).sum(axis=-1)
    return np.maximum(variance, 0)


def turned_covariance(C: Floats, R: Floats) -> Floats:
    """The covariance of the coordinates along the columns of the rotation R."""
    return R.T @ C @ R


def kept_share(variances: Floats, kept: int) -> float:
    """The part of the total variance that lies along the first axes."""
    share = variances[:kept].sum() / variances.sum()  # (10.18)
    return float(share)


def rebuilding_error(variances: Floats, kept: int, m: int) -> float:
    """Σ ‖x̂ − x‖² over m rows that are rebuilt from the first axes."""
    error = (m - 1) * variances[kept:].sum()  # (10.14)
    return float(error)


@dataclass(eq=False)
class PCA(Embedder):
    """Keeps the directions of greatest variance. Standardising divides by σ taken over m."""

    n_components: int | None = None  # None: all of them
    standardize: bool = False

    def steps(
        self, X: ArrayLike, y: ArrayLike | None = None
    ) -> Iterator[Centring | Covariance | PrincipalAxes | Coordinates]:
        X = self._training_features(X)
        m, d = X.shape
        kept = d if self.n_components is None else self.n_components
        if not 1 <= kept <= d:
            raise DataError(f"n_components is {kept} and X has {d} features; choose 1 to {d}")

        mu, X = about_mean(X)  # the mean μ, and x − μ for each row
        sigma = np.ones(d)
        if self.standardize:
            sigma = Scaling.of(mu, column_squares(X) / m).spread
            X /= sigma
        self.mean_, self.scale_ = mu, sigma
        yield Centring(mu, sigma)

        C = scatter(X) / max(m - 1, 1)
        if not C.any():
            raise DataError("all rows of X are the same point; add rows that differ")
        yield Covariance(C)

        variances, W = leading_eigenpairs(C, d)  # Cw = λw (10.17)
        variances[variances < RESOLVED * variances[0]] = 0  # only rounding error
        if np.count_nonzero(variances) < min(np.count_nonzero(C.diagonal()), m - 1):
            # Either columns depend on each other, or rounding in C hides a small variance.
            variances, W = covariance_eigenpairs(X, mu / sigma)
        W[:, -1] *= np.sign(np.linalg.det(W))  # so that W turns the data and never mirrors it
        yield PrincipalAxes(variances, W)

        self.components_ = W[:, :kept].T
        self.explained_variance_ = variances[:kept]
        self.explained_variance_ratio_ = variances[:kept] / variances.sum()
        self.embedding_ = X @ W[:, :kept]
        yield Coordinates(self.embedding_)

    def transform(self, X: ArrayLike) -> Floats:
        """z = Wᵀ(x − μ) for each row, shape (m, components)."""
        X = self._query_features(X)
        centred = (X - self.mean_) / self.scale_
        Z: Floats = centred @ self.components_.T
        return Z

    def inverse_transform(self, Z: ArrayLike) -> Floats:
        """x̂ = μ + Wz for each row, in the data's own units, shape (m, d)."""
        X_hat: Floats = self.mean_ + as_features(Z) @ self.components_ * self.scale_
        return X_hat
