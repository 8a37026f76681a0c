"""The first pages of the lesson on LDA as a reduction: the three scatter matrices."""

from dataclasses import replace

import numpy as np

from algorithms.angles import heading
from algorithms.arrays import Floats
from algorithms.reduction.pca import variance_along
from gui import kit
from gui.lessons.reduction.lda_reduction import figures
from gui.lessons.reduction.lda_reduction.state import State
from gui.lessons.reduction.shared.hills import HILL_MARGIN
from gui.page.arithmetic import Expression, fraction, named, number, stated, total_over, worked
from gui.text import _

MOST_LISTED = 3


def data(lesson: State) -> kit.Page:
    w = heading(lesson.angle)
    between = variance_along(w, lesson.shown_part(lesson.Sb))
    within = variance_along(w, lesson.shown_part(lesson.Sw))
    J = lesson.criterion(w)
    # Along a constant column, the fraction would be 0/0.
    line = worked("J", fraction(between, within), equals=J) if between or within else stated("J", J)
    latex = r"J = \frac{w^{\mathrm{T}}S_b\,w}{w^{\mathrm{T}}S_w\,w}"
    z = lesson.centred_xy @ w
    return kit.Page(
        _("Which axis parts the classes?"),
        _(
            "J is the scatter between the classes over the scatter within them: high where the "
            "hills stand apart."
        ),
        lesson.opening_figures(z, kit.Axis.around("z", z, HILL_MARGIN)),
        [kit.Formula(latex, [line])],
        values={"w": w},
    )


def total(lesson: State) -> kit.Page:
    xy, mean = lesson.centred_xy, kit.spot("mean", (0, 0), "μ", color=kit.INK)
    outline = figures.outline(lesson, "total", lesson.shown_part(lesson.St), kit.INK)
    spokes = figures.spokes(xy, kit.MUTED)
    mu = stated("μ", lesson.mean)
    latex = r"S_t = \sum_i (x_i - \mu)(x_i - \mu)^{\mathrm{T}}"
    return kit.Page(
        _("Total scatter"),
        _("St measures how all rows stray from the overall mean. It is all that PCA looks at."),
        [figures.centred(lesson, _("Centred"), xy, [spokes, outline], [mean])],
        [kit.Formula(latex, [mu], "3.40"), kit.Formula("", [stated("St", lesson.St)])],
        values={"St": lesson.St},
    )


def one_class(lesson: State, label: int) -> kit.Page:
    samples, offsets = lesson.samples, lesson.shown_offsets
    slid = lesson.centred_xy - offsets[samples.y] * (samples.y <= label)[:, np.newaxis]
    spokes = figures.spokes(slid[samples.y == label], samples.color(label))
    under = [*(figures.class_ellipse(lesson, each) for each in range(label + 1)), spokes]
    means = figures.mean_spots(np.vstack([offsets[:label], np.zeros(2), offsets[label + 1 :]]))
    index, S = kit.subscript(label + 1), lesson.class_scatter(label)
    mean = number(lesson.mean + lesson.means.offsets[label])
    deviations = lesson.centred[samples.y == label] - lesson.means.offsets[label]
    stages = [total_over(_outer, deviations)] if lesson.is_by_hand else []
    line = worked(f"Sw{index}", *stages, equals=S)
    latex = r"S_{w_i} = \sum_{x \in X_i} (x - \mu_i)(x - \mu_i)^{\mathrm{T}}"
    return kit.Page(
        _("Sw{i}: the scatter of “{name}”", i=index, name=samples.classes[label]),
        _("Slide the class's own mean to the origin. What is left is its spread within."),
        [figures.centred(lesson, _("Slid onto one centre"), slid, under, means[label:])],
        [kit.Formula(latex, [[f"μ{index} =", mean], line], "3.42")],
        values={"Sw_i": S},
    )


def _outer(vector: Floats) -> Expression:
    return number(vector[:, np.newaxis]) @ vector[np.newaxis]


def within(lesson: State) -> kit.Page:
    Sw = lesson.Sw
    outline = figures.outline(lesson, "pooled", lesson.shown_part(Sw), kit.MODEL)
    trace = worked("tr Sw", total_over(number, lesson.class_traces, most=4), equals=np.trace(Sw))
    scatters = total_over(lesson.class_scatter, range(len(lesson.class_traces)))
    line = worked("Sw", scatters, equals=Sw) if lesson.is_by_hand else stated("Sw", Sw)
    return kit.Page(
        _("Within-class scatter"),
        _("Sw adds up the classes' own scatters. A good axis sees little of it."),
        [
            figures.centred(lesson, _("Slid onto one centre"), lesson.slid, over=[outline]),
            figures.traces(lesson),
        ],
        [kit.Formula(r"S_w = \sum_i S_{w_i}", [line], "3.41"), kit.Formula("", [trace])],
        values={"Sw": Sw},
    )


def between(lesson: State) -> kit.Page:
    offsets, means = lesson.shown_offsets, lesson.means
    gaps = kit.spokes("gaps", np.zeros(2), offsets, width=2.5)
    before = replace(lesson.canvas.copies(lesson.centred_xy), key="originals", opacity=0.18)
    outline = figures.outline(lesson, "between", lesson.shown_part(lesson.Sb), kit.FOCUS)
    under = [before, outline, gaps]
    title, shrunk = _("Shrunk to their means"), offsets[lesson.samples.y]
    lines: list[kit.Working] = [
        [f"{kit.indexed('m', i)} = {means.sizes[i]},  {kit.indexed('μ', i)} − μ =", number(offset)]
        for i, offset in enumerate(means.offsets[:MOST_LISTED])
    ]
    lines += ["…"] if len(offsets) > MOST_LISTED else []
    terms = named("St", lesson.St) - named("Sw", lesson.Sw)
    if lesson.is_by_hand:
        terms = total_over(lambda size, offset: size * _outer(offset), means.sizes, means.offsets)
    lines.append(worked("Sb", terms, equals=lesson.Sb))
    return kit.Page(
        _("Between-class scatter"),
        _(
            "Shrink each class to its mean. The scatter that remains is Sb, and with Sw it "
            "makes up St exactly."
        ),
        [
            figures.centred(lesson, title, shrunk, under, figures.mean_spots(offsets)),
            figures.traces(lesson, with_between=True),
        ],
        [kit.Formula(r"S_b = \sum_i m_i (\mu_i - \mu)(\mu_i - \mu)^{\mathrm{T}}", lines, "3.43")],
        values={"Sb": lesson.Sb},
    )
