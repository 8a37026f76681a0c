"""What Isomap and LLE share: the neighbour graph at the start, and the unrolling at the end."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from algorithms.reduction.graph import Neighbors
from algorithms.reduction.isomap import DETOUR, SPARSE_K, suspected_short_circuits
from gui.lessons.lesson import Phase, Step
from gui.lessons.manifolds import charts
from gui.lessons.manifolds.manifold import MAP, K, Manifold
from gui.lessons.manifolds.unrolling import unrolled
from gui.lessons.manifolds.views import SHEET, DataView, View
from gui.lessons.reduction.reduction import in_plane
from gui.page.bars import Bar, bar_chart
from gui.page.color import ALARM, MUTED, Color
from gui.page.figure import Axis, Figure, Unit
from gui.page.marks import Mark
from gui.page.page import Formula, Offer, Page
from gui.text import Text, _

GRAPH = Phase("graph", Text("Neighbours"))
FRAMES = 10
PIECE_COLORS = 10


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
                    "The red edges look like short circuits: with k = {k}, the way between their "
                    "ends is over {times} times as long. Lower k.",
                    k=SPARSE_K,
                    times=DETOUR,
                )
            )

    def remedies(self) -> list[Offer]:
        k = self.k
        if self.near.piece_count > 1:
            k = min(max(2 * k, K.default), len(self.samples) - 1, int(K.high))
        elif len(self.short_circuits):
            k = max(min(k // 2, K.default), SPARSE_K)
        return [Offer(Text("Try k = {k}", k=k), (K.to(k),))] if k != self.k else []

    def graph_marks(self, view: View) -> list[Mark]:
        # Seen on three of many features, neighbours lie far apart and their edges are a thicket.
        is_thicket = isinstance(view, DataView) and len(self.samples.features) > 3
        return [
            view.edges("edges", self.near.edges, MUTED.faded(0.08 if is_thicket else 0.3)),
            view.edges("edges across", self.short_circuits, ALARM, 2),
        ]

    def outside_neighborhood(self, i: int) -> Mask:
        return ~np.isin(np.arange(len(self.samples)), [i, *self.near.Q[i]])

    def neighbor_bars(self, i: int) -> Figure:
        title = _("Nearest to row {row}", row=self.samples.row_label(i))
        return charts.row_bars(self, title, self.near.Q[i], self.dist[i, self.near.Q[i]])

    def neighbor_formula(self, i: int) -> Formula:
        rows = [self.samples.row_label(other) for other in self.near.Q[i]]
        listed = ", ".join(rows if len(rows) <= 12 else [*rows[:10], "…", rows[-1]])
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
            [
                view.figure([view.points()]),
                charts.sample_matrix(self, _("Straight distances"), self.dist),
            ],
            [Formula(r"x_i \in \mathbb{R}^{d} \to z_i \in \mathbb{R}^{d'}", sizes)],
        )

    @cached_property
    def dimensions(self) -> int:
        return self.components()

    def apart_page(self, caption: str, bridges: Integers) -> Page:
        largest_first = np.argsort(-np.bincount(self.near.pieces), kind="stable")
        view, pieces = self.data_view(), np.argsort(largest_first)[self.near.pieces]
        points = replace(view.points(), styles=pieces % PIECE_COLORS)
        joins = replace(view.edges("bridges", bridges, ALARM, 2.5), dashed=True)
        figure = view.figure([*self.graph_marks(view), points, joins])
        sizes = np.bincount(pieces)
        bars = [
            Bar(str(piece + 1), size, str(size), Color(piece % PIECE_COLORS))
            for piece, size in enumerate(sizes.tolist())
        ]
        line = _("k = {k} leaves {count} pieces.", k=self.k, count=len(sizes))
        return Page(
            _("The graph falls apart"),
            caption,
            [
                replace(figure, legend=(), scale=None),
                bar_chart("pieces", _("Rows in each piece"), bars, int(sizes.max())),
            ],
            [Formula("", [line])],
            values={"pieces": len(sizes)},
            offers=self.remedies(),
            alarm=True,
        )

    def unrolling(self, made: object) -> Iterator[Step]:
        # A line has nothing to unroll.
        for frame in range(1 if len(self.samples.features) > 1 else FRAMES, FRAMES + 1):
            show, last = partial(self._unrolling_page, frame / FRAMES), frame == FRAMES
            yield Step(MAP, "unroll", show, frame, 1.5 if last else 0.4, made=made)

    def result_page(self, caption: str, *, failed: bool) -> Page:
        data = self.data_view()
        view = View(self, in_plane(self.embedding), self.picked_rows())
        flat = self.map_figure("map", _("The map"), self.embedding, self.overlay(view), view.hint)
        return Page(
            _("The finished map"),
            caption,
            [*data.with_map(self.overlay(data), flat), self.map_chart()],
            [self.map_formula()],
            offers=[*self.remedies(), self.passing_on()],
            alarm=failed,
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
