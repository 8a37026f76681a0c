"""What Isomap and LLE share: the neighbour graph at the start, and the unrolling at the end."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from algorithms.reduction.graph import Neighbors, as_graph
from algorithms.reduction.isomap import DETOUR, SPARSE_K, suspected_short_circuits
from algorithms.reduction.tsne import principal_plane
from gui.engine.lesson import Phase, Step
from gui.lessons.reduction.shared import charts, matrices
from gui.lessons.reduction.shared.manifold import MAP, K, Manifold, Pair
from gui.lessons.reduction.shared.reduction import in_plane
from gui.lessons.reduction.shared.unrolling import unrolled
from gui.lessons.reduction.shared.views import SHEET, DataView, View, shrunk, unkeyed
from gui.page.bars import Bar, bar_chart
from gui.page.color import ALARM, INK, MUTED, Color, shades
from gui.page.figure import Axis, Figure, LegendEntry, Unit
from gui.page.marks import Mark
from gui.page.numbers import summed
from gui.page.page import Formula, Offer, Page
from gui.text import Text, _

GRAPH = Phase("graph", Text("Neighbours"))
FRAMES = 10


class GraphLesson(Manifold):
    near: Neighbors

    @abstractmethod
    def picked_rows(self) -> Sequence[int]: ...

    @abstractmethod
    def overlay(self, view: View) -> list[Mark]:
        """The samples, with what the lesson follows from the data to the map."""

    @abstractmethod
    def map_chart(self) -> Figure:
        """What stands beside the map, to check it by."""

    @abstractmethod
    def map_formula(self) -> Formula: ...

    def overlay_legend(self) -> list[LegendEntry]:
        return [LegendEntry(_("short circuit"), ALARM)] if len(self.short_circuits) else []

    def overlaid_data(self) -> Figure:
        view = self.data_view()
        return view.figure(self.overlay(view), self.overlay_legend())

    def data_view(self) -> DataView:
        return DataView.of(self, self.picked_rows())

    def neighbor_count(self) -> int:
        wanted, most = self.settings[K], len(self.samples) - 1
        if wanted > most:
            self.samples.notes.append(
                Text("A row has only {most} others, so k = {most} is used.", most=most)
            )
        return min(wanted, most)

    @property
    def k(self) -> int:
        return int(self.near.Q.shape[1])

    @cached_property
    def short_circuits(self) -> Integers:
        """Only where they can be seen: in many dimensions, a detour proves little."""
        if self.k <= SPARSE_K or len(self.samples.features) > 3:
            return np.empty((0, 2), dtype=np.intp)
        return suspected_short_circuits(self.dist, self.near.Q, self.near.edges)

    def note_faults(self) -> None:
        if (count := self.near.piece_count) > 1:
            self.samples.notes.append(
                Text(
                    "The graph falls apart into {count} pieces. Raise k to join them.", count=count
                )
            )
        if len(self.short_circuits):
            self.samples.notes.append(
                Text(
                    "Some edges look like short circuits, and are red on the graph: with k = {k}, "
                    "the way round is over {times} times as long. Lower k.",
                    k=SPARSE_K,
                    times=DETOUR,
                )
            )

    @property
    def is_too_sparse(self) -> bool:
        return self.near.piece_count > 1

    def remedies(self) -> list[Offer]:
        k = self.k
        if self.is_too_sparse:
            k = min(max(2 * k, K.default), len(self.samples) - 1, int(K.high))
        elif len(self.short_circuits):
            k = max(min(k // 2, K.default), SPARSE_K)
        return [Offer(Text("Try k = {k}", k=k), (K.to(k),))] if k != self.k else []

    def graph_marks(self, view: View) -> list[Mark]:
        # Seen on three of many features, neighbours lie far apart and their edges are a thicket.
        is_thicket = isinstance(view, DataView) and len(self.samples.features) > 3
        opacity = min(3 / self.k, 0.8) * (0.4 if is_thicket else 1)
        return [
            view.edges("edges", self.near.edges, MUTED.faded(opacity)),
            view.edges("edges across", self.short_circuits, ALARM, 2),
        ]

    def outside_neighborhood(self, i: int) -> Mask:
        return ~np.isin(np.arange(len(self.samples)), [i, *self.near.Q[i]])

    def neighbor_bars(self, i: int) -> Figure:
        title = _("Nearest to row {row}", row=self.samples.row_label(i))
        return charts.row_bars(self, title, self.near.Q[i], self.dist[i, self.near.Q[i]])

    def neighbor_formula(self, i: int) -> Formula:
        rows = [self.samples.row_label(other) for other in self.near.Q[i]]
        listed = ", ".join(rows if len(rows) <= 5 else [*rows[:3], "…", rows[-1]])
        reach = self.digits(self.dist[i, self.near.Q[i, -1]])
        lines = [
            f"{self.entry('Q', i)} = {listed}",
            _("The furthest is {reach} away.", reach=reach),
        ]
        return Formula(r"|Q_i| = k", lines)

    def opening_page(self, title: str, caption: str) -> Page:
        view, (m, d) = DataView.of(self), self.samples.X.shape
        sizes = [f"m = {m},  d = {d},  d′ = {self.dimensions}"]
        return Page(
            title,
            caption,
            [view.figure([view.points()]), self.straight_matrix(), self.projection()],
            [Formula(r"x_i \in \mathbb{R}^{d} \to z_i \in \mathbb{R}^{d'}", sizes)],
        )

    def straight_matrix(self, pair: Pair | None = None) -> Figure:
        return matrices.sample_matrix(self, _("Straight distances"), self.dist, pair)

    def edge_matrix(self, pieces: Integers | None = None) -> Figure:
        graph = as_graph(self.near.edges, self.dist)
        return matrices.sample_matrix(self, _("Edge lengths"), graph, groups=pieces)

    @cached_property
    def _projected(self) -> Floats:
        return principal_plane(self.samples.X)[:, : self.dimensions]

    def projection(self) -> Figure:
        """What a linear method makes of the same data."""
        title, xy = _("For comparison: projected by PCA"), in_plane(self._projected)
        return unkeyed(self.map_figure("projection", title, xy, shrunk([self.canvas.copies(xy)])))

    def map_so_far(self, axes: int) -> Figure:
        """Its first few coordinates, coloured by the last of them, in the frame of the whole."""
        xy = in_plane(self.embedding) * (np.arange(2) < axes)
        points = replace(self.canvas.copies(xy), styles=shades(xy[:, max(axes - 1, 0)]))
        figure = self.map_figure("so far", _("The map so far"), self.embedding, shrunk([points]))
        return unkeyed(figure)

    def apart_page(self, caption: str, bridges: Integers) -> Page:
        largest_first = np.argsort(-np.bincount(self.near.pieces), kind="stable")
        view, pieces = self.data_view(), np.argsort(largest_first)[self.near.pieces]
        points = replace(view.points(), styles=pieces % matrices.GROUP_COLORS)
        joins = view.edges("bridges", bridges, INK, 3.5)
        legend = [LegendEntry(_("bridge"), INK)] if len(bridges) else []
        figure = view.figure([*self.graph_marks(view), points, joins])
        sizes = np.bincount(pieces)
        bars = [
            Bar(str(piece + 1), size, str(size), Color(piece % matrices.GROUP_COLORS))
            for piece, size in enumerate(sizes.tolist())
        ]
        return Page(
            _("The graph falls apart"),
            caption,
            [
                replace(figure, legend=legend, scale=None),
                self.edge_matrix(pieces),
                bar_chart("pieces", _("Rows in each piece"), bars, int(sizes.max())),
            ],
            [Formula("", [f"m = {summed(map(str, sizes.tolist()))} = {len(pieces)}"])],
            values={"pieces": len(sizes)},
            offers=self.remedies(),
            alarm=True,
        )

    def unrolling(self, made: object) -> Iterator[Step]:
        # A line has nothing to unroll.
        for frame in range(1 if len(self.samples.features) > 1 else FRAMES, FRAMES + 1):
            show, last = partial(self._unrolling_page, frame / FRAMES), frame == FRAMES
            yield Step(MAP, "unroll", show, frame, 1.5 if last else 0.4, made=made)

    def result_page(self, caption: str) -> Page:
        data = self.data_view()
        view = View(self, in_plane(self.embedding), self.picked_rows())
        flat = self.map_figure("map", _("The map"), self.embedding, self.overlay(view), view.hint)
        flat = replace(flat, legend=[*flat.legend, *self.overlay_legend()])
        if self.dimensions == 1:
            flat = replace(flat, equal=False, wide=True, weight=0.45)
        return Page(
            _("The finished map"),
            caption,
            [*data.with_map(self.overlay(data), flat), self.map_chart()],
            [self.map_formula()],
            offers=[*self.remedies(), self.passing_on()],
            alarm=self.is_too_sparse or len(self.short_circuits) > 0,
        )

    def _unrolling_page(self, share: float) -> Page:
        data = self.data_view()
        xy: Floats = unrolled(data.xy, in_plane(self.embedding), share)
        view, axis = View(self, xy, self.picked_rows()), Axis("", -1.08, 1.08)
        figure = Figure(
            SHEET,
            _("On the way to the map"),
            axis,
            axis,
            self.overlay(view),
            equal=True,
            unit=Unit(np.inf, np.inf),
        )
        return Page(
            _("Unrolling"),
            _(
                "Each point travels to its new coordinates. Only the end is computed; the way "
                "there is drawn to let the eye follow."
            ),
            [self.canvas.keyed(figure), data.inset([data.points()]), self.map_chart()],
            [self.map_formula()],
        )
