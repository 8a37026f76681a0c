"""Isomap: measure distances along the data, and map those."""

from collections.abc import Iterator, Mapping
from functools import cached_property, partial

from algorithms.arrays import Floats, Integers
from algorithms.reduction import isomap
from algorithms.reduction.graph import Distances, Neighbors
from algorithms.reduction.mds import Coordinates, InnerProducts
from gui.engine.book import Reference, equation
from gui.engine.canvas import thinned
from gui.engine.lesson import Counterpart, Example, Phase, Step
from gui.kit.space import VIEWPOINT
from gui.lessons.reduction.isomap.pages import WAVES, IsomapPages
from gui.lessons.reduction.mds.settings import SCALING_SYMBOLS
from gui.lessons.reduction.shared import charts, examples
from gui.lessons.reduction.shared import scaling_formulas as formulas
from gui.lessons.reduction.shared.graph_lesson import GRAPH, GraphLesson
from gui.lessons.reduction.shared.manifold import COMPONENTS, MAP, OTHER, POINT, K, Pair, misfit
from gui.lessons.reduction.shared.views import View
from gui.page.color import FOCUS, INK, PAPER
from gui.page.figure import Figure, LegendEntry, Swatch
from gui.page.marks import Curve, Mark
from gui.page.page import Formula, Symbol
from gui.text import Text, _

PATHS = Phase("paths", Text("Shortest paths"))
SCALING = Phase("scaling", Text("Classical MDS"))
CROWD = 200

_roll = partial(examples.sheet, "swiss-roll")
_SPIRAL = Text("A spiral")
_END_TO_END = (POINT.to(7), OTHER.to(800))


class Isomap(GraphLesson):
    idea = Text(
        "On a curved sheet, the straight line between two points leaves the sheet. Isomap "
        "measures along chains of neighbours instead, and hands those distances to MDS."
    )
    examples = (
        Example("swiss-roll", Text("Swiss roll"), _roll),
        Example("short-circuit", Text("Short circuit (large k)"), _roll, (K.to(14), *_END_TO_END)),
        Example("falls-apart", Text("In pieces (small k)"), _roll, (K.to(2),)),
        Example("spiral", _SPIRAL, partial(examples.spiral, _SPIRAL), (K.to(4), COMPONENTS.to(1))),
        Example("digits", Text("Digits"), examples.some_digits),
    )
    own_parameters = (K, COMPONENTS, POINT, OTHER, *VIEWPOINT)
    references = (
        Reference(Text("Isometric mapping"), "data"),
        Reference(Text("Manifold learning"), "data"),
        Reference(Text("Neighbour graph"), "graph"),
        Reference(Text("Geodesic distance"), "path"),
        Reference(Text("Dijkstra's algorithm"), "spread"),
        Reference(Text("Short circuit"), "graph", "short-circuit"),
        Reference(Text("Disconnected graph"), "apart", "falls-apart"),
        equation("10.10", "centre"),
        equation("10.11", "coordinate"),
    )
    symbols = (
        Symbol("Q", "Q", Text("A row's k nearest neighbours"), ("spokes", "edges")),
        Symbol("g", "g", Text("The geodesic distance, along the graph"), ("path", "reached")),
        *SCALING_SYMBOLS,
    )
    script_outputs = {"eigenvalues": "model.eigenvalues_", "embedding": "model.embedding_"}  # noqa: RUF012
    model: isomap.Isomap

    def train(self) -> Iterator[Step | None]:
        self.check_rows()
        self.model = isomap.Isomap(self.neighbor_count(), self.dimensions)
        pages = IsomapPages(self)
        for made in self.watch(self.model.steps(self.samples.X)):
            match made:
                case Distances():
                    self.dist, measured = made.dist, made
                    yield Step(GRAPH, "data", pages.data, key=True, made=made)
                case Neighbors():
                    self.near = made
                case isomap.Geodesics():
                    self.paths = made
                    self.note_faults()
                    yield from self._path_steps(pages, measured)
                case InnerProducts():
                    self.B = made.B
                    yield Step(SCALING, "centre", pages.centre, made=made)
                case Coordinates():
                    self.classical, self.embedding = made, made.Z
                    for axis in range(min(made.rank, 2)):
                        show = partial(pages.coordinate, axis)
                        yield Step(SCALING, "coordinate", show, axis, key=True, made=made)
            yield None
        yield from self.unrolling(self.classical)

    def apply(self) -> Iterator[Step]:
        self.picked_rows()  # a row that is not there is reported even if no page is shown
        yield Step(MAP, "result", IsomapPages(self).result, key=True, made=self.classical)

    def picked_rows(self) -> Pair:
        return self.pick_pair(self._saving, self._usual_start)

    def path(self) -> Integers:
        return isomap.shortest_path(self.paths.graph, *self.picked_rows())

    def overlay(self, view: View) -> list[Mark]:
        xy = view.xy[self.path()]
        lines = [Curve("path", xy, color=INK, width=2.5), view.straight()]
        # The lines would be lost under a crowd of points, and would hide a few.
        if len(view.xy) > CROWD:
            halo = Curve("path halo", xy, color=PAPER.faded(0.8), width=5.5)
            layers = [view.points(), halo, *lines]
        else:
            layers = [
                Curve("path halo", xy, color=INK.faded(0.22), width=17),
                *lines,
                view.points(),
            ]
        return [*self.graph_marks(view), *layers, *view.handles()]

    def overlay_legend(self) -> list[LegendEntry]:
        lines = [LegendEntry(_("path"), INK), LegendEntry(_("straight"), FOCUS, Swatch.DASHES)]
        return [*lines, *super().overlay_legend()]

    def map_chart(self) -> Figure:
        geodesic = self.paths.geodesic
        return charts.map_against(
            _("along the graph"), geodesic, self.embedding, self.picked_rows()
        )

    def map_formula(self) -> Formula:
        pair = self.picked_rows()
        wanted = self.digits(self.paths.geodesic[pair])
        return formulas.map_distance(self, self.embedding, pair, wanted)

    @cached_property
    def spectrum(self) -> charts.Spectrum:
        return charts.Spectrum.of(self.B, self.dimensions)

    @cached_property
    def map_error(self) -> float:
        return misfit(self.embedding, self.paths.geodesic)

    def result(self) -> Mapping[str, object]:
        pair = self.picked_rows()
        return {
            "embedding": self.embedding,
            "eigenvalues": self.model.eigenvalues_,
            "k": self.k,
            "pieces": self.near.piece_count,
            "suspected_short_circuits": self.samples.rows[self.short_circuits] + 1,
            "relative_stress": self.map_error,
            "straight_distance": self.dist[pair],
            "geodesic_distance": self.paths.geodesic[pair],
            "path": self.samples.rows[self.path()] + 1,
        }

    def scores(self) -> Mapping[str, str]:
        return {
            _("Relative stress"): self.digits(self.map_error),
            _("Pieces of the graph"): str(self.near.piece_count),
        }

    def counterpart(self) -> Counterpart:
        return Counterpart(
            "from sklearn import manifold\n\n"
            f"estimator = manifold.Isomap(n_neighbors={self.k}, n_components={self.dimensions})"
            ".fit(X)",
            Text(
                "Its axes may point the other way, and it may choose differently among equally "
                "near neighbours. Of a graph in pieces, it bridges every two."
            ),
        )

    def _path_steps(self, pages: IsomapPages, measured: Distances) -> Iterator[Step]:
        yield Step(GRAPH, "straight", pages.straight, made=measured)
        yield Step(GRAPH, "neighbors", pages.neighbors, made=self.near)
        yield Step(GRAPH, "graph", pages.graph, key=True, made=self.near)
        if self.near.piece_count > 1:
            yield Step(GRAPH, "apart", pages.apart, key=True, made=self.near)

        def search() -> object:
            return partial(isomap.shortest_path, self.paths.graph, *self.picked_rows())

        for wave in range(1, WAVES + 1):
            question = pages.ask_detour if wave == 1 else None
            show, seconds = partial(pages.spread, wave), 2.5 if wave == 1 else 0.7
            yield Step(PATHS, "spread", show, wave, seconds, question=question, made=search)
        yield Step(
            PATHS, "path", pages.path, WAVES, key=True, question=pages.ask_length, made=search
        )
        yield Step(PATHS, "geodesics", pages.geodesics, WAVES, key=True, made=self.paths)

    def _saving(self, rows: int | slice) -> Floats:
        """How much shorter the straight way is. A pair that saves much makes the point best."""
        return self.paths.geodesic[rows] - 0.999 * self.dist[rows]

    @cached_property
    def _usual_start(self) -> int:
        rows = thinned(len(self.samples))
        return int(self._saving(rows).max(axis=1).argmax()) * int(rows.step)
