"""What a run of the lesson on linear maps has computed."""

import numpy as np

from algorithms.algebra.plane import determinant, inverse
from algorithms.algebra.transforms import LinearMap, Shadow, combination, project
from algorithms.angles import heading
from algorithms.arrays import Floats
from gui import kit
from gui.lessons.algebra.shared.matrices import ANGLE
from gui.lessons.algebra.shared.matrix_lesson import MatrixLesson
from gui.lessons.algebra.shared.plane import IDENTITY, Plane
from gui.lessons.algebra.transforms.settings import VECTOR


class VectorPlane(Plane):
    """It also keeps in view x, its image, and its coordinates in the new basis."""

    def __init__(self, samples: kit.Samples, settings: kit.Settings) -> None:
        super().__init__(samples, settings)
        A, x = self.A, np.array(settings[VECTOR])
        furthest = float(np.abs([x, x[0] * A[:, 0], A @ x]).max())
        if determinant(A):
            # A nearly singular matrix sends c so far that following it would hide all else.
            c = float(np.abs(inverse(A) @ x).max())
            furthest = max(furthest, c) if c < 2 * furthest else furthest
        self.least_reach = max(1.15 * furthest, Plane.least_reach)


class State(MatrixLesson):
    canvas_kind = VectorPlane
    model: LinearMap

    @property
    def x(self) -> Floats:
        return np.array(self.settings[VECTOR])

    @property
    def w(self) -> Floats:
        return heading(self.settings[ANGLE])

    def x_from_basis(self) -> Floats:
        return combination(IDENTITY, self.x)

    def shadow(self) -> Shadow:
        return project(self.x, self.w)

    def image(self) -> Floats:
        Ax: Floats = self.model.transform([self.x])[0]
        return Ax

    def coordinates(self) -> Floats:
        """Of x in the basis of A's columns."""
        c: Floats = self.model.inverse_transform([self.x])[0]
        return c
