"""The slope of the error along one weight, by backpropagation and by trying it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from algorithms.arrays import Floats
from algorithms.neural.layers import Layer, Layers
from algorithms.neural.propagation import Update


class Weight(NamedTuple):
    """Where a weight or a threshold is, counted from 0."""

    layer: int
    unit: int
    source: int | None  # a unit of the layer before; None for the threshold

    def value_in(self, layers: Layers) -> float:
        w, theta = layers[self.layer]
        return float(theta[self.unit] if self.source is None else w[self.source, self.unit])

    def set_in(self, layers: Layers, value: float) -> Layers:
        w, theta = (each.copy() for each in layers[self.layer])
        if self.source is None:
            theta[self.unit] = value
        else:
            w[self.source, self.unit] = value
        return (*layers[: self.layer], Layer(w, theta), *layers[self.layer + 1 :])

    def inputs_in(self, made: Update) -> Floats:
        """For each row. A threshold is the weight of a fixed input −1."""
        before = made.outputs[self.layer]
        return np.full(len(before), -1.0) if self.source is None else before[:, self.source]


def row_slopes(made: Update, weight: Weight) -> Floats:
    """∂Eₖ/∂w for each row k of the update."""
    g = made.terms[weight.layer][:, weight.unit]
    b = weight.inputs_in(made)
    slopes: Floats = -g * b  # (5.7, 5.8, 5.10)
    return slopes


def numerical_slope(error: Callable[[float], float], w: float, epsilon: float) -> float:
    """The central difference, which is off by about ε² where the error is smooth."""
    above = error(w + epsilon)
    below = error(w - epsilon)
    slope: float = (above - below) / (2 * epsilon)
    return slope
