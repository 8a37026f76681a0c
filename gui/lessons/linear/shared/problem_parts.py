"""What the practice problems on linear models share."""

from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.kit.posing import DECIMALS
from gui.page.arithmetic import Worked, fraction, number, worked

ROUNDING = 0.5 * 10.0**-DECIMALS  # the most that an earlier answer is off by


def solution(*lines: kit.Working) -> list[kit.Formula]:
    """Working that the lesson's pages show for one row only, or leave to a table."""
    return [kit.Formula("", lines)]


def distinct(dice: kit.Dice, values: Sequence[int], count: int) -> Floats:
    """In rising order."""
    return np.sort(np.array(dice.shuffled(values)[:count], dtype=np.float64))


def is_short_decimal(values: Floats) -> bool:
    return bool((np.abs(values - values.round(2)) < 1e-9).all())


def inverse_line(name: str, matrix: Floats) -> Worked:
    """Of a 2×2 matrix, as it is done by hand."""
    (a, b), (c, d) = matrix
    determinant = number(a) * d - number(b) * c
    adjugate = number(np.array([[d, -b], [-c, a]]))
    return worked(f"{name}⁻¹", fraction(1, determinant) * adjugate, equals=np.linalg.inv(matrix))
