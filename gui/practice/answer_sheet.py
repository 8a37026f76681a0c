"""The class's answers: which column is which question, and which row is whose."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from gui.data.cells import category_key
from gui.practice.class_sheets import (
    ClassSheet,
    Student,
    id_key,
    is_rounded_id,
    read_class_sheet,
)
from gui.practice.key_file import StoredKey
from gui.text import InputError, Listing, Text

_NUMERALS = "一二三四五六七八九"
_QUESTION = re.compile(
    rf"(?:(?<![a-z])q|question|问题|题目?) ?(\d+)|第 ?(\d+|[十{_NUMERALS}]+) ?题"
)


@dataclass(frozen=True)
class Submission:
    row: int
    who: Student  # as it was typed
    answers: list[str]


@dataclass(frozen=True)
class Submissions:
    by_student: dict[Student, list[Submission]]
    unknown: list[Submission]
    found_by_name: list[Submission]
    under_another_name: list[Submission]  # the id is one student's, and the name another's


def read_submissions(path: Path, key: StoredKey) -> Submissions:
    sheet = read_class_sheet(path)
    columns = _question_columns(sheet, len(key.headings))
    id_column, name_column = (
        next(iter(each), None) for each in (sheet.id_columns, sheet.name_columns)
    )
    by_id = {id_key(each.student.id): each.student for each in key.sheets}
    by_name = defaultdict(list)
    for student in by_id.values():
        by_name[_name_key(student.name)].append(student)

    found = Submissions(defaultdict(list), [], [], [])
    for row in sheet.rows:
        who = Student(row.cell(id_column), row.cell(name_column))
        submission = Submission(row.number, who, [row.cell(column) for column in columns])
        if not any(submission.answers):  # a row of the blank form, or a remark
            continue
        owner = by_id.get(id_key(who.id)) if who.id else None
        namesakes = by_name[_name_key(who.name)] if who.name else []
        if owner is not None and namesakes and owner not in namesakes:
            found.under_another_name.append(submission)
        elif owner is not None:
            found.by_student[owner].append(submission)
        elif len(namesakes) == 1 and (not who.id or is_rounded_id(who.id)):
            found.by_student[namesakes[0]].append(submission)
            found.found_by_name.append(submission)
        else:
            found.unknown.append(submission)
    return found


def _name_key(name: str) -> str:
    return category_key(name).replace(" ", "")


def _question_columns(sheet: ClassSheet, count: int) -> list[int]:
    headings = {
        column: category_key(heading)
        for column, heading in enumerate(sheet.headings)
        if column not in (*sheet.id_columns, *sheet.name_columns)
    }
    numbers = {column: _question_number(heading) for column, heading in headings.items()}
    if not any(numbers.values()):
        numbers = {
            column: int(text) for column, text in headings.items() if re.fullmatch(r"\d\d?", text)
        }
    columns = []
    for number in range(1, count + 1):
        fitting = [column for column, each in numbers.items() if each == number]
        if len(fitting) != 1:
            raise InputError(
                Text(
                    "The answers need one column for each of Q1 to Q{count}, and have {found} for "
                    "Q{number}. Their headings are: {headings}.",
                    count=count,
                    found=len(fitting),
                    number=number,
                    headings=Listing(filter(None, sheet.headings), 30),
                )
            )
        columns += fitting
    return columns


def _question_number(heading: str) -> int | None:
    """The last that it names, since a form service puts its own count first: "Q3. 第1题"."""
    found = _QUESTION.findall(heading)
    if not found:
        return None
    number = "".join(found[-1])
    if number.isdigit():
        return int(number[:4])
    tens, ten, ones = number.rpartition("十")
    return 10 * (_NUMERALS.find(tens) + 1) * bool(ten) + (_NUMERALS.find(ones) + 1) * bool(ones)
