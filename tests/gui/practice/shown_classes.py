"""Reading a classification problem as a student does, and having the answers marked."""

import re

import pytest

from gui.lessons.catalogue import find
from gui.page.answer_keys import NumberKey
from gui.practice.problems import draw


def every_problem(lesson):
    """Runs a test of `posed` on twenty usual problems, and on five with round answers."""

    def decorate(solve):
        @pytest.mark.parametrize("seed", range(25))
        def test(seed):
            solve(draw(find(lesson), seed, wants_round=seed >= 20).posed)

        return test

    return decorate


def cells_of(table):
    return [row.cells for row in table.rows]


def numbers_in(text):
    return [float(each) for each in re.findall(r"-?\d+(?:\.\d+)?", text.replace("−", "-"))]


def check_answers(posed, *answers):
    """One for each question, except a last one on why."""
    for question, answer in zip(posed.questions, answers, strict=False):
        assert question.key.judge(answer if isinstance(answer, str) else f"{answer:.3f}").right
    for question in posed.questions[len(answers) :]:
        assert question.asks_why
        assert not isinstance(question.key, NumberKey)
