"""The AGNES lesson's pages and results."""

from itertools import pairwise

import numpy as np
import pytest
from scipy.cluster import hierarchy
from scipy.spatial.distance import cdist

from gui.data.importing import read_table
from gui.engine.run import Run
from gui.engine.script import python_script
from gui.kit.distance_table import distance_table
from gui.lessons.clustering.agnes.dendrogram import cut_height
from gui.lessons.index import search
from gui.text import Name
from tests.book import last_page, mark_of, pages_of, run_of, table, words_of
from tests.dbscan_agnes_answers import HIERARCHY


def test_the_books_example_is_on_the_pages():
    run = run_of("agnes")
    pages = [*pages_of(run, "closest"), *pages_of(run, "merge")]
    assert [page.values["merged"] for page in pages] == [each[:2] for each in HIERARCHY["merges"]]
    assert run.result()["heights"] == pytest.approx([each[2] for each in HIERARCHY["merges"]])
    assert run.result()["merges"].tolist() == [[a[0], b[0]] for a, b, _ in HIERARCHY["merges"]]
    listed = [row.cells[2] for row in last_page(run).table.rows]
    assert listed == [", ".join(map(str, rows)) for rows in HIERARCHY["printed_order"]]
    low, high = HIERARCHY["heights_for_7"]
    assert low < mark_of(pages_of(run, "cut")[0], "cut").at.y < high


def test_the_leaves_of_the_dendrogram_keep_each_cluster_together():
    ticks = pages_of(run_of("agnes"), "cut")[0].figures[0].x.ticks
    leaves = iter(int(tick.text) for tick in ticks)
    for rows in HIERARCHY["printed_order"]:
        assert sorted(next(leaves) for _ in rows) == rows


def test_the_matrix_loses_a_row_with_each_merge():
    pages = pages_of(run_of("agnes", example="six-points"), "merge")
    rows = [sum(mark.key.startswith("cluster") for mark in page.figures[0].marks) for page in pages]
    assert rows == [5, 4, 3, 2]


def test_a_merge_recolours_only_the_two_clusters_that_it_joins():
    pages = pages_of(run_of("agnes"), "merge")
    for page, following in pairwise(pages):
        changed = mark_of(page, "samples").styles != mark_of(following, "samples").styles
        smaller, larger = sorted(page.values["merged"], key=len)
        rows = set((np.flatnonzero(changed) + 1).tolist())
        assert rows <= {*smaller, *larger}
        assert len(rows) == (2 if len(larger) == 1 else len(smaller))  # lone samples were grey


def test_exercise_9_6_sets_the_two_linkages_side_by_side():
    scene, address = search("习题9.6")[0].destination()
    run = Run(scene).advance()
    single, complete, _average = run.page(run.find(address)).table.rows
    assert (single.cells[1], complete.cells[1]) == ("49, 1", "25, 25")
    assert run_of("agnes", example="moons", linkage="single").result()["ri"] == 1
    assert run_of("agnes", example="moons").result()["ri"] < 0.8


def test_a_file_with_one_triangle_of_distances(tmp_path):
    file = tmp_path / "towns.csv"
    file.write_text(",A,B,C,D\nA,0,,,\nB,7,0,,\nC,2,5,0,\nD,9,4,8,0\n", encoding="utf-8")
    run = run_of("agnes", read_table(file).dataset, linkage="average", k=2)
    result = run.result()
    assert (result["input"], result["clusters"]) == ("distances", [[1, 3], [2, 4]])
    assert result["heights"].tolist() == [2, 4, (7 + 5 + 9 + 8) / 4]
    assert "dbi" not in result
    assert "canvas" not in words_of(last_page(run))
    variables = {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    assert variables["estimator"].distances_ == pytest.approx(result["heights"])


@pytest.mark.parametrize("count", [2, 3, 11, 60])
def test_tables_of_distances_of_any_size_have_every_page(count):
    X = np.random.default_rng(count).normal(size=(count, 2))
    names = [Name(f"town {row}") for row in range(count)]
    run = run_of("agnes", distance_table(Name("towns"), names, cdist(X, X)))
    assert run.result()["heights"] == pytest.approx(hierarchy.linkage(X, "complete")[:, 2])
    assert all(run.page(index).figures for index in range(len(run.steps)))
    assert all(step.question().figures for step in run.steps if step.question)


def test_more_clusters_than_rows_are_reported():
    assert "only 30 rows" in words_of(last_page(run_of("agnes", k=31)))


def test_a_cut_between_tied_merges_says_so():
    run = run_of("agnes", table([[0], [1], [2], [9]], np.zeros(4)), k=3, linkage="single")
    assert "tie" in words_of(pages_of(run, "cut")[0])


@pytest.mark.parametrize(("x", "k"), [((1, 2, 3, 4, 5), 1), ((1, 2, 4, 7, 11), 2)])
def test_the_widest_gap_is_the_same_in_any_unit(x, k):
    for divisor in (1, 10, 100):
        data = table(np.c_[list(x)] / divisor, [0] * 5)
        assert run_of("agnes", data, linkage="single").lesson.cluster_count == k


def test_a_cut_into_one_cluster_crosses_one_branch():
    run = run_of("agnes", example="six-points", k=1)
    question = next(step for step in run.steps if step.part == "cut").question()
    for page in (run.question_page(question), *pages_of(run, "cut")):
        assert mark_of(page, "trunk").ends[0, 1] > cut_height(run.lesson.tree, 1)


@pytest.mark.parametrize(("x", "k"), [((1, 2, 5, 6), 3), ((1, 1, 5, 7), 4)])
def test_branches_are_not_counted_where_the_cut_runs_along_a_merge(x, k):
    run = run_of("agnes", table(np.c_[list(x)], [0] * 4), k=k)
    assert not next(step for step in run.steps if step.part == "cut").question
    assert not pages_of(run, "cut")[0].formulas[0].latex
