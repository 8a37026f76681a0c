"""The lessons on margins and on SMO, against libsvm and geometry."""

import json
from pathlib import Path

import numpy as np
import pytest
from sklearn import datasets, svm

from gui.engine.script import python_script
from gui.lessons.catalogue import find
from tests.book import last_page, mark_of, pages_of, run_of, table, words_of
from tests.gui.lessons.test_every_lesson import check_run
from tests.gui.lessons.test_worked_lines import check as check_lines

ANSWERS = json.loads((Path(__file__).parents[2] / "data/svm_answers.json").read_text("utf-8"))
LINEAR_FITS = [fit for fit in ANSWERS["exercise6.2"] if fit["kernel"] == "linear"]
both = pytest.mark.parametrize("lesson", ["svm", "smo"])


@both
@pytest.mark.parametrize("fit", LINEAR_FITS)
def test_a_typed_cost_gives_libsvms_result_on_the_melons(lesson, fit):
    result = run_of(lesson, "watermelon-3.0a", C=fit["C"]).result()
    for key in ("w", "b", "alpha", "objective"):
        assert result[key] == pytest.approx(fit[key], rel=1e-6, abs=1e-9)
    assert result["support_vectors"].tolist() == fit["support"]
    assert result["free_support_vectors"].tolist() == fit["free_support"]
    assert result["accuracy"] == pytest.approx(1 - len(fit["misclassified"]) / 17)


@both
def test_the_default_suits_the_melons_and_a_raw_table(lesson):
    assert run_of(lesson, "watermelon-3.0a").result()["accuracy"] >= 14 / 17
    run = run_of(lesson, table(*datasets.load_breast_cancer(return_X_y=True)))
    assert pages_of(run, "scaling")
    variables = {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    X, result = variables["X"], run.result()
    theirs = variables["estimator"].decision_function(X)
    assert X @ result["w"] + result["b"] == pytest.approx(theirs, abs=1e-3)


@both
def test_a_hard_margin_that_cannot_be_had_is_explained(lesson):
    run = run_of(lesson, "watermelon-3.0a", C="∞")
    assert "overlap" in str(run.problem)
    assert mark_of(last_page(run), "hull 1")
    raw = run_of(lesson, table(*datasets.load_breast_cancer(return_X_y=True)), C="inf")
    assert "can be separated" in str(raw.problem)


def test_the_many_lines_all_separate_and_none_is_wider_than_the_best():
    run = run_of("svm")
    X, y = run.samples.X, run.lesson.y
    theirs = svm.SVC(kernel="linear", C=1e6, tol=1e-9).fit(X, y)
    assert run.result()["margin"] == pytest.approx(2 / np.linalg.norm(theirs.coef_))
    for number in range(5):
        *w, b = mark_of(pages_of(run, "lines")[0], f"line {number}").coefficients
        assert 0 < 2 * (y * (X @ w + b)).min() / np.linalg.norm(w) <= run.result()["margin"]


def test_a_street_placed_by_hand_has_its_own_width_and_slack():
    rows = table([[0, 0], [0, 2], [4, 0], [2.5, 1]], [0, 0, 1, 1])
    run = run_of("svm", rows, C=1, boundary="1, 0, 1, 2", width=4)
    assert pages_of(run, "distance")[0].values["r"] == pytest.approx([1, 1, 3, 1.5])
    assert pages_of(run, "margin")[0].values["margin"] == pytest.approx(2)
    assert pages_of(run, "slack")[0].values["slack"] == pytest.approx([0.5, 0.5, 0, 0.25])


def test_with_no_free_support_vector_the_page_shows_the_range_of_b():
    run = run_of("svm", example="small-c")
    assert pages_of(run, "bias")[0].values["b_range"] == pytest.approx(LINEAR_FITS[0]["b_interval"])
    assert last_page(run).alarm


def test_equal_rows_are_pointed_out():
    assert "Rows 3 and 4 are the same" in words_of(
        pages_of(run_of("svm", example="duplicates"), "dual")[0]
    )


@pytest.mark.parametrize("iterations", [1, 2, 3])
def test_a_hard_margin_stopped_early_has_its_optimum_between_dual_and_primal(iterations):
    optimum = run_of("smo", C="inf").result()["objective"]
    (page,) = pages_of(run_of("smo", C="inf", iterations=iterations), "gap")
    dual, primal = (line.result.value for line in page.worked_lines())
    assert dual <= optimum <= primal


def test_a_street_stopped_early_is_not_called_the_best():
    page = last_page(run_of("smo", iterations=1))
    assert "not yet the best" in page.caption
    assert "after 1 update," in page.notes[0]


def test_a_symmetric_xor_has_no_direction_and_says_so():
    run = run_of("svm", table([[0.1, 0.1], [0.7, 0.7], [0.1, 0.7], [0.7, 0.1]], [0, 0, 1, 1]), C=3)
    assert not run.result()["w"].any()
    assert "no direction" in words_of(pages_of(run, "widest")[0])


def test_the_first_update_is_the_one_worked_by_hand():
    rows = table([[3, 3], [4, 3], [1, 1]], [1, 1, 0])
    run = run_of("smo", rows, C=1, pairs="2, 3")
    assert pages_of(run, "parabola")[0].values == pytest.approx({"eta": 13, "peak": 2 / 13})
    assert pages_of(run, "bias")[0].values["b"] == pytest.approx(-23 / 13)
    assert run.result()["alpha"] == pytest.approx([0.25, 0, 0.25])


@pytest.mark.parametrize("example", ["eight", "melons", "gaussian", "contradiction"])
@pytest.mark.parametrize("shortcut", ["on", "off"])
def test_the_dual_only_rises_and_meets_the_primal_at_libsvms_optimum(example, shortcut):
    run = run_of("smo", example=example, shortcut=shortcut)
    duals, primals = np.array([(each.dual, each.primal) for each in run.lesson.moments.values()]).T
    assert np.diff(duals).min() > -1e-9
    assert primals.min() > duals.max() - 1e-9
    assert primals[-1] == pytest.approx(duals[-1], rel=1e-4)
    variables = {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    ours, theirs = (
        variables[name].decision_function(variables["X"]) for name in ("model", "estimator")
    )
    assert ours == pytest.approx(theirs, abs=1e-3)


@pytest.mark.parametrize(
    ("example", "words"), [("contradiction", "η = 0"), ("indefinite", "not positive definite")]
)
def test_a_pair_with_no_peak_is_explained_and_goes_to_the_end(example, words):
    run = run_of("smo", example=example)
    assert words in pages_of(run, "parabola")[0].caption
    assert pages_of(run, "clip")[0].values["alpha_j"] == run.result()["C"]


@pytest.mark.parametrize("pairs", ["1", "1, 1", "1, 99", "1.5, 2"])
def test_pairs_that_name_no_two_rows_are_set_aside_with_a_reason(pairs):
    run = run_of("smo", pairs=pairs)
    assert "two different" in str(*run.lesson.ignored.values())
    assert run.result()["outcome"] == "converged"


@pytest.mark.parametrize("C", ["0.25", "inf"])
@pytest.mark.parametrize("pairs", ["1, 2", "1, 5, 1, 5", "5, 1, 5, 6, 2, 1"])
def test_any_pairs_lead_to_the_same_optimum_on_sound_pages(qapp, C, pairs):
    run = run_of("smo", C=C, pairs=pairs)
    assert run.result()["w"] == pytest.approx(run_of("smo", C=C).result()["w"])
    check_run(run)
    check_lines(run)


@pytest.mark.parametrize("model", ["svm", "kernel-svm"])
def test_as_a_classifier_it_gives_scikit_learns_scores(model):
    run, variables = run_of("roc", "moons", classifier=model), {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    assert variables["scores"] == pytest.approx(run.lesson.test_scores, abs=1e-3)


@pytest.mark.parametrize("lesson", ["ovo", "ovr", "ecoc", "imbalance"])
@pytest.mark.parametrize("model", ["svm", "kernel-svm"])
def test_as_a_base_learner_its_script_and_scikit_learns_call_run(lesson, model):
    run, variables = run_of(lesson, learner=model), {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    theirs, ours = (variables[name].predict(variables["X"]) for name in ("estimator", "model"))
    assert np.mean(theirs == ours) > (0.95 if lesson in ("ovo", "ovr") else 0.6)


@pytest.mark.parametrize(
    ("lesson", "setting"),
    [
        ("roc", "classifier"),
        ("validation", "classifier"),
        ("ovo", "learner"),
        ("imbalance", "learner"),
    ],
)
def test_too_many_rows_for_an_svm_are_refused_by_name(lesson, setting):
    rows = table(
        np.random.default_rng(0).normal(size=(9000, 2)),
        np.arange(9000) % (3 if lesson == "ovo" else 2),
    )
    run = run_of(lesson, rows, **{setting: "svm"})
    assert "5,000 rows" in str(run.problem)
    assert all(run.page(index).title for index in range(len(run.steps)))


@both
@pytest.mark.parametrize("name", ["C", "c"])
def test_the_command_line_and_saved_files_can_name_c(lesson, name):
    change = find(lesson).change(name, "inf")
    assert (change.parameter.name, change.value) == ("C", np.inf)


@pytest.mark.parametrize(
    ("x", "y"), [([1, 0, 1, 0, 3], [1, 0, 1, 0, 0]), ([3, 0, 3, 2], [0, 1, 1, 0])]
)
def test_rounding_of_huge_multipliers_does_not_pass_for_a_hard_margin(x, y):
    run = run_of("svm", table(np.transpose([x]), y), C="inf")
    assert "no hard margin" in str(run.problem)


def test_a_point_in_both_classes_has_no_hard_margin_though_it_is_never_the_worst_pair():
    run = run_of("svm", table([[1], [0], [0]], [0, 1, 0]), C="inf")
    assert "no hard margin" in str(run.problem)


def test_a_row_on_the_guessed_line_is_on_neither_side():
    data = table([[0, 3], [0, 0], [2, 1], [0, 0], [1, 3], [3, 1]], [0, 1, 1, 1, 0, 0])
    run = run_of("svm", data, C=10)
    (page,) = pages_of(run, "margin")
    assert page.values["margin"] > 0.1
    assert "1 row on the line or" in page.caption
    check_lines(run)


def test_the_row_whose_multiplier_is_asked_for_stands_where_the_hint_gives_it():
    def question(x, y, C):
        run = run_of("svm", table(np.transpose([x]), y), C=C)
        return next(step for step in run.steps if step.part == "kkt").question

    # Rows 1 and 2 are on their kerbs with α = C, and row 3 is outside the street.
    outside = question([-1, 1, 3], [0, 1, 1], 0.5)()
    assert ("row 3" in outside.prompt, outside.right) == (True, {0})
    assert question([-1, 1], [0, 1], 2)().right == {1}
    assert question([-1, 1], [0, 1], 0.5) is None


@pytest.mark.parametrize("lesson", ["svm", "kernel-svm"])
def test_no_range_of_b_is_claimed_where_its_bounds_meet(lesson):
    kernel = {"kernel": "linear"} if lesson == "kernel-svm" else {}
    run = run_of(lesson, table([[-1], [1]], [0, 1]), C=0.5, **kernel)
    assert run.lesson.model.solution_.b_range == (0, 0)
    (page,) = pages_of(run, "bias")
    assert "bound" in page.caption
    assert "range" not in page.caption


def test_another_cost_may_leave_the_street_as_it_is():
    cheaper, dearer = pages_of(run_of("svm", C=1000), "cost")
    assert cheaper.values["margin"] == pytest.approx(dearer.values["margin"])
    assert "may let more rows in" in cheaper.caption


def test_most_rows_are_not_said_to_drop_out_where_most_are_support_vectors():
    run = run_of("svm", example="small-c")
    assert len(run.result()["support_vectors"]) > 17 / 2
    assert "rows outside the street drop out" in pages_of(run, "losses")[0].caption


def test_a_wide_feature_with_no_weight_is_not_said_to_decide():
    run = run_of("svm", table([[0, 0], [0, 100], [1, 0], [1, 100]], [0, 0, 1, 1]), C=100)
    assert run.result()["w"] == pytest.approx([2, 0], abs=1e-6)
    assert any("counts most in distances" in note for note in last_page(run).notes)


def test_the_free_rows_can_agree_on_b_long_before_the_optimum():
    run = run_of("smo", C=10)
    first = run.lesson.opened[1]
    assert first.after.E[first.rows] == pytest.approx([0, 0])
    assert "only at the optimum" not in pages_of(run, "bias")[0].caption


def test_plain_smo_is_not_said_to_take_more_updates_where_it_takes_fewer():
    run = run_of("smo")
    assert len(run_of("smo", shortcut="off").lesson.updates) < len(run.lesson.updates)
    assert "but can take many more" in pages_of(run, "update")[-1].caption
