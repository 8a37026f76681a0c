"""What the lessons on PCA, kernel PCA and LDA as a reduction show."""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from gui.engine.run import Run
from gui.engine.script import python_script
from gui.lessons.reduction import lda_reduction
from gui.page.answers import read_answer
from gui.page.evaluation import false_stages
from gui.page.marks import Point
from gui.page.numbers import Digits
from tests.book import arrays, last_page, mark_of, pages_of, run_of, table, words_of
from tests.gui.lessons.test_clarity import faults_of
from tests.gui.lessons.test_every_lesson import some_steps


def parted(z, classes):
    """Whether no two classes overlap along z."""
    return np.count_nonzero(np.diff(classes[np.argsort(z)])) == len(set(classes)) - 1


def test_no_angle_beats_the_first_eigenvalue_and_the_handle_reaches_it():
    run = run_of("pca")
    top, (x, y) = run.result()["eigenvalues"][0], run.result()["components"][0]
    swept = [page.values["variance"] for page in pages_of(run, "sweep")]
    assert 0.95 * top < max(swept) <= top
    changes = mark_of(run.page(0), "turn").drag(Point.of(run.result()["mean"] + (x, y)))
    turned = Run(run.scene.with_changes(changes)).advance()
    (variance,) = turned.page(0).worked_lines()
    assert variance.result.value == pytest.approx(top, rel=1e-5)
    assert pages_of(run, "peak")[0].values["variance"] == pytest.approx(top)


@pytest.mark.parametrize("example", ["cloud", "classes", "iris", "wine"])
def test_the_axis_that_is_asked_for_is_the_one_shown(example):
    run = run_of("pca", example=example)
    step = next(step for step in run.steps if step.question)
    angles = np.radians([0, 45, 90, 135])
    axes = np.array([np.cos(angles), np.sin(angles)])
    best = (run.lesson.canvas.xy @ axes).var(axis=0).argmax()
    assert step.question().is_right(str(best))
    assert step.page().values["w"] == pytest.approx(axes[:, best])


@pytest.mark.parametrize("example", ["cloud", "iris"])
def test_eigenvectors_are_shown_before_any_step_uses_them(example):
    run = run_of("pca", example=example)
    first = next(index for index in range(len(run.steps)) if "eigen" in words_of(run.page(index)))
    assert (run.steps[first].part, run.steps[first].key) == ("directions", True)
    page, C = run.page(first), np.cov(run.lesson.canvas.xy.T)
    for axis, value in enumerate(np.linalg.eigvalsh(C)[::-1]):
        v, image = mark_of(page, f"kept {axis} name").at, mark_of(page, f"kept {axis} image").head
        assert image == pytest.approx(C @ v)
        assert image == pytest.approx(value * np.array(v))
    arrow = mark_of(page, "moved 1")
    assert arrow.head == pytest.approx(C @ arrow.tail)


@pytest.mark.parametrize("units", [(1, 1), (3, 3), (0.01, 0.01), (1e6, 1), (1e-3, 1e3), (1e9, 1)])
def test_the_arrows_of_the_map_end_where_its_working_says(units):
    X, y = arrays("iris")
    (page,) = pages_of(run_of("pca", table(units * X[:, 2:], y), standardize=False), "directions")
    lines = page.worked_lines()
    for line, key in zip(lines, ("image", "kept 0 image", "kept 1 image"), strict=True):
        assert mark_of(page, key).head == pytest.approx(line.result.value, rel=1e-9, abs=0)
        assert false_stages(line) == []
    assert mark_of(page, "image name").text == lines[0].name
    is_c = np.allclose(lines[0].result.value, np.cov((units * X[:, 2:]).T) @ page.values["w"])
    assert (lines[0].name == "Cw") == is_c


@pytest.mark.parametrize("unit", [1e-9, 0.1, 1, 1e9])
def test_the_link_gives_the_same_eigenvectors_in_any_units(unit):
    X, y = arrays("iris")
    run = run_of("pca", table(unit * X[:, 2:], y), components=2)
    (offer,) = pages_of(run, "directions")[0].offers
    theirs = run_of(offer.lesson, **offer.lesson_settings).result()["eigenvectors"]
    assert np.abs(theirs) == pytest.approx(np.abs(run.result()["components"]), abs=1e-3)


@pytest.mark.parametrize("matrix", ["0.6 -0.1 -0.1 0.5", "1.7 1.5 1.5 2.1"])
def test_far_points_do_not_shrink_the_circle_of_the_eigenvector_lesson(matrix):
    drawn = replace(table([[-6, 3], [-5, -1], [0, -2]], [0, 0, 0]), drawn=True)
    run = run_of("eigen", drawn, matrix=matrix)
    furthest = max(np.linalg.norm(run.lesson.A, 2), 1)
    assert furthest < run.page(0).figures[0].y.high <= max(1.2 * furthest, 2.2)


@pytest.mark.parametrize(
    ("lesson", "X", "settings"),
    [
        ("pca", [[0, 0], [1, 2]], {}),
        ("pca", [[1, 0], [0, 1], [-1, 0], [0, -1]], {}),
        ("pca", [[0, 0, 0], [1, 2, 5], [3, 1, 1]], {"standardize": True}),
        ("transforms", [[1, 1]], {"matrix": "1 1 1 1.01"}),
    ],
)
def test_arrows_stay_inside_their_plot_on_awkward_data(qapp, lesson, X, settings):
    run = run_of(lesson, table(X, np.zeros(len(X))), **settings)
    faults = [fault for index in some_steps(run) for fault in faults_of(run.page(index), 300)]
    assert [fault for fault in faults if "arrow" in fault] == []


def test_the_cloud_turns_rigidly_onto_its_axes():
    run = run_of("pca", components=2)
    pages = [*pages_of(run, "eigen"), *pages_of(run, "turning"), *pages_of(run, "rotate")]
    clouds = [
        next(mark.xy for mark in page.figures[0].marks if mark.key == "samples") for page in pages
    ]
    moves = [np.linalg.lstsq(old, new)[0] for old, new in pairwise(clouds)]
    for move in moves:
        np.testing.assert_allclose(move, moves[0], atol=1e-9)
    assert np.linalg.det(moves[0]) == pytest.approx(1)
    np.testing.assert_allclose(clouds[-1], run.result()["embedding"], atol=1e-9)


def test_the_error_shown_is_that_of_the_points_drawn():
    (page,) = pages_of(run_of("pca"), "rebuild")
    gaps = mark_of(page, "samples").xy - mark_of(page, "originals").xy
    assert (gaps**2).sum() == pytest.approx(page.values["squared_error"])


def test_standardising_frees_wine_from_its_largest_column():
    raw, scaled = (run_of("pca", example=name) for name in ("wine", "wine-standardized"))
    assert raw.result()["explained_variance_ratio"][0] == pytest.approx(0.9981, abs=1e-4)
    assert scaled.result()["explained_variance_ratio"] == pytest.approx([0.362, 0.192], abs=1e-3)
    assert "alone has 99.8%" in words_of(last_page(raw))
    assert "alone has" not in words_of(last_page(scaled))


def test_the_rings_come_apart_only_with_a_suitable_width():
    for example, apart, note in [
        ("rings", True, ""),
        ("wide", False, "Raise γ"),
        ("narrow", False, "Lower γ"),
    ]:
        run = run_of("kernel-pca", example=example)
        assert parted(run.result()["embedding"][:, 0], run.lesson.canvas.styles) == apart
        notes = " ".join(last_page(run).notes)
        assert note in notes if note else not notes


def test_the_fields_pass_through_the_values_of_the_rows():
    run = run_of("kernel-pca", row=5)
    X, z = run.samples.X, run.result()["embedding"][:, 0]
    contours = mark_of(last_page(run), "component")
    assert contours.function(contours.weights, X) == pytest.approx(z / np.abs(z).max())
    shading = mark_of(pages_of(run, "kernel")[0], "similarity")
    expected = np.exp(-run.result()["gamma"] * ((X - X[4]) ** 2).sum(axis=1))
    assert shading.function(shading.weights, X) == pytest.approx(expected)


def test_dragging_sigma_sets_gamma():
    run = run_of("kernel-pca", row=5)
    (change,) = mark_of(last_page(run), "width").drag(Point.of(run.samples.X[4] + (0.3, 0.4)))
    assert (change.parameter.name, change.value) == ("gamma", 2)


def test_an_overflowing_kernel_is_explained_and_the_offer_mends_it():
    run = run_of("kernel-pca", kernel="polynomial", gamma=1e12, degree=10)
    assert "too large" in str(run.problem)
    assert Run(run.scene.with_changes(run.problem.offers[0].changes)).advance().problem is None


def test_lda_parts_the_classes_that_pca_mixes():
    lda, pca = run_of("lda-reduction"), run_of("pca", example="classes")
    assert lda.result()["eigenvalues"][0] > 20 * last_page(lda).values["pca_J"]
    z = pca.result()["embedding"][:, 0]
    np.testing.assert_allclose(mark_of(last_page(lda), "samples 0").xy[:, 0], z / z.std())


def test_more_axes_than_there_are_is_refused_with_the_limit():
    run = run_of("lda-reduction", "iris", components=3)
    assert run.result()["eigenvalues"] == pytest.approx([32.1919, 0.2854], abs=1e-4)
    assert "at most 2" in words_of(last_page(run))
    X, y = arrays("iris")
    flat = run_of("lda-reduction", table(X[:, [0, 0, 0]], y), components=2)
    assert "at most 1" in words_of(last_page(flat))


@pytest.mark.parametrize(
    ("lesson", "example"),
    [
        ("pca", "iris"),
        ("pca", "wine-standardized"),
        ("kernel-pca", "rings"),
        ("kernel-pca", "polynomial"),
        ("lda-reduction", "wine"),
    ],
)
def test_the_scikit_learn_call_and_the_passed_on_table_hold_the_same_coordinates(lesson, example):
    run, variables = run_of(lesson, example=example), {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    passed_on = np.column_stack([column.values for column in run.product().features])
    theirs = variables["estimator"].transform(variables["X"])
    np.testing.assert_allclose(np.abs(passed_on), np.abs(theirs), atol=1e-6)


def test_a_share_is_not_rounded_to_all_or_nothing():
    assert "99.98% of the variance" in last_page(run_of("pca", example="wine")).caption
    assert "100.0% of the variance" in last_page(run_of("pca", components=2)).caption


def test_the_covariances_of_a_few_columns_are_all_written_out():
    (page,) = pages_of(run_of("pca", example="iris"), "covariance")
    rows = [mark_of(page, f"matrix {line}").cells[1:] for line in range(4)]
    written = [[float(cell.text.replace("−", "-")) for cell in row] for row in rows]
    np.testing.assert_allclose(written, np.cov(arrays("iris")[0].T), atol=5e-4)


def test_the_worked_kernel_value_is_not_vanishingly_small():
    run = run_of("kernel-pca", example="narrow")
    (page,) = pages_of(run, "kernel")
    gap = np.subtract(mark_of(page, "followed").at, mark_of(page, "partner").at)
    assert 0.05 < np.exp(-run.result()["gamma"] * gap @ gap) < 0.95


def test_the_full_kernel_matrix_follows_the_chosen_row():
    (page,) = pages_of(run_of("kernel-pca", row=5), "matrix")
    assert page.values["row"] == 5


def test_no_standardised_column_is_said_to_vary_most():
    (plain,) = pages_of(run_of("pca", example="wine"), "covariance")
    (scaled,) = pages_of(run_of("pca", example="wine-standardized"), "covariance")
    assert plain.figures[1].hint == "Largest variance: proline"
    assert "Largest" not in scaled.figures[1].hint


def test_the_criterion_along_a_constant_column_is_not_worked_as_zero_over_zero():
    run = run_of("lda-reduction", table([[1, 0], [1, 1], [1, 5], [1, 7]], [0, 0, 1, 1]))
    (line,) = run.page(0).worked_lines()
    assert line.result.value == 0
    assert false_stages(line) == []


def test_a_constant_column_is_shown_with_no_spread():
    run = run_of("pca", table([[1, 5], [2, 5], [4, 5]], [0, 0, 0]), standardize="on")
    words = words_of(pages_of(run, "standardize")[0])
    assert words.endswith("x1\n1.247\nx2\n0")
    assert "its variance stays 0" in words


def test_a_round_cloud_has_no_best_angle():
    run = run_of("pca", table([[0, 0], [1, 0], [0, 1], [1, 1]], np.zeros(4)))
    assert pages_of(run, "guess")[0].title == "Of four axes, none beats 0°"
    assert pages_of(run, "peak")[0].title == "The variance is the same at every angle"


def test_a_slight_turn_is_not_called_none():
    nearly_square = table([[0, 0], [2.01, 0], [0, 2], [2.01, 2]], np.zeros(4))
    (page,) = pages_of(run_of("pca", nearly_square, angle=45), "directions")
    assert "To the nearest degree, C does not turn this w" in words_of(page)


def test_the_hint_on_the_most_axes_minds_the_features():
    X = np.random.default_rng(0).normal(size=(20, 2))
    run = run_of("lda-reduction", table(X, np.arange(20) % 5))
    question = next(step for step in run.steps if step.part == "limit").question()
    assert question.value == 2
    assert "only d" in question.hint


def test_a_rare_class_far_away_is_not_said_to_share_the_centre():
    X = np.vstack([np.random.default_rng(0).normal(size=(200, 2)), [[3, 0], [3, 0.2]]])
    run = run_of("lda-reduction", table(X, [0] * 200 + [1] * 2))
    assert run.result()["eigenvalues"][0] < 0.1
    assert "coincide" not in words_of(last_page(run))
    assert "coincide" in words_of(last_page(run_of("lda-reduction", example="rings")))


def test_the_chinese_calls_the_two_criteria_alike_only_in_form():
    chinese = Path(lda_reduction.__file__).with_name("zh.po").read_text(encoding="utf-8")
    assert "迹之比形式相近" in chinese.replace('"\n"', "")


def test_the_linear_kernel_of_long_rows_can_be_worked_from_its_question():
    run = run_of("kernel-pca", "wine", kernel="linear")
    question = next(step for step in run.steps if step.part == "kernel").question()
    lesson = run.lesson
    x, other = run.samples.X[[lesson.followed, lesson.partner(lesson.followed)]]
    hidden = words_of(run.question_page(question)).partition("Σ x·x′ = ")[2].split()[0]
    assert question.is_right(f"{x[[0, 1, -1]] @ other[[0, 1, -1]]} + {hidden}")


def test_a_small_kernel_value_is_not_met_by_any_small_answer():
    X = 0.001 * np.array([[2, 1], [1, 2], [2, 2], [3, 4]])
    run = run_of("kernel-pca", table(X, np.zeros(4)), kernel="linear")
    question = next(step for step in run.steps if step.part == "kernel").question()
    assert question.is_right("0.000011")
    assert not question.is_right("0.0009")


def test_a_narrow_kernel_is_not_called_wide_for_one_tight_clump():
    X = [*([0.01 * row, 0.01 * (row % 3)] for row in range(18)), [5, 0], [0, 9]]
    assert not last_page(run_of("kernel-pca", table(X, np.zeros(20)), gamma=5)).notes


def test_rows_that_stay_apart_are_not_said_to_pile_up():
    run = run_of("kernel-pca", table([[0, 0], [1, 0], [0, 1], [1, 1]], np.zeros(4)))
    assert np.linalg.norm(run.result()["embedding"], axis=1).min() > 0.5
    assert "most pairs have κ near 0" in last_page(run).notes[0]


@pytest.mark.parametrize("unit", [0.001, 0.1, 1000])
def test_working_from_the_digits_shown_is_accepted(unit):
    def shown(*values):
        return [read_answer(Digits(3)(value)).value for value in values]

    def accepts(run, part, answer):
        question = next(step for step in run.steps if step.part == part).question()
        return question.is_right(str(answer))

    for X in np.random.default_rng(0).uniform(1, 9, (25, 9, 2)).round(2):
        data = table(unit * X, np.arange(9) % 2)
        run = run_of("pca", data)
        first, trace = shown(run.lesson.variances[0], np.trace(run.lesson.C))
        assert accepts(run, "scree", first / trace)
        run = run_of("lda-reduction", data)
        total, within = shown(np.trace(run.lesson.St), np.trace(run.lesson.Sw))
        assert accepts(run, "between", total - within)
        run = run_of("kernel-pca", data, kernel="linear")
        assert accepts(run, "centre", np.dot(shown(*run.lesson.centring_terms()), [1, -1, -1, 1]))
        run = run_of("kernel-pca", data, kernel="polynomial")
        row = run.lesson.followed
        (product,) = shown(run.lesson.arguments(row)[run.lesson.partner(row)])
        assert accepts(run, "kernel", (run.result()["gamma"] * product + 1) ** 3)
