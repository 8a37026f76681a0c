"""What PCA, kernel PCA and LDA share: a number of axes to keep, and three figures to show them."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from gui.engine.canvas import Canvas
from gui.kit.lines import for_row
from gui.kit.phrases import score_line
from gui.lessons.reduction.shared.reduction import Reduction, in_plane, leading
from gui.page.color import FOCUS, NO_CLASS, SHADES, Color
from gui.page.figure import Axis, Figure
from gui.page.marks import Curve, Label, Mark, Point, Points
from gui.page.numbers import percent, subscript
from gui.page.parameters import Number, Slider
from gui.page.spelling import Working
from gui.text import Text, _

COMPONENTS: Number[int | None] = Number(
    "components",
    Text("Axes kept"),
    None,
    low=1,
    high=1000,
    whole=True,
    slider=Slider(1, 64),
    bound_to_data=True,
    help=Text("How many new coordinates each row gets. The figures show the first two."),
)
ONE_POINT = Text("All the rows are one point, so nothing varies. Add points that differ.")
MOVING = "moving"  # the key of the figure in which the points glide from step to step
HILL_BINS = 96
HILL_MARGIN = 0.16  # room for the feet of the outer hills
MOST_HILLS = 12
HILL_HEIGHT = 0.58  # against the length of the axis under it
THINNEST = 12  # a cloud so many times longer than wide would be a mere stripe at 1:1


def share_text(share: float) -> str:
    """A percentage that is not rounded to all or to nothing."""
    if 0.9995 <= share < 1 - 1e-12:
        nines = math.ceil(-math.log10(1 - share))
        return f"{100 * share:.{nines - 2}f}%"
    return "<0.1%" if 0 < share < 0.0005 else percent(share)


class Projecting(Reduction):
    @property
    def is_planar(self) -> bool:
        return len(self.samples.features) == 2

    def axes_to_keep(self, usual: int, most: int) -> int:
        wanted = self.settings[COMPONENTS]
        self.automatic[COMPONENTS] = usual = min(usual, most)
        if wanted is not None and wanted > most:
            self.ignored[COMPONENTS] = Text(
                "components is {wanted}, and this data has at most {most} to give.",
                wanted=wanted,
                most=most,
            )
            return usual
        return wanted or usual

    def plane_note(self) -> list[str]:
        if self.is_planar:
            return []
        return [
            _(
                "Here w turns only in the plane of two columns. The method itself searches all "
                "{count} dimensions.",
                count=len(self.samples.features),
            )
        ]

    def arranged(self, canvas: Figure, moving: Figure, third: Figure) -> list[Figure]:
        """The canvas leads where it shows all the data."""
        if self.is_planar:
            return self.stacked(canvas, moving, third)
        return self.stacked(leading(moving), _for_looking(canvas), third)

    def stacked(self, first: Figure, second: Figure, third: Figure) -> list[Figure]:
        """Only the first has the class legend."""
        return [first, replace(self._unkeyed(second), weight=1.4), self._unkeyed(third)]

    def opening(self, canvas: Figure, z: Floats, axis: Axis, chart: Figure) -> list[Figure]:
        """The canvas, on which w is turned; the points along w; and w's score."""
        along = self.line_figure(_("Along w"), z, axis)
        lead = canvas if self.is_planar else _for_looking(canvas)
        return self.stacked(lead, along, chart)

    def first_row(self, Z: Floats) -> Label:
        at, name = Point.of(in_plane(Z)[0]), self.samples.row_label(0)
        return Label("row", at, name, color=FOCUS, bold=True, dot=True)

    def projection_lines(self, centred: Floats, axes: Floats) -> list[Working]:
        """The first row's inner product with each of the first two axes."""
        lines: list[Working] = [
            score_line(f"z{subscript(number)}", w, centred, None, self.digits)
            for number, w in enumerate(axes[:2], 1)
        ]
        return [for_row(self.samples.row_label(0)), *lines]

    def moving_figure(
        self, title: str, x: Axis, y: Axis, marks: Sequence[Mark], *, equal: bool = True
    ) -> Figure:
        return self.canvas.keyed(Figure(MOVING, title, x, y, marks, equal=equal))

    def coordinates_figure(
        self, title: str, Z: Floats, marks: Sequence[Mark] = (), key: str = MOVING
    ) -> Figure:
        if Z.shape[1] == 1:
            line = self.line_figure(title, Z[:, 0], Axis.around("z₁", Z[:, 0], HILL_MARGIN), marks)
            return replace(line, key=key)
        figure = self.map_figure(key, title, Z, [self.canvas.copies(in_plane(Z)), *marks])
        if figure.x.length < THINNEST * figure.y.length:
            return figure
        return replace(figure, equal=False, hint=_("z₂ is magnified: mind the scales"))

    def line_figure(self, title: str, z: Floats, x: Axis, marks: Sequence[Mark] = ()) -> Figure:
        """Points on one axis would hide each other, so hills above it show where they lie."""
        points = self.canvas.copies(in_plane(z[:, np.newaxis]))
        height = HILL_HEIGHT * x.length
        y = Axis("", -0.12 * height, 1.1 * height, ticks=())
        marks = [*hills(self.canvas, z, x), points, *marks]
        return self.moving_figure(title, x, y, marks, equal=False)

    def _unkeyed(self, figure: Figure) -> Figure:
        if not figure.legend_lines:
            return figure
        own = figure.legend[len(self.canvas.class_legend()) :]
        return replace(figure, legend=own, legend_lines=0, scale=None)


def _for_looking(canvas: Figure) -> Figure:
    """The drawing tools serve only the leading figure. Handles still drag."""
    marks = [
        replace(mark, movable=False, size=0.8) if isinstance(mark, Points) else mark
        for mark in canvas.marks
    ]
    return replace(canvas, marks=marks, drawing=None, anchor=None)


def _smoothed(z: Floats, edges: Floats) -> Floats:
    """A histogram under a bell as wide as the sample's size and spread call for."""
    width = max(0.8 * z.std() * len(z) ** -0.2 / (edges[1] - edges[0]), 1.2)  # in bins
    bins = np.arange(HILL_BINS)
    bells = np.exp(-((np.subtract.outer(bins, bins) / width) ** 2) / 2) / width
    smoothed: Floats = bells @ np.histogram(z, edges)[0]
    return smoothed


def hills(canvas: Canvas, z: Floats, axis: Axis) -> list[Mark]:
    """A smoothed histogram of z for each class."""
    edges = np.linspace(axis.low, axis.high, HILL_BINS + 1)
    styles = np.where(canvas.styles <= SHADES[0], NO_CLASS, canvas.styles)
    present = np.flatnonzero(np.bincount(styles - NO_CLASS)) + NO_CLASS
    if len(present) > MOST_HILLS:
        styles, present = np.full(len(z), NO_CLASS), np.array([NO_CLASS])
    counts = np.array([_smoothed(z[styles == each], edges) for each in present])
    heights = np.pad(HILL_HEIGHT * axis.length * counts / counts.max(), ((0, 0), (1, 1)))
    x = np.concatenate([edges[:1], (edges[:-1] + edges[1:]) / 2, edges[-1:]])
    colors = [Color(style) for style in present.tolist()]
    return [
        Curve(
            f"hill {color.base}",
            np.column_stack([x, height]),
            color=color,
            width=1.3,
            fill=color.faded(0.18),
        )
        for color, height in zip(colors, heights, strict=True)
    ]
