"""Marking a class's answers against the stored key."""

from dataclasses import dataclass
from pathlib import Path

from gui.page.answer_keys import Key, NumberKey, Verdict
from gui.practice.answer_sheet import Submission, Submissions, read_submissions
from gui.practice.class_sheets import Cell, Student
from gui.practice.dates import fractions_behind
from gui.practice.key_file import StoredKey, StoredSheet
from gui.text import InputError

UNREADABLE = "?"


@dataclass(frozen=True)
class Marked:
    typed: str
    verdict: Verdict | None  # None: it cannot be read
    read_as: str = ""  # the fraction that a date stood for

    @property
    def right(self) -> bool:
        return self.verdict is not None and self.verdict.right


@dataclass(frozen=True)
class MarkedRow:
    row: int
    answers: list[Marked]

    @property
    def total(self) -> int:
        return sum(answer.right for answer in self.answers)


@dataclass(frozen=True)
class Result:
    student: Student
    rows: list[MarkedRow]  # that differ from one another

    @property
    def marked(self) -> MarkedRow | None:
        """None for a student with no answers, and for one with rows that disagree."""
        return self.rows[0] if len(self.rows) == 1 else None


@dataclass(frozen=True)
class Marks:
    key: StoredKey
    submissions: Submissions
    results: list[Result]  # in the roster's order

    def table(self) -> list[list[Cell]]:
        """What cannot be marked is left empty or given a "?", and never a 0."""
        count = len(self.key.headings)
        table: list[list[Cell]] = [["id", "name", *self.key.headings, "total", "out_of"]]
        for result in self.results:
            cells: list[Cell] = [""] * (count + 1)
            if (row := result.marked) is not None:
                cells = [int(each.right) if each.verdict else UNREADABLE for each in row.answers]
                cells.append(row.total)
            table.append([result.student.id, result.student.name, *cells, count])
        return table


def mark(key: StoredKey, answers: Path) -> Marks:
    submissions = read_submissions(answers, key)
    results = []
    for sheet in key.sheets:
        own = submissions.by_student.get(sheet.student, [])
        distinct = {tuple(each.answers): each for each in own}
        results.append(
            Result(sheet.student, [_marked_row(sheet, each) for each in distinct.values()])
        )
    return Marks(key, submissions, results)


def _marked_row(sheet: StoredSheet, submission: Submission) -> MarkedRow:
    pairs = zip(sheet.questions, submission.answers, strict=True)
    return MarkedRow(submission.row, [_marked(question.key, typed) for question, typed in pairs])


def _marked(key: Key, typed: str) -> Marked:
    if typed in ("", "(空)", "（空）", "(跳过)"):  # as a form service exports an empty answer
        return Marked("", Verdict(right=False))
    if isinstance(key, NumberKey) and (fractions := fractions_behind(typed)):
        # The date no longer tells which was typed, so the student has the benefit of the doubt.
        read_as = max(fractions, key=lambda fraction: key.judge(fraction).right)
        return Marked(typed, Verdict(key.judge(read_as).right), read_as)
    try:
        return Marked(typed, key.judge(typed))
    except InputError:
        return Marked(typed, None)
