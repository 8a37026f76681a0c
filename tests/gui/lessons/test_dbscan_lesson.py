"""The DBSCAN lesson's pages and results."""

import numpy as np
import pytest
from sklearn import cluster, datasets
from sklearn.metrics.cluster import adjusted_rand_score, contingency_matrix

from algorithms.clustering.radius import knee, rounded_up
from tests.book import last_page, pages_of, run_of, table, words_of
from tests.dbscan_agnes_answers import DENSITY, MELONS
from tests.own_tables import run_on, written


def customers():
    """Three groups, in years and in yuan."""
    X, y = datasets.make_blobs(300, centers=[[0, 0], [9, 0], [0, 9]], random_state=0)
    return X * (3, 2000) + (30, 9000), y


def test_the_books_example_is_on_the_pages():
    run = run_of("dbscan")
    assert pages_of(run, "cores")[0].values["core_objects"] == DENSITY["cores"]
    clusters = pages_of(run, "cluster")
    assert [page.values["cluster"] for page in clusters] == DENSITY["clusters"]
    assert clusters[0].values["cores_left"] == DENSITY["cores_after_first"]
    assert pages_of(run, "order")[0].values["contested"] == DENSITY["contested"]
    assert (run.result()["clusters"], run.result()["noise"]) == (DENSITY["clusters"], [11, 15])
    assert "11, 15" in words_of(last_page(run))
    assert run_of("dbscan", example="row-order").result()["clusters"] == DENSITY["in_row_order"]


def test_the_queue_on_the_pages_is_first_in_first_out():
    queues = [page.values["queue"] for page in pages_of(run_of("dbscan"), "visit")[:3]]
    assert queues == [[6, 7, 18, 19], [7, 18, 19, 23], [18, 19, 23]]


def test_a_raw_table_is_standardised_and_gets_a_radius_that_finds_its_groups():
    X, y = customers()
    run = run_of("dbscan", table(X, y))
    assert run.steps[0].part == "scaling"
    labels = run.result()["labels"]
    counts = contingency_matrix(y[labels > 0], labels[labels > 0])
    assert (np.count_nonzero(counts, axis=0) == 1).all()  # no cluster mixes two groups
    assert (counts.max(axis=1) > 80).all()  # of 100: a group's thin edge falls away
    assert "bend" in pages_of(run, "radius")[0].caption


def test_a_typed_radius_is_in_the_tables_units():
    X, y = customers()
    run = run_of("dbscan", table(X, y), eps=150, order="rows")
    assert np.array_equal(run.result()["labels"] - 1, cluster.DBSCAN(150).fit_predict(X))
    assert "Standardise" in words_of(run.page(0))


def test_no_radius_suits_two_densities():
    for eps in np.arange(0.2, 1.6, 0.1).round(1):
        run = run_of("dbscan", example="two-densities", eps=eps)
        first, second, sparse = run.result()["labels"].reshape(3, -1)
        are_joined = np.median(first) == np.median(second)
        assert are_joined or np.mean(sparse == 0) > 0.4


def test_seeds_are_the_tables_rows_where_some_are_left_out():
    X = np.vstack([[np.nan, 0], MELONS])
    run = run_of("dbscan", table(X, np.zeros(31)), eps=0.11, seeds=9, missing="drop")
    assert run.result()["clusters"][0] == [row + 1 for row in DENSITY["clusters"][0]]


@pytest.mark.parametrize(
    ("seeds", "note"),
    [(31, "Row 31 is not among"), (2.5, "Row 2.5 is not"), (11, "Row 11 seeds no")],
)
def test_a_seed_that_cannot_be_used_is_named(seeds, note):
    assert note in words_of(last_page(run_of("dbscan", seeds=seeds)))


def test_with_no_core_object_the_last_page_says_what_to_change():
    page = last_page(run_of("dbscan", eps=0.01))
    assert page.alarm
    assert "larger ε" in page.caption


def test_a_wide_table_is_sampled_at_once():
    X = np.random.default_rng(0).normal(size=(2100, 51))
    run = run_of("dbscan", table(X, np.zeros(2100)), eps=100)
    assert len(run.result()["labels"]) == 2000
    assert "2,000" in words_of(last_page(run))


@pytest.mark.parametrize("lesson", ["k-means", "gaussian-mixture", "dbscan", "agnes"])
def test_a_column_of_words_does_not_decide_the_clusters(lesson, tmp_path):
    X, y = customers()
    rows = [f"{'男女'[row % 2]},{age},{income}" for row, (age, income) in enumerate(X)]
    file = written(tmp_path / "customers.csv", "\n".join(["性别,年龄,收入", *rows]))
    run = run_on(file, lesson)
    labels = run.result()["labels"]
    assert adjusted_rand_score(y[labels > 0], labels[labels > 0]) > 0.95
    assert [str(column.name) for column in run.lesson.samples.skipped] == ["性别"]
    assert run_on(file, lesson, "--set", "encoding=one-hot").lesson.samples.X.shape == (300, 3)


def test_a_sample_on_the_line_is_a_core_object():
    run = run_of("dbscan", table([[1], [2], [3], [4]], [0] * 4), eps=1, min_points=3)
    assert run.lesson.core_distances[run.lesson.model.is_core_].tolist() == [1, 1]
    assert "on or below the line" in pages_of(run, "radius")[0].caption


def test_an_automatic_radius_that_stays_at_the_bend_is_not_said_to_be_raised():
    run = run_of("dbscan", "watermelon-4.0")
    assert run.lesson.model.eps_ == rounded_up(knee(run.lesson.core_distances))
    assert "ε is taken at the bend, or" in pages_of(run, "radius")[0].caption


def test_points_that_hide_under_others_are_given_with_a_count():
    data = table([[1, 1], [2, 1], [3, 1], [3, 1], [3, 1], [4, 1], [4, 1]], [0] * 7)
    run = run_of("dbscan", data, eps=1, min_points=2, order="rows")
    asked = [step.question() for step in run.steps if step.question][:2]
    assert [question.value for question in asked] == [2, 3]
    assert not asked[0].formulas
    assert "under others: 2." in words_of(run.question_page(asked[1]))
