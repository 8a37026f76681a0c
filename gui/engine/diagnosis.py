"""The slips that could lie behind a wrong number at a step of a run."""

from collections.abc import Callable

from gui.engine.lesson import Lesson
from gui.page.page import Page
from gui.page.slips import Slipped, slips_of

EARLIER_STEPS = 6  # in which a slip may have been made


def slips_at(
    lesson: Lesson, value: float, page_at: Callable[[int], Page], index: int
) -> list[Slipped]:
    nearest_first = reversed(range(max(index - EARLIER_STEPS, 0), index))
    earlier = [line for page in map(page_at, nearest_first) for line in page.worked_lines()]
    return slips_of(value, page_at(index).worked_lines(), earlier, in_bits=lesson.counts_in_bits)
