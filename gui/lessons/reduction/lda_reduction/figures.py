"""The figures of the lesson on LDA as a reduction: the classes' scatters, and the axes."""

import math
from dataclasses import replace

import numpy as np

from algorithms.angles import heading
from algorithms.arrays import Floats
from algorithms.reduction.lda import class_scatter
from gui import kit
from gui.lessons.reduction.lda_reduction.state import State
from gui.lessons.reduction.shared.projecting import COMPONENTS, Marks
from gui.text import _


def mean_spots(places: Floats) -> Marks:
    return [
        kit.spot(f"mean {label}", place, kit.indexed("μ", label), color=kit.INK)
        for label, place in enumerate(places)
    ]


def with_class_means(lesson: State) -> kit.Figure:
    return lesson.data_figure(over=mean_spots(lesson.dial().place(lesson.shown_offsets)))


def class_ellipse(lesson: State, label: int) -> kit.Curve:
    """About the origin."""
    own = lesson.centred_xy[lesson.samples.y == label]
    covariance = class_scatter(own, lesson.shown_offsets[label]) / len(own)
    color = lesson.samples.color(label)
    return kit.scatter_ellipse(f"ellipse {label}", np.zeros(2), covariance, color)


def outline(lesson: State, key: str, S: Floats, color: kit.Color) -> kit.Curve:
    """A 2 × 2 scatter matrix about the origin. All are divided by m, so they add up."""
    return kit.scatter_ellipse(key, np.zeros(2), S / len(lesson.samples), color)


def both_outlines(lesson: State, Sw: Floats, Sb: Floats) -> Marks:
    return [
        replace(outline(lesson, "pooled", Sw, kit.MODEL), legend="Sw"),
        replace(outline(lesson, "between", Sb, kit.FOCUS), legend="Sb"),
    ]


def spokes(ends: Floats, color: kit.Color) -> kit.Segments:
    """From the origin."""
    return kit.drops("spokes", np.zeros_like(ends), ends, color=color.faded(0.4))


def with_outlines(lesson: State, over: Marks = ()) -> kit.Figure:
    """The centred rows, pale under the ellipses of Sw and Sb."""
    outlines = both_outlines(lesson, lesson.shown_part(lesson.Sw), lesson.shown_part(lesson.Sb))
    return pale(centred(lesson, _("Centred"), lesson.centred_xy, over=[*outlines, *over]))


def pale(figure: kit.Figure) -> kit.Figure:
    """With its points faded, so that the marks among them stand out."""
    marks = [replace(mark, opacity=0.3) if mark.key == "samples" else mark for mark in figure.marks]
    return replace(figure, marks=marks)


def eigenvectors(lesson: State) -> Marks:
    """The kept axes through the origin, for data of two features."""
    dial, marks = lesson.centred_dial(), list[kit.Mark]()
    for axis, w in enumerate(lesson.model.scalings_[lesson.canvas.shown].T):
        name = kit.Label(f"w {axis + 1}", dial.tip(w), kit.indexed("w", axis), bold=True)
        marks += [dial.line(f"axis {axis + 1}", w, kit.INK), name]
    return marks


def both_first_axes(lesson: State) -> kit.Figure:
    """The canvas, with LDA's first axis and PCA's if they lie in its plane."""
    if not lesson.is_planar:
        return lesson.data_figure()
    dial, shown = lesson.dial(), lesson.canvas.shown
    own = dial.line("axis", lesson.first_axis[shown], kit.MODEL)
    principal = dial.line("principal", lesson.pca.components_[0, shown], kit.FOCUS, dashed=True)
    return lesson.data_figure([replace(own, legend="LDA"), replace(principal, legend="PCA")])


def along_both_first_axes(lesson: State) -> kit.Figure:
    """A band of points for each method, scaled to the same spread."""
    Z = np.array([lesson.pca.embedding_[:, 0], lesson.embedding[:, 0]])
    jitter = np.random.default_rng(0).uniform(-0.3, 0.3, Z.shape[1])  # so that few are hidden
    marks = [
        replace(lesson.canvas.copies((z / z.std(), place + jitter), 0.6), key=f"samples {place}")
        for place, z in enumerate(Z)
    ]
    x = replace(kit.Axis.around("", np.concatenate([mark.xy[:, 0] for mark in marks])), ticks=())
    y = kit.Axis.of_names("", ("PCA", "LDA"))
    return kit.plot("both", _("Along each method's first axis"), x, y, marks)


def centred(
    lesson: State, title: str, xy: Floats, under: Marks = (), over: Marks = ()
) -> kit.Figure:
    canvas, (x, y) = lesson.canvas, lesson.centred_dial().axes
    marks = [*under, canvas.copies(xy), *over]
    return lesson.moving_figure(title, x, y, marks, equal=canvas.can_be_equal)


def on_eigenvectors(lesson: State, marks: Marks) -> kit.Figure:
    """On the first two, however many are kept."""
    Z = lesson.centred @ lesson.axes.W[:, :2]
    return lesson.coordinates_figure(_("On the eigenvectors"), Z, marks)


def traces(lesson: State, *, with_between: bool = False) -> kit.Figure:
    """How the total scatter divides."""
    total, within, between = (float(np.trace(S)) for S in (lesson.St, lesson.Sw, lesson.Sb))
    bars = [
        kit.Bar("tr St", total, lesson.digits(total), kit.INK.faded(0.6)),
        kit.Bar("tr Sw", within, lesson.digits(within), kit.MODEL),
        kit.Bar("tr Sb", between, lesson.digits(between), kit.FOCUS),
    ]
    if not with_between:
        bars[-1] = kit.Bar("tr Sb", None, "?")
    return kit.bar_chart("traces", _("Where the scatter lies"), bars, total)


def criterion_chart(lesson: State) -> kit.Figure:
    """With J where the hand has put w."""
    text = lesson.digits(float(lesson.criterion(heading(lesson.angle))))
    marks = [kit.Reading("now", lesson.angle, text, turns=kit.W_ANGLE)]
    return kit.angle_chart("score", _("J against the angle"), "J", lesson.criterion, marks)


def eigenvalues(lesson: State) -> kit.Figure:
    values, most = lesson.axes.values, lesson.model.most_components_
    top = float(values[np.isfinite(values)].max(initial=0)) or 1.0
    top *= 1.5 if math.isinf(values[0]) else 1
    bars = [
        kit.Bar(
            kit.indexed("λ", axis),
            value,
            lesson.digits(value),
            kit.MODEL if axis < lesson.kept else kit.MUTED,
            current=axis == lesson.kept - 1,
            click=(COMPONENTS.to(axis + 1),) if axis < most else (),
        )
        for axis, value in enumerate(values[: most + 1].tolist())  # one 0 stands for the rest
    ]
    return kit.bar_chart("values", _("Eigenvalues"), bars, top, _("Click the last axis to keep"))
