"""A network's arithmetic."""

from collections.abc import Sequence
from itertools import pairwise

from algorithms.arrays import Floats
from algorithms.neural.layers import parameter_count
from gui.page.arithmetic import (
    Expression,
    Worked,
    exp,
    fraction,
    largest,
    number,
    total,
    total_over,
    typed,
    worked,
)

MEAN_ERROR = r"E = \frac{1}{m}\textstyle\sum_k E_k"


def activated(name: str, z: Expression) -> Expression:
    match name:
        case "sigmoid":
            return fraction(1, 1 + exp(-z))
        case "tanh":
            return 1 - fraction(2, 1 + exp(2 * z))
    return largest(0, z) if name == "relu" else z


def softmax_of(z: Floats, unit: int) -> Expression:
    return 1 / total_over(exp, z - z[unit])


def mean_of(values: Floats) -> Expression:
    return total_over(number, values) / len(values)


def parameters_line(name: str, sizes: Sequence[int]) -> Worked:
    terms = ((typed(inputs) + 1) * units for inputs, units in pairwise(sizes))
    return worked(name, total(terms, 3), equals=parameter_count(sizes))
