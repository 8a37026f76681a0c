"""What a run of the LDA lesson has computed, and the directions that its pages show."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.angles import angle_of, heading
from algorithms.arrays import Floats
from algorithms.linear import LinearDiscriminant, QuadraticDiscriminant, lda
from gui import kit

FOUR_ANGLES = (0, 45, 90, 135)


@dataclass(frozen=True, eq=False)
class CanvasProjection(lda.Projection):
    """The line along w, drawn on the canvas through the point midway between the means."""

    canvas: kit.Canvas
    J: float
    is_best: bool

    @cached_property
    def z(self) -> Floats:
        return self.project(self.canvas.samples.X)

    @property
    def color(self) -> kit.Color:
        return kit.MODEL if self.is_best else kit.FOCUS

    @property
    def angle(self) -> float:
        return angle_of(self.w[self.canvas.shown]) % 360

    @cached_property
    def dial(self) -> kit.Dial:
        middle = (self.means.mu0 + self.means.mu1) / 2
        return kit.Dial.about(self.canvas, middle[self.canvas.shown])

    @property
    def tip(self) -> kit.Point:
        return self.dial.tip(heading(self.angle))

    @property
    def boundary(self) -> Floats:
        """As (w; b). With w of unit length, the line turns evenly as it glides."""
        beta: Floats = np.append(self.w, -self.midpoint) / np.linalg.norm(self.w)
        return beta

    def feet(self, z: Floats) -> Floats:
        """Where samples with these values of wᵀx land on the line."""
        multiples = (z - self.midpoint) / (self.w @ self.w)
        return self.dial.origin + np.outer(multiples, self.w[self.canvas.shown])


class State(kit.Lesson):
    model: LinearDiscriminant
    quadratic: QuadraticDiscriminant | None  # None where a class is flat, and so has no density
    means: lda.Means
    within: lda.WithinScatter
    between: lda.BetweenScatter
    best: lda.Direction
    sample: Floats  # the one to classify
    prediction: int

    def mu(self, label: int) -> Floats:
        return self.means.mu1 if label else self.means.mu0

    def centre(self, label: int) -> Floats:
        """A class's mean on the canvas."""
        return self.mu(label)[self.canvas.shown]

    def Sigma(self, label: int) -> Floats:
        return self.within.Sigma1 if label else self.within.Sigma0

    def on_canvas(self, array: Floats) -> Floats:
        """Of a vector or a matrix, the entries for the two features on the axes."""
        shown = self.canvas.shown
        return array[shown] if array.ndim == 1 else array[np.ix_(shown, shown)]

    def optimum(self) -> CanvasProjection:
        return CanvasProjection(self.best.w, self.means, self.canvas, self.best.J, is_best=True)

    def turned(self, angle: float) -> CanvasProjection:
        w = np.zeros(len(self.best.w))
        w[self.canvas.shown] = heading(angle)
        J = float(lda.fisher_criterion(w, self.between.Sb, self.within.Sw))
        return CanvasProjection(w, self.means, self.canvas, J, is_best=False)

    def best_of_four(self) -> list[int]:
        """Of FOUR_ANGLES, those with the highest J."""
        scores = {angle: self.turned(angle).J for angle in FOUR_ANGLES}
        return [angle for angle, J in scores.items() if max(scores.values()) * (1 - 1e-9) <= J]

    def chosen(self) -> CanvasProjection:
        angle = self.settings[kit.W_ANGLE]
        return self.optimum() if angle is None else self.turned(angle)
