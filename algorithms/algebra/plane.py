"""Arithmetic on vectors and matrices of the plane, in which a true zero comes out as zero."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats
from algorithms.base import Estimator

ROUNDING = 1e-12  # against the terms of a sum, anything smaller is only rounding error


def product(left: Floats, right: Floats) -> Floats:
    entries = left @ right
    return np.where(np.abs(entries) > ROUNDING * (np.abs(left) @ np.abs(right)), entries, 0.0)


def perpendicular(v: Floats) -> Floats:
    """v turned a quarter, anticlockwise."""
    return np.array([0.0 - v[1], v[0]])


def determinant(A: Floats) -> float:
    (a, b), (c, d) = A
    det = float(a * d - b * c)
    return det if abs(det) > ROUNDING * (abs(a * d) + abs(b * c)) else 0.0


def adjugate(A: Floats) -> Floats:
    (a, b), (c, d) = A
    return np.array([[d, -b], [-c, a]])


def inverse(A: Floats) -> Floats:
    det = determinant(A)
    A_inverse: Floats = adjugate(A) / det
    return A_inverse


def composed(moves: Sequence[Floats]) -> Floats:
    """The one matrix that does these in turn."""
    M = np.eye(2)
    for move in moves:
        M = product(move, M)  # a later move stands on the left
    return M


def rotation_to(v: Floats) -> Floats:
    """The rotation that takes the first axis to the unit vector v."""
    return np.column_stack([v, perpendicular(v)])


class PlaneEstimator(Estimator):
    """It learns from a 2 × 2 matrix, given in the place of X, and then moves points by it."""

    matrix_: Floats

    @abstractmethod
    def steps(self, X: ArrayLike, y: ArrayLike | None = None) -> Iterator[object]:
        """Take the matrix X (2, 2) apart, yielding each intermediate result."""

    def fit(self, X: ArrayLike, y: ArrayLike | None = None) -> Self:
        return super().fit(X, ())

    def transform(self, X: ArrayLike) -> Floats:
        """Ax for each row x, shape (m, 2)."""
        X = self._query_features(X)
        A = self.matrix_
        images: Floats = product(X, A.T)  # Ax for each row x
        return images

    def _training_matrix(self, X: ArrayLike) -> Floats:
        self.matrix_ = self._training_features(X)
        if self.matrix_.shape != (2, 2):
            raise DataError(f"the matrix has shape {self.matrix_.shape}; give two rows of two")
        return self.matrix_
