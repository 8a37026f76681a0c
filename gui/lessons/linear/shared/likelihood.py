"""What the logistic and softmax lessons share: training, its pages, and how it ended."""

from abc import abstractmethod
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from algorithms.linear import LogisticRegression, SoftmaxRegression
from algorithms.linear.cross_entropy import CrossEntropy
from algorithms.linear.iteration import Outcome, Stop
from algorithms.linear.likelihood import STANDARD_L2
from gui.lessons.linear.logistic.settings import L2, LEARNING_RATE, LOSS, SOLVER, STANDARDIZE
from gui.lessons.linear.shared.iterative import Iteration, IterativeLesson, Part
from gui.lessons.linear.shared.iterative_settings import ITERATIONS
from gui.lessons.linear.shared.likelihood_figures import row_bars
from gui.lessons.linear.shared.parts import scaling_formula
from gui.page.figure import Axis, Figure
from gui.page.numbers import exact
from gui.page.page import Formula, Offer, Page
from gui.page.parameters import Number
from gui.page.pieces import Piece
from gui.page.questions import Question
from gui.text import Text, _

Ask = Callable[[Iteration], Question]
Model = TypeVar("Model", LogisticRegression, SoftmaxRegression)
HOPELESS_ITERATIONS = 300  # of descent, where there is no minimum to reach
LITTLE_GAIN = 0.9  # a loss above this share of the loss with no features has found little


class LikelihoodLesson(IterativeLesson):
    model: LogisticRegression | SoftmaxRegression
    loss_symbol = "ℓ"
    l2: Number[Any] = L2
    penalty_offer = Offer(Text("Add an L2 penalty, λ = 1"), (L2.to(1.0),))

    @abstractmethod
    def show_predictions(self, iteration: Iteration) -> Page: ...

    @abstractmethod
    def show_residuals(self, iteration: Iteration) -> Page: ...

    @abstractmethod
    def show_gradient(self, iteration: Iteration) -> Page: ...

    @abstractmethod
    def show_hessian(self, iteration: Iteration) -> Page: ...

    @abstractmethod
    def show_update(self, iteration: Iteration) -> Page: ...

    @abstractmethod
    def why_no_optimum(self, norm: str) -> str:
        """The caption of a run whose weights grow without end, stopped at this length."""

    @property
    def newton(self) -> bool:
        return self.settings[SOLVER] == "newton"

    @property
    def is_penalised(self) -> bool:
        return bool(self.settings[self.l2] != 0)

    def parts_asking(self, slope: Ask, update: Ask | None = None) -> Mapping[str, Part]:
        parts = {
            "predict": Part(self.show_predictions, lambda each: each.before),
            "residuals": Part(self.show_residuals, lambda each: each.before),
            "gradient": Part(self.show_gradient, lambda each: each.slope, slope),
            "hessian": Part(self.show_hessian, lambda each: each.curvature),
            "update": Part(self.show_update, lambda each: each.update, update),
        }
        return {name: part for name, part in parts.items() if self.newton or name != "hessian"}

    def configured(self, kind: type[Model]) -> Model:
        settings = self.settings
        self._untrained: LogisticRegression | SoftmaxRegression = kind(l2=settings[self.l2])
        iterations = settings[ITERATIONS]
        if iterations is None and not self.newton and self.has_no_optimum:
            iterations = HOPELESS_ITERATIONS
        return kind(
            solver=settings[SOLVER],
            l2=settings[self.l2],
            learning_rate=settings[LEARNING_RATE],
            iterations=iterations,
            standardize=settings[STANDARDIZE],
            mean_loss=None if settings[LOSS] == "auto" else settings[LOSS] == "mean",
            start=self.start(),
        )

    def note_rate(self) -> None:
        if not self.newton:
            self.automatic[LEARNING_RATE] = self.model.learning_rate_

    @cached_property
    def objective(self) -> CrossEntropy:
        return self.model.objective(self.samples.X, self.samples.y)

    @property
    def divisor(self) -> str:
        return f" / {len(self.samples)}" if self.model.mean_loss_ else ""

    def loss_remarks(self) -> list[str]:
        """How this run's loss departs from the book's formula."""
        remarks = [_("The L2 penalty's term is added.")] if self.model.l2 else []
        if self.model.l2 is None:
            remarks.append(
                _(
                    "The term of the L2 penalty {l2}/2·Σ(wσ)² is added; σ is each feature's "
                    "deviation.",
                    l2=exact(STANDARD_L2),
                )
            )
        if self.model.mean_loss_:
            remarks.append(self.mean_loss_remark())
        return remarks

    @property
    def spread_latex(self) -> str:
        return r"\sqrt{\sigma^2 + \lambda/m}" if self.model.l2 else super().spread_latex

    @property
    def update_latex(self) -> str:
        factor = "H^{-1}" if self.newton else r"\eta"
        return rf"\beta \leftarrow \beta - {factor}\,\frac{{\partial\ell}}{{\partial\beta}}"

    def update_line(self, iteration: Iteration) -> list[Piece]:
        """Where β has a row for each class, of its first row."""
        arrays = (
            iteration.before.beta,
            iteration.slope.gradient,
            iteration.update.move,
            iteration.after.beta,
        )
        before, gradient, move, after = (np.atleast_2d(each)[0] for each in arrays)
        if not self.newton:
            return self.descent_line(before, self.model.learning_rate_, gradient, after)
        column = self.digits.column
        return [column(before), "−", column(-move), "=", column(after)]

    def hessian_page(
        self, iteration: Iteration, figures: Sequence[Figure], formula: Formula
    ) -> Page:
        assert iteration.curvature is not None
        return Page(
            _("Iteration {n}: the curvature", n=iteration.number),
            _(
                "The Hessian tells how the slope changes. With it, Newton's method fits a "
                "parabola to the loss and aims for its lowest point."
            ),
            figures,
            [formula],
            values={"iteration": iteration.number, "hessian": iteration.curvature.hessian},
        )

    def update_page(
        self,
        iteration: Iteration,
        figures: Sequence[Figure],
        formula: Formula,
        notes: Sequence[str] = (),
    ) -> Page:
        if halvings := iteration.update.halvings:
            halved = _(
                "The full step would raise the loss, so 1/{n} of it is taken.", n=2**halvings
            )
            notes = [*notes, halved]
        return Page(
            _("Iteration {n}: update the weights", n=iteration.number),
            self.loss_change(iteration),
            figures,
            [formula],
            self.iteration_table(iteration.number),
            values=self.iteration_values(iteration),
            notes=notes,
        )

    def show_scaling(self) -> Page:
        canvas, scaled = self.canvas, self.scaling.apply(self.samples.X)
        xy = canvas.xy.copy()
        xy[:, : len(canvas.shown)] = scaled[:, canvas.shown]
        axes = canvas.axes
        for position in range(len(canvas.shown)):
            axes[position] = Axis.around(f"{axes[position].label}′", xy[:, position])
        figure = Figure("standardised", _("Standardised"), axes[0], axes[1], [canvas.copies(xy)])
        bars = row_bars(canvas, axes[0].label, xy[:, 0], axes[0].low, axes[0].high)
        return Page(
            _("Standardise the features"),
            _(
                "With every feature centred and on one scale, one step size suits all the weights. "
                "The result is turned back into the data's own units at the end."
            ),
            [canvas.figure([canvas.points()]), figure, bars],
            [scaling_formula(self, self.scaling, self.spread_latex)],
            values={"mean": self.scaling.centre, "deviation": self.scaling.spread},
        )

    def result_page(
        self, stop: Stop, title: str, figures: Sequence[Figure], formulas: Sequence[Formula]
    ) -> Page:
        """`title` is for a run that reaches the greatest likelihood."""
        last = self.history[-1]
        page = Page(
            _("The best penalised weights") if self.is_penalised else title,
            _(
                "After {n} {n:iteration|iterations} the gradient has vanished. The loss "
                "is convex, so "
                "{loss} is its lowest value.",
                n=last.iteration,
                loss=self.digits(last.loss),
            ),
            figures,
            formulas,
            self.summary_table(),
        )
        if self.outcome is not Outcome.CONVERGED:
            return self._explain_failure(page, stop)
        return replace(page, notes=self._little_gain_notes())

    def _little_gain_notes(self) -> list[str]:
        counts = np.unique(self.samples.y, return_counts=True)[1]
        blind = -float(counts @ np.log(counts / counts.sum()))
        blind /= len(self.samples) if self.model.mean_loss_ else 1
        if self.history[-1].loss < LITTLE_GAIN * blind:
            return []
        if self.model.l2:
            note = _(
                "Ignoring the features costs little more, {loss}. Either straight boundaries find "
                "little in this data, or λ is too large.",
                loss=self.digits(blind),
            )
        else:
            note = _(
                "Ignoring the features costs little more, {loss}: a straight boundary finds little "
                "in this data.",
                loss=self.digits(blind),
            )
        return [note]

    def _explain_failure(self, page: Page, stop: Stop) -> Page:
        digits = self.digits
        if self.outcome is Outcome.NO_OPTIMUM:
            caption = self.why_no_optimum(digits(float(np.linalg.norm(stop.beta[..., :-1]))))
            title = _("No best weights exist")
            return replace(page, title=title, caption=caption, offers=[self.penalty_offer])
        safe = (LEARNING_RATE.to(None), STANDARDIZE.to(None), ITERATIONS.to(None))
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

    @cached_property
    def reference(self) -> LogisticRegression | SoftmaxRegression:
        """Newton's method run to its end, which knows what a shorter or slower run cannot."""
        reference = replace(self._untrained)
        deque(reference.steps(self.samples.X, self.samples.y), maxlen=0)
        return reference

    @property
    def has_no_optimum(self) -> bool:
        return not self.is_penalised and self.reference.outcome_ is Outcome.NO_OPTIMUM

    @property
    def outcome(self) -> Outcome:
        unfinished = self.model.outcome_ is Outcome.OUT_OF_ITERATIONS
        return Outcome.NO_OPTIMUM if unfinished and self.has_no_optimum else self.model.outcome_

    @property
    def least_loss(self) -> float:
        z = self.reference.decision_function(self.samples.X)
        return self.objective.loss(self.scaling.to_scaled_units(self.reference.beta_), z)

    @property
    def loss_rose(self) -> bool:
        """Late in the run, where a sound descent only ever falls."""
        losses = self.losses[-10:]
        return bool((np.diff(losses) > 1e-9 * losses[1:]).any())
