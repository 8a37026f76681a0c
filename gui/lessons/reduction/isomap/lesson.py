"""Isomap: measure distances along the data, and map those."""

from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np

from algorithms.reduction import graph, isomap, mds
from algorithms.reduction.spectral import double_centred
from gui import kit
from gui.lessons.reduction.isomap import pages, questions, settings
from gui.lessons.reduction.isomap.state import SEARCH_PAGES, State
from gui.text import Text, _


class Isomap(State, declared=settings):
    opening_page = pages.data

    def new_model(self) -> isomap.Isomap:
        self.model = isomap.Isomap(self.neighbor_count(), self.dimensions)
        return self.model

    def steps_showing(self, found: object) -> Iterator[kit.Step]:
        step = partial(self.step, key=True, traced=found)
        match found:
            case isomap.Geodesics():
                # The graph's pages have waited for this, as the usual pair depends on it.
                self.paths = found
                yield from self._graph_steps()
                yield from self._path_steps()
            case mds.InnerProducts():
                self.B = found.B
                self.phase("scaling", Text("Classical MDS"))
                yield step("centre", pages.centre, code=[mds.inner_products, double_centred])
            case mds.Coordinates():
                self.classical, self.embedding = found, found.Z
                step = partial(step, code=[mds.classical_scaling])
                yield step("eigenvalues", pages.eigenvalues)
                for axis in range(min(found.rank, 2)):
                    yield step("coordinate", pages.coordinate, axis, number=axis)
                yield from self.unrolling_steps(pages.unrolling, self._distances_on_map)

    def _graph_steps(self) -> Iterator[kit.Step]:
        def measure() -> object:
            return graph.distances_from(self.samples.X, self.picked_rows().i)

        step = partial(self.step, key=True, traced=self.near)
        yield step("straight", pages.straight, traced=measure)
        yield step("neighbors", pages.neighbors, code=[graph.nearest])
        yield step("graph", pages.graph, code=[graph.edges_of])
        if self.near.piece_count > 1:
            bridge = partial(graph.shortest_bridges, self.dist, self.near.pieces)
            yield step("apart", pages.apart, traced=bridge)

    def _path_steps(self) -> Iterator[kit.Step]:
        def measure() -> object:
            return isomap.geodesics_from(self.paths.graph, np.array([self.picked_rows().i]))

        self.phase("paths", Text("Shortest paths"))
        whole = partial(self.step, number=SEARCH_PAGES, key=True)
        yield whole("path", pages.path, ask=questions.detour, traced=self.path)
        step = partial(self.step, traced=self.path, code=[isomap.paths_from])
        yield step("spread", pages.spread, 1, number=1, key=True, ask=questions.length)
        for count in range(2, SEARCH_PAGES + 1):
            yield step("spread", pages.spread, count, number=count, seconds=0.8)
        yield whole("geodesics", pages.geodesics, traced=measure)

    def _distances_on_map(self) -> object:
        return graph.distances_from(self.embedding, self.picked_rows().i)

    def apply(self) -> Iterator[kit.Step]:
        self.picked_rows()  # a row that is not there is reported even if no page is shown
        yield self.step("result", pages.result, key=True, traced=self._distances_on_map)

    def result(self) -> Mapping[str, object]:
        pair = self.picked_rows()
        return {
            "embedding": self.embedding,
            "eigenvalues": self.model.eigenvalues_,
            "k": self.k,
            "pieces": self.near.piece_count,
            "suspected_short_circuits": self.samples.rows[self.short_circuits] + 1,
            "relative_stress": self.relative_stress,
            "straight_distance": self.dist[pair],
            "geodesic_distance": self.paths.geodesic[pair],
            "path": self.samples.rows[self.path()] + 1,
        }

    def scores(self) -> Mapping[str, str]:
        return {
            _("Relative stress"): self.digits(self.relative_stress),
            _("Pieces of the graph"): str(self.near.piece_count),
        }

    def counterpart(self) -> kit.Counterpart:
        return kit.scikit_counterpart(
            f"manifold.Isomap(n_neighbors={self.k}, n_components={self.dimensions})",
            Text(
                "Its axes may point the other way, and it may choose differently among equally "
                "near neighbours. Of a graph in pieces, it bridges every two."
            ),
            fit="X",
        )
