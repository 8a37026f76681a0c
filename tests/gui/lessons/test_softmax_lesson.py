"""The softmax lesson's numbers and pictures."""

import numpy as np
import pytest

from gui.engine.run import Run
from gui.engine.script import python_script
from tests.book import last_page, mark_of, pages_of, run_of, values


def test_three_blobs_against_one_vs_rest():
    result, expected = run_of("softmax", l2=1).result(), values("three_blobs")
    assert result["outcome"] == "converged"
    assert result["accuracy"] == expected["training accuracy, softmax"]
    assert result["ovr_accuracy"] == expected["training accuracy, one-vs-rest"]


@pytest.mark.parametrize("data", ["three-blobs", "wine", "watermelon-3.0a"])
@pytest.mark.parametrize("l2", ["auto", 1])
def test_the_scikit_learn_call_gives_the_same_probabilities(data, l2):
    run, variables = run_of("softmax", data, l2=l2), {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    theirs = variables["estimator"].predict_proba(variables["X"])
    assert run.lesson.model.predict_proba(variables["X"]) == pytest.approx(theirs, abs=1e-7)


def test_the_shading_is_exactly_where_the_two_methods_differ():
    run = run_of("softmax")
    field = mark_of(last_page(run), "disputed 3")
    places = np.random.default_rng(0).uniform(-6, 6, (2000, 2))
    differ = run.lesson.model.predict(places) != run.lesson.ovr.predict(places)
    assert differ.sum() > 100
    assert np.array_equal(field.function(field.weights, places) > field.levels[0], differ)


def test_the_first_iteration_can_be_redone_by_hand():
    run = run_of("softmax", example="descent", standardize="off", learning_rate=0.1, iterations=1)
    X, y = run.samples.X, run.samples.y
    gradient = [
        (1 / 3 - (y == label)) @ np.column_stack([X, np.ones(24)]) / 24 for label in range(3)
    ]
    assert pages_of(run, "residuals")[0].values["loss"] == pytest.approx(np.log(3))
    assert pages_of(run, "update")[0].values["beta"] == pytest.approx(-0.1 * np.array(gradient))


def test_the_query_is_scored_by_the_trained_weights():
    run = run_of("softmax", query="3, 0")
    (page,) = pages_of(run, "lines")
    assert page.values["p"] == pytest.approx(run.lesson.model.predict_proba([[3, 0]])[0])
    assert str(run.result()["prediction"]) == "C3"


@pytest.mark.parametrize("solver", ["newton", "gd"])
def test_separable_classes_end_on_the_offer_of_a_penalty(solver):
    run = run_of("softmax", example="separable", solver=solver)
    page = last_page(run)
    assert page.title == "No best weights exist"
    penalised = Run(run.scene.with_changes(page.offers[0].changes)).advance()
    assert (penalised.result()["outcome"], penalised.result()["accuracy"]) == ("converged", 1)
