"""A direction that is turned in the plane of the canvas, and a score against its angle."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from algorithms.angles import angle_of, heading
from algorithms.arrays import Floats
from gui.engine.canvas import Canvas
from gui.kit.shapes import drops, line_through, spot
from gui.page.color import FOCUS, MODEL, MUTED, Color
from gui.page.figure import Axis, Figure, Tick
from gui.page.marks import Curve, Handle, Line, Mark, Point, Segments
from gui.page.parameters import Change, Number
from gui.text import _


@dataclass(frozen=True, eq=False)
class Dial:
    """Draws centred coordinates on a figure that may have another origin and other units."""

    canvas: Canvas
    centred: Floats  # (m, 2)
    origin: Floats
    scale: Floats
    axes: Sequence[Axis]

    @classmethod
    def about(cls, canvas: Canvas, origin: Floats) -> "Dial":
        """On the canvas itself, turning about a position on it."""
        return cls(canvas, canvas.xy - origin, origin, np.ones(2), canvas.axes)

    def place(self, centred: Floats) -> Floats:
        return self.origin + self.scale * centred

    def place_within(self, centred: Floats) -> Floats:
        """For the head of an arrow from the origin, which is shortened to stay in the figure."""
        way = self.scale * centred
        shares = [
            ((axis.high if ahead > 0 else axis.low) - start) / ahead
            for axis, start, ahead in zip(self.axes, self.origin, way, strict=True)
            if ahead
        ]
        return self.place(min(1, 0.95 * min(shares, default=1)) * centred)

    def tip(self, w: Floats) -> Point:
        """Along w, near the edge of the figure."""
        way = self.scale * w
        edges = [
            axis.high if ahead > 0 else axis.low for axis, ahead in zip(self.axes, way, strict=True)
        ]
        room = np.maximum(np.abs(edges - self.origin), [1e-3 * axis.length for axis in self.axes])
        return Point.of(self.origin + 0.9 * way / (np.linalg.norm(way / room) or 1.0))

    def line(self, key: str, w: Floats, color: Color, *, dashed: bool = False) -> Line:
        way = self.scale * w
        return line_through(key, self.origin, way, color=color.faded(0.8), width=1.8, dashed=dashed)

    def drops(self, feet: Floats, color: Color = MUTED) -> Segments:
        """From each point to another centred position."""
        return drops("drops", self.place(self.centred), self.place(feet), color=color.faded(0.45))

    def shadows(self, w: Floats, color: Color = FOCUS) -> list[Mark]:
        """The axis along the unit vector w, with every point's foot on it."""
        feet = np.outer(self.centred @ w, w)
        points = replace(self.canvas.copies(self.place(feet), 0.5), key="feet")
        return [self.drops(feet), self.line("axis", w, color), points]

    def handle(self, w: Floats, angle: Number[Any]) -> Handle:
        def drag(to: Point) -> tuple[Change, ...]:
            return (angle.to(round(angle_of((to - self.origin) / self.scale) % 360, 1)),)

        return Handle("turn", self.tip(w), drag, "w")


@dataclass(frozen=True)
class Reading:
    """A spot on the curve of a score against the angle."""

    key: str
    angle: float
    text: str
    color: Color = FOCUS
    turns: Number[Any] | None = None  # the angle that dragging it sets


def angle_axis(span: int, label: str = "") -> Axis:
    ticks = tuple(Tick(angle, f"{angle}°") for angle in range(0, span + 1, span // 4))
    return Axis(label or _("angle of w"), -16, span + 16, ticks)


def angle_chart(
    key: str,
    title: str,
    label: str,
    score: Callable[[Floats], Floats],
    marks: Sequence[Reading | Mark] = (),
    *,
    span: int = 180,
    swept: float = 360,
    angle_label: str = "",
    angles: Floats | None = None,
    top: float | None = None,
) -> Figure:
    """The score of unit vectors (n, 2) against their angle, as far as the sweep has come.

    `angles` replaces the even steps, and `top` the greatest score as what the axis must show.
    """
    read = [each.angle % span for each in marks if isinstance(each, Reading)]
    angles = np.sort(np.append(np.linspace(0, span, 181) if angles is None else angles, read))
    scores = score(heading(angles).T)
    finite = np.append(scores[np.isfinite(scores)], 0)
    top = top or float(np.abs(finite).max()) or 1.0
    y = Axis(label, -0.05 * top, 1.3 * top)
    if finite.min() < y.low:
        y = Axis.around(label, finite, 0.2)
    drawn = angles <= swept + 1e-9
    curve = Curve(key, (angles[drawn], np.minimum(scores[drawn], 2 * top)), color=MODEL)

    def mark_of(reading: Reading) -> Mark:
        angle = reading.angle if reading.angle == span else reading.angle % span
        at = (angle, min(float(score(heading(angle)[np.newaxis])[0]), 1.1 * top))
        if reading.turns is None:
            return spot(reading.key, at, reading.text, color=reading.color)
        return Handle(reading.key, at, partial(_slide, reading.turns, span), reading.text)

    over = [mark_of(each) if isinstance(each, Reading) else each for each in marks]
    return Figure(key, title, angle_axis(span, angle_label), y, [curve, *over])


def _slide(angle: Number[Any], span: int, to: Point) -> tuple[Change, ...]:
    return (angle.to(float(min(max(round(to.x), 0), span))),)
