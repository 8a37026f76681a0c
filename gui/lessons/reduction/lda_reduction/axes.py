"""The later pages of the lesson on LDA as a reduction: its axes, and PCA's beside them."""

import math
from dataclasses import replace
from functools import cached_property

import numpy as np

from algorithms.algebra.plane import angle_of, heading
from algorithms.arrays import Floats
from algorithms.linear.lda import fisher_criterion
from algorithms.reduction.pca import PCA, variance_along
from gui.kit.dial import Reading
from gui.lessons.reduction.lda_reduction.stage import Stage
from gui.lessons.reduction.shared.dial import ANGLE, widest
from gui.lessons.reduction.shared.projecting import share_text
from gui.lessons.reduction.shared.reduction import in_plane, leading
from gui.page.color import FOCUS, MODEL
from gui.page.figure import Figure, LegendEntry, Swatch
from gui.page.marks import Mark, Segments
from gui.page.numbers import subscript
from gui.page.page import Formula, Page, Table, TableRow
from gui.page.pieces import Fraction, Result
from gui.page.questions import ChooseOne, Question, TypeNumber
from gui.page.spelling import Working
from gui.text import _

FEEBLE = 0.1  # a best J below this parts nothing that the eye can see


def _with_scatters(figure: Figure) -> Figure:
    return replace(
        figure, legend=[*figure.legend, LegendEntry("Sw", MODEL), LegendEntry("Sb", FOCUS)]
    )


class AxesPages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.lesson, self.samples = stage, stage.lesson, stage.lesson.samples

    @cached_property
    def pca(self) -> PCA:
        return PCA(self.stage.kept).fit(self.samples.X)

    def criterion(self) -> Page:
        stage, digits, W = self.stage, self.lesson.digits, self.stage.model.scalings_
        between = float(np.trace(W.T @ stage.Sb @ W))
        flat = np.isinf(stage.model.eigenvalues_)
        within = float(variance_along(W.T[~flat], stage.Sw).sum())
        ratio = Result(digits(between / within if within else math.inf))
        outlines = [
            stage.outline("pooled", stage.in_plane(stage.Sw), MODEL),
            stage.outline("between", stage.in_plane(stage.Sb), FOCUS),
        ]
        moving = stage.centred_figure(_("Centred"), stage.X[:, stage.shown], over=outlines)
        latex = (
            r"\max_W \frac{\mathrm{tr}(W^{\mathrm{T}}S_b\,W)}{\mathrm{tr}(W^{\mathrm{T}}S_w\,W)}"
        )
        lines: list[Working] = [
            _("For the axes that the next step finds:"),
            [Fraction(digits(between), digits(within)), "=", ratio],
        ]
        return Page(
            _("Much of Sb, little of Sw"),
            _("We want axes along which Sb's ellipse is long and Sw's is short."),
            self._criterion_figures(_with_scatters(moving)),
            [Formula(latex, lines, "3.44")],
            notes=[
                _(
                    "Equation 3.45 in fact maximises tr((WᵀSwW)⁻¹WᵀSbW), a close relative of this "
                    "ratio. For a single axis the two are the same."
                )
            ],
        )

    def eigen(self) -> Page:
        stage, digits, axes = self.stage, self.lesson.digits, self.stage.axes
        lines = self._axis_lines(axes.W.shape[1])
        scaling = _("Where λ is finite, w is scaled so that wᵀSw·w = m, the number of rows.")
        if math.isfinite(axes.values[0]):
            scaling = _(
                "Each w is scaled so that wᵀSw·w = m, the number of rows: Sw becomes round."
            )
            w = axes.W[:, 0]
            lines += [
                f"Sb·w₁ = {digits.vector(stage.Sb @ w)}",
                f"Sw·w₁ = {digits.vector(stage.Sw @ w)}",
            ]
        W = in_plane(axes.W)
        outlines = [
            stage.outline("pooled", W.T @ stage.Sw @ W, MODEL),
            stage.outline("between", W.T @ stage.Sb @ W, FOCUS),
        ]
        return Page(
            _("A generalised eigenproblem"),
            _(
                "The best axes are those on which Sb acts as a multiple of Sw, and that multiple "
                "λ is the axis's J."
            ),
            self.lesson.arranged(
                stage.canvas_with_axes(),
                _with_scatters(self._unreduced(outlines)),
                stage.eigenvalue_bars(),
            ),
            [Formula(r"S_b\,W = \lambda\,S_w\,W", lines, "3.45")],
            notes=[scaling, *self._singular_note()],
            values={"eigenvalues": axes.values, "W": axes.W},
        )

    def limit(self) -> Page:
        stage, classes, features = self.stage, len(self.samples.classes), len(self.samples.features)
        centres = stage.means.offsets @ in_plane(stage.axes.W)
        spans = Segments(
            "gaps", np.broadcast_to(centres[0], centres.shape), centres, color=FOCUS, width=2
        )
        figure = self._unreduced([spans, *stage.mean_labels(centres)])
        faded = [
            replace(mark, opacity=0.3) if mark.key == "samples" else mark for mark in figure.marks
        ]
        line: Working = [f"min({classes} − 1, {len(stage.axes.values)}) =", Result(str(stage.most))]
        return Page(
            _("At most N − 1 axes"),
            _(
                "Two means lie on a line and three in a plane; the means of N classes span "
                "at most N − 1 "
                "dimensions. Beyond those Sb sees nothing, and λ is 0."
            ),
            self.lesson.arranged(
                stage.canvas_with_axes(), replace(figure, marks=faded), stage.eigenvalue_bars()
            ),
            [Formula(r"\mathrm{rank}(S_b) \le \min(N - 1, d)", [line])],
            notes=self._singular_note() if len(stage.axes.values) < features else [],
            values={"most_axes": stage.most},
        )

    def project(self) -> Page:
        stage, row = self.stage, self.lesson.first_row(self.stage.model.embedding_)
        lines = self.lesson.projection_lines(stage.X[0], stage.model.scalings_.T)
        lines.insert(1, f"x − μ = {self.lesson.digits.vector(stage.X[0])}")
        under: list[Mark] = []
        if self.lesson.is_planar and stage.kept == 1:
            under = stage.on_canvas().shadows(self._unit()[stage.shown], MODEL)
        canvas = stage.canvas(under, [self.lesson.first_row(self.lesson.canvas.xy)])
        return Page(
            _("Project onto the kept axes"),
            _("Each new coordinate is the centred row's inner product with one kept axis."),
            self.lesson.arranged(canvas, stage.embedding_figure([row]), stage.eigenvalue_bars()),
            [Formula(r"z = W^{\mathrm{T}}(x - \mu)", lines)],
            values={"embedding": stage.model.embedding_},
        )

    def compare(self) -> Page:
        stage, digits, principal = self.stage, self.lesson.digits, self.pca.components_[0]
        scores = [stage.axes.values[0], float(fisher_criterion(principal, stage.Sb, stage.Sw))]
        shares = variance_along(np.array([self._unit(), principal]), stage.St) / np.trace(stage.St)
        rows = [
            TableRow([name, digits(J), share_text(share)])
            for name, J, share in zip(("LDA", "PCA"), scores, shares, strict=True)
        ]
        rival = self.lesson.coordinates_figure(_("After PCA"), self.pca.embedding_, key="pca")
        if self.lesson.is_planar:
            figures = self.lesson.arranged(self._both_axes(), stage.embedding_figure(), rival)
            figures = [replace(figure, weight=1) for figure in figures]
        else:
            figures = self.lesson.stacked(
                leading(stage.embedding_figure()), rival, stage.eigenvalue_bars()
            )
        return Page(
            _("LDA beside PCA"),
            _(
                "PCA keeps the most variance and never sees the classes. LDA gives up variance "
                "to keep the classes apart."
            ),
            figures,
            [Formula("", self._axis_lines(stage.kept))],
            Table([_("first axis"), "J", _("share of variance")], rows),
            notes=[*self._singular_note(), *self._warning()],
            offers=[self.lesson.passing_on()],
            values={**self.lesson.result(), "pca_J": scores[1]},
        )

    def ask_limit(self) -> Question:
        stage, classes = self.stage, len(self.samples.classes)
        given = [f"N = {classes}", f"d = {len(stage.axes.values)}"]
        return TypeNumber(
            _("With N classes in d independent features, how many axes can LDA give at most?"),
            _("How many dimensions does it take to hold N points?"),
            [stage.canvas(over=stage.mean_labels(stage.on_canvas().place(stage.offsets)))],
            formulas=[Formula("", given)],
            value=stage.most,
            counted=True,
        )

    def ask_variance(self) -> Question:
        variances = variance_along(np.array([self._unit(), self.pca.components_[0]]), self.stage.St)
        return ChooseOne(
            _("Which method's first axis, taken at unit length, keeps more variance?"),
            _("One of the two methods maximises exactly that."),
            [self._both_axes()],
            options=["LDA", "PCA"],
            right=widest(variances),
        )

    def _unit(self) -> Floats:
        w: Floats = self.stage.axes.W[:, 0] / np.linalg.norm(self.stage.axes.W[:, 0])
        return w

    def _both_axes(self) -> Figure:
        stage, dial = self.stage, self.stage.on_canvas()
        if not self.lesson.is_planar:
            return stage.canvas()
        lines = [
            dial.line("axis", self._unit()[stage.shown], MODEL),
            dial.line("principal", self.pca.components_[0, stage.shown], FOCUS, dashed=True),
        ]
        legend = [LegendEntry("LDA", MODEL), LegendEntry("PCA", FOCUS, Swatch.DASHES)]
        return stage.canvas(lines, legend=legend)

    def _criterion_figures(self, moving: Figure) -> list[Figure]:
        """In a plane, w can be turned by hand and set against the best axis."""
        stage, canvas = self.stage, self.stage.canvas_with_axes()
        if not self.lesson.is_planar:
            traces = stage.traces(np.trace(stage.Sw), np.trace(stage.Sb))
            return self.lesson.arranged(canvas, moving, traces)
        angle, dial = self.lesson.settings[ANGLE] or 0, stage.on_canvas()
        w = heading(angle)
        marks = [dial.line("axis", w, FOCUS, dashed=True), *canvas.marks, dial.handle(w, ANGLE)]
        canvas = replace(canvas, marks=marks, hint=_("Drag w to turn it"))
        peak = Reading("peak", angle_of(self._unit()[stage.shown]), "w₁", MODEL)
        chart = stage.criterion_figure([peak, stage.reading(angle)])
        return self.lesson.arranged(canvas, moving, chart)

    def _unreduced(self, marks: list[Mark]) -> Figure:
        """On the first two eigenvectors, however many are kept."""
        Z = self.stage.X @ self.stage.axes.W[:, :2]
        return self.lesson.coordinates_figure(_("On the eigenvectors"), Z, marks)

    def _axis_lines(self, count: int) -> list[Working]:
        axes, digits = self.stage.axes, self.lesson.digits
        lines: list[Working] = []
        for axis in range(min(count, 2)):
            index = subscript(axis + 1)
            lines.append([f"λ{index} =", Result(digits(axes.values[axis]))])
            lines.append([f"w{index} =", Result(digits.vector(axes.W[:, axis]))])
        return lines

    def _singular_note(self) -> list[str]:
        axes = self.stage.axes
        if math.isinf(axes.values[0]):
            return [
                _(
                    "Sw has no inverse: along w₁ no class spreads at all, so λ is infinite and w₁ "
                    "is scaled by St instead. With few rows, this may not hold for new ones."
                )
            ]
        if len(axes.values) < len(axes.W):
            return [
                _(
                    "The rows fill only {rank} dimensions, so LDA works within those.",
                    rank=len(axes.values),
                )
            ]
        return []

    def _warning(self) -> list[str]:
        if self.stage.axes.values[0] >= FEEBLE:
            return []
        return [
            _(
                "Even the best J is small: the class means nearly coincide, and LDA tells classes "
                "apart only by their means. Kernel PCA may do better."
            )
        ]
