"""The figures of the lesson on LDA as a reduction: the classes' scatters, and the axes."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.angles import heading
from algorithms.arrays import Floats
from algorithms.linear.lda import fisher_criterion
from algorithms.reduction.lda import class_scatter
from gui import kit
from gui.lessons.reduction.lda_reduction.state import State
from gui.lessons.reduction.shared.projecting import Marks, indexed
from gui.text import _


def mean_spots(places: Floats) -> Marks:
    return [
        kit.spot(f"mean {label}", place, indexed("μ", label), color=kit.INK)
        for label, place in enumerate(places)
    ]


def class_means(lesson: State, count: int | None = None) -> Marks:
    """On the canvas, of the first `count` classes."""
    return mean_spots(lesson.dial().place(lesson.shown_offsets[:count]))


def class_ellipses(lesson: State, count: int | None = None) -> Marks:
    dial, marks = lesson.dial(), []
    for label, offset in enumerate(lesson.shown_offsets[:count]):
        own, color = dial.centred[lesson.samples.y == label], lesson.samples.color(label)
        covariance = class_scatter(own, offset) / len(own)
        marks.append(kit.scatter_ellipse(f"ellipse {label}", dial.place(offset), covariance, color))
    return marks


def outline(lesson: State, key: str, S: Floats, color: kit.Color) -> kit.Curve:
    """A 2 × 2 scatter matrix about the origin. All are divided by m, so they add up."""
    return kit.scatter_ellipse(key, np.zeros(2), S / len(lesson.samples), color)


def both_outlines(lesson: State, Sw: Floats, Sb: Floats) -> Marks:
    return [
        replace(outline(lesson, "pooled", Sw, kit.MODEL), legend="Sw"),
        replace(outline(lesson, "between", Sb, kit.FOCUS), legend="Sb"),
    ]


def spokes(centre: Floats, ends: Floats, color: kit.Color) -> kit.Segments:
    some = ends[kit.thinned(len(ends))]
    return kit.spokes("spokes", centre, some, color=color.faded(0.4), width=1)


def with_axes(lesson: State, w: Floats | None = None) -> kit.Figure:
    """The canvas, with the kept axes if they lie in its plane. A given w can be turned."""
    dial, under, over = lesson.dial(), [*class_ellipses(lesson)], [*class_means(lesson)]
    if lesson.is_planar:
        for axis, direction in enumerate(lesson.model.scalings_[lesson.canvas.shown].T):
            tip, name = dial.tip(direction), indexed("w", axis)
            under.append(dial.line(f"axis {axis + 1}", direction, kit.MODEL))
            over.append(kit.Label(f"w {axis + 1}", tip, name, color=kit.MODEL, bold=True))
    if w is None:
        return lesson.data_figure(under, over)
    return lesson.turnable_figure(w, [dial.line("axis", w, kit.FOCUS, dashed=True), *under], over)


def both_first_axes(lesson: State) -> kit.Figure:
    """The canvas, with LDA's first axis and PCA's if they lie in its plane."""
    if not lesson.is_planar:
        return lesson.data_figure()
    dial, shown = lesson.dial(), lesson.canvas.shown
    own = dial.line("axis", lesson.first_axis[shown], kit.MODEL)
    principal = dial.line("principal", lesson.pca.components_[0, shown], kit.FOCUS, dashed=True)
    return lesson.data_figure([replace(own, legend="LDA"), replace(principal, legend="PCA")])


def centred(
    lesson: State, title: str, xy: Floats, under: Marks = (), over: Marks = ()
) -> kit.Figure:
    canvas = lesson.canvas
    reaches = 1.1 * np.abs(lesson.centred[:, canvas.shown]).max(axis=0)
    x, y = (
        kit.Axis.around(axis.label, [-reach, reach], 0)
        for axis, reach in zip(canvas.axes, reaches, strict=True)
    )
    marks = [*under, canvas.copies(xy), *over]
    return lesson.moving_figure(title, x, y, marks, equal=canvas.can_be_equal)


def on_eigenvectors(lesson: State, marks: Marks) -> kit.Figure:
    """On the first two, however many are kept."""
    Z = lesson.centred @ lesson.axes.W[:, :2]
    return lesson.coordinates_figure(_("On the eigenvectors"), Z, marks)


def traces(
    lesson: State, within: float | None = None, between: float | None = None, name: str = "tr Sw"
) -> kit.Figure:
    """How the total scatter divides, as far as is known. `name` is that of `within`."""

    def bar(name: str, amount: float | None, color: kit.Color) -> kit.Bar:
        return kit.Bar(name, amount, "?" if amount is None else lesson.digits(amount), color)

    total = float(np.trace(lesson.St))
    bars = [
        bar("tr St", total, kit.INK.faded(0.6)),
        bar(name, within, kit.MODEL),
        bar("tr Sb", between, kit.FOCUS),
    ]
    return kit.bar_chart("traces", _("Where the scatter lies"), bars, total)


def criterion_chart(lesson: State, *readings: kit.Reading, swept: float = 180) -> kit.Figure:
    """With J where the hand has put w."""
    J = partial(fisher_criterion, Sb=lesson.shown_part(lesson.Sb), Sw=lesson.shown_part(lesson.Sw))
    text = lesson.digits(float(J(heading(lesson.angle))))
    marks = [*readings, kit.Reading("now", lesson.angle, text, turns=kit.W_ANGLE)]
    return kit.angle_chart("score", _("J against the angle"), "J", J, marks, swept=swept)


def eigenvalues(lesson: State) -> kit.Figure:
    values, most = lesson.axes.values, lesson.model.most_components_
    top = float(values[np.isfinite(values)].max(initial=0)) or 1.0
    top *= 1.5 if math.isinf(values[0]) else 1
    texts = [lesson.digits(value) for value in values.tolist()]
    return lesson.axis_chart("values", _("Eigenvalues"), values, texts, top, most)
