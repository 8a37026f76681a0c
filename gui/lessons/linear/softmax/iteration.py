"""The pages of one iteration of softmax regression."""

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear import SoftmaxRegression
from algorithms.linear.iteration import Evaluation
from algorithms.linear.softmax_loss import row_losses, softmax
from gui.kit.lines import for_row
from gui.lessons.linear.shared.iterative import Iteration
from gui.lessons.linear.shared.likelihood import LikelihoodLesson
from gui.lessons.linear.shared.likelihood_figures import profile_figure, row_bars
from gui.lessons.linear.shared.parts import row_table, sum_over
from gui.lessons.linear.softmax.figures import corners_figure, region_figure
from gui.lessons.linear.softmax.verdict import MOST_WORKED, SOFTMAX_LATEX
from gui.page.figure import Figure
from gui.page.numbers import bracketed, subscript, summed
from gui.page.page import Formula, Page
from gui.page.pieces import Fraction, Matrix, Result
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import _

MOST_ROWS = 5


class SoftmaxIterations(LikelihoodLesson):
    model: SoftmaxRegression

    @property
    def weight_count(self) -> int:
        return len(self.samples.classes) * super().weight_count

    def weight_names(self) -> list[str]:
        """β's rows end to end: the class's number comes first."""
        features = [subscript(index + 1) for index in range(len(self.samples.features))]
        names = []
        for label in (subscript(index + 1) for index in range(len(self.samples.classes))):
            names += [*(f"w{label},{feature}" for feature in features), f"b{label}"]
        return [name + self.prime for name in names]

    def probabilities(self, evaluation: Evaluation) -> Floats:
        return softmax(self.objective.scores(evaluation.beta))

    def figures(
        self, evaluation: Evaluation, second: Figure | None = None, *, errors: bool = True
    ) -> list[Figure]:
        return [
            region_figure(self.canvas, self.scaling.to_data_units(evaluation.beta)),
            second or self.loss_figure(evaluation.iteration),
            corners_figure(self.canvas, self.probabilities(evaluation), errors=errors),
        ]

    def show_predictions(self, iteration: Iteration) -> Page:
        before, digits = iteration.before, self.digits
        z, p = self.objective.scores(before.beta), self.probabilities(before)
        caption = _("The current weights give every row a score and a probability for each class.")
        if not before.beta.any():
            caption = _(
                "Training starts afresh with all weights at zero, so every class gets the same "
                "probability, 1/{count}.",
                count=p.shape[1],
            )
        lines = [
            for_row(self.samples.row_label(0)),
            f"z = {digits.vector(z[0])}",
            f"p = {digits.vector(p[0])}",
        ]
        own = p[np.arange(len(p)), self.samples.y]
        columns = {
            f"p{subscript(label + 1)}": p[:, label] for label in range(min(p.shape[1], MOST_WORKED))
        }
        return Page(
            _("Iteration {n}: predict", n=iteration.number),
            caption,
            self.figures(before, row_bars(self.canvas, "p(y | x)", own, 0, 1), errors=False),
            [Formula(SOFTMAX_LATEX, lines)],
            row_table(self, columns),
            values={"iteration": iteration.number, "p": p},
        )

    def show_residuals(self, iteration: Iteration) -> Page:
        before, digits = iteration.before, self.digits
        losses = row_losses(self.objective.scores(before.beta), self.samples.y)
        terms = sum_over(len(losses), lambda row: digits(losses[row]))
        if self.is_penalised:
            terms += f" + {digits(float((self.objective.penalty * before.beta**2).sum() / 2))}"
        line: Working = [f"ℓ = ({terms}){self.divisor} =", Result(digits(before.loss))]
        return Page(
            _("Iteration {n}: measure the errors", n=iteration.number),
            _(
                "Each red line is a row's error: the way from its probabilities to its own "
                "class's corner."
            ),
            self.figures(before, row_bars(self.canvas, "−ln p", losses, 0, 1.3 * losses.max())),
            [Formula(r"\ell = -\sum_i \ln p(y_i \mid x_i)", [line, *self.loss_remarks()])],
            row_table(self, {"p(y | x)": np.exp(-losses), "−ln p": losses}),
            values={"iteration": iteration.number, "loss": before.loss},
        )

    def show_gradient(self, iteration: Iteration) -> Page:
        before, digits, feature = iteration.before, self.digits, self.canvas.shown[0]
        errors = self.probabilities(before)[:, 0] - (self.samples.y == 0)
        x, gradient = self.objective.X_hat[:, feature], iteration.slope.gradient
        terms = sum_over(len(x), lambda row: f"{digits(errors[row])} × {bracketed(digits(x[row]))}")
        if self.is_penalised:
            terms = summed(
                [terms, digits(self.objective.penalty[feature] * before.beta[0, feature])]
            )
        lines: list[Working] = [
            [
                Fraction("∂ℓ", f"∂{self.weight_names()[feature]}"),
                f"= ({terms}){self.divisor} =",
                Result(digits(gradient[0, feature])),
            ],
            [Fraction("∂ℓ", "∂β"), "=", self.beta_matrix(gradient)],
        ]
        latex = r"\frac{\partial\ell}{\partial\beta_k} = \sum_i (p_k - [y_i = k])\,\hat{x}_i"
        return Page(
            _("Iteration {n}: the gradient", n=iteration.number),
            _(
                "Every row pulls its own class's weights towards itself, and pushes the others "
                "away in proportion to the probability that they took."
            ),
            self.figures(before, profile_figure(self.objective, iteration, parabola=False)),
            [Formula(latex, [*lines, *self.loss_remarks()])],
            values={"iteration": iteration.number, "gradient": gradient},
        )

    def show_hessian(self, iteration: Iteration) -> Page:
        assert iteration.curvature is not None
        hessian = iteration.curvature.hessian
        latex = r"H_{kj} = \sum_i p_k([k = j] - p_j)\,\hat{x}_i\hat{x}_i^{\mathrm{T}}"
        size = _(
            "H has a block for each pair of classes, and {size} rows in all.", size=len(hessian)
        )
        profile = profile_figure(self.objective, iteration, parabola=True)
        formula = Formula(latex, [["H =", self.digits.matrix(hessian)], size, *self.loss_remarks()])
        return self.hessian_page(iteration, self.figures(iteration.before, profile), formula)

    def show_update(self, iteration: Iteration) -> Page:
        """Worked for the first class; the others go the same way."""
        beta, notes = iteration.after.beta, []
        if iteration.number == 1 and np.abs(beta.sum(axis=0)).max() <= 1e-6 * np.abs(beta).max():
            notes.append(
                _(
                    "Adding the same weights to every class changes no probability. Here they add "
                    "up to zero over the classes."
                )
            )
        heading = _("For “{name}”:", name=self.samples.classes[0])
        formula = Formula(self.update_latex, [heading, self.update_line(iteration)])
        return self.update_page(iteration, self.figures(iteration.after), formula, notes)

    def beta_matrix(self, beta: Floats) -> Matrix:
        """A row for each class, abridged to fit beside the figures."""
        rows = [tuple(map(self.digits, row)) for row in beta[:MOST_ROWS]]
        rows = [row if len(row) <= 3 else (row[0], "…", row[-1]) for row in rows]
        if len(beta) > MOST_ROWS:
            rows.append(("⋮",) * len(rows[0]))
        return Matrix(tuple(rows))

    def ask_slope(self, iteration: Iteration) -> Question:
        digits, before, name = self.digits, iteration.before, self.samples.classes[0]
        given = [
            f"Σ p₁ = {digits(float(self.probabilities(before)[:, 0].sum()))}",
            _("Rows of “{name}”: {count}.", name=name, count=int((self.samples.y == 0).sum())),
            *([self.mean_loss_remark()] if self.model.mean_loss_ else []),
        ]
        return TypeNumber(
            _("What is ∂ℓ/∂b for the class “{name}”?", name=name),
            _("Subtract the number of rows in the class from the sum of its probabilities."),
            self.figures(before)[::2],
            formulas=[
                Formula(r"\frac{\partial\ell}{\partial b_k} = \sum_i (p_k - [y_i = k])", given)
            ],
            value=float(iteration.slope.gradient[0, -1]),
            slack=10.0**-digits.decimals,
        )
