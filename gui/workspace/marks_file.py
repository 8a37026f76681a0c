"""Writing the marks, without replacing anything that they were made from."""

from pathlib import Path

from gui.practice.class_sheets import SUFFIXES, sheet_bytes
from gui.practice.key_file import KEY_PATH
from gui.practice.marking import Marks
from gui.text import InputError, Text
from gui.workspace.files import check_not_a_source, write_whole


def write_marks(marks: Marks, path: Path, folder: Path, answers: Path) -> None:
    suffix = path.suffix.lower().lstrip(".")
    if suffix not in SUFFIXES:
        raise InputError(Text("The marks go into a .csv or .xlsx file, not “{name}”.", name=path))
    keys = [place / "key.csv" for place in (folder, folder / KEY_PATH.parent)]
    check_not_a_source(path, [answers, *keys])
    write_whole(path, sheet_bytes(marks.table(), suffix))
