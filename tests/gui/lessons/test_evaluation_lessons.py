"""The confusion and ROC lessons, as a student meets them."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn import metrics

from gui.data import library
from gui.data.importing import ReadOptions, read_table
from gui.kit.models import CLASSIFIERS
from gui.page.marks import Point
from gui.workspace.shown_run import ShownRun
from tests.book import (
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

SCORES = [0.9, 0.8, 0.7, 0.7, 0.4, 0.35, 0.2]
LABELS = [1, 0, 1, 0, 1, 0, 0]


@pytest.fixture
def pasted(tmp_path):
    def read(header, *columns):
        lines = [",".join(map(str, row)) for row in zip(*columns, strict=True)]
        path = tmp_path / "homework.csv"
        path.write_text("\n".join([header, *lines]).strip(), encoding="utf-8")
        return read_table(path, ReadOptions()).dataset

    return read


def all_words(run):
    return "\n".join(words_of(run.page(index)) for index in range(len(run.steps)))


@pytest.mark.parametrize(
    ("header", "columns"),
    [
        ("score,label", (SCORES, LABELS)),
        ("label,score", (LABELS, SCORES)),
        ("", (SCORES, LABELS)),
        ("", (LABELS, SCORES)),
        ("id,class,score", (range(1, 8), ["np"[label] for label in LABELS], SCORES)),
        ("编号,真实标记,预测概率", (range(1, 8), ["反正"[label] for label in LABELS], SCORES)),
        ("y,prob", ([2 * label - 1 for label in LABELS], SCORES)),
    ],
)
def test_a_pasted_table_of_scores_needs_no_setting(pasted, header, columns):
    dataset = pasted(header, *columns)
    assert run_of("roc", dataset).result()["auc"] == pytest.approx(
        metrics.roc_auc_score(LABELS, SCORES)
    )
    assert run_of("confusion", dataset).result()["matrix"].tolist() == [[2, 2], [1, 2]]


def test_a_named_column_is_used_whatever_the_others_lack():
    other = np.where(np.arange(7) == 2, np.nan, 1 - np.array(SCORES))
    dataset = table(np.column_stack([other, SCORES]), LABELS)
    assert len(run_of("roc", dataset, scores="x2").result()["test_rows"]) == 7
    assert run_of("roc", dataset, scores="x1").result()["test_rows"].tolist() == [1, 2, 4, 5, 6, 7]
    assert "not one of" in words_of(last_page(run_of("roc", dataset, scores="x3")))


@pytest.mark.parametrize("lesson", ["confusion", "roc"])
def test_ready_scores_hide_the_settings_of_training_but_not_those_of_the_working(lesson):
    shown = run_of(lesson, example="homework").lesson
    names = {parameter.name for parameter in shown.parameters() if shown.has_use_for(parameter)}
    assert {"threshold", "digits", "fractions"} <= names
    assert names.isdisjoint({"classifier", "l2", "test_share", "seed", "encoding", "x_axis"})


def test_a_table_of_predicted_classes_fills_the_matrix(pasted):
    true, predicted = list("aabbccab"), list("cabbcaac")
    result = run_of("confusion", pasted("predicted,label", predicted, true)).result()
    assert result["matrix"].tolist() == metrics.confusion_matrix(true, predicted).tolist()


def test_tied_scores_move_diagonally():
    run = run_of("roc", table(np.c_[SCORES], LABELS))
    tied = pages_of(run, "cut")[2]
    assert "diagonally" in tied.caption
    assert mark_of(tied, "curve").xy[-2:].tolist() == [[1 / 4, 1 / 3], [2 / 4, 2 / 3]]


def test_the_positive_class_is_named_and_can_be_switched_back():
    run = run_of("roc", positive="negative")
    assert run.result()["auc"] == pytest.approx(7 / 36)
    assert "“negative”, the positive class" in run.page(0).caption
    assert changed(run, last_page(run).offers[0].changes).result()["auc"] == pytest.approx(29 / 36)


def test_an_undefined_precision_is_shown_as_undefined():
    run = run_of("confusion", example="homework", threshold=0.95)
    assert run.result()["precision"] is None
    assert "0/0 + 0 = undefined" in words_of(pages_of(run, "precision")[0])


def test_the_threshold_drags_and_a_cell_names_its_rows_without_training_again():
    run = run_of("confusion")
    model, before = run.lesson.model, run.result()
    page = pages_of(run, "matrix")[0]
    changes = (*mark_of(page, "t").drag(Point(0.8, 0)), *mark_of(page, "FN button").cells[0].click)
    assert run.retune(run.scene.with_changes(changes))
    after = run.advance().result()
    assert run.lesson.model is model
    assert after["FN"] > before["FN"]
    missed = after["test_rows"][(run.lesson.y == 1) & (run.lesson.test_scores < 0.8)]
    assert last_page(run).notes[0].endswith(", ".join(f"#{row}" for row in missed))


def test_dragging_along_the_roc_curve_lands_on_its_vertex():
    run = run_of("roc")
    result = changed(run, mark_of(last_page(run), "t on P-R").drag(Point(0.66, 0.8))).result()
    assert (result["TP"], result["FP"]) == (4, 1)


@pytest.mark.parametrize("lesson", ["confusion", "roc"])
def test_only_rows_that_were_not_trained_on_are_scored(lesson):
    random = np.random.default_rng(0)
    noise = table(random.normal(size=(300, 2)), np.arange(300) % 2)
    # One neighbour is always right on its own training rows.
    assert run_of(lesson, noise, classifier="knn", k=1).result()["accuracy"] < 0.65
    own = run_of(lesson, replace(noise, held_out=np.arange(10, 30)), classifier="knn", k=1)
    assert own.result()["test_rows"].tolist() == list(range(11, 31))
    X = np.delete(own.samples.X, np.arange(10, 30), axis=0)
    assert own.lesson.model.scaling_.centre == pytest.approx(X.mean(axis=0))
    assert "Training accuracy" not in own.scores()


def test_a_class_that_is_wholly_held_out_is_named():
    dataset = replace(library.load("iris"), held_out=np.arange(50))
    assert "setosa" in str(run_of("confusion", dataset).problem)


@pytest.mark.parametrize("classifier", CLASSIFIERS)
@pytest.mark.parametrize(
    ("lesson", "data"),
    [
        ("confusion", "iris"),
        ("roc", "moons"),
        ("validation", "moons"),
        ("confusion", "watermelon-2.0a"),
    ],
)
def test_every_classifier_can_be_measured(lesson, data, classifier):
    run = run_of(lesson, data, classifier=classifier)
    if run.problem is not None:
        assert (classifier, data) == ("qda", "watermelon-2.0a")
        return
    assert "nan" not in all_words(run).split()
    assert data == "watermelon-2.0a" or run.result()["accuracy"] > 0.75


@pytest.mark.parametrize("classifier", ["logistic", "softmax", "lda", "knn"])
def test_the_scikit_learn_call_gives_the_same_curve(classifier):
    run = run_of("roc", example="overlap", classifier=classifier)
    theirs = variables_of(run)
    assert theirs["auc"] == pytest.approx(run.result()["auc"])
    assert theirs["average_precision"] == pytest.approx(run.result()["average_precision"])


@pytest.mark.parametrize("method", ["undersample", "oversample", "smote", "rescale"])
def test_resampling_raises_recall_on_the_same_test_rows(method):
    plain = run_of("confusion", example="rare").result()
    resampled = run_of("confusion", example="rare", resampling=method).result()
    assert resampled["test_rows"].tolist() == plain["test_rows"].tolist()
    assert resampled["recall"] > plain["recall"] + 0.4


def test_the_sum_under_the_roc_curve_can_be_redone():
    assert "Σ = 2 + 4 + 5 + 3 × 6 = 29" in words_of(pages_of(run_of("roc"), "auc")[0])
    rare = run_of("roc", example="rare")
    cells = round(rare.result()["auc"] * 8 * 113)
    assert f"AUC = {cells}/8 × 113" in words_of(pages_of(rare, "auc")[0])


def test_the_cheapest_threshold_depends_on_the_costs():
    for costs, threshold in (({"fn_cost": 5}, 0.35), ({"fn_cost": 1, "fp_cost": 5}, 0.8)):
        run = run_of("roc", **costs)
        cheapest = changed(run, pages_of(run, "cost")[0].offers[0].changes)
        assert cheapest.result()["threshold"] == threshold
        assert not pages_of(cheapest, "cost")[0].offers


def test_a_score_is_never_rounded_across_the_threshold():
    run = run_of("confusion")
    sample = int(np.flatnonzero(run.lesson.y == 1)[0])
    score = float(run.lesson.test_scores[sample])
    threshold = (score + float(run.lesson.spell(score))) / 2
    lesson = run_of("confusion", threshold=threshold).lesson
    assert (float(lesson.spelled_score(sample)) >= threshold) == (score >= threshold)


def test_a_cell_of_the_digits_shows_its_rows_as_pictures():
    run = run_of("confusion", example="digits", cell="3, 9")
    gallery = last_page(run).figures[1]
    names = [mark.cells[0].text for mark in gallery.marks if mark.key.startswith("name")]
    assert names == ["2 → 8"] * run.result()["matrix"][2, 8] != []


def test_the_p_r_sweep_ends_on_the_curve_of_scikit_learn():
    run = run_of("roc")
    P, R, _thresholds = metrics.precision_recall_curve(run.lesson.y, run.lesson.test_scores)
    traced = [mark_of(page, "now").at for page in pages_of(run, "precision")]
    assert np.array(traced) == pytest.approx(np.column_stack([R, P])[-2::-1])


def test_a_clicker_meets_each_outcome_once():
    run = run_of("confusion", example="homework")
    keys = [run.page(i) for i, step in enumerate(run.steps) if step.part == "drop" and step.key]
    outcomes = sorted(page.title.partition(" is a ")[2] for page in keys)
    assert outcomes == ["false negative", "false positive", "true negative", "true positive"]


def test_the_macro_average_is_that_of_the_bars():
    run = run_of("confusion", example="three-classes")
    (page,), lesson = pages_of(run, "macro"), run.lesson
    recalls = metrics.recall_score(lesson.y, lesson.predicted, average=None)
    assert mark_of(page, "R").bounds[:, 3] == pytest.approx(recalls)
    assert page.values["macro_recall"] == pytest.approx(recalls.mean())


@pytest.mark.parametrize("classifiers", [("knn", "logistic"), ("logistic", "knn")])
def test_compare_sets_like_beside_like_however_many_thresholds_each_has(classifiers):
    run, pinned = (run_of("roc", example="overlap", classifier=each) for each in classifiers)
    assert run.lesson.last_cut != pinned.lesson.last_cut
    for index in range(1, len(run.steps)):
        ours, theirs = ShownRun(run, pinned).page(index).figures[:2]
        assert theirs.key == f"pinned {ours.key}"


def test_a_long_tie_is_counted_in_the_question_on_the_next_move():
    data = table([[0.8]] * 10 + [[0.1]], [1] * 9 + [0, 0], names=["score"])
    run = run_of("roc", data)
    assert "9 positive, 1 negative" in words_of(run.question_page(question_at(run, "cut")))


def test_an_area_whose_cells_are_not_drawn_is_only_estimated():
    data = table(np.linspace(0, 1, 43)[:, np.newaxis], np.isin(range(43), [9, 30, 41]), ["score"])
    question = question_at(run_of("roc", data), "auc")
    assert question.is_right(f"{question.value + 0.04:.3f}")


def test_an_auc_of_one_half_is_not_below_it():
    data = table(np.linspace(0.9, 0.1, 9)[:, np.newaxis], np.arange(9) % 2, ["score"])
    assert "below 0.5" not in words_of(last_page(run_of("roc", data)))


def test_a_threshold_above_every_score_is_not_promised_a_point_on_both_curves():
    assert "both curves" not in last_page(run_of("roc", threshold=0.95)).caption
    assert "both curves" in last_page(run_of("roc", threshold=0.9)).caption


def test_a_tied_break_even_point_may_miss_the_p_r_curve():
    (page,) = pages_of(run_of("roc", example="ties"), "break-even")
    assert "off the P-R curve" in page.notes[0]
