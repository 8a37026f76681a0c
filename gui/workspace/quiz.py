"""The record of "Try it first": which questions have been settled, and how."""

from dataclasses import dataclass, field

from gui.engine.steps import Address
from gui.page.questions import Question
from gui.page.slips import Slip


@dataclass
class Attempt:
    wrong_answers: int = 0
    settled: bool = False
    right: bool = False  # in the end
    slip: Slip | None = None  # behind the last answer

    @property
    def missed(self) -> bool:
        return self.wrong_answers > 0 or not self.right


@dataclass
class Quiz:
    attempts: dict[Address, Attempt] = field(default_factory=dict)

    def is_open(self, address: Address) -> bool:
        return address not in self.attempts or not self.attempts[address].settled

    def answer(self, address: Address, question: Question, answer: str | None) -> Attempt:
        """None gives up. The first wrong answer earns a hint, and the second the worked step."""
        right = answer is not None and question.is_right(answer)
        attempt = self.attempts.setdefault(address, Attempt())
        attempt.right = right
        attempt.wrong_answers += answer is not None and not right
        attempt.settled = right or answer is None or attempt.wrong_answers >= 2
        return attempt
