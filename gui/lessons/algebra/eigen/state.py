"""What a run of the eigenvector lesson has computed."""

from functools import cached_property

import numpy as np

from algorithms.algebra.eigen import Characteristic, Eigendecomposition, Image, Spectrum, image_of
from algorithms.angles import heading
from gui.lessons.algebra.shared.matrices import ANGLE
from gui.lessons.algebra.shared.matrix_lesson import MatrixLesson
from gui.lessons.algebra.shared.plane import Plane


class CirclePlane(Plane):
    """Fitted to the unit circle and its image, which the points only accompany."""

    @cached_property
    def reach(self) -> float:
        return self.unit * max(1.1 * float(np.linalg.norm(self.A, 2)), self.least_reach)


class State(MatrixLesson):
    canvas_kind = CirclePlane
    model: Eigendecomposition
    polynomial: Characteristic

    @property
    def is_symmetric(self) -> bool:
        return bool(self.A[0, 1] == self.A[1, 0])

    @property
    def is_diagonalisable(self) -> bool:
        return self.model.spectrum_ in (Spectrum.DISTINCT, Spectrum.UNIFORM)

    def image(self, angle: float | None = None) -> Image:
        """Of the unit vector at an angle, or else where the hand has put it."""
        return image_of(self.A, heading(self.settings[ANGLE] if angle is None else angle))
