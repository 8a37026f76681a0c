"""Isomap: classical scaling of the distances along the neighbour graph."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import scipy
from numpy.typing import ArrayLike

from algorithms.arrays import Floats, Integers
from algorithms.base import Embedder
from algorithms.reduction.graph import (
    Distances,
    Progress,
    as_graph,
    distances,
    edges_of,
    nearest,
    neighbors,
    shortest_bridges,
)
from algorithms.reduction.mds import classical_scaling

EDGES_PER_BLOCK = 1_500_000
SPARSE_K = 6  # few enough neighbours to stay on a sheet, and enough to hold it together
DETOUR = 4  # times the edge's length
LEAST_SHARE = 1 / 3  # of the longest path; a shorter detour only goes round a gap in the sample
MOST_SUSPECTS = 100


@dataclass(frozen=True, eq=False)
class Geodesics:
    graph: "scipy.sparse.csr_array"
    bridges: Integers  # (pieces − 1, 2): the edges added to make the graph whole
    geodesic: Floats  # (m, m)


@dataclass(eq=False)
class Isomap(Embedder):
    """A graph in pieces is joined by its shortest bridges; `n_pieces_` tells of it."""

    n_neighbors: int = 10
    n_components: int = 2

    def steps(self, X: ArrayLike, y: ArrayLike | None = None) -> Iterator[object]:
        self.X_ = X = self._training_features(X)
        m = len(X)
        dist = distances(X)
        yield Distances(dist)
        near = neighbors(dist, self.n_neighbors)
        self.n_pieces_ = near.piece_count
        yield near

        bridges = shortest_bridges(dist, near.pieces)
        graph = as_graph(np.vstack([near.edges, bridges]), dist)
        geodesic = np.empty((m, m))
        block = max(EDGES_PER_BLOCK // graph.nnz, 1)
        for first in range(0, m, block):
            sources = np.arange(first, min(first + block, m))
            geodesic[sources] = geodesics_from(graph, sources)
            yield Progress(first + len(sources))
        self.geodesic_ = geodesic
        yield Geodesics(graph, bridges, geodesic)

        classical = yield from classical_scaling(geodesic, self.n_components)
        self.eigenvalues_, self.embedding_ = classical.eigenvalues, classical.Z

    def transform(self, X: ArrayLike) -> Floats:
        """A new row reaches the graph through its neighbours, and is placed by those distances."""
        dist = scipy.spatial.distance.cdist(self._query_features(X), self.X_)
        geodesic = np.full_like(dist, np.inf)
        for via in nearest(dist, self.n_neighbors).T:
            first_edge = dist[np.arange(len(dist)), via]
            geodesic = np.minimum(geodesic, first_edge[:, np.newaxis] + self.geodesic_[via])
        products = -0.5 * (geodesic**2 - (self.geodesic_**2).mean(axis=0))
        divisors = np.where(self.eigenvalues_ > 0, self.eigenvalues_, 1)
        Z: Floats = products @ self.embedding_ / divisors
        return Z


def geodesics_from(graph: "scipy.sparse.csr_array", sources: Integers) -> Floats:
    """The lengths of the shortest paths to every row, shape (sources, m)."""
    g: Floats = scipy.sparse.csgraph.dijkstra(graph, indices=sources)
    return g


def paths_from(graph: "scipy.sparse.csr_array", source: int) -> Integers:
    """For each row, the one before it on its shortest path from the source."""
    # Dijkstra's algorithm: g[j] is the least g[p] + graph[p, j], and before[j] is that p.
    _g, (before,) = scipy.sparse.csgraph.dijkstra(graph, indices=[source], return_predecessors=True)
    before[source] = source
    return np.asarray(before, dtype=np.intp)


def shortest_path(graph: "scipy.sparse.csr_array", source: int, goal: int) -> Integers:
    before = paths_from(graph, source)
    path = [goal]
    while path[-1] != source:
        path.append(int(before[path[-1]]))
    return np.array(path[::-1])


def suspected_short_circuits(dist: Floats, Q: Integers, edges: Integers) -> Integers:
    """Of the longest edges, those whose ends a sparser graph joins only by a long detour."""
    lengths = dist[edges[:, 0], edges[:, 1]]
    longest = np.argsort(-lengths)[:MOST_SUSPECTS]
    starts, ends = edges[longest].T
    sparser = as_graph(edges_of(Q[:, :SPARSE_K]), dist)
    geodesic = geodesics_from(sparser, starts)
    geodesic[np.isinf(geodesic)] = 0  # between pieces, there is no detour to judge by
    detours = geodesic[np.arange(len(ends)), ends]
    is_long = (detours > DETOUR * lengths[longest]) & (detours > LEAST_SHARE * geodesic.max())
    suspects: Integers = edges[longest[is_long]]
    return suspects
