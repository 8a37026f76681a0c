"""Writing a file so that it is either whole or untouched."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QFileDevice, QIODevice, QSaveFile

from gui.file_names import for_qt, in_utf8, readable
from gui.text import InputError, Text
from gui.workspace.deck import Deck
from gui.workspace.write_failure import draft_beside, unwritable


def write_whole(path: Path, content: bytes) -> None:
    # Where Qt cannot spell the name, it writes a draft, which then takes the name.
    is_spelled = in_utf8(path.name) is not None
    written = path if is_spelled else draft_beside(path)
    file = QSaveFile(for_qt(written))
    if not (
        file.open(QIODevice.OpenModeFlag.WriteOnly)
        and file.write(content) == len(content)
        and file.commit()
    ):
        in_renaming = file.error() is QFileDevice.FileError.RenameError
        raise unwritable(path, len(content), file.errorString(), in_renaming=in_renaming)
    if not is_spelled:
        try:
            written.replace(path)
        except OSError as error:
            written.unlink()
            raise unwritable(path, len(content), str(error.strerror), in_renaming=True) from error


def is_same_file(first: Path, second: Path) -> bool:
    """By any spelling or link. A file that is not there is the same as none."""
    try:
        return first.samefile(second)
    except OSError:
        return False


def check_not_a_source(path: Path, sources: Iterable[Path]) -> None:
    for source in sources:
        if is_same_file(path, source):
            raise InputError(
                Text(
                    "The data was read from “{name}”, and this export would overwrite that file. "
                    "Export under another name.",
                    name=readable(source.name),
                )
            )


def encoded(deck: Deck) -> bytes:
    from gui.workspace.melon.writing import encode_deck  # a launch does not wait for msgspec

    return encode_deck(deck)


def write_deck(path: Path, deck: Deck) -> None:
    write_whole(path, encoded(deck))


def is_melon(path: Path) -> bool:
    return path.suffix.lower() == ".melon"
