"""The support vector machines, against libsvm and against their own optimality conditions."""

import json
import tracemalloc
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog
from sklearn import datasets, metrics, svm

from algorithms.arrays import DataError
from algorithms.kernels import KERNELS, Kernel
from algorithms.linear.iteration import ConvergenceWarning, Outcome
from algorithms.svm import SupportVectorClassifier, SupportVectorRegressor
from algorithms.svm.pair import PairMove
from tests.book import arrays

ANSWERS = json.loads((Path(__file__).parents[1] / "data/svm_answers.json").read_text("utf-8"))
MELONS, GOOD = arrays("watermelon-3.0a")
OURS = {"sigma": 1.5, "degree": 3, "beta": 0.05, "theta": -0.5}
THEIRS = {
    "linear": metrics.pairwise.linear_kernel,
    "polynomial": lambda A, B: metrics.pairwise.polynomial_kernel(A, B, 3, gamma=1, coef0=0),
    "gaussian": lambda A, B: metrics.pairwise.rbf_kernel(A, B, 1 / 4.5),
    "laplacian": lambda A, B: np.exp(-metrics.pairwise_distances(A, B, "minkowski") / 1.5),
    "sigmoid": lambda A, B: metrics.pairwise.sigmoid_kernel(A, B, 0.05, -0.5),
}


def seeded(seed, rows=80):
    random = np.random.default_rng(seed)
    X = random.normal(size=(rows, 3))
    return X, X[:, 0] + np.sin(2 * X[:, 1]) + 0.5 * random.normal(size=rows)


def kernel_of(fit):
    if fit["kernel"] == "linear":
        return {}
    return {"kernel": "gaussian", "sigma": (2 * fit["gamma"]) ** -0.5}


def duality_gap(model, X, y):
    slack = np.maximum(0, 1 - np.where(y, 1, -1) * model.decision_function(X))
    primal = model.coef_ @ model.coef_ / 2 + model.C_ * slack.sum()
    return (primal - model.solution_.objective) / primal


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("shortcut", [True, False])
@pytest.mark.parametrize("regression", [False, True])
@pytest.mark.parametrize("kernel", KERNELS)
def test_agrees_with_libsvm(kernel, regression, shortcut, seed):
    (X, y), new = seeded(seed), seeded(9)[0]
    C = 0.05 if kernel == "polynomial" else 2.0
    common = {"C": C, "kernel": kernel, "shortcut": shortcut, "tol": 1e-7, **OURS}
    if regression:
        ours = SupportVectorRegressor(epsilon=0.2, **common).fit(X, y)
        theirs = svm.SVR(C=C, kernel=THEIRS[kernel], epsilon=0.2, tol=1e-9).fit(X, y)
        a = theirs.dual_coef_[0]
        gain, f = a @ y[theirs.support_] - 0.2 * np.abs(a).sum(), "predict"
    else:
        ours = SupportVectorClassifier(**common).fit(X, y > 0)
        theirs = svm.SVC(C=C, kernel=THEIRS[kernel], tol=1e-9).fit(X, y > 0)
        a = theirs.dual_coef_[0]
        gain, f = np.abs(a).sum(), "decision_function"
    support = X[theirs.support_]
    assert ours.solution_.objective == pytest.approx(
        gain - a @ THEIRS[kernel](support, support) @ a / 2
    )
    assert ours.support_.tolist() == sorted(theirs.support_)
    assert getattr(ours, f)(new) == pytest.approx(getattr(theirs, f)(new), abs=1e-3)


@pytest.mark.parametrize("fit", ANSWERS["exercise6.2"])
def test_exercise_6_2(fit):
    model = SupportVectorClassifier(fit["C"], **kernel_of(fit)).fit(MELONS, GOOD)
    assert model.alpha_ == pytest.approx(fit["alpha"], rel=1e-6, abs=1e-9)
    assert (model.support_ + 1).tolist() == fit["support"]
    assert model.intercept_ == pytest.approx(fit["b"])
    assert model.solution_.objective == pytest.approx(fit["objective"])
    if "b_interval" in fit:
        assert sorted(model.solution_.b_range) == pytest.approx(fit["b_interval"])


@pytest.mark.parametrize("fit", ANSWERS["exercise6.8"])
def test_exercise_6_8(fit):
    model = SupportVectorRegressor(fit["C"], epsilon=fit["epsilon"], **kernel_of(fit))
    model.fit(MELONS[:, :1], MELONS[:, 1])
    assert model.alpha_hat_ - model.alpha_ == pytest.approx(fit["alpha_hat_minus_alpha"], abs=1e-5)
    assert model.intercept_ == pytest.approx(fit["b"], abs=1e-6)
    assert model.solution_.objective == pytest.approx(fit["objective"])


@pytest.mark.parametrize("kernel", ["linear", "gaussian", "laplacian"])
@pytest.mark.parametrize("standardize", [None, False])
def test_the_default_does_not_call_every_melon_bad(kernel, standardize):
    model = SupportVectorClassifier(kernel=kernel, standardize=standardize).fit(MELONS, GOOD)
    assert model.score(MELONS, GOOD) >= 14 / 17


@pytest.mark.parametrize("kernel", KERNELS)
def test_defaults_do_not_depend_on_units(kernel):
    X, y = seeded(0)
    other = X * [1e-6, 1e6, 1] + [0, 0, 1e6]
    plain, scaled = (SupportVectorClassifier(kernel=kernel).fit(each, y > 0) for each in (X, other))
    assert scaled.decision_function(other) == pytest.approx(plain.decision_function(X), abs=1e-3)


def test_a_typed_cost_acts_in_the_units_of_the_data_however_raw():
    X, y = datasets.load_breast_cancer(return_X_y=True)
    assert abs(duality_gap(SupportVectorClassifier(C=1).fit(X, y), X, y)) < 1e-6
    X, y = seeded(0)
    near, far = (SupportVectorClassifier(C=1).fit(each, y > 0) for each in (X, X + 1e8))
    assert far.coef_ == pytest.approx(near.coef_, abs=1e-5)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3), st.booleans()), max_size=12),
    st.sampled_from([0.01, 1, 1000, np.inf]),
    st.booleans(),
)
def test_rows_on_a_small_grid_with_duplicates_and_ties(rows, C, shortcut):
    table = np.array([*rows, (0, 1, 0), (2, 2, 1)], dtype=float)
    X, y = table[:, :2], table[:, 2]
    model = SupportVectorClassifier(C, shortcut=shortcut or np.isinf(C), tol=1e-9)
    *_, solution = model.steps(X, y)
    signs = 2 * y - 1
    if np.isinf(C):
        constraints = -signs[:, np.newaxis] * np.column_stack([X, np.ones(len(X))])
        separable = linprog(np.zeros(3), constraints, -np.ones(len(X)), bounds=(None, None)).success
        assert solution.outcome is (Outcome.CONVERGED if separable else Outcome.NO_OPTIMUM)
        assert not separable or (signs * model.decision_function(X)).min() == pytest.approx(1)
    else:
        assert 0 <= solution.alpha.min() <= solution.alpha.max() <= C
        assert solution.alpha @ signs == pytest.approx(0, abs=1e-9 * C)
        assert abs(duality_gap(model, X, y)) < 1e-5


@pytest.mark.parametrize("seed", range(5))
def test_an_indefinite_kernel_ends_where_the_kkt_conditions_hold(seed):
    X, y = seeded(seed)
    K = metrics.pairwise.sigmoid_kernel(X, gamma=2, coef0=-1)
    eta = np.add.outer(K.diagonal(), K.diagonal()) - 2 * K
    valley = np.unravel_index(np.where(np.outer(y, y) < 0, eta, 0).argmin(), K.shape)
    model = SupportVectorClassifier(5, "sigmoid", beta=2.0, pairs=[valley])
    moves = [each for each in model.steps(X, y > 0) if isinstance(each, PairMove)]
    assert moves[0].eta < 0
    assert (moves[0].alpha_i, moves[0].alpha_j) == (5, 5)
    z = np.sign(y) * model.decision_function(X)
    assert z[model.alpha_ < 5].min() > 1 - 1e-4
    assert z[model.alpha_ > 0].max() < 1 + 1e-4


@pytest.mark.parametrize("kernel", KERNELS[:4])
def test_a_hard_margin_on_inseparable_rows_is_refused(kernel):
    X, y = np.vstack([MELONS, MELONS[0]]), np.append(GOOD, 1 - GOOD[0])
    with pytest.raises(DataError, match="finite C"):
        SupportVectorClassifier(np.inf, kernel).fit(X, y)


def test_chosen_pairs_come_first_and_a_short_run_is_told():
    model = SupportVectorClassifier(100, pairs=[(0, 16), (1, 2)], iterations=3, shortcut=False)
    moves = [each for each in model.steps(MELONS, GOOD) if isinstance(each, PairMove)]
    assert [(move.i, move.j) for move in moves[:2]] == [(0, 16), (1, 2)]
    assert (len(moves), model.outcome_) == (3, Outcome.OUT_OF_ITERATIONS)
    with pytest.warns(ConvergenceWarning):
        SupportVectorClassifier(1e9, shortcut=False).fit(MELONS, GOOD)


def test_a_large_table_never_has_its_whole_kernel_matrix():
    X, y = seeded(0, rows=5000)
    Kernel("gaussian")(X[:1], X[:1])  # loads scipy's part
    tracemalloc.start()
    SupportVectorClassifier(1, "gaussian").fit(X, y > 0).predict(X)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5000 * 5000 * 8 / 6


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"C": 0}, "C is 0"),
        ({"kernel": "rbf"}, "gaussian"),
        ({"sigma": -1}, "sigma"),
        ({"degree": 1.5}, "whole"),
        ({"kernel": "polynomial", "degree": 900}, "overflows"),
        ({"epsilon": -1}, "epsilon"),
        ({"pairs": [(1, 1)]}, "different"),
    ],
)
def test_bad_settings_are_refused_by_name(setting, cause):
    with pytest.raises(DataError, match=cause):
        SupportVectorRegressor(**setting).fit(*seeded(0))
