"""The lesson on kernels, against reference fits and scikit-learn."""

import numpy as np
import pytest
from sklearn import metrics

from algorithms.kernels import KERNELS
from gui.engine.script import python_script
from tests.algorithms.test_svm import ANSWERS, kernel_of
from tests.book import last_page, mark_of, pages_of, run_of, table, words_of


@pytest.mark.parametrize("fit", ANSWERS["exercise6.2"])
def test_the_result_on_the_melons_is_the_reference_fit(fit):
    settings = {"kernel": "linear", "C": fit["C"], **kernel_of(fit)}
    result = run_of("kernel-svm", "watermelon-3.0a", **settings).result()
    assert result["alpha"] == pytest.approx(fit["alpha"], rel=1e-6, abs=1e-9)
    assert result["b"] == pytest.approx(fit["b"], rel=1e-6)
    assert result["support_vectors"].tolist() == fit["support"]
    assert result["accuracy"] == pytest.approx(1 - len(fit["misclassified"]) / 17)
    assert list(result.get("w", ())) == pytest.approx(fit.get("w", []), rel=1e-6)


def test_exercise_6_2_sets_the_two_kernels_side_by_side():
    run = run_of("kernel-svm", example="exercise-6.2")
    fits = {fit.get("gamma"): fit for fit in ANSWERS["exercise6.2"] if fit["C"] == 10_000}
    (linear,) = pages_of(run, "linear")
    assert linear.values["alpha"] == pytest.approx(fits[None]["alpha"], rel=1e-6)
    assert run.result()["alpha"] == pytest.approx(fits[0.5]["alpha"], rel=1e-6)
    assert "In both machines: 6, 7, 12, 14, 15" in words_of(linear)


def predictions_by_script(run):
    """Those of our estimator, and those of scikit-learn's."""
    variables = {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    return (variables[name].predict(variables["X"]) for name in ("model", "estimator"))


@pytest.mark.parametrize("kernel", sorted(set(KERNELS) - {"sigmoid"}))
def test_scikit_learn_predicts_the_same(kernel):
    ours, theirs = predictions_by_script(run_of("kernel-svm", "watermelon-3.0a", kernel=kernel))
    assert ours.tolist() == theirs.tolist()


@pytest.mark.parametrize(("example", "height"), [("xor", "x₁x₂"), ("rings", "x₁² + x₂²")])
def test_a_plane_parts_the_lifted_rows(example, height):
    (page,) = pages_of(run_of("kernel-svm", example=example), "plane")
    assert page.values["accuracy"] == 1
    assert mark_of(page, "cage 2").text == height


def test_the_trick_gives_the_polynomial_kernel():
    run = run_of("kernel-svm")
    K = metrics.pairwise.polynomial_kernel(run.samples.X, degree=2, gamma=1, coef0=0)
    assert pages_of(run, "trick")[0].values["kappa"] == pytest.approx(K[0, run.lesson.partner])


@pytest.mark.parametrize("kernel", KERNELS)
def test_only_the_sigmoid_fails_theorem_6_1(kernel):
    (page,) = pages_of(run_of("kernel-svm", "moons", kernel=kernel), "matrix")
    assert (page.title == "Not a true kernel") == (kernel == "sigmoid")


def test_the_finished_surface_is_the_decision_function():
    run = run_of("kernel-svm", "watermelon-3.0a")
    field, X = mark_of(pages_of(run, "surface")[0], "boundary"), run.samples.X
    assert field.function(field.weights, X) == pytest.approx(run.lesson.model.decision_function(X))


def test_only_a_narrow_kernel_is_said_to_learn_by_heart():
    assert last_page(run_of("kernel-svm", example="narrow")).title == "Learned by heart"
    for data in ("moons", "watermelon-3.0a", "breast-cancer"):
        run = run_of("kernel-svm", data)
        assert not last_page(run).alarm
        assert run.result()["accuracy"] > 0.9


def test_three_rows_labelled_plus_and_minus_one():
    data = table([[0], [1], [2]], [1, -1, 1], classes=False)
    result = run_of("kernel-svm", data).result()
    assert result["accuracy"] == 1
    assert np.all(result["alpha"] > 0)


def test_a_gaussian_hard_margin_that_cannot_be_computed_is_not_said_not_to_exist():
    run = run_of("kernel-svm", example="wide", sigma=200, C="inf")
    assert "or none that can be computed" in str(run.problem)


def test_a_term_is_not_said_to_go_up_where_its_kernel_is_negative():
    run = run_of("kernel-svm", example="sigmoid")
    assert run.lesson.matrix.min() < 0
    assert "times α: with a plus for" in pages_of(run, "term")[0].caption


def test_no_feature_space_is_claimed_after_the_matrix_has_ruled_it_out():
    run = run_of("kernel-svm", example="sigmoid")
    assert pages_of(run, "matrix")[0].title == "Not a true kernel"
    assert "may have no feature space" in last_page(run).caption


def test_the_lift_is_not_blamed_for_a_row_that_only_its_soft_plane_misses():
    X = [[0, 0], [1, 0], [0, 1], [5, 5], [5.1, 5], [9, 1], [8, 8]]  # x₁ = 5.05 parts them
    (page,) = pages_of(run_of("kernel-svm", table(X, [0, 0, 0, 0, 1, 1, 1])), "plane")
    assert "This plane still leaves 1 row" in page.caption


def test_the_middle_of_xor_may_get_either_class():
    data = table([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0])
    run = run_of("kernel-svm", data, query="0.5, 0.5")
    assert next(step for step in run.steps if step.part == "query").question().right == {0, 1}
    assert "on the boundary" in pages_of(run, "query")[0].caption
