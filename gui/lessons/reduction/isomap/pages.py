"""The pages and questions of the Isomap lesson."""

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from algorithms.reduction.isomap import paths_from
from gui.kit.phrases import first_and_last
from gui.lessons.reduction.shared import charts, matrices
from gui.lessons.reduction.shared import scaling_formulas as formulas
from gui.page.color import INK
from gui.page.figure import Figure
from gui.page.marks import Label, Point
from gui.page.numbers import percent, subscript, summed
from gui.page.page import Formula, Page
from gui.page.pieces import Result
from gui.page.questions import ChooseOne, Question, TypeNumber
from gui.page.spelling import Working
from gui.text import _

if TYPE_CHECKING:
    from gui.lessons.reduction.isomap.lesson import Isomap

WAVES = 6
RELAXATION = r"g_{ij} = \min_{p}\,(g_{ip} + \| x_p - x_j \|)"
RATIO_BOUNDS = (1.5, 3)


class IsomapPages:
    def __init__(self, lesson: "Isomap") -> None:
        self.lesson = lesson

    def data(self) -> Page:
        return self.lesson.opening_page(
            _("How far apart, along the data?"),
            _("If the rows lie on a curved sheet, a good map shows that sheet laid flat."),
        )

    def straight(self) -> Page:
        lesson, view = self.lesson, self.lesson.data_view()
        return Page(
            _("The straight line"),
            _("The straight line from i to j takes no notice of where the other points lie."),
            [
                view.figure([view.points(), view.straight(), *view.handles()]),
                self._straight_matrix(),
                lesson.projection(),
            ],
            [formulas.straight_distance(lesson, lesson.picked_rows())],
        )

    def neighbors(self) -> Page:
        lesson, view, i = self.lesson, self.lesson.data_view(), self.lesson.picked_rows().i
        points = view.points(dimmed=lesson.outside_neighborhood(i))
        marks = [view.spokes(i, lesson.near.Q[i]), points, *view.handles("i")]
        return Page(
            _("Trust only short distances"),
            _(
                "Close up, a sheet is nearly flat, so only the straight "
                "distances to the k = {k} nearest {k:row|rows} are kept.",
                k=lesson.k,
            ),
            [view.figure(marks), lesson.straight_matrix(), lesson.neighbor_bars(i)],
            [lesson.neighbor_formula(i)],
            values={"neighbors": lesson.samples.rows[lesson.near.Q[i]] + 1},
        )

    def graph(self) -> Page:
        lesson, view = self.lesson, self.lesson.data_view()
        line = _("k = {k} gives {count} edges.", k=lesson.k, count=len(lesson.near.edges))
        marks = [*lesson.graph_marks(view), view.points(), *view.handles()]
        return Page(
            _("The neighbour graph"),
            _("Join every row to its neighbours. From now on, travel is along these edges only."),
            [
                view.figure(marks),
                lesson.edge_matrix(),
                lesson.neighbor_bars(lesson.picked_rows().i),
            ],
            [Formula(r"i \sim j \iff j \in Q_i \;\vee\; i \in Q_j", [line])],
            values={"edges": len(lesson.near.edges)},
            offers=lesson.remedies(),
        )

    def apart(self) -> Page:
        return self.lesson.apart_page(
            _(
                "No path leads from one piece to another, so their distance is infinite. To go "
                "on, the pieces are joined by the shortest bridges."
            ),
            self.lesson.paths.bridges,
        )

    def spread(self, wave: int) -> Page:
        lesson, view, pair = self.lesson, self.lesson.data_view(), self.lesson.picked_rows()
        geodesic, before = lesson.paths.geodesic[pair.i], paths_from(lesson.paths.graph, pair.i)
        reach, label = geodesic[pair.j] * (wave / WAVES), lesson.samples.row_label
        reached = geodesic <= reach
        # Each edge grows out of the row that it is reached from.
        tips = np.where(reached, np.arange(len(before)), before)
        tree = view.edges("reached", np.column_stack([before, tips]), INK.faded(0.75), 1.4)
        newest = int(np.where(reached, geodesic, -1).argmax())
        digits, via = lesson.digits, int(before[newest])
        working = f"{digits(geodesic[via])} + {digits(lesson.dist[via, newest])} ="
        lines: list[Working] = [
            [f"{lesson.entry('g', pair.i, newest)} = {working}", Result(digits(geodesic[newest]))],
            _(
                "Row {row} is reached through row {via}.",
                row=label(newest),
                via=label(via),
            ),
            _("Within {reach}: {count} {count:row|rows}", reach=digits(reach), count=reached.sum()),
        ]
        marks = [tree, view.points(dimmed=~reached), *view.handles()]
        if newest not in pair:
            at = Point.of(view.xy[newest])
            marks.append(Label(f"newest {wave}", at, label(newest), color=INK, bold=True, dot=True))
        return Page(
            _("Spreading out from i"),
            _(
                "Dijkstra's algorithm reaches the rows in order of distance, each through the "
                "neighbour p that gives it the shortest way."
            ),
            [
                view.figure(marks),
                self._straight_matrix(),
                self._against(reach),
            ],
            [Formula(RELAXATION, lines)],
            values={"reached": reached.sum()},
        )

    def path(self) -> Page:
        lesson, pair = self.lesson, self.lesson.picked_rows()
        path, geodesic = lesson.path(), lesson.paths.geodesic[pair]
        terms = summed(first_and_last(lesson.dist[path[:-1], path[1:]], lesson.digits))
        line: Working = [f"{lesson.entry('g', *pair)} = {terms} =", Result(lesson.digits(geodesic))]
        return Page(
            _("The geodesic distance"),
            _(
                "The shortest path along the graph is {geodesic} long, and the straight line "
                "{straight}.",
                geodesic=lesson.digits(geodesic),
                straight=lesson.digits(lesson.dist[pair]),
            ),
            [lesson.overlaid_data(), self._straight_matrix(), self._against(np.inf)],
            [Formula(r"g_{ij} = \sum_{(p, q) \in \mathrm{path}} \| x_p - x_q \|", [line])],
            values={"path": lesson.samples.rows[path] + 1, "geodesic": geodesic},
        )

    def geodesics(self) -> Page:
        lesson, pair = self.lesson, self.lesson.picked_rows()
        geodesic = lesson.paths.geodesic
        line = f"{lesson.digits(geodesic[pair])} ≥ {lesson.digits(lesson.dist[pair])}"
        return Page(
            _("Every pair's geodesic"),
            _(
                "The same search from every row fills the matrix. No path is shorter than the "
                "straight line, so no dot in the chart is below the dashes."
            ),
            [
                lesson.overlaid_data(),
                matrices.sample_matrix(lesson, _("Geodesic distances"), geodesic, pair),
                self._against(),
            ],
            [Formula(r"g_{ij} \ge \| x_i - x_j \|", [line])],
        )

    def centre(self) -> Page:
        lesson, pair = self.lesson, self.lesson.picked_rows()
        return Page(
            _("Double centring"),
            _(
                "The rest is classical MDS, with the geodesic distances as dist: square them and "
                "centre them, to get inner products."
            ),
            [
                lesson.overlaid_data(),
                matrices.sample_matrix(lesson, _("Inner products B"), lesson.B, pair),
                self._against(),
            ],
            [formulas.centring(lesson, lesson.paths.geodesic, lesson.B, pair)],
            values={"b": lesson.B[pair]},
        )

    def coordinate(self, axis: int) -> Page:
        lesson = self.lesson
        captions = (
            _("B's first eigenvector, shown as colour, runs along the data's longest way."),
            _("The second eigenvector takes the largest spread that is left."),
        )
        shaded = lesson.data_view().shaded(f"z{subscript(axis + 1)}", lesson.embedding[:, axis])
        return Page(
            _("Coordinate {number}", number=axis + 1),
            captions[axis],
            [shaded, lesson.map_so_far(axis + 1), lesson.spectrum.figure(axis + 1)],
            [
                formulas.eigenvalues(lesson, lesson.spectrum),
                formulas.coordinate(lesson, lesson.classical, lesson.picked_rows().i, axis),
            ],
            values={"z": lesson.embedding[:, axis]},
        )

    def result(self) -> Page:
        lesson = self.lesson
        if lesson.is_too_sparse:
            caption = _(
                "The graph was in pieces. Their places on this map depend on the added bridges, "
                "and cannot be trusted."
            )
        elif len(lesson.short_circuits):
            caption = _(
                "Paths took the short circuits from one fold to the next, so the map keeps those "
                "folds together."
            )
        else:
            caption = _(
                "Straight distances on the map now stand for distances along the data, and are "
                "off by {share} overall.",
                share=percent(lesson.map_error),
            )
        return lesson.result_page(caption)

    def ask_detour(self) -> Question:
        lesson, pair = self.lesson, self.lesson.picked_rows()
        bounds = np.multiply(RATIO_BOUNDS, lesson.dist[pair])
        return ChooseOne(
            _("How long is the shortest path from i to j, against the straight line?"),
            _("The path may use only the graph's edges. Follow them with your eye."),
            [self._graph_with_pair()],
            options=[
                _("Shorter"),
                _("1 to 1.5 times as long"),
                _("1.5 to 3 times as long"),
                _("Over 3 times as long"),
            ],
            right={1 + int(np.count_nonzero(lesson.paths.geodesic[pair] > bounds))},
        )

    def ask_length(self) -> Question:
        lesson, (i, j), digits = self.lesson, self.lesson.picked_rows(), self.lesson.digits
        geodesic, graph = lesson.paths.geodesic[i], lesson.paths.graph
        joined = graph.indices[graph.indptr[j] : graph.indptr[j + 1]]
        best = joined[np.argsort(geodesic[joined] + lesson.dist[j, joined])[:3]]
        given = [
            f"{lesson.entry('g', i, via)} = {digits(geodesic[via])},  "
            f"{lesson.entry('dist', via, j)} = {digits(lesson.dist[via, j])}"
            for via in sorted(best.tolist())
        ]
        return TypeNumber(
            _(
                "The path reaches j from one of these rows. What is {entry}?",
                entry=lesson.entry("g", i, j),
            ),
            _("Add each row's last edge to its own distance, and take the least."),
            [self._graph_with_pair()],
            formulas=[Formula(RELAXATION, given)],
            value=float(geodesic[j]),
        )

    def _graph_with_pair(self) -> Figure:
        view = self.lesson.data_view()
        marks = [*self.lesson.graph_marks(view), view.points(), view.straight(), *view.handles()]
        return view.figure(marks)

    def _straight_matrix(self) -> Figure:
        return self.lesson.straight_matrix(self.lesson.picked_rows())

    def _against(self, reach: float | None = None) -> Figure:
        """Geodesic against straight: of all pairs, or of the rows within `reach` of i."""
        lesson, pair = self.lesson, self.lesson.picked_rows()
        geodesic = lesson.paths.geodesic
        picked = Point(float(lesson.dist[pair]), float(geodesic[pair]))
        styles = None
        if reach is None:
            title, pairs = _("All pairs"), charts.some_pairs(len(geodesic))
        else:
            others = np.flatnonzero(geodesic[pair.i] <= reach)
            title, pairs = _("From i to each row"), (np.full(len(others), pair.i), others)
            styles = lesson.canvas.styles[others]
        labels = (_("straight"), _("along the graph"))
        figure = charts.shepard_figure(
            title, labels, lesson.dist[pairs], geodesic[pairs], picked, styles
        )
        widest = 1.08 * float(lesson.dist[pair.i].max() if reach is not None else lesson.dist.max())
        return replace(figure, x=replace(figure.x, low=-0.03 * widest, high=widest))
