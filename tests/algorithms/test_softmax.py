"""Softmax regression against scikit-learn, and its derivatives against differences."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import approx_fprime
from sklearn import linear_model

from algorithms.arrays import DataError, with_ones
from algorithms.linear import LogisticRegression, SoftmaxRegression
from algorithms.linear.iteration import ConvergenceWarning
from algorithms.linear.softmax_loss import SoftmaxLoss, softmax
from tests.book import arrays


def blobs(seed, classes):
    random = np.random.default_rng(seed)
    y = np.arange(60) % classes
    return random.normal(size=(classes, 2))[y] + random.normal(size=(60, 2)) + 3, y


@settings(max_examples=20, deadline=None)
@given(
    st.integers(0, 10_000),
    st.integers(3, 5),
    st.sampled_from(["newton", "gd"]),
    st.sampled_from([1.0, 10.0]),
)
def test_matches_scikit_learn(seed, classes, solver, l2):
    X, y = blobs(seed, classes)
    ours = SoftmaxRegression(solver, l2).fit(X, y)
    theirs = linear_model.LogisticRegression(C=1 / l2, solver="newton-cg", tol=1e-9).fit(X, y)
    assert ours.coef_ == pytest.approx(theirs.coef_, abs=1e-4)
    assert ours.predict_proba(X) == pytest.approx(theirs.predict_proba(X), abs=1e-4)


def test_two_classes_are_logistic_regression_with_half_the_penalty():
    X, y = blobs(0, 2)
    expected = LogisticRegression(l2=1.0).fit(X, y).predict_proba(X)
    assert SoftmaxRegression(l2=2.0).fit(X, y).predict_proba(X) == pytest.approx(expected)


def test_any_start_leads_to_the_same_weights():
    X, y = blobs(1, 3)
    started = SoftmaxRegression(start=np.arange(9.0)).fit(X, y)
    assert started.coef_ == pytest.approx(SoftmaxRegression().fit(X, y).coef_)


def test_the_derivatives_are_those_of_the_loss():
    X, y = blobs(2, 3)
    objective = SoftmaxLoss(with_ones(X), y, np.array([2.0, 0.5, 0.0]), 1 / 60)
    beta = np.random.default_rng(0).normal(size=9)

    def loss(flat):
        return objective.loss(flat.reshape(3, 3), objective.scores(flat.reshape(3, 3)))

    def probabilities(flat):
        return softmax(objective.scores(flat.reshape(3, 3)))

    def gradient(flat):
        return objective.gradient(flat.reshape(3, 3), probabilities(flat)).ravel()

    hessian = objective.hessian(probabilities(beta))
    assert gradient(beta) == pytest.approx(approx_fprime(beta, loss), abs=1e-5)
    assert hessian == pytest.approx(approx_fprime(beta, gradient), abs=1e-5)
    assert np.linalg.eigvalsh(hessian)[-1] <= objective.most_curvature()


def test_one_separable_class_is_enough_to_leave_no_optimum():
    with pytest.warns(ConvergenceWarning, match="separable"):
        SoftmaxRegression(l2=0).fit(*arrays("iris"))
    assert SoftmaxRegression(l2=0).fit(*blobs(3, 3)).outcome_ == "converged"


def test_huge_scores_do_not_overflow():
    assert softmax(np.array([1000.0, 1000.0, -1000.0])).tolist() == [0.5, 0.5, 0]


def test_one_class_is_refused():
    with pytest.raises(DataError, match="one class"):
        SoftmaxRegression().fit([[1], [2]], [0, 0])
