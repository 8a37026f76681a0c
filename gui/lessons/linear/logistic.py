"""Logistic regression: the model, then its training by Newton's method or gradient descent."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from algorithms.linear import LogisticRegression
from algorithms.linear.cross_entropy import row_losses
from algorithms.linear.iteration import Outcome, Stop
from algorithms.linear.two_class import sigmoid
from gui.lessons.lesson import Counterpart, Step
from gui.lessons.linear import logistic_questions as ask
from gui.lessons.linear import logistic_settings as declared
from gui.lessons.linear.iterative import ITERATIONS, MODEL_PHASE, Part
from gui.lessons.linear.logistic_figures import boundary_figure, row_bars
from gui.lessons.linear.logistic_iteration import LogisticIterations
from gui.lessons.linear.logistic_model import HandLine, ModelPages
from gui.lessons.linear.logistic_settings import BOUNDARY, L2, LEARNING_RATE, LOSS, SOLVER
from gui.lessons.phrases import accuracy_line
from gui.lessons.samples import Needs, Task
from gui.page.color import FOCUS
from gui.page.figure import Axis, Figure, LegendEntry, Swatch
from gui.page.marks import Line, Mark
from gui.page.numbers import exact
from gui.page.page import Formula, Offer, Page
from gui.page.questions import Question
from gui.text import Text, _

HOPELESS_ITERATIONS = 300  # of descent, where there is no minimum to reach


class Logistic(LogisticIterations):
    idea = Text(
        "A straight boundary, with a probability that changes smoothly across it. Training looks "
        "for the weights under which the true labels are most likely."
    )
    needs = Needs(Task.TWO_CLASSES)
    examples = declared.EXAMPLES
    own_parameters = declared.PARAMETERS
    references = declared.REFERENCES
    symbols = declared.SYMBOLS
    script_outputs = declared.SCRIPT_OUTPUTS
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
        yield Step(
            MODEL_PHASE,
            "sigmoid",
            lambda: ModelPages(self).probability(),
            key=True,
            question=partial(ask.probability, self),
            made=lambda: sigmoid(HandLine(self).z),
        )
        yield Step(MODEL_PHASE, "odds", lambda: ModelPages(self).odds(), seconds=2.5)
        yield Step(MODEL_PHASE, "log-odds", lambda: ModelPages(self).log_odds(), seconds=2.5)
        yield Step(MODEL_PHASE, "likelihood", lambda: ModelPages(self).likelihood())
        yield Step(
            MODEL_PHASE,
            "loss",
            lambda: ModelPages(self).cross_entropy(self.scaling),
            key=True,
            made=lambda: HandLine(self),
        )
        if self.is_scaled:
            yield Step(MODEL_PHASE, "scaling", self.show_scaling, made=self.scaling)

    def parts(self) -> Mapping[str, Part]:
        parts = {
            "predict": Part(self.show_predictions, lambda each: each.before),
            "residuals": Part(self.show_residuals, lambda each: each.before),
            "gradient": Part(self.show_gradient, lambda each: each.slope, partial(ask.slope, self)),
            "hessian": Part(self.show_hessian, lambda each: each.curvature),
            "update": Part(self.show_update, lambda each: each.update, partial(ask.update, self)),
        }
        return {name: part for name, part in parts.items() if self.newton or name != "hessian"}

    def result_question(self, stop: Stop) -> Callable[[], Question]:
        return partial(ask.decision, self, stop)

    def counterpart(self) -> Counterpart:
        C = repr(1 / self.model.l2) if self.model.l2 else "np.inf"
        return Counterpart(
            "from sklearn.linear_model import LogisticRegression\n\n"
            f'estimator = LogisticRegression(C={C}, solver="newton-cholesky", tol=1e-10).fit(X, y)',
            Text(
                "By default scikit-learn has an L2 penalty (C = 1/λ = 1), and stops L-BFGS earlier."
            ),
        )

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
        bars = row_bars(canvas, axes[0].label, xy[:, 0], axes[0].low, axes[0].high)
        formula = self.scaling_formula()
        if self.model.l2:
            formula = self.scaling_formula(r"x' = \frac{x - \mu}{\sqrt{\sigma^2 + \lambda/m}}")
        return Page(
            _("Standardise the features"),
            _(
                "With every feature centred and on one scale, one step size suits all the weights. "
                "The result is turned back into the data's own units at the end."
            ),
            [canvas.figure([canvas.points()]), figure, bars],
            [formula],
            values={"mean": self.scaling.centre, "deviation": self.scaling.spread},
        )

    def show_result(self, stop: Stop) -> Page:
        last, samples = self.history[-1], self.samples
        plot = self.score_plot(last.iteration)
        right = int(np.count_nonzero((plot.z > 0) == samples.y))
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
                Formula(
                    r"\beta^* = \arg\min_\beta \ell(\beta)",
                    [accuracy_line(right, len(samples))],
                    "3.28",
                ),
            ],
            self.iteration_table(last.iteration),
            values=self.result(),
            notes=notes,
        )
        return page if self.outcome is Outcome.CONVERGED else self.explain_failure(page, stop)

    def explain_failure(self, page: Page, stop: Stop) -> Page:
        digits = self.digits
        if self.outcome is Outcome.NO_OPTIMUM:
            caption = _(
                "{reason} Steepening that line always lowers the loss, so the weights would grow "
                "for ever. Stopped at ‖w‖ = {norm}. An L2 penalty gives the loss a minimum.",
                reason=self.separability(),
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
        caption = self.short_of_minimum(self.least_loss)
        return replace(page, title=_("Stopped short of the bottom"), caption=caption, offers=offers)

    def separability(self) -> str:
        X, y = self.samples.X, self.samples.y
        if self.model.score(X, y) == 1:
            return _("A line separates these classes.")
        if self.reference.score(X, y) == 1:
            return _("A line separates these classes, though training has not reached it yet.")
        return _("Some line has no row on its wrong side, though some lie exactly on it.")

    def against_hand_line(self, stop: Stop) -> tuple[Figure, str]:
        hand = HandLine(self)
        coefficients = self.canvas.restrict(hand.beta)
        marks: list[Mark] = [Line("yours", coefficients, color=FOCUS, dashed=True), *hand.handles()]
        legend = [LegendEntry(_("your line"), FOCUS, Swatch.DASHES)]
        beta = self.scaling.to_scaled_units(hand.beta)
        note = _("Your line's loss is {loss}.", loss=self.digits(self.objective.loss(beta, hand.z)))
        return boundary_figure(self.canvas, stop.beta, marks, legend), note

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
