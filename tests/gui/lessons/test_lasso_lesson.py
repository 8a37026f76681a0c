"""The lasso lesson's numbers, and what each example is there to show."""

import numpy as np
import pytest

from gui.engine.run import Run
from gui.engine.script import python_script
from tests.algorithms.test_lasso import ANSWERS
from tests.book import last_page, mark_of, pages_of, run_of, table, words_of


def test_the_first_example_can_be_done_by_hand():
    run = run_of("lasso")
    (first,) = pages_of(run, "threshold")
    assert first.values["z"] == pytest.approx([46 / 32, 34 / 32])
    assert first.values["w"] == pytest.approx([22 / 32, 10 / 32])
    assert run.result()["w"].tolist() == [pytest.approx(1.1), 0]
    assert "exactly 0" in pages_of(run, "diamond")[0].caption
    assert "touches a side" in pages_of(run_of("lasso", l1=8), "diamond")[0].caption
    assert "every weight is 0" in pages_of(run_of("lasso", l1=46), "diamond")[0].caption


@pytest.mark.parametrize("known", ANSWERS["fits"], ids=lambda each: str(each["lambda"]))
def test_a_typed_penalty_is_the_books_on_diabetes(known):
    run = run_of("lasso", "diabetes", l1=known["lambda"])
    result = run.result()
    assert pages_of(run, "threshold")[0].values["w"] == pytest.approx(known["w_after_one_step"])
    assert result["w"] == pytest.approx(known["w"])
    assert result["objective"] == pytest.approx(known["objective"])
    assert [result["L"], result["largest_l1"]] == pytest.approx(
        [ANSWERS["L"], ANSWERS["largest_l1"]]
    )
    assert len(result["selected"]) == np.count_nonzero(known["w"])


@pytest.mark.parametrize("example", ["plots", "diabetes", "wide", "correlated", "units"])
def test_the_scikit_learn_call_predicts_the_same(example):
    run, variables = run_of("lasso", example=example), {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    theirs, ours = (variables[name].predict(variables["X"]) for name in ("estimator", "model"))
    assert theirs == pytest.approx(ours, abs=1e-6)


@pytest.mark.parametrize("example", ["plots", "diabetes", "correlated"])
@pytest.mark.parametrize("shape", ["circle", "diamond"])
def test_the_contour_touches_the_shape_and_does_not_cut_it(example, shape):
    (page,) = pages_of(run_of("lasso", example=example), shape)
    corners, contour = mark_of(page, shape).xy, mark_of(page, "touching")
    outline = np.linspace(corners[:-1], corners[1:], 500).reshape(-1, 2)
    assert contour.function(contour.weights, outline).min() == pytest.approx(1, abs=0.02)


def test_it_finds_the_three_true_features_among_more_than_there_are_rows():
    run = run_of("lasso", example="wide")
    assert np.argsort(-np.abs(run.result()["w"]))[:3].tolist() == [0, 1, 2]
    plain = run_of("least-squares", run.scene.dataset).result()
    assert run.result()["test_r2"] > 0.85 > plain["test_r2"]


def test_either_of_two_alike_features_is_dropped_by_chance():
    (page,) = pages_of(run_of("lasso", example="correlated"), "correlated")
    assert (mark_of(page, "fits 1").xy == 0).any(axis=0).all()
    assert mark_of(page, "fits 0").xy.all()
    assert not pages_of(run_of("lasso"), "correlated")


def test_a_feature_in_small_numbers_is_lost_until_it_is_standardised():
    run = run_of("lasso", example="units")
    mended = Run(run.scene.with_changes(last_page(run).offers[0].changes)).advance()
    assert [str(name) for name in run.result()["selected"]] == ["water"]
    assert mended.result()["r2"] > 0.9 > 0.6 > run.result()["r2"]


def test_a_few_iterations_are_only_that_and_say_so():
    run = run_of("lasso", iterations=2)
    (page,) = pages_of(run, "optimum")
    assert page.title == "Stopped short of the minimum"
    assert list(map(float, page.table.whole()[-1][1:3])) == run.result()["w"].tolist()


def test_a_target_that_follows_no_feature_is_explained():
    run = run_of("lasso", table([[-1], [0], [1]], [2.5, 1, 2.5], classes=False))
    assert "every weight is 0" in words_of(last_page(run))


@pytest.mark.parametrize("data", [None, table([[1], [2], [4]], [3, 5, 6], classes=False)])
def test_with_no_penalty_ridge_is_not_said_to_shrink_anything(data):
    (page,) = pages_of(run_of("lasso", data, l1=0), "circle")
    assert page.caption.startswith("With λ = 0 there is no penalty")
