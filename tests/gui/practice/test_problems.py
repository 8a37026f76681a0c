"""Every lesson's practice problem, over many seeds."""

import msgspec
import numpy as np
import pytest
from scipy.stats import entropy
from sklearn.metrics import mutual_info_score

from gui.engine.run import Run
from gui.lessons.catalogue import CATALOGUE, find
from gui.page.answer_keys import LETTERS, ChoiceKey, NumberKey
from gui.page.copying import as_text
from gui.page.evaluation import false_stages
from gui.page.slips import Slip
from gui.practice.problems import draw, words_in
from gui.text import Language, set_language

SEEDS = range(200)
MOST_ROWS, MOST_CELLS, LONGEST_NUMBER = 12, 50, 5
every_lesson = pytest.mark.parametrize("entry", CATALOGUE, ids=lambda entry: entry.id)


def answers(problem):
    return tuple(question.key.shown for question in problem.posed.questions)


def check_question(question):
    key = question.key
    assert key.judge(key.shown).right
    assert msgspec.json.decode(msgspec.json.encode(key), type=type(key)) == key
    assert question.because or question.working
    for formula in question.working:
        assert not any(map(false_stages, formula.worked_lines()))
    if isinstance(key, ChoiceKey):
        assert 2 <= len(set(key.options)) == len(key.options) <= 6
        assert question.because
        others = set(LETTERS[: len(key.options)]) - {key.shown}
        assert not any(key.judge(letter).right for letter in others)
    else:
        assert abs(key.value) < 10_000
        assert not key.judge(repr(1.15 * key.value + 0.01 * (key.value >= 0))).right
        assert all(key.judge(repr(each.value)).slip for each in key.slips)


@every_lesson
def test_two_hundred_problems_are_sound_small_and_different(entry):
    problems = [draw(entry, seed) for seed in SEEDS]
    for problem in problems:
        posed = problem.posed
        assert 3 <= len(posed.questions) <= 6
        assert len(problem.numbers) >= 2
        assert any(question.asks_why for question in posed.questions)
        cells = [cell for table in posed.tables for row in table.rows for cell in row.cells[1:]]
        assert len(cells) <= MOST_CELLS
        assert all(len(table.rows) <= MOST_ROWS for table in posed.tables)
        assert all(len(cell) <= LONGEST_NUMBER for cell in cells if cell[-1:].isdigit())
        for question in posed.questions:
            check_question(question)
    # Homework has as many answer columns for one student as for another.
    kinds = {tuple(type(each.key) for each in problem.posed.questions) for problem in problems}
    assert len(kinds) == 1
    assert len({words_in(problem.posed) for problem in problems}) >= 195
    numbers = [tuple(key.shown for key in problem.numbers) for problem in problems]
    assert len(set(numbers)) >= 100
    for column in zip(*map(answers, problems), strict=True):
        assert max(map(column.count, column)) < 0.75 * len(SEEDS)  # no answer is a safe guess


@every_lesson
def test_a_seed_gives_the_same_numbers_in_both_languages(entry):
    english = [draw(entry, seed) for seed in range(5)]
    set_language(Language.CHINESE)
    for seed, problem in enumerate(english):
        chinese = draw(entry, seed)
        assert answers(chinese) == answers(problem)
        assert chinese.posed.statement != problem.posed.statement


@every_lesson
def test_each_answer_leads_to_a_step_that_shows_it(entry):
    for question in draw(entry, 1).posed.questions:
        run = Run(question.scene).advance()
        index = run.find(question.step)
        assert run.steps[index].address == question.step
        if isinstance(question.key, NumberKey):
            results = [line.result.value.ravel() for line in run.page(index).worked_lines()]
            assert any(pytest.approx(question.key.value) in each.tolist() for each in results)
            assert as_text(question.working)


@every_lesson
def test_asking_for_round_answers_gives_more_of_them(entry):
    usual, rounder = (
        sum(draw(entry, seed, wants_round=wanted).round_share for seed in range(12)) / 12
        for wanted in (False, True)
    )
    assert rounder > usual or rounder == 1


def bits(labels):
    return entropy(np.unique(labels, return_counts=True)[1], base=2)


def test_gains_agree_with_scikit_learn_and_their_slips_are_named():
    named = set()
    for seed in range(20):
        question = draw(find("tree"), seed).posed.questions[1]
        attribute, *_others, y = (column.values for column in question.scene.dataset.columns)
        nats = mutual_info_score(attribute, y)
        assert question.key.judge(f"{nats / np.log(2):.3f}").right
        assert question.key.judge(f"{nats:.4f}").slip is Slip.NATURAL_LOG
        plain = bits(y) - np.mean([bits(y[attribute == value]) for value in np.unique(attribute)])
        verdict = question.key.judge(f"{plain:.4f}")
        named |= set() if verdict.right else {verdict.slip}
    assert named == {Slip.NO_WEIGHTS}
