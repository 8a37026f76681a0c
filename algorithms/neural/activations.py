"""What a unit does with its input, and the slope of that in terms of its output."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import scipy

from algorithms.arrays import Floats


class Activation(NamedTuple):
    f: Callable[[Floats], Floats]
    slope: Callable[[Floats], Floats]  # f′, given b = f(α − γ)


def sigmoid(z: Floats) -> Floats:
    b: Floats = scipy.special.expit(z)
    return b


def sigmoid_slope(b: Floats) -> Floats:
    return b * (1 - b)  # (5.9)


def tanh_slope(b: Floats) -> Floats:
    return 1 - b * b


def relu(z: Floats) -> Floats:
    return np.maximum(z, 0)


def identity(z: Floats) -> Floats:
    return z


def softmax(z: Floats) -> Floats:
    powers = np.exp(z - z.max(axis=-1, keepdims=True))
    p: Floats = powers / powers.sum(axis=-1, keepdims=True)
    return p


ACTIVATIONS = {
    "sigmoid": Activation(sigmoid, sigmoid_slope),
    "tanh": Activation(np.tanh, tanh_slope),
    "relu": Activation(relu, np.sign),
    "linear": Activation(identity, np.ones_like),
}
