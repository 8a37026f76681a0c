"""The problems that a student has open, and what has been answered."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from gui.engine.entry import Entry
from gui.page.answer_keys import Verdict
from gui.practice.problems import PracticeProblem, draw
from gui.text import InputError, Language, language

TEST_PROBLEMS = 4
Recorder = Callable[
    [Entry, int, bool], None
]  # a first try: the question's place, and if it was right


@dataclass
class Attempt:
    typed: str = ""
    verdict: Verdict | None = None  # of the last try
    first_was_right: bool | None = None
    settled: bool = False  # it was right, or its answer has been shown


@dataclass(eq=False)
class OpenProblem:
    entry: Entry
    seed: int = field(default_factory=lambda: secrets.randbits(32))
    attempts: dict[int, Attempt] = field(default_factory=dict)  # by the question's place
    _drawn: dict[Language, PracticeProblem] = field(default_factory=dict)

    @property
    def problem(self) -> PracticeProblem:
        if language() not in self._drawn:
            self._drawn[language()] = draw(self.entry, self.seed)
        return self._drawn[language()]

    def attempt(self, place: int) -> Attempt:
        return self.attempts.setdefault(place, Attempt())

    def judged(self, place: int) -> Verdict:
        """Raises InputError for what is no answer at all, which then costs no try."""
        return self.problem.posed.questions[place].key.judge(self.attempt(place).typed)

    def check(self, place: int, record: Recorder) -> None:
        attempt = self.attempt(place)
        attempt.verdict = self.judged(place)
        attempt.settled = attempt.verdict.right
        self._note_first_try(place, record, right=attempt.verdict.right)

    def reveal(self, place: int, record: Recorder) -> None:
        self.attempt(place).settled = True
        self._note_first_try(place, record, right=False)

    def _note_first_try(self, place: int, record: Recorder, *, right: bool) -> None:
        if self.attempt(place).first_was_right is None:
            self.attempt(place).first_was_right = right
            record(self.entry, place, right)


@dataclass(eq=False)
class Session:
    problems: list[OpenProblem]
    is_test: bool = False  # nothing is judged until it is handed in
    current: int = 0  # the problem to come back to

    @classmethod
    def one_of(cls, lessons: Sequence[Entry], other_than: Entry | None = None) -> "Session":
        fresh = [entry for entry in lessons if entry is not other_than] or lessons
        return cls([OpenProblem(secrets.choice(fresh))])

    @classmethod
    def mixed_test(cls, lessons: Sequence[Entry]) -> "Session":
        order = np.random.default_rng().permutation(len(lessons))[:TEST_PROBLEMS]
        return cls([OpenProblem(lessons[place]) for place in order], is_test=True)

    @property
    def places(self) -> list[tuple[OpenProblem, int]]:
        return [
            (each, place)
            for each in self.problems
            for place in range(len(each.problem.posed.questions))
        ]

    @property
    def is_finished(self) -> bool:
        return all(each.attempt(place).settled for each, place in self.places)

    @property
    def score(self) -> int:
        return sum(bool(each.attempt(place).first_was_right) for each, place in self.places)

    def unreadable(self) -> dict[tuple[OpenProblem, int], InputError]:
        errors = {}
        for each, place in self.places:
            try:
                if each.attempt(place).typed.strip():
                    each.judged(place)
            except InputError as error:
                errors[each, place] = error
        return errors

    def hand_in(self, record: Recorder) -> None:
        for each, place in self.places:
            if each.attempt(place).typed.strip():
                each.check(place, record)
            each.reveal(place, record)
