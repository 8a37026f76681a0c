"""The lessons on matrices and on many dimensions, as a student would try them."""

import numpy as np
import pytest
from sklearn.neighbors import NearestNeighbors

from gui.lessons.algebra.shared.matrices import MATRIX
from gui.page.marks import Point
from gui.text import InputError, Language, set_language
from tests.book import changed, last_page, mark_of, pages_of, question_at, run_of, table, words_of
from tests.gui.lessons.test_every_lesson import check_run
from tests.gui.lessons.test_worked_lines import check as check_working

MATRIX_LESSONS = ("transforms", "eigen", "svd")
POINTS = np.array([[1.0, 2.0], [-2.0, 0.5]])


@pytest.fixture(autouse=True)
def _english():
    set_language(Language.ENGLISH)


@pytest.mark.parametrize("typed", ["1 2 3 -4", "[[1, 2], [3, −4]]", "１，２；３，－４"])
def test_a_matrix_may_be_typed_in_any_usual_way(typed):
    assert MATRIX.parse(typed) == (1, 2, 3, -4)


@pytest.mark.parametrize("typed", ["", "1 2 3", "1 2 3 4 x", "1 2 3 nan", "1 2 3 1e9"])
def test_what_is_no_matrix_is_refused(typed):
    with pytest.raises(InputError, match="4 numbers"):
        MATRIX.parse(typed)


@pytest.mark.parametrize(
    ("lesson", "part"), [("transforms", "result"), ("eigen", "move"), ("svd", "move")]
)
def test_dragging_a_column_deforms_the_users_points(lesson, part):
    run = run_of(lesson, table(POINTS, [0, 1]), matrix="1 2 3 4")
    run = changed(run, mark_of(pages_of(run, part)[-1], "grip 1").drag(Point(-0.52, 1.48)))
    page = pages_of(run, part)[-1]
    assert mark_of(page, "samples").xy == pytest.approx(POINTS @ [[1, 3], [-0.5, 1.5]])
    assert mark_of(page, "shadows").xy == pytest.approx(POINTS)
    assert mark_of(page, "shadows").movable


@pytest.mark.parametrize("lesson", MATRIX_LESSONS)
@pytest.mark.parametrize(
    "matrix",
    ["0 0 0 0", "1 0 0 1", "-1 0 0 -1", "0 1 0 0", "1000 -1000 1e-9 1000", "1 1000 0 1.000000001"],
)
def test_awkward_matrices_on_one_point_at_the_origin(qapp, lesson, matrix):
    run = run_of(lesson, table([[0, 0]], [0]), matrix=matrix)
    assert run.problem is None
    check_run(run)
    check_working(run)


@pytest.mark.parametrize(
    ("matrix", "title"),
    [
        ("0.866 -0.5 0.5 0.866", "A rotation"),
        ("0 1 1 0", "A reflection"),
        ("1 0 -2 1", "A shear"),
        ("2 0 0 0.5", "A stretch"),
        ("0.1 0.3 0.7 2.1", "A singular matrix"),
        ("1 -1 1 1", "A linear map"),
    ],
)
def test_a_typed_matrix_is_named(matrix, title):
    assert last_page(run_of("transforms", matrix=matrix)).title == title


def test_an_eigenvector_is_found_by_hand():
    run = run_of("eigen", matrix="2 1 1 2")
    (page,) = pages_of(run, "hand")
    assert page.title == "Find one by hand"
    (found,) = pages_of(changed(run, mark_of(page, "turn").drag(Point(-1, -1.04))), "hand")
    assert found.title == "You found an eigenvector"
    assert "λ = 3" in words_of(found)


@pytest.mark.parametrize(
    ("example", "title", "form"),
    [
        ("rotation", "No real eigenvector", "positive definite"),
        ("shear", "Only one line is kept", "positive definite"),
        ("repeated", "Every line is kept", "positive definite"),
        ("singular", "Two lines are kept", "positive semidefinite"),
        ("reflection", "Two lines are kept", "indefinite"),
    ],
)
def test_each_special_matrix_is_explained(example, title, form):
    run = run_of("eigen", example=example)
    assert (last_page(run).title, run.result()["form"]) == (title, form)


def test_the_digit_is_exact_at_its_rank_and_not_before():
    run = run_of("svd", digit=5, rank=8)
    picture = pages_of(run, "picture")[0].values["picture"]
    errors = [page.values["error"] for page in pages_of(run, "layer")]
    assert len(errors) == np.linalg.matrix_rank(picture)
    assert errors[-1] == 0 < errors[-2]
    assert run.result()["rebuilt"] == pytest.approx(picture)


def test_distances_level_out_in_noise_but_not_on_a_sheet():
    noise, sheet = (
        run_of("dimensionality", dimension=100),
        run_of("dimensionality", example="sheet"),
    )
    assert noise.result()["ratio"] > 0.6 > 0.1 > sheet.result()["ratio"]
    radii = np.sort(np.hypot(*mark_of(pages_of(noise, "choose")[0], "samples").xy.T))
    assert radii[[0, 1, -1]] == pytest.approx([0, noise.result()["ratio"], 1])


def test_a_click_chooses_the_row_to_measure_from():
    run = run_of("dimensionality")
    (page,) = pages_of(run, "choose")
    assert changed(run, mark_of(page, "samples").pick(41)).result()["row"] == 42


def test_one_varying_feature_and_no_noise(qapp):
    run = run_of("dimensionality", table([[0, 5], [1, 5], [4, 5]], [0, 0, 0]), noise="off")
    check_run(run)
    assert run.result()["ratios"] == pytest.approx([1 / 3])


@pytest.mark.parametrize("lesson", [*MATRIX_LESSONS, "dimensionality"])
def test_the_run_ends_on_the_canvas_so_that_drawing_can_go_on(lesson):
    assert last_page(run_of(lesson)).figures[0].drawing is not None


@pytest.mark.parametrize("d", [2, 7, 500])
def test_the_nearest_neighbour_errors_are_those_of_scikit_learn(d):
    run = run_of("dimensionality", example="drowned", dimension=d)
    Z, classes = run.lesson.model.embedding_[:, :d], run.lesson.canvas.styles
    nearest = NearestNeighbors(n_neighbors=1).fit(Z).kneighbors(return_distance=False)[:, 0]
    (page,) = pages_of(run, "errors")
    assert page.values["wrong"] == np.count_nonzero(classes[nearest] != classes)
    assert (page.values["tried"], page.values["chance"]) == (len(Z), 0.5)


@pytest.mark.parametrize(("example", "linked"), [("drowned", True), ("digits", False)])
def test_the_legend_names_the_links_only_when_some_row_is_misled(example, linked):
    (page,) = pages_of(run_of("dimensionality", example=example), "errors")
    assert (page.values["wrong"] > 0) == linked
    assert ("to the nearest" in str(page.figures[0].legend)) == linked


def test_the_layers_of_the_cube_shade_as_many_cells_as_are_occupied():
    page = pages_of(run_of("dimensionality"), "count")[2]
    layers = [mark_of(page, f"cells layer {layer}").values for layer in range(5)]
    assert np.count_nonzero(layers) == page.values["occupied"]


@pytest.mark.parametrize("example", ["sheet", "digits"])
def test_the_scaled_square_shows_the_features_on_the_canvas(example):
    run = run_of("dimensionality", example=example)
    canvas, square = run.page(0).figures[0], pages_of(run, "count")[1].figures[0]
    xy, scaled = (
        next(mark.xy for mark in figure.marks if mark.key == "samples")
        for figure in (canvas, square)
    )
    assert (scaled + 1) / 2 == pytest.approx((xy - xy.min(axis=0)) / np.ptp(xy, axis=0))


def test_the_quadratic_form_runs_between_the_eigenvalues_of_its_symmetric_part():
    (page,) = pages_of(run_of("eigen", example="shear"), "form")
    heights = mark_of(page, "form").xy[:, 1]
    assert [heights.max(), heights.min()] == pytest.approx([1.5, 0.5])
    assert "(1.5, 0.5)" in words_of(page)


@pytest.mark.parametrize(
    ("example", "answer", "title"),
    [
        ("symmetric", "2", "Two lines are kept"),
        ("shear", "1", "Only one line is kept"),
        ("rotation", "0", "No real eigenvector"),
        ("repeated", "All of them", "Every line is kept"),
    ],
)
def test_the_lines_that_are_asked_for_are_the_ones_shown(example, answer, title):
    run = run_of("eigen", example=example)
    step = next(step for step in run.steps if step.question)
    assert (step.question().solution(run.lesson.digits), step.page().title) == (answer, title)


@pytest.mark.parametrize(
    ("example", "title"),
    [
        ("general", "It becomes an ellipse"),
        ("rotation", "It stays a circle"),
        ("singular", "It is flattened"),
    ],
)
def test_what_becomes_of_the_circle(example, title):
    assert pages_of(run_of("svd", example=example), "ellipse")[0].title == title


def test_the_form_of_a_quarter_turn_is_semidefinite_both_ways():
    question = question_at(run_of("eigen", matrix="0 -1 1 0"), "form")
    right = {question.options[place] for place in question.right}
    assert right == {"Positive semidefinite", "Negative semidefinite"}


@pytest.mark.parametrize(("angle", "found"), [(0, True), (2, False)])
def test_a_large_diagonal_does_not_widen_what_counts_as_an_eigenvector(angle, found):
    (page,) = pages_of(run_of("eigen", matrix="10 0.1 0 10", angle=angle), "hand")
    assert page.values["eigenvector"] is found


def test_the_equation_of_the_question_leads_to_its_answer():
    run = run_of("eigen", matrix="0.8 -0.82 0.06 0.38")
    question = question_at(run, "eigenvalues")
    assert "− 1.18 λ + 0.3532 = 0" in words_of(run.question_page(question))
    assert question.is_right("1.18^2 - 4*0.3532")


def test_the_question_on_orthogonality_states_its_allowance():
    question = question_at(run_of("transforms", matrix="0.707 -0.707 0.707 0.707"), "orthogonal")
    assert question.right == {0}
    assert "to within 0.001" in question.prompt
