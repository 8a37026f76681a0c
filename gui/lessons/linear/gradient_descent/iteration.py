"""The pages of one iteration of gradient descent."""

from collections.abc import Sequence

import numpy as np

from gui.kit.lines import for_row
from gui.kit.phrases import first_and_last, score_line
from gui.lessons.linear.gradient_descent.figures import DescentFigures
from gui.lessons.linear.shared.iterative import Iteration
from gui.lessons.linear.shared.loss_landscape import share_of_map
from gui.lessons.linear.shared.parts import row_table
from gui.lessons.linear.shared.regression import fitted_dots
from gui.page.marks import Label, Side
from gui.page.numbers import bracketed, exact, summed
from gui.page.page import Formula, Page
from gui.page.pieces import Fraction, Piece, Result
from gui.page.spelling import Working
from gui.text import _

ARROW_SHARE = 0.2  # of the map: the gradient itself may be too long or too short to see


class DescentIterations(DescentFigures):
    def show_predictions(self, iteration: Iteration) -> Page:
        before, digits = iteration.before, self.digits
        predictions = self.X_hat @ before.beta
        dots, entry = fitted_dots(self.canvas, predictions)
        line = score_line("f(x)", before.beta[:-1], self.X_hat[0, :-1], before.beta[-1], digits)
        columns = {f"x{self.prime}": self.X_hat[:, self.canvas.shown[0]], "f(x)": predictions}
        return Page(
            _("Iteration {n}: predict", n=iteration.number),
            _("The current line gives a prediction for every row."),
            self.figures(before.iteration, [dots], legend=[entry], residuals=False),
            [
                Formula(
                    r"f(x_i) = w^{\mathrm{T}}x_i + b",
                    [for_row(self.samples.row_label(0)), line],
                    "3.3",
                )
            ],
            row_table(self, {**columns, "y": self.samples.values}),
            values={"iteration": iteration.number, "predictions": predictions},
        )

    def show_residuals(self, iteration: Iteration) -> Page:
        before = iteration.before
        predictions, y = self.X_hat @ before.beta, self.samples.values
        return Page(
            _("Iteration {n}: measure the errors", n=iteration.number),
            _(
                "Each residual is the prediction minus the true value. Squaring makes every miss "
                "count, and large ones most."
            ),
            self.figures(before.iteration),
            [self.loss_formula(before.iteration)],
            row_table(self, {"f(x)": predictions, "y": y, "f(x) − y": predictions - y}),
            values={
                "iteration": iteration.number,
                "residuals": predictions - y,
                "loss": before.loss,
            },
        )

    def show_gradient(self, iteration: Iteration) -> Page:
        before, slope, digits = iteration.before, iteration.slope, self.digits
        rows = np.arange(len(self.samples)) if slope.batch is None else slope.batch
        residuals = self.X_hat @ before.beta - self.samples.values
        factor: Piece = Fraction("2", str(len(rows))) if self.model.mean_loss else "2"
        lines: list[Sequence[Piece]] = []
        for column in (self.canvas.shown[0], -1):
            total = bracketed(digits(residuals[rows] @ self.X_hat[rows, column]))
            derivative = Fraction("∂E", f"∂{self.weight_names()[column]}")
            lines.append(
                [derivative, "=", factor, f"× {total} =", Result(digits(slope.gradient[column]))]
            )
        share = r"\frac{2}{m}" if self.model.mean_loss else "2"
        latex = rf"\nabla E = {share}\sum_i \left(f(x_i) - y_i\right)\,(x_i;\,1)"
        caption = _("The gradient points uphill, straight across the contour that we stand on.")
        if slope.batch is not None:
            caption = _(
                "Taken on only {n} {n:row|rows}, the gradient is cheap, but just a rough "
                "guess at the "
                "way uphill.",
                n=len(rows),
            )
        size = share_of_map(self.landscape().place(slope.gradient), *self.map_axes()) or 1.0
        uphill = self.arrow(before.beta, ARROW_SHARE * slope.gradient / size)
        x, x_name = self.X_hat[:, self.canvas.shown[0]], f"x{self.prime}"
        columns = {"f(x) − y": residuals, x_name: x, _("product"): residuals * x}
        name = Label("gradient name", uphill.head, "∇E", Side.BELOW, bold=True)
        return Page(
            _("Iteration {n}: the gradient", n=iteration.number),
            caption,
            self.figures(before.iteration, on_map=[uphill, name], batch_of=iteration),
            [Formula(latex, lines, "3.5, 3.6")],
            row_table(self, columns, slope.batch),
            values={"iteration": iteration.number, "gradient": slope.gradient},
        )

    def show_update(self, iteration: Iteration) -> Page:
        number, rate = iteration.number, self.model.learning_rate_
        before, after = iteration.before, iteration.after
        latex = r"(w;b) \leftarrow (w;b) - \eta\,\nabla E"
        line = self.descent_line(before.beta, rate, iteration.slope.gradient, after.beta)
        if self.model.momentum and number > 1:
            latex = r"(w;b) \leftarrow (w;b) + \gamma\,v - \eta\,\nabla E"
            last_move = self.digits.column(self.iterations[number - 2].update.move)
            line[1:1] = [f"+ {exact(self.model.momentum)} ×", last_move]
        ahead = []
        if number < len(self.iterations):
            ahead = [self.arrow(after.beta, self.iterations[number].update.move)]
        return Page(
            _("Iteration {n}: update the weights", n=number),
            self._what_the_step_did(iteration),
            self.figures(number, on_map=ahead, batch_of=iteration),
            [Formula(latex, [line])],
            self.iteration_table(number),
            values=self.iteration_values(iteration),
        )

    def _what_the_step_did(self, iteration: Iteration) -> str:
        before, after = iteration.before, iteration.after
        losses = {"before": self.digits(before.loss), "after": self.digits(after.loss)}
        if iteration.slope.batch is not None and after.loss > before.loss:
            return _(
                "The step followed this batch alone, and the loss on all rows rises to {after}.",
                **losses,
            )
        residuals = self.X_hat @ after.beta - self.samples.values
        ends_uphill = residuals @ (self.X_hat @ iteration.update.move) > 0
        if ends_uphill and after.loss < before.loss and losses["before"] != losses["after"]:
            return _(
                "The step overshoots the lowest point on its way, but still brings the loss from "
                "{before} down to {after}.",
                **losses,
            )
        return self.loss_change(iteration)

    def loss_formula(self, reached: int) -> Formula:
        evaluation = self.history[reached]
        residuals = self.X_hat @ evaluation.beta - self.samples.values
        squares = summed(first_and_last(residuals, lambda each: f"{bracketed(self.digits(each))}²"))
        total = f"[{squares}] / {len(residuals)}" if self.model.mean_loss else squares
        share = r"\frac{1}{m}" if self.model.mean_loss else ""
        latex = rf"E = {share}\sum_i \left(f(x_i) - y_i\right)^2"
        line: Working = [f"E = {total} =", Result(self.digits(evaluation.loss))]
        remarks = [self.mean_loss_remark()] if self.model.mean_loss else []
        return Formula(latex, [line, *remarks], "3.4")
