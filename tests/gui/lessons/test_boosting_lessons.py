"""The lessons on AdaBoost and the boosting tree: their numbers, and what their pages show."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from sklearn import datasets

from gui.engine.run import Run
from gui.engine.script import python_script
from gui.lessons.ensembles.shared.base_learners import LISTED
from gui.lessons.index import search
from tests.book import last_page, mark_of, pages_of, run_of, table, words_of
from tests.own_tables import report, written

ROUNDS = json.loads((Path(__file__).parents[2] / "data/adaboost_answers.json").read_text("utf-8"))


@pytest.mark.parametrize("criterion", ROUNDS)
def test_every_round_on_the_watermelons(criterion):
    run = run_of("adaboost", criterion=criterion)
    lesson, result, expected = run.lesson, run.result(), ROUNDS[criterion]
    assert result["epsilon"] == pytest.approx([each["epsilon"] for each in expected])
    assert result["alpha"] == pytest.approx([each["alpha"] for each in expected])
    assert result["mistakes"].tolist() == [each["ensemble_errors"] for each in expected]
    for round_, each in zip(lesson.kept, expected, strict=True):
        assert (lesson.wrong_rows(round_) + 1).tolist() == each["stump_wrong"]
        assert f"{each['alpha']:.4f}" in words_of(last_page(run))


def test_li_hangs_points_from_a_file_show_the_printed_digits(tmp_path):
    rows = [f"{x},{y}" for x, y in enumerate([1, 1, 1, -1, -1, -1, 1, 1, 1, -1])]
    file = written(tmp_path / "ten.csv", "\n".join(["x,y", *rows]))
    result = report(file, "adaboost", "--set", "rounds=3")["result"]
    assert result["stumps"] == [
        "x ≤ 2.5: +1;  > 2.5: −1",
        "x ≤ 8.5: +1;  > 8.5: −1",
        "x ≤ 5.5: −1;  > 5.5: +1",
    ]
    run = run_of("adaboost", example="ten-points")
    assert result["alpha"] == pytest.approx(run.result()["alpha"])
    words = " ".join(words_of(run.page(index)) for index in range(len(run.steps)))
    assert all(each in words for each in ("0.4236", "0.07143", "0.1667", "0.2143", "0.6496"))


@pytest.mark.parametrize("settings", [{}, {"learner": "tree", "depth": 2}])
@pytest.mark.parametrize("data", ["moons", "breast-cancer"])
def test_the_drawn_regions_are_the_models(data, settings):
    run = run_of("adaboost", data, rounds=12, **settings)
    lesson, boxes = run.lesson, mark_of(last_page(run), "regions H12")
    xy = lesson.canvas.xy
    left, bottom, right, top = boxes.bounds.T
    inside = (xy[:, :1] > left) & (xy[:, :1] <= right) & (xy[:, 1:] > bottom) & (xy[:, 1:] <= top)
    assert (inside.sum(axis=1) == 1).all()
    predicted = lesson.model.predict(lesson.canvas.lift(xy))
    assert np.array_equal(boxes.styles[inside.argmax(axis=1)], lesson.samples.styles[predicted])


def test_the_area_behind_a_point_follows_its_weight():
    page = pages_of(run_of("adaboost"), "weights")[0]
    light, heavy = (mark for mark in page.figures[0].marks if mark.key.startswith("weights"))
    assert (len(light.xy), len(heavy.xy)) == (14, 3)
    assert (heavy.size / light.size) ** 2 == pytest.approx(14 / 3, rel=0.2)


def test_exercise_8_3_stops_at_once_and_its_offers_let_it_go_on():
    run = Run(search("习题8.3")[0].destination()[0]).advance()
    result = run.result()
    assert (result["stopped_by"], result["iterations"], result["accuracy"]) == ("perfect", 1, 1)
    assert len(pages_of(run, "stumps")) == 3
    shallow, drawn = last_page(run).offers
    for offer in (shallow, drawn):
        assert Run(run.scene.with_changes(offer.changes)).advance().result()["iterations"] > 1


def test_stumps_cannot_start_on_xor_but_the_offered_trees_can():
    run = run_of("adaboost", example="xor")
    assert (run.result()["stopped_by"], run.result()["iterations"]) == ("chance", 0)
    (offer,) = last_page(run).offers
    assert Run(run.scene.with_changes(offer.changes)).advance().result()["accuracy"] == 1


def test_wrong_labels_are_learned_at_the_cost_of_the_held_out_rows():
    lesson = run_of("adaboost", example="noise").lesson
    assert (lesson.mistakes[0], lesson.held_out_errors[0]) == (8, 0)
    assert lesson.mistakes[-1] <= 2
    assert lesson.held_out_errors[-1] >= 0.1


@pytest.mark.parametrize("learner", LISTED)
def test_each_listed_model_is_boosted_by_re_sampling_in_any_units(learner):
    X, y = datasets.make_moons(60, noise=0.3, random_state=0)
    run = run_of("adaboost", table(X * [1e-4, 1e5], y), learner=learner, rounds=3)
    assert run.lesson.rounds[0].attempt.drawn is not None
    assert run.result()["accuracy"] > 0.75


@pytest.mark.parametrize("typed", ["1, 1", "1, 3, 0.5", "0, 1, 0.5", "1, 1, 9", "1,1,.5,1,2,.2"])
def test_own_stumps_that_do_not_fit_the_table_are_named_and_not_used(typed):
    run = run_of("adaboost", stumps=typed)
    assert "three numbers for each stump" in " ".join(run.notes())
    assert run.result()["epsilon"][0] == pytest.approx(3 / 17)


@pytest.mark.parametrize(
    ("lesson", "settings"), [("adaboost", {"criterion": "gini"}), ("boosting-tree", {})]
)
def test_the_scikit_learn_call_predicts_the_same(lesson, settings):
    run, variables = run_of(lesson, **settings), {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    theirs, ours = (variables[name].predict(variables["X"]) for name in ("estimator", "model"))
    assert theirs == pytest.approx(ours)


def test_the_boosting_tree_ends_on_li_hangs_staircase():
    run = run_of("boosting-tree")
    assert run.result()["trees"][1] == pytest.approx(
        {"x ≤ 3.5": -0.5133, "x > 3.5": 0.22}, abs=1e-4
    )
    assert [row.cells for row in last_page(run).table.rows] == [
        ["x ≤ 2.5", "5.630"],
        ["2.5 < x ≤ 3.5", "5.818"],
        ["3.5 < x ≤ 4.5", "6.552"],
        ["4.5 < x ≤ 6.5", "6.820"],
        ["6.5 < x", "8.950"],
    ]


def test_a_tried_cut_has_its_own_loss_and_leaves_the_model_alone():
    run = run_of("boosting-tree", cut=1.4)
    y = run.samples.values
    assert pages_of(run, "cut")[0].values["m"] == pytest.approx(9 * y[1:].var())
    assert run.result()["losses"][0] == pytest.approx(1.93, abs=1e-4)


def test_overfitting_is_named_and_stopping_early_mends_it():
    run = run_of("boosting-tree", example="overfit")
    (offer,) = pages_of(run, "held-out")[0].offers
    early = Run(run.scene.with_changes(offer.changes)).advance()
    assert early.result()["held_out_mse"] < 0.7 * run.result()["held_out_mse"]
    assert early.result()["mse"] > run.result()["mse"]
    assert not pages_of(early, "held-out")[0].offers


def test_with_many_features_the_new_sample_sits_on_the_staircase():
    query = ", ".join(map(str, run_of("boosting-tree", "diabetes").samples.X[0]))
    page = pages_of(run_of("boosting-tree", "diabetes", query=query), "query")[0]
    at, stairs = mark_of(page, "query").at, mark_of(page, "model").xy
    assert np.interp(at.x, *stairs.T) == pytest.approx(page.values["prediction"])


def test_a_stump_on_a_hidden_feature_is_shown_among_the_features():
    X = np.random.default_rng(0).normal(size=(60, 3))
    run = run_of(
        "adaboost", table(X, (X[:, 2] > 0.3) ^ (np.arange(60) < 6)), x_axis="x1", y_axis="x2"
    )
    page = pages_of(run, "learner")[0]
    assert page.figures[0].key == "features"
    assert page.values["epsilon"] == pytest.approx(0.1)


def test_a_tree_with_nothing_to_fit_is_not_said_to_lower_the_error():
    dataset = table([[0], [0], [1], [1]], [1, 3, 5, 9], classes=False)
    first, second = pages_of(run_of("boosting-tree", dataset, shrinkage=1, rounds=2), "sum")
    assert first.values["loss"] == second.values["loss"] == 10
    assert "L falls" in first.caption
    assert "L stays" in second.caption


@pytest.mark.parametrize(("epsilon", "holds"), [(0.3, True), (0.7, False)])
def test_hoeffdings_bound_is_stated_only_for_voters_that_beat_a_coin(epsilon, holds):
    (page,) = pages_of(run_of("adaboost", voter_error=epsilon), "majority")
    assert any(r"\le \exp" in formula.latex for formula in page.formulas) == holds


def question_of(run, part):
    return next(step for step in run.steps if step.part == part and step.question).question()


def test_the_hint_for_a_new_weight_goes_all_the_way():
    assert question_of(run_of("adaboost"), "weights").hint.endswith("divided by Z.")


def test_a_vote_that_balances_is_zero_and_counts_as_minus_one():
    data = table(np.c_[0:9], [0, 1, 1, 0, 0, 1, 1, 1, 0])
    run = run_of("adaboost", data, rounds=4, query=0)
    (page,) = pages_of(run, "query")
    assert page.values["score"] == 0
    assert page.notes == ["The votes balance: H = 0, which counts as −1."]
    assert run.lesson.mistakes[-1] == 0


def test_a_stump_set_by_hand_is_not_said_to_come_again():
    (page,) = pages_of(
        run_of("adaboost", table(np.c_[0:4], [0, 1, 0, 1]), stumps="1, 1, 1.5"), "stop"
    )
    assert "nothing is gained" in page.caption


@pytest.mark.parametrize("unit", [1e-9, 1, 1e3])
def test_a_residual_follows_from_the_numbers_shown_in_any_unit(unit):
    y = np.array([1234.567, 1251.234, 1298.765, 2412.345, 2437.891, 2499.123]) * unit
    run = run_of("boosting-tree", table(np.c_[0:6], y, classes=False), depth=1, shrinkage=1)
    question = question_of(run, "residuals")
    assert not question.is_right(repr(-question.value))
    if unit >= 1:
        shown = re.findall(r"= (\S+)", words_of(run.question_page(question)))
        assert question.is_right(f"{shown[0]} - {shown[1]}")
