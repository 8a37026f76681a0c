"""The class: from a registry's list, or just a count."""

import re
from itertools import zip_longest
from pathlib import Path

from gui.practice.class_sheets import (
    MOST_STUDENTS,
    SheetRow,
    Student,
    id_key,
    is_rounded_id,
    read_class_sheet,
)
from gui.text import InputError, Text

LONGEST_ID, LONGEST_NAME = 40, 60
# Under a list stand lines such as "任课教师：" and "共 45 人".
_REMARK = re.compile(r"[:：]|^(共|合计|总计|备注|说明|第.+页|total\b|page\b)", re.IGNORECASE)


def numbered_students(count: int) -> list[Student]:
    """Their sheets leave the name to be filled in."""
    _check_count(count)
    width = max(len(str(count)), 2)
    return [Student(f"{number:0{width}}", "") for number in range(1, count + 1)]


def read_roster(path: Path) -> list[Student]:
    """In the list's order, one block of columns after another. Names alone get numbers."""
    sheet = read_class_sheet(path)
    students: list[Student] = []
    rows_by_id: dict[str, int] = {}
    for id_column, name_column in zip_longest(sheet.id_columns, sheet.name_columns):
        for row in sheet.rows:
            student = Student(row.cell(id_column), row.cell(name_column))
            if _is_no_student(student):
                continue
            if not sheet.id_columns:
                student = Student(f"{len(students) + 1:02}", student.name)
            _check(student, row, rows_by_id.get(id_key(student.id)))
            rows_by_id[id_key(student.id)] = row.number
            students.append(student)
    _check_count(len(students))
    return students


def _is_no_student(student: Student) -> bool:
    has_number = bool(re.search(r"\d", student.id))
    if has_number and student.name and not _REMARK.search(student.id):
        return False
    return not str(student) or any(map(_REMARK.search, (student.id, student.name)))


def _check(student: Student, row: SheetRow, earlier_row: int | None) -> None:
    if not student.id:
        cause = Text("“{name}” has no student number.", name=student.name)
    elif is_rounded_id(student.id):
        cause = Text(
            "A spreadsheet has rounded the student number to {id}. Export the list again, as xlsx.",
            id=student.id,
        )
    elif earlier_row is not None:
        cause = Text(
            "The student number {id} is also in row {row}.", id=student.id, row=earlier_row
        )
    elif len(student.id) > LONGEST_ID or len(student.name) > LONGEST_NAME:
        cause = Text("It is too long for a student number and a name.")
    else:
        return
    raise InputError(Text("Row {row} of the roster: {cause}", row=row.number, cause=cause))


def _check_count(count: int) -> None:
    if not 1 <= count <= MOST_STUDENTS:
        raise InputError(
            Text(
                "Homework is for 1 to {most:,} students, and this is for {count:,}.",
                most=MOST_STUDENTS,
                count=count,
            )
        )
