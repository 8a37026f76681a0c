"""The perceptron lesson's own numbers and endings."""

import numpy as np
import pytest

from tests.book import last_page, mark_of, pages_of, run_of, table, words_of


def test_the_first_update_is_equation_5_2():
    first = pages_of(run_of("perceptron"), "update")[0]
    assert first.values["weights"] == pytest.approx([0.7 + 0.1, -0.8 + 0.3, 0.4 - 0.1])


def test_labels_of_either_sign_give_the_same_line_and_b_is_typed_as_b():
    result = run_of("perceptron", example="sign").result()
    assert (*result["w"], result["b"], result["updates"]) == (1, 1, -3, 7)
    assert run_of("perceptron", example="sign", start="1, 1, -3").result()["updates"] == 0


def test_a_row_on_the_line_is_a_mistake_only_for_the_rule_on_signs():
    assert run_of("perceptron", example="and").result()["updates"] == 0
    signed = run_of("perceptron", example="and", rule="sign", start="1, 1, -2")
    assert pages_of(signed, "mistake")[0].title == "Row 4 is a mistake"


def test_xor_cycles_and_ends_on_the_two_layers_in_any_order_of_rows():
    assert run_of("perceptron", example="xor").result()["ending"] == "cycle"
    run = run_of("perceptron", table([[1, 1], [1, 0], [0, 0], [0, 1]], [0, 1, 0, 1]))
    assert last_page(run).title == "Two layers solve XOR"
    assert [row.cells[-1] for row in pages_of(run, "hidden-space")[0].table.rows] == list("0101")
    assert not pages_of(run_of("perceptron", "xor"), "two-layers")


def test_zero_weights_colour_the_plane_as_the_class_that_they_answer():
    run = run_of("perceptron", example="melons")
    sides = mark_of(pages_of(run, "start")[0], "sides")
    assert run.lesson.answers(run.lesson.model.start_).all()
    assert (sides.function(sides.weights, run.lesson.canvas.xy) > 0).all()


def test_rows_taken_first_come_before_the_epochs():
    mistakes = pages_of(run_of("perceptron", first="6, 5"), "mistake")
    assert [page.title for page in mistakes[:2]] == ["Row 6 is a mistake", "Row 5 is a mistake"]
    assert [each.name for each in run_of("perceptron", first="9").lesson.ignored] == ["first"]


def test_a_raw_table_gets_a_sound_line_and_few_steps():
    run = run_of("perceptron", "breast-cancer")
    result = run.result()
    assert np.mean((run.samples.X @ result["w"] >= result["theta"]) == run.samples.y) > 0.98
    assert len(run.steps) < result["updates"] / 10


def test_epochs_that_run_out_on_a_perfect_line_leave_no_mistake():
    run = run_of("perceptron", epochs=3)
    assert (run.result()["ending"], run.result()["accuracy"]) == ("stopped", 1)
    assert pages_of(run, "epochs")[0].title == "No mistake is left"
    assert last_page(run).title == "A line that parts the classes"


def test_a_row_at_the_origin_is_not_said_to_turn_w():
    first = pages_of(run_of("perceptron", example="and", start="1, 1, 0"), "update")[0]
    assert first.values["weights"] == pytest.approx([1, 1, 0.1])
    assert "only θ moves" in first.caption


def test_the_weight_that_is_asked_for_is_given_where_a_long_vector_hides_it():
    run = run_of("perceptron", "breast-cancer", epochs=1)
    question = next(step for step in run.steps if step.part == "update").question()
    assert "w₂₃" in question.prompt
    assert "x₂₃ =" in words_of(run.question_page(question))
