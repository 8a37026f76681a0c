"""Multidimensional scaling: coordinates from distances alone."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass

import numpy as np
import scipy
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats
from algorithms.base import Embedder
from algorithms.reduction.graph import Distances, distances
from algorithms.reduction.spectral import LARGEST_DENSE, double_centred, leading_eigenpairs

ROUNDING = 1e-12  # of the largest eigenvalue: anything smaller is 0
BLOCK = 32  # rows at a time: a whole m × m array takes longer to allocate than to fill


@dataclass(frozen=True, eq=False)
class InnerProducts:
    B: Floats  # (m, m)


@dataclass(frozen=True, eq=False)
class Coordinates:
    eigenvalues: Floats  # (components,), falling; 0 in place of a negative one
    V: Floats  # (m, components): unit eigenvectors
    Z: Floats  # (m, components)

    @property
    def rank(self) -> int:
        """How many of the axes have any spread."""
        return int(np.count_nonzero(self.eigenvalues))


@dataclass(frozen=True, eq=False)
class Layout:
    iteration: int  # 0 is the start
    Z: Floats
    stress: float
    total_square: float  # of the given distances, each pair once

    @property
    def relative_stress(self) -> float:
        return float(np.sqrt(self.stress / self.total_square))


@dataclass(frozen=True)
class CentringTerms:
    """The four terms of equation 10.10, for one pair."""

    square: float
    row_mean: float
    column_mean: float
    overall_mean: float

    @classmethod
    def of(cls, dist: Floats, i: int, j: int) -> "CentringTerms":
        row, column = dist[[i, j]] ** 2
        return cls(row[j], row.mean(), column.mean(), float(np.vdot(dist, dist) / dist.size))


@dataclass(frozen=True, eq=False)
class Spectrum:
    """The two ends of B's eigenvalues."""

    leading: Floats  # falling, and none below 0
    negative: Floats  # the lowest first
    size: int

    @classmethod
    def of(cls, B: Floats, leading: int, lowest: int) -> "Spectrum":
        """At most so many from each end."""
        if len(B) <= LARGEST_DENSE:
            values = np.linalg.eigvalsh(B).astype(np.float64)
            return cls._cleaned(values[::-1][:leading], values[:lowest], len(B))
        low_end = -leading_eigenpairs(-B, lowest)[0]
        return cls._cleaned(leading_eigenpairs(B, leading)[0], low_end, len(B))

    @classmethod
    def of_features(cls, X: Floats, leading: int) -> "Spectrum":
        """B = XXᵀ for the centred rows. Zeros apart, the smaller XᵀX has the same eigenvalues."""
        centred, count = X - X.mean(axis=0), min(leading, len(X))
        products = centred.T @ centred if X.shape[1] < len(X) else centred @ centred.T
        values = leading_eigenpairs(products, count)[0]
        return cls._cleaned(np.pad(values, (0, count - len(values))), np.empty(0), len(X))

    @classmethod
    def _cleaned(cls, leading: Floats, lowest: Floats, size: int) -> "Spectrum":
        noise = ROUNDING * leading[0]
        leading = np.where(leading > noise, leading, 0)[leading >= -noise]
        return cls(leading, lowest[lowest < -noise], size)


def inner_products(dist: Floats) -> Floats:
    squares = dist**2  # each is bii + bjj − 2 bij (10.3)
    B = double_centred(squares)
    B *= -0.5  # (10.10)
    return B


def classical_scaling(dist: Floats, components: int) -> Generator[object, None, Coordinates]:
    if not 1 <= components <= len(dist):
        raise DataError(f"n_components is {components}; choose from 1 to {len(dist)}")
    B = inner_products(dist)
    yield InnerProducts(B)
    eigenvalues, V = leading_eigenpairs(B, components)
    eigenvalues = np.where(eigenvalues > ROUNDING * eigenvalues[0], eigenvalues, 0)
    Z = V * np.sqrt(eigenvalues)  # (10.12), with a row for each sample
    coordinates = Coordinates(eigenvalues, V, Z)
    yield coordinates
    return coordinates


def stress_of(actual: Floats, wanted: Floats) -> float:
    """Of some pairs, given their distances on the map and those that they should have."""
    errors = actual - wanted
    return float(np.vdot(errors, errors))  # Σ errors²


def relative_stress(Z: Floats, dist: Floats) -> float:
    """Of any map, against the distances (m, m) that it should have."""
    stress = 0.0
    for first in range(0, len(Z), BLOCK):
        rows = slice(first, first + BLOCK)
        stress += stress_of(scipy.spatial.distance.cdist(Z[rows], Z), dist[rows])
    # Both sums count each pair twice.
    return float(np.sqrt(stress / np.vdot(dist, dist)))


def guttman_transform(Z: Floats, actual: Floats, wanted: Floats) -> Floats:
    """The minimum of a quadratic that touches the stress from above. It overwrites `actual`."""
    # Rij = distij / ‖zi − zj‖, or 0 where the two points are in one place.
    ratios = np.divide(wanted, actual, out=actual, where=actual > 0)
    R = scipy.spatial.distance.squareform(ratios)
    moved: Floats = (R.sum(axis=1, keepdims=True) * Z - R @ Z) / len(Z)  # Σj Rij (zi − zj) / m
    return moved


def mirrored(table: Floats) -> Floats:
    """A square table with each blank filled from across the diagonal; unequal pairs are averaged.

    A triangle of nothing but zeros counts as blank.
    """
    table = table.copy()
    upper = np.triu(np.ones(table.shape, dtype=bool), 1)
    for triangle in (upper, upper.T):
        if not table[triangle].any():
            table[triangle] = table.T[triangle]
    table = np.where(np.isnan(table), table.T, table)
    np.fill_diagonal(table, np.nan_to_num(table.diagonal()))
    return (table + table.T) / 2


def checked_distances(table: Floats) -> Floats:
    if table.shape[0] != table.shape[1]:
        raise DataError(f"a table of distances is square, not {table.shape}; unset precomputed")
    dist = mirrored(table)
    if np.isnan(dist).any():
        raise DataError("a distance is missing from both triangles; fill it in")
    if (table < 0).any() or dist.diagonal().any():
        raise DataError("distances are never negative, and are 0 on the diagonal; correct them")
    return dist


@dataclass(eq=False)
class MultidimensionalScaling(Embedder):
    """Classical scaling, and then stress majorisation (SMACOF) unless max_iterations is 0."""

    n_components: int = 2
    precomputed: bool = False  # X is the table of distances; one triangle will do
    start: str = "classical"  # or "random"
    max_iterations: int = 300
    tolerance: float = 1e-6  # on the fall in stress, over the map's sum of squared distances
    seed: int = 0

    @property
    def allows_missing(self) -> bool:  # type: ignore[override]
        return self.precomputed

    def steps(self, X: ArrayLike, y: ArrayLike | None = None) -> Iterator[object]:
        if self.start not in ("classical", "random"):
            raise DataError(f"start is {self.start!r}; choose classical or random")
        X = self._training_features(X)
        dist = checked_distances(X) if self.precomputed else distances(X)
        yield Distances(dist)
        classical = yield from classical_scaling(dist, self.n_components)
        self.eigenvalues_, Z = classical.eigenvalues, classical.Z
        if self.start == "random":
            Z = np.random.default_rng(self.seed).uniform(-1, 1, Z.shape) * dist.mean() / 2
        yield from self._majorise(scipy.spatial.distance.squareform(dist, checks=False), Z)

    def _majorise(self, wanted: Floats, Z: Floats) -> Iterator[Layout]:
        """`wanted` has each pair's distance once."""
        total_square, previous = float(wanted @ wanted), np.inf
        for iteration in range(self.max_iterations + 1):
            actual = scipy.spatial.distance.pdist(Z)
            size, stress = float(actual @ actual), stress_of(actual, wanted)
            if stress <= ROUNDING**2 * size:
                stress = 0.0
            self.embedding_, self.stress_, self.n_iter_ = Z, stress, iteration
            self.converged_ = stress == 0 or previous - stress < self.tolerance * size
            yield Layout(iteration, Z, stress, total_square)
            if self.converged_ or iteration == self.max_iterations:
                return
            Z = guttman_transform(Z, actual, wanted)
            previous = stress
