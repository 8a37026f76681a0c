"""What the linear lessons say is true, and their working can be redone on a calculator."""

import re

import numpy as np
import pytest

from gui.engine.tracing import Trace
from tests.book import CASES, last_page, mark_of, pages_of, run_of, table, words_of


def numbers_in(text):
    return [float(each.replace("−", "-")) for each in re.findall(r"−?\d+\.?\d*", text)]


def line_of(page, start):
    return next(line for line in words_of(page).splitlines() if line.startswith(start))


@pytest.mark.parametrize(
    ("lesson", "example", "part"),
    [
        ("log-linear", "figure-3.1", "fit"),
        ("least-squares", "line", "intercept"),
        ("gradient-descent", "line", "result"),
    ],
)
def test_the_intercept_follows_from_the_numbers_shown(lesson, example, part):
    (page,) = pages_of(run_of(lesson, example=example), part)
    height, w, x, b = numbers_in(line_of(page, "b = "))
    assert height - w * x == pytest.approx(b, rel=0.006)


@pytest.mark.parametrize(
    ("lesson", "example", "part"),
    [("gradient-descent", "diabetes", "scaling"), ("least-squares", "overfit", "normal")],
)
def test_rounding_error_is_not_shown_as_a_number(lesson, example, part):
    assert "×10⁻¹" not in words_of(pages_of(run_of(lesson, example=example), part)[0])


@pytest.mark.parametrize(("example", "overshoots"), [("line", False), ("overshoot", True)])
def test_an_overshoot_is_named_even_when_the_loss_falls(example, overshoots):
    run = run_of("gradient-descent", example=example, iterations=1)
    assert ("overshoots" in pages_of(run, "update")[0].caption) == overshoots
    assert "After 1 iteration the" in last_page(run).caption


def test_the_last_table_runs_from_the_start_to_the_end():
    rows = pages_of(run_of("gradient-descent", example="line"), "curve")[0].table.rows
    assert [row.cells[0] for row in rows] == ["0", "1", "2", "4", "7", "13", "25", "47", "89"]


def test_the_gradients_table_holds_the_batch_and_adds_up_to_it():
    run = run_of("gradient-descent", method="mini-batch", iterations=1)
    (page,) = pages_of(run, "gradient")
    products = [float(line[-1]) for line in page.table.whole()[1:]]
    assert 2 / 4 * sum(products) == pytest.approx(page.values["gradient"][0])


@pytest.mark.parametrize(("lesson", "case"), [("logistic", "exercise3.3"), ("lda", "exercise3.5")])
def test_the_exercises_name_their_misclassified_rows(lesson, case):
    line = line_of(last_page(run_of(lesson)), "Misclassified")
    assert numbers_in(line) == CASES[case]["misclassified"]


@pytest.mark.parametrize("lesson", ["logistic", "softmax"])
def test_a_fit_that_finds_little_says_so(lesson):
    assert "Ignoring" in words_of(pages_of(run_of(lesson, example="rings"), "result")[0])
    assert "Ignoring" not in words_of(pages_of(run_of(lesson), "result")[0])


def test_only_a_minimum_is_called_one():
    for example, found in (("exercise-3.3", True), ("separable", False)):
        formulas = last_page(run_of("logistic", example=example)).formulas
        assert any("min" in formula.latex for formula in formulas) == found


def test_weights_are_unscaled_by_what_the_features_were_divided_by():
    page = last_page(run_of("logistic", example="descent", l2=1))
    assert r"w'/\sqrt{\sigma^2 + \lambda/m}" in page.formulas[0].latex


def test_the_winning_class_has_its_score_worked_out():
    page = run_of("softmax", example="five-classes", query="-3, 3").page(0)
    assert "“C5”" in page.caption
    assert numbers_in(line_of(page, "z₅"))[-1] == pytest.approx(page.values["z"].max(), abs=1e-3)


def test_a_singular_scatter_is_never_inverted_or_fixed_at_one():
    run = run_of("lda", example="singular")
    assert not pages_of(run, "peak")
    assert "^{-1}" not in pages_of(run, "solve")[0].formulas[0].latex


@pytest.mark.parametrize("angle", ["auto", 80, 260])
def test_the_stated_rule_gives_the_marked_classes(angle):
    run = run_of("lda", angle=angle)
    page, w = last_page(run), run.lesson.chosen().w
    below = run.samples.X @ w < numbers_in(line_of(page, "t = "))[0]
    named = int("“good”" in page.caption)
    assert np.array_equal(mark_of(page, "samples").predicted == run.samples.styles[named], below)
    bounds, cut = mark_of(page, "bins").bounds, -mark_of(page, "threshold").coefficients[2]
    assert not ((bounds[:, 0] < cut) & (cut < bounds[:, 2])).any()


def test_the_band_is_a_constant_factor_under_the_logarithm():
    (page,) = pages_of(run_of("log-linear"), "errors")
    factor = np.exp(4 * page.values["typical_error"])
    for row in ("Band at row 1:", "Band at row 24:"):
        _row, low, high = numbers_in(line_of(page, row))
        assert high / low == pytest.approx(factor, rel=2e-3)


@pytest.mark.parametrize("blend", [0.3, 0.7, 1])
def test_a_falling_link_keeps_the_rows_in_order(blend):
    x = np.arange(1.0, 7)
    run = run_of(
        "log-linear", table(x[:, None], 1 / x, classes=False), link="reciprocal", blend=blend
    )
    figure = pages_of(run, "stretch")[0].figures[0]
    heights = next(mark for mark in figure.marks if mark.key == "samples").xy[:, 1]
    assert (np.diff(heights) < 0).all()


def test_equal_weights_are_both_called_largest():
    (page,) = pages_of(run_of("least-squares", example="duplicate"), "weights")
    assert set(page.caption.split("here: ")[1].rstrip(".").split(", ")) == {"x", "copy of x"}


@pytest.mark.parametrize("example", ["growth", "square", "saturation", "noise-floor"])
def test_the_rungs_are_seen_to_be_uneven(example):
    (page,) = pages_of(run_of("log-linear", example=example), "stretch")
    (rungs,) = (mark for mark in page.figures[1].marks if mark.key == "rungs")
    gaps = np.diff(rungs.starts[:, 1])
    assert gaps.max() > 2 * gaps.min()


def test_the_question_on_a_halved_newton_step_gives_the_whole_step_and_its_share():
    run = run_of("logistic", start="9, -9, 6")
    (step, *_later) = (each for each in run.steps if each.part == "update")
    question, first = step.question(), run.lesson.iterations[0]
    page = run.question_page(question)
    whole = np.linalg.solve(first.curvature.hessian, first.slope.gradient)
    assert numbers_in(line_of(page, "H⁻¹")) == pytest.approx(whole, rel=1e-4)
    assert "1/512 of it is taken" in words_of(page)
    assert question.is_right(str(6 - whole[-1] / 512))


@pytest.mark.parametrize("unit", [1e-13, 1, 1e13])
@pytest.mark.parametrize(("y", "answer"), [([1, 2, 4], "Negative"), ([0.1, 0.2, -0.3], "Zero")])
def test_the_sign_of_the_slope_in_b_does_not_depend_on_the_unit(unit, y, answer):
    run = run_of("gradient-descent", table([[1], [2], [3]], unit * np.array(y), classes=False))
    (step,) = (each for each in run.steps if each.part == "gradient")
    assert step.question().solution(run.lesson.digits).startswith(answer)


def test_the_code_of_the_softmax_hessian_shows_no_leftover_memory():
    run = run_of("softmax", example="five-classes")
    (excerpt,) = Trace(run, [step.part for step in run.steps].index("hessian")).advance().excerpts
    assert "blocks = [0, 0, …] (5×3×5×3)" in excerpt.values.values()
