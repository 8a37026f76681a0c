"""The perceptron, against the book's gates, exact fractions and scikit-learn."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import linear_model

from algorithms.arrays import DataError
from algorithms.neural.perceptron import (
    XOR_LAYERS,
    Correction,
    Epoch,
    Outcome,
    Perceptron,
    threshold_outputs,
)

CORNERS = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
BY_HAND = {"standardize": False, "shuffle": False}


def corrections(model, X, y):
    return [each for each in model.steps(X, y) if isinstance(each, Correction)]


@pytest.mark.parametrize(
    ("start", "y"),
    [((1, 1, 2), [0, 0, 0, 1]), ((1, 1, 0.5), [0, 1, 1, 1]), ((-0.6, 0, -0.5), [1, 1, 0, 0])],
)
def test_the_books_gates_need_no_update_and_can_be_learnt(start, y):
    model = Perceptron(start=start, **BY_HAND)
    assert corrections(model, CORNERS, y) == []
    assert model.predict(CORNERS).tolist() == y
    assert Perceptron(**BY_HAND).fit(CORNERS, y).predict(CORNERS).tolist() == y


@pytest.mark.parametrize("rule", ["zero-one", "sign"])
def test_xor_cycles_and_two_layers_solve_it(rule):
    assert Perceptron(rule, **BY_HAND).fit(CORNERS, [0, 1, 1, 0]).outcome_ is Outcome.CYCLE
    assert threshold_outputs(XOR_LAYERS, CORNERS)[-1].ravel().tolist() == [0, 1, 1, 0]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(st.tuples(st.integers(-4, 4), st.integers(-4, 4)), min_size=3, max_size=7),
    st.sampled_from(["zero-one", "sign"]),
)
def test_ties_go_as_they_do_in_exact_fractions(tenths, rule):
    y, model = np.arange(len(tenths)) % 2, Perceptron(rule, epochs=12, **BY_HAND)
    ours = corrections(model, np.array(tenths) / 10, y)
    rows = np.array([[Fraction(a, 10), Fraction(b, 10), -1] for a, b in tenths])
    unit, mistakes = np.array([0, 0, 0], dtype=object), []
    for row in list(range(len(y))) * model.n_iter_:
        z, sign = rows[row] @ unit, 2 * int(y[row]) - 1
        if sign * z <= 0 if rule == "sign" else (z >= 0) != y[row]:
            unit = unit + Fraction(1, 10) * sign * rows[row]
            mistakes.append(row)
    assert [each.row for each in ours] == mistakes
    assert ours[-1].after == pytest.approx(unit.astype(float), abs=1e-12)


@pytest.mark.parametrize("seed", range(4))
def test_the_rule_on_signs_is_scikit_learns(seed):
    y = np.arange(300) % 2
    X = np.random.default_rng(seed).normal(size=(300, 4)) + seed * y[:, np.newaxis]
    ours = Perceptron("sign", 0.3, 7, **BY_HAND)
    epochs = [each for each in ours.steps(X, y) if isinstance(each, Epoch)]
    theirs = linear_model.Perceptron(eta0=0.3, max_iter=7, tol=None, shuffle=False).fit(X, y)
    assert epochs[-1].unit == pytest.approx([*theirs.coef_[0], -theirs.intercept_[0]])
    assert ours.score(X, y) == pytest.approx(1 - min(each.wrong for each in epochs) / 300)


def test_the_weights_are_given_in_the_units_of_the_data():
    y = np.arange(40) % 2
    X = (np.random.default_rng(0).normal(size=(40, 2)) + y[:, np.newaxis]) * [1e-3, 1e4] + 5
    model = Perceptron().fit(X, y)
    assert X @ model.coef_ + model.intercept_ == pytest.approx(model.decision_function(X))


def test_bad_settings_are_refused_by_name():
    with pytest.raises(DataError, match="start needs 3"):
        Perceptron(start=(1, 2)).fit(CORNERS, [0, 0, 0, 1])
    with pytest.raises(ValueError, match="rule must be"):
        Perceptron("other").fit(CORNERS, [0, 0, 0, 1])
