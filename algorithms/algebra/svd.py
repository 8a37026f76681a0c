"""The singular value decomposition, and the best approximation of each rank."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.algebra.plane import product
from algorithms.arrays import DataError, Floats
from algorithms.base import Embedder
from algorithms.reduction.spectral import with_fixed_signs


@dataclass(frozen=True, eq=False, slots=True)
class Singular:
    """A = U·diag(sigma)·Vᵀ."""

    U: Floats  # (m, r), where r is the shorter side of A
    sigma: Floats  # (r,), falling
    V: Floats  # (d, r)


@dataclass(frozen=True, eq=False, slots=True)
class Layer:
    k: int
    sigma: float
    u: Floats
    v: Floats
    error: float  # ‖A − Aₖ‖, the root of the sum of all squared entries


@dataclass(eq=False)
class SingularValueDecomposition(Embedder):
    """Keeps the `rank` heaviest layers σ·u·vᵀ of a matrix; None keeps them all."""

    rank: int | None = None

    def steps(self, X: ArrayLike, y: ArrayLike | None = None) -> Iterator[Singular | Layer]:
        A = self._training_features(X)
        if self.rank is not None and self.rank < 1:
            raise DataError(f"rank is {self.rank}; keep at least one layer")
        # The columns of V are the eigenvectors of AᵀA, but forming it would square the error.
        U, sigma, Vt = np.linalg.svd(A, full_matrices=False)
        sigma[sigma <= max(A.shape) * np.finfo(float).eps * sigma[0]] = 0  # only rounding error
        V = with_fixed_signs(Vt.T)
        if V.shape == (2, 2) and np.linalg.det(V) < 0:
            V[:, 1] *= -1  # in the plane, Vᵀ is then a rotation
        U = U * np.sign((V * Vt.T).sum(axis=0))  # each u turns with its v
        if A.shape == (2, 2) and sigma[1] == 0 and np.linalg.det(U) < 0:
            U[:, 1] *= -1  # its sign is free, so U need not mirror
        U, V = (np.where(np.abs(each) > 1e-15, each, 0.0) for each in (U, V))
        self.singular_values_ = sigma
        self.left_, self.components_ = U[:, : self.rank], V.T[: self.rank]
        self.embedding_ = self.left_ * sigma[: self.rank]
        yield Singular(U, sigma, V)

        for k in range(1, len(self.components_) + 1):
            error = float(np.sqrt(np.sum(sigma[k:] ** 2)))  # no matrix of rank k comes closer
            yield Layer(k, float(sigma[k - 1]), U[:, k - 1], V[:, k - 1], error)

    def transform(self, X: ArrayLike) -> Floats:
        """Each row's coordinates along the kept columns of V."""
        return self._query_features(X) @ self.components_.T

    def rebuilt(self, k: int) -> Floats:
        """Aₖ: the sum of the first k layers."""
        A_k: Floats = product(self.embedding_[:, :k], self.components_[:k])
        return A_k
