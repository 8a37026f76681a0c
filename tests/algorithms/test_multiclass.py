import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import multiclass

from algorithms.arrays import DataError
from algorithms.linear import LogisticRegression
from algorithms.multiclass import OutputCodeClassifier, codes
from algorithms.trees import DecisionTree
from tests.book import CASES, arrays, values
from tests.scikit import their_logistic


@pytest.mark.parametrize("name", ["fig3.5a", "fig3.5b"])
def test_distances_of_figure_3_5(name):
    case = CASES[name]
    code, word = np.array(case["matrix"]), np.array([case["test_codeword"]])
    assert codes.hamming_distances(code, word)[0].tolist() == case["hamming"]
    assert codes.euclidean_distances(code, word)[0] == pytest.approx(case["euclidean"], abs=1e-6)
    assert (codes.minimum_distance(code), codes.errors_corrected(code)) == (2, 0)


def test_bad_columns_are_named():
    assert codes.bad_columns(np.array(CASES["fig3.5a"]["matrix"])) == [
        codes.BadColumn(4, codes.Flaw.REPEATED, twin=1)
    ]
    found = codes.bad_columns(np.array([[1, -1, 1], [-1, 1, 0], [0, 0, 1]]))
    assert [(bad.column, bad.flaw) for bad in found] == [(1, "repeated"), (2, "one-sided")]


@pytest.mark.parametrize("classes", range(2, 8))
def test_the_exhaustive_code_has_every_split_once(classes):
    code = codes.exhaustive(classes)
    assert code.shape == (classes, 2 ** (classes - 1) - 1)
    assert codes.minimum_distance(code) == 2 ** (classes - 2)
    assert not codes.bad_columns(code)


@given(st.integers(0, 1000), st.integers(3, 5), st.booleans())
def test_a_code_corrects_as_many_errors_as_it_claims(seed, classes, ternary):
    code = codes.random_code(classes, 9, seed, ternary=ternary)
    assert not codes.bad_columns(code)
    words = np.array(list(itertools.product((-1, 1), repeat=code.shape[1])))
    distances, claimed = codes.hamming_distances(code, words), codes.errors_corrected(code)

    def always_survives(errors):
        for label, row in enumerate(code):
            possible = distances[(words * row < 0).sum(axis=1) <= errors]
            if (np.delete(possible, label, axis=1).min(axis=1) <= possible[:, label]).any():
                return False
        return True

    assert claimed == 0 or always_survives(claimed)
    assert not always_survives(claimed + 1)


def test_with_trees_the_exhaustive_code_corrects_any_one_bit():
    random = np.random.default_rng(0)
    y = np.repeat(range(4), 15)
    X = np.array([(-2, 2), (-2, -2), (2, 2), (2, -2)])[y] + random.normal(0, 0.5, (60, 2))
    model = OutputCodeClassifier(DecisionTree(), "exhaustive").fit(X, y)
    for column in range(7):
        *_, decoded = model.decode(X, [column])
        assert np.array_equal(decoded.winners, y)
        assert (decoded.distances.min(axis=1) == 1).all()


def test_the_one_vs_rest_code_agrees_with_scikit_learn():
    X, y = arrays("three-blobs")
    ours = OutputCodeClassifier(code="ovr").fit(X, y)
    theirs = multiclass.OneVsRestClassifier(their_logistic()).fit(X, y)
    assert np.array_equal(ours.predict(X), theirs.predict(X))
    typed = OutputCodeClassifier(LogisticRegression(l2=1), "ovr").fit(X, y)
    assert typed.score(X, y) == values("three_blobs")["training accuracy, one-vs-rest"]


def test_the_one_vs_one_code_agrees_with_scikit_learn():
    X, y = arrays("iris")
    theirs = multiclass.OneVsOneClassifier(their_logistic()).fit(X, y)
    assert np.array_equal(OutputCodeClassifier(code="ovo").fit(X, y).predict(X), theirs.predict(X))


@pytest.mark.parametrize("code", ["best", [[1, -1]], [[2], [1], [-1]]])
def test_an_unusable_code_is_refused(code):
    with pytest.raises(DataError, match="code"):
        OutputCodeClassifier(code=code).fit(*arrays("iris"))
