"""The pictures of the LDA lesson."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from algorithms.algebra.plane import heading
from algorithms.arrays import Floats, Integers
from algorithms.linear.lda import Means, fisher_criterion
from gui.engine.canvas import MOST_LINES, Canvas
from gui.kit.class_regions import linear_sides
from gui.kit.dial import Dial, angle_axis, angle_chart
from gui.kit.shapes import bars_between, drops, spot, upright_line
from gui.page.color import INK, Color
from gui.page.figure import Axis, Figure, Tick
from gui.page.marks import (
    Arrow,
    Curve,
    Label,
    Line,
    Mark,
    Point,
    Segments,
    Side,
)
from gui.text import _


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

    @cached_property
    def dial(self) -> Dial:
        return Dial.about(self.canvas, self.pivot)

    @property
    def tip(self) -> Point:
        return self.dial.tip(heading(self.angle))

    def feet(self, z: Floats) -> Floats:
        """Where samples with these values of wᵀx land on the line."""
        steps = (z - self.midpoint) / (self.w @ self.w)
        return self.pivot + np.outer(steps, self.w[self.canvas.shown])

    def axis_line(self, key: str = "axis", *, dashed: bool = False) -> Line:
        return self.dial.line(key, heading(self.angle), self.color, dashed=dashed)

    def axis_marks(self) -> list[Mark]:
        sizes, way = np.array([axis.length for axis in self.canvas.axes]), heading(self.angle)
        across, up = way / sizes / np.linalg.norm(way / sizes)  # as shares of the canvas
        head = self.tip - 0.035 * sizes * (across, up)
        # Beside the line and not on it, where the points land.
        aside = 0.07 * sizes * (-up, across) * math.copysign(1, across - up)
        return [
            self.axis_line(),
            Arrow("w", self.pivot, head, color=self.color, width=2.5),
            Label("w name", aside + self.tip, "w", Side.CENTRE, color=self.color, bold=True),
        ]

    def drops(self) -> Segments:
        return drops("drops", self.canvas.xy, self.feet(self.z))

    def boundary(self) -> Mark:
        return self.sides()[-1]

    def sides(self) -> list[Mark]:
        """The boundary, with each side in its class's colour."""
        # Unit length, so that the line turns evenly as it glides.
        beta = np.append(self.w, -self.midpoint) / np.linalg.norm(self.w)
        return linear_sides(self.canvas, beta, positive=int(self.centres[1] >= self.centres[0]))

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
        tops, bottoms = np.maximum(heights, 0), np.minimum(heights, 0)
        tallest, styles = int(np.abs(heights).max()), np.repeat(samples.styles, bins)
        marks: list[Mark] = [
            bars_between("bins", lefts, rights, tops, styles, bottoms=bottoms, alpha=0.45)
        ]
        if len(samples) <= MOST_LINES:
            lanes = 0.09 * tallest * (2 * samples.y - 1)
            marks.append(self.canvas.copies((self.z, lanes), 0.7))
        for label, side in enumerate((Side.BELOW, Side.ABOVE)):
            at = Point(self.centres[label], (2 * label - 1) * 1.08 * tallest)
            text = f"wᵀμ{'₀₁'[label]}"
            marks.append(
                Label(f"mean {label}", at, text, side, color=samples.color(label), dot=True)
            )
        if threshold:
            marks.append(upright_line("threshold", self.midpoint, color=INK, width=2, dashed=False))
        if query is not None:
            at = Point(min(max(query, x_axis.low), x_axis.high), 0)
            marks.append(spot("query", at, "?"))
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
            (angles, (w @ each.matrix * w).sum(axis=1)),
            color=each.color,
            legend=each.name,
        )
        for each in scatters
    ]
    y = Axis.from_zero(_("scatter"), float(np.linalg.eigvalsh(scale.matrix)[-1]))
    return Figure("scatters", _("Along w"), angle_axis(360), y, marks)


def criterion_figure(
    projection: Projection, Sb: Floats, Sw: Floats, J: float, J_text: str, swept: float
) -> Figure:
    """J for every direction in the plane of the canvas, drawn as far as the sweep has come."""
    angles, w = _directions(Sw + Sb)
    score = partial(fisher_criterion, Sb=Sb, Sw=Sw)
    everything = np.append(score(w), J)
    # Near a direction with no scatter J runs off to infinity, and would flatten all the rest.
    flat = np.linalg.matrix_rank(Sw) < 2
    finite = everything[np.isfinite(everything)]
    top = float(np.quantile(finite, 0.9 if flat else 1) if len(finite) else 0) or 1.0
    now = Point(projection.angle, min(J, 1.15 * top))
    label, title = f"J = {J_text}", _("J against the angle")
    if projection.canvas.is_slice:
        title = _("J on these two features")
        if np.delete(projection.w, projection.canvas.shown).any():
            label = _("{J} on all features", J=label)
    side = Side.RIGHT if swept <= 180 or math.isinf(J) else Side.ABOVE  # clear of the curve
    marks = [spot("now", now, label, side, color=projection.color)]
    return angle_chart("J", title, "J", score, marks, span=360, swept=swept, angles=angles, top=top)
