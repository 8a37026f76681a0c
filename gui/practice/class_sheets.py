"""A spreadsheet with a row for each student: finding its headings, and writing one."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from gui.data.cells import category_key, protect, tidy, unprotect
from gui.data.importing import read_cells
from gui.text import InputError, Text

MOST_STUDENTS = 1000
MOST_ROWS = 5 * MOST_STUDENTS  # with repeated submissions and remarks
# A form service adds its own numbers and words, as in "1、你的学号：", and has an ID of its own.
ID_HEADINGS = (r"学号|学籍号|考号", r"student ?_?(id|no|number)|学生编号", r"^(id|编号)$")
NAME_HEADINGS = (r"姓名|名字", r"^(\d+\W+)?(your |student ?_?|full )?name\W*$")
SUFFIXES = ("xlsx", "csv")

Cell = str | int | float


@dataclass(frozen=True)
class Student:
    id: str
    name: str

    def __str__(self) -> str:
        return f"{self.id} {self.name}".strip()


@dataclass(frozen=True)
class SheetRow:
    number: int  # as the spreadsheet shows it
    cells: Sequence[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class ClassSheet:
    headings: Sequence[str]
    id_columns: list[int]  # several where a printed list stands in columns side by side
    name_columns: list[int]
    rows: list[SheetRow]


def id_key(student_id: str) -> str:
    """The same for two spellings of an id. A spreadsheet drops leading zeros, and may add ".0"."""
    return category_key(student_id).replace(" ", "").removesuffix(".0").lstrip("0")


def is_rounded_id(student_id: str) -> bool:
    """As Excel saves a long number: 2.02301E+11."""
    return bool(re.fullmatch(r"\d(\.\d+)?e\+\d+", category_key(student_id)))


def read_class_sheet(path: Path) -> ClassSheet:
    rows = [
        SheetRow(row.number, [_text_of(cell) for cell in row.cells])
        for row in read_cells(path, MOST_ROWS)
    ]
    # A title such as "学号名单" names one thing, where a row of headings names both.
    candidates = sorted(rows[:30], key=_likeness_to_headings, reverse=True)
    if not candidates or not _likeness_to_headings(candidates[0])[0]:
        raise InputError(
            Text(
                "No heading of “{name}” is 学号, id, 姓名 or name. Add a row of headings.",
                name=path,
            )
        )
    headings = candidates[0]
    ids, names = (_columns(headings, each) for each in (ID_HEADINGS, NAME_HEADINGS))
    body = [row for row in rows if row.number > headings.number and row.cells != headings.cells]
    return ClassSheet(headings.cells, ids, names, body)


def _likeness_to_headings(row: SheetRow) -> tuple[int, bool, int]:
    found = [_columns(row, patterns) for patterns in (ID_HEADINGS, NAME_HEADINGS)]
    columns = {each[0] for each in found if each}
    return len(columns), bool(found[0]), -sum(len(row.cells[column]) for column in columns)


def _columns(row: SheetRow, patterns: Sequence[str]) -> list[int]:
    """Of the first pattern that any heading fits, those that are spelled like the plainest."""
    keys = [re.sub(r"(?<=[^ -~]) (?=[^ -~])", "", category_key(cell)) for cell in row.cells]
    for pattern in patterns:
        if fitting := [key for key in keys if re.search(pattern, key)]:
            return [column for column, key in enumerate(keys) if key == min(fitting, key=len)]
    return []


def _text_of(cell: str) -> str:
    """Without the ways in which programs keep a spreadsheet from taking an id for a number."""
    return re.sub(r'^="(.*)"$', r"\1", unprotect(tidy(cell)))


def sheet_bytes(rows: Sequence[Sequence[Cell]], suffix: str) -> bytes:
    return _workbook(rows) if suffix == "xlsx" else _csv(rows)


def _csv(rows: Sequence[Sequence[Cell]]) -> bytes:
    def written(cell: Cell) -> Cell:
        is_formula = isinstance(cell, str) and category_key(cell).startswith(tuple("=+-@"))
        return protect(str(cell)) if is_formula else cell

    text = io.StringIO()
    csv.writer(text).writerows(map(written, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _workbook(rows: Sequence[Sequence[Cell]]) -> bytes:
    """Cells are formatted as text, so Excel keeps an id's zeros and makes no date of 8/17."""
    import xlsxwriter

    file = io.BytesIO()
    options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(file, options) as workbook:
        sheet, as_text = workbook.add_worksheet(), workbook.add_format({"num_format": "@"})
        sheet.set_column(0, 1, 16)
        sheet.freeze_panes(1, 2)
        for line, row in enumerate(rows):
            for column, cell in enumerate(row):
                if isinstance(cell, str):
                    sheet.write_string(line, column, cell, as_text)
                else:
                    sheet.write_number(line, column, cell)
    return file.getvalue()
