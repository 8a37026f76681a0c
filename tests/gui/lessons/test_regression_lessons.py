"""The least-squares and log-linear lessons, as a student would try them."""

import numpy as np
import pytest
from scipy.optimize import curve_fit

from gui.engine.run import Run
from gui.engine.script import python_script
from gui.lessons.index import search
from gui.page.evaluation import false_stages
from gui.page.marks import Point
from gui.page.tween import between
from tests.book import last_page, mark_of, pages_of, run_of, table, values, words_of

X = np.arange(1.0, 7)[:, np.newaxis]


def after(run, changes):
    return Run(run.scene.with_changes(changes)).advance()


def test_it_opens_on_eight_points_that_come_out_whole():
    run = run_of("least-squares")
    (page,) = pages_of(run, "sums")
    assert sum(int(row.cells[-1].replace("−", "-")) for row in page.table.rows) == 300
    assert len(page.table.rows) == len(run.samples) == 8
    assert "w = 300/60 = 5.000" in words_of(pages_of(run, "slope")[0])
    assert "b = 70 − 5 × 5 = 45.000" in words_of(pages_of(run, "intercept")[0])


def test_diabetes_by_bmi():
    run, expected = run_of("least-squares", example="diabetes"), values("diabetes_bmi")
    result = run.result()
    computed = [*result["w"], result["b"], result["test_mse"], result["test_r2"]]
    assert computed == pytest.approx(
        [expected[key] for key in ("w", "b", "test MSE", "test R2")], abs=1e-6
    )
    assert all(text in words_of(last_page(run)) for text in ("938.238", "2548.072", "0.473"))


def test_a_line_by_hand_is_worked_through_and_beaten():
    run = run_of("least-squares", table([[1], [2], [3]], [1, 3, 2], classes=False), line="1,1,3,3")
    (squares,), (slopes,), (sums,) = (
        pages_of(run, part) for part in ("squares", "derivatives", "sums")
    )
    assert squares.values["loss"] == 2
    assert slopes.values["gradient"] == [2, 0]
    assert sums.values == {"Sxy": 1, "Sxx": 2}
    assert "E = 1.500 and yours has 2.000" in pages_of(run, "intercept")[0].caption

    dragged = after(run, mark_of(squares, "grip 1").drag(Point(2.7, 2.5)))
    assert pages_of(dragged, "squares")[0].values["loss"] == 1.25**2 + 0.5**2
    on_the_map = after(run, mark_of(pages_of(run, "map")[0], "guess").drag(Point(0.5, 1)))
    assert pages_of(on_the_map, "squares")[0].values["loss"] == 1.5


def test_a_duplicate_gives_equally_good_solutions_and_ridge_picks_one():
    run = run_of("least-squares", example="duplicate")
    (page,) = pages_of(run, "rank")
    rows = [row.cells for row in page.table.rows]
    assert (len({row[0] for row in rows}), len({row[-1] for row in rows})) == (3, 1)
    slid = pages_of(after(run, mark_of(page, "slide").drag(Point(-1, 2))), "rank")[0]
    assert slid.table.rows[-1].cells != rows[-1]
    assert sum(mark_of(slid, "slide").at) == pytest.approx(sum(run.result()["w"]))
    assert slid.table.rows[-1].cells[-1] == rows[-1][-1]

    ridged = after(run, page.offers[0].changes)
    first, second = ridged.result()["w"]
    assert pages_of(ridged, "ridge")
    assert first == pytest.approx(second)
    assert first < run.result()["w"][0]


def test_both_remedies_for_overfitting_lower_the_test_error():
    run = run_of("least-squares", example="overfit")
    page = last_page(run)
    assert (page.title, len(page.offers)) == ("Overfitting", 2)
    for offer in page.offers:
        remedied = after(run, offer.changes).result()
        assert remedied["test_mse"] < run.result()["test_mse"] / 2
        assert remedied["mse"] > run.result()["mse"]


@pytest.mark.parametrize(
    ("lesson", "example", "settings"),
    [
        ("least-squares", "many-features", {"ridge": 0.5}),
        ("least-squares", "duplicate", {}),
        ("least-squares", "overfit", {"ridge": 0.1}),
        ("log-linear", "zeros", {}),
        ("log-linear", "square", {}),
        ("log-linear", "saturation", {}),
        ("log-linear", "noise-floor", {"link": "reciprocal"}),
    ],
)
def test_the_scikit_learn_call_predicts_the_same(lesson, example, settings):
    run, variables = run_of(lesson, example=example, **settings), {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    theirs, ours = (variables[name].predict(variables["X"]) for name in ("estimator", "model"))
    assert theirs == pytest.approx(ours, rel=1e-6)


@pytest.mark.parametrize(
    ("lesson", "example", "settings"),
    [
        ("least-squares", "line", {"ridge": 3}),
        ("least-squares", "duplicate", {"ridge": 0.5}),
        ("log-linear", "saturation", {"link": "reciprocal", "shift": 2}),
        ("log-linear", "saturation", {"link": "identity", "shift": -2}),
        ("gradient-descent", "line", {"method": "mini-batch", "loss": "sum", "iterations": 3}),
        ("gradient-descent", "momentum", {"learning_rate": 5}),
    ],
)
def test_the_working_holds_under_settings_that_no_example_has(lesson, example, settings):
    run = run_of(lesson, example=example, **settings)
    lines = [line for index in range(len(run.steps)) for line in run.page(index).worked_lines()]
    assert len(lines) > 5
    assert [line.name for line in lines if false_stages(line)] == []


def test_the_points_morph_between_y_and_its_logarithm():
    run = run_of("log-linear", table(X, 3 * 2 ** X[:, 0], classes=False))
    assert [*run.result()["w"], run.result()["b"]] == pytest.approx(np.log([2, 3]))
    straight, bent = (pages_of(run, part)[0].figures[0] for part in ("fit", "back"))

    def bend(figure):
        return np.diff(next(mark for mark in figure.marks if mark.key == "samples").xy[:, 1], 2)

    assert bend(straight) == pytest.approx(np.zeros(4), abs=1e-12)
    assert (bend(bent) > 0.01).all()
    assert bend(between(straight, bent, 0.5)) == pytest.approx(bend(bent) / 2)


def test_targets_of_zero_or_less_are_named_and_marked():
    run = run_of("log-linear", table(X, [1, 0, 2, -2.5, 5, 9], classes=False))
    page = last_page(run)
    assert page.alarm
    assert "y > 0. Rows that break this: 2, 4 (2 in all)" in page.caption
    assert np.flatnonzero(~mark_of(page, "samples").dimmed).tolist() == [1, 3]
    assert [after(run, offer.changes).problem for offer in page.offers[:2]] == [None, None]


@pytest.mark.parametrize("unit", [1e-9, 1e9])
def test_the_log_links_fit_does_not_depend_on_units(unit):
    y = np.array([1, 3, 4, 9, 14, 35])
    plain, scaled = (
        run_of("log-linear", table(X * each, y * each, classes=False)) for each in (1, unit)
    )
    assert scaled.result()["r2"] == pytest.approx(plain.result()["r2"])


def test_the_logarithm_fails_on_noise_that_does_not_shrink_with_y():
    run = run_of("log-linear", example="noise-floor")
    x, y = run.samples.X[:, 0], run.samples.values
    (w, b), _ = curve_fit(lambda x, w, b: np.exp(w * x + b), x, y, p0=(-1, 1))
    assert run.result()["mse"] > 10 * np.mean((np.exp(w * x + b) - y) ** 2)


@pytest.mark.parametrize(
    "typed", [*(f"equation 3.{number}" for number in range(1, 16)), "figure 3.1"]
)
def test_the_index_reaches_all_of_sections_one_and_two(typed):
    exact = [hit for hit in search(typed) if str(hit.title).lower() == typed]
    assert {hit.entry.id for hit in exact} & {"least-squares", "log-linear"}
