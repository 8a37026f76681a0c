"""What "Try it first" asks before a decisive step, and how an answer is judged."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import KW_ONLY, dataclass

from gui.page.answers import read_answer
from gui.page.figure import Figure
from gui.page.marks import Point
from gui.page.numbers import Digits, exact
from gui.page.page import Formula, Table
from gui.page.parameters import Change, Numbers, Words
from gui.text import InputError, Listing, Text, _

# A cell whose click sets this is an answer, and not a change of settings.
ANSWER = Words("answer", Text("Your answer"), "", form=Text("a number or a fraction"))
RELATIVE_SLACK = 0.005  # working with rounded values moves the last digit


def answering(option: int) -> tuple[Change, ...]:
    """For the `click` of the cell that stands for an option of a ChooseOne."""
    return (ANSWER.to(str(option)),)


@dataclass(frozen=True, eq=False)
class Question(ABC):
    """It brings its own figures and formulas, in which nothing may give the answer away."""

    prompt: str
    hint: str
    figures: Sequence[Figure]
    _: KW_ONLY
    formulas: Sequence[Formula] = ()
    table: Table | None = None

    @abstractmethod
    def is_right(self, answer: str) -> bool:
        """Raises InputError for what is no answer at all, which then costs no attempt."""

    @abstractmethod
    def solution(self, digits: Digits) -> str: ...


@dataclass(frozen=True, eq=False, kw_only=True)
class ChooseOne(Question):
    options: Sequence[str]
    right: Collection[int]  # several on a tie

    def is_right(self, answer: str) -> bool:
        return int(answer) in self.right

    def solution(self, digits: Digits) -> str:
        return str(Listing(self.options[option] for option in sorted(self.right)))


@dataclass(frozen=True, eq=False, kw_only=True)
class TypeNumber(Question):
    value: float
    slack: float = 0.0  # allowed besides rounding, where the value is a difference of rounded ones
    counted: bool = False  # nothing was rounded, so only the very number is right

    def is_right(self, answer: str) -> bool:
        typed = read_answer(answer)
        is_rounded = not self.counted and typed.is_rounding_of(self.value)
        return is_rounded or abs(typed.value - self.value) <= self.tolerance

    @property
    def tolerance(self) -> float:
        allowed = max(RELATIVE_SLACK * abs(self.value), self.slack)
        return (1e-9 if self.counted else allowed) * (1 + 1e-9)

    def solution(self, digits: Digits) -> str:
        return exact(self.value) if self.counted else digits(self.value)


@dataclass(frozen=True, eq=False, kw_only=True)
class ClickSpot(Question):
    """Answered by a click in one of its figures, or by typing the two coordinates."""

    figure: str  # that figure's key
    spot: Point
    reach: Point  # how far off a click may be, along each axis

    def is_right(self, answer: str) -> bool:
        try:
            x, y = Numbers("", Text("Your answer"), None).parse(answer) or ()
        except (InputError, ValueError):
            raise InputError(Text("Click in the figure, or type two numbers.")) from None
        return math.hypot((x - self.spot.x) / self.reach.x, (y - self.spot.y) / self.reach.y) <= 1

    def solution(self, digits: Digits) -> str:
        return digits.vector(self.spot)


def verdict(question: Question, digits: Digits, *, right: bool) -> str:
    solution = question.solution(digits)
    if right:
        return _("Right: {solution}.", solution=solution)
    return _("The answer is {solution}.", solution=solution)
