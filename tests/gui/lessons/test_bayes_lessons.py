"""The numbers, words and handles of the three Bayes lessons."""

import numpy as np
import pytest

from gui.data.dataset import Column, Dataset
from gui.engine.run import Run
from gui.engine.script import python_script
from gui.engine.tracing import Trace
from gui.page.marks import Card, Point
from gui.text import Language, Name, set_language
from tests.book import last_page, mark_of, pages_of, run_of, table, values, words_of

TEST_MELON = "青绿,蜷缩,浊响,清晰,凹陷,硬滑,0.697,0.460"


@pytest.fixture(autouse=True)
def in_english():
    set_language(Language.ENGLISH)


def after(run, changes):
    return Run(run.scene.with_changes(changes)).advance()


def clicked(run, feature, times=1):
    for _click in range(times):
        run = after(run, mark_of(run.page(0), "query").cells[1 + feature].click)
    return run


def every_page(run):
    return [run.page(index) for index in range(len(run.steps))]


def lit_rows(page):
    cards = [mark for mark in page.figures[0].marks if isinstance(mark, Card)]
    return sorted(card.rows[0] + 1 for card in cards if card.rows is not None and card.opacity == 1)


@pytest.mark.parametrize(
    ("lesson", "example", "case"),
    [
        ("bayes", "apple", "apple_bayes"),
        ("naive-bayes", "test-melon", "naive_bayes"),
    ],
)
def test_the_pages_work_out_every_value_that_the_books_print(lesson, example, case):
    pages = every_page(run_of(lesson, example=example))
    found = {each.key: each.value for page in pages for each in page.quantities}
    expected = {key: value for key, value in values(case).items() if key in found}
    assert len(expected) == sum(len(page.printed) for page in pages) == {"bayes": 6}.get(lesson, 28)
    assert {key: found[key] for key in expected} == pytest.approx(expected, rel=2e-5)


@pytest.mark.parametrize("query", ["?, ?, 酸甜, ?", "酸甜", "tart"])
def test_a_tart_apples_rows_light_up_and_give_exact_fractions(query):
    run = run_of("bayes", "apple", query=query)
    first, second = pages_of(run, "count")
    assert (lit_rows(first), lit_rows(second)) == ([3, 5, 6], [2, 3, 5, 6, 7, 8, 10])
    assert "6/10 × 4/6 = 4/10" in words_of(pages_of(run, "evidence")[0])
    assert run.result()["posteriors"] == pytest.approx([3 / 7, 4 / 7])


def test_clicking_a_shape_empties_cells_and_a_colour_leaves_no_answer():
    run = run_of("bayes")
    run = clicked(run, 1)
    assert pages_of(run, "cells")[0].values == {"cells": "8", "filled": 5}
    run = clicked(run, 0, times=3)
    (page,) = pages_of(run, "posterior")
    assert page.alarm
    assert run.result()["posteriors"] is None
    assert after(run, page.offers[0].changes).result()["posteriors"] == pytest.approx([0, 1])


@pytest.mark.parametrize("variance", ["n", "n-1"])
def test_weight_brings_two_gaussians(variance):
    result, book = (
        run_of("bayes", example="apple-weight", variance=variance).result(),
        values("apple_weight"),
    )
    names = ("国光", "红富士")
    assert np.ravel(result["mu"]) == pytest.approx([book[f"mean({name})"] for name in names])
    deviations = [book[f"sd({name}), over {variance}"] for name in names]
    assert np.ravel(result["sigma"]) == pytest.approx(deviations)


def test_dragging_the_priors_overturns_the_answer():
    run = run_of("bayes")
    border = mark_of(pages_of(run, "prior")[0], "border 0")
    result = after(run, border.drag(Point(0.5, 1))).result()
    assert result["posteriors"] == pytest.approx([9 / 17, 8 / 17])


@pytest.mark.parametrize("priors", ["1", "-1, 2", "0, 0"])
def test_priors_that_cannot_work_are_named_and_not_used(priors):
    run = run_of("bayes", priors=priors)
    assert "priors" in run.notes()[0]
    assert run.result()["priors"] == pytest.approx([0.4, 0.6])


def test_the_test_melon_needs_no_other_setting():
    result = run_of("naive-bayes", "watermelon-3.0", query=TEST_MELON).result()
    assert result["products"] == pytest.approx([6.858424e-05, 0.052379], rel=1e-5)


@pytest.mark.parametrize(
    ("data", "query", "line"),
    [
        ("apple", "黄绿, 扁圆, 酸甜, ?", "2/5 × 1/4 × 1 × 3/4 = 3/40"),
        (
            "watermelon-2.0",
            "青绿, 蜷缩, 浊响, 清晰, 凹陷, 硬滑",
            "8/17 × 3/8 × 5/8 × 3/4 × 7/8 × 5/8 × 3/4 = 4725/139264",
        ),
        ("watermelon-3.0", TEST_MELON, "3/4 × 1.959 × 0.788 = 0.0524"),
    ],
)
def test_a_product_is_an_exact_fraction_where_all_its_factors_are(data, query, line):
    run = run_of("naive-bayes", data, query=query, fractions="on")
    assert line in words_of(pages_of(run, "product")[0])


def test_a_crisp_sound_hits_a_zero_that_one_click_smooths():
    run = run_of("naive-bayes", example="test-melon")
    run = clicked(run, 2, times=2)
    sound = pages_of(run, "count")[2]
    assert run.result()["products"][1] == 0
    smoothed = pages_of(after(run, sound.offers[0].changes), "count")[2]
    assert "0 + 1/8 + 3 = 0.0909" in words_of(smoothed)
    assert [each.printed for each in smoothed.printed] == ["0.091"]


@pytest.mark.parametrize(("value", "reason"), [("?", "has no value"), ("紫", "has “紫”")])
def test_a_missing_or_unseen_value_is_left_out_with_its_reason(value, reason):
    run = run_of("naive-bayes", "watermelon-3.0", query=TEST_MELON.replace("青绿", value))
    assert reason in pages_of(run, "left-out")[0].caption
    assert run.result()["products"] == pytest.approx([6.858424e-05 * 3, 0.052379 / 0.375], rel=1e-5)
    dragged = after(run, mark_of(pages_of(run, "density")[0], "value").drag(Point(0.243, 0)))
    assert dragged.result()["query"].startswith(value)
    assert dragged.result()["query"].endswith("0.243, 0.46")


def test_features_without_variance_are_explained():
    run = run_of("naive-bayes", table([[1, 5], [1, 5], [1, 6], [1, 8]], [0, 0, 1, 1]), query="1, 5")
    assert "same in every training row" in pages_of(run, "left-out")[0].caption
    assert "stands in" in pages_of(run, "gaussian")[0].notes[0]
    assert str(run.result()["prediction"]) == "A"


def test_very_many_features_underflow_and_are_still_compared():
    run = run_of("naive-bayes", example="underflow")
    assert not run.result()["products"].any()
    assert run.result()["held_out_accuracy"] >= 0.9
    assert "rounds to 0" in pages_of(run, "logs")[0].caption


def test_the_first_factor_is_traced_in_the_code_view():
    run = run_of("naive-bayes", example="breast-cancer")
    index = [step.part for step in run.steps].index("density")
    assert "NaiveBayes.factors" in [
        excerpt.name for excerpt in Trace(run, index).advance().excerpts if excerpt.ran
    ]


@pytest.mark.parametrize(
    ("lesson", "example", "note"),
    [("naive-bayes", "correlated", "never lean"), ("mle", "two-humps", "poor fit")],
)
def test_a_broken_assumption_is_named_only_where_it_is_broken(lesson, example, note):
    assert note in words_of(last_page(run_of(lesson, example=example)))
    assert note not in words_of(last_page(run_of(lesson, "blobs")))


@pytest.mark.parametrize(
    ("lesson", "example", "given"),
    [
        ("bayes", "points", "known"),
        ("bayes", "apple-shape", "cells"),
        ("naive-bayes", "word-counts", "X"),
        ("naive-bayes", "word-presence", "X"),
    ],
)
def test_the_scikit_learn_call_predicts_the_same(lesson, example, given):
    run, variables = run_of(lesson, example=example), {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    theirs = variables["estimator"].predict(variables[given])
    assert theirs.tolist() == run.lesson.predict(run.samples.X).tolist()


@pytest.mark.parametrize("name", ["红富士", "国光"])
def test_the_most_likely_weight_of_each_variety(name):
    result, book = run_of("mle", **{"class": name}).result(), values("apple_weight")
    expected = [book[f"mean({name})"], book[f"sd({name}), over n"], book[f"sd({name}), over n-1"]]
    assert [result["mu"], result["sigma"], result["corrected_sigma"]] == pytest.approx(expected)
    assert result["theta"] == {"红富士": 0.6, "国光": 0.4}[name]


def test_the_climb_only_rises_and_a_dragged_bell_is_below_its_peak():
    run = run_of("mle")
    pages = [
        run.page(index) for index, step in enumerate(run.steps) if step.phase.name == "gaussian"
    ]
    heights = [page.values["log_likelihood"] for page in pages]
    assert heights == sorted(set(heights))
    dragged = pages_of(after(run, mark_of(pages[-1], "sigma").drag(Point(260, 0))), "variance")[0]
    assert (dragged.values["mu"], dragged.values["sigma"]) == (220, 40)
    assert dragged.values["log_likelihood"] < heights[-1]


def test_the_conditional_risk_is_worked_under_the_zero_one_loss():
    (page,) = pages_of(run_of("bayes"), "risk")
    assert page.formulas[0].number == "7.1"
    assert "Fuji: 1 × 0.429 + 0 × 0.571 = 0.429" in words_of(page)


def test_clicks_on_the_top_line_go_round_the_values_and_no_value():
    run = run_of("naive-bayes")
    shapes = [clicked(run, 1, times).result()["query"].split(", ")[1] for times in (1, 2, 3)]
    assert shapes == ["?", "round", "oblate"]
    weights = [clicked(run, 3, times).result()["query"].split(", ")[3] for times in (1, 2)]
    assert weights == ["?", "203"]  # the mean


def test_matching_rows_dwindle_feature_by_feature():
    page = run_of("naive-bayes").page(0)
    assert [mark_of(page, f"left {place}").text for place in range(5)] == ["10", "5", "4", "4", "0"]


def test_the_last_band_is_the_posterior():
    run = run_of("naive-bayes")
    _left, bottom, _right, top = mark_of(pages_of(run, "rest")[0], "bands").bounds[-2:].T
    assert top - bottom == pytest.approx(run.result()["posteriors"])


def test_a_bernoulli_factor_is_named_for_presence_and_not_for_the_count():
    words = words_of(pages_of(run_of("naive-bayes", example="word-presence"), "rest")[0])
    assert "free > 0" in words
    assert "free = 2" not in words


def test_word_counts_are_powers_of_shares_from_the_assumption_on():
    assert "P(x | c) ∝ θ(free | c)²" in words_of(
        pages_of(run_of("naive-bayes", example="word-counts"), "assumption")[0]
    )


def test_rows_are_not_judged_against_colours_that_hold_only_for_the_new_sample():
    for example, coloured in (("correlated", True), ("breast-cancer", False)):
        canvas = last_page(run_of("naive-bayes", example=example)).figures[0]
        assert any(mark.key == "regions" for mark in canvas.marks) == coloured


def test_the_rows_logarithms_add_up_to_the_log_likelihood():
    (page,) = pages_of(run_of("mle"), "logarithm")
    assert mark_of(page, "log").xy[-1] == pytest.approx([10, 6 * np.log(0.3) + 4 * np.log(0.7)])


def test_the_page_that_says_every_area_is_zero_draws_them_so():
    pages = every_page(run_of("bayes", example="apple-empty"))
    page = next(page for page in pages if "Every area is zero" in page.caption)
    assert [mark_of(page, f"amount {label}").text for label in (0, 1)] == ["0", "0"]


@pytest.mark.parametrize(
    ("lesson", "example", "part", "answer", "added"),
    [
        ("naive-bayes", "test-melon", "prior", 8 / 17, None),
        ("naive-bayes", "test-melon", "count", 3 / 8, None),
        ("naive-bayes", "laplace", "prior", 9 / 19, "αN."),
        ("naive-bayes", "laplace", "count", 4 / 11, "αNᵢ."),
        ("semi-naive", "spode", "prior", 9 / 19, "αN."),
    ],
)
def test_a_hint_smooths_the_counts_where_the_answer_does(lesson, example, part, answer, added):
    steps = run_of(lesson, example=example).steps
    question = next(step for step in steps if step.part == part).question()
    assert question.value == pytest.approx(answer)
    assert question.hint.endswith(added) if added else "α" not in question.hint


def question_of(run, part):
    return next(step for step in run.steps if step.part == part and step.question).question()


def asked(run, part):
    return words_of(run.question_page(question_of(run, part)))


def test_values_that_cancel_have_the_mean_zero():
    run = run_of("mle", table([[-0.1], [0.3], [-0.2], [5], [6]], [0, 0, 0, 1, 1]))
    assert run.result()["mu"] == 0
    assert question_of(run, "mean").is_right("0")
    assert "Σx = 0," in asked(run_of("mle", table([[-0.1], [0.3], [-0.2]] * 3, [0] * 9)), "mean")


@pytest.mark.parametrize("values", [[0.1, 0.7, 0.7, 0.1], [0.1, 0.2, 0.7, 0.7, 0.1, 0.2]])
def test_classes_with_one_curve_are_answered_alike_on_every_page(values):
    run = run_of("bayes", table(np.c_[values], np.repeat([0, 1], len(values) // 2)))
    (page,) = pages_of(run, "error")
    assert run.result()["prediction"].original == "B"
    assert "B is answered wrongly with chance 0.000" in words_of(page)
    assert not len(page.values["cuts"])


def test_only_the_error_of_all_that_is_known_cannot_be_avoided():
    (alone,) = pages_of(run_of("bayes", example="one-feature"), "error")
    (of_two,) = pages_of(run_of("bayes", example="points"), "error")
    assert alone.title == "The error that cannot be avoided"
    assert of_two.title.startswith("The least error by")


def test_rows_on_a_line_are_not_said_to_have_no_spread():
    run = run_of("bayes", table([[0, 0], [1, 1], [0, 1], [1, 0]], [0, 0, 1, 1]))
    (note,) = pages_of(run, "gaussians")[0].notes
    assert note.startswith("A, B: in some direction the rows do not spread")


def test_a_posterior_from_the_rounded_givens_is_right():
    run = run_of("bayes", example="points", query="1.9, 2.9")
    assert all(given in asked(run, "posterior") for given in ("0.00215", "0.00113"))
    assert question_of(run, "posterior").is_right("0.5 * 0.00215 / 0.00113")


def test_a_density_question_does_not_point_to_the_nearest_centre():
    run = run_of("bayes", table([[-0.1], [0], [0.1], [0], [5], [10]], [0, 0, 0, 1, 1, 1]), query=1)
    assert list(question_of(run, "density").right) == [1]  # though A's centre is nearer
    assert "width" in question_of(run, "density").hint
    assert "B: μ = 5" in asked(run, "density")


def test_a_density_question_gives_what_its_curves_cannot_show():
    assert asked(run_of("bayes", "iris", query="5, 3, 4, 1"), "density").count("|Σ| =") == 3
    assert asked(run_of("naive-bayes", "iris", query="50, 3, 4, 1"), "density").count("σ =") == 3


def test_points_on_one_spot_need_not_be_counted():
    run = run_of("naive-bayes", table([[1], [2], [3], [3], [3], [4]], [0, 0, 1, 1, 1, 1]))
    assert "|Dc| = 4" in asked(run, "prior")


def test_a_smoothed_prior_is_not_called_the_plain_share():
    assert "α" in pages_of(run_of("naive-bayes", example="laplace"), "prior")[0].caption
    assert "α" not in pages_of(run_of("naive-bayes"), "prior")[0].caption


def test_a_feature_that_loses_no_row_is_not_said_to():
    (page,) = pages_of(run_of("naive-bayes", example="test-melon"), "matching")
    assert mark_of(page, "left 3").text == mark_of(page, "left 4").text
    assert "tend to" in page.caption


def test_the_chinese_title_does_not_count_the_empty_cells():
    run = run_of("bayes", example="apple-shape")
    set_language(Language.CHINESE)
    assert pages_of(run, "cells")[0].title == "有的取值组合没有样本"


@pytest.mark.parametrize("lesson", ["bayes", "naive-bayes"])
def test_a_question_says_that_it_leaves_out_rows_with_gaps(lesson):
    colours = Column(Name("colour"), np.array([0, 1, np.nan] * 2), (Name("red"), Name("green")))
    data = Dataset(Name("test"), (colours, *table(np.c_[:6], [0, 0, 0, 1, 1, 1]).columns))
    run = run_of(lesson, data, query="red, ?")
    assert question_of(run, "count").value == 1 / 2
    assert "left out of both counts" in asked(run, "count")


@pytest.mark.parametrize(("lesson", "part"), [("naive-bayes", "decision"), ("bayes", "result")])
def test_equal_priors_are_not_said_to_choose(lesson, part):
    values = (Name("no"), Name("yes"))
    features = [Column(Name(name), np.array([0.0, 1.0]), values) for name in ("wet", "cold")]
    data = Dataset(Name("test"), (*features, table([[0], [0]], [0, 1]).target))
    run = run_of(lesson, data, query="no, yes")
    assert "A, B tie, and the last of them is taken." in pages_of(run, part)[0].notes
