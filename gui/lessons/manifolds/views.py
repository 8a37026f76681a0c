"""The places where the samples are drawn: among their own features, and on the map."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from gui.lessons.canvas import MOST_NUMBERED, X_AXIS, Y_AXIS
from gui.lessons.manifolds.manifold import Manifold
from gui.lessons.reduction.reduction import in_plane
from gui.lessons.space import Space
from gui.page.color import FOCUS, MUTED, SHADES, Color, shades
from gui.page.figure import Axis, Figure, Scale
from gui.page.marks import Handle, Label, Mark, Point, Points, Segments
from gui.page.parameters import Change
from gui.text import _

MOST_EDGES = 6000
STALK_HEIGHTS = 5
SHEET = "sheet"  # the key of the figure that unrolls


@dataclass(frozen=True, eq=False)
class View:
    """The samples at some positions, with the one or two that are picked."""

    lesson: Manifold
    xy: Floats
    picked: Sequence[int] = ()

    def points(self, dimmed: Mask | None = None) -> Points:
        count = len(self.xy)
        numbered = range(count if count <= MOST_NUMBERED else 0)
        return replace(
            self.lesson.canvas.copies(self.xy),
            dimmed=dimmed,
            labels=[self.lesson.samples.row_label(sample) for sample in numbered],
            pick=self._clicked if self.picked else None,
        )

    def edges(
        self, key: str, edges: Integers, color: Color = MUTED, width: float = 1.0
    ) -> Segments:
        starts, ends = edges[:: len(edges) // MOST_EDGES + 1].T
        return Segments(key, self.xy[starts], self.xy[ends], color=color, width=width)

    def spokes(self, sample: int, others: Integers) -> Segments:
        edges = np.column_stack([np.full(len(others), sample), others])
        return self.edges("spokes", edges, FOCUS, 1.8)

    def straight(self) -> Segments:
        return replace(self.edges("straight", np.array([self.picked]), FOCUS, 2.2), dashed=True)

    def handles(self, names: Sequence[str] = "ij") -> list[Mark]:
        return [
            Handle(f"pick {end}", Point.of(self.xy[sample]), partial(self._dragged, end), name)
            for end, (sample, name) in enumerate(zip(self.picked, names, strict=False))
        ]

    def named_points(self) -> list[Mark]:
        """For the rows of a table of distances, whose labels are too long to stand as numbers."""
        labels = [self.lesson.samples.row_label(sample) for sample in range(len(self.xy))]
        places = self.xy.copy()
        if not self.xy[:, 1].any():  # on a line, the names stand on stalks of different heights
            ranks = np.argsort(np.argsort(self.xy[:, 0]))
            places[:, 1] = 0.08 * np.ptp(self.xy[:, 0]) * (1 + ranks % STALK_HEIGHTS)
        unnamed = slice(None) if len(labels) > MOST_NUMBERED else list(self.picked)
        places[unnamed] = self.xy[unnamed]
        stalks = Segments("stalks", self.xy, places, color=MUTED.faded(0.4), width=1)
        names = [
            Label(f"name {sample}", Point.of(places[sample]), label)
            for sample, label in enumerate(labels if len(labels) <= MOST_NUMBERED else ())
            if sample not in self.picked
        ]
        handles = self.handles([labels[sample] for sample in self.picked])
        return [stalks, *names, replace(self.points(), labels=()), *handles]

    @property
    def hint(self) -> str:
        return _("Click a point to pick it") if self.picked else ""

    def _clicked(self, sample: int) -> tuple[Change, ...]:
        """The last two points that were clicked make the pair."""
        return self.lesson.picking(*self.picked[1:], sample)

    def _dragged(self, end: int, to: Point) -> tuple[Change, ...]:
        gaps = np.linalg.norm((self.xy - to) / self._units, axis=1)
        gaps[[sample for other, sample in enumerate(self.picked) if other != end]] = np.inf
        picked = list(self.picked)
        picked[end] = int(gaps.argmin())
        return self.lesson.picking(*picked)

    @property
    def _units(self) -> Floats:
        """How much of each coordinate looks equally long."""
        return np.ones(2)


@dataclass(frozen=True, eq=False)
class DataView(View):
    """Two features are the canvas, and more are a box that turns."""

    space: Space | None = None
    columns: Sequence[int] = ()

    @classmethod
    def of(cls, lesson: Manifold, picked: Sequence[int] = ()) -> "DataView":
        X, shown = lesson.samples.X, lesson.canvas.shown
        if X.shape[1] <= 2:
            return cls(lesson, in_plane(X[:, shown]), picked)
        spare = (column for column in np.argsort(-X.var(axis=0)).tolist() if column not in shown)
        columns = [*shown, next(spare)]
        if X.shape[1] == 3 and not (lesson.settings[X_AXIS] or lesson.settings[Y_AXIS]):
            columns.sort()
        space = Space(X[:, columns], lesson.settings)
        return cls(lesson, space.project(X[:, columns]), picked, space, columns)

    @property
    def is_canvas(self) -> bool:
        return self.space is None and self.lesson.canvas.exists

    def points(self, dimmed: Mask | None = None) -> Points:
        if self.is_canvas:  # there a drag moves the point, so the handles do the picking
            return self.lesson.canvas.points(dimmed=dimmed)
        xyz = self.lesson.samples.X[:, list(self.columns)]
        depths = None if self.space is None else self.space.depths(xyz)
        return replace(super().points(dimmed), depths=depths)

    def figure(self, marks: Sequence[Mark]) -> Figure:
        canvas, samples = self.lesson.canvas, self.lesson.samples
        if self.is_canvas:
            return canvas.figure(marks, equal=True)
        title = str(samples.dataset.title)
        if self.space is None:
            x, y = Axis.around(str(samples.names[0]), self.xy[:, 0]), Axis("", -1, 1, ticks=())
            return canvas.keyed(Figure("line", title, x, y, marks, hint=self.hint))
        if (count := len(samples.features)) > len(self.columns):
            title = _("{title} (3 of {count} features)", title=title, count=count)
        cage = self.space.cage([str(samples.names[column]) for column in self.columns])
        hint = _("Drag to turn · click a point to pick it") if self.picked else ""
        return canvas.keyed(self.space.figure(SHEET, title, [*cage, *marks], hint))

    def shaded(self, name: str, values: Floats) -> Figure:
        """The samples coloured by a quantity in place of their classes."""
        points = replace(self.points(), styles=shades(values))
        scale = Scale(name, tuple(map(Color, SHADES)), "−", "+") if np.ptp(values) else None
        return replace(self.figure([points, *self.handles()]), legend=(), scale=scale)

    def with_map(self, marks: Sequence[Mark], flat: Figure) -> list[Figure]:
        """The map leads, unless the data is on the canvas, which stays where it is drawn on."""
        if self.is_canvas:
            return [self.figure(marks), unkeyed(flat)]
        return [flat, self.inset(marks)]

    def inset(self, marks: Sequence[Mark]) -> Figure:
        """Small, beside a figure that has the key to the colours."""
        small = [replace(mark, size=0.5) if isinstance(mark, Points) else mark for mark in marks]
        return replace(unkeyed(self.figure(small)), key="inset", hint="")

    @property
    def _units(self) -> Floats:
        canvas = self.lesson.canvas
        if self.is_canvas and not canvas.can_be_equal:
            return np.array([axis.length for axis in canvas.axes])
        return np.ones(2)


def unkeyed(figure: Figure) -> Figure:
    return replace(figure, legend=(), legend_lines=0, scale=None)
