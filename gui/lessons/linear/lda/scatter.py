"""The first pages of the LDA lesson: the means, and the two kinds of scatter."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gui.engine.canvas import thinned
from gui.kit.shapes import scatter_ellipse
from gui.lessons.linear.lda.figures import Scatter, scatter_figure
from gui.lessons.linear.lda.stage import Stage
from gui.lessons.linear.shared.parts import row_table, sum_over
from gui.page.color import FOCUS, MODEL, MUTED
from gui.page.figure import Axis, Figure
from gui.page.marks import Arrow, Label, Mark, Point, Segments
from gui.page.numbers import bracketed, subscript
from gui.page.page import Formula, Page
from gui.page.pieces import Result
from gui.page.spelling import Working
from gui.text import _


class ScatterPages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.lesson, self.samples = stage, stage.lesson, stage.lesson.samples

    def means(self) -> Page:
        stage, samples, digits = self.stage, self.samples, self.lesson.digits
        lines: list[Working] = []
        for label, mean in enumerate((stage.means.mu0, stage.means.mu1)):
            count = int(np.count_nonzero(samples.y == label))
            total = f"μ{subscript(label)} = {digits.vector(mean * count)} / {count} ="
            lines += [f"{samples.classes[label]}:", [total, Result(digits.vector(mean))]]
        canvas = stage.canvas([self.lesson.canvas.points(), *self._mean_labels()])
        return Page(
            _("The centre of each class"),
            _("Each class is summed up by its mean. We want these two far apart after projection."),
            [canvas, self._centred([], moved=0), stage.turned(0).histogram()],
            [Formula(r"\mu_i = \frac{1}{m_i}\sum_{x \in X_i} x", lines)],
            values={"mu0": stage.means.mu0, "mu1": stage.means.mu1},
        )

    def class_scatter(self, label: int) -> Page:
        stage, samples, canvas = self.stage, self.samples, self.lesson.canvas
        own = samples.y == label
        xy = canvas.xy[own][thinned(int(own.sum()))]
        centres = np.broadcast_to(stage.mean_on_canvas(label), xy.shape)
        color = samples.color(label).faded(0.5)
        spokes = Segments(f"spokes {label}", centres, xy, color=color, width=1)
        marks = [*stage.ellipses()[: label + 1], spokes, canvas.points(dimmed=~own)]
        Sigma = (stage.within.Sigma0, stage.within.Sigma1)[label]
        digits, name = self.lesson.digits, f"Σ{subscript(label)}"
        offsets = samples.X - (stage.means.mu0, stage.means.mu1)[label]
        first = offsets[own, 0]
        squares = sum_over(len(first), lambda row: f"{bracketed(digits(first[row]))}²")
        lines: list[Working] = [
            [f"({name})₁₁ = {squares} =", Result(digits(Sigma[0, 0]))],
            [f"{name} =", digits.matrix(Sigma)],
        ]
        columns = {
            f"(x − μ){subscript(feature + 1)}": offsets[:, feature] for feature in canvas.shown
        }
        latex = r"\Sigma_i = \sum_{x \in X_i} (x - \mu_i)(x - \mu_i)^{\mathrm{T}}"
        return Page(
            _("The scatter of “{name}”", name=samples.classes[label]),
            _(
                "The scatter matrix adds up how the rows stray from their own mean. It tells "
                "how much the class spreads along any direction w."
            ),
            [
                stage.canvas([*marks, *self._mean_labels()]),
                self._centred([], moved=label + 1),
                self._scatters(*range(label + 1)),
            ],
            [Formula(latex, lines)],
            row_table(self.lesson, columns, np.flatnonzero(own)),
            values={f"Sigma{label}": Sigma},
        )

    def within(self) -> Page:
        stage, within, matrix = self.stage, self.stage.within, self.lesson.digits.matrix
        lines: list[Working] = [
            [matrix(within.Sigma0), "+", matrix(within.Sigma1)],
            ["Sw =", matrix(within.Sw)],
        ]
        marks = [self.lesson.canvas.points(), *stage.ellipses(), *self._mean_labels()]
        return Page(
            _("Within-class scatter"),
            _(
                "With both classes slid onto one centre, Sw is the spread that remains. A good w "
                "points where this spread is small."
            ),
            [
                stage.canvas(marks),
                self._centred([self._pooled()], moved=2),
                self._scatters(0, 1, 2),
            ],
            [Formula(r"S_w = \Sigma_0 + \Sigma_1", lines, "3.33")],
            values={"Sw": within.Sw},
        )

    def between(self) -> Page:
        stage, digits = self.stage, self.lesson.digits
        mu0, mu1 = stage.mean_on_canvas(0), stage.mean_on_canvas(1)
        gap = Arrow("gap", Point.of(mu1), Point.of(mu0), color=FOCUS, width=2.5)
        from_origin = replace(gap, tail=Point(0, 0), head=Point.of(mu0 - mu1))
        points = self.lesson.canvas.points(dimmed=np.ones(len(self.samples), dtype=bool))
        lines: list[Working] = [
            f"μ₀ − μ₁ = {digits.vector(stage.means.mu0 - stage.means.mu1)}",
            ["Sb =", digits.matrix(stage.Sb)],
        ]
        return Page(
            _("Between-class scatter"),
            _("Sb depends only on the gap between the means. A good w keeps much of this gap."),
            [
                stage.canvas([*stage.ellipses(), points, *self._mean_labels(), gap]),
                self._centred([self._pooled(), from_origin], moved=2),
                self._scatters(3),
            ],
            [Formula(r"S_b = (\mu_0 - \mu_1)(\mu_0 - \mu_1)^{\mathrm{T}}", lines, "3.34")],
            values={"Sb": stage.Sb},
        )

    def _mean_labels(self) -> list[Mark]:
        places = [Point.of(self.stage.mean_on_canvas(label)) for label in (0, 1)]
        return [
            Label(f"mean {label}", place, f"μ{subscript(label)}", bold=True, dot=True)
            for label, place in enumerate(places)
        ]

    def _pooled(self) -> Mark:
        covariance = self.stage.on_canvas(self.stage.within.Sw) / max(len(self.samples) - 2, 1)
        return scatter_ellipse("pooled", np.zeros(2), covariance, MODEL)

    def _scatters(self, *chosen: int) -> Figure:
        stage, within, color = self.stage, self.stage.within, self.samples.color
        scatters = [
            Scatter("Σ₀", stage.on_canvas(within.Sigma0), color(0)),
            Scatter("Σ₁", stage.on_canvas(within.Sigma1), color(1)),
            Scatter("Sw", stage.on_canvas(within.Sw), MODEL),
            Scatter("Sb", stage.on_canvas(stage.Sb), FOCUS),
        ]
        # The parts of Sw share its scale, so that they are seen to add up to it.
        return scatter_figure([scatters[index] for index in chosen], scatters[max(*chosen, 2)])

    def _centred(self, marks: Sequence[Mark], *, moved: int) -> Figure:
        """The samples about the origin, with the first `moved` classes slid onto it."""
        canvas = self.lesson.canvas
        means = np.array([self.stage.mean_on_canvas(label) for label in (0, 1)])
        means[moved:] = means.mean(axis=0)
        xy = canvas.xy - means[self.samples.y]
        x, y = (Axis(axis.label, -axis.length / 2, axis.length / 2) for axis in canvas.axes)
        origin = Label("origin", Point(0, 0), "", color=MUTED, dot=True)
        title = _("Slid onto one centre") if moved else _("About the common centre")
        marks = [canvas.copies(xy), *marks, origin]
        return Figure("centred", title, x, y, marks, equal=canvas.can_be_equal)
