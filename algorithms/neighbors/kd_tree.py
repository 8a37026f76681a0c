"""A k-d tree: the samples halved again and again, so that a search can skip most of them."""

import bisect
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers, Labels
from algorithms.base import Classifier
from algorithms.neighbors.knn import KNearestNeighbors

AXIS_RULES = ("cycle", "variance")
UNSET = -1


@dataclass(frozen=True, slots=True)
class Subtree:
    """The rows `order_[low:high]`. The middle one is its node; the halves are its children."""

    low: int
    high: int
    depth: int = 0

    @property
    def size(self) -> int:
        return self.high - self.low

    @property
    def middle(self) -> int:
        return (self.low + self.high) // 2  # of two middle rows, the upper

    @property
    def halves(self) -> tuple["Subtree", "Subtree"]:
        below = self.depth + 1
        return Subtree(self.low, self.middle, below), Subtree(self.middle + 1, self.high, below)


class Neighbor(NamedTuple):
    """Ordered by distance and, of rows equally far, by their place in the table."""

    distance: float
    row: int


@dataclass(frozen=True, slots=True)
class Level:
    depth: int


@dataclass(frozen=True, slots=True)
class Visit:
    subtree: Subtree
    nearest: tuple[Neighbor, ...]  # the best found so far, at most k
    radius: float  # nothing further away can matter; infinite until k are found


@dataclass(frozen=True, slots=True)
class Descent(Visit):
    side: int  # 0 is the lower half


@dataclass(frozen=True, slots=True)
class Measurement(Visit):
    measured: Neighbor


@dataclass(frozen=True, slots=True)
class Verdict(Visit):
    far: Subtree
    gap: float  # from the query to the splitting plane
    crosses: bool


def euclidean(X: Floats, x: Floats) -> Floats:
    distances: Floats = np.sqrt(((X - x) ** 2).sum(axis=-1))
    return distances


@dataclass(eq=False)
class KdTree(Classifier):
    """Cuts along each axis in turn ("cycle"), or where a node's rows spread most ("variance")."""

    k: int = 1  # may be changed after `fit`
    axis_rule: str = "cycle"

    def steps(self, X: ArrayLike, y: ArrayLike) -> Iterator[Level]:
        if self.axis_rule not in AXIS_RULES:
            raise DataError(f"axis_rule must be one of {list(AXIS_RULES)}, not {self.axis_rule!r}")
        self.X_ = X = np.ascontiguousarray(self._training_features(X))
        self._voter = KNearestNeighbors(self.k).fit(X, y)
        self.classes_ = self._voter.classes_
        m = len(X)
        self.root_ = Subtree(0, m)
        self.order_ = np.arange(m)
        self.axes_ = np.full(m, UNSET)  # of each node, by its place in `order_`

        # All the cells of one level are cut at once. A finished node stays as a cell of one row.
        starts = np.array([0])
        for depth in range(m.bit_length()):
            sizes = np.diff(starts, append=m)
            cell = np.repeat(np.arange(len(starts)), sizes)
            axes = self._choose_axes(starts, cell, depth)
            self.order_ = self.order_[np.lexsort((X[self.order_, axes[cell]], cell))]
            medians = starts + sizes // 2
            self.axes_[medians] = np.where(self.axes_[medians] == UNSET, axes, self.axes_[medians])
            bounds = np.column_stack([starts, medians, medians + 1]).ravel()
            starts = bounds[np.diff(bounds, append=m) > 0]
            yield Level(depth)

    def search(self, x: ArrayLike) -> Iterator[Visit]:
        """Find the k rows nearest to one sample (d,). The last visit holds them."""
        query = self._query_features(np.reshape(x, (1, -1)))[0]
        yield from self._visit(self.root_, query, _Found(self.k))

    def brute_force(self, x: ArrayLike) -> tuple[Neighbor, ...]:
        """The same rows, by measuring every distance."""
        distances = euclidean(self.X_, self._query_features(np.reshape(x, (1, -1)))[0])
        rows = distances.argsort(kind="stable")[: self.k]
        return tuple(Neighbor(float(distances[row]), int(row)) for row in rows)

    def predict(self, X: ArrayLike) -> Labels:
        """The vote of the k nearest. For many samples, scipy's compiled k-d tree finds them."""
        X = self._query_features(X)
        return self._voter.set_params(k=self.k).predict(X)

    def row(self, subtree: Subtree) -> int:
        return int(self.order_[subtree.middle])

    def axis(self, subtree: Subtree) -> int:
        return int(self.axes_[subtree.middle])

    def median(self, subtree: Subtree) -> float:
        return float(self.X_[self.row(subtree), self.axis(subtree)])

    def _visit(self, subtree: Subtree, x: Floats, found: "_Found") -> Iterator[Visit]:
        row, axis = self.row(subtree), self.axis(subtree)
        offset = float(x[axis] - self.X_[row, axis])
        side = int(offset >= 0)
        near, far = subtree.halves[side], subtree.halves[1 - side]
        if near.size:
            yield Descent(subtree, tuple(found.nearest), found.radius, side)
            yield from self._visit(near, x, found)

        distance = float(euclidean(self.X_[row], x))
        found.offer(Neighbor(distance, row))
        yield Measurement(subtree, tuple(found.nearest), found.radius, Neighbor(distance, row))

        if far.size:
            gap = abs(offset)  # no row beyond the plane is nearer than this
            crosses = gap <= found.radius
            yield Verdict(subtree, tuple(found.nearest), found.radius, far, gap, crosses)
            if crosses:
                yield from self._visit(far, x, found)

    def _choose_axes(self, starts: Integers, cell: Integers, depth: int) -> Integers:
        if self.axis_rule == "cycle":
            return np.full(len(starts), depth % self.n_features_in_)
        X = self.X_[self.order_]
        means = np.add.reduceat(X, starts) / np.bincount(cell)[:, np.newaxis]
        scatters = np.add.reduceat((X - means[cell]) ** 2, starts)
        widest: Integers = scatters.argmax(axis=1)
        return widest


@dataclass
class _Found:
    k: int
    nearest: list[Neighbor] = field(default_factory=list)

    @property
    def radius(self) -> float:
        return self.nearest[-1].distance if len(self.nearest) == self.k else math.inf

    def offer(self, neighbor: Neighbor) -> None:
        bisect.insort(self.nearest, neighbor)
        del self.nearest[self.k :]
