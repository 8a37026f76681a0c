"""Linear discriminant analysis of N classes, as a reduction (section 3.4)."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers, about_mean, as_labels
from algorithms.base import Embedder
from algorithms.reduction.pca import Coordinates
from algorithms.reduction.spectral import leading_eigenpairs, scatter, with_fixed_signs

NEGLIGIBLE = 1e-12  # as a share of the total scatter


@dataclass(frozen=True, eq=False, slots=True)
class ClassMeans:
    mu: Floats  # (d,), of all rows
    offsets: Floats  # (N, d): μi − μ
    sizes: Integers  # (N,)


@dataclass(frozen=True, eq=False, slots=True)
class Scatter:
    S: Floats  # (d, d), summed and not divided


@dataclass(frozen=True, eq=False, slots=True)
class DiscriminantAxes:
    values: Floats  # (rank of St,), falling; infinite along an axis where no class spreads
    W: Floats  # (d, rank of St)


@dataclass(frozen=True, slots=True)
class TraceRatio:
    between: float
    within: float
    J: float


def class_scatter(X_i: Floats, mu_i: Floats) -> Floats:
    """Of one class's rows about their own mean."""
    return scatter(X_i - mu_i)  # (3.42)


def trace_ratio(W: Floats, values: Floats, Sb: Floats, Sw: Floats) -> TraceRatio:
    """How well the axes W, whose eigenvalues are `values`, part the classes."""
    between = float(np.trace(W.T @ Sb @ W))
    W = W[:, np.isfinite(values)]  # along the other axes, Sw is only rounding error
    within = float(np.trace(W.T @ Sw @ W))
    J = between / within if within else np.inf  # (3.44)
    return TraceRatio(between, within, J)


@dataclass(eq=False)
class DiscriminantReduction(Embedder):
    """Keeps the axes that best part the classes, each scaled so that wᵀSw·w = m."""

    n_components: int | None = None  # at most this many; there are never more than N − 1
    needs_classes = True

    def steps(
        self, X: ArrayLike, y: ArrayLike | None = None
    ) -> Iterator[ClassMeans | Scatter | DiscriminantAxes | Coordinates]:
        X = self._training_features(X)
        self.classes_, y = np.unique(as_labels(np.asarray(y), len(X)), return_inverse=True)
        N = len(self.classes_)
        if N < 2:
            raise DataError("y has only one class; add rows of another")
        if self.n_components is not None and self.n_components < 1:
            raise DataError(f"n_components is {self.n_components}; choose 1 or more")

        mu = about_mean(X)[0]
        X = X - mu
        offsets = np.array([X[y == i].mean(axis=0) for i in range(N)])
        sizes = np.bincount(y)
        yield ClassMeans(mu, offsets, sizes)

        St = scatter(X)  # total scatter (3.40); X holds x − μ
        yield Scatter(St)

        Sw = np.zeros_like(St)
        for i in range(N):
            Sw += class_scatter(X[y == i], offsets[i])  # within-class scatter (3.41)
        yield Scatter(Sw)

        Sb = offsets.T * sizes @ offsets  # between-class scatter (3.43); offsets are μi − μ
        yield Scatter(Sb)

        axes = discriminant_axes(St, Sw, Sb, len(X))
        axes.values[N - 1 :] = 0  # N means span N − 1 dimensions; any more is rounding error
        yield axes

        self.most_components_ = min(N - 1, len(axes.values))
        kept = min(self.n_components or N, self.most_components_)
        self.mean_, self.scalings_ = mu, axes.W[:, :kept]
        self.eigenvalues_ = axes.values[:kept]
        self.embedding_ = X @ self.scalings_
        yield Coordinates(self.embedding_)

    def transform(self, X: ArrayLike) -> Floats:
        """z = Wᵀ(x − μ) for each row, shape (m, components)."""
        X = self._query_features(X)
        Z: Floats = (X - self.mean_) @ self.scalings_
        return Z


def discriminant_axes(St: Floats, Sw: Floats, Sb: Floats, m: int) -> DiscriminantAxes:
    """The solutions of the generalised eigenproblem, for the scatters of m rows."""
    if (np.diag(Sb) / _units(St) ** 2).max() < NEGLIGIBLE:
        raise DataError("all classes have the same mean; no direction tells them apart")
    # Sb·w = λ·Sw·w (3.45) has the same w as Sb·w = ρ·St·w, which a singular Sw does not upset.
    P = _whitening(St)  # PᵀSt·P = I, so w = Pv leaves an ordinary eigenproblem
    rho, V = leading_eigenpairs(P.T @ Sb @ P, P.shape[1])  # ρ = wᵀSb·w
    W = with_fixed_signs(P @ V)
    within = (Sw @ W * W).sum(axis=0)  # wᵀSw·w
    flat = within < NEGLIGIBLE
    within[flat] = 1  # such an axis is scaled by its total scatter instead
    values = np.where(flat, np.inf, np.where(rho > 1e-15, rho / within, 0))  # λ
    W = W * np.sqrt(m / within)
    return DiscriminantAxes(values, W)


def _units(St: Floats) -> Floats:
    return np.sqrt(np.where(np.diag(St) > 0, np.diag(St), 1))


def _whitening(St: Floats) -> Floats:
    """A column for each direction in which the rows spread."""
    # Unit diagonal first, so that a column in small units is not taken for a flat direction.
    units = _units(St)
    totals, directions = np.linalg.eigh(St / np.outer(units, units))
    spread = totals > NEGLIGIBLE * totals.max()
    P: Floats = directions[:, spread] / np.sqrt(totals[spread]) / units[:, np.newaxis]
    return P
