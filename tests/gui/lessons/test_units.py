"""The default penalty gives the same model in any units, and a given one keeps its meaning."""

from pathlib import Path

import numpy as np
import pytest
from sklearn import linear_model

from algorithms.linear import SoftmaxRegression
from algorithms.multiclass import OutputCodeClassifier, Rebalanced
from gui.engine.script import python_script
from tests.book import pages_of, run_of, table, words_of

Y = np.arange(90) % 4 % 3
X = np.random.default_rng(0).normal(size=(90, 3)) + np.eye(3)[Y]
OTHER_UNITS = {"small": X * 1e-6, "large": X * 1e6, "mixed": X * [1e-6, 1e6, -1], "far": X + 1e9}
every_unit = pytest.mark.parametrize("units", OTHER_UNITS)


@every_unit
@pytest.mark.parametrize(
    ("model", "y"),
    [
        (SoftmaxRegression(), Y),
        (SoftmaxRegression("gd"), Y),
        (Rebalanced(), Y == 1),
    ],
)
def test_default_probabilities_do_not_depend_on_units(model, y, units):
    expected, other = model.fit(X, y).predict_proba(X), OTHER_UNITS[units]
    assert model.fit(other, y).predict_proba(other) == pytest.approx(expected, abs=1e-5)


@every_unit
def test_the_default_learner_of_a_code_does_not_depend_on_units(units):
    model, other = OutputCodeClassifier(), OTHER_UNITS[units]
    expected = model.fit(X, Y).leaning(0, X)
    assert model.fit(other, Y).leaning(0, other) == pytest.approx(expected, abs=1e-5)


@every_unit
@pytest.mark.parametrize("lesson", ["softmax", "ovo", "ovr", "ecoc"])
def test_a_lesson_predicts_the_same_in_any_units(lesson, units):
    plain, other = (run_of(lesson, table(each, Y)).lesson for each in (X, OTHER_UNITS[units]))
    assert np.array_equal(other.predict(other.samples.X), plain.predict(X))


@pytest.mark.parametrize("lesson", ["softmax", "ovo", "ovr"])
def test_on_small_numbers_the_script_and_scikit_learn_agree(lesson):
    path = Path(__file__).parents[2] / "data" / "inputs" / "small_units.csv"
    rows = np.loadtxt(path, delimiter=",", skiprows=1)
    X, y = rows[:, :2], rows[:, 2]
    run, variables = run_of(lesson, table(X, y)), {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    assert np.array_equal(variables["estimator"].predict(X), variables["model"].predict(X))
    assert variables["model"].score(X, y) == run.result()["accuracy"] > 0.92


def test_a_typed_penalty_acts_in_the_units_of_the_data():
    theirs = linear_model.LogisticRegression(C=1, solver="newton-cholesky", tol=1e-10)
    result = run_of("softmax", table(X / 100, Y), l2=1).result()
    assert result["w"] == pytest.approx(theirs.fit(X / 100, Y).coef_, abs=1e-7)


def test_the_page_states_the_penalty_that_is_in_the_loss():
    run = run_of("softmax", table(OTHER_UNITS["mixed"], Y))
    result = run.result()
    penalty = 0.1 / 2 * ((result["w"] * run.samples.X.std(axis=0)) ** 2).sum()
    assert result["loss"] == pytest.approx(result["cross_entropy"] + penalty)
    assert "0.1/2·Σ(wσ)²" in words_of(pages_of(run, "residuals")[0])
