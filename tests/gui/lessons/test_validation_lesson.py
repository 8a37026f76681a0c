"""Choosing and comparing models by validation, as a student meets it."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import LeaveOneOut, cross_val_score
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from gui.data import library
from gui.engine.tracing import Trace
from gui.page.answers import read_answer
from gui.page.marks import Point
from tests.book import (
    arrays,
    changed,
    last_page,
    mark_of,
    pages_of,
    question_at,
    run_of,
    table,
    variables_of,
    words_of,
)


@pytest.mark.parametrize("example", ["choose-k", "choose-degree"])
def test_the_chosen_value_has_the_lowest_error_in_scikit_learn_too(example):
    run = run_of("validation", example=example)
    result, errors = run.result(), []
    for value in result["values"]:
        scores = variables_of(run_of("validation", example=example, values=value))["scores"]
        errors.append(1 - scores.mean() if "accuracy" in result else -scores.mean())
    assert result["validation_errors"] == pytest.approx(errors, rel=1e-5)
    assert result["best"] == result["values"][np.argmin(errors)]
    assert result["values"][0] < result["best"] < result["values"][-1]


def test_a_tie_goes_to_the_simplest_model_and_a_drag_overrules_it():
    apart = table(np.repeat([[0, 0], [9, 9]], 20, axis=0), np.arange(40) // 20)
    assert run_of("validation", apart, values="1, 3, 5").result()["best"] == 5
    run = run_of("validation", apart, classifier="tree")
    assert run.result()["best"] == 1
    assert (
        changed(run, mark_of(last_page(run), "chosen").drag(Point(2.2, 0))).result()["chosen"] == 3
    )


def test_exercise_3_4():
    comparison = run_of("validation", example="exercise-3.4").result()["comparison"]
    theirs = make_pipeline(StandardScaler(), OneVsRestClassifier(LogisticRegression(tol=1e-8)))
    error = 1 - cross_val_score(theirs, *arrays("iris"), cv=LeaveOneOut()).mean()
    assert comparison["leave-one-out"] == [pytest.approx(error)]
    assert 0 < np.ptp(comparison["k-fold"]) < np.ptp(comparison["hold-out"])


def test_held_out_rows_take_no_part_in_the_choice():
    moons = library.load("moons")
    run = run_of("validation", replace(moons, held_out=np.arange(0, 120, 4)))
    kept = np.delete(np.arange(120), np.arange(0, 120, 4))
    X, y = arrays("moons")
    without = run_of("validation", table(X[kept], y[kept])).result()
    assert run.result()["validation_errors"] == without["validation_errors"]
    assert "Held-out accuracy" in words_of(last_page(run))


def test_each_way_to_split_shows_its_own_mistakes():
    run = run_of("validation", example="exercise-3.4")
    for method, tested in (("hold-out", 45), ("k-fold", 150), ("leave-one-out", 150)):
        points = mark_of(pages_of(run, method)[0], "tested")
        assert len(points.xy) == tested
        ringed = np.mean(points.predicted != points.styles)
        assert ringed == pytest.approx(run.result()["comparison"][method][0])
    assert "Σ = 139 × 0 + 11 × 1.000 = 11.000" in words_of(pages_of(run, "leave-one-out")[0])
    labels = [mark_of(last_page(run), f"first {place}").text for place in range(3)]
    assert labels == ["0.0222", "0.0667", "0.0733"]


def test_a_folds_code_counts_its_own_mistakes_and_not_the_training_rows():
    run = run_of("validation")
    index = [step.part for step in run.steps].index("fold")
    points = mark_of(run.page(index), "tested")
    ringed = np.count_nonzero(points.predicted != points.styles)
    (excerpt,) = Trace(run, index).advance().excerpts
    assert ringed > 0
    assert f"wrong = {ringed}" in excerpt.values.values()


def test_a_caption_says_which_way_the_error_went():
    run = run_of("validation")
    changes = np.sign(np.diff(run.result()["validation_errors"]).round(9))
    assert set(changes) == {-1, 0, 1}
    for change, page in zip(changes, pages_of(run, "candidate"), strict=True):
        assert {-1: "falls", 0: "stays", 1: "rises"}[change] in page.caption


def test_bias_falls_and_variance_rises_with_the_degree():
    pages = pages_of(run_of("validation", example="bias-variance"), "decompose")
    assert (np.diff([page.values["variance"] for page in pages]) > 0).all()
    assert pages[0].values["squared_bias"] > 100 * pages[-1].values["squared_bias"]


@pytest.mark.parametrize(
    ("method", "first"), [("k-fold", "5 : 5 : 5"), ("hold-out", "15 : 15 : 15")]
)
def test_each_part_of_a_split_has_the_classes_in_proportion(method, first):
    (page,) = pages_of(run_of("validation", "iris", method=method), "strata")
    assert f"D₁:  {first}" in words_of(page)
    _left, bottom, _right, top = mark_of(page, "contents").bounds.T
    assert (top - bottom).sum() == 150


def test_a_compared_split_names_no_more_neighbours_than_it_has_training_rows():
    data = table(np.arange(100.0)[:, np.newaxis], np.arange(100) % 2)
    run = run_of("validation", data, classifier="knn", values=75, compare="on")
    held_out, folded = (shuffles[0].name.split()[-1] for shuffles in run.lesson.shuffles[:2])
    assert (held_out, folded) == ("70", "75")


@pytest.mark.parametrize("method", ["k-fold", "leave-one-out"])
def test_points_on_a_line_choose_a_line(method):
    x = np.arange(20.0)
    run = run_of("validation", table(x[:, np.newaxis], 0.3 * x, classes=False), method=method)
    assert run.result()["best"] == 1
    assert run.result()["validation_errors"][:3] == [0, 0, 0]


def test_two_exact_fits_do_not_differ_significantly():
    data = table(np.arange(20.0)[:, np.newaxis], np.full(20, 0.7), classes=False)
    run = run_of("model-comparison", data, regressors="least-squares,boosting-tree")
    assert not run.result()["tests"][0]["significant"]


def test_undersampling_limits_the_neighbours_that_are_tried():
    data = table(np.random.default_rng(0).normal(size=(60, 2)), np.arange(60) < 6)
    assert run_of("validation", data, resampling="undersample").result()["values"] == [1, 3, 5, 9]


def test_the_training_size_can_be_worked_out_from_its_question():
    run = run_of("validation", "wine", method="hold-out")
    question = question_at(run, "fold")
    assert f"|D₁| = {178 - question.value}" in words_of(run.question_page(question))


@pytest.mark.parametrize(("unit", "offset"), [(1e-3, 0), (1, 5e6)])
def test_a_squared_error_is_asked_for_in_any_unit(unit, offset):
    x = np.arange(20.0)
    run = run_of("validation", table(x[:, np.newaxis], offset + unit * np.sin(x), classes=False))
    _size, of_fold, mean = (
        step.question() for step in run.steps[:-1] if step.question and step.part != "best"
    )
    assert not of_fold.is_right("0")
    assert not mean.is_right("0")
    residuals = [read_answer(row.cells[-1]).value for row in of_fold.table.rows]
    assert of_fold.is_right(f"{np.mean(np.square(residuals)):.12f}")


def test_errors_too_close_to_see_are_given_with_the_question():
    run = run_of("model-comparison", example="bootstrap")
    words = words_of(run.question_page(question_at(run, "spread")))
    assert "0.069683" in words
    assert "0.073647" in words

    x = np.arange(30.0)
    y = x**3 / 100 + np.random.default_rng(0).normal(size=30)
    run = run_of("validation", table(x[:, np.newaxis], y, classes=False))
    errors = sorted(run.result()["validation_errors"])
    assert errors[1] - errors[0] < 0.001 * errors[-1]
    assert f"{errors[1]:.3f}"[:-1] in words_of(run.question_page(question_at(run, "best")))
    assert not question_at(run_of("validation"), "best").formulas


def test_a_hold_out_does_not_promise_another_error():
    data = table([[x] for x in (0, 1, 2, 3, 20, 21, 22, 23)], [0] * 4 + [1] * 4)
    run = run_of("validation", data, method="hold-out")
    assert "may give another" in pages_of(run, "average")[0].caption
