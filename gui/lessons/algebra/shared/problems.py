"""What the practice problems on a 2 × 2 matrix share."""

from algorithms.arrays import Floats
from gui import kit
from gui.lessons.algebra.shared.matrices import MATRIX, fish


def matrix_change(A: Floats) -> kit.Change:
    return MATRIX.to(tuple(A.ravel().tolist()))


def with_matrix(A: Floats, *changes: kit.Change) -> kit.Given:
    """The fish plays no part in the problem, but shows what A does once the lesson is opened."""
    return kit.Given(fish(), (matrix_change(A), *changes))
