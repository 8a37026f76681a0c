"""A network's weights: where they start, and as one list of numbers."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from algorithms.arrays import DataError, Floats

STARTS = ("random", "book", "zero")


class Layer(NamedTuple):
    """The book calls a hidden layer's v and γ, and the output layer's w and θ."""

    w: Floats  # (inputs, units)
    theta: Floats  # (units,): thresholds, which are subtracted


Layers = tuple[Layer, ...]


def parameter_count(sizes: Sequence[int]) -> int:
    """`sizes` runs from the inputs to the outputs."""
    return sum((inputs + 1) * units for inputs, units in pairwise(sizes))


def flattened(layers: Layers) -> Floats:
    """Layer by layer and unit by unit: a unit's weights, and then its threshold."""
    return np.concatenate([np.vstack(layer).T.ravel() for layer in layers])


def unflattened(numbers: Sequence[float] | Floats, sizes: Sequence[int]) -> Layers:
    if len(numbers) != parameter_count(sizes):
        raise DataError(f"these layers take {parameter_count(sizes)} weights, not {len(numbers)}")
    layers, rest = [], np.asarray(numbers, dtype=np.float64)
    for inputs, units in pairwise(sizes):
        own, rest = np.split(rest, [(inputs + 1) * units])
        by_unit = own.reshape(units, inputs + 1)
        layers.append(Layer(by_unit[:, :-1].T.copy(), by_unit[:, -1].copy()))
    return tuple(layers)


def starting_layers(start: str | Sequence[float], sizes: Sequence[int], seed: int) -> Layers:
    """The random start keeps a signal about as large from layer to layer (Glorot's rule)."""
    if not isinstance(start, str):
        return unflattened(start, sizes)
    if start not in STARTS:
        raise ValueError(f"start must be a list of weights or one of {', '.join(STARTS)}")
    random = np.random.default_rng(seed)
    if start != "random":  # figure 5.8 draws everything from (0, 1)
        return unflattened(random.random(parameter_count(sizes)) * (start == "book"), sizes)
    return tuple(
        Layer(
            random.uniform(-1, 1, shape) * np.sqrt(6 / sum(shape)),
            random.uniform(-0.5, 0.5, shape[1]),
        )
        for shape in pairwise(sizes)
    )
