"""The curse of dimensionality: what each added feature does to cells and to distances."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers
from algorithms.base import Embedder

MOST_COUNTED = 10  # dimensions whose cells are counted; by then nearly all are empty
TIE = 1e-12  # in the unit cube, less than this is rounding, which the table's units would decide


@dataclass(frozen=True, eq=False, slots=True)
class Cube:
    Z: Floats  # (m, dimensions), from 0 to 1
    own: Integers  # the columns of X that come first in it


@dataclass(frozen=True, slots=True)
class Occupancy:
    d: int
    cells: int
    occupied: int
    share: float  # of the cells that are occupied
    rows_per_cell: float


@dataclass(frozen=True, eq=False, slots=True)
class Distances:
    row: int  # they are measured from this one
    nearest: Floats  # (dimensions,): entry d − 1 uses the first d features
    farthest: Floats


@dataclass(frozen=True, eq=False, slots=True)
class Measurement:
    d: int  # the features that it uses
    r: Floats  # (m,): each row's distance
    neighbour: int  # the nearest other row
    ratio: float  # of its distance to the greatest


@dataclass(frozen=True, eq=False, slots=True)
class NeighbourError:
    wrong: int
    rate: float
    shares: Floats  # of the classes
    chance: float  # the rate if a row's nearest said nothing about it


def scaled_to_unit(X: Floats) -> Floats:
    """Each column from 0 to 1. None may be constant."""
    x_min, x_max = X.min(axis=0), X.max(axis=0)
    Z: Floats = (X - x_min) / (x_max - x_min)
    return Z


def cells_of(Z: Floats, parts: int) -> Integers:
    """Along each axis, the part that each value falls in."""
    return np.minimum(((Z + TIE) * parts).astype(np.intp), parts - 1)


def _first_least(values: Floats) -> Integers:
    """The position along the last axis."""
    return np.asarray((values <= values.min(axis=-1, keepdims=True) + TIE).argmax(axis=-1))


def occupancy(m: int, k: int, d: int, occupied: int) -> Occupancy:
    """Of m rows in a cube whose d axes are each cut into k parts."""
    N = k**d
    share = occupied / N
    rows_per_cell = m / N
    return Occupancy(d, N, occupied, share, rows_per_cell)


def measure_from(Z: Floats, row: int, d: int) -> Measurement:
    """The distances from one row, on the first d features."""
    r = np.sqrt(((Z[:, :d] - Z[row, :d]) ** 2).sum(axis=1))
    to_others = np.where(np.arange(len(Z)) == row, np.inf, r)
    neighbour = int(_first_least(to_others))
    r_min, r_max = r[neighbour], r.max()
    ratio = r_min / r_max
    return Measurement(d, r, neighbour, ratio)


def nearest_rows(Z: Floats, rows: Integers, dimensions: Sequence[int]) -> dict[int, Integers]:
    """For each d of the rising `dimensions`: the nearest to each of `rows`, on d features."""
    # ‖z‖² − 2xᵀz ranks the rows z as their distances from x do, and is a sum over the features.
    scores = np.zeros((len(rows), len(Z)))
    scores[np.arange(len(rows)), rows] = np.inf
    nearest = {}
    for start, d in pairwise([0, *dimensions]):
        added = Z[:, start:d]
        scores += np.einsum("ij,ij->i", added, added)
        scores -= 2 * added[rows] @ added.T
        nearest[d] = _first_least(scores)
    return nearest


def neighbour_error(y: Integers, rows: Integers, nearest: Integers) -> NeighbourError:
    """When each of `rows` is given the class of its nearest row."""
    wrong = int(np.count_nonzero(y[nearest] != y[rows]))
    rate = wrong / len(rows)
    P = np.unique(y, return_counts=True)[1] / len(y)
    chance = 1 - float(P @ P)  # (10.1), with P(c | x) = P(c | z) = P(c)
    return NeighbourError(wrong, rate, P, chance)


@dataclass(eq=False)
class GrowingDimensions(Embedder):
    """Puts the rows in a unit cube, and takes its axes into account one at a time."""

    padded_to: int = 0  # uniform random features are added until there are this many
    parts: int = 5  # that each axis is cut into
    row: int | None = None  # to measure from; None: the most central on the first two axes
    seed: int = 0

    def steps(
        self, X: ArrayLike, y: ArrayLike | None = None
    ) -> Iterator[Cube | Occupancy | Distances]:
        X = self._training_features(X)
        own = np.flatnonzero(np.ptp(X, axis=0))  # a constant column is no dimension
        if len(own) == 0:
            raise DataError("all rows are the same; add some that differ")
        if self.parts < 1 or not 0 <= (self.row or 0) < len(X):
            raise DataError(f"parts must be positive, and row from 0 to {len(X) - 1}")
        scaled = scaled_to_unit(X[:, own])
        added = max(self.padded_to - len(own), 0)
        # The seed is salted, or rows that were drawn with it would meet their own values again.
        noise = np.random.default_rng([self.seed, 1]).random((len(X), added))
        self.embedding_ = Z = np.hstack([scaled, noise])
        yield Cube(Z, own)

        self.occupied_: list[int] = []
        cell = np.zeros(len(Z), dtype=np.intp)  # rows with the same number share a cell
        for d, part in enumerate(cells_of(Z[:, :MOST_COUNTED], self.parts).T, start=1):
            distinct, cell = np.unique(cell * self.parts + part, return_inverse=True)
            self.occupied_.append(len(distinct))
            yield occupancy(len(Z), self.parts, d, len(distinct))

        central = int(_first_least(((Z[:, :2] - 0.5) ** 2).sum(axis=1)))
        row = central if self.row is None else self.row
        # `measure_from` for every d at once, as running sums.
        squares = Z - Z[row]  # reused below: a new array takes longer to allocate than to fill
        squares **= 2
        distances = np.sqrt(squares.cumsum(axis=1, out=squares), out=squares)
        others = (np.arange(len(Z)) != row)[:, np.newaxis]
        nearest = distances.min(axis=0, where=others, initial=np.inf)
        farthest = distances.max(axis=0)
        self.ratios_ = nearest / farthest
        yield Distances(row, nearest, farthest)
