"""The PCA lesson's figures of the cloud, its axes and their variances."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.angles import heading
from algorithms.arrays import Floats
from algorithms.reduction.pca import variance_along
from gui import kit
from gui.lessons.reduction.pca.state import DEVIATIONS, GUESSES, State
from gui.lessons.reduction.shared.projecting import COMPONENTS, Marks, share_text
from gui.page.bars import MOST_BARS
from gui.page.marks import ellipse
from gui.text import _

MOST_LABELLED = 6  # bars of the scree plot


def outline(covariance: Floats, dial: kit.Dial | None = None) -> kit.Curve:
    xy = ellipse(np.zeros(2), covariance, DEVIATIONS)
    xy = xy if dial is None else dial.place(xy)
    return kit.Curve("ellipse", xy, color=kit.MODEL, width=1.3, fill=kit.MODEL.faded(0.08))


def arrows(lesson: State, directions: Floats, dial: kit.Dial | None = None) -> Marks:
    """The first two axes, given as columns, each as long as the data spreads along it."""
    lengths = DEVIATIONS * np.sqrt(lesson.variances[:2])
    ends = np.vstack([np.zeros(2), (directions * lengths).T])
    origin, *heads = ends if dial is None else map(dial.place_within, ends)
    marks: list[kit.Mark] = []
    for axis, head in enumerate(heads):
        side = kit.Side.RIGHT if head[0] >= origin[0] else kit.Side.LEFT
        marks += [
            kit.Arrow(f"w {axis + 1}", origin, head, color=kit.MODEL, width=3),
            kit.Label(f"w {axis + 1} name", head, kit.indexed("w", axis), side, bold=True),
        ]
    return marks


def with_axes(lesson: State) -> kit.Figure:
    """The canvas of two features, with its principal axes."""
    dial = lesson.dial()
    return lesson.data_figure(
        [outline(lesson.shown_C, dial)], arrows(lesson, lesson.shown_axes, dial)
    )


def guessed_axes(lesson: State) -> Marks:
    dial = lesson.centred_dial()
    marks: list[kit.Mark] = []
    for angle in GUESSES:
        w = heading(angle)
        label = kit.Label(f"angle {angle}", dial.tip(w), f"{angle}°", bold=True)
        marks += [dial.line(f"line {angle}", w, kit.MUTED, dashed=True), label]
    return marks


def centred(
    lesson: State, under: Marks = (), over: Marks = (), xy: Floats | None = None
) -> kit.Figure:
    points = lesson.canvas.copies(lesson.centred_xy if xy is None else xy)
    title = _("Standardised") if lesson.model.standardize else _("Centred")
    x, y = lesson.centred_dial().axes
    return lesson.moving_figure(title, x, y, [*under, points, *over])


def turned(lesson: State, under: Marks = ()) -> kit.Figure:
    title, rim = _("On the principal axes"), outline(np.diag(lesson.variances[:2]))
    figure = lesson.coordinates_figure(title, lesson.turned, arrows(lesson, np.eye(2)))
    x, y = lesson.centred_dial().axes
    if not lesson.is_planar:
        x, y = (kit.Axis.around("", each) for each in np.vstack([lesson.turned, rim.xy]).T)
    x, y = replace(x, label="z₁"), replace(y, label="z₂")
    return replace(figure, x=x, y=y, marks=[rim, *under, *figure.marks])


def variance_chart(
    lesson: State, readings: Sequence[kit.Reading], swept: float = 180
) -> kit.Figure:
    title = _("Variance against the angle")
    score = partial(variance_along, C=lesson.shown_C)
    return kit.angle_chart("score", title, "wᵀCw", score, readings, swept=swept)


def scree(lesson: State) -> kit.Figure:
    """A bar for each axis's share, under their running total, along which d′ is dragged."""
    shares, kept = lesson.shares[: int(COMPONENTS.high)], lesson.kept
    places = np.arange(1.0, len(shares) + 1)

    def bars(key: str, axes: slice, color: kit.Color) -> kit.Curve:
        x = np.add.outer(places[axes], [-0.35, -0.35, 0.35, 0.35]).ravel()
        y = np.outer(shares[axes], [0, 1, 1, 0]).ravel()
        return kit.Curve(key, (x, y), color=color, width=1, fill=color.faded(0.55))

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        return (COMPONENTS.to(min(max(round(to.x), 1), len(shares))),)

    total = kit.Curve("total", (places, shares.cumsum()), dots=True, legend=_("cumulative"))
    marks: list[kit.Mark] = [
        bars("bar kept", slice(kept), kit.MODEL),
        bars("bar dropped", slice(kept, None), kit.MUTED),
    ]
    if len(shares) <= MOST_LABELLED:  # the curve starts on the first bar, and gives its share
        marks += [
            kit.Label(f"text {axis}", (axis + 1, shares[axis]), share_text(shares[axis]))
            for axis in range(1, len(shares))
        ]
    handle = kit.Handle("kept", total.xy[kept - 1], drag, share_text(lesson.kept_share()))
    x = kit.Axis(_("axis"), 0.4, len(shares) + 0.6, whole=True)
    ticks = tuple(kit.Tick(percent / 100, f"{percent}%") for percent in range(0, 101, 25))
    y = kit.Axis("", 0, 1.1, ticks)
    hint = _("Drag the ring to keep more or fewer axes")
    return kit.plot("scree", _("Share of the variance"), x, y, [*marks, total, handle], hint=hint)


def spreads(lesson: State) -> kit.Figure:
    """The columns' standard deviations, the widest on top."""
    # The scale of a constant column is only a stand-in, which avoids dividing by 0.
    sigma = np.where(np.diag(lesson.C) > 0, lesson.scale, 0)
    names = lesson.samples.names
    bars = [
        kit.Bar(str(names[j]), sigma[j], lesson.digits(sigma[j]), kit.MODEL)
        for j in np.argsort(-sigma, kind="stable")[:MOST_BARS]
    ]
    return kit.bar_chart("spreads", _("Each column's σ"), bars, float(sigma.max()))
