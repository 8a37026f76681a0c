"""One sheet with a lesson's practice problem, and its key in a file of its own."""

from pathlib import Path

from gui.engine.entry import Entry
from gui.export.paper import Paper
from gui.export.problem_sheets import sheet_pages, solution_pages
from gui.file_names import readable
from gui.practice.class_sheets import Student
from gui.practice.homework import Homework, chosen_seed
from gui.text import InputError, Text, _
from gui.workspace.files import write_whole


def write_worksheet(
    path: Path, entry: Entry, seed: int | None = None, *, wants_round: bool = False
) -> str:
    """Returns what to tell the user."""
    key_path = path.with_stem(f"{path.stem}-key")
    if key_path.exists() and not path.exists():  # its sheet may have been handed out
        raise InputError(
            Text("“{name}” is the key of another sheet. Choose another name.", name=key_path)
        )
    homework = Homework([entry], [Student("", "")], chosen_seed(seed), wants_round)
    (assignment,) = homework.assignments()
    with Paper(_("Worksheet")) as sheet, Paper(_("Worked solutions")) as key:
        sheet.add(sheet_pages(assignment, _("Worksheet")))
        key.add(solution_pages(assignment, _("Worked solutions")))
    write_whole(path, sheet.content)
    write_whole(key_path, key.content)
    return _(
        "Saved {name}, a problem with fresh numbers from the seed {seed}. Its key is in {key}.",
        name=readable(path.name),
        seed=homework.seed,
        key=readable(key_path.name),
    )
