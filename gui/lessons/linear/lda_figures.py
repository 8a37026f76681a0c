"""The pictures of the LDA lesson."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.linear.lda import Means, fisher_criterion
from gui.lessons.canvas import Canvas
from gui.page.color import FOCUS, INK, MODEL, MUTED, Color
from gui.page.figure import Axis, Figure, Tick
from gui.page.marks import Arrow, Boxes, Curve, Label, Line, Mark, Point, Segments, Side, ellipse
from gui.text import _

MOST_SEGMENTS = 300


def thinned(count: int) -> slice:
    """At most as many rows as can each have a line without painting the figure solid."""
    return slice(None, None, -(-count // MOST_SEGMENTS))


def scatter_ellipse(key: str, centre: Floats, covariance: Floats, color: Color) -> Curve:
    return Curve(key, ellipse(centre, covariance), color=color, width=1.5, fill=color.faded(0.1))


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
        return sum(self.centres) / 2

    @property
    def predicted(self) -> Integers:
        mu0, mu1 = self.centres
        return (np.sign(mu1 - mu0) * (self.z - self.midpoint) > 0).astype(np.intp)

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
        """Where the arrow ends: a third of the canvas from the pivot, whatever w's length."""
        heading = np.array([math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))])
        sizes = np.array([axis.length for axis in self.canvas.axes])
        return Point.of(self.pivot + 0.36 * heading / np.linalg.norm(heading / sizes))

    def feet(self, z: Floats) -> Floats:
        """Where samples with these values of wᵀx land on the line."""
        steps = (z - self.midpoint) / (self.w @ self.w)
        return self.pivot + np.outer(steps, self.w[self.canvas.shown])

    def axis_line(self, key: str = "axis", *, dashed: bool = False) -> Line:
        normal = np.array([-math.sin(math.radians(self.angle)), math.cos(math.radians(self.angle))])
        coefficients = np.append(normal, -normal @ self.pivot)
        return Line(key, coefficients, color=self.color.faded(0.7), width=1.5, dashed=dashed)

    def axis_marks(self) -> list[Mark]:
        arrow = Arrow("w", Point.of(self.pivot), self.tip, color=self.color, width=2.5)
        return [self.axis_line(), arrow]

    def drops(self) -> Segments:
        rows = thinned(len(self.z))
        feet = self.feet(self.z[rows])
        return Segments("drops", self.canvas.xy[rows], feet, color=MUTED.faded(0.45), width=1)

    def boundary(self) -> Line:
        # Unit length, so that the line turns evenly as it glides.
        beta = np.append(self.w, -self.midpoint) / np.linalg.norm(self.w)
        return Line("boundary", self.canvas.restrict(beta), color=INK)

    def histogram(self, *, threshold: bool = False, query: float | None = None) -> Figure:
        """Class 1 rises from the line and class 0 hangs from it, so that neither hides the other."""
        samples = self.canvas.samples
        x_axis = Axis.around("wᵀx", self.z)
        bins = 14 if len(samples) <= 60 else 30
        edges = np.linspace(x_axis.low, x_axis.high, bins + 1)
        counts = [np.histogram(self.z[samples.y == label], edges)[0] for label in (0, 1)]
        heights = np.concatenate([-counts[0], counts[1]])
        gap = x_axis.length / bins * 0.04
        lefts, rights = np.tile(edges[:-1] + gap, 2), np.tile(edges[1:] - gap, 2)
        bounds = np.column_stack([lefts, np.minimum(heights, 0), rights, np.maximum(heights, 0)])
        tallest = int(np.abs(heights).max())
        marks: list[Mark] = [Boxes("bins", bounds, np.repeat(samples.styles, bins), 0.45)]
        if len(samples) <= MOST_SEGMENTS:
            marks.append(self.canvas.copies(np.column_stack([self.z, np.zeros(len(self.z))]), 0.7))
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


def criterion_figure(
    projection: Projection, Sb: Floats, Sw: Floats, J: str, swept: float = 360
) -> Figure:
    """J for every direction in the plane of the canvas, drawn as far as the sweep has come."""
    shown = np.ix_(projection.canvas.shown, projection.canvas.shown)
    # Even steps in angle would miss the narrow peak that columns in unlike units give.
    spreads = np.sqrt(np.diag((Sw + Sb)[shown]))
    turns = np.radians(np.arange(0, 360, 2))
    circle = np.column_stack([np.cos(turns), np.sin(turns)])
    directions = np.vstack([circle, circle / np.where(spreads > 0, spreads, 1)])
    angles = np.degrees(np.arctan2(directions[:, 1], directions[:, 0])) % 360
    values = fisher_criterion(directions, Sb[shown], Sw[shown])
    now = float(fisher_criterion(projection.w, Sb, Sw))
    finite = np.append(values, now)[np.isfinite(np.append(values, now))]
    top = float(finite.max(initial=0)) or 1.0
    order = np.argsort(angles)
    curve = np.column_stack([angles, np.minimum(values, top)])[order]
    marks: list[Mark] = [
        Curve("J", curve[curve[:, 0] <= swept], color=MODEL),
        Label(
            "now",
            Point(projection.angle, min(now, top)),
            f"J = {J}",
            color=projection.color,
            bold=True,
            dot=True,
        ),
    ]
    ticks = tuple(Tick(angle, f"{angle}°") for angle in range(0, 361, 90))
    x_axis, y_axis = Axis(_("angle of w"), -8, 368, ticks), Axis("J", -0.05 * top, 1.25 * top)
    return Figure("criterion", _("J against the angle"), x_axis, y_axis, marks)
