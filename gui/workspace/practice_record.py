"""A student's progress and misses, kept on this machine."""

from contextlib import suppress
from pathlib import Path

import msgspec

from gui.engine.entry import Entry
from gui.text import InputError, Text
from gui.workspace.files import write_whole
from gui.workspace.preferences import data_folder

VERSION = 1


class LessonRecord(msgspec.Struct):
    asked: int = 0
    right: int = 0  # at the first try
    missed: set[int] = set()  # the places of questions that have not been right since


class PracticeRecord(msgspec.Struct):
    version: int
    lessons: dict[str, LessonRecord] = {}  # by id


def record_path() -> Path:
    return data_folder() / "practice.json"


def read_record() -> PracticeRecord:
    """Raises InputError rather than start afresh, which would then overwrite the file."""
    path = record_path()
    try:
        record = msgspec.json.decode(path.read_bytes(), type=PracticeRecord)
    except FileNotFoundError:
        return PracticeRecord(VERSION)
    except (OSError, msgspec.MsgspecError, UnicodeError) as error:
        message = Text(
            "Your progress is not being kept, since “{path}” cannot be read. Move it away to "
            "start afresh.",
            path=path,
        )
        raise InputError(message) from error
    if record.version > VERSION:
        raise InputError(Text("Your progress is not being kept, since a newer MelonLab stored it."))
    return record


def note_first_try(entry: Entry, place: int, right: bool) -> None:
    """The file is read each time, since another window may have added to it."""
    record = read_record()
    lesson = record.lessons.setdefault(entry.id, LessonRecord())
    lesson.asked += 1
    lesson.right += right
    lesson.missed = lesson.missed - {place} if right else lesson.missed | {place}
    with suppress(OSError):  # writing will say what is wrong
        record_path().parent.mkdir(parents=True, exist_ok=True)
    write_whole(record_path(), msgspec.json.encode(record))
