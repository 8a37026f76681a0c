"""The Gaussian mixture lesson."""

import numpy as np
import pytest
from PySide6.QtGui import QColor

from algorithms.clustering.k_means import assign
from gui.data.editing.rows import set_cells
from gui.engine.run import Run
from gui.engine.script import python_script
from gui.views.theme import LIGHT
from tests.book import arrays, last_page, mark_of, pages_of, run_of, table
from tests.clusters import CASES
from tests.gui.lessons.test_every_lesson import paint

BOOK = CASES["gaussian_mixture"]


def test_the_books_rows_alone_give_the_books_numbers():
    run = run_of("gaussian-mixture", "watermelon-4.0", start="6, 22, 27")
    pages = [pages_of(run, part)[0] for part in ("posterior", "weights", "means", "covariances")]
    gamma, alpha, mu, *Sigmas = (each["printed"] for each in BOOK["values"][:6])
    assert [[each.printed for each in page.printed] for page in pages[:3]] == [gamma, alpha, mu]
    seen_in_print = [*Sigmas[0][:2], *(each[entry] for each in Sigmas[1:] for entry in (0, 1, 3))]
    assert [each.printed for each in pages[3].printed] == seen_in_print
    assert not pages[3].notes
    for number, expected in BOOK["after_round"].items():
        assert run.result()["log_likelihoods"][int(number)] == pytest.approx(expected["LL"])
    assert run_of("gaussian-mixture").result()["clusters"] == BOOK["after_round"]["50"]["clusters"]


def test_it_finds_long_groups_and_says_where_it_fails():
    assert run_of("gaussian-mixture", example="long").result()["jc"] > 0.95
    assert (
        "not the table's classes" in last_page(run_of("gaussian-mixture", example="moons")).caption
    )
    collapsed = run_of("gaussian-mixture", example="collapse")
    assert (collapsed.result()["collapsed"], last_page(collapsed).alarm) == ([3], True)
    assert not last_page(run_of("gaussian-mixture")).alarm


def test_narrow_components_assign_as_k_means_does():
    run = run_of("gaussian-mixture")
    points = mark_of(pages_of(run, "limit")[0], "samples")
    nearest = assign(run.lesson.X, run.lesson.model.means_)
    assert points.blend == pytest.approx(np.eye(3)[nearest], abs=1e-3)


def test_a_raw_table_is_answered_in_its_own_units():
    X, y = arrays("wine")
    run = run_of("gaussian-mixture", table(X, y))
    result, gamma = run.result(), run.lesson.model.predict_proba(run.lesson.X)[:, 0]
    assert result["jc"] > 0.85
    assert result["means"][0] == pytest.approx(np.average(X, 0, gamma), rel=1e-3)
    variances = np.cov(X.T, aweights=gamma, ddof=0).diagonal()
    assert result["covariances"][0].diagonal() == pytest.approx(variances, rel=1e-2)


@pytest.mark.parametrize("example", ["long", "iris"])
def test_the_scikit_learn_call_gives_the_same_clusters(example):
    run, variables = run_of("gaussian-mixture", example=example), {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    assert np.array_equal(variables["estimator"].predict(variables["X"]), run.lesson.labels)


def test_colours_stay_where_the_clusters_are_not_those_of_the_k_means_start():
    run = run_of("gaussian-mixture", example="long")
    before = run.lesson.labels
    for shift in (0.3, 0.6, 0.9, 1.2):
        moved = set_cells(run.scene.dataset, [0], {"x1": run.samples.X[0, 0] + shift})
        run = Run(run.scene.with_data(moved).carried_on_from(run.scene, None, run.lesson)).advance()
        assert np.mean(run.lesson.labels == before) > 0.9


def test_shares_are_painted_as_mixed_colours(qapp):
    pure, half = LIGHT.blended(np.array([[0.0, 1], [0.5, 0.5]])).tolist()
    blue, orange = (np.array(QColor(each).getRgb()) for each in LIGHT.classes[:2])
    assert QColor(pure).getRgb() == tuple(orange)
    assert QColor(half).getRgb() == pytest.approx((blue + orange) / 2, abs=0.5)

    run = run_of("gaussian-mixture")
    index = [step.part for step in run.steps].index("expect")
    picture = paint(run, index)  # its bits are freed with it
    painted = np.frombuffer(picture.constBits(), np.uint32) & 0xFFFFFF
    assert LIGHT.blended(mark_of(run.page(index), "samples").blend)[0] in painted


def test_a_table_too_wide_is_refused_at_once():
    run = run_of("gaussian-mixture", table(np.eye(101), np.zeros(101)))
    assert "at most 100 features" in str(run.problem)
    assert len(run.steps) == 1


@pytest.mark.parametrize(
    ("X", "settings", "title"),
    [
        ([[0], [1], [2], [3], [9]], {"k": 2}, "The rows have become likelier"),
        ([[0], [1], [2], [3], [4]], {"k": 1}, "The likelihood has not changed"),
        ([[0, 0]] * 3 + [[1, 1]] * 3, {"variance": 0.001}, "The start was too narrow"),
    ],
)
def test_the_first_round_says_what_became_of_the_likelihood(X, settings, title):
    run = run_of("gaussian-mixture", table(X, np.zeros(len(X))), **settings)
    assert pages_of(run, "likelihood")[0].title == title
    assert np.diff(run.result()["log_likelihoods"][1:]).min(initial=0) > -1e-9


def test_a_stall_with_all_components_alike_is_not_called_a_maximum():
    run = run_of("gaussian-mixture", variance=10)
    assert np.ptp(run.lesson.model.means_, axis=0).max() < 0.01
    assert "usually" in pages_of(run, "round")[-1].caption
