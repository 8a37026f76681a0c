"""The slips that could lie behind a wrong number at a step of a run."""

from collections.abc import Callable

from gui.engine.lesson import Lesson
from gui.engine.run import Run
from gui.page.answer_keys import slip_behind
from gui.page.answers import read_answer
from gui.page.page import Page
from gui.page.questions import Question, TypeNumber
from gui.page.slips import Slip, Slipped, slips_of

EARLIER_STEPS = 6  # in which a slip may have been made


def slips_at(
    lesson: Lesson, value: float, page_at: Callable[[int], Page], index: int
) -> list[Slipped]:
    nearest_first = reversed(range(max(index - EARLIER_STEPS, 0), index))
    earlier = [line for page in map(page_at, nearest_first) for line in page.worked_lines()]
    return slips_of(value, page_at(index).worked_lines(), earlier, in_bits=lesson.counts_in_bits)


def diagnose(run: Run, index: int, question: Question, wrong_answer: str) -> Slip | None:
    """For the question that is asked before that step."""
    if not isinstance(question, TypeNumber):
        return None
    slips = slips_at(run.lesson, question.value, run.page, index)
    return slip_behind(read_answer(wrong_answer), question.value, question.tolerance, slips)
