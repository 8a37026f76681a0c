"""The first pages of the lesson on LDA as a reduction: the three scatter matrices."""

from dataclasses import replace

import numpy as np

from algorithms.algebra.plane import heading
from algorithms.reduction.pca import variance_along
from gui.kit.phrases import first_and_last
from gui.lessons.reduction.lda_reduction.stage import Stage
from gui.lessons.reduction.shared.dial import ANGLE
from gui.lessons.reduction.shared.projecting import HILL_MARGIN
from gui.page.color import FOCUS, INK, MODEL
from gui.page.figure import Axis
from gui.page.marks import Label, Point, Segments
from gui.page.numbers import subscript, summed
from gui.page.page import Formula, Page
from gui.page.pieces import Fraction, Result
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import _

MOST_LISTED = 4


class ScatterPages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.lesson, self.samples = stage, stage.lesson, stage.lesson.samples

    def data(self) -> Page:
        stage, digits = self.stage, self.lesson.digits
        angle = self.lesson.settings[ANGLE] or 0
        dial, w = stage.on_canvas(), heading(angle)
        Sb, Sw = stage.in_plane(stage.Sb), stage.in_plane(stage.Sw)
        now, z = stage.reading(angle), dial.centred @ w
        ratio = Fraction(*(digits(float(variance_along(w, S))) for S in (Sb, Sw)))
        canvas = stage.canvas(dial.shadows(w), [dial.handle(w, ANGLE)])
        return Page(
            _("Which axis parts the classes?"),
            _(
                "Turn w. Its score J is the scatter between the classes over the scatter within "
                "them: high where the hills stand apart."
            ),
            self.lesson.opening(
                replace(canvas, hint=_("Drag w to turn it")),
                z,
                Axis.around("z", z, HILL_MARGIN),
                stage.criterion_figure([now], swept=angle),
            ),
            [
                Formula(
                    r"J = \frac{w^{\mathrm{T}}S_b\,w}{w^{\mathrm{T}}S_w\,w}",
                    [f"w = {digits.vector(w)}", ["J =", ratio, "=", Result(now.text)]],
                )
            ],
            notes=self.lesson.plane_note(),
            values={"w": w},
        )

    def total(self) -> Page:
        stage, digits, dial = self.stage, self.lesson.digits, self.stage.on_canvas()
        mean = Label("mean", Point.of(dial.origin), "μ", bold=True, dot=True)
        outline = stage.outline("total", stage.in_plane(stage.St), INK)
        lines: list[Working] = [
            f"μ = {digits.vector(stage.means.mu)}",
            ["St =", digits.matrix(stage.St)],
        ]
        latex = r"S_t = \sum_i (x_i - \mu)(x_i - \mu)^{\mathrm{T}}"
        return Page(
            _("Total scatter"),
            _("St measures how all rows stray from the overall mean. It is all that PCA looks at."),
            self.lesson.arranged(
                stage.canvas([stage.spokes(dial.origin, self.lesson.canvas.xy)], [mean]),
                stage.centred_figure(_("Centred"), dial.centred, [outline]),
                stage.traces(),
            ),
            [Formula(latex, lines, "3.40")],
            values={"St": stage.St},
        )

    def one_class(self, label: int) -> Page:
        stage, digits = self.stage, self.lesson.digits
        y, dial = self.samples.y, stage.on_canvas()
        centres, own = dial.place(stage.offsets), y == label
        spokes = stage.spokes(centres[label], self.lesson.canvas.xy[own], self.samples.color(label))
        done = y <= label
        slid = dial.centred - stage.offsets[y] * done[:, np.newaxis]
        so_far = float(((stage.X[done] - stage.means.offsets[y[done]]) ** 2).sum())
        index, S = subscript(label + 1), stage.class_scatter(label)
        lines: list[Working] = [
            f"μ{index} = {digits.vector(stage.means.mu + stage.means.offsets[label])}",
            [f"Sw{index} =", digits.matrix(S)],
        ]
        latex = r"S_{w_i} = \sum_{x \in X_i} (x - \mu_i)(x - \mu_i)^{\mathrm{T}}"
        return Page(
            _("Sw{i}: the scatter of “{name}”", i=index, name=self.samples.classes[label]),
            _("Slide the class's own mean to the origin. What is left is its spread within."),
            self.lesson.arranged(
                stage.canvas(
                    [*stage.class_ellipses(label + 1), spokes],
                    stage.mean_labels(centres[: label + 1]),
                ),
                stage.centred_figure(_("Slid onto one centre"), slid),
                stage.traces(so_far, within_name=_("tr Sw so far")),
            ),
            [Formula(latex, lines, "3.42")],
            values={"Sw_i": S},
        )

    def within(self) -> Page:
        stage, digits, dial = self.stage, self.lesson.digits, self.stage.on_canvas()
        slid = dial.centred - stage.offsets[self.samples.y]
        outline = stage.outline("pooled", stage.in_plane(stage.Sw), MODEL)
        squares = ((stage.X - stage.means.offsets[self.samples.y]) ** 2).sum(axis=1)
        traces = summed(first_and_last(np.bincount(self.samples.y, squares).astype(float), digits))
        lines: list[Working] = [
            ["Sw =", digits.matrix(stage.Sw)],
            [f"tr Sw = {traces} =", Result(digits(np.trace(stage.Sw)))],
        ]
        return Page(
            _("Within-class scatter"),
            _("Sw adds up the classes' own scatters. A good axis sees little of it."),
            self.lesson.arranged(
                stage.canvas(stage.class_ellipses(), stage.mean_labels(dial.place(stage.offsets))),
                stage.centred_figure(_("Slid onto one centre"), slid, over=[outline]),
                stage.traces(np.trace(stage.Sw)),
            ),
            [Formula(r"S_w = \sum_i S_{w_i}", lines, "3.41")],
            values={"Sw": stage.Sw},
        )

    def between(self) -> Page:
        stage, digits, dial = self.stage, self.lesson.digits, self.stage.on_canvas()
        offsets = stage.offsets
        gaps = Segments("gaps", np.zeros_like(offsets), offsets, color=FOCUS, width=2.5)
        on_canvas = replace(gaps, starts=dial.place(gaps.starts), ends=dial.place(offsets))
        outline = stage.outline("between", stage.in_plane(stage.Sb), FOCUS)
        lines: list[Working] = []
        for label, offset in enumerate(stage.means.offsets[:MOST_LISTED]):
            index, size = subscript(label + 1), stage.means.sizes[label]
            lines.append(f"m{index} = {size},  μ{index} − μ = {digits.vector(offset)}")
        lines += ["…"] if len(offsets) > MOST_LISTED else []
        lines.append(["Sb = St − Sw =", digits.matrix(stage.Sb)])
        latex = r"S_b = \sum_i m_i (\mu_i - \mu)(\mu_i - \mu)^{\mathrm{T}}"
        return Page(
            _("Between-class scatter"),
            _(
                "Shrink each class to its mean. The scatter that remains is Sb, and with Sw it "
                "makes up St exactly."
            ),
            self.lesson.arranged(
                stage.canvas(
                    stage.class_ellipses(), [on_canvas, *stage.mean_labels(on_canvas.ends)]
                ),
                stage.centred_figure(
                    _("Shrunk to their means"),
                    offsets[self.samples.y],
                    [outline, gaps],
                    stage.mean_labels(offsets),
                ),
                stage.traces(np.trace(stage.Sw), np.trace(stage.Sb)),
            ),
            [Formula(latex, lines, "3.43")],
            values={"Sb": stage.Sb},
        )

    def ask_between(self) -> Question:
        stage = self.stage
        return TypeNumber(
            _("What is the trace of the between-class scatter Sb?"),
            _("The total scatter is the within-class scatter plus the between-class scatter."),
            [stage.canvas(stage.class_ellipses()), stage.traces(np.trace(stage.Sw))],
            formulas=[
                Formula(
                    "",
                    [
                        f"tr St = {self.lesson.digits(np.trace(stage.St))}",
                        f"tr Sw = {self.lesson.digits(np.trace(stage.Sw))}",
                    ],
                )
            ],
            value=float(np.trace(stage.Sb)),
            slack=10.0**-self.lesson.digits.decimals * min(float(np.trace(stage.St)), 1),
        )
