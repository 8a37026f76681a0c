"""The singular value decomposition, and the best approximation of each rank."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.algebra.plane import determinant, product, rotation_to
from algorithms.arrays import DataError, Floats
from algorithms.base import Embedder
from algorithms.reduction.spectral import with_fixed_signs


@dataclass(frozen=True, eq=False, slots=True)
class Singular:
    """A = U·diag(sigma)·Vᵀ."""

    U: Floats  # (m, r), where r is the shorter side of A
    sigma: Floats  # (r,), falling
    V: Floats  # (d, r)

    @property
    def rank(self) -> int:
        return int(np.count_nonzero(self.sigma))


@dataclass(frozen=True, eq=False, slots=True)
class Layer:
    k: int
    sigma: float
    u: Floats
    v: Floats
    error: float  # ‖A − Aₖ‖, the root of the sum of all squared entries


@dataclass(frozen=True, eq=False, slots=True)
class GramSpectrum:
    gram: Floats  # AᵀA
    eigenvalues: Floats
    V: Floats  # its eigenvectors, as columns


@dataclass(frozen=True, eq=False, slots=True)
class Stretch:
    """What a 2 × 2 matrix does to a unit vector v, and to the one at a right angle to it."""

    images: Floats  # of the two, as columns
    length: float  # ‖Av‖
    angle: float  # between the images, in degrees


@dataclass(eq=False)
class SingularValueDecomposition(Embedder):
    """Keeps the `rank` heaviest layers σ·u·vᵀ of a matrix; None keeps them all."""

    rank: int | None = None

    def steps(self, X: ArrayLike, y: ArrayLike | None = None) -> Iterator[Singular | Layer]:
        A = self._training_features(X)
        if self.rank is not None and self.rank < 1:
            raise DataError(f"rank is {self.rank}; keep at least one layer")
        found = decompose(A)
        U, sigma, V = found.U, found.sigma, found.V
        self.singular_values_ = sigma
        self.left_, self.components_ = U[:, : self.rank], V.T[: self.rank]
        self.embedding_ = self.left_ * sigma[: self.rank]
        yield found

        for k in range(1, len(self.components_) + 1):
            yield Layer(k, float(sigma[k - 1]), U[:, k - 1], V[:, k - 1], self.error(k))

    def transform(self, X: ArrayLike) -> Floats:
        """Each row's coordinates along the kept columns of V."""
        return self._query_features(X) @ self.components_.T

    def rebuilt(self, k: int) -> Floats:
        """Aₖ: the sum of the first k layers."""
        sigma_u = self.embedding_[:, :k]  # the columns σᵢuᵢ
        v = self.components_[:k]  # the rows vᵢᵀ
        A_k: Floats = product(sigma_u, v)
        return A_k

    def error(self, k: int) -> float:
        """‖A − Aₖ‖. No matrix of rank k comes closer."""
        dropped = self.singular_values_[k:]
        return float(np.sqrt(np.sum(dropped**2)))


def decompose(A: Floats) -> Singular:
    U, sigma, Vt = np.linalg.svd(A, full_matrices=False)  # A = UΣVᵀ
    sigma[sigma <= max(A.shape) * np.finfo(float).eps * sigma[0]] = 0  # only rounding error
    U, V = _with_chosen_signs(U, sigma, Vt.T)  # a pair u, v may both change sign
    return Singular(U, sigma, V)


def gram_spectrum(A: Floats) -> GramSpectrum:
    gram = product(A.T, A)
    found = decompose(A)  # solving AᵀAv = λv itself would square the rounding error
    eigenvalues = found.sigma**2
    V = found.V
    return GramSpectrum(gram, eigenvalues, V)


def stretch_along(A: Floats, v: Floats) -> Stretch:
    images = product(A, rotation_to(v))  # of v, and of w at a right angle to it
    Av, Aw = images.T
    length = float(np.hypot(*Av))
    angle = math.degrees(math.atan2(abs(determinant(images)), Av @ Aw))
    return Stretch(images, length, angle)


def _with_chosen_signs(U: Floats, sigma: Floats, found_V: Floats) -> tuple[Floats, Floats]:
    V = with_fixed_signs(found_V)
    if V.shape == (2, 2) and np.linalg.det(V) < 0:
        V[:, 1] *= -1  # in the plane, Vᵀ is then a rotation
    U = U * np.sign((V * found_V).sum(axis=0))  # each u turns with its v
    if U.shape == V.shape == (2, 2) and sigma[1] == 0 and np.linalg.det(U) < 0:
        U[:, 1] *= -1  # its sign is free, so U need not mirror
    U, V = (np.where(np.abs(each) > 1e-15, each, 0.0) for each in (U, V))
    return U, V
