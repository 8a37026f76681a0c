"""What a run of the Isomap lesson has computed."""

from functools import cached_property

from algorithms.arrays import Floats, Integers
from algorithms.reduction import isomap, mds
from gui import kit
from gui.lessons.reduction.shared.graph_lesson import GraphLesson
from gui.lessons.reduction.shared.manifold import Pair
from gui.lessons.reduction.shared.scaling import LEADING_SHOWN, NEGATIVE_SHOWN


class State(GraphLesson):
    model: isomap.Isomap
    paths: isomap.Geodesics
    B: Floats
    classical: mds.Coordinates

    def picked_rows(self) -> Pair:
        return self.pick_pair(self._detours, self._usual_start)

    def path(self) -> Integers:
        return isomap.shortest_path(self.paths.graph, *self.picked_rows())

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
