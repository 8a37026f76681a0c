"""Multidimensional scaling: coordinates from distances alone."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass

import numpy as np
import scipy
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats
from algorithms.base import Embedder
from algorithms.reduction.graph import Distances, distances
from algorithms.reduction.spectral import double_centred, leading_eigenpairs

ROUNDING = 1e-12  # of the largest eigenvalue: anything smaller is 0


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


def classical_scaling(dist: Floats, components: int) -> Generator[object, None, Coordinates]:
    if not 1 <= components <= len(dist):
        raise DataError(f"n_components is {components}; choose from 1 to {len(dist)}")
    B = double_centred(dist**2)
    B *= -0.5  # (10.10)
    yield InnerProducts(B)
    eigenvalues, V = leading_eigenpairs(B, components)
    eigenvalues = np.where(eigenvalues > ROUNDING * eigenvalues[0], eigenvalues, 0)
    Z = V * np.sqrt(eigenvalues)  # (10.11), with a row for each sample
    coordinates = Coordinates(eigenvalues, V, Z)
    yield coordinates
    return coordinates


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
        m, previous = len(Z), np.inf
        for iteration in range(self.max_iterations + 1):
            actual = scipy.spatial.distance.pdist(Z)
            errors = actual - wanted
            size, stress = float(actual @ actual), float(errors @ errors)
            if stress <= ROUNDING**2 * size:
                stress = 0.0
            self.embedding_, self.stress_, self.n_iter_ = Z, stress, iteration
            self.converged_ = stress == 0 or previous - stress < self.tolerance * size
            yield Layout(iteration, Z, stress)
            if self.converged_ or iteration == self.max_iterations:
                return
            # The Guttman transform: the lowest point of a bowl that touches the stress from above.
            ratios = np.divide(wanted, actual, out=actual, where=actual > 0)
            R = scipy.spatial.distance.squareform(ratios)
            Z = (R.sum(axis=1, keepdims=True) * Z - R @ Z) / m
            previous = stress
