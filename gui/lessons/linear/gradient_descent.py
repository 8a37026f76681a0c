"""Gradient descent: a line, the map of its loss, and the walk downhill."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.linear import GradientDescentRegression
from algorithms.linear.iteration import Outcome, Stop
from algorithms.linear.scaling import Scaling
from gui.lessons.lesson import SEED, Counterpart, Step
from gui.lessons.linear import gradient_descent_questions
from gui.lessons.linear import gradient_descent_settings as declared
from gui.lessons.linear.gradient_descent_figures import DescentFigures
from gui.lessons.linear.gradient_descent_settings import LOSS, METHOD, STANDARDIZE
from gui.lessons.linear.iterative import (
    ITERATIONS,
    LEARNING_RATE,
    MODEL_PHASE,
    Iteration,
    Part,
)
from gui.lessons.linear.parts import row_table, scaling_formula
from gui.lessons.linear.regression import require_spread
from gui.lessons.phrases import first_and_last, for_row, score_line
from gui.lessons.samples import Needs, Task
from gui.page.color import INK, NO_CLASS, Color
from gui.page.figure import LegendEntry, Swatch
from gui.page.marks import Label, Point, Points, Side
from gui.page.numbers import bracketed, exact, summed
from gui.page.page import Formula, Fraction, Offer, Page, Piece, Result, Working
from gui.text import Text, _

NOISY_ITERATIONS = 200  # a noisy descent never settles, so it is stopped here
PROBES = {"A": Color(0), "B": Color(1), "C": Color(3)}  # sample lines on the map


class GradientDescent(DescentFigures):
    idea = Text(
        "Every line has a loss: how far it misses the points. Gradient descent starts from any "
        "line and keeps nudging it in the direction in which the loss falls fastest."
    )
    needs = Needs(Task.REGRESSION)
    examples = declared.EXAMPLES
    own_parameters = declared.PARAMETERS
    references = declared.REFERENCES
    symbols = declared.SYMBOLS
    script_outputs = declared.SCRIPT_OUTPUTS
    loss_symbol = "E"

    def train(self) -> Iterator[Step]:
        X, settings = self.samples.X, self.settings
        require_spread(self.samples)
        sizes = {"stochastic": 1, "mini-batch": settings[declared.BATCH_SIZE]}
        batch_size = sizes.get(settings[METHOD], len(X))
        self.noisy = batch_size < len(X)
        iterations = settings[ITERATIONS]
        self.model = GradientDescentRegression(
            learning_rate=settings[LEARNING_RATE],
            iterations=NOISY_ITERATIONS if self.noisy and iterations is None else iterations,
            batch_size=batch_size if self.noisy else None,
            momentum=settings[declared.MOMENTUM] if settings[METHOD] == "momentum" else 0.0,
            standardize=settings[STANDARDIZE],
            mean_loss=settings[LOSS] == "mean",
            start=self.start(),
            seed=settings[SEED],
        )
        yield from self.narrate(self.model.steps(X, self.samples.values))

    def opening(self) -> Iterator[Step]:
        self.automatic[LEARNING_RATE] = self.model.learning_rate_
        yield Step(MODEL_PHASE, "line", self.show_line, key=True, made=self.history[0])
        yield Step(MODEL_PHASE, "landscape", self.show_landscape, key=True)
        if self.is_scaled:
            yield Step(MODEL_PHASE, "scaling", self.show_scaling, key=True, made=self.scaling)

    def parts(self) -> Mapping[str, Part]:
        ask = gradient_descent_questions
        return {
            "predict": Part(
                self.show_predictions, lambda each: each.before, partial(ask.prediction, self)
            ),
            "residuals": Part(self.show_residuals, lambda each: each.before),
            "gradient": Part(
                self.show_gradient, lambda each: each.slope, partial(ask.direction, self)
            ),
            "update": Part(self.show_update, lambda each: each.update, partial(ask.landing, self)),
        }

    def counterpart(self) -> Counterpart:
        return Counterpart(
            "from sklearn.linear_model import LinearRegression\n\nestimator = "
            "LinearRegression().fit(X, y)",
            Text(
                "LinearRegression solves for the minimum directly. SGDRegressor descends, but by "
                "default one row at a time, with a shrinking rate, half this loss and "
                "an L2 penalty."
            ),
        )

    def result(self) -> Mapping[str, object]:
        model = self.model
        return {
            "w": model.coef_,
            "b": model.intercept_,
            "loss": self.history[-1].loss,
            "r2": model.score(self.samples.X, self.samples.values),
            "iterations": model.n_iter_,
            "learning_rate": model.learning_rate_,
            "outcome": model.outcome_,
        }

    def show_line(self) -> Page:
        first = self.history[0]
        beta = self.scaling.to_data_units(first.beta)
        caption = _(
            "We begin with a poor line. Its loss, {loss}, comes from the squared vertical gaps "
            "between it and the points.",
            loss=self.digits(first.loss),
        )
        terms = [
            f"{self.digits(w)}·{name}" for w, name in zip(beta, self.samples.names, strict=False)
        ]
        line = f"f(x) = {summed([*terms, self.digits(beta[-1])])}"
        return Page(
            _("A line and its loss"),
            caption,
            self.figures(0, in_data_units=True),
            [Formula(r"f(x) = w^{\mathrm{T}}x + b", [line], "3.2"), self.loss_formula(0)],
            values={"beta": beta, "loss": first.loss},
        )

    def show_landscape(self) -> Page:
        landscape, standard = self.landscape(in_data_units=True), Scaling.standard(self.samples.X)
        start = standard.to_scaled_units(self.scaling.to_data_units(self.history[0].beta))
        best = standard.to_scaled_units(self.best)
        # In standard units the contours are circles, so quarter turns place lines around the best.
        offset = complex(*landscape.place(start - best)) or complex(np.std(self.samples.values))
        lines, spots, working = [], [], []
        for turns, (name, color) in enumerate(PROBES.items(), 1):
            place = complex(*landscape.place(best)) + 0.7 * offset * 1j**turns
            beta = standard.to_data_units(landscape.moved(start, Point(place.real, place.imag)))
            lines.append(self.line(f"line {name}", beta, color))
            spots.append(
                Label(
                    name, landscape.place(beta), name, Side.RIGHT, color=color, bold=True, dot=True
                )
            )
            loss = self.digits(self.loss_of(beta))
            working.append(f"{name}:  E{self.digits.vector(landscape.place(beta))} = {loss}")
        legend = [LegendEntry(name, color) for name, color in PROBES.items()]
        return Page(
            _("Every line is a point on a map"),
            _(
                "Each pair (w, b) is one line, so the loss is a landscape over w and b. "
                "The best line lies at the bottom of it."
            ),
            self.figures(0, lines, spots, legend, residuals=False, in_data_units=True),
            [Formula(r"(w^*, b^*) = \arg\min_{(w,b)} E(w, b)", working, "3.4")],
        )

    def show_scaling(self) -> Page:
        return Page(
            _("Standardise the features"),
            _(
                "Giving each feature mean 0 and deviation 1 rounds the valley towards a bowl, "
                "so downhill points nearer the bottom. The line itself has not changed."
            ),
            self.figures(0, residuals=False),
            [scaling_formula(self, self.scaling)],
            values={"mean": self.scaling.centre, "deviation": self.scaling.spread},
            offers=[Offer(Text("See what happens without it"), (STANDARDIZE.to(False),))],
        )

    def show_predictions(self, iteration: Iteration) -> Page:
        before, digits = iteration.before, self.digits
        predictions = self.X_hat @ before.beta
        on_line = np.column_stack([self.canvas.xy[:, 0], predictions])
        styles = np.full(len(on_line), NO_CLASS)
        marks = [Points("predictions", on_line, styles, rows=self.samples.rows, size=0.6)]
        line = score_line("f(x)", before.beta[:-1], self.X_hat[0, :-1], before.beta[-1], digits)
        columns = {f"x{self.prime}": self.X_hat[:, self.canvas.shown[0]], "f(x)": predictions}
        return Page(
            _("Iteration {n}: predict", n=iteration.number),
            _("The current line gives a prediction for every row."),
            self.figures(before.iteration, marks, residuals=False),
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
        residuals = self.X_hat[rows] @ before.beta - self.samples.values[rows]
        factor: Piece = Fraction("2", str(len(rows))) if self.model.mean_loss else "2"
        lines: list[Sequence[Piece]] = []
        for column in (self.canvas.shown[0], -1):
            total = bracketed(digits(residuals @ self.X_hat[rows, column]))
            derivative = Fraction("∂E", f"∂{self.weight_names()[column]}")
            lines.append(
                [derivative, "=", factor, f"× {total} =", Result(digits(slope.gradient[column]))]
            )
        share = r"\frac{2}{m}" if self.model.mean_loss else "2"
        latex = rf"\nabla E = {share}\sum_i \left(f(x_i) - y_i\right)\,(x_i;\,1)"
        caption = _("The gradient points uphill, straight across the contour that we stand on.")
        if slope.batch is not None:
            caption = _(
                "Taken on only {n} of the rows, the gradient points only roughly uphill.",
                n=len(rows),
            )
        # Drawn at a length that can be seen; the true step is η times the gradient.
        x_axis, y_axis = self.landscape().axes(self.history[0].beta, self.weight_names())
        across, up = self.landscape().place(slope.gradient)
        size = math.hypot(across / x_axis.length, up / y_axis.length) or 1.0
        uphill = self.arrow(before.beta, 0.18 * slope.gradient / size)
        name = Label("gradient name", uphill.head, "∇E", Side.BELOW, bold=True)
        return Page(
            _("Iteration {n}: the gradient", n=iteration.number),
            caption,
            self.figures(before.iteration, on_map=[uphill, name], batch_of=iteration),
            [Formula(latex, lines, "3.5, 3.6")],
            values={"iteration": iteration.number, "gradient": slope.gradient},
        )

    def show_update(self, iteration: Iteration) -> Page:
        number, rate = iteration.number, self.model.learning_rate_
        formula = self.descent_formula(r"(w;b) \leftarrow (w;b) - \eta\,\nabla E", iteration, rate)
        if self.model.momentum and number > 1:
            last_move = self.digits.column(self.iterations[number - 2].update.move)
            line = list(formula.lines[0])
            line[1:1] = [f"+ {exact(self.model.momentum)} ×", last_move]
            formula = Formula(r"(w;b) \leftarrow (w;b) + \gamma\,v - \eta\,\nabla E", [line])
        ahead = []
        if number < len(self.iterations):
            ahead = [
                self.arrow(iteration.after.beta, -rate * self.iterations[number].slope.gradient)
            ]
        caption = self.loss_change(iteration)
        if self.noisy and iteration.after.loss > iteration.before.loss:
            caption = _(
                "The step suited this batch, but the loss on all rows rises to {after}.",
                after=self.digits(iteration.after.loss),
            )
        return Page(
            _("Iteration {n}: step downhill", n=number),
            caption,
            self.figures(number, on_map=ahead, batch_of=iteration),
            [formula],
            self.iteration_table(number),
            values=self.iteration_values(iteration),
        )

    def show_result(self, stop: Stop) -> Page:
        last = self.history[-1]
        best = replace(self.line("best", self.best, INK), width=1.5, dashed=True)
        page = Page(
            _("The bottom of the bowl"),
            _(
                "After {n} iterations the gradient has vanished: no small change of the "
                "line lowers "
                "the loss, {loss}.",
                n=last.iteration,
                loss=self.digits(last.loss),
            ),
            self.figures(
                last.iteration, [best], legend=[LegendEntry(_("best line"), INK, Swatch.DASHES)]
            ),
            [self.weights_formula(stop.beta)],
            self.iteration_table(last.iteration),
            values=self.result(),
        )
        if stop.outcome is Outcome.CONVERGED:
            too_fast = float(f"{1.1 * self.critical_rate:.2g}")
            offer = Offer(
                Text("Try η = {rate}", rate=exact(too_fast)), (LEARNING_RATE.to(too_fast),)
            )
            return replace(page, offers=[offer])
        unstable = not self.noisy and self.model.learning_rate_ >= self.critical_rate * (1 - 1e-9)
        if stop.outcome is Outcome.DIVERGED or unstable:
            return self.explain_divergence(page)
        return self.explain_early_stop(page)

    def explain_divergence(self, page: Page) -> Page:
        model, digits = self.model, self.digits
        values = {"rate": exact(model.learning_rate_), "limit": digits(self.critical_rate)}
        caption = _(
            "With η = {rate}, each step jumps across the valley and lands no lower than it began, "
            "so the errors never shrink. This loss needs η below {limit}.",
            **values,
        )
        if self.noisy:
            caption = _(
                "With η = {rate}, steps overshoot and the errors grow. Even on all rows η must be "
                "below {limit}, and a few rows can be much steeper.",
                **values,
            )
        top = "2" if not model.momentum else f"2 × (1 + {exact(model.momentum)})"
        top_symbols = r"2(1 + \gamma)" if model.momentum else "2"
        latex = rf"\eta < \frac{{{top_symbols}}}{{\lambda_{{\max}}}}"
        limit: Working = [
            "η <",
            Fraction(top, digits(model.curvature_)),
            "=",
            Result(digits(self.critical_rate)),
        ]
        return replace(
            page,
            title=_("The descent diverges"),
            caption=caption,
            formulas=[Formula(latex, [limit, _("λmax is the sharpest curvature of the loss.")])],
            offers=[Offer(Text("Use a safe rate"), (LEARNING_RATE.to(None),))],
            alarm=True,
        )

    def explain_early_stop(self, page: Page) -> Page:
        last = self.history[-1]
        values = {
            "n": last.iteration,
            "loss": self.digits(last.loss),
            "minimum": self.digits(self.loss_of(self.best)),
        }
        caption = self.short_of_minimum(self.loss_of(self.best))
        if self.noisy:
            caption = _(
                "After {n} iterations the loss is {loss}; its minimum is {minimum}. Each batch "
                "pulls its own way, so the line jitters unless the rate shrinks.",
                **values,
            )
        offers = [] if self.is_scaled else [Offer(Text("Standardise"), (STANDARDIZE.to(True),))]
        return replace(page, title=_("Stopped short of the bottom"), caption=caption, offers=offers)

    @property
    def critical_rate(self) -> float:
        return 2 * (1 + self.model.momentum) / self.model.curvature_

    def loss_formula(self, reached: int) -> Formula:
        evaluation = self.history[reached]
        residuals = self.X_hat @ evaluation.beta - self.samples.values
        squares = summed(first_and_last(residuals, lambda each: f"{bracketed(self.digits(each))}²"))
        total = f"[{squares}] / {len(residuals)}" if self.model.mean_loss else squares
        share = r"\frac{1}{m}" if self.model.mean_loss else ""
        latex = rf"E = {share}\sum_i \left(f(x_i) - y_i\right)^2"
        return Formula(latex, [[f"E = {total} =", Result(self.digits(evaluation.loss))]], "3.4")
