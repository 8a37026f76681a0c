"""The first pages of the LDA lesson: the means, and the two kinds of scatter."""

from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.lessons.linear.lda.figures import canvas_figure, ellipses, gap_arrow
from gui.lessons.linear.lda.state import State
from gui.page.arithmetic import Expression, Worked, number, stated, total_over, worked
from gui.text import _


def means(lesson: State) -> kit.Page:
    samples = lesson.samples
    lines: list[kit.Working] = []
    for label in (0, 1):
        rows = samples.X[samples.y == label]
        mean = number(rows.sum(axis=0)) / len(rows)
        name = f"μ{kit.subscript(label)}"
        heading = _("The class “{name}”:", name=samples.classes[label])
        lines += [heading, worked(name, mean, equals=lesson.mu(label))]
    return kit.Page(
        _("The centre of each class"),
        _("Each class is summed up by its mean. We want these two far apart after projection."),
        [canvas_figure(lesson, [lesson.canvas.points(), *_mean_spots(lesson)])],
        [kit.Formula(r"\mu_i = \frac{1}{m_i}\sum_{x \in X_i} x", lines)],
        values={"mu0": lesson.means.mu0, "mu1": lesson.means.mu1},
    )


def entry_line(lesson: State, label: int, row: int, column: int) -> Worked:
    """One entry of a class's scatter matrix."""
    offsets = lesson.samples.X[lesson.samples.y == label] - lesson.mu(label)

    def term(offset: Floats) -> Expression:
        return number(offset[row]) ** 2 if row == column else number(offset[row]) * offset[column]

    name = f"(Σ{kit.subscript(label)}){kit.subscript(row + 1)}{kit.subscript(column + 1)}"
    return worked(name, total_over(term, offsets), equals=lesson.Sigma(label)[row, column])


def class_scatter(lesson: State, label: int) -> kit.Page:
    samples, canvas = lesson.samples, lesson.canvas
    own = samples.y == label
    mu = lesson.mu(label)
    Sigma = lesson.Sigma(label)
    ends = canvas.xy[own][kit.thinned(int(own.sum()))]
    color = samples.color(label).faded(0.5)
    spokes = kit.spokes(f"spokes {label}", lesson.centre(label), ends, color=color, width=1)
    marks = [*ellipses(lesson)[: label + 1], spokes, canvas.points(dimmed=~own, numbered=True)]
    offsets, name = samples.X - mu, f"Σ{kit.subscript(label)}"
    lines = [entry_line(lesson, label, 0, 0), stated(name, Sigma)]
    columns = {f"(x − μ){kit.subscript(each + 1)}": offsets[:, each] for each in canvas.shown}
    latex = r"\Sigma_i = \sum_{x \in X_i} (x - \mu_i)(x - \mu_i)^{\mathrm{T}}"
    return kit.Page(
        _("The scatter of “{name}”", name=samples.classes[label]),
        _(
            "The scatter matrix adds up how the rows stray from their own mean. It tells "
            "how much the class spreads along any direction w."
        ),
        [canvas_figure(lesson, [*marks, *_mean_spots(lesson)])],
        [kit.Formula(latex, lines)],
        kit.row_table(lesson, columns, np.flatnonzero(own)),
        values={f"Sigma{label}": Sigma},
    )


def within(lesson: State) -> kit.Page:
    Sw = lesson.within.Sw
    line = worked("Sw", number(lesson.Sigma(0)) + lesson.Sigma(1), equals=Sw)
    return kit.Page(
        _("Within-class scatter"),
        _(
            "With both classes slid onto one centre, Sw is the spread that remains. A good w "
            "points where this spread is small."
        ),
        [_on_one_centre(lesson)],
        [kit.Formula(r"S_w = \Sigma_0 + \Sigma_1", [line], "3.33")],
        values={"Sw": Sw},
    )


def between(lesson: State) -> kit.Page:
    gap = lesson.means.gap
    points = lesson.canvas.points(dimmed=np.ones(len(lesson.samples), dtype=bool))
    marks = [*ellipses(lesson), points, *_mean_spots(lesson), gap_arrow(lesson)]
    lines: list[kit.Working] = [["μ₀ − μ₁ =", number(gap)], stated("Sb", lesson.between.Sb)]
    return kit.Page(
        _("Between-class scatter"),
        _("Sb depends only on the gap between the means. A good w keeps much of this gap."),
        [canvas_figure(lesson, marks)],
        [kit.Formula(r"S_b = (\mu_0 - \mu_1)(\mu_0 - \mu_1)^{\mathrm{T}}", lines, "3.34")],
        values={"Sb": lesson.between.Sb},
    )


def _mean_spots(lesson: State) -> list[kit.Mark]:
    return [
        kit.spot(f"mean {label}", lesson.centre(label), f"μ{kit.subscript(label)}", color=kit.INK)
        for label in (0, 1)
    ]


def _on_one_centre(lesson: State) -> kit.Figure:
    """The canvas, with both classes slid to the point midway between their means."""
    canvas, samples = lesson.canvas, lesson.samples
    centres = np.array([lesson.centre(0), lesson.centre(1)])
    middle = centres.mean(axis=0)
    covariance = lesson.on_canvas(lesson.within.Sw) / max(len(samples) - 2, 1)
    pooled = kit.scatter_ellipse("pooled", middle, covariance, kit.MODEL)
    slid = replace(canvas.points(), xy=canvas.xy - centres[samples.y] + middle)
    marks = [
        replace(pooled, legend="Sw"),
        slid,
        kit.spot("mean 0", middle, "μ₀, μ₁", color=kit.INK),
    ]
    return canvas_figure(lesson, marks).untouchable()
