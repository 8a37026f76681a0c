"""The k-means lesson, and through it what all clustering lessons share."""

import csv
import io
from dataclasses import replace

import numpy as np
import pytest
from sklearn import cluster, metrics

from algorithms.clustering.labels import NOISE, UNASSIGNED
from gui.data.csv_export import csv_bytes
from gui.data.dataset import Role
from gui.engine.script import python_script
from gui.export.omitted_rows import product_note
from gui.lessons.clustering.shared.colors import hearts_of, kept_styles
from gui.page.color import NO_CLASS, OUTLIER
from tests.book import arrays, last_page, mark_of, pages_of, run_of, table, words_of
from tests.clusters import CASES, MELONS, recomputed


def unlabelled(X, names=None):
    dataset = table(X, np.zeros(len(X)), names)
    return replace(dataset, columns=dataset.columns[:-1])


@pytest.mark.parametrize(
    ("case", "start"), [("kmeans", "6, 12, 24"), ("kmeans_early_printings", "6, 12, 27")]
)
def test_a_typed_start_gives_either_printing(case, start):
    run, rounds = run_of("k-means", "watermelon-4.0", start=start), CASES[case]["rounds"]
    result = run.result()
    assert result["clusters"] == rounds[-1]["clusters"]
    assert result["losses"] == pytest.approx([each["E"] for each in rounds])
    assert [page.values["clusters"] for page in pages_of(run, "assign")] == [
        each["clusters"] for each in rounds
    ]
    shown = [each.printed for index in range(len(run.steps)) for each in run.page(index).printed]
    distances, _clusters, means, count, _E = (each["printed"] for each in CASES[case]["values"])
    assert shown == [*distances, *means, count]


def test_the_early_printing_is_explained_and_other_runs_of_two_rounds_are_not():
    early = pages_of(run_of("k-means", example="early-printings"), "move")[-1]
    assert "errata" in " ".join(early.printed_lines())
    other = pages_of(run_of("k-means", "watermelon-4.0", start="11, 26"), "move")
    assert len(other) == 2
    assert not other[-1].printed


def test_a_target_gives_the_external_indices():
    run, expected = run_of("k-means", example="reference"), recomputed("validity_indices")
    assert list(pages_of(run, "pairs")[0].values.values()) == expected["a, b, c, d"]
    names = {"jc": "JC", "fmi": "FMI", "ri": "RI", "dbi": "DBI (9.12)", "di": "DI (9.13)"}
    for key, name in names.items():
        assert run.result()[key] == pytest.approx(expected[name])
    assert "ri" not in run_of("k-means").result()


def test_the_nine_runs_of_exercise_9_4_are_scikit_learns():
    trials = [page.values for page in pages_of(run_of("k-means", example="exercise-9.4"), "trial")]
    assert [len(each["start"]) for each in trials] == [2, 2, 2, 3, 3, 3, 4, 4, 4]
    assert len({tuple(each["start"]) for each in trials}) == 9
    for each in trials:
        start = MELONS[np.array(each["start"]) - 1]
        theirs = cluster.KMeans(len(start), init=start, n_init=1, tol=0).fit(MELONS)
        assert (each["loss"], each["rounds"]) == (pytest.approx(theirs.inertia_), theirs.n_iter_)


def test_the_failures_fail_and_their_remedies_work():
    bad, good = (run_of("k-means", example=name) for name in ("bad-start", "plus-plus"))
    assert bad.result()["loss"] > 3 * good.result()["loss"]
    assert "Our run stopped in a local minimum" in pages_of(bad, "starts")[0].caption
    assert good.result()["ri"] == 1
    assert "The sharpest bend is at k = 4." in words_of(pages_of(good, "elbow")[0])
    for name in ("rings", "long"):
        assert "not the table's classes" in last_page(run_of("k-means", example=name)).caption


@pytest.mark.parametrize("units", [1, 1e-9, 1e9])
def test_a_raw_table_is_scaled_in_a_step_and_answered_in_its_own_units(units):
    X, y = arrays("wine")
    X[:, 0] *= units
    run = run_of("k-means", unlabelled(X))
    result = run.result()
    assert pages_of(run, "scaling")
    assert metrics.adjusted_rand_score(y, result["labels"]) > 0.85
    assert result["means"][0] == pytest.approx(X[result["labels"] == 1].mean(axis=0))
    assert run.lesson.digits(result["means"][0, -1]) in words_of(pages_of(run, "profile")[0])


@pytest.mark.parametrize("example", ["book", "wine"])
def test_the_scikit_learn_call_gives_the_same_clusters(example):
    run, variables = run_of("k-means", example=example), {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    assert np.array_equal(variables["estimator"].predict(variables["X"]), run.lesson.labels)


def test_small_homework_tables_are_taken_as_they_are():
    points = unlabelled([[0, 2], [0, 0], [1, 0], [5, 0], [5, 2]])
    assert run_of("k-means", points, start="1, 2").result()["clusters"] == [[1, 5], [2, 3, 4]]
    line = run_of("k-means", unlabelled([[1], [2], [10]]), means="0, 5").result()
    assert line["means"].tolist() == [[1.5], [10]]


@pytest.mark.parametrize("start", ["6, 12, 31", "6, 6, 12", "0, 1, 2", "1.5, 2, 3"])
def test_a_start_that_names_no_rows_is_set_aside_with_a_reason(start):
    run = run_of("k-means", "watermelon-4.0", start=start)
    assert "from 1 to 30" in " ".join(run.notes())
    assert run.result()["k"] == 3


def test_starting_rows_are_the_tables_even_when_some_are_left_out():
    X = MELONS.copy()
    X[2, 0] = np.nan
    run = run_of("k-means", unlabelled(X), start="6, 12, 24", missing="drop")
    assert np.array_equal(run.lesson.start, MELONS[[5, 11, 23]])
    rows = list(csv.reader(io.StringIO(csv_bytes(run.product()).decode("utf-8-sig"))))
    assert [rows[0][-1], rows[3][-1], rows[11][-1]] == ["cluster", "", "C2"]
    assert "ran on 29 of the table's 30 rows" in str(product_note(run))


def test_the_product_has_the_clusters_as_its_target_and_a_name_of_its_own():
    product = run_of("k-means", table(MELONS, np.arange(30) % 2, ["cluster", "簇2"])).product()
    assert product.target.name.original == "cluster3"
    assert product.column("y").role is Role.IGNORED


def test_noise_unassigned_rows_and_many_clusters_are_told_apart():
    run = run_of("k-means", "blobs", k=25)
    assert len(set(mark_of(last_page(run), "samples").styles.tolist())) == 25
    assert [each.text for each in last_page(run).figures[0].legend] == ["one of 25 clusters"]
    styles = run.lesson.styles_of(np.array([NOISE, UNASSIGNED, 3]))
    assert styles.tolist() == [OUTLIER, NO_CLASS, 3]


def test_colours_follow_clusters_that_are_numbered_anew():
    X, spread = np.array([[0.0], [1], [10], [11], [20], [21]]), np.ones(1)
    hearts = hearts_of(X, spread, np.array([0, 0, 1, 1, NOISE, NOISE]), np.array([2, 0]))
    assert kept_styles(X + 0.2, spread, np.array([2, 2, 1, 1, 0, 0]), hearts).tolist() == [1, 0, 2]


def test_with_more_means_than_different_rows_the_elbow_is_where_the_error_reaches_0():
    run = run_of("k-means", unlabelled([[0, 0]] * 3 + [[1, 1]] * 3), start="1, 2, 4")
    (page,) = pages_of(run, "elbow")
    assert page.values["errors"] == pytest.approx([3, 0, 0])
    assert "The sharpest bend is at k = 2." in words_of(page)


def question_of(run, part):
    return next(step for step in run.steps if step.part == part and step.question).question()


@pytest.mark.parametrize("x", [(1, 3, 2), (0.1, 0.3, 0.2)])
def test_a_row_midway_between_two_means_ties_in_any_unit(x):
    run = run_of("k-means", unlabelled(np.c_[list(x)]), start="1, 2")
    assert run.lesson.rounds[0].labels.tolist() == [0, 1, 0]
    assert question_of(run, "distances").right == [0, 1]


def test_a_row_that_changes_by_a_tie_is_not_called_nearer():
    run = run_of("k-means", unlabelled([[0], [2], [6]]), start="1, 2")
    page, question = pages_of(run, "assign")[1], question_of(run, "assign")
    assert question.value == 1
    assert "A tie goes to the earlier mean." in question.hint
    assert page.caption == "1 row now goes to another mean: 2."
    assert page.notes == ["A tie goes to the earlier mean."]


def test_changing_rows_are_not_counted_on_two_of_three_features():
    X = np.random.default_rng(0).random((20, 3))
    for width, is_asked in ((2, True), (3, False)):
        steps = run_of("k-means", unlabelled(X[:, :width])).steps
        assert any(step.question for step in steps if step.part == "assign") == is_asked


def test_a_cluster_without_width_is_set_against_another():
    (page,) = pages_of(run_of("k-means", unlabelled([[0], [2], [6]]), k=3), "dbi")
    assert "C₁, C₂:" in words_of(page)


def test_the_best_of_ten_starts_is_only_the_best_in_a_short_trial():
    (page,) = pages_of(run_of("k-means", "iris", k=5), "start")
    assert "in a short trial" in page.notes[0]


def test_it_is_no_luck_that_all_starts_of_one_mean_end_alike():
    (page,) = pages_of(run_of("k-means", k=1), "starts")
    assert page.caption == "Here three other starts end just as well. In general, they need not."


def test_every_compared_run_has_as_many_means_as_its_title_says():
    run = run_of("k-means", unlabelled([[0], [0], [2], [2], [6], [6]]), k=3, compare="true")
    for page in pages_of(run, "trial"):
        assert page.title.startswith(f"k = {len(page.values['start'])},")


def test_the_cross_table_marks_the_classes_that_it_leaves_out():
    X = np.random.default_rng(0).random((21, 2))
    (page,) = pages_of(run_of("k-means", table(X, np.arange(21) % 7)), "pairs")
    assert "E\n…\n" in words_of(page)


def test_the_scaling_page_blames_the_spread_and_not_the_size():
    X = [[2001, 10], [2002, 90], [2003, 50], [2005, 20]]
    (page,) = pages_of(run_of("k-means", unlabelled(X)), "scaling")
    assert "spreads far wider" in page.caption
