"""The pictures of the LDA lesson."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.angles import heading
from algorithms.arrays import Floats
from algorithms.linear.lda import fisher_criterion
from gui import kit
from gui.engine.canvas import MOST_LINES
from gui.lessons.linear.lda.state import CanvasProjection, State
from gui.text import _


def ellipses(lesson: State) -> list[kit.Mark]:
    marks: list[kit.Mark] = []
    for label in (0, 1):
        count = int(np.count_nonzero(lesson.samples.y == label))
        covariance = lesson.on_canvas(lesson.Sigma(label)) / max(count - 1, 1)
        centre, color = lesson.centre(label), lesson.samples.color(label)
        marks.append(kit.scatter_ellipse(f"ellipse {label}", centre, covariance, color))
    return marks


def gap_arrow(lesson: State) -> kit.Arrow:
    mu0, mu1 = lesson.centre(0), lesson.centre(1)
    return kit.Arrow("gap", mu1, mu0, color=kit.FOCUS, width=2.5, legend="μ₀ − μ₁")


def axis_line(projection: CanvasProjection, key: str = "axis", *, dashed: bool = False) -> kit.Line:
    return projection.dial.line(key, heading(projection.angle), projection.color, dashed=dashed)


def axis_marks(projection: CanvasProjection) -> list[kit.Mark]:
    """The line, with the arrow w and its name."""
    sizes = np.array([axis.length for axis in projection.canvas.axes])
    way = heading(projection.angle)
    across, up = way / sizes / np.linalg.norm(way / sizes)  # as shares of the canvas
    tip, color = projection.tip, projection.color
    head = tip - 0.035 * sizes * (across, up)
    # Beside the line and not on it, where the points land.
    aside = 0.07 * sizes * (-up, across) * math.copysign(1, across - up)
    return [
        axis_line(projection),
        kit.Arrow("w", projection.dial.origin, head, color=color, width=2.5),
        kit.Label("w name", aside + tip, "w", kit.Side.CENTRE, color=color, bold=True),
    ]


def direction_marks(lesson: State, projection: CanvasProjection) -> list[kit.Mark]:
    """With the best direction dashed behind one that was turned by hand."""
    if projection.is_best:
        return axis_marks(projection)
    best = replace(axis_line(lesson.optimum(), "best", dashed=True), legend=_("best direction"))
    return [best, *axis_marks(projection)]


def dropped_points(projection: CanvasProjection) -> list[kit.Mark]:
    """The samples, each joined to its foot on the line."""
    canvas, feet = projection.canvas, projection.feet(projection.z)
    drops = kit.drops("drops", canvas.xy, feet)
    copies = canvas.copies(feet, 0.55)
    return [drops, *axis_marks(projection), replace(copies, key="feet"), canvas.points()]


def slid_points(lesson: State, projection: CanvasProjection) -> list[kit.Mark]:
    """The samples moved onto the line, leaving faint copies behind."""
    points, feet = lesson.canvas.points(), projection.feet(projection.z)
    return [
        kit.drops("drops", points.xy, feet),
        *direction_marks(lesson, projection),
        replace(points, key="shadows", opacity=0.4),
        replace(points, xy=feet, movable=False),
    ]


def sides(projection: CanvasProjection) -> list[kit.Mark]:
    """Each side in its class's colour, and then the boundary."""
    above = 1 - projection.class_below
    return kit.linear_sides(projection.canvas, projection.boundary, positive=above)


def canvas_figure(lesson: State, marks: Sequence[kit.Mark], hint: str = "") -> kit.Figure:
    return lesson.canvas.figure(marks, hint=hint, equal=True)


def turnable(lesson: State, projection: CanvasProjection, marks: Sequence[kit.Mark]) -> kit.Figure:
    """The canvas with these marks, and a grip at the tip of w."""
    handle = projection.dial.handle(heading(projection.angle), kit.W_ANGLE)
    hint = _("Drag the tip of w to turn it")
    return canvas_figure(lesson, [*marks, replace(handle, label="")], hint)


def histogram(
    projection: CanvasProjection, *, threshold: bool = False, query: float | None = None
) -> kit.Figure:
    """Class 1 rises from the line and class 0 hangs from it, so neither hides the other."""
    samples, z, midpoint = projection.canvas.samples, projection.z, projection.midpoint
    x = kit.Axis.around("wᵀx", z)
    bins = 15 if len(samples) <= 60 else 31
    width = x.length / (bins - 1)
    # One edge is at the threshold, so that no bar stands on both sides of it.
    edges = x.low - (x.low - midpoint) % width + width * np.arange(bins + 1)
    counts = [np.histogram(z[samples.y == label], edges)[0] for label in (0, 1)]
    heights = np.concatenate([-counts[0], counts[1]])
    gap = 0.04 * width
    lefts, rights = np.tile(edges[:-1] + gap, 2), np.tile(edges[1:] - gap, 2)
    tops, bottoms = np.maximum(heights, 0), np.minimum(heights, 0)
    tallest = int(np.abs(heights).max())
    styles = np.repeat(samples.styles, bins)
    marks: list[kit.Mark] = [
        kit.bars_between("bins", lefts, rights, tops, styles, bottoms=bottoms, alpha=0.45)
    ]
    if len(samples) <= MOST_LINES:
        marks.append(projection.canvas.copies((z, 0.09 * tallest * (2 * samples.y - 1)), 0.7))
    for label, side in enumerate((kit.Side.BELOW, kit.Side.ABOVE)):
        at = (projection.centres[label], (2 * label - 1) * 1.08 * tallest)
        text, color = f"wᵀμ{kit.subscript(label)}", samples.color(label)
        marks.append(kit.Label(f"mean {label}", at, text, side, color=color, dot=True))
    if threshold:
        marks.append(kit.upright_line("threshold", midpoint, color=kit.INK, width=2, dashed=False))
    if query is not None:
        marks.append(kit.spot("query", (min(max(query, x.low), x.high), 0), "?"))
    ticks = tuple(kit.Tick(count, str(abs(count))) for count in (-tallest, 0, tallest))
    y = kit.Axis(_("rows"), -1.55 * tallest, 1.55 * tallest, ticks)
    return kit.Figure("histogram", _("After projection"), x, y, marks)


def _angles(scatter: Floats) -> Floats:
    """Over half a turn."""
    circle = heading(np.arange(0.0, 180, 2)).T
    # Even steps alone would miss the narrow peak that columns in unlike units give.
    spreads = np.sqrt(np.diag(scatter))
    x, y = np.vstack([circle, circle / np.where(spreads > 0, spreads, 1)]).T
    return np.append(np.degrees(np.arctan2(y, x)), 180)


def criterion_figure(lesson: State, projection: CanvasProjection, swept: float = 180) -> kit.Figure:
    """J for every direction in the plane of the canvas, drawn as far as the sweep has come."""
    Sb, Sw = lesson.on_canvas(lesson.between.Sb), lesson.on_canvas(lesson.within.Sw)
    J = projection.J
    angles = _angles(Sw + Sb)
    score = partial(fisher_criterion, Sb=Sb, Sw=Sw)
    everything = np.append(score(heading(angles).T), J)
    # Near a direction with no scatter J runs off to infinity, and would flatten all the rest.
    flat = np.linalg.matrix_rank(Sw) < 2
    finite = everything[np.isfinite(everything)]
    top = float(np.quantile(finite, 0.9 if flat else 1) if len(finite) else 0) or 1.0
    label, title = f"J = {lesson.digits(J)}", _("J against the angle")
    if lesson.canvas.is_slice:
        title = _("J on these two features")
        if np.delete(projection.w, lesson.canvas.shown).any():
            label = _("{J} on all features", J=label)
    side = kit.Side.RIGHT if swept < 180 or math.isinf(J) else kit.Side.ABOVE  # clear of the curve
    # w and −w are one line, so half a turn shows every direction.
    angle = projection.angle % 180 if projection.angle > 180 else projection.angle
    marks = [kit.spot("now", (angle, min(J, 1.15 * top)), label, side, color=projection.color)]
    return kit.angle_chart("J", title, "J", score, marks, swept=swept, angles=angles, top=top)
