"""What the lessons on linear models and LASSO say and ask on unusual data and settings."""

import numpy as np
import pytest

from gui.data.editing.rows import hold_out
from gui.text import Language, set_language
from tests.book import last_page, pages_of, run_of, table, words_of


def quantities(X, y):
    return table(np.reshape(X, (len(y), -1)), y, classes=False)


def question_of(run, part, position=0):
    return [step for step in run.steps if step.part == part][position].question()


def caption_of(run, part, position=0):
    return pages_of(run, part)[position].caption


def givens_of(question):
    return " ".join(str(line) for formula in question.formulas for line in formula.lines)


def test_the_hint_for_a_step_with_momentum_has_the_carried_move():
    run = run_of("gradient-descent", example="momentum", iterations=3)
    assert "γ" not in question_of(run, "update", 0).hint
    assert "γ" in question_of(run, "update", 1).hint


def test_a_step_that_momentum_carries_uphill_did_not_overshoot():
    run = run_of("gradient-descent", example="momentum", iterations=3)
    assert "Momentum carries the step uphill" in caption_of(run, "update", 2)


def test_the_rows_of_a_long_X_are_counted_for_the_question_on_its_corner():
    question = question_of(run_of("least-squares", example="overfit"), "normal")
    assert question.value == 12
    assert "12 rows" in givens_of(question)


def test_the_rank_is_given_where_the_repeated_column_is_hidden():
    X = [[1, 2, 5], [2, 4, 1], [3, 6, 4], [4, 8, 2], [5, 10, 7]]
    question = question_of(run_of("least-squares", quantities(X, [1, 3, 2, 5, 4])), "rank")
    assert "4 columns" in givens_of(question)
    assert "rank of X is 3" in givens_of(question)


def test_of_degrees_that_predict_alike_the_lowest_is_best():
    data = quantities([1, 2, 3] * 3, [1, 5, 2, 2, 6, 2, 1.2, 5.1, 2.4])
    run = run_of("least-squares", hold_out(data, [6, 7, 8]))
    assert "degree 2 does best" in caption_of(run, "degrees")


def test_a_curve_that_is_too_stiff_has_not_overfitted():
    x = np.arange(1.0, 11)
    run = run_of("least-squares", hold_out(quantities(x, x**3), [8, 9]), degree=2)
    assert last_page(run).title == "The least-squares fit"
    assert last_page(run_of("least-squares", example="overfit")).title == "Overfitting"


def test_a_ridge_fit_is_not_called_the_least_squares_fit():
    assert last_page(run_of("least-squares", ridge=100)).title == "The ridge fit"


def test_a_line_need_not_miss_points_that_lie_on_one():
    run = run_of("least-squares", quantities([1, 2, 3], [2, 4, 6]))
    assert "usually misses" in caption_of(run, "line")


def test_least_squares_questions_are_judged_by_their_own_numbers_in_any_unit():
    areas, prices = [50, 70, 90, 120], np.array([1.234, 1.618, 2.171, 2.845])
    question = question_of(run_of("least-squares", quantities(areas, 1e6 * prices)), "intercept")
    assert "ȳ = 1.97×10⁶" in givens_of(question)
    assert question.is_right("1970000 - 23416.822 * 82.5")
    assert not question.is_right("1970000")
    question = question_of(run_of("least-squares", quantities(areas, 1e-5 * prices)), "squares")
    assert question.is_right("(0.0000123 - 0.0000216)^2")
    assert not question.is_right("0")


def test_a_small_z_does_not_let_any_prediction_pass():
    data = quantities([1, 2, 3, 4], [9000, 5000, 3400, 2500])
    question = question_of(run_of("log-linear", data, link="reciprocal"), "predict")
    assert question.is_right("1 / 0.000337")
    assert not question.is_right("2000")


def test_a_negative_z_is_not_squared():
    run = run_of("log-linear", example="square", query=-2)
    assert question_of(run, "predict").value == 0
    assert "counts as 0" in givens_of(question_of(run, "predict"))
    assert "max" in pages_of(run, "predict")[0].formulas[1].latex


@pytest.mark.parametrize("part", ["back", "predict"])
def test_the_inverse_of_a_shifted_link_mentions_the_shift(part):
    (page,) = pages_of(run_of("log-linear", example="zeros"), part)
    assert "y + 1 stands in for y" in words_of(page)


def test_a_negative_y_is_not_said_to_have_no_reciprocal():
    run = run_of("log-linear", quantities([1, 2, 3], [-1, 2, 3]), link="reciprocal")
    assert "The link 1/y needs y > 0" in str(run.problem)


def test_only_the_size_of_a_score_grows_on_both_sides_of_the_line():
    assert "larger in size" in caption_of(run_of("logistic"), "score")


def test_rows_are_not_said_to_lie_on_a_line_that_separates_them():
    X = np.array([[1, 7, 2, 1, 4, 7, 4, 0, 7, 2], [1, 1, 4, 1, 6, 6, 5, 3, 5, 2]]).T
    y = np.array([1, 1, 1, 1, 0, 1, 0, 1, 1, 1])
    assert (np.sign(X @ [4, -10] + 33) == 2 * y - 1).all()
    assert "some lie exactly" not in last_page(run_of("logistic", table(X, y))).caption


CORNERS = table([[1, 1], [2, 1], [1, 2], [4, 4], [3, 4], [4, 3]], [0, 0, 0, 1, 1, 1])


def test_the_class_that_rounded_logistic_weights_give_is_accepted():
    years = table(np.arange(2001, 2011)[:, np.newaxis], [0, 0, 1, 1, 1, 0, 1, 1, 1, 1])
    question = question_of(run_of("logistic", years), "result")
    assert "w = (0.610),  b = −1222.949" in givens_of(question)
    assert question.right == {0, 1}
    assert len(question_of(run_of("logistic"), "result").right) == 1


def test_the_class_that_a_rounded_discriminant_gives_is_accepted():
    assert question_of(run_of("lda", CORNERS, query="2.50001,2.5"), "query").right == {0, 1}
    assert question_of(run_of("lda", CORNERS, query="2.6,2.5"), "query").right == {1}


def test_softmax_scores_that_tie_are_both_accepted():
    assert question_of(run_of("softmax", CORNERS, query="2,3"), "result").right == [0, 1]


def test_a_direction_that_ties_is_not_called_the_best():
    run = run_of("lda", table([[1, 1], [2, 2], [4, 4], [5, 5]], [0, 0, 1, 1]))
    assert len(question_of(run, "criterion").right) > 1
    assert pages_of(run, "criterion")[0].title == "Of four directions, none beats 0°"


def test_means_that_differ_only_by_rounding_are_the_same():
    data = table([[0.1, 0.7], [0.7, 0.1], [0.3, 0.5], [0.5, 0.3]], [0, 0, 1, 1])
    assert "the same mean" in str(run_of("lda", data).problem)


def test_lasso_keeps_nothing_at_the_very_penalty_that_drops_the_last_weight():
    X = [[2.9, 1.1], [2.6, 1.1], [2.4, 0.6], [1.4, 0.9], [0.6, 2.6]]
    run = run_of("lasso", quantities(X, [2.4, 0.4, 2.7, 2.9, 0.7]), l1=4.672)
    assert run.result()["largest_l1"] == pytest.approx(4.672)
    assert run.result()["selected"] == []


def test_lasso_finds_no_trend_in_rounding_error():
    run = run_of("lasso", quantities([0.1, 0.2, 0.3], [1, 0, 1]), l1=0)
    assert "does not rise or fall" in str(run.problem)


SYMMETRIC = quantities([[1, 1], [1, -1], [-1, 1], [-1, -1]], [2, 0, 0, -2])


def test_the_last_weights_to_go_are_those_on_the_path():
    assert "together, at λ₀: x1, x2" in caption_of(run_of("lasso", SYMMETRIC, l1=2), "path")
    data = quantities([[2, 1], [-2, -1], [1, 0], [-1, 0]], [1, -1, -1, 1])
    assert "the last to go is “x2”" in caption_of(run_of("lasso", data, l1=1), "path")


def test_weights_that_shrink_together_are_promised_no_corner():
    assert "usually meets a corner" in caption_of(run_of("lasso", SYMMETRIC, l1=2), "diamond")


def test_no_penalty_is_described_where_there_is_none():
    run = run_of("lasso", example="units", l1=0)
    assert "there is no penalty" in caption_of(run, "diamond")
    assert "hardest" not in words_of(last_page(run))


def test_ridge_is_not_said_to_make_each_weight_smaller():
    run = run_of("lasso", l1=4)
    assert run.lesson.on_plane.ridge(4)[1] > run.lesson.least_squares.coef_[1]
    assert "nearer the origin" in caption_of(run, "circle")


def test_proximal_steps_can_land_on_the_minimum():
    run = run_of("lasso", SYMMETRIC, l1=2)
    assert run.lesson.first_step.w == pytest.approx(run.lesson.best)
    assert "may only approach" in caption_of(run, "optimum")


def test_an_unfinished_descent_is_not_what_lasso_keeps():
    assert last_page(run_of("lasso", iterations=1)).title == "Stopped short of the minimum"
    assert last_page(run_of("lasso")).title == "LASSO keeps 1 of 2 features"


def test_the_chinese_blames_a_small_scale_and_not_small_values():
    set_language(Language.CHINESE)
    assert "尺度最小" in words_of(last_page(run_of("lasso", example="units")))


def test_the_chinese_does_not_call_opposite_features_equal():
    set_language(Language.CHINESE)
    data = quantities([[1, 9], [2, 7], [3, 6], [4, 3], [5, 1]], [1, 3, 2, 5, 6])
    assert "信息几乎相同" in caption_of(run_of("lasso", data, l1=1), "correlated")
