"""The validity indices of section 9.2. Rows that are noise take no part in any of them."""

import math
from dataclasses import dataclass

import numpy as np
import scipy
from numpy.typing import ArrayLike

from algorithms.arrays import Floats, Integers, as_features, as_labels
from algorithms.clustering.labels import members

FEWEST_IN_TREE, MOST_TREE_FEATURES = 100, 4  # where a kd-tree is quicker than all the pairs
ROUNDING = 1e-12  # of two clusters' widths: centres that are nearer than this coincide


def pairs_within(groups: Integers) -> int:
    """How many pairs of rows share a group."""
    n = np.unique(groups, return_counts=True)[1]
    return int((n * (n - 1) // 2).sum())


@dataclass(frozen=True)
class PairCounts:
    """The external indices, which set a clustering against a reference. Higher is better.

    An index is None where it would be 0/0.
    """

    a: int  # pairs that are together in both (9.1)
    b: int  # only in the clustering (9.2)
    c: int  # only in the reference (9.3)
    d: int  # in neither (9.4)

    @classmethod
    def of(cls, labels: ArrayLike, reference: ArrayLike) -> "PairCounts":
        labels = np.asarray(labels)
        classes = np.unique(as_labels(reference, len(labels)), return_inverse=True)[1]
        clusters, classes = labels[labels >= 0], classes[labels >= 0]
        m = len(clusters)
        a = pairs_within(clusters * (classes.max(initial=0) + 1) + classes)
        b = pairs_within(clusters) - a
        c = pairs_within(classes) - a
        d = m * (m - 1) // 2 - a - b - c
        return cls(a, b, c, d)

    def jaccard(self) -> float | None:
        """JC (9.5)."""
        a, b, c = self.a, self.b, self.c
        return a / (a + b + c) if a + b + c else None

    def fowlkes_mallows(self) -> float | None:
        """FMI (9.6)."""
        a, b, c = self.a, self.b, self.c
        return math.sqrt(a / (a + b) * a / (a + c)) if a + b and a + c else None

    def rand(self) -> float | None:
        """RI (9.7)."""
        pairs = self.a + self.b + self.c + self.d  # m(m − 1)/2
        return (self.a + self.d) / pairs if pairs else None


def least_distance(A: Floats, B: Floats, known: float = math.inf) -> float:
    """Between a row of A and a row of B (9.10). Above `known`, it may be given as that."""
    if len(A) < FEWEST_IN_TREE or A.shape[1] > MOST_TREE_FEATURES:
        return float(scipy.spatial.distance.cdist(A, B).min(initial=math.inf))
    # Any pair that is already known spares the search most of the tree.
    known = min(known, scipy.spatial.distance.cdist(A[::8], B[::8]).min(initial=math.inf))
    found = scipy.spatial.KDTree(A).query(B, distance_upper_bound=known)[0]
    return float(np.min(found, initial=known))


@dataclass(frozen=True, eq=False)
class Geometry:
    """The internal indices, from the distances of all pairs of rows.

    An index is None with fewer than two clusters, or where it would divide by 0.
    """

    clusters: Integers  # (k,): the labels that have rows
    avg: Floats  # (k,): the mean distance of a cluster's pairs (9.8); 0 for a single row
    diam: Floats  # (k,): the greatest (9.9)
    d_min: float  # the least of 9.10 over all pairs of clusters
    d_cen: Floats  # (k, k): between the means (9.11)

    @classmethod
    def of(cls, X: ArrayLike, labels: ArrayLike) -> "Geometry":
        X = as_features(X)
        groups = members(as_labels(labels, len(X)))
        clusters = np.flatnonzero([len(rows) for rows in groups])
        avg, diam, mu, d_min = [], [], [], math.inf
        later = X[np.concatenate([clusters[:0], *groups])]
        for i in clusters:
            C, later = np.split(later, [len(groups[i])])
            dist = scipy.spatial.distance.pdist(C)
            avg.append(dist.sum() / max(len(dist), 1))
            diam.append(dist.max(initial=0))
            d_min = min(d_min, least_distance(C, later, d_min))
            mu.append(C.mean(axis=0))
        means = np.reshape(mu, (-1, X.shape[1]))
        d_cen = scipy.spatial.distance.cdist(means, means)
        return cls(clusters, np.array(avg), np.array(diam), float(d_min), d_cen)

    def likeness(self) -> Floats:
        """(avg(Cᵢ) + avg(Cⱼ)) / d_cen(Cᵢ, Cⱼ) for each pair, and 0 where i = j."""
        apart = self.d_cen + np.diag(np.full(len(self.avg), np.inf))
        ratios: Floats = np.add.outer(self.avg, self.avg) / apart
        return ratios

    def davies_bouldin(self) -> float | None:
        """DBI (9.12): lower is better. scikit-learn's avg is the mean distance to the centre."""
        k = len(self.clusters)
        are_apart = self.d_cen > ROUNDING * np.add.outer(self.avg, self.avg)
        if k < 2 or np.count_nonzero(are_apart) < k * (k - 1):
            return None
        DBI = self.likeness().max(axis=1).sum() / k
        return float(DBI)

    def dunn(self) -> float | None:
        """DI (9.13): higher is better."""
        if len(self.clusters) < 2 or self.diam.max() == 0:
            return None
        DI = self.d_min / self.diam.max()
        return float(DI)
