"""Bring the Chinese catalogues up to date with the source, and compile them into one file.

    python tools/translations.py

A lesson's messages are in the zh.po beside it. Those that several folders of a chapter use are in
its shared/zh.po, and all others in resources/translations/zh/app.po.

A new message appears with an empty msgstr. A reworded one keeps its Chinese, marked `#, fuzzy`.
Fill in the first, check the second and delete its mark, then run this again. The tests fail until
then.

A message with a context is named here as in a .mo file: the context, CONTEXT_END, the message.
"""

import ast
import io
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, Message, mofile, pofile

ROOT = Path(__file__).parent.parent
LESSONS = Path("gui/lessons")
APP_CATALOGUE = Path("resources/translations/zh/app.po")
COMPILED = APP_CATALOGUE.with_name("melonlab.mo")
CONTEXT_END = "\x04"
FIXED_DATE = datetime(2027, 1, 1, tzinfo=UTC)  # so that the header never changes


@dataclass(frozen=True)
class Translation:
    chinese: str = ""
    fuzzy: bool = False

    @property
    def is_confirmed(self) -> bool:
        return bool(self.chinese) and not self.fuzzy


Entries = Mapping[str, Translation]


def messages_in_source() -> dict[Path, set[str]]:
    """The messages that belong in each catalogue, by its path within the project."""
    users: dict[str, list[Path]] = defaultdict(list)
    for path in (ROOT / "gui").rglob("*.py"):
        for message in _messages_in(path):
            users[message].append(path.parent.relative_to(ROOT))
    found: dict[Path, set[str]] = defaultdict(set)
    for message, folders in users.items():
        found[_catalogue_for(folders)].add(message)
    return dict(found)


def translations() -> dict[str, str]:
    """The confirmed Chinese of every catalogue."""
    return {
        message: translation.chinese
        for entries in _read_catalogues().values()
        for message, translation in entries.items()
        if translation.is_confirmed
    }


def write_catalogues(known: Mapping[str, str]) -> None:
    """Only the files whose content changes are written. A catalogue left empty is deleted."""
    before, wanted = _read_catalogues(), messages_in_source()
    used = {message for messages in wanted.values() for message in messages}
    confirmed = {message: Translation(known[message]) for message in used if known.get(message)}
    spare = {
        message: translation
        for entries in before.values()
        for message, translation in entries.items()
        if translation.chinese and message not in confirmed
    }
    everything = confirmed | _suggestions(used - confirmed.keys(), spare)

    for path, messages in sorted(wanted.items()):
        entries = {message: everything[message] for message in messages}
        if entries != before.get(path):
            (ROOT / path).parent.mkdir(exist_ok=True)
            with (ROOT / path).open("wb") as file:
                pofile.write_po(file, _as_babel(entries), width=100)
        if unfinished := len(messages - confirmed.keys()):
            print(f"{path.as_posix()}: {unfinished} untranslated or fuzzy")
    for path in before.keys() - wanted.keys():
        (ROOT / path).unlink()
    _compile(confirmed)


def _messages_in(path: Path) -> Iterator[str]:
    # Babel's own search would skip the messages inside f-strings.
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.Call(ast.Name("_" | "Text"), [ast.Constant(str() as message)]):
                yield message
            case ast.Call(
                ast.Name("_" | "Text"),
                [ast.Constant(str() as message), ast.Constant(str() as context)],
            ):
                yield context + CONTEXT_END + message


def _catalogue_for(folders: list[Path]) -> Path:
    """The nearest one above all of the folders."""
    first = folders[0]
    common = next(
        above
        for above in (first, *first.parents)
        if all(folder.is_relative_to(above) for folder in folders)
    )
    match common.relative_to(LESSONS).parts if common.is_relative_to(LESSONS) else ():
        case (chapter, lesson, *_):
            return LESSONS / chapter / lesson / "zh.po"
        case (chapter,):
            return LESSONS / chapter / "shared" / "zh.po"
        case _:
            return APP_CATALOGUE


def _suggestions(missing: set[str], spare: Entries) -> dict[str, Translation]:
    """Each takes the Chinese of a similar message among the `spare` ones, as fuzzy."""
    catalogue = _as_babel(spare)
    catalogue.update(_as_babel(dict.fromkeys(missing, Translation())))
    return _from_babel(catalogue)


def _compile(entries: Entries) -> None:
    content, path = io.BytesIO(), ROOT / COMPILED
    mofile.write_mo(content, _as_babel(entries))
    if not path.exists() or path.read_bytes() != content.getvalue():
        path.write_bytes(content.getvalue())


def _read_catalogues() -> dict[Path, Entries]:
    paths = [*(ROOT / APP_CATALOGUE).parent.glob("*.po"), *(ROOT / LESSONS).rglob("zh.po")]
    return {
        path.relative_to(ROOT): _from_babel(
            pofile.read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)
        )
        for path in sorted(paths)
    }


def _from_babel(messages: Iterable[Message]) -> dict[str, Translation]:
    entries = {}
    for message in messages:
        if message.id:  # the header has none
            prefix = message.context + CONTEXT_END if message.context else ""
            entries[f"{prefix}{message.id}"] = Translation(str(message.string or ""), message.fuzzy)
    return entries


def _as_babel(entries: Entries) -> Catalog:
    """In alphabetical order, so that moving code changes nothing and edits seldom collide."""
    catalogue = Catalog(
        "zh_CN",
        header_comment="",
        project="MelonLab",
        version="0.1",
        msgid_bugs_address=" ",
        creation_date=FIXED_DATE,
        revision_date=FIXED_DATE,
        last_translator="MelonLab",
        language_team="MelonLab",
        fuzzy=False,
    )
    for key, translation in sorted(entries.items()):
        context, _, english = key.rpartition(CONTEXT_END)
        message = catalogue.add(english, translation.chinese, context=context or None)
        message.flags = {"fuzzy"} if translation.fuzzy else set()  # not Babel's format flags
    return catalogue


if __name__ == "__main__":
    write_catalogues(translations())
