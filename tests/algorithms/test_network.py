"""Backpropagation and the network, against differences and scikit-learn."""

import warnings

import numpy as np
import pytest
from sklearn.datasets import load_diabetes, load_iris, load_wine
from sklearn.neural_network import MLPClassifier, MLPRegressor

from algorithms.arrays import DataError
from algorithms.neural import NetworkClassifier, NetworkRegressor
from algorithms.neural.activations import ACTIVATIONS
from algorithms.neural.inputs import Input, derived
from algorithms.neural.layers import flattened, parameter_count, starting_layers, unflattened
from algorithms.neural.network import EARLY, MOST_CHECKPOINTS, Stage
from algorithms.neural.propagation import (
    CrossEntropy,
    LinearSquaredError,
    Rule,
    SquaredError,
    forward,
    update,
)
from tests.book import arrays

IRIS = load_iris(return_X_y=True)


@pytest.mark.parametrize("activation", ACTIVATIONS)
@pytest.mark.parametrize("loss", [SquaredError(), LinearSquaredError(), CrossEntropy()], ids=type)
@pytest.mark.parametrize("outputs", [1, 3])
def test_an_update_goes_down_the_numerical_gradient(activation, loss, outputs):
    random, sizes, f = np.random.default_rng(1), [3, 4, 2, outputs], ACTIVATIONS[activation]
    x, y = random.normal(size=(5, 3)), np.eye(3)[[0, 1, 2, 1, 0]][:, :outputs]
    start = random.normal(size=parameter_count(sizes))

    def error(numbers):
        return loss.errors(forward(unflattened(numbers, sizes), x, f, loss)[-1], y).mean()

    gradient = [(error(start + h) - error(start - h)) / 2e-6 for h in 1e-6 * np.eye(len(start))]
    after = update(unflattened(start, sizes), x, y, f, loss, Rule(0.3)).layers
    assert flattened(after) == pytest.approx(start - 0.3 * np.array(gradient), abs=1e-7)


@pytest.mark.parametrize(
    ("ours", "theirs", "y"),
    [
        (NetworkClassifier, MLPClassifier, IRIS[1]),
        (NetworkClassifier, MLPClassifier, IRIS[1] == 1),
        (NetworkRegressor, MLPRegressor, IRIS[0][:, 0] ** 2 / 30),
    ],
)
def test_from_the_same_start_it_ends_on_scikit_learns_weights(ours, theirs, y):
    X = IRIS[0] / 4
    model = ours((4, 2), "tanh", 0.05, 10, 20, l2=0.01, standardize=False, shuffle=False).fit(X, y)
    other = theirs(
        hidden_layer_sizes=(4, 2),
        activation="tanh",
        solver="sgd",
        alpha=0.1,  # it divides this by the batch size
        batch_size=10,
        learning_rate_init=0.05,
        momentum=0,
        shuffle=False,
        max_iter=1,
        warm_start=True,
    )
    with warnings.catch_warnings(action="ignore"):
        other.fit(X, y)
        for w, b, layer in zip(other.coefs_, other.intercepts_, model.start_, strict=True):
            w[:], b[:] = layer.w, -layer.theta
        for _epoch in range(20):
            other.fit(X, y)
    for w, b, layer in zip(other.coefs_, other.intercepts_, model.layers_, strict=True):
        assert layer.w == pytest.approx(w)
        assert layer.theta == pytest.approx(-b)


@pytest.mark.parametrize("name", ["rings", "xor", "moons"])
@pytest.mark.parametrize("seed", range(3))
def test_the_defaults_learn_in_any_units(name, seed):
    X, y = arrays(name)
    X = X * [1e-6, 1e5] + [0, 1e7]
    assert NetworkClassifier(seed=seed).fit(X, y).score(X, y) > 0.95


def test_the_defaults_suit_raw_tables():
    X, y = load_wine(return_X_y=True)
    assert NetworkClassifier().fit(X[::2], y[::2]).score(X[1::2], y[1::2]) > 0.9
    X, y = load_diabetes(return_X_y=True, scaled=False)
    assert NetworkRegressor().fit(X, y).score(X, y) > 0.5


def test_an_earlier_stage_is_carried_on_from():
    X, y = IRIS[0][::-1], IRIS[1][::-1]
    first = NetworkClassifier(learning_rate=0.2, epochs=7).fit(X[:120], y[:120])
    staged = NetworkClassifier(learning_rate=0.01, epochs=9, earlier=[Stage(7, 120, 0.2)])
    checkpoints = {each.epoch: flattened(each.layers) for each in staged.steps(X, y)}
    assert np.array_equal(checkpoints[7], flattened(first.layers_))
    assert 0 < np.abs(checkpoints[9] - checkpoints[7]).max() < 0.5


def test_remembered_epochs_are_used_only_for_the_same_training():
    memory = {}

    def weights(X, *, remembering, **settings):
        model = NetworkClassifier(epochs=3, **settings)
        model.memory = memory if remembering else None
        return flattened(model.fit(X, IRIS[1]).layers_)

    for settings in (
        {},
        {},
        {"l1": 0.1},
        {"batch_size": 7},
        {"activation": "relu"},
        {"loss": "squared"},
    ):
        for X in (IRIS[0], IRIS[0] ** 2):
            assert np.array_equal(
                *(weights(X, remembering=each, **settings) for each in (True, False))
            )
    assert len(memory) == 5 * 2 * 3


def test_many_epochs_make_no_more_checkpoints():
    steps = NetworkClassifier((2,), epochs=4000).steps([[0], [1]], [0, 1])
    epochs = [each.epoch for each in steps]
    assert (len(epochs) <= MOST_CHECKPOINTS + len(EARLY), epochs[-1]) == (True, 4000)


def test_l1_leaves_weights_at_exactly_zero():
    model = NetworkClassifier(l1=0.05, epochs=50).fit(*IRIS)
    assert np.mean(model.layers_[0].w == 0) > 0.3


def test_a_diverging_run_keeps_its_last_finite_weights():
    model = NetworkRegressor(activation="linear", learning_rate=5).fit(IRIS[0], IRIS[1])
    assert model.diverged_
    assert np.isfinite(model.predict(IRIS[0])).all()


def test_inputs_and_weights_are_spelled_as_the_docs_say():
    inputs = [Input.parse(each, 2) for each in ("x2", "x1^2", "x1*x2", "sin(x1)")]
    assert derived(np.array([[0.5, 3.0]]), inputs).tolist() == [[3, 0.25, 1.5, 1]]
    for wrong in ("x3", "x0", "x1^3", "x1*", ""):
        with pytest.raises(DataError, match="no input"):
            Input.parse(wrong, 2)
    hidden, output = starting_layers([1, 2, 3, 4, 5], [2, 1, 1], 0)
    assert (hidden.w.tolist(), hidden.theta.tolist(), output.theta.tolist()) == (
        [[1], [2]],
        [3],
        [5],
    )
