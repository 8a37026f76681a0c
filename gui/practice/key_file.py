"""The stored key of a homework. Marking needs nothing else, so a later release marks alike."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from gui.data.importing.source import read_file
from gui.data.limits import MEGABYTE
from gui.page.answer_keys import LETTERS, ChoiceKey, Key, NumberKey
from gui.practice.class_sheets import Student
from gui.practice.homework import Assignment, Homework
from gui.text import InputError, Text

KEY_PATH = Path("teacher", "key.json")
FORMAT, VERSION = "melonlab-homework", 1
MOST_BYTES = 100 * MEGABYTE


class StoredQuestion(msgspec.Struct, omit_defaults=True):
    lesson: str  # its title
    prompt: str
    number: NumberKey | None = None
    choice: ChoiceKey | None = None

    def __post_init__(self) -> None:
        choice = self.choice
        if (self.number is None) == (choice is None):
            raise ValueError("a question has either a number or a choice")
        if choice is not None and not 0 <= choice.right < len(choice.options) <= len(LETTERS):
            raise ValueError("the right option is not among the options")

    @property
    def key(self) -> Key:
        key = self.number or self.choice
        assert key is not None
        return key


class StoredSheet(msgspec.Struct):
    student: Student
    questions: list[StoredQuestion]


class _Header(msgspec.Struct):
    format: str
    version: int


class StoredKey(_Header):
    lessons: list[str]  # their ids
    seed: int
    round: bool
    sheets: list[StoredSheet]

    def __post_init__(self) -> None:
        if len({len(sheet.questions) for sheet in self.sheets}) != 1:
            raise ValueError("the sheets must have one number of questions")

    @property
    def headings(self) -> list[str]:
        return [f"Q{number + 1}" for number in range(len(self.sheets[0].questions))]


def stored_sheet(assignment: Assignment) -> StoredSheet:
    questions = [
        StoredQuestion(
            str(problem.entry.title),
            question.prompt,
            question.key if isinstance(question.key, NumberKey) else None,
            question.key if isinstance(question.key, ChoiceKey) else None,
        )
        for problem in assignment.problems
        for question in problem.posed.questions
    ]
    return StoredSheet(assignment.student, questions)


def stored_key(homework: Homework, sheets: Sequence[StoredSheet]) -> StoredKey:
    lessons = [entry.id for entry in homework.lessons]
    return StoredKey(FORMAT, VERSION, lessons, homework.seed, homework.wants_round, list(sheets))


def key_bytes(key: StoredKey) -> bytes:
    return msgspec.json.encode(key)


def read_key(folder: Path) -> StoredKey:
    """The teacher's own subfolder will do too."""
    found = [path for path in (folder / KEY_PATH, folder / KEY_PATH.name) if path.is_file()]
    if not found:
        raise InputError(
            Text(
                "“{folder}” has no teacher/key.json. Choose the homework's own folder.",
                folder=folder,
            )
        )
    content = read_file(found[0], MOST_BYTES)
    try:
        header = msgspec.json.decode(content, type=_Header)
        if header.format == FORMAT and header.version > VERSION:
            raise InputError(Text("This key was made by a newer MelonLab. Update to mark with it."))
        return msgspec.json.decode(content, type=StoredKey)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        message = Text("The key “{path}” is damaged ({cause}).", path=found[0], cause=error)
        raise InputError(message) from error
