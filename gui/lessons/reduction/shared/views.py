"""The places where the samples are drawn: among their own features, and on the map."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from gui.engine.canvas import MOST_NUMBERED
from gui.kit.space import Space
from gui.lessons.reduction.shared.manifold import Manifold
from gui.lessons.reduction.shared.name_tags import name_tags
from gui.lessons.reduction.shared.reduction import in_plane, leading
from gui.page.color import FOCUS, MUTED, SHADES, Color, shades
from gui.page.figure import Axis, Figure, LegendEntry, Scale
from gui.page.marks import Handle, Mark, Point, Points, Segments
from gui.page.parameters import Change
from gui.text import _

MOST_EDGES = 6000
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

    def named_points(self, reach: float) -> list[Mark]:
        """For the rows of a table of distances, whose labels are too long to stand as numbers."""
        labels = [self.lesson.samples.row_label(sample) for sample in range(len(self.xy))]
        points = replace(self.points(), labels=())
        if len(labels) > MOST_NUMBERED:
            return [points, *self.handles([labels[sample] for sample in self.picked])]
        return [*name_tags(self.xy, labels, self.picked, reach), points, *self.handles(["", ""])]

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
class Solid:
    """The three dimensions of the data that are shown."""

    title: str
    names: Sequence[str]
    xyz: Floats
    space: Space

    @classmethod
    def of(cls, lesson: Manifold) -> "Solid":
        samples, shown = lesson.samples, lesson.canvas.shown
        title, count = str(samples.dataset.title), len(samples.features)
        if lesson.picks_axes:
            widest_first = np.argsort(-samples.X.var(axis=0)).tolist()
            columns = [*shown, next(column for column in widest_first if column not in shown)]
        elif count == 3:
            columns = [0, 1, 2]
        else:
            title, xyz = _("{title} (by PCA)", title=title), lesson.principal_components
            return cls(title, ("PC1", "PC2", "PC3"), xyz, Space(xyz, lesson.settings))
        if count > 3:
            title = _("{title} (3 of {count} features)", title=title, count=count)
        names, xyz = [str(samples.names[column]) for column in columns], samples.X[:, columns]
        return cls(title, names, xyz, Space(xyz, lesson.settings))


@dataclass(frozen=True, eq=False)
class DataView(View):
    """Two features are the canvas, and more are a box that turns."""

    solid: Solid | None = None

    @classmethod
    def of(cls, lesson: Manifold, picked: Sequence[int] = ()) -> "DataView":
        if not lesson.is_spatial:
            return cls(lesson, in_plane(lesson.samples.X[:, lesson.canvas.shown]), picked)
        solid = Solid.of(lesson)
        return cls(lesson, solid.space.project(solid.xyz), picked, solid)

    @property
    def is_canvas(self) -> bool:
        return self.solid is None and self.lesson.canvas.exists

    def points(self, dimmed: Mask | None = None) -> Points:
        if self.is_canvas:  # there a drag moves the point, so the handles do the picking
            return self.lesson.canvas.points(dimmed=dimmed)
        depths = None if self.solid is None else self.solid.space.depths(self.solid.xyz)
        return replace(super().points(dimmed), depths=depths)

    def figure(self, marks: Sequence[Mark], legend: Sequence[LegendEntry] = ()) -> Figure:
        canvas, samples, solid = self.lesson.canvas, self.lesson.samples, self.solid
        if self.is_canvas:
            return canvas.figure(marks, legend, equal=True)
        if solid is None:
            x, y = Axis.around(str(samples.names[0]), self.xy[:, 0]), Axis("", -1, 1, ticks=())
            figure = Figure("line", str(samples.dataset.title), x, y, marks, hint=self.hint)
        else:
            hint = _("Drag to turn · click a point to pick it") if self.picked else ""
            caged = [*solid.space.cage(solid.names), *marks]
            figure = solid.space.figure(SHEET, solid.title, caged, hint)
        return canvas.keyed(replace(figure, legend=legend))

    def shaded(self, name: str, values: Floats) -> Figure:
        """The samples coloured by a quantity in place of their classes."""
        points = replace(self.points(), styles=shades(values))
        scale = Scale(name, tuple(map(Color, SHADES)), "−", "+") if np.ptp(values) else None
        return replace(self.figure([points, *self.handles()]), legend=(), scale=scale)

    def with_map(self, marks: Sequence[Mark], flat: Figure) -> list[Figure]:
        """The map leads, unless the data is on the canvas, which stays where it is drawn on."""
        if not self.is_canvas:
            return [leading(flat), self.inset(marks)]
        # The points' spread is not consulted, or the canvas would jump under the drawing hand.
        return [self.figure(marks), unkeyed(flat if flat.wide else replace(flat, weight=1.4))]

    def inset(self, marks: Sequence[Mark]) -> Figure:
        """Small, beside a figure that has the key to the colours."""
        return replace(unkeyed(self.figure(shrunk(marks))), key="inset", hint="")

    @property
    def _units(self) -> Floats:
        canvas = self.lesson.canvas
        if self.is_canvas and not canvas.can_be_equal:
            return np.array([axis.length for axis in canvas.axes])
        return np.ones(2)


def shrunk(marks: Sequence[Mark]) -> list[Mark]:
    """With small points, for a small figure."""
    return [replace(mark, size=0.5) if isinstance(mark, Points) else mark for mark in marks]


def unkeyed(figure: Figure) -> Figure:
    return replace(figure, legend=(), legend_lines=0, scale=None)
