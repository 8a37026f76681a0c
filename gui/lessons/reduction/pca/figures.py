"""The PCA lesson's figures of the cloud, its axes and their variances."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.arrays import Floats
from algorithms.reduction.pca import variance_along
from gui import kit
from gui.lessons.reduction.pca.state import State
from gui.lessons.reduction.shared.projecting import COMPONENTS, Marks, indexed, share_text
from gui.page.bars import MOST_BARS
from gui.page.marks import ellipse
from gui.text import _

DEVIATIONS = 2  # how far the ellipse and the arrows reach


def outline(covariance: Floats, dial: kit.Dial | None = None) -> kit.Curve:
    xy = ellipse(np.zeros(2), covariance, DEVIATIONS)
    xy = xy if dial is None else dial.place(xy)
    return kit.Curve("ellipse", xy, color=kit.MODEL, width=1.3, fill=kit.MODEL.faded(0.08))


def arrows(lesson: State, directions: Floats, dial: kit.Dial | None = None) -> Marks:
    """The first two axes, given as columns, each as long as the data spreads along it."""
    lengths = DEVIATIONS * np.sqrt(lesson.variances[:2])
    ends = np.vstack([np.zeros(2), (directions * lengths).T])
    origin, *heads = ends if dial is None else dial.place(ends)
    marks: list[kit.Mark] = []
    for axis, head in enumerate(heads):
        side = kit.Side.RIGHT if head[0] >= origin[0] else kit.Side.LEFT
        marks += [
            kit.Arrow(f"w {axis + 1}", origin, head, color=kit.MODEL, width=3),
            kit.Label(f"w {axis + 1} name", head, indexed("w", axis), side, bold=True),
        ]
    return marks


def with_axes(lesson: State, w: Floats | None = None) -> kit.Figure:
    """The canvas, with the principal axes if they lie in its plane. A given w can be turned."""
    if not lesson.is_planar:
        return lesson.data_figure()
    dial = lesson.dial()
    under, over = [outline(lesson.shown_C, dial)], arrows(lesson, lesson.shown_axes, dial)
    if w is None:
        return lesson.data_figure(under, over)
    return lesson.turnable_figure(w, under, [*over, dial.line("axis", w, kit.FOCUS, dashed=True)])


def centred(
    lesson: State, under: Marks = (), over: Marks = (), xy: Floats | None = None
) -> kit.Figure:
    dial = lesson.centred_dial()
    points = lesson.canvas.copies(dial.centred if xy is None else xy)
    title = _("Standardised") if lesson.model.standardize else _("Centred")
    x, y = dial.axes
    return lesson.moving_figure(title, x, y, [*under, points, *over])


def turned(lesson: State) -> kit.Figure:
    title, variances = _("On the principal axes"), lesson.variances[:2]
    figure = lesson.coordinates_figure(title, lesson.turned, arrows(lesson, np.eye(2)))
    figure = replace(figure, marks=[outline(np.diag(variances)), *figure.marks])
    if lesson.is_planar:
        x, y = lesson.centred_dial().axes
        return replace(figure, x=replace(x, label="z₁"), y=replace(y, label="z₂"))
    reach = DEVIATIONS * math.sqrt(variances[0])
    return replace(figure, x=kit.Axis.around("z₁", np.append(lesson.turned[:, 0], (-reach, reach))))


def variance_chart(
    lesson: State, readings: Sequence[kit.Reading], swept: float = 180
) -> kit.Figure:
    title, score = _("Variance against the angle"), partial(variance_along, C=lesson.shown_C)
    return kit.angle_chart("score", title, "wᵀCw", score, readings, swept=swept)


def scree(lesson: State) -> kit.Figure:
    shares = lesson.shares[: int(COMPONENTS.high)]
    texts = [share_text(share) for share in shares.tolist()]
    return lesson.axis_chart("scree", _("Share of the variance"), shares, texts, 1, len(shares))


def spreads(lesson: State, *, scaled: bool) -> kit.Figure:
    """The columns' standard deviations, those that were widest at first on top."""
    after = lesson.centred.std(axis=0)
    before = after * lesson.scale
    sigma, names = after if scaled else before, lesson.samples.names
    bars = [
        kit.Bar(str(names[j]), sigma[j], lesson.digits(sigma[j]), kit.MODEL)
        for j in np.argsort(-before, kind="stable")[:MOST_BARS]
    ]
    return kit.bar_chart("spreads", _("Standard deviations, over m"), bars, float(sigma.max()))
