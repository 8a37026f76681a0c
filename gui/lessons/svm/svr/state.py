"""What a run of the lesson on support vector regression has computed."""

from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Mask
from algorithms.linear import LeastSquares
from algorithms.svm import SupportVectorRegressor
from algorithms.svm.regressor import insensitive_loss
from gui.lessons.svm.shared.machine import MachineLesson

OFF_EDGE = 0.01  # of y's deviation: how far a row must be from the edge for a page to show it


class State(MachineLesson):
    model: SupportVectorRegressor
    line: LeastSquares  # to compare with
    sample: Floats  # the one to predict for

    @property
    def y(self) -> Floats:
        return self.samples.values

    @cached_property
    def f(self) -> Floats:
        return self.model.predict(self.samples.X)

    @cached_property
    def z(self) -> Floats:
        return self.f - self.y

    @cached_property
    def losses(self) -> Floats:
        return insensitive_loss(self.z, self.model.epsilon_)

    @cached_property
    def pulls(self) -> Floats:
        """α̂ − α of every row."""
        return self.model.alpha_hat_ - self.model.alpha_

    @cached_property
    def is_outside(self) -> Mask:
        """A row on the edge is not, although the solver may leave it a little beyond."""
        is_held: Mask = np.abs(self.pulls) == self.model.C_
        return is_held & (self.losses > self.model.tol * float(self.y.std()))

    @property
    def worst_row(self) -> int:
        return int(np.abs(self.z).argmax())

    @property
    def clearest_row(self) -> int | None:
        """One whose pull follows from where it stands. On the edge, a pull can also be 0 or C."""
        epsilon = self.model.epsilon_
        is_off_edge = np.abs(np.abs(self.z) - epsilon) > OFF_EDGE * self.y.std()
        for row in (self.worst_row, int(np.abs(self.z).argmin())):
            if is_off_edge[row]:
                return row
        # With ε = 0 the two edges are one, and the pull's sign cannot be seen.
        return int(self.free[0]) if len(self.free) and epsilon else None
