"""What a question's answer must be. A key holds all that marking needs, so it can be stored."""

import re
import string
from collections.abc import Sequence
from dataclasses import dataclass

from gui.page.answers import Answer, read_answer
from gui.page.parameters import plain
from gui.page.slips import Slip, Slipped
from gui.text import InputError, Listing, Text

LETTERS = string.ascii_uppercase


@dataclass(frozen=True)
class Verdict:
    right: bool
    slip: Slip | None = None  # that would explain a wrong answer


def slip_behind(
    answer: Answer, value: float, tolerance: float, slips: Sequence[Slipped]
) -> Slip | None:
    """For an answer that is not `value`."""
    is_rounded = abs(answer.value - value) <= answer.last_digit * (0.5 + 1e-9)
    if is_rounded and answer.last_digit <= 0.25 * abs(value):
        return Slip.FEW_DIGITS
    for each in slips:
        allowed = tolerance * max(1, abs(each.value / value)) if value else tolerance
        if abs(answer.value - each.value) <= allowed or answer.is_rounding_of(each.value):
            return each.slip
    return None


@dataclass(frozen=True)
class NumberKey:
    value: float
    tolerance: float
    shown: str
    slips: tuple[Slipped, ...] = ()

    def judge(self, typed: str) -> Verdict:
        """Raises InputError for what is no number."""
        answer = read_answer(typed)
        if abs(answer.value - self.value) <= self.tolerance * (1 + 1e-9):
            return Verdict(right=True)
        return Verdict(False, slip_behind(answer, self.value, self.tolerance, self.slips))


@dataclass(frozen=True)
class ChoiceKey:
    options: tuple[str, ...]
    right: int

    @property
    def shown(self) -> str:
        return LETTERS[self.right]

    def judge(self, typed: str) -> Verdict:
        """It takes the letter, as in "b" or "(B)", the option's own words, or both."""
        for position, option in enumerate(self.options):
            letter = LETTERS[position]
            if _bare(typed) in (_bare(letter), _bare(option), _bare(letter + option)):
                return Verdict(right=position == self.right)
        letters = Listing(LETTERS[: len(self.options)], len(self.options))
        raise InputError(
            Text("“{typed}” is not one of {letters}.", typed=typed.strip()[:40], letters=letters)
        )


Key = NumberKey | ChoiceKey


def _bare(text: str) -> str:
    """Without spaces, brackets and stops, except those inside a number."""
    return re.sub(r"[\s()、,:;]|\.(?!\d)|(?<!\d)\.", "", plain(text)).casefold()
