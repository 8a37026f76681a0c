"""The first pages of the PCA lesson: centring, the covariance, and the search for an axis."""

from dataclasses import replace

import numpy as np

from algorithms.algebra.plane import angle_of, heading
from algorithms.arrays import Floats
from algorithms.reduction.pca import variance_along
from gui.kit.dial import Reading
from gui.kit.lines import for_row
from gui.kit.phrases import first_and_last
from gui.lessons.reduction.pca.pictures import covariance_figure, loadings
from gui.lessons.reduction.pca.stage import Stage
from gui.lessons.reduction.shared.dial import ANGLE
from gui.page.color import FOCUS, MODEL, MUTED
from gui.page.figure import Axis, Figure
from gui.page.marks import Arrow, Curve, Label, Mark, Point
from gui.page.numbers import bracketed, subscript, summed
from gui.page.page import Formula, Offer, Page
from gui.page.pieces import Fraction, Result
from gui.page.spelling import Working
from gui.text import Text, _


class SearchPages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.lesson, self.samples = stage, stage.lesson, stage.lesson.samples

    def data(self) -> Page:
        stage, angle = self.stage, self.lesson.settings[ANGLE] or 0
        dial, w = stage.on_canvas(), heading(angle)
        canvas = stage.canvas(dial.shadows(w), [dial.handle(w, ANGLE)])
        variance = stage.variance_figure([self._reading(angle, turns=True)], swept=angle)
        # It holds still as w turns, so that the spread is seen to change.
        axis = replace(stage.about_origin().axes[0], label="z")
        notes = self.lesson.plane_note()
        if stage.model.standardize:
            notes.append(_("The angle and the variance are measured in standardised units."))
        return Page(
            _("Which axis keeps the most?"),
            _(
                "Dropped onto an axis, each point keeps one number. Turn w: the more the points "
                "spread along it, the less is lost."
            ),
            self.lesson.opening(canvas, dial.centred @ w, axis, variance),
            [self._variance_by_rows(w)],
            notes=notes,
            values={"w": w},
        )

    def centre(self) -> Page:
        stage, digits = self.stage, self.lesson.digits
        mu, count = stage.model.mean_, len(self.samples)
        mean = Label("mean", Point.of(mu[stage.shown]), "μ", bold=True, dot=True)
        shift = Arrow("shift", mean.at, Point(0, 0), color=MUTED, dashed=True)
        moving = self._shifted([shift, replace(mean, at=Point(0, 0))])
        lines: list[Working] = [
            [f"μ = {digits.vector(mu * count)} / {count} =", Result(digits.vector(mu))],
            for_row(self.samples.row_label(0)),
            f"x − μ = {digits.vector(self.samples.X[0] - mu)}",
        ]
        return Page(
            _("Move the mean to the origin"),
            _("Spread is measured from the mean, so subtract it. The cloud keeps its shape."),
            self.lesson.arranged(stage.canvas(over=[mean]), moving, stage.spreads(scaled=False)),
            [Formula(r"\mu = \frac{1}{m}\sum_i x_i, \quad x_i \leftarrow x_i - \mu", lines)],
            values={"mean": mu},
        )

    def standardize(self) -> Page:
        stage, digits = self.stage, self.lesson.digits
        lines: list[Working] = [
            f"σ = {digits.vector(stage.model.scale_)}",
            for_row(self.samples.row_label(0)),
            ["x =", Result(digits.vector(stage.X[0]))],
        ]
        figures = (stage.canvas(), stage.centred_figure(), stage.spreads(scaled=True))
        return Page(
            _("Give every column the same spread"),
            _(
                "Each column is divided by its standard deviation, so none can dominate merely "
                "by its unit."
            ),
            self.lesson.arranged(*figures),
            [Formula(r"x_{ij} \leftarrow x_{ij} / \sigma_j", lines)],
            notes=[_("σ is taken over m, as in scikit-learn, so C's diagonal is m/(m − 1).")],
            values={"scale": stage.model.scale_},
        )

    def covariance(self) -> Page:
        stage, digits, C = self.stage, self.lesson.digits, self.stage.plane_covariance
        first, second = sorted(stage.shown)
        products = stage.X[:, first] * stage.X[:, second]
        entry = Fraction(summed(first_and_last(products, digits), 3), f"{len(products)} − 1")
        name = f"C[{first + 1}, {second + 1}] ="
        row = int(np.abs(products).argmax())  # so that its rectangle is large enough to see
        x, y = stage.X[row, stage.shown]
        lines: list[Working] = [
            for_row(self.samples.row_label(row)),
            f"{digits(x)} × {bracketed(digits(y))} = {digits(products[row])}",
            [name, entry, "=", Result(digits(stage.C[first, second]))],
            ["C =", digits.matrix(stage.C)],
        ]
        corners = np.array([[0, 0], [x, 0], [x, y], [0, y], [0, 0]])
        product = Curve("product", corners, color=FOCUS, width=1.3, fill=FOCUS.faded(0.2))
        readings = [
            Reading(f"diagonal {angle}", angle, f"C{subscript(column + 1) * 2}", MODEL)
            for angle, column in zip((0, 90), stage.shown, strict=True)
        ]
        planar = self.lesson.is_planar
        return Page(
            _("The covariance matrix"),
            _(
                "Each entry adds up the products of two centred columns, over m − 1. The "
                "rectangle is one row's product; the ellipse reaches two standard deviations."
            ),
            self.lesson.arranged(
                stage.canvas([stage.outline(C, stage.on_canvas())]),
                stage.centred_figure([stage.outline(C)], [product]),
                stage.variance_figure(readings, -1) if planar else covariance_figure(stage),
            ),
            [Formula(r"C = \frac{1}{m-1}\sum_i x_i\,x_i^{\mathrm{T}}", lines)],
            values={"covariance": stage.C},
        )

    def sweep(self, angle: int) -> Page:
        stage, digits, w = self.stage, self.lesson.digits, heading(angle)
        variance = self.variance_at(angle)
        lines: list[Working] = [
            f"w = {digits.vector(w)}",
            ["Cw =", digits.matrix(stage.plane_covariance), digits.column(w)],
            f"= {digits.vector(stage.plane_covariance @ w)}",
            ["wᵀCw =", Result(digits(variance))],
        ]
        return Page(
            _("Try w at {angle}°", angle=angle),
            _("C gives the variance along any axis, with no need to visit the rows again."),
            self.lesson.arranged(
                stage.canvas(stage.on_canvas().shadows(w)),
                stage.centred_figure(stage.about_origin().shadows(w)),
                stage.variance_figure([self._reading(angle)], angle),
            ),
            [Formula(r"\mathrm{Var}(z) = w^{\mathrm{T}}C\,w", lines)],
            notes=self.lesson.plane_note(),
            values={"w": w, "variance": variance},
        )

    def eigen(self) -> Page:
        stage, digits, axes = self.stage, self.lesson.digits, self.stage.axes
        lines: list[Working] = []
        for number in (1, 2):
            value, w, index = axes.variances[number - 1], axes.W[:, number - 1], subscript(number)
            lines.append([f"λ{index} =", Result(digits(value))])
            lines.append([f"w{index} =", Result(digits.vector(w))])
        lines.append(f"Cw₁ = {digits.vector(stage.C @ axes.W[:, 0])} = λ₁w₁")
        notes = [_("The watermelon book uses XXᵀ = (m − 1)C: the same axes, with λ times m − 1.")]
        if axes.variances[1] > 0.95 * axes.variances[0]:
            notes.append(_("λ₁ and λ₂ are nearly equal, so a small change can swing the axes far."))
        angle, offers = self.lesson.settings[ANGLE], []
        if angle is not None and self.lesson.is_planar:
            offers.append(Offer(Text("Back to the best w"), (ANGLE.to(None),)))
        return Page(
            _("The peak is an eigenvector"),
            _(
                "The variance peaks along the eigenvector of C with the largest eigenvalue, and "
                "that eigenvalue is the variance. Each later axis is the best at right angles to "
                "those before."
            ),
            self._eigen_figures(angle),
            [
                Formula(
                    r"\max_W \mathrm{tr}(W^{\mathrm{T}}C\,W), \quad W^{\mathrm{T}}W = I",
                    [],
                    "10.16",
                ),
                Formula(r"C\,w_i = \lambda_i\,w_i", lines, "10.17"),
            ],
            notes=notes,
            offers=offers,
            values={"eigenvalues": axes.variances, "eigenvectors": axes.W.T},
        )

    def variance_at(self, angle: float) -> float:
        return float(variance_along(heading(angle), self.stage.plane_covariance))

    def _eigen_figures(self, angle: float | None) -> list[Figure]:
        stage = self.stage
        directions = stage.axes.W[stage.shown, :2]
        moving = stage.centred_figure(
            [stage.outline(stage.plane_covariance)], stage.arrows(directions)
        )
        if not self.lesson.is_planar:
            moving = replace(moving, hint=_("The arrows are the axes' shadows on this plane"))
            return self.lesson.arranged(stage.canvas(), moving, loadings(stage))
        readings = [
            Reading(f"peak {number}", angle_of(w), f"λ{subscript(number)}", MODEL)
            for number, w in enumerate(directions.T, 1)
        ]
        dial = stage.on_canvas()
        w = directions[:, 0] if angle is None else heading(angle)
        if angle is not None:
            readings.append(self._reading(angle, turns=True))
        canvas = stage.canvas_with_axes(
            [dial.line("axis", w, FOCUS, dashed=True), dial.handle(w, ANGLE)]
        )
        return self.lesson.arranged(canvas, moving, stage.variance_figure(readings))

    def _shifted(self, marks: list[Mark]) -> Figure:
        """The centred cloud, in a frame that also holds a pale one where it was."""
        canvas = self.lesson.canvas
        centred = canvas.xy - self.stage.model.mean_[canvas.shown]
        both = np.vstack([canvas.xy, centred])
        x, y = (Axis.around(axis.label, at) for axis, at in zip(canvas.axes, both.T, strict=True))
        before = replace(canvas.copies(canvas.xy), key="originals", opacity=0.18)
        marks = [before, canvas.copies(centred), *marks]
        return self.lesson.moving_figure(_("Centred"), x, y, marks, equal=canvas.can_be_equal)

    def _reading(self, angle: float, *, turns: bool = False) -> Reading:
        return Reading(
            "now",
            angle,
            self.lesson.digits(self.variance_at(angle)),
            turns=ANGLE if turns else None,
        )

    def _variance_by_rows(self, w: Floats) -> Formula:
        digits, z = self.lesson.digits, self.stage.X[:, self.stage.shown] @ w
        squares = summed(first_and_last(z, lambda value: f"{bracketed(digits(value))}²"), 3)
        lines: list[Working] = [
            f"w = {digits.vector(w)}",
            [Fraction(squares, f"{len(z)} − 1"), "=", Result(digits(float(z.var(ddof=1))))],
        ]
        latex = r"\mathrm{Var}(z) = \frac{1}{m-1}\sum_i (z_i - \bar{z})^2"
        return Formula(latex, lines)
