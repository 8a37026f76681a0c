"""The LVQ lesson: the book's numbers, its failures, and its practice problem."""

import re

import numpy as np
import pytest

from gui.engine.run import Run
from gui.lessons.catalogue import find
from gui.practice.problems import draw
from tests.book import last_page, pages_of, run_of, table, words_of
from tests.gui.lessons.test_every_lesson import DEGENERATE, check_run


def test_a_student_with_either_printing_finds_their_numbers():
    run = run_of("lvq")
    distances = pages_of(run, "nearest")[0].printed
    assert [each.printed for each in distances] == ["0.283", "0.506", "0.434", "0.260", "0.032"]
    assert pages_of(run, "pull")[0].printed_lines()[:2] == [
        "Agrees with what the watermelon book prints: p₅′[1] 0.722, p₅′[2] 0.447",
        "p₅′[2] in printings 1 to 13: computed 0.447, printed in the watermelon book as 0.442.",
    ]
    assert not pages_of(run_of("lvq", learning_rate=0.2), "pull")[0].printed


@pytest.mark.parametrize("example", ["too-few", "large-rate"])
def test_the_offer_of_a_failing_example_mends_it(example):
    run = run_of("lvq", example=example)
    mended = Run(run.scene.with_changes(last_page(run).offers[0].changes)).advance()
    assert mended.result()["accuracy"] > run.result()["accuracy"] + 0.05


def test_columns_in_any_units_are_scaled_and_the_prototypes_keep_those_units():
    plain, mixed = (
        run_of("lvq", DEGENERATE[name], standardize="on") for name in ("1e9", "1e-9 beside 1e9")
    )
    expected = plain.result()["prototypes"] * [1e-18, 1]
    assert mixed.result()["prototypes"] == pytest.approx(expected, rel=1e-6, abs=0)
    assert run_of("lvq", "wine").result()["accuracy"] > 0.95


def test_three_rows_labelled_plus_and_minus_one(qapp):
    run = run_of("lvq", table([[3, 3], [4, 3], [1, 1]], [1, 1, 0], classes=["-1", "1"]))
    check_run(run)
    assert run.result()["accuracy"] == 1


@pytest.mark.parametrize("setting", [{"start": "5"}, {"start": "5, 31"}, {"first": "1.5"}])
def test_rows_that_do_not_fit_are_named_and_not_used(setting):
    run = run_of("lvq", **setting)
    assert run.problem is None
    assert [each.name for each in run.lesson.ignored] == list(setting)


@pytest.mark.parametrize("seed", range(20))
def test_the_practice_problem_can_be_solved_from_its_table(seed):
    posed = draw(find("lvq"), seed).posed
    eta = float(re.search(r"η = (0\.\d)", posed.statement)[1])
    cells = np.array([row.cells[1:] for row in posed.tables[0].rows])
    X, y = cells[:, :2].astype(float), cells[:, 2]
    P, answers = X[:3].copy(), []
    for axis, row in enumerate((3, 4)):
        distances = np.linalg.norm(P - X[row], axis=1)
        i = distances.argmin()
        P[i] += (eta if y[i] == y[row] else -eta) * (X[row] - P[i])
        answers += ["ABC"[i], f"{distances[i]:.3f}"] if row == 3 else []
        answers.append(f"{P[i, axis]:.3f}")
    for question, answer in zip(posed.questions, answers, strict=False):
        assert question.key.judge(answer).right, question.prompt


def question_of(run, part):
    return next(step for step in run.steps if step.part == part and step.question).question()


def test_the_nearest_prototype_follows_from_the_numbers_shown():
    run = run_of("lvq", table([[1], [4], [3]], [0, 1, 0]), start="1, 2", first=3, rounds=1)
    words = words_of(run.question_page(question_of(run, "nearest")))
    assert all(given in words for given in ("x = (3)", "p₁ = (1)", "p₂ = (4)"))


def test_either_of_two_equally_near_prototypes_is_right():
    run = run_of("lvq", table([[0.1], [0.3], [0.2]], [0, 1, 0]), start="1, 2", first=3, rounds=1)
    assert question_of(run, "nearest").right == [0, 1]


def test_a_move_the_wrong_way_is_wrong_in_small_units():
    data = table([[1e-4], [9e-4], [3e-4]], [0, 1, 0])
    run = run_of("lvq", data, start="1, 2", first=3, rounds=1, learning_rate=0.1)
    question = question_of(run, "pull")
    assert question.is_right("0.00012")
    assert not question.is_right("0.00008")


def test_a_prototype_on_its_sample_is_not_said_to_move():
    (page,) = pages_of(run_of("lvq", table([[1, 1], [2, 1], [5, 5], [6, 5]], [0, 0, 1, 1])), "pull")
    assert page.title.endswith("lies on the sample, and stays")
    assert len(page.figures) == 1


def mixed_classes():
    return table(np.random.default_rng(0).random((60, 2)), np.arange(60) % 6)


def test_prototypes_that_are_driven_out_are_not_said_to_find_their_classes():
    run = run_of("lvq", mixed_classes(), learning_rate=0.1, prototypes=1)
    page = pages_of(run, "progress")[-1]
    assert np.abs(page.values["prototypes"]).max() > 100
    assert "pushed by the others" in page.caption


def test_prototypes_that_fly_off_stop_the_run_before_they_overflow():
    run = run_of("lvq", mixed_classes(), learning_rate=0.5, prototypes=1, rounds=20_000)
    assert "pushes outweigh the pulls" in str(run.problem)
