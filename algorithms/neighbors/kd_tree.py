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
from algorithms.neighbors.voting import TIE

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


@dataclass(frozen=True, eq=False, slots=True)
class Cut:
    """Of n cells that hold equally many rows."""

    rows: Integers  # (n, size): each cell's, sorted along its axis
    axes: Integers  # (n,)
    medians: Floats  # (n,)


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


@dataclass
class NearestSoFar:
    k: int
    nearest: list[Neighbor] = field(default_factory=list)

    @property
    def radius(self) -> float:
        return self.nearest[-1].distance if len(self.nearest) == self.k else math.inf

    def offer(self, neighbor: Neighbor) -> None:
        bisect.insort(self.nearest, neighbor)
        del self.nearest[self.k :]  # only the k nearest are kept


def euclidean(X: Floats, x: Floats) -> Floats:
    squares = (X - x) ** 2
    d: Floats = np.sqrt(squares.sum(axis=-1))
    return d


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
        # Of each node, by its place in `order_`.
        self.axes_, self.medians_ = np.full(m, UNSET), np.full(m, np.nan)

        # The cells of one level differ by at most one row, so they are cut in two batches.
        starts, sizes = np.array([0]), np.array([m])
        for depth in range(self.depth() + 1):
            for size in np.unique(sizes[sizes > 0]):
                places = starts[sizes == size, np.newaxis] + np.arange(size)
                cut = self.cut(self.order_[places], depth)
                self.order_[places] = cut.rows
                nodes = places[:, size // 2]
                self.axes_[nodes], self.medians_[nodes] = cut.axes, cut.medians
            lower = sizes // 2
            starts = np.append(starts, starts + lower + 1)
            sizes = np.append(lower, sizes - lower - 1)
            yield Level(depth)

    def depth(self) -> int:
        """Of the deepest leaf, where the root's is 0."""
        m = len(self.X_)
        return math.floor(math.log2(m))

    def cut(self, rows: Integers, depth: int) -> Cut:
        """`rows` (n, size) has a line for each cell."""
        cells, size = rows.shape
        if self.axis_rule == "cycle":
            j = np.full(cells, depth % self.n_features_in_)
        else:
            variances = self.X_[rows].var(axis=1)
            is_largest = variances >= variances.max(axis=1, keepdims=True) * (1 - TIE)
            j = is_largest.argmax(axis=1)  # of axes with equal variances, the first
        values = self.X_[rows, j[:, np.newaxis]]
        order = values.argsort(axis=1, kind="stable")
        rows = np.take_along_axis(rows, order, axis=1)
        middle = rows[:, size // 2]  # of two middle rows, the upper
        t = self.X_[middle, j]
        return Cut(rows, j, t)

    def search(self, x: ArrayLike) -> Iterator[Visit]:
        """Find the k rows nearest to one sample (d,). The last visit holds them."""
        query = self._query_features(np.reshape(x, (1, -1)))[0]
        yield from self._visit(self.root_, query, NearestSoFar(self.k))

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
        return float(self.medians_[subtree.middle])

    def rows(self, subtree: Subtree) -> Integers:
        return self.order_[subtree.low : subtree.high]

    def side(self, subtree: Subtree, x: Floats) -> int:
        j, t = self.axis(subtree), self.median(subtree)
        return 0 if x[j] < t else 1  # the left branch, or the right

    def verdict(self, subtree: Subtree, far: Subtree, x: Floats, found: NearestSoFar) -> Verdict:
        """Whether the half that the sample is not in must be searched too."""
        j, t = self.axis(subtree), self.median(subtree)
        gap = abs(float(x[j]) - t)  # no row beyond the cut is nearer than this
        r = found.radius
        crosses = gap <= r * (1 + TIE)  # a ball that just touches the cut crosses it
        return Verdict(subtree, tuple(found.nearest), r, far, gap, crosses)

    def _visit(self, subtree: Subtree, x: Floats, found: NearestSoFar) -> Iterator[Visit]:
        side, halves = self.side(subtree, x), subtree.halves
        near, far = halves[side], halves[1 - side]
        if near.size:
            yield Descent(subtree, tuple(found.nearest), found.radius, side)
            yield from self._visit(near, x, found)

        row = self.row(subtree)
        measured = Neighbor(float(euclidean(self.X_[row], x)), row)
        found.offer(measured)
        yield Measurement(subtree, tuple(found.nearest), found.radius, measured)

        if far.size:
            verdict = self.verdict(subtree, far, x, found)
            yield verdict
            if verdict.crosses:
                yield from self._visit(far, x, found)
