"""What a run of the Isomap lesson has computed."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from algorithms.reduction import graph, isomap, mds
from gui import kit
from gui.lessons.reduction.shared.graph_lesson import GraphLesson
from gui.lessons.reduction.shared.manifold import Pair
from gui.lessons.reduction.shared.scaling import LEADING_SHOWN, NEGATIVE_SHOWN

SEARCH_PAGES = 6
MOST_WAYS = 2


@dataclass(frozen=True, eq=False)
class Search:
    """Dijkstra's algorithm, part of the way from row i."""

    reach: float
    reached: Mask
    newest: int
    ways: Integers  # the best few of the reached rows that have an edge to the newest


class State(GraphLesson):
    model: isomap.Isomap
    paths: isomap.Geodesics
    B: Floats
    classical: mds.Coordinates

    def picked_rows(self) -> Pair:
        return self.pick_pair(self._detours, self._usual_start)

    @cached_property
    def mutual_pairs(self) -> int:
        """How many pairs of rows are each other's neighbours."""
        chooses = graph.as_matrix(self.near.Q, np.ones(self.near.Q.shape))
        return int(chooses.multiply(chooses.T).sum()) // 2

    def path(self) -> Integers:
        return isomap.shortest_path(self.paths.graph, *self.picked_rows())

    def search(self, count: int) -> Search:
        """`count` pages into its way to row j, and at least as far as the nearest row."""
        i, j = self.picked_rows()
        geodesic = self.paths.geodesic[i]
        reach = max(geodesic[j] * (count / SEARCH_PAGES), np.delete(geodesic, i).min())
        reached = geodesic <= reach * (1 + 1e-9)  # rounding must not leave out a row on the rim
        others = np.setdiff1d(np.flatnonzero(reached), i)
        newest = int(others[geodesic[others].argmax()])
        joined = self.paths.graph[[newest]].indices
        joined = joined[reached[joined]]
        best = joined[np.argsort(geodesic[joined] + self.dist[newest, joined])[:MOST_WAYS]]
        return Search(reach, reached, newest, np.sort(best))

    @cached_property
    def spectrum(self) -> mds.Spectrum:
        return mds.Spectrum.of(self.B, max(self.dimensions, LEADING_SHOWN), NEGATIVE_SHOWN)

    @cached_property
    def relative_stress(self) -> float:
        return mds.relative_stress(self.embedding, self.paths.geodesic)

    def _detours(self, rows: int | slice) -> Floats:
        """How much longer the path is than the straight line. Among equals, far pairs win."""
        return self.paths.geodesic[rows] - 0.999 * self.dist[rows]

    @cached_property
    def _usual_start(self) -> int:
        rows = kit.thinned(len(self.samples))
        return int(self._detours(rows).max(axis=1).argmax()) * int(rows.step)
