"""An axis that is turned by hand in the plane of the canvas, and a score against its angle."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.algebra.plane import angle_of, heading
from algorithms.arrays import Floats
from gui.engine.canvas import Canvas, thinned
from gui.page.color import FOCUS, MODEL, MUTED, Color
from gui.page.figure import Axis, Figure, Tick
from gui.page.marks import Curve, Handle, Label, Line, Mark, Point, Segments
from gui.page.parameters import Change, Effect, Number
from gui.text import Text, _

ANGLE: Number[float | None] = Number(
    "angle",
    Text("Angle of w (°)"),
    None,
    low=0,
    high=360,
    effect=Effect.VIEW,
    bound_to_data=True,
    help=Text("Turn an axis by hand, to set it against the best one."),
)


@dataclass(frozen=True, eq=False)
class Dial:
    """Draws centred coordinates on a figure that may have another origin and other units."""

    canvas: Canvas
    centred: Floats  # (m, 2)
    origin: Floats
    scale: Floats
    axes: Sequence[Axis]

    def place(self, centred: Floats) -> Floats:
        return self.origin + self.scale * centred

    def tip(self, w: Floats) -> Point:
        """Along w, near the edge of the figure."""
        way = self.scale * w
        edges = [
            axis.high if ahead > 0 else axis.low for axis, ahead in zip(self.axes, way, strict=True)
        ]
        room = np.maximum(np.abs(edges - self.origin), [1e-3 * axis.length for axis in self.axes])
        return Point.of(self.origin + 0.9 * way / (np.linalg.norm(way / room) or 1.0))

    def line(self, key: str, w: Floats, color: Color, *, dashed: bool = False) -> Line:
        normal = heading(angle_of(self.scale * w) + 90)
        coefficients = np.append(normal, -normal @ self.origin)
        return Line(key, coefficients, color=color.faded(0.8), width=1.8, dashed=dashed)

    def drops(self, feet: Floats, color: Color = MUTED) -> Segments:
        """From each point to another centred position."""
        rows = thinned(len(feet))
        starts, ends = self.place(self.centred[rows]), self.place(feet[rows])
        return Segments("drops", starts, ends, color=color.faded(0.45), width=1)

    def shadows(self, w: Floats, color: Color = FOCUS) -> list[Mark]:
        """The axis along the unit vector w, with every point's foot on it."""
        feet = np.outer(self.centred @ w, w)
        points = replace(self.canvas.copies(self.place(feet), 0.5), key="feet")
        return [self.drops(feet), self.line("axis", w, color), points]

    def handle(self, w: Floats) -> Handle:
        def drag(to: Point) -> tuple[Change, ...]:
            return (ANGLE.to(round(angle_of((to - self.origin) / self.scale) % 360, 1)),)

        return Handle("turn", self.tip(w), drag, "w")


@dataclass(frozen=True)
class Reading:
    """A spot on the curve of a score against the angle."""

    key: str
    angle: float
    text: str
    color: Color = FOCUS
    turns: bool = False  # dragging it turns w


def angle_figure(
    title: str,
    label: str,
    score: Callable[[Floats], Floats],
    readings: Sequence[Reading],
    swept: float = 180,
) -> Figure:
    """The score of every unit vector, drawn as far as the sweep has come."""
    angles = np.sort(np.append(np.arange(181.0), [each.angle % 180 for each in readings]))
    scores = score(heading(angles).T)
    top = float(scores[np.isfinite(scores)].max(initial=0)) or 1.0
    curve = np.column_stack([angles, np.minimum(scores, 2 * top)])
    marks: list[Mark] = [Curve("score", curve[angles <= swept], color=MODEL)]
    for each in readings:
        angle = each.angle if each.angle == 180 else each.angle % 180
        at = Point(angle, min(float(score(heading(angle))), 1.1 * top))
        if each.turns:
            marks.append(Handle(each.key, at, _slide, each.text))
        else:
            marks.append(Label(each.key, at, each.text, color=each.color, bold=True, dot=True))
    ticks = tuple(Tick(angle, f"{angle}°") for angle in range(0, 181, 45))
    x, y = Axis(_("angle of w"), -16, 196, ticks), Axis(label, -0.05 * top, 1.3 * top)
    return Figure("angles", title, x, y, marks)


def _slide(to: Point) -> tuple[Change, ...]:
    return (ANGLE.to(float(min(max(round(to.x), 0), 180))),)


def widest(variances: Floats) -> list[int]:
    """The right answers to which axis has the most variance: several on a tie."""
    return [int(each) for each in np.flatnonzero(variances >= variances.max() * (1 - 1e-9))]
