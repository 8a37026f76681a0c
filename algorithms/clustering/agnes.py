"""AGNES: merging the two closest clusters, again and again (figure 9.11)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
import scipy
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers, as_features
from algorithms.base import Clusterer
from algorithms.reduction.graph import Distances, distances
from algorithms.reduction.mds import checked_distances

Linkage = Literal["single", "complete", "average"]
MOST_STEPPED = 50  # rows; scipy merges more, to the same tree unless distances tie
ROUNDING = 1e-12  # distances that differ by less than this share are tied


@dataclass(frozen=True)
class Merge:
    """The samples are the nodes 0 to m − 1, and merge t makes node m + t."""

    left: int
    right: int
    height: float


def cluster_distance(dist: Floats, linkage: Linkage) -> float:
    """`dist` has a row for each x in Ci, and a column for each z in Cj."""
    if linkage == "single":
        d = dist.min()  # (9.41)
    elif linkage == "complete":
        d = dist.max()  # (9.42)
    else:
        d = dist.sum() / dist.size  # (9.43)
    return float(d)


def closest_pair(M: Floats) -> tuple[int, int]:
    """i < j. Of pairs that tie, the first."""
    above_diagonal = np.where(np.tri(len(M), dtype=bool), np.inf, M)
    i, j = np.argwhere(above_diagonal <= above_diagonal.min() * (1 + ROUNDING))[0].tolist()
    return i, j


def merge_clusters(dist: Floats, linkage: Linkage) -> Iterator[Merge]:
    """Figure 9.11, down to a single cluster."""
    m = len(dist)
    C, nodes, M = [[j] for j in range(m)], list(range(m)), dist
    for node in range(m, 2 * m - 1):
        i, j = closest_pair(M)
        merge = Merge(nodes[i], nodes[j], float(M[i, j]))
        C[i], nodes[i] = C[i] + C[j], node
        del C[j], nodes[j]  # the later clusters move up by one
        M = np.delete(np.delete(M, j, axis=0), j, axis=1)
        M[i] = M[:, i] = [cluster_distance(dist[C[i]][:, other], linkage) for other in C]
        yield merge


@dataclass(frozen=True, eq=False)
class Dendrogram:
    """Of two branches, the one that holds the earlier sample is on the left, as in figure 9.12."""

    children: Integers  # (m − 1, 2): the nodes of each merge
    heights: Floats  # (m − 1,), rising
    starts: Integers  # (2m − 1,): the place of each node's leftmost sample
    sizes: Integers  # (2m − 1,)
    leaves: Integers  # (m,): the samples from left to right

    @classmethod
    def of(cls, children: Sequence[Sequence[int]], heights: Floats) -> "Dendrogram":
        m = len(children) + 1
        earliest, sizes, ordered = list(range(m)), [1] * m, []
        for left, right in children:
            if earliest[right] < earliest[left]:
                left, right = right, left
            ordered.append((left, right))
            earliest.append(earliest[left])
            sizes.append(sizes[left] + sizes[right])
        starts = [0] * len(sizes)
        for node, (left, right) in zip(range(2 * m - 2, 0, -1), reversed(ordered), strict=False):
            starts[left], starts[right] = starts[node], starts[node] + sizes[left]
        pairs = np.array(ordered, dtype=np.intp).reshape(-1, 2)
        return cls(pairs, heights, np.array(starts), np.array(sizes), np.argsort(starts[:m]))

    @property
    def earliest(self) -> Integers:
        """Each node's first sample."""
        return self.leaves[self.starts]

    def members(self, node: int) -> Integers:
        return np.sort(self.leaves[self.starts[node] : self.starts[node] + self.sizes[node]])

    def clusters(self, k: int) -> Integers:
        """The nodes that are left after m − k merges, from left to right."""
        m = len(self.leaves)
        nodes = np.delete(np.arange(2 * m - k), self.children[: m - k].ravel())
        return nodes[np.argsort(self.starts[nodes])]

    def cut(self, k: int) -> Integers:
        """Each sample's cluster, of k."""
        labels = np.empty_like(self.leaves)
        labels[self.leaves] = np.repeat(np.arange(k), self.sizes[self.clusters(k)])
        return labels

    def widest_gap(self) -> int:
        """The number of clusters that lasts over the greatest range of heights."""
        gaps = np.diff(self.heights)[::-1]  # of 2, 3, 4, … clusters
        widest, rounding = gaps.max(initial=0), ROUNDING * self.heights.max(initial=0)
        k: int = 2 + int(np.argmax(gaps >= widest - rounding)) if widest > rounding else 1
        return k


@dataclass(eq=False)
class AGNES(Clusterer):
    """It builds the whole tree, so `dendrogram_.cut` gives any other number of clusters."""

    k: int | None = None  # None: cut across the widest gap between two merges
    linkage: Linkage = "complete"
    precomputed: bool = False  # X is a table of distances, of which one triangle is enough

    def steps(self, X: ArrayLike, y: ArrayLike | None = None) -> Iterator[object]:
        X = np.ascontiguousarray(self._training_features(X))
        self._check_settings(len(X))
        if len(X) <= MOST_STEPPED:
            dist = checked_distances(X) if self.precomputed else distances(X)
            yield Distances(dist)
            merges = []
            for merge in merge_clusters(dist, self.linkage):
                merges.append(merge)
                yield merge
            children = [[merge.left, merge.right] for merge in merges]
            heights = np.array([merge.height for merge in merges])
        else:
            Z = self._merged_by_scipy(X)
            children, heights = Z[:, :2].astype(np.intp).tolist(), Z[:, 2]
        self.dendrogram_ = Dendrogram.of(children, heights)
        self.k_ = self.k or self.dendrogram_.widest_gap()
        self.labels_ = self.dendrogram_.cut(self.k_)
        yield self.dendrogram_

    def _as_features(self, X: ArrayLike) -> Floats:
        return as_features(X, allow_missing=self.precomputed)

    def _merged_by_scipy(self, X: Floats) -> Floats:
        """A row for each merge: its two nodes, and its height."""
        distance, linkage = scipy.spatial.distance, scipy.cluster.hierarchy.linkage
        Z: Floats
        if self.precomputed:
            Z = linkage(distance.squareform(checked_distances(X)), self.linkage)
        elif self.linkage == "average":
            Z = linkage(distance.pdist(X), self.linkage)
        else:  # only the order of the distances counts, so only the heights need their roots
            Z = linkage(distance.pdist(X, "sqeuclidean"), self.linkage)
            Z[:, 2] = np.sqrt(Z[:, 2])
        return Z

    def _check_settings(self, count: int) -> None:
        if self.linkage not in get_args(Linkage):
            raise DataError(f"linkage is {self.linkage!r}; choose from {get_args(Linkage)}")
        if self.k is not None and not 1 <= self.k <= count:
            raise DataError(f"k is {self.k} with n_samples={count}; choose from 1 to {count}")
