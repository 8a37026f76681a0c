"""The places where the samples are drawn: among their own features, and on the map."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from gui import kit
from gui.engine.canvas import MOST_NUMBERED
from gui.kit.space import Space
from gui.lessons.reduction.shared.manifold import Manifold
from gui.lessons.reduction.shared.reduction import in_plane
from gui.page.color import SHADES, shades
from gui.text import _

MOST_EDGES = 6000
SHEET = "sheet"  # the key of the figure that unrolls


@dataclass(frozen=True, eq=False)
class View:
    """The samples at some positions, with the one or two that are picked."""

    lesson: Manifold
    xy: Floats
    picked: Sequence[int] = ()
    units: Sequence[float] = (1, 1)  # how much of each coordinate looks equally long

    def points(self, dimmed: Mask | None = None, *, numbered: bool = False) -> kit.Points:
        """`numbered` where the step names rows other than i and j."""
        count = len(self.xy)
        named = range(count if numbered and count <= MOST_NUMBERED else 0)
        return replace(
            self.lesson.canvas.copies(self.xy),
            dimmed=dimmed,
            labels=[self.lesson.samples.row_label(sample) for sample in named],
            pick=self._clicked if self.picked else None,
        )

    def edges(self, key: str, edges: Integers, color: kit.Color, width: float = 1) -> kit.Segments:
        starts, ends = edges[:: len(edges) // MOST_EDGES + 1].T
        return kit.Segments(key, self.xy[starts], self.xy[ends], color=color, width=width)

    def spokes(self, sample: int, others: Integers) -> kit.Segments:
        return kit.spokes("spokes", self.xy[sample], self.xy[others], width=1.8)

    def straight(self) -> kit.Segments:
        return replace(self.edges("straight", np.array([self.picked]), kit.FOCUS, 2.2), dashed=True)

    def handles(self, names: Sequence[str] = "ij") -> list[kit.Mark]:
        return [
            kit.Handle(f"pick {end}", self.xy[sample], partial(self._dragged, end), name)
            for end, (sample, name) in enumerate(zip(self.picked, names, strict=False))
        ]

    @property
    def hint(self) -> str:
        return _("Click a point to pick it") if self.picked else ""

    def _clicked(self, sample: int) -> tuple[kit.Change, ...]:
        """The last two points that were clicked make the pair."""
        return self.lesson.picking(*self.picked[1:], sample)

    def _dragged(self, end: int, to: kit.Point) -> tuple[kit.Change, ...]:
        gaps = np.linalg.norm((self.xy - to) / self.units, axis=1)
        gaps[[sample for other, sample in enumerate(self.picked) if other != end]] = np.inf
        picked = list(self.picked)
        picked[end] = int(gaps.argmin())
        return self.lesson.picking(*picked)


@dataclass(frozen=True, eq=False)
class ThreeAxes:
    """The three dimensions of the data that are shown."""

    title: str
    names: Sequence[str]
    xyz: Floats
    space: Space

    @classmethod
    def of(cls, lesson: Manifold) -> "ThreeAxes":
        samples, shown = lesson.samples, lesson.canvas.shown
        title, count = str(samples.dataset.title), len(samples.features)
        if lesson.picks_axes:
            widest_first = np.argsort(-samples.X.var(axis=0)).tolist()
            columns = [*shown, next(column for column in widest_first if column not in shown)]
        elif count == 3:
            columns = [0, 1, 2]
        else:
            xyz = lesson.principal_components
            title = _("{title} (by PCA)", title=title)
            return cls(title, ("PC1", "PC2", "PC3"), xyz, Space(xyz, lesson.settings))
        if count > 3:
            title = _("{title} (3 of {count} features)", title=title, count=count)
        names = [str(samples.names[column]) for column in columns]
        xyz = samples.X[:, columns]
        return cls(title, names, xyz, Space(xyz, lesson.settings))


@dataclass(frozen=True, eq=False)
class DataView(View):
    """Two features are the canvas, and more are a box that turns."""

    spatial: ThreeAxes | None = None

    @classmethod
    def of(cls, lesson: Manifold, picked: Sequence[int] = ()) -> "DataView":
        if lesson.is_spatial:
            spatial = ThreeAxes.of(lesson)
            return cls(lesson, spatial.space.project(spatial.xyz), picked, spatial=spatial)
        canvas = lesson.canvas
        xy = in_plane(lesson.samples.X[:, canvas.shown])
        if canvas.exists and not canvas.can_be_equal:
            return cls(lesson, xy, picked, [axis.length for axis in canvas.axes])
        return cls(lesson, xy, picked)

    @property
    def is_canvas(self) -> bool:
        return self.spatial is None and self.lesson.canvas.exists

    def points(self, dimmed: Mask | None = None, *, numbered: bool = False) -> kit.Points:
        if self.is_canvas:  # there a drag moves the point, so the handles do the picking
            return self.lesson.canvas.points(dimmed=dimmed, numbered=numbered)
        depths = None if self.spatial is None else self.spatial.space.depths(self.spatial.xyz)
        return replace(super().points(dimmed, numbered=numbered), depths=depths)

    def figure(
        self, marks: Sequence[kit.Mark], legend: Sequence[kit.LegendEntry] = ()
    ) -> kit.Figure:
        canvas, samples, spatial = self.lesson.canvas, self.lesson.samples, self.spatial
        if self.is_canvas:
            return canvas.figure(marks, legend, equal=True)
        if spatial is None:
            x = kit.Axis.around(str(samples.names[0]), self.xy[:, 0])
            y = kit.Axis("", -1, 1, ticks=())
            figure = kit.Figure("line", str(samples.dataset.title), x, y, marks, hint=self.hint)
        else:
            hint = _("Drag to turn · click a point to pick it") if self.picked else ""
            caged = [*spatial.space.cage(spatial.names), *marks]
            figure = spatial.space.figure(SHEET, spatial.title, caged, hint)
        return canvas.keyed(replace(figure, legend=legend))

    def shaded(self, name: str, values: Floats) -> kit.Figure:
        """The samples coloured by a quantity in place of their classes."""
        points = replace(self.points(), styles=shades(values))
        scale = kit.Scale(name, tuple(map(kit.Color, SHADES)), "−", "+") if np.ptp(values) else None
        return replace(self.figure([points, *self.handles()]), legend=(), scale=scale)

    def with_map(
        self, marks: Sequence[kit.Mark], flat: kit.Figure, chart: kit.Figure
    ) -> list[kit.Figure]:
        """For the last page: the map and its chart, or the canvas, so that drawing can go on."""
        return [self.figure(marks), aside(flat)] if self.is_canvas else [flat, chart]


def aside(figure: kit.Figure) -> kit.Figure:
    """Samples in the small place, beside a figure that has the key to their colours."""
    marks = [
        replace(mark, size=0.55) if isinstance(mark, kit.Points) else mark for mark in figure.marks
    ]
    return replace(figure, marks=marks, legend=(), legend_lines=0, scale=None, hint="")
