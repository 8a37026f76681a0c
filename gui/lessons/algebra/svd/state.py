"""What a run of the SVD lesson has computed."""

import math
from functools import cache

import numpy as np

from algorithms.algebra.svd import Singular, SingularValueDecomposition, Stretch, stretch_along
from algorithms.angles import heading
from algorithms.arrays import Floats
from gui import kit
from gui.lessons.algebra.shared.matrices import ANGLE
from gui.lessons.algebra.shared.matrix_lesson import MatrixLesson
from gui.lessons.algebra.svd.settings import SIDE


@cache
def digit_picture(digit: int) -> Floats:
    """The first such digit in the built-in table."""
    digits = kit.library.load("digits")
    assert digits.target is not None
    row = np.flatnonzero(digits.target.values == digit)[0]
    return np.reshape([column.values[row] for column in digits.features], (SIDE, SIDE))


class State(MatrixLesson):
    model: SingularValueDecomposition
    factors: Singular  # of A
    picture: Floats
    picture_model: SingularValueDecomposition
    picture_factors: Singular

    @property
    def is_round(self) -> bool:
        """Whether A stretches all directions alike."""
        return math.isclose(*self.factors.sigma)

    def stretch(self, angle: float | None = None) -> Stretch:
        """Along the unit vector at an angle, or else where the hand has put it."""
        return stretch_along(self.A, heading(self.settings[ANGLE] if angle is None else angle))
