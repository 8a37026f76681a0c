"""The semi-naive Bayes lesson's numbers, and what it says where the method cannot work."""

from dataclasses import replace

import numpy as np
import pytest

from gui.engine.run import Run
from gui.lessons.index import search
from gui.text import Name
from tests.book import last_page, pages_of, run_of, table, words_of
from tests.gui.lessons.test_every_lesson import DEGENERATE, check_run
from tests.gui.lessons.test_worked_lines import check, random_table

structures = pytest.mark.parametrize("structure", ["spode", "aode", "tan"])


def printed(run):
    pages = map(run.page, range(len(run.steps)))
    return [(each.computed, each.printed) for page in pages for each in page.printed]


@pytest.mark.parametrize("example", ["aode", "test-melon", "test-melon-categories"])
@pytest.mark.parametrize(
    ("printing", "own", "other"), [("later", "0.304", "0.350"), ("early", "0.350", "0.304")]
)
def test_either_printing_finds_its_values(example, printing, own, other):
    run = run_of("semi-naive", example=example, printing=printing)
    assert printed(run) == [(own, own), ("0.444", "0.444")]
    assert other in pages_of(run, "joint")[0].notes[0]


@structures
def test_melon_13_is_bad_though_naive_bayes_calls_it_good(structure):
    run = run_of("semi-naive", example=structure)
    result = run.result()
    assert run.page(0).title == "Naive Bayes gets it wrong"
    assert result["naive_posteriors"][1] > 0.5 > result["posteriors"][1]
    assert result["accuracy"] > result["naive_accuracy"] == pytest.approx(14 / 17)


def test_exercise_7_6_works_every_term_of_all_eight_attributes():
    run = Run(search("习题7.6")[0].destination()[0]).advance()
    result = run.result()
    assert str(result["prediction"]) == "good"
    assert len(pages_of(run, "term")) == len(result["terms"]) == 8
    assert sum(result["terms"].values()) == pytest.approx(result["scores"])
    assert np.ravel(list(result["cuts"].values())) == pytest.approx([0.5745, 0.2045])


def test_the_books_threshold_leaves_naive_bayes_and_says_so():
    run = run_of("semi-naive", min_count=30)
    theirs = run_of("naive-bayes", "watermelon-2.0", smoothing=1, query=run.result()["query"])
    assert run.result()["posteriors"] == pytest.approx(theirs.result()["posteriors"])
    assert "naive Bayes stands in" in pages_of(run, "support")[0].caption


@structures
def test_one_parent_solves_xor_but_not_three_switches(structure):
    xor = run_of("semi-naive", example="xor", structure=structure).result()
    assert xor["accuracy"] > 0.9 > 0.7 > xor["naive_accuracy"]
    switches = run_of("semi-naive", example="switches", structure=structure)
    assert switches.result()["accuracy"] == 0.5
    assert "no better" in last_page(switches).caption


@structures
@pytest.mark.parametrize("query", ["?, 稍蜷, 未知, 稍糊, ?, 硬滑", "?, ?, ?, ?, ?, ?"])
def test_missing_and_unseen_values_leave_true_working(qapp, structure, query):
    run = run_of("semi-naive", "watermelon-2.0a", structure=structure, parent="敲声", query=query)
    check(run)
    check_run(run)


@pytest.mark.parametrize("structure", ["spode", "tan"])
def test_the_other_structures_take_awkward_tables_too(qapp, structure):
    for data in [*DEGENERATE.values(), "breast-cancer"]:
        check_run(run_of("semi-naive", data, structure=structure))
    check(run_of("semi-naive", random_table(2), structure=structure, weighted="on"))


def test_the_regions_are_the_models_own():
    lesson = run_of("semi-naive", example="xor").lesson
    xy = np.random.default_rng(0).uniform(-6, 6, (500, 2))
    assert np.array_equal(lesson.position_classifier()(xy), lesson.model.predict(xy))


def test_an_unknown_parent_is_named_and_not_used():
    run = run_of("semi-naive", structure="tan", parent="weight")
    assert "“weight”" in words_of(last_page(run))
    assert run.lesson.parents.order[0] == 0


@pytest.mark.parametrize("lesson", ["semi-naive", "confusion"])
def test_too_many_features_are_refused_with_the_limit(lesson):
    wide = table(np.random.default_rng(0).normal(size=(20, 101)), np.arange(20) % 2)
    settings = {"classifier": "aode"} if lesson == "confusion" else {}
    assert "up to 100" in str(run_of(lesson, wide, **settings).problem)


def test_too_many_values_are_refused_with_the_feature_that_has_most():
    data = table(np.column_stack([np.arange(5000) % 7, np.arange(5000)]), np.arange(5000) % 2)
    codes = data.column("x2")
    many = replace(codes, categories=tuple(Name(f"v{code}") for code in range(5000)))
    assert "“x2” has the most" in str(run_of("semi-naive", data.with_column(codes, many)).problem)


def test_a_value_at_a_cut_lies_below_it():
    run = run_of("semi-naive", table([[0.1], [0.1], [0.7], [0.7]], [0, 0, 1, 1]), query=0.4)
    assert run.lesson.condition(0) == "x1 ≤ 0.4"


def test_a_constant_columns_rows_are_not_said_to_have_another_value():
    run = run_of("semi-naive", table([[1, 5], [2, 5], [3, 5], [4, 5]], [0, 0, 1, 1]), query="1, 7")
    assert "those of them with −∞ < x2 < ∞" in pages_of(run, "factor 1")[0].caption


def test_lopsided_intervals_are_not_called_equal():
    run = run_of("semi-naive", table([[0]] * 9 + [[1]], [0, 1] * 5))
    assert "as repeated values allow" in pages_of(run, "intervals")[0].caption


def test_an_own_factor_of_one_is_not_said_to_be_below_one():
    run = run_of("semi-naive", table([[5, 1], [5, 2], [5, 3], [5, 4]], [0, 0, 1, 1]))
    (page,) = pages_of(run, "own 0")
    assert page.values["factors"].tolist() == [1, 1]
    assert "can bring" in page.caption


def test_counts_say_that_they_leave_out_rows_with_gaps():
    X = [[0, 0], [0, 1], [0, np.nan], [np.nan, 0], [1, 1], [0, 0]]
    run = run_of("semi-naive", table(X, [0, 0, 0, 1, 1, 1]), query="0, 0")
    for part in ("joint", "factor 1"):
        assert "left out of both counts" in words_of(pages_of(run, part)[0])
        question = next(step for step in run.steps if step.part == part).question()
        assert "left out of both counts" in words_of(run.question_page(question))


@pytest.mark.parametrize(("part", "step"), [("joint", "denominator"), ("factor 0", "Nⱼ")])
def test_a_hint_goes_all_the_way_to_the_estimate(part, step):
    assert (
        step
        in next(each for each in run_of("semi-naive").steps if each.part == part).question().hint
    )


@pytest.mark.parametrize("example", ["spode", "tan"])
def test_the_question_on_the_greatest_score_shows_the_scores(example):
    run = run_of("semi-naive", example=example)
    question = next(step for step in run.steps if step.part == "decision").question()
    words = words_of(run.question_page(question))
    assert all(run.lesson.digits(score) in words for score in run.result()["scores"])


def test_no_gain_is_claimed_only_of_the_training_rows():
    caption = last_page(run_of("semi-naive", example="switches")).caption
    assert caption.startswith("On the training rows it does no better")


def test_a_pair_of_equal_weight_is_not_called_heavier():
    X = [[0, 0, 0, 0], [0, 1, 1, 0], [1, 0, 0, 0], [1, 1, 1, 0]] * 2
    page = pages_of(run_of("semi-naive", table(X, [0] * 4 + [1] * 4), structure="tan"), "edge")[-1]
    assert page.values["weight"] == 0  # as is that of the pair passed over
    assert page.caption.startswith("1 pair at least as heavy")


def test_naive_bayes_is_said_to_tie_on_the_switches():
    (page,) = pages_of(run_of("semi-naive", example="switches"), "naive")
    assert page.notes == ["off, on tie, and the last of them is taken."]
