"""What the lessons on PCA, kernel PCA and LDA as a reduction show."""

from itertools import pairwise

import numpy as np
import pytest

from gui.engine.run import Run
from gui.engine.script import python_script
from gui.page.evaluation import false_stages
from gui.page.marks import Point
from tests.book import arrays, last_page, mark_of, pages_of, run_of, table, words_of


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
    assert mark_of(turned.page(0), "now").at.y == pytest.approx(top, rel=1e-5)


def test_the_cloud_turns_rigidly_onto_its_axes():
    run = run_of("pca", components=2)
    pages = [*pages_of(run, "eigen"), *pages_of(run, "turning"), *pages_of(run, "rotate")]
    clouds = [
        next(mark.xy for mark in page.figures[1].marks if mark.key == "samples") for page in pages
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
    np.testing.assert_allclose(
        next(mark.xy for mark in last_page(lda).figures[2].marks if mark.key == "samples")[:, 0],
        pca.result()["embedding"][:, 0],
    )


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
    assert plain.figures[2].hint == "Largest variance: proline"
    assert "Largest" not in scaled.figures[2].hint


def test_the_criterion_along_a_constant_column_is_not_worked_as_zero_over_zero():
    run = run_of("lda-reduction", table([[1, 0], [1, 1], [1, 5], [1, 7]], [0, 0, 1, 1]))
    (line,) = run.page(0).worked_lines()
    assert line.result.value == 0
    assert false_stages(line) == []
