"""What the logistic and softmax lessons share: training, and explaining how it ended."""

from abc import abstractmethod
from collections import deque
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

import numpy as np

from algorithms.linear import LogisticRegression, SoftmaxRegression
from algorithms.linear.cross_entropy import CrossEntropy
from algorithms.linear.iteration import Outcome, Stop
from gui.lessons.linear.iterative import ITERATIONS, IterativeLesson
from gui.lessons.linear.logistic_figures import row_bars
from gui.lessons.linear.logistic_settings import L2, LEARNING_RATE, LOSS, SOLVER, STANDARDIZE
from gui.lessons.linear.parts import scaling_formula
from gui.page.figure import Axis, Figure
from gui.page.numbers import exact
from gui.page.page import Offer, Page
from gui.text import Text, _

Model = TypeVar("Model", LogisticRegression, SoftmaxRegression)
HOPELESS_ITERATIONS = 300  # of descent, where there is no minimum to reach


class LikelihoodLesson(IterativeLesson):
    model: LogisticRegression | SoftmaxRegression
    loss_symbol = "ℓ"
    l2 = L2

    @abstractmethod
    def why_no_optimum(self, norm: str) -> str:
        """The caption of a run whose weights grow without end, stopped at this length."""

    @property
    def newton(self) -> bool:
        return self.settings[SOLVER] == "newton"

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
        if self.model.mean_loss_:
            remarks.append(
                _("For the mean loss, the sum is divided by m = {m}.", m=len(self.samples))
            )
        return remarks

    def show_scaling(self) -> Page:
        canvas, scaled = self.canvas, self.scaling.apply(self.samples.X)
        xy = canvas.xy.copy()
        xy[:, : len(canvas.shown)] = scaled[:, canvas.shown]
        axes = canvas.axes
        for position in range(len(canvas.shown)):
            axes[position] = Axis.around(f"{axes[position].label}′", xy[:, position])
        figure = Figure("standardised", _("Standardised"), axes[0], axes[1], [canvas.copies(xy)])
        bars = row_bars(canvas, axes[0].label, xy[:, 0], axes[0].low, axes[0].high)
        formula = scaling_formula(self, self.scaling)
        if self.model.l2:
            formula = scaling_formula(
                self, self.scaling, r"x' = \frac{x - \mu}{\sqrt{\sigma^2 + \lambda/m}}"
            )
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

    def explain_failure(self, page: Page, stop: Stop) -> Page:
        digits = self.digits
        if self.outcome is Outcome.NO_OPTIMUM:
            caption = self.why_no_optimum(digits(float(np.linalg.norm(stop.beta[..., :-1]))))
            offer = Offer(Text("Add an L2 penalty, λ = 1"), (self.l2.to(1.0),))
            return replace(page, title=_("No best weights exist"), caption=caption, offers=[offer])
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
        return not self.settings[self.l2] and self.reference.outcome_ is Outcome.NO_OPTIMUM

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
        losses = self.trail[-10:, 1]
        return bool((np.diff(losses) > 1e-9 * losses[1:]).any())
