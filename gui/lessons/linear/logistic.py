"""Logistic regression: the model, then its training by Newton's method or gradient descent."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property

import numpy as np

from algorithms.linear import LogisticRegression
from algorithms.linear.cross_entropy import CrossEntropy, row_losses
from algorithms.linear.iteration import Outcome, Stop
from algorithms.linear.two_class import sigmoid
from gui.lessons.lesson import Step
from gui.lessons.linear import logistic_settings as declared
from gui.lessons.linear.iterative import ITERATIONS, MODEL_PHASE, Iteration, IterativeLesson
from gui.lessons.linear.logistic_figures import ScorePlot, boundary_figure, profile_figure
from gui.lessons.linear.logistic_model import HandLine, ModelPages
from gui.lessons.linear.logistic_settings import BOUNDARY, L2, LEARNING_RATE, LOSS, SOLVER
from gui.lessons.samples import Needs, Task
from gui.page.color import FOCUS
from gui.page.figure import Axis, Figure, LegendEntry, Swatch
from gui.page.marks import Line, Mark
from gui.page.numbers import bracketed, exact, percent, summed
from gui.page.page import Formula, Fraction, Offer, Page, Piece, Result
from gui.text import Text, _

HOPELESS_ITERATIONS = 300  # of descent, where there is no minimum to reach


class Logistic(IterativeLesson):
    idea = Text(
        "A straight boundary, with a probability that changes smoothly across it. Training looks "
        "for the weights under which the true labels are most likely."
    )
    needs = Needs(Task.TWO_CLASSES)
    examples = declared.EXAMPLES
    own_parameters = declared.PARAMETERS
    loss_symbol = "ℓ"

    def train(self) -> Iterator[Step]:
        settings = self.settings
        self.newton = settings[SOLVER] == "newton"
        iterations = settings[ITERATIONS]
        if iterations is None and not self.newton and self.has_no_optimum:
            iterations = HOPELESS_ITERATIONS
        self.model = LogisticRegression(
            solver=settings[SOLVER],
            l2=settings[L2],
            learning_rate=settings[LEARNING_RATE],
            iterations=iterations,
            standardize=settings[declared.STANDARDIZE],
            mean_loss=None if settings[LOSS] == "auto" else settings[LOSS] == "mean",
            start=self.start(),
        )
        yield from self.narrate(self.model.steps(self.samples.X, self.samples.y))

    def opening(self) -> Iterator[Step]:
        if not self.newton:
            self.automatic[LEARNING_RATE] = self.model.learning_rate_
        yield Step(MODEL_PHASE, "score", lambda: ModelPages(self).score(), key=True)
        yield Step(MODEL_PHASE, "sigmoid", lambda: ModelPages(self).probability(), key=True)
        yield Step(MODEL_PHASE, "odds", lambda: ModelPages(self).odds(), seconds=2.5)
        yield Step(MODEL_PHASE, "log-odds", lambda: ModelPages(self).log_odds(), seconds=2.5)
        yield Step(MODEL_PHASE, "likelihood", lambda: ModelPages(self).likelihood())
        yield Step(
            MODEL_PHASE, "loss", lambda: ModelPages(self).cross_entropy(self.scaling), key=True
        )
        if self.is_scaled:
            yield Step(MODEL_PHASE, "scaling", self.show_scaling)

    def parts(self) -> Mapping[str, Callable[[Iteration], Page]]:
        parts = {
            "predict": self.show_predictions,
            "residuals": self.show_residuals,
            "gradient": self.show_gradient,
        }
        return {**parts, "hessian": self.show_hessian} if self.newton else parts

    def result(self) -> Mapping[str, object]:
        model, samples = self.model, self.samples
        z = model.decision_function(samples.X)
        wrong = np.flatnonzero((z > 0) != samples.y)
        return {
            "w": model.coef_,
            "b": model.intercept_,
            "classes": samples.classes,
            "loss": self.history[-1].loss,
            "cross_entropy": row_losses(z, samples.y).sum(),
            "accuracy": 1 - len(wrong) / len(samples),
            "misclassified": samples.rows[wrong] + 1,
            "iterations": model.n_iter_,
            "outcome": self.outcome,
        }

    def show_scaling(self) -> Page:
        canvas, scaled = self.canvas, self.scaling.apply(self.samples.X)
        xy = canvas.xy.copy()
        xy[:, : len(canvas.shown)] = scaled[:, canvas.shown]
        axes = canvas.axes
        for position in range(len(canvas.shown)):
            axes[position] = Axis.around(f"{axes[position].label}′", xy[:, position])
        figure = Figure("standardised", _("Standardised"), axes[0], axes[1], [canvas.copies(xy)])
        formula = self.scaling_formula()
        if self.model.l2:
            formula = self.scaling_formula(r"x' = \frac{x - \mu}{\sqrt{\sigma^2 + \lambda/m}}")
        return Page(
            _("Standardise the features"),
            _(
                "With every feature centred and on one scale, one step size suits all the weights. "
                "The result is turned back into the data's own units at the end."
            ),
            [canvas.figure([canvas.points()]), figure],
            [formula],
            values={"mean": self.scaling.centre, "deviation": self.scaling.spread},
        )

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
            caption = _("Training starts with all weights at zero, so every row gets p₁ = 0.5.")
        return Page(
            _("Iteration {n}: predict", n=iteration.number),
            caption,
            self.figures(reached, plot.predictions()),
            [
                Formula(
                    r"p_1 = \frac{1}{1 + e^{-\beta^{\mathrm{T}}\hat{x}}}, \quad \hat{x} = (x;\,1)",
                    [line],
                    "3.23",
                )
            ],
            self.row_table({"z": plot.z, "p₁": p1, "y": self.samples.y.astype(np.float64)}),
            values={"iteration": iteration.number, "p1": p1},
        )

    def show_residuals(self, iteration: Iteration) -> Page:
        before, y = iteration.before, self.samples.y
        plot = self.score_plot(before.iteration)
        losses, errors = row_losses(plot.z, y), y - sigmoid(plot.z)
        total = self.digits(losses.sum())
        latex = r"\sum_i \left(-y_i\beta^{\mathrm{T}}\hat{x}_i + \ln(1 + e^{\beta^{\mathrm{T}}\hat{x}_i})\right)"
        if self.model.l2:
            penalty = self.objective.penalty @ before.beta**2 / 2
            total = f"({total} + {self.digits(penalty)})"
        line = [f"ℓ = {total}{self.divisor} =", Result(self.digits(before.loss))]
        plain = not self.model.l2 and not self.model.mean_loss_
        return Page(
            _("Iteration {n}: measure the errors", n=iteration.number),
            _("Each red stem is a row's error, y − p₁: how far its probability is from its label."),
            self.figures(before.iteration, plot.sigmoid(errors=True)),
            [Formula(latex, [["ℓ =", line[1]] if plain else line, *self.loss_remarks()], "3.27")],
            self.row_table({"y − p₁": errors, "−ln p": losses}),
            values={"iteration": iteration.number, "residuals": errors, "loss": before.loss},
        )

    def show_gradient(self, iteration: Iteration) -> Page:
        before, digits = iteration.before, self.digits
        plot = self.score_plot(before.iteration)
        errors = self.samples.y - sigmoid(plot.z)
        feature = self.canvas.shown[0]
        x = self.objective.X_hat[:, feature]
        listed = range(len(x)) if len(x) <= 3 else (0, 1, 2, -1)
        terms = summed(
            (f"{digits(x[row])} × {bracketed(digits(errors[row]))}" for row in listed), 3
        )
        total = f"−[{terms}]"
        if self.model.l2:
            total = f"({summed([total, digits(self.objective.penalty[feature] * before.beta[feature])])})"
        gradient = iteration.slope.gradient
        first: list[Piece] = [
            Fraction("∂ℓ", f"∂{self.weight_names()[feature]}"),
            f"= {total}{self.divisor} =",
            Result(digits(gradient[feature])),
        ]
        latex = r"\frac{\partial\ell}{\partial\beta} = -\sum_i \hat{x}_i\,(y_i - p_1)"
        whole = [Fraction("∂ℓ", "∂β"), "=", digits.column(gradient)]
        profile = profile_figure(self.objective, iteration, parabola=False)
        return Page(
            _("Iteration {n}: the gradient", n=iteration.number),
            _(
                "Every row pulls on the weights in proportion to its error. The pulls add up to "
                "the slope of the loss."
            ),
            self.figures(before.iteration, plot.sigmoid(errors=True), profile),
            [Formula(latex, [first, whole, *self.loss_remarks()], "3.30")],
            values={"iteration": iteration.number, "gradient": gradient},
        )

    def show_hessian(self, iteration: Iteration) -> Page:
        assert iteration.curvature is not None
        reached, hessian = iteration.before.iteration, iteration.curvature.hessian
        latex = r"H = \sum_i \hat{x}_i\hat{x}_i^{\mathrm{T}}\,p_1(1 - p_1)"
        profile = profile_figure(self.objective, iteration, parabola=True)
        return Page(
            _("Iteration {n}: the curvature", n=iteration.number),
            _(
                "The Hessian tells how the slope changes. With it, Newton's method fits a "
                "parabola to the loss and aims for its lowest point."
            ),
            self.figures(reached, self.score_plot(reached).sigmoid(errors=True), profile),
            [Formula(latex, [["H =", self.digits.matrix(hessian)], *self.loss_remarks()], "3.31")],
            values={"iteration": iteration.number, "hessian": hessian},
        )

    def show_update(self, iteration: Iteration) -> Page:
        number, digits, update = iteration.number, self.digits, iteration.update
        notes = []
        if self.newton:
            line = [digits.column(iteration.before.beta), "+", digits.column(update.move)]
            latex = r"\beta \leftarrow \beta - H^{-1}\,\frac{\partial\ell}{\partial\beta}"
            formula = Formula(latex, [[*line, "=", digits.column(iteration.after.beta)]], "3.29")
            if update.halvings:
                notes.append(
                    _(
                        "The full step would raise the loss, so 1/{n} of it is taken.",
                        n=2**update.halvings,
                    )
                )
        else:
            latex = r"\beta \leftarrow \beta - \eta\,\frac{\partial\ell}{\partial\beta}"
            formula = self.descent_formula(latex, iteration, self.model.learning_rate_)
        return Page(
            _("Iteration {n}: update the weights", n=number),
            self.loss_change(iteration),
            self.figures(number, self.score_plot(number).sigmoid(errors=True)),
            [formula],
            self.iteration_table(number),
            values=self.iteration_values(iteration),
            notes=notes,
        )

    def show_result(self, stop: Stop) -> Page:
        last, samples = self.history[-1], self.samples
        plot = self.score_plot(last.iteration)
        right = int(np.count_nonzero((plot.z > 0) == samples.y))
        accuracy = [_("Training accuracy"), "=", Fraction(str(right), str(len(samples))), "="]
        figures = self.figures(last.iteration, plot.sigmoid())
        notes = []
        if self.settings[BOUNDARY] is not None:
            figures[0], note = self.against_hand_line(stop)
            notes.append(note)
        page = Page(
            _("The most likely boundary"),
            _(
                "After {n} iterations the gradient has vanished. The loss is convex, so {loss} is "
                "its lowest value.",
                n=last.iteration,
                loss=self.digits(last.loss),
            ),
            figures,
            [
                self.weights_formula(stop.beta),
                Formula("", [[*accuracy, Result(percent(right / len(samples)))]]),
            ],
            self.iteration_table(last.iteration),
            values=self.result(),
            notes=notes,
        )
        return page if self.outcome is Outcome.CONVERGED else self.explain_failure(page, stop)

    def explain_failure(self, page: Page, stop: Stop) -> Page:
        last, digits = self.history[-1], self.digits
        if self.outcome is Outcome.NO_OPTIMUM:
            caption = _(
                "A line separates these classes, and steepening it always lowers the loss, so the "
                "weights would grow for ever. Stopped at ‖w‖ = {norm}. An L2 penalty gives the "
                "loss a minimum.",
                norm=digits(float(np.linalg.norm(stop.beta[:-1]))),
            )
            offer = Offer(Text("Add an L2 penalty, λ = 1"), (L2.to(1.0),))
            return replace(page, title=_("No best weights exist"), caption=caption, offers=[offer])
        safe = (LEARNING_RATE.to(None), declared.STANDARDIZE.to(None), ITERATIONS.to(None))
        offers = [Offer(Text("Let Newton's method finish"), (SOLVER.to("newton"), *safe))]
        if not self.newton and (self.outcome is Outcome.DIVERGED or self.loss_rose):
            caption = _(
                "With η = {rate} the steps overshoot, and the loss jumps about instead of falling. "
                "Lower the rate.",
                rate=exact(self.model.learning_rate_),
            )
            offers.insert(0, Offer(Text("Use a safe rate"), (LEARNING_RATE.to(None),)))
            title = _("The descent diverges")
            return replace(page, title=title, caption=caption, offers=offers, alarm=True)
        caption = _(
            "After {n} iterations the loss is {loss}; its minimum is {minimum}. More iterations, "
            "a better rate or standardised features would close the gap.",
            n=last.iteration,
            loss=digits(last.loss),
            minimum=digits(self.least_loss),
        )
        return replace(page, title=_("Stopped short of the bottom"), caption=caption, offers=offers)

    def against_hand_line(self, stop: Stop) -> tuple[Figure, str]:
        hand = HandLine(self)
        coefficients = self.canvas.restrict(hand.beta)
        marks: list[Mark] = [Line("yours", coefficients, color=FOCUS, dashed=True), *hand.handles()]
        legend = [LegendEntry(_("your line"), FOCUS, Swatch.DASHES)]
        beta = self.scaling.to_scaled_units(hand.beta)
        note = _("Your line's loss is {loss}.", loss=self.digits(self.objective.loss(beta, hand.z)))
        return boundary_figure(self.canvas, stop.beta, marks, legend), note

    @cached_property
    def objective(self) -> CrossEntropy:
        return self.model.objective(self.samples.X, self.samples.y)

    @cached_property
    def reference(self) -> LogisticRegression:
        """Newton's method run to its end, which knows what a shorter or slower run cannot."""
        reference = LogisticRegression(l2=self.settings[L2])
        deque(reference.steps(self.samples.X, self.samples.y), maxlen=0)
        return reference

    @property
    def has_no_optimum(self) -> bool:
        return self.reference.outcome_ is Outcome.NO_OPTIMUM

    @property
    def outcome(self) -> Outcome:
        unfinished = self.model.outcome_ is Outcome.OUT_OF_ITERATIONS
        return Outcome.NO_OPTIMUM if unfinished and self.has_no_optimum else self.model.outcome_

    @property
    def least_loss(self) -> float:
        beta = np.append(self.reference.coef_, self.reference.intercept_)
        z = self.reference.decision_function(self.samples.X)
        return self.objective.loss(self.scaling.to_scaled_units(beta), z)

    @property
    def loss_rose(self) -> bool:
        """Late in the run, where a sound descent only ever falls."""
        losses = self.trail[-10:, 1]
        return bool((np.diff(losses) > 1e-9 * losses[1:]).any())

    @property
    def divisor(self) -> str:
        return f" / {len(self.samples)}" if self.model.mean_loss_ else ""

    def loss_remarks(self) -> list[str]:
        """How this run's loss departs from the book's formula."""
        remarks = [_("The L2 penalty's term is added.")] if self.model.l2 else []
        if self.model.mean_loss_:
            remarks.append(
                _("For the mean loss, the sum is divided by m = {m}.", m=len(self.samples))
            )
        return remarks

    def score_plot(self, reached: int) -> ScorePlot:
        X_hat = self.objective.X_hat
        farthest = float(np.abs(X_hat @ self.history[-1].beta).max())
        reach = min(max(2 * math.ceil(farthest / 2), 4), 12)
        return ScorePlot(self.canvas, X_hat @ self.history[reached].beta, reach)

    def figures(self, reached: int, scores: Figure, third: Figure | None = None) -> list[Figure]:
        beta = self.scaling.to_data_units(self.history[reached].beta)
        return [boundary_figure(self.canvas, beta), scores, third or self.loss_figure(reached)]
