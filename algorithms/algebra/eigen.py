"""The eigenvalues and eigenvectors of a 2 × 2 matrix, as they are found by hand."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import ArrayLike

from algorithms.algebra.plane import (
    ROUNDING,
    PlaneEstimator,
    determinant,
    inverse,
    perpendicular,
    product,
    rotation_to,
)
from algorithms.arrays import Floats
from algorithms.reduction.spectral import with_fixed_signs


class Spectrum(StrEnum):
    DISTINCT = "distinct"  # two lines are kept
    UNIFORM = "uniform"  # a repeated eigenvalue, and every line is kept
    DEFECTIVE = "defective"  # a repeated eigenvalue, and only one line is kept
    COMPLEX = "complex"  # no line is kept


@dataclass(frozen=True, slots=True)
class Characteristic:
    """The polynomial λ² − trace·λ + det."""

    trace: float
    det: float
    discriminant: float


@dataclass(frozen=True, eq=False, slots=True)
class Eigenvalues:
    values: Floats  # the real ones, falling: two, or none
    spectrum: Spectrum


@dataclass(frozen=True, eq=False, slots=True)
class Eigenvector:
    value: float
    shifted: Floats  # A − λI
    q: Floats  # of unit length


@dataclass(frozen=True, eq=False, slots=True)
class Factors:
    """A = Q·middle·Q⁻¹. The middle is Λ, or where there is none a shear or a scaled rotation."""

    Q: Floats
    middle: Floats
    Q_inverse: Floats


@dataclass(frozen=True, eq=False, slots=True)
class QuadraticForm:
    S: Floats  # the symmetric part of A, which alone decides xᵀAx
    bounds: Floats  # its eigenvalues, falling: the extremes of xᵀAx on the unit circle


@dataclass(frozen=True, eq=False, slots=True)
class Image:
    """Av, and its coordinates along v and at a right angle to v."""

    Av: Floats
    along: Floats
    off: Floats  # 0 for an eigenvector


EigenStep = Characteristic | Eigenvalues | Eigenvector | Factors | QuadraticForm


@dataclass(eq=False)
class Eigendecomposition(PlaneEstimator):
    def steps(self, X: ArrayLike, y: ArrayLike | None = None) -> Iterator[EigenStep]:
        A = self._training_matrix(X)
        polynomial = characteristic(A)
        yield polynomial

        self.eigenvalues_ = real_roots(polynomial)
        self.spectrum_ = spectrum_of(A, polynomial)
        yield Eigenvalues(self.eigenvalues_, self.spectrum_)

        found: list[Floats] = []
        for value in dict.fromkeys(self.eigenvalues_.tolist()):
            shifted = A - value * np.eye(2)
            shifted[np.abs(shifted) <= 1e-13 * abs(value)] = 0
            q = null_direction(shifted)  # (A − λI)q = 0
            if found and A[0, 1] == A[1, 0]:
                q = perpendicular(found[0])  # the sign that makes Q a rotation
            found.append(q)
            yield Eigenvector(value, shifted, q)
        if self.spectrum_ is Spectrum.UNIFORM:
            found.append(perpendicular(found[0]))
        self.eigenvectors_ = np.reshape(found, (-1, 2)).T  # as columns

        Q = self.eigenvectors_ if len(found) == 2 else next_best_basis(A, polynomial, found)
        Q_inverse = inverse(Q)
        if len(found) == 2:
            middle = np.diag(self.eigenvalues_)
        else:
            middle = product(Q_inverse, product(A, Q))
        self.factors_ = Factors(Q, middle, Q_inverse)
        yield self.factors_

        S = symmetric_part(A)
        self.form_bounds_ = real_roots(characteristic(S))
        yield QuadraticForm(S, self.form_bounds_)


def image_of(A: Floats, v: Floats) -> Image:
    """Of a unit vector (2,), or of each column of (2, n)."""
    Av = product(A, v)
    along = (v * Av).sum(axis=0)
    off = (perpendicular(v) * Av).sum(axis=0)  # if this is 0, Av = λv with λ = along
    off = np.where(np.abs(off) > ROUNDING * np.abs(A).max(), off, 0.0)
    return Image(Av, along, off)


def symmetric_part(A: Floats) -> Floats:
    return (A + A.T) / 2


def quadratic_form(A: Floats, X: Floats) -> Floats:
    """xᵀAx for each row x."""
    values: Floats = (X @ symmetric_part(A) * X).sum(axis=1)
    return values


def characteristic(A: Floats) -> Characteristic:
    (a, b), (c, d) = A.tolist()
    trace = a + d
    det = determinant(A)
    discriminant = (a - d) ** 2 + 4 * b * c  # trace² − 4·det, with less cancellation
    if abs(discriminant) <= ROUNDING * abs(4 * b * c):
        discriminant = 0.0
    return Characteristic(trace, det, discriminant)


def real_roots(polynomial: Characteristic) -> Floats:
    t, discriminant = polynomial.trace, polynomial.discriminant
    if discriminant < 0:
        return np.empty(0)
    high = (t + math.sqrt(discriminant)) / 2
    low = (t - math.sqrt(discriminant)) / 2
    if discriminant:
        # The root nearer to 0 may have lost its digits. Their product, det, gives them back.
        high, low = (high, polynomial.det / high) if t >= 0 else (polynomial.det / low, low)
    return np.array([max(high, low) + 0.0, min(high, low) + 0.0])


def complex_root(polynomial: Characteristic) -> complex:
    """α + βi, where the discriminant is negative. The other root is α − βi."""
    alpha = polynomial.trace / 2
    beta = math.sqrt(-polynomial.discriminant) / 2
    return complex(alpha, beta)


def spectrum_of(A: Floats, polynomial: Characteristic) -> Spectrum:
    if polynomial.discriminant:
        return Spectrum.DISTINCT if polynomial.discriminant > 0 else Spectrum.COMPLEX
    return Spectrum.DEFECTIVE if A[0, 1] or A[1, 0] else Spectrum.UNIFORM


def null_direction(singular: Floats) -> Floats:
    """A unit vector that the matrix sends to zero: it stands at right angles to the rows."""
    row = max(singular, key=lambda row: math.hypot(*row))
    if not row.any():
        return np.array([1.0, 0.0])
    q = perpendicular(row) / math.hypot(*row)
    return with_fixed_signs(q[:, np.newaxis])[:, 0] + 0.0


def next_best_basis(A: Floats, polynomial: Characteristic, found: list[Floats]) -> Floats:
    """Short of two eigenvectors: a basis in which A is a shear, or else a scaled rotation."""
    if found:
        return rotation_to(found[0])
    root = complex_root(polynomial)
    alpha, beta = root.real, math.copysign(root.imag, A[1, 0])
    return np.array([[1, (A[0, 0] - alpha) / beta], [0, A[1, 0] / beta]])
