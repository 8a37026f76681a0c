"""Giving each student of a class problems of their own."""

import secrets
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gui.engine.entry import Entry
from gui.kit.posing import Asked
from gui.practice.class_sheets import Student
from gui.practice.problems import PracticeProblem, draw
from gui.text import InputError, Text

MOST_LESSONS = 4  # whose problems fit on two pages
MOST_SEED = 10**9 - 1
REDRAWS = 8  # to find answers that no classmate has; a small problem has only so many


def chosen_seed(given: int | None = None) -> int:
    """Unless one is given, homework differs from last week's and from last year's."""
    return secrets.randbelow(MOST_SEED) if given is None else given


@dataclass(frozen=True, eq=False)
class Assignment:
    student: Student
    problems: Sequence[PracticeProblem]

    @property
    def questions(self) -> list[Asked]:
        return [question for problem in self.problems for question in problem.posed.questions]


@dataclass(frozen=True, eq=False)
class Homework:
    lessons: Sequence[Entry]
    students: Sequence[Student]
    seed: int
    wants_round: bool = False

    def __post_init__(self) -> None:
        if not 1 <= len(self.lessons) <= MOST_LESSONS:
            raise InputError(
                Text(
                    "A sheet has room for 1 to {most} lessons, and {count} were chosen.",
                    most=MOST_LESSONS,
                    count=len(self.lessons),
                )
            )
        if not 0 <= self.seed <= MOST_SEED:
            raise InputError(Text("The seed must be from 0 to {most}.", most=MOST_SEED))

    def assignments(self) -> Iterator[Assignment]:
        """A student who is added at the end leaves the others' problems as they were."""
        taken: set[tuple[str, ...]] = set()
        for student in self.students:
            problems = []
            for place, entry in enumerate(self.lessons):
                for attempt in range(REDRAWS):
                    seed = zlib.crc32(repr((self.seed, student.id, place, attempt)).encode())
                    problem = draw(entry, seed, wants_round=self.wants_round)
                    answers = (entry.id, *(key.shown for key in problem.numbers))
                    # Round answers are few, and worth more than unshared ones.
                    if answers not in taken or self.wants_round:
                        break
                taken.add(answers)
                problems.append(problem)
            yield Assignment(student, problems)
