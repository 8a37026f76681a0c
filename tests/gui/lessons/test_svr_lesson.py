"""The lesson on support vector regression, against reference fits and scikit-learn."""

import numpy as np
import pytest

from gui.page.evaluation import false_stages
from tests.algorithms.test_svm import ANSWERS, kernel_of
from tests.book import last_page, mark_of, pages_of, run_of, table
from tests.gui.lessons.test_every_lesson import check_run
from tests.gui.lessons.test_kernel_svm_lesson import predictions_by_script


@pytest.mark.parametrize("fit", ANSWERS["exercise6.8"])
def test_the_result_on_the_melons_is_the_reference_fit(fit):
    run = run_of("svr", "watermelon-3.0a", C=fit["C"], epsilon=fit["epsilon"], **kernel_of(fit))
    result = run.result()
    pulls = result["alpha_hat"] - result["alpha"]
    assert pulls == pytest.approx(fit["alpha_hat_minus_alpha"], rel=1e-6, abs=1e-9)
    assert result["support_vectors"].tolist() == fit["support"]
    assert result["b"] == pytest.approx(fit["b"])
    assert result["r2"] == pytest.approx(1 - fit["mse"] / run.samples.values.var())
    assert list(result.get("w", ())) == pytest.approx([fit["w"]] if "w" in fit else [])
    primal = pages_of(run, "objective")[0].worked_lines()[-1].result.value
    assert primal == pytest.approx(fit["objective"])


def test_exercise_6_8_opens_on_the_first_reference_fit():
    result, fit = run_of("svr", example="exercise-6.8").result(), ANSWERS["exercise6.8"][0]
    assert [*result["w"], result["b"]] == pytest.approx([fit["w"], fit["b"]])


@pytest.mark.parametrize("kernel", ["linear", "polynomial", "gaussian", "laplacian"])
def test_scikit_learn_predicts_the_same(kernel):
    ours, theirs = predictions_by_script(run_of("svr", "curve", kernel=kernel))
    assert ours == pytest.approx(theirs, abs=1e-3)


def test_with_many_features_the_support_vectors_are_still_those_outside_the_drawn_tube():
    run = run_of("svr", "diabetes")
    f, y = mark_of(pages_of(run, "tube")[0], "samples").xy.T
    outside = np.flatnonzero(np.abs(y - f) > run.result()["epsilon"] - 1e-3) + 1
    assert outside.tolist() == run.result()["support_vectors"].tolist()
    assert run.result()["r2"] > 0.45


@pytest.mark.parametrize(
    ("example", "title"), [("wide", "The tube swallows every row"), ("narrow", "Learned by heart")]
)
def test_a_failure_is_named(example, title):
    assert last_page(run_of("svr", example=example)).title == title


def test_a_hard_tube_through_three_rows_is_the_flattest():
    data = table([[0], [1], [2]], [0, 2.5, 4], classes=False)
    result = run_of("svr", data, C="inf", epsilon=0.5).result()
    assert [*result["w"], result["b"]] == pytest.approx([1.5, 0.5])


@pytest.mark.parametrize("lesson", ["kernel-svm", "svr"])
@pytest.mark.parametrize("kernel", ["linear", "polynomial", "gaussian", "laplacian", "sigmoid"])
@pytest.mark.parametrize("C", ["auto", 0.01, 100])
@pytest.mark.parametrize("features", [1, 3])
def test_every_kernel_s_working_holds_on_a_raw_table(qapp, lesson, kernel, C, features):
    random = np.random.default_rng(1)
    X = random.normal(size=(20, features))
    y = X[:, 0] ** 2 + 0.3 * random.normal(size=20)
    X = (X + 3) * [20, 0.1, 1][:features]
    data = table(X, y, classes=False) if lesson == "svr" else table(X, y > np.median(y))
    run = run_of(lesson, data, kernel=kernel, C=C)
    check_run(run)
    pages = map(run.page, range(len(run.steps)))
    assert not [line.name for page in pages for line in page.worked_lines() if false_stages(line)]


def test_a_hard_tube_is_not_said_to_resist_outliers():
    (page,) = pages_of(run_of("svr", C="inf", epsilon=2.5), "comparison")
    assert "nothing limits an outlier's pull" in page.caption


def test_the_row_whose_pull_is_asked_for_is_off_the_edge_where_one_is():
    def question(**settings):
        run = run_of("svr", table([[0], [1], [2]], [0, 1, 2], classes=False), **settings)
        return next(step for step in run.steps if step.part == "dual").question

    # Rows 1 and 3 are on the edges, and pull with exactly C.
    inside = question(epsilon=0.5, C=0.25)()
    assert ("row 2" in inside.prompt, inside.right) == (True, {2})
    assert question(epsilon=0, C=10) is None


def test_a_row_inside_the_tube_is_said_to_count_in_the_standardising():
    x, y = [[0], [1], [2], [3], [4]], [0, 3, 2, 1, 4]
    settings = {"standardize": "on", "C": 0.1, "epsilon": 0.5}
    run = run_of("svr", table(x, y, classes=False), **settings)
    without = run_of("svr", table(x[:2] + x[3:], y[:2] + y[3:], classes=False), **settings)
    assert 3 not in run.result()["support_vectors"]
    assert without.result()["w"] != pytest.approx(run.result()["w"])
    assert "Every row still counts in the standardising." in last_page(run).notes
