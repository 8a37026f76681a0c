"""What PCA, kernel PCA and LDA share: a number of axes to keep, and three figures to show them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from gui.lessons.canvas import Canvas
from gui.lessons.reduction.reduction import Reduction, in_plane
from gui.page.color import NO_CLASS, SHADES, Color
from gui.page.figure import Axis, Figure
from gui.page.marks import Curve, Mark, Points
from gui.page.parameters import Number, Slider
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
HILL_HEIGHT = 0.58  # against the length of the axis under it


class Projecting(Reduction):
    first_share = 0.5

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
        """The canvas leads where it shows all the data. Only the leader has the class legend."""
        first, second = (canvas, moving) if self.is_planar else (moving, _for_looking(canvas))
        return [first, replace(self._unkeyed(second), weight=1.4), self._unkeyed(third)]

    def moving_figure(
        self, title: str, x: Axis, y: Axis, marks: Sequence[Mark], *, equal: bool = True
    ) -> Figure:
        return self.canvas.keyed(Figure(MOVING, title, x, y, marks, equal=equal))

    def coordinates_figure(
        self, title: str, Z: Floats, marks: Sequence[Mark] = (), key: str = MOVING
    ) -> Figure:
        """Points on one axis would hide each other, so hills above it show where they lie."""
        marks = [self.canvas.copies(in_plane(Z)), *marks]
        if Z.shape[1] > 1:
            return self.map_figure(key, title, Z, marks)
        figure = self.map_figure(key, title, Z, [*hills(self.canvas, Z[:, 0]), *marks])
        height = HILL_HEIGHT * figure.x.length
        return replace(figure, y=Axis("", -0.2 * height, 1.1 * height, ticks=()))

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


def hills(canvas: Canvas, z: Floats) -> list[Mark]:
    """A smoothed histogram of z for each class."""
    axis = Axis.around("", z)
    edges = np.linspace(axis.low, axis.high, HILL_BINS + 1)
    styles = np.where(canvas.styles <= SHADES[0], NO_CLASS, canvas.styles)
    present = np.flatnonzero(np.bincount(styles - NO_CLASS)) + NO_CLASS
    if len(present) > 12:
        styles, present = np.full(len(z), NO_CLASS), np.array([NO_CLASS])
    bell = np.exp(-(np.linspace(-2.5, 2.5, 13) ** 2) / 2)
    counts = np.array(
        [np.convolve(np.histogram(z[styles == each], edges)[0], bell, "same") for each in present]
    )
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
