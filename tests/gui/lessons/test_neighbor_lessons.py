"""The two nearest-neighbour lessons: their examples make their points, and pictures are true."""

import re

import numpy as np
import pytest

from algorithms.neighbors.metrics import METRICS, SCALINGS
from gui.engine.run import Run
from gui.engine.script import python_script
from gui.engine.tracing import Trace
from gui.lessons.bayes.knn.distance_lines import LATEX
from gui.lessons.bayes.knn.settings import K
from gui.lessons.index import search
from gui.page.marks import Curve, Point
from gui.views.explanation.typesetting import SIZE, natural_size
from tests.book import last_page, mark_of, pages_of, run_of, table, words_of
from tests.gui.lessons.test_worked_lines import check


def prediction(**settings):
    return run_of("knn", **settings).result()["prediction"].original


def test_three_and_five_neighbours_disagree():
    assert (prediction(k=3), prediction(k=5)) == ("C1", "C2")


def test_the_index_opens_figure_10_1_where_only_three_neighbours_disagree():
    scene, address = search("图10.1")[0].destination()
    assert (scene.entry.id, address.part) == ("knn", "vote")
    runs = [Run(scene.with_changes([K.to(k)])).advance() for k in (1, 3, 5)]
    assert [run.result()["prediction"].original for run in runs] == ["C2", "C1", "C2"]


@pytest.mark.parametrize("weights", ["uniform", "distance"])
@pytest.mark.parametrize("metric", METRICS)
def test_the_working_holds_in_every_metric_on_a_wide_table(metric, weights):
    X = np.random.default_rng(0).normal(size=(20, 8)).round(2)
    check(run_of("knn", table(X, np.arange(20) % 2), metric=metric, weights=weights))


@pytest.mark.parametrize("metric", METRICS)
def test_a_distance_s_formula_is_one_line_tall(metric):
    assert natural_size(LATEX[metric]).height() < 4 * SIZE


def test_grams_decide_until_the_apples_are_scaled():
    assert prediction(example="apple") == "红富士"
    assert prediction(example="apple", scaling="standard") == "国光"


def test_the_query_of_an_example_is_where_its_point_shows():
    assert prediction(example="mahalanobis") != prediction(
        example="mahalanobis", metric="euclidean"
    )
    assert prediction(example="noise") != prediction(example="noise", k=5)
    assert prediction(example="outvoted") != prediction(example="outvoted", k=3)


def test_the_rows_are_shown_as_they_are_scaled():
    (page,) = pages_of(run_of("knn", example="apple", scaling="minmax", x_axis="果重"), "scale")
    assert mark_of(page, "samples").xy[0, 0] == pytest.approx((190 - 150) / (260 - 150))


def test_both_kinds_of_tie_are_shown():
    assert (
        "3 rows lie exactly on the edge"
        in pages_of(run_of("knn", example="ties"), "ball")[1].caption
    )
    (vote,) = pages_of(run_of("knn", example="ties", k=4), "vote")
    assert vote.caption == "C1, C2 tie. The nearer class, C1, wins."


@pytest.mark.parametrize("scaling", SCALINGS)
@pytest.mark.parametrize("metric", METRICS)
def test_the_ball_holds_just_the_neighbours_and_scikit_learn_agrees(metric, scaling):
    run = run_of("knn", example="mahalanobis", metric=metric, scaling=scaling, query="0.7, 1.1")
    ball, model = mark_of(pages_of(run, "vote")[0], "ball"), run.lesson.model
    result = run.result()
    if isinstance(ball, Curve):
        embed = model.space_.embed
        on_outline = model.space_.distances(embed(ball.xy), embed(np.array([[0.7, 1.1]]))[0])
        assert on_outline == pytest.approx(result["distances"][-1])
    else:
        inside = np.flatnonzero(ball.function(ball.weights, run.samples.X) <= 1e-12)
        assert sorted(result["neighbors"]) == (inside + 1).tolist()
    variables = {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    probes = np.random.default_rng(0).normal(size=(50, 2))
    assert variables["estimator"].predict_proba(probes) == pytest.approx(
        model.predict_proba(probes)
    )


def test_the_sparing_surface_is_the_models_and_outlasts_a_drag_of_the_query():
    run = run_of("knn", example="noise")
    regions = mark_of(last_page(run), "regions")
    xy = np.stack(np.meshgrid(*[np.linspace(-6, 6, 300)] * 2), axis=-1).reshape(-1, 2)
    assert np.mean(regions.classify(xy) == run.lesson.model.predict(xy)) > 0.999
    assert run.retune(run.scene.with_changes(mark_of(last_page(run), "query").drag(Point(1, 1))))
    assert mark_of(last_page(run.advance()), "regions").classify == regions.classify


def test_distances_that_overflow_are_a_problem_with_a_remedy():
    tiny = table(np.array([[0, 1], [1, 0], [2, 2]]) * 1e-20, [0, 1, 1])
    run = run_of("knn", tiny, metric="minkowski", p=8, query="1e30, 0")
    assert "smaller p" in str(run.problem)


def test_a_search_backs_up_crosses_a_cut_and_skips_another():
    run = run_of("kd-tree")
    assert [page.values["crosses"] for page in pages_of(run, "verdict")] == [True, False]
    result = run.result()
    assert (result["neighbors"].tolist(), result["distances_computed"]) == ([1], 4)


def test_a_search_names_its_way_and_tints_the_cell_that_it_enters():
    run = run_of("kd-tree")
    assert [page.title for page in pages_of(run, "measure")] == [
        "The way down ends at row 3",
        "Back up to row 2",
        "The way down ends at row 1",
        "Back up to row 6",
    ]
    crossing = pages_of(run, "verdict")[0]
    cell = mark_of(crossing, "cell").box
    assert (cell.right, cell.top) == (7, 4)
    assert "x2 = 4" in words_of(crossing)


def test_the_last_level_is_not_said_to_be_halved():
    *upper, last = pages_of(run_of("kd-tree", example="many"), "level")
    assert all("halves" in page.caption for page in upper)
    assert "becomes a leaf" in last.caption


@pytest.mark.parametrize(
    ("example", "saves"), [("many", True), ("ring", False), ("ten-dimensions", False)]
)
def test_the_tree_says_when_it_saved_little(example, saves):
    assert ("saved little" not in words_of(last_page(run_of("kd-tree", example=example)))) == saves


def test_the_first_step_of_a_search_shows_the_code_of_the_search():
    run = run_of("kd-tree")
    first = next(index for index, step in enumerate(run.steps) if step.part == "descend")
    assert Trace(run, first).advance().excerpts[0].name == "KdTree.search"


@pytest.mark.parametrize(
    ("query", "answer", "is_tied"), [("6, 3", "C2", True), ("6, 3.1", "C1", False)]
)
def test_the_tree_says_why_the_answer_is_not_the_nearest_rows_class(query, answer, is_tied):
    run = run_of("kd-tree", query=query)
    assert run.result()["neighbors"].tolist() == [2]  # whose class is C1
    assert run.result()["prediction"].original == answer
    assert ("shares its vote" in words_of(last_page(run))) == is_tied


def question_of(run, part):
    return next(step for step in run.steps if step.part == part and step.question).question()


def asked(run, part):
    return words_of(run.question_page(question_of(run, part)))


@pytest.mark.parametrize("unit", [1, 10])
def test_a_ball_that_touches_the_cut_crosses_it(unit):
    data = table(np.array([[0, 9], [1, 9], [5, 0]]) / unit, [0, 0, 1])
    run = run_of("kd-tree", data, query=f"{3 / unit}, 0")
    assert pages_of(run, "verdict")[0].values["crosses"]
    data = table(np.array([[0, 9], [6, 9], [10, 0]]) / unit, [0, 0, 1])
    run = run_of("kd-tree", data, query=f"{8 / unit}, 0")
    assert pages_of(run, "verdict")[0].values["crosses"]
    assert r"\le r" in question_of(run, "verdict").formulas[0].latex


def test_a_tree_that_must_find_most_rows_does_not_blame_their_distances_alone():
    data = table([[row, row] for row in range(12)], np.arange(12) % 2)
    assert "k is large" in words_of(last_page(run_of("kd-tree", data, k=11)))


def test_only_the_middle_value_is_the_first_cut():
    run = run_of("kd-tree", table([[2001, 1], [2005, 2], [2003, 3]], [0, 0, 1]))
    question = question_of(run, "cut")
    assert question.is_right("2003")
    assert not question.is_right("2005")


@pytest.mark.parametrize(("lesson", "part"), [("knn", "distance"), ("kd-tree", "measure")])
def test_a_tiny_distance_is_not_zero(lesson, part):
    data = table([[0.0001, 0.0002], [0.0007, 0.001]], [0, 1])
    unscaled = {"scaling": "none"} if lesson == "knn" else {}
    question = question_of(run_of(lesson, data, query="0.0004, 0.0006", **unscaled), part)
    assert question.is_right("0.0005")
    assert not question.is_right("0")


def test_a_mahalanobis_distance_follows_from_the_matrix_as_it_is_shown():
    X = np.array([[1, 2.1], [2, 3.9], [3, 6.2], [4, 7.9], [5, 10.3]])
    data = table(10 * X, [0, 0, 0, 1, 1])
    run = run_of("knn", data, metric="mahalanobis", scaling="none", query="50, 102")
    matrix = next(line for line in asked(run, "distance").splitlines() if line.startswith("Σ⁻¹ ="))
    entries = re.findall(r"-?[\d.]+", matrix.replace("−", "-"))
    inverse, offset = np.array(entries, dtype=float).reshape(2, 2), np.array([40, 81])
    assert question_of(run, "distance").is_right(f"{np.sqrt(offset @ inverse @ offset):.3f}")


def test_the_question_of_a_vote_gives_what_its_table_leaves_out():
    run = run_of("knn", example="outvoted")
    unlisted = np.bincount(run.lesson.samples.y[run.lesson.ranking.rows[7:15]], minlength=2)
    assert f"C1: {unlisted[0]}" in asked(run, "vote")
    assert "Each tied row's vote = 0.333" in asked(run_of("knn", example="ties"), "vote")
    assert not question_of(run_of("knn"), "vote").formulas


def test_a_vote_that_only_a_convention_settles_has_several_right_answers():
    data = table([[-1, 0], [1, 0], [0, 2], [9, 9]], [0, 1, 2, 2])
    run = run_of("knn", data, scaling="none", query="0, 0", k=3)
    assert set(question_of(run, "vote").right) == {0, 1}
    assert pages_of(run, "vote")[0].caption.startswith("A, B tie in votes and in nearness")


def test_the_widest_feature_is_not_said_to_decide_an_angle():
    data = table([[100, 0], [300, 0], [100, 5], [300, 15]], [0, 0, 1, 1])
    run = run_of("knn", data, scaling="none", metric="cosine", query="100, 0", k=2)
    assert run.result()["neighbors"].tolist() == [1, 2]  # whatever their first feature
    assert "decides the distance" not in words_of(pages_of(run, "distance")[0])


def test_a_centred_column_has_the_mean_zero():
    run = run_of("knn", table([[-0.1, 1], [0.3, 2], [-0.2, 4]], [0, 0, 1]), scaling="standard")
    assert "x1: −0.1 − 0/0.216" in words_of(pages_of(run, "scale")[0])
