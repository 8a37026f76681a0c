"""The pictures of the LDA lesson."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.linear.lda import Means, fisher_criterion
from gui.engine.canvas import MOST_LINES, Canvas, thinned
from gui.page.color import FOCUS, INK, MODEL, MUTED, Color
from gui.page.figure import Axis, Figure, LegendEntry, Tick
from gui.page.marks import (
    Arrow,
    Boxes,
    Curve,
    Field,
    Label,
    Line,
    Mark,
    Point,
    Segments,
    Side,
    linear,
)
from gui.text import _

ANGLES = tuple(Tick(angle, f"{angle}°") for angle in range(0, 361, 90))


def _angle_axis() -> Axis:
    return Axis(_("angle of w"), -8, 368, ANGLES)


@dataclass(frozen=True, eq=False)
class Projection:
    """The samples seen along a direction w, which need not be the best one."""

    canvas: Canvas
    means: Means
    w: Floats
    color: Color

    @cached_property
    def z(self) -> Floats:
        return self.canvas.samples.X @ self.w

    @property
    def centres(self) -> list[float]:
        return [float(self.w @ self.means.mu0), float(self.w @ self.means.mu1)]

    @property
    def midpoint(self) -> float:
        total = sum(self.centres)
        return total / 2 if abs(total) > 1e-14 * abs(self.centres[0]) else 0.0

    @property
    def predicted(self) -> Integers:
        mu0, mu1 = self.centres
        return np.where((mu1 - mu0) * (self.z - self.midpoint) > 0, 1, 0)

    @property
    def pivot(self) -> Floats:
        """On the canvas, the point midway between the means; the line is drawn through it."""
        return ((self.means.mu0 + self.means.mu1) / 2)[self.canvas.shown]

    @property
    def angle(self) -> float:
        x, y = self.w[self.canvas.shown]
        return math.degrees(math.atan2(y, x)) % 360

    @property
    def tip(self) -> Point:
        """Where the arrow ends: near the edge of the data, whatever w's length."""
        return self._from_tip(0)

    def _from_tip(self, beyond: float) -> Point:
        """`beyond` is a share of the canvas."""
        radians, axes = math.radians(self.angle), self.canvas.axes
        heading = np.array([math.cos(radians), math.sin(radians)])
        sizes = np.array([axis.length for axis in axes])
        across = heading / np.linalg.norm(heading / sizes)
        edges = np.where(heading > 0, [axis.high for axis in axes], [axis.low for axis in axes])
        room = float((np.abs(edges - self.pivot) / np.maximum(np.abs(across), 1e-9 * sizes)).min())
        return Point.of(self.pivot + (min(0.8 * room, 0.42) + beyond) * across)

    def feet(self, z: Floats) -> Floats:
        """Where samples with these values of wᵀx land on the line."""
        steps = (z - self.midpoint) / (self.w @ self.w)
        return self.pivot + np.outer(steps, self.w[self.canvas.shown])

    def axis_line(self, key: str = "axis", *, dashed: bool = False) -> Line:
        normal = np.array([-math.sin(math.radians(self.angle)), math.cos(math.radians(self.angle))])
        coefficients = np.append(normal, -normal @ self.pivot)
        return Line(key, coefficients, color=self.color.faded(0.7), width=1.5, dashed=dashed)

    def axis_marks(self) -> list[Mark]:
        arrow = Arrow(
            "w", Point.of(self.pivot), self._from_tip(-0.035), color=self.color, width=2.5
        )
        # Beside the line and not on it, where the points land.
        sizes = np.array([axis.length for axis in self.canvas.axes])
        across, up = (np.array(self._from_tip(0.07)) - self.tip) / sizes
        aside = np.array([-up, across]) * math.copysign(1, across - up) * sizes
        name = Label(
            "w name", Point.of(aside + self.tip), "w", Side.CENTRE, color=self.color, bold=True
        )
        return [self.axis_line(), arrow, name]

    def drops(self) -> Segments:
        rows = thinned(len(self.z))
        feet = self.feet(self.z[rows])
        return Segments("drops", self.canvas.xy[rows], feet, color=MUTED.faded(0.45), width=1)

    def boundary(self) -> Line:
        # Unit length, so that the line turns evenly as it glides.
        beta = np.append(self.w, -self.midpoint) / np.linalg.norm(self.w)
        return Line("boundary", self.canvas.restrict(beta), color=INK)

    def sides(self) -> list[Mark]:
        """The boundary, with each side in its class's colour."""
        boundary = self.boundary()
        order = (1, 0) if self.centres[1] < self.centres[0] else (0, 1)
        colors = tuple(self.canvas.samples.color(label).faded(0.12) for label in order)
        field = Field("sides", linear, boundary.coefficients, np.zeros(1), colors, samples=2)
        return [field, boundary]

    def histogram(self, *, threshold: bool = False, query: float | None = None) -> Figure:
        """Class 1 rises from the line and class 0 hangs from it, so neither hides the other."""
        samples = self.canvas.samples
        x_axis = Axis.around("wᵀx", self.z)
        bins = 15 if len(samples) <= 60 else 31
        width = x_axis.length / (bins - 1)
        # One edge is at the threshold, so that no bar stands on both sides of it.
        first = x_axis.low - (x_axis.low - self.midpoint) % width
        edges = first + width * np.arange(bins + 1)
        counts = [np.histogram(self.z[samples.y == label], edges)[0] for label in (0, 1)]
        heights = np.concatenate([-counts[0], counts[1]])
        gap = 0.04 * width
        lefts, rights = np.tile(edges[:-1] + gap, 2), np.tile(edges[1:] - gap, 2)
        bounds = np.column_stack([lefts, np.minimum(heights, 0), rights, np.maximum(heights, 0)])
        tallest = int(np.abs(heights).max())
        marks: list[Mark] = [Boxes("bins", bounds, np.repeat(samples.styles, bins), 0.45)]
        if len(samples) <= MOST_LINES:
            lanes = 0.09 * tallest * (2 * samples.y - 1)
            marks.append(self.canvas.copies(np.column_stack([self.z, lanes]), 0.7))
        for label, side in enumerate((Side.BELOW, Side.ABOVE)):
            at = Point(self.centres[label], (2 * label - 1) * 1.08 * tallest)
            text = f"wᵀμ{'₀₁'[label]}"
            marks.append(
                Label(f"mean {label}", at, text, side, color=samples.color(label), dot=True)
            )
        if threshold:
            marks.append(Line("threshold", np.array([1.0, 0.0, -self.midpoint]), color=INK))
        if query is not None:
            at = Point(min(max(query, x_axis.low), x_axis.high), 0)
            marks.append(Label("query", at, "?", Side.ABOVE, color=FOCUS, bold=True, dot=True))
        ticks = tuple(Tick(count, str(abs(count))) for count in (-tallest, 0, tallest))
        y_axis = Axis(_("rows"), -1.55 * tallest, 1.55 * tallest, ticks)
        return Figure("histogram", _("After projection"), x_axis, y_axis, marks)


@dataclass(frozen=True, eq=False)
class Scatter:
    name: str
    matrix: Floats  # (2, 2), for the two columns on the canvas
    color: Color


def _directions(scatter: Floats) -> tuple[Floats, Floats]:
    """Angles in rising order, and their unit vectors."""
    turns = np.radians(np.arange(0, 360, 3))
    circle = np.column_stack([np.cos(turns), np.sin(turns)])
    # Even steps alone would miss the narrow peak that columns in unlike units give.
    spreads = np.sqrt(np.diag(scatter))
    vectors = np.vstack([circle, circle / np.where(spreads > 0, spreads, 1)])
    angles = np.append(np.sort(np.arctan2(vectors[:, 1], vectors[:, 0]) % math.tau), math.tau)
    return np.degrees(angles), np.column_stack([np.cos(angles), np.sin(angles)])


def scatter_figure(scatters: Sequence[Scatter], scale: Scatter) -> Figure:
    """wᵀSw for every unit vector w in the plane of the canvas."""
    angles, w = _directions(scale.matrix)
    marks = [
        Curve(
            each.name,
            np.column_stack([angles, (w @ each.matrix * w).sum(axis=1)]),
            color=each.color,
        )
        for each in scatters
    ]
    top = float(np.linalg.eigvalsh(scale.matrix)[-1]) or 1.0
    x_axis, y_axis = (
        _angle_axis(),
        Axis(_("scatter"), -0.05 * top, 1.1 * top),
    )
    legend = [LegendEntry(each.name, each.color) for each in scatters]
    return Figure("scatters", _("Along w"), x_axis, y_axis, marks, legend=legend)


def criterion_figure(
    projection: Projection, Sb: Floats, Sw: Floats, J: float, J_text: str, swept: float
) -> Figure:
    """J for every direction in the plane of the canvas, drawn as far as the sweep has come."""
    angles, w = _directions(Sw + Sb)
    values = fisher_criterion(w, Sb, Sw)
    everything = np.append(values, J)
    # Near a direction with no scatter J runs off to infinity, and would flatten all the rest.
    flat = np.linalg.matrix_rank(Sw) < 2
    finite = everything[np.isfinite(everything)]
    top = float(np.quantile(finite, 0.9 if flat else 1) if len(finite) else 0) or 1.0
    curve = np.column_stack([angles, np.minimum(values, 2 * top)])
    now = Point(projection.angle, min(J, 1.15 * top))
    label, title = f"J = {J_text}", _("J against the angle")
    if projection.canvas.is_slice:
        title = _("J on these two features")
        if np.delete(projection.w, projection.canvas.shown).any():
            label = _("{J} on all features", J=label)
    side = Side.RIGHT if swept <= 180 or math.isinf(J) else Side.ABOVE  # clear of the curve
    marks: list[Mark] = [
        Curve("J", curve[angles <= swept + 1e-9], color=MODEL),
        Label("now", now, label, side, color=projection.color, bold=True, dot=True),
    ]
    x_axis, y_axis = _angle_axis(), Axis("J", -0.05 * top, 1.25 * top)
    return Figure("criterion", title, x_axis, y_axis, marks)
