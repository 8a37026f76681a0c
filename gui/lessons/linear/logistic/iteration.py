"""The pages of one iteration of logistic regression."""

import math

import numpy as np

from algorithms.linear import LogisticRegression
from algorithms.linear.cross_entropy import row_losses
from algorithms.linear.two_class import sigmoid
from gui.kit.lines import for_row
from gui.kit.phrases import first_and_last
from gui.lessons.linear.logistic.figures import ScorePlot, boundary_figure
from gui.lessons.linear.shared.iterative import Iteration
from gui.lessons.linear.shared.likelihood import LikelihoodLesson
from gui.lessons.linear.shared.likelihood_figures import profile_figure, row_bars
from gui.lessons.linear.shared.parts import row_table, short, sum_over
from gui.page.color import FOCUS
from gui.page.figure import Figure, LegendEntry, Swatch
from gui.page.marks import Line
from gui.page.numbers import bracketed, summed
from gui.page.page import Formula, Page
from gui.page.pieces import Fraction, Piece, Result
from gui.page.spelling import Working
from gui.text import _


class LogisticIterations(LikelihoodLesson):
    model: LogisticRegression

    def show_predictions(self, iteration: Iteration) -> Page:
        reached, digits = iteration.before.iteration, self.digits
        plot = self.score_plot(reached)
        p1 = sigmoid(plot.z)
        line: list[Piece] = [
            "p₁ =",
            Fraction("1", f"1 + exp({digits(-plot.z[0])})"),
            "=",
            Result(digits(p1[0])),
        ]
        caption = _("The current weights give every row a score and a probability.")
        if not iteration.before.beta.any():
            caption = _(
                "Training starts afresh with all weights at zero, so every row gets p₁ = 0.5, and "
                "there is no boundary yet."
            )
        return Page(
            _("Iteration {n}: predict", n=iteration.number),
            caption,
            self.figures(reached, plot.predictions(), row_bars(self.canvas, "p₁", p1, 0, 1)),
            [
                Formula(
                    r"p_1 = \frac{1}{1 + e^{-z}} = 1 - p_0",
                    ["z = βᵀx̂,  β = (w; b),  x̂ = (x; 1)", for_row(self.samples.row_label(0)), line],
                    "3.23, 3.24",
                )
            ],
            row_table(self, {"z": plot.z, "p₁": p1, "y": self.samples.y.astype(np.float64)}),
            values={"iteration": iteration.number, "p1": p1},
        )

    def show_residuals(self, iteration: Iteration) -> Page:
        before, y = iteration.before, self.samples.y
        plot = self.score_plot(before.iteration)
        losses, errors = row_losses(plot.z, y), y - sigmoid(plot.z)
        total = f"({summed(first_and_last(losses, self.digits))})"
        latex = r"\ell = \sum_i \left({-}y_i z_i + \ln(1 + e^{z_i})\right)"
        if self.is_penalised:
            penalty = self.objective.penalty @ before.beta**2 / 2
            total = f"({total} + {self.digits(float(penalty))})"
        loss = Result(self.digits(before.loss))
        bars = row_bars(self.canvas, "y − p₁", errors, -1, 1)
        line: Working = [f"ℓ = {total}{self.divisor} =", loss]
        return Page(
            _("Iteration {n}: measure the errors", n=iteration.number),
            _("Each red stem is a row's error, y − p₁: how far its probability is from its label."),
            self.figures(before.iteration, plot.sigmoid(errors=True), bars),
            [Formula(latex, [line, *self.loss_remarks()], "3.27")],
            row_table(self, {"y − p₁": errors, "−ln p": losses}),
            values={"iteration": iteration.number, "residuals": errors, "loss": before.loss},
        )

    def show_gradient(self, iteration: Iteration) -> Page:
        before, digits = iteration.before, self.digits
        plot = self.score_plot(before.iteration)
        errors = self.samples.y - sigmoid(plot.z)
        feature = self.canvas.shown[0]
        x = self.objective.X_hat[:, feature]
        terms = sum_over(len(x), lambda row: f"{digits(x[row])} × {bracketed(digits(errors[row]))}")
        total = f"−[{terms}]"
        if self.is_penalised:
            pull_back = self.objective.penalty[feature] * before.beta[feature]
            total = f"({summed([total, digits(pull_back)])})"
        gradient = iteration.slope.gradient
        first: list[Piece] = [
            Fraction("∂ℓ", f"∂{self.weight_names()[feature]}"),
            f"= {total}{self.divisor} =",
            Result(digits(gradient[feature])),
        ]
        latex = r"\frac{\partial\ell}{\partial\beta} = -\sum_i \hat{x}_i\,(y_i - p_1)"
        whole: Working = [Fraction("∂ℓ", "∂β"), "=", digits.column(gradient)]
        profile = profile_figure(self.objective, iteration, parabola=False)
        return Page(
            _("Iteration {n}: the gradient", n=iteration.number),
            _(
                "Every row pulls on the weights in proportion to its error. Together the "
                "pulls point "
                "downhill, and the gradient is their opposite."
            ),
            self.figures(before.iteration, plot.sigmoid(errors=True), profile),
            [Formula(latex, [first, whole, *self.loss_remarks()], "3.30")],
            values={"iteration": iteration.number, "gradient": gradient},
        )

    def show_hessian(self, iteration: Iteration) -> Page:
        assert iteration.curvature is not None
        digits, before, hessian = self.digits, iteration.before, iteration.curvature.hessian
        plot, x = self.score_plot(before.iteration), self.objective.X_hat[:, 0]
        variances = sigmoid(plot.z) * sigmoid(-plot.z)
        terms = sum_over(
            len(x), lambda row: f"{bracketed(short(x[row], digits))}² × {digits(variances[row])}"
        )
        if self.is_penalised:
            terms += f" + {digits(self.objective.penalty[0])}"
        lines: list[Working] = [
            [f"H₁₁ = ({terms}){self.divisor} =", Result(digits(hessian[0, 0]))],
            ["H =", digits.matrix(hessian)],
            *self.loss_remarks(),
        ]
        aim = self.canvas.restrict(self.scaling.to_data_units(iteration.after.beta))
        canvas = boundary_figure(
            self.canvas,
            self.scaling.to_data_units(before.beta),
            [Line("aim", aim, color=FOCUS, dashed=True)],
            [LegendEntry(_("next"), FOCUS, Swatch.DASHES)],
        )
        profile = profile_figure(self.objective, iteration, parabola=True)
        latex = r"H = \sum_i \hat{x}_i\hat{x}_i^{\mathrm{T}}\,p_1(1 - p_1)"
        figures = [canvas, plot.sigmoid(errors=True), profile]
        return self.hessian_page(iteration, figures, Formula(latex, lines, "3.31"))

    def show_update(self, iteration: Iteration) -> Page:
        digits, number = self.digits, iteration.number
        lines: list[Working] = [self.update_line(iteration)]
        if iteration.curvature is not None:
            hessian, gradient = iteration.curvature.hessian, iteration.slope.gradient
            lines[:0] = [
                ["H =", digits.matrix(hessian)],
                [Fraction("∂ℓ", "∂β"), "=", digits.column(gradient)],
            ]
        figures = self.figures(number, self.score_plot(number).sigmoid(errors=True))
        formula = Formula(self.update_latex, lines, "3.29" if self.newton else "")
        return self.update_page(iteration, figures, formula)

    def score_plot(self, reached: int) -> ScorePlot:
        X_hat = self.objective.X_hat
        farthest = float(np.abs(X_hat @ self.history[-1].beta).max())
        reach = min(max(2 * math.ceil(farthest / 2), 4), 12)
        return ScorePlot(self.canvas, X_hat @ self.history[reached].beta, reach)

    def figures(self, reached: int, scores: Figure, third: Figure | None = None) -> list[Figure]:
        beta = self.scaling.to_data_units(self.history[reached].beta)
        return [boundary_figure(self.canvas, beta), scores, third or self.loss_figure(reached)]
