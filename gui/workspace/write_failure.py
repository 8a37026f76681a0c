"""Why a file could not be written, and what to do about it.

Qt gives no error number, and on Windows its words are "Access is denied" for several causes.
"""

import errno
import os
import shutil
import sys
from pathlib import Path

from gui.file_names import readable
from gui.text import InputError, Text

OPEN_FILES_ARE_LOCKED = sys.platform == "win32"

_FULL = Text("The disk is full. Free some space, or choose another disk.")
_NO_FOLDER = Text("Its folder does not exist. Plug its drive in, or choose another folder.")
_CLOSED_FOLDER = Text("Its folder is read-only, or not yours to write in. Choose another folder.")
_BY_NUMBER: dict[int | None, Text] = {
    errno.ENOSPC: _FULL,
    errno.ENOENT: _NO_FOLDER,
    errno.ENOTDIR: _NO_FOLDER,
    errno.EACCES: _CLOSED_FOLDER,
    errno.EPERM: _CLOSED_FOLDER,
    errno.EROFS: _CLOSED_FOLDER,
}


def draft_beside(path: Path) -> Path:
    return path.parent / f".{os.urandom(8).hex()}"


def unwritable(path: Path, size: int, reason: str, *, in_renaming: bool) -> InputError:
    """`reason` is in the system's words. Renaming, the last step, replaces the old file."""
    try:
        cause = _cause(path, size, in_renaming=in_renaming)
    except OSError as error:
        cause = _BY_NUMBER.get(error.errno)
    other = Text("The system says: “{reason}”. Choose another name or folder.", reason=reason)
    return InputError(
        Text("{path} cannot be written. {cause}", path=readable(path), cause=cause or other)
    )


def _cause(path: Path, size: int, *, in_renaming: bool) -> Text | None:
    if path.is_dir():
        return Text("A folder has that name. Choose another name.")
    draft = draft_beside(path)
    draft.touch(exist_ok=False)  # on Windows, only trying tells whether a folder takes files
    draft.unlink()
    if path.exists() and not os.access(path, os.W_OK):
        return Text("The file is read-only. Choose another name, or make the file writable.")
    if in_renaming and OPEN_FILES_ARE_LOCKED and path.exists():
        return Text(
            "It is open in another program, such as Excel or WPS. Close it there and try again, "
            "or choose another name."
        )
    return _FULL if shutil.disk_usage(path.parent).free < size else None
