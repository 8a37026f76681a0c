"""Projections, and what a matrix does to the plane."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.algebra.plane import PlaneEstimator, determinant, inverse, product
from algorithms.arrays import DataError, Floats

NEARLY_ORTHOGONAL = 1e-3  # so that a cosine may be typed as 0.866


@dataclass(frozen=True, eq=False, slots=True)
class Columns:
    a1: Floats  # where (1, 0) lands
    a2: Floats  # where (0, 1) lands


@dataclass(frozen=True, slots=True)
class Area:
    det: float  # negative where the plane is turned over


@dataclass(frozen=True, eq=False, slots=True)
class Inverse:
    matrix: Floats | None  # None for a singular matrix


@dataclass(frozen=True, eq=False, slots=True)
class Gram:
    matrix: Floats  # AᵀA: the columns' inner products
    orthogonal: bool


@dataclass(frozen=True, eq=False, slots=True)
class Shadow:
    z: float  # the scalar projection
    p: Floats  # the vector projection
    P: Floats  # the matrix that takes any x to its p


def combination(basis: Floats, x: Floats) -> Floats:
    """The vector that has the coordinates x in a basis, whose columns are e₁ and e₂."""
    e1, e2 = basis.T
    x1, x2 = x
    vector: Floats = x1 * e1 + x2 * e2
    return vector


def scalar_projection(x: Floats, w: Floats) -> float:
    return float(product(w, x))  # z = wᵀx


def project(x: Floats, w: Floats) -> Shadow:
    """Of x onto the line of the unit vector w."""
    z = scalar_projection(x, w)
    p = z * w
    P = np.outer(w, w)
    return Shadow(z, p, P)


@dataclass(eq=False)
class LinearMap(PlaneEstimator):
    """A matrix read in two ways: as a move of the points, and as a new basis for them."""

    def steps(
        self, X: ArrayLike, y: ArrayLike | None = None
    ) -> Iterator[Columns | Area | Inverse | Gram]:
        A = self._training_matrix(X)
        a1, a2 = A.T
        yield Columns(a1, a2)

        self.determinant_ = determinant(A)
        yield Area(self.determinant_)

        self.inverse_ = inverse(A) if self.determinant_ else None
        yield Inverse(self.inverse_)

        self.gram_ = product(A.T, A)
        self.orthogonal_ = bool(np.abs(self.gram_ - np.eye(2)).max() <= NEARLY_ORTHOGONAL)
        yield Gram(self.gram_, self.orthogonal_)

    def inverse_transform(self, X: ArrayLike) -> Floats:
        """A⁻¹x for each row x: its coordinates in the basis of A's columns."""
        X = self._query_features(X)
        if self.inverse_ is None:
            raise DataError("the columns lie on one line and are no basis; change one of them")
        coordinates: Floats = product(X, self.inverse_.T)  # c = A⁻¹x for each row x
        return coordinates
