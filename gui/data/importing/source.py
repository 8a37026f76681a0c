"""From a path to bytes, and from bytes to lines of text."""

import codecs
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from gui.data import limits
from gui.data.importing.options import Progress
from gui.text import InputError, Text

# The first that fits is taken. Nearly any bytes fit Big5 as well as GBK, which most users have.
# All fit Latin-1, so the library never goes on to ask whichever detector is installed.
_ENCODINGS = ("utf-8", "gb18030", "cp1252", "latin-1")
_FAMILIAR_NAMES = {"gb18030": "GBK", "cp1252": "Windows-1252"}
_OPENING_LENGTH = 100_000
_BLOCK_LENGTH = 100_000  # characters
_CONTROL_CHARACTER = re.compile("[\x01-\x08\x0e-\x19\x7f-\x9f]")
_OTHER_FORMAT = re.compile(r'\s*(<\?xml|<!doctype|<html|<table|%PDF|\{\\rtf|\[?\s*\{\s*")', re.I)


def read_bytes(source: Path | bytes) -> bytes:
    data = source if isinstance(source, bytes) else read_file(source, limits.MOST_BYTES)
    if len(data) > limits.MOST_BYTES:
        raise InputError(
            Text(
                "The table is larger than {most} MB. Import a sample of its rows.",
                most=limits.MOST_BYTES // limits.MEGABYTE,
            )
        )
    if data in (b"", codecs.BOM_UTF8):
        raise nothing_to_read()
    return data


def read_file(path: Path, limit: int) -> bytes:
    """One byte more than `limit` at most, which is enough to tell that it is too long."""
    try:
        if path.is_dir():
            raise InputError(Text("“{path}” is a folder. Choose a file in it.", path=path))
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError as error:
        message = Text("There is no file “{path}”. Check its name and folder.", path=path)
        raise InputError(message) from error
    except OSError as error:
        message = Text(
            "“{path}” cannot be opened ({reason}). Close it in other programs, or copy it to "
            "a folder of your own.",
            path=path,
            reason=error.strerror,
        )
        raise InputError(message) from error


def nothing_to_read() -> InputError:
    return InputError(Text("The table is empty. Choose one that has rows of data."))


@dataclass(frozen=True)
class TextFile:
    """Decoded as it is read, so that a large file is never one long call or one long string."""

    data: bytes
    encoding: str

    def blocks(self, progress: Progress | None = None) -> Iterator[list[str]]:
        """The lines, some hundreds at a time."""
        buffer = io.BytesIO(self.data)
        line_count = 0
        try:
            with io.TextIOWrapper(buffer, self.encoding) as stream:
                while text := stream.read(_BLOCK_LENGTH):
                    rest_of_line = stream.readline(limits.LONGEST_LINE)
                    if len(rest_of_line) == limits.LONGEST_LINE:
                        raise limits.too_many_columns()
                    text = (text + rest_of_line).replace("\0", "").replace("\ufeff", "")
                    lines = io.StringIO(text).readlines()
                    line_count += len(lines)
                    if line_count > limits.MOST_LINES:
                        raise limits.too_many_rows()
                    if progress:
                        progress(buffer.tell() / len(self.data))
                    yield lines
        except (UnicodeError, LookupError) as error:
            message = Text(
                "The text cannot be read as {encoding}. Choose another encoding (--encoding), or "
                "save the file as UTF-8.",
                encoding=self.encoding,
            )
            raise InputError(message) from error

    def lines(self, progress: Progress | None = None) -> Iterator[str]:
        return chain.from_iterable(self.blocks(progress))

    def opening(self, skip: int = 0) -> list[str]:
        """Enough of the first lines to tell the format by."""
        lines = []
        room = _OPENING_LENGTH
        for number, line in enumerate(self.lines(), start=1):
            if number > skip and line.strip():
                lines.append(line[:_OPENING_LENGTH])
                room -= len(line)
            if room <= 0:
                break
        return lines


def open_text(data: bytes, encoding: str | None, notes: list[Text]) -> TextFile:
    from bs4 import UnicodeDammit

    encoding = encoding or str(UnicodeDammit(data, user_encodings=_ENCODINGS).original_encoding)
    opening = "".join(TextFile(data, encoding).opening())
    if _OTHER_FORMAT.match(opening) or len(_CONTROL_CHARACTER.findall(opening)) > len(opening) / 50:
        raise InputError(Text("This is not a table. Save it as CSV or xlsx and try again."))
    encoding = codecs.lookup(encoding).name
    if not encoding.startswith("utf-8"):
        name = _FAMILIAR_NAMES.get(encoding, encoding.upper())
        notes.append(
            Text(
                "The encoding is {name}. If the text is garbled, change it (--encoding).", name=name
            )
        )
    return TextFile(data, encoding)
