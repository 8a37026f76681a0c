"""What a run of the logistic-regression lesson has computed, and the line placed by hand."""

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear import LogisticRegression
from algorithms.linear.two_class import linear_score
from gui import kit
from gui.lessons.linear.logistic.settings import L2
from gui.lessons.linear.shared.likelihood import LikelihoodLesson

STEEPNESS = 1.5  # the deviation of the scores under a line placed by hand
GRIP_PLACES = np.array([[0.28, 0.88], [0.86, 0.09]])  # as shares of the canvas


class State(LikelihoodLesson):
    model: LogisticRegression
    l2 = L2

    @property
    def doubtful_row(self) -> int:
        """The row nearest the trained boundary but one: its own label is no safe guess."""
        return int(np.argsort(np.abs(self.model.decision_function(self.samples.X)))[1])


class HandLine:
    """A boundary through two grips, with a gentle slope and the positives on its high side."""

    def __init__(self, lesson: State) -> None:
        self.canvas, samples = lesson.canvas, lesson.samples
        corner = np.array([axis.low for axis in self.canvas.axes])
        size = np.array([axis.length for axis in self.canvas.axes])
        self.grips = kit.placed_grips(lesson, corner + size * GRIP_PLACES)

        along = self.grips[1] - self.grips[0]
        w = np.zeros(len(samples.features))
        if len(self.canvas.shown) == 1 or not along.any():
            w[self.canvas.shown[0]] = 1.0  # upright
        else:
            w[self.canvas.shown] = [-along[1], along[0]]
        b = float(-w @ self.canvas.lift(self.grips[:1])[0])
        z = linear_score(samples.X, w, b)
        side = 1 if z[samples.y == 1].mean() >= z[samples.y == 0].mean() else -1
        factor = side * STEEPNESS / (float(np.std(z)) or 1.0)
        self.w, self.b = factor * w, factor * b
        self.beta: Floats = np.append(self.w, self.b)
        self.z: Floats = factor * z
