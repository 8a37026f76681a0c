"""Backpropagation's slope along every weight is the numerical one."""

from itertools import product

import numpy as np
import pytest

from algorithms.neural.activations import ACTIVATIONS
from algorithms.neural.gradient_check import Weight, numerical_slope, row_slopes
from algorithms.neural.layers import flattened, starting_layers
from algorithms.neural.propagation import (
    CrossEntropy,
    LinearSquaredError,
    Rule,
    SquaredError,
    forward,
    update,
)


def test_the_central_difference_of_a_cube_is_off_by_epsilon_squared():
    assert numerical_slope(lambda w: w**3, 2, 0.1) == pytest.approx(12 + 0.1**2)


@pytest.mark.parametrize("activation", ACTIVATIONS)
@pytest.mark.parametrize("loss", [SquaredError(), LinearSquaredError(), CrossEntropy()])
def test_every_slope_is_the_numerical_one(activation, loss):
    layers, hidden = starting_layers("random", [3, 3, 3, 3], 1), ACTIVATIONS[activation]
    x, y, before = np.random.default_rng(0).normal(size=(3, 3)), np.eye(3), flattened(layers)
    made = update(layers, x, y, hidden, loss, Rule(0.1))
    for weight in map(Weight._make, product(range(3), range(3), [0, 1, 2, None])):

        def error(value, weight=weight):
            return loss.errors(forward(weight.set_in(layers, value), x, hidden, loss)[-1], y).mean()

        tried = numerical_slope(error, weight.value_in(layers), 1e-6)
        assert row_slopes(made, weight).mean() == pytest.approx(tried, abs=1e-7)
    assert np.array_equal(flattened(layers), before)
