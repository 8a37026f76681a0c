"""The canvas of the matrix lessons: a grid, arrows and the user's points, all moved by a matrix."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from algorithms.angles import angle_of, heading
from algorithms.arrays import Floats
from gui import kit
from gui.data.plane import CANVAS_REACH
from gui.lessons.algebra.shared.matrices import ANGLE, LARGEST_ENTRY, MATRIX, matrix_change
from gui.text import _

IDENTITY = np.eye(2)
ORIGIN = np.zeros(2)
CIRCLE = kit.unit_circle(72)
COLUMN_COLORS = (kit.Color(kit.PLUS), kit.Color(kit.MINUS))
GRID_LINES = 14  # on each side of the origin
SNAP_DEGREES = 2.0


def snapped(v: Floats) -> list[float]:
    """A dragged vector in tenths, so that the hand can hit a shear or a singular matrix."""
    return [round(entry, 1) + 0.0 for entry in np.clip(v, -LARGEST_ENTRY, LARGEST_ENTRY).tolist()]


class Plane(kit.Canvas):
    """Points are in the data's units. Vectors are in grid squares, each `unit` wide."""

    slices = False  # the other features play no part
    least_reach = 2.2  # how many grid squares must be in view on each side of the origin

    def __init__(self, samples: kit.Samples, settings: kit.Settings) -> None:
        super().__init__(samples, settings)
        self.A = np.reshape(settings[MATRIX], (2, 2))

    @property
    def can_be_equal(self) -> bool:
        return True

    @cached_property
    def unit(self) -> float:
        radius = float(np.hypot(*self.xy.T).max(initial=0))
        if self.samples.dataset.drawn or radius == 0 or 0.3 <= radius <= CANVAS_REACH:
            return 1.0
        power = 10.0 ** math.floor(math.log10(radius / 1.2))
        return max(factor * power for factor in (1, 2, 5) if factor == 1 or factor * power < radius)

    @cached_property
    def reach(self) -> float:
        """From the origin: the points and the unit circle fit, before and after, however turned."""
        places = np.vstack([self.xy, self.unit * CIRCLE])
        furthest = max(np.hypot(*each).max() for each in (places.T, self.A @ places.T))
        least = CANVAS_REACH if self.samples.dataset.drawn else self.least_reach * self.unit
        return max(1.04 * float(furthest), least)

    @cached_property
    def _ranges(self) -> list[kit.Axis]:
        return [kit.Axis("", -self.reach, self.reach)] * 2

    def at(self, v: Floats) -> kit.Point:
        return kit.Point.of(self.unit * v)

    def vector_at(self, point: kit.Point) -> Floats:
        return np.array([point.x / self.unit, point.y / self.unit])

    def grid(self, basis: Floats) -> list[kit.Mark]:
        """The lines of whole coordinates in a basis, with its two axes stronger."""
        offsets = np.arange(-GRID_LINES, GRID_LINES + 1.0)
        ends = np.column_stack([offsets, np.full_like(offsets, GRID_LINES)])
        starts, ends = (
            self.unit * np.vstack([each, each[:, ::-1]]) @ basis.T
            for each in (ends * (1, -1), ends)
        )
        axes = np.tile(offsets == 0, 2)
        return [
            kit.Segments("grid", starts[~axes], ends[~axes], color=kit.MODEL.faded(0.26), width=1),
            kit.Segments(
                "grid axes", starts[axes], ends[axes], color=kit.MODEL.faded(0.5), width=1.3
            ),
        ]

    def moved_points(self, M: Floats) -> list[kit.Mark]:
        """The points moved by M. Pale ones stay at the table's values, where a drag edits them."""
        points = replace(self.points(), size=0.7)
        if np.array_equal(M, IDENTITY):
            return [points]
        shadows = replace(points, key="shadows", opacity=0.14)
        return [shadows, replace(points, xy=self.xy @ M.T, movable=False)]

    def deformed(self, M: Floats, basis: Floats = IDENTITY) -> list[kit.Mark]:
        return [*self.grid(M @ basis), *self.moved_points(M)]

    def faded_points(self, M: Floats) -> list[kit.Mark]:
        """The moved points, for a page that is about something else."""
        return [replace(mark, opacity=0.4 * mark.opacity) for mark in self.moved_points(M)]

    def faded_deformed(self, M: Floats, basis: Floats = IDENTITY) -> list[kit.Mark]:
        return [*self.grid(M @ basis), *self.faded_points(M)]

    def outline(self, key: str, corners: Floats, color: kit.Color) -> kit.Curve:
        return kit.Curve(key, self.unit * corners, color=color, width=1.5, fill=color.faded(0.1))

    def dashes(
        self, key: str, corners: Floats, color: kit.Color = kit.MUTED, legend: str = ""
    ) -> kit.Curve:
        xy = self.unit * corners
        return kit.Curve(key, xy, color=color, width=1.3, dashed=True, legend=legend)

    def unit_circle(self) -> kit.Curve:
        return self.dashes("round", CIRCLE, legend=_("unit circle"))

    def circle_after(self, M: Floats) -> kit.Curve:
        return self.outline("circle", CIRCLE @ M.T, kit.MODEL)

    def circles(self, M: Floats) -> list[kit.Mark]:
        return [self.unit_circle(), self.circle_after(M)]

    def line(self, key: str, v: Floats, color: kit.Color, legend: str = "") -> kit.Line:
        return kit.line_through(key, ORIGIN, v, color=color, width=1.5, legend=legend)

    def arrow(self, key: str, v: Floats, color: kit.Color, start: Floats = ORIGIN) -> kit.Arrow:
        return kit.Arrow(key, self.at(start), self.at(start + v), color=color, width=2.6)

    def named_arrow(self, key: str, v: Floats, name: str, color: kit.Color) -> list[kit.Mark]:
        """An arrow with its name beyond the tip."""
        by_handle = np.hypot(*(self.A.T - v).T).min() < 0.2  # whose own name is above it
        if by_handle or abs(v[0]) >= abs(v[1]):
            side = kit.Side.RIGHT if v[0] >= 0 else kit.Side.LEFT
        else:
            side = kit.Side.ABOVE if v[1] > 0 else kit.Side.BELOW
        spot = v
        for column in self.A.T if side in (kit.Side.LEFT, kit.Side.RIGHT) else ():
            ahead, aside = (column - v) * (np.sign(v[0]), 1)
            if 0 <= ahead < 0.5 and abs(aside) < 0.25:  # the handle would cover the name
                spot = np.array([column[0] + 0.08 * np.sign(v[0]), v[1]])
        label = kit.Label(f"{key} name", self.at(spot), name, side, color=color, bold=True)
        return [self.arrow(key, v, color), label]

    def pair(self, key: str, M: Floats, names: Sequence[str]) -> list[kit.Mark]:
        """The columns of M as named arrows."""
        marks: list[kit.Mark] = []
        for index, name in enumerate(names):
            marks += self.named_arrow(f"{key} {index}", M[:, index], name, kit.MODEL)
        return marks

    def columns_of(self, M: Floats, letter: str = "") -> list[kit.Mark]:
        marks: list[kit.Mark] = []
        for index, color in enumerate(COLUMN_COLORS):
            name = letter and f"{letter}{kit.subscript(index + 1)}"
            marks += self.named_arrow(f"column {index}", M[:, index], name, color)
        return marks

    def column_handles(self) -> list[kit.Mark]:
        return [
            kit.Handle(
                f"grip {index}",
                self.at(self.A[:, index]),
                partial(self._move_column, index),
                f"a{kit.subscript(index + 1)}",
                color=color,
            )
            for index, color in enumerate(COLUMN_COLORS)
        ]

    def angle_handle(
        self, angle: float, name: str, snap_angles: Sequence[float] = ()
    ) -> kit.Handle:
        """A handle on the unit vector. It snaps to the lines at the angles in `snap_angles`."""

        def drag(to: kit.Point) -> tuple[kit.Change, ...]:
            return turned_to(angle_of(np.array(to)), snap_angles)

        return kit.Handle("turn", self.at(heading(angle)), drag, name)

    def main_figure(self, marks: Sequence[kit.Mark], hint: str = "") -> kit.Figure:
        """The arrows are drawn over the points, and names and handles over both."""
        if not hint and any(mark.key == "grip 0" for mark in marks):
            hint = _("Drag the columns a₁ and a₂ · click to add a point")
        ordered = sorted(marks, key=lambda mark: isinstance(mark, kit.Label | kit.Handle))
        figure = self.figure(ordered, hint=hint, equal=True)
        return replace(figure, key=f"plane {figure.key}")

    def _move_column(self, index: int, to: kit.Point) -> tuple[kit.Change, ...]:
        A = self.A.copy()
        A[:, index] = snapped(self.vector_at(to))
        return (matrix_change(A),)


def turned_to(angle: float, snap_angles: Sequence[float] = ()) -> tuple[kit.Change, ...]:
    for snap_angle in snap_angles:
        miss = (angle - snap_angle + 90) % 180 - 90
        if abs(miss) < SNAP_DEGREES:
            return (ANGLE.to(round((angle - miss) % 360, 3)),)
    return (ANGLE.to(float(round(angle) % 360)),)
