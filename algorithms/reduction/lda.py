"""Linear discriminant analysis of N classes, as a reduction (section 3.4)."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers, as_labels
from algorithms.base import Embedder
from algorithms.linear.scaling import Scaling
from algorithms.reduction.pca import Coordinates
from algorithms.reduction.spectral import leading_eigenpairs, with_fixed_signs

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


def scatter(deviations: Floats) -> Floats:
    return deviations.T @ deviations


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

        mu = Scaling.standard(X).centre
        X = X - mu
        offsets = np.array([X[y == i].mean(axis=0) for i in range(N)])
        sizes = np.bincount(y)
        yield ClassMeans(mu, offsets, sizes)

        St = scatter(X)  # total scatter (3.40)
        yield Scatter(St)

        Sw = scatter(X - offsets[y])  # within-class scatter (3.41, 3.42)
        yield Scatter(Sw)

        Sb = offsets.T * sizes @ offsets  # between-class scatter (3.43)
        yield Scatter(Sb)

        axes = _discriminant_axes(St, Sw, Sb, len(X))  # (3.45)
        axes.values[N - 1 :] = 0  # N means span N − 1 dimensions; any more is rounding error
        yield axes

        kept = min(self.n_components or N, N - 1, len(axes.values))
        self.mean_, self.scalings_ = mu, axes.W[:, :kept]
        self.eigenvalues_ = axes.values[:kept]
        self.embedding_ = X @ self.scalings_
        yield Coordinates(self.embedding_)

    def transform(self, X: ArrayLike) -> Floats:
        """z = Wᵀ(x − μ) for each row, shape (m, components)."""
        Z: Floats = (self._query_features(X) - self.mean_) @ self.scalings_
        return Z


def _discriminant_axes(St: Floats, Sw: Floats, Sb: Floats, m: int) -> DiscriminantAxes:
    """Sb·w = λ·Sw·w has the same w as Sb·w = ρ·St·w, which a singular Sw does not upset."""
    # Unit diagonal first, so that a column in small units is not taken for a flat direction.
    units = np.sqrt(np.where(np.diag(St) > 0, np.diag(St), 1))
    if (np.diag(Sb) / units**2).max() < NEGLIGIBLE:
        raise DataError("all classes have the same mean; no direction tells them apart")
    totals, directions = np.linalg.eigh(St / np.outer(units, units))
    spread = totals > NEGLIGIBLE * totals.max()
    whitening = directions[:, spread] / np.sqrt(totals[spread]) / units[:, np.newaxis]

    rho, turn = leading_eigenpairs(whitening.T @ Sb @ whitening, int(spread.sum()))
    W = with_fixed_signs(whitening @ turn)
    within = (Sw @ W * W).sum(axis=0)
    flat = within < NEGLIGIBLE
    within[flat] = 1  # such an axis is scaled by its total scatter instead
    values = np.where(flat, np.inf, np.where(rho > 1e-15, rho / within, 0))
    return DiscriminantAxes(values, W * np.sqrt(m / within))
