"""What a run of the gradient-descent lesson has computed."""

from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, with_ones
from algorithms.linear import GradientDescentRegression
from algorithms.linear.gradient_descent import residuals_of
from algorithms.linear.iteration import Outcome
from gui.kit.regression import best_weights
from gui.lessons.linear.shared.iterative import Iteration, IterativeLesson
from gui.lessons.linear.shared.loss_landscape import Landscape


class State(IterativeLesson):
    model: GradientDescentRegression
    loss_symbol = "E"
    _betas: Floats = np.empty(0)

    @property
    def betas(self) -> Floats:
        """A row for each evaluation so far. It is kept, since every frame draws the path."""
        if len(self._betas) != len(self.history):
            self._betas = np.array([each.beta for each in self.history])
        return self._betas

    @property
    def uses_batches(self) -> bool:
        return self.model.batch_size is not None

    @property
    def diverges(self) -> bool:
        """Of the finished run: also where it was stopped before the loss had grown much."""
        model = self.model
        too_fast = model.learning_rate_ >= model.critical_rate() * (1 - 1e-9)
        if model.outcome_ is Outcome.OUT_OF_ITERATIONS:
            return too_fast and not self.uses_batches
        return model.outcome_ is Outcome.DIVERGED

    @cached_property
    def X_hat(self) -> Floats:
        return with_ones(self.scaling.apply(self.samples.X))

    @cached_property
    def best(self) -> Floats:
        return best_weights(self.samples.X, self.samples.values)

    def residuals(self, beta: Floats) -> Floats:
        """For (w; b) in the units that the descent runs in."""
        return residuals_of(self.X_hat, beta, self.samples.values)

    def fitted(self, beta: Floats) -> Floats:
        """For (w; b) in the data's own units, as in `loss_of`."""
        return self.samples.X @ beta[:-1] + float(beta[-1])

    def loss_of(self, beta: Floats) -> float:
        return self.model.loss(self.fitted(beta) - self.samples.values)

    def carried_move(self, iteration: Iteration) -> Floats | None:
        """The move before this iteration, if momentum carries some of it on."""
        if not self.model.momentum or iteration.number == 1:
            return None
        return self.iterations[iteration.number - 2].update.move

    def landscape(self, *, in_data_units: bool = False) -> Landscape:
        key = (in_data_units, self.canvas.shown[0])
        if key not in self._landscapes:
            X = self.samples.X if in_data_units else self.X_hat[:, :-1]
            best = self.best if in_data_units else self.scaling.to_scaled_units(self.best)
            self._landscapes[key] = Landscape(X, best, self.canvas.shown[0])
        return self._landscapes[key]

    @cached_property
    def _landscapes(self) -> dict[tuple[bool, int], Landscape]:
        """By their units and their feature. Each takes a pass over all pairs of columns."""
        return {}
