"""A unit's arithmetic."""

from algorithms.arrays import Floats
from algorithms.neural.layers import Layer
from gui import kit
from gui.page.arithmetic import Expression, exp, fraction, largest, number


def net_input(layer: Layer, x: Floats, unit: int) -> Expression:
    return kit.weighted_sum(layer.w[:, unit], x) - number(layer.theta[unit])


def activated(name: str, z: Expression) -> Expression:
    match name:
        case "sigmoid":
            return fraction(1, 1 + exp(-z))
        case "tanh":
            return 1 - fraction(2, 1 + exp(2 * z))
    return largest(0, z) if name == "relu" else z
