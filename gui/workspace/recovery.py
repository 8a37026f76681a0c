"""Keeping unsaved work on disk, so that it comes back after a crash or a kill.

A window writes a file for each piece of work, and holds a lock beside it. A file whose lock can be
taken was left by a window that never closed.
"""

import os
import uuid
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from gui.file_names import for_qt
from gui.text import InputError, _
from gui.workspace.containment import contained
from gui.workspace.deck import Deck
from gui.workspace.files import write_deck, write_whole
from gui.workspace.preferences import data_folder

DELAY_MILLISECONDS = 300


def recovery_folder() -> Path:
    return data_folder() / "recovery"


@dataclass(frozen=True)
class Unsaved:
    deck: Deck
    original: Path | None  # the user's file that the deck was opened from or saved to


class RecoveryFile:
    """A recovery file, locked against other windows and processes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = QLockFile(for_qt(path.with_suffix(".lock")))
        self.lock.setStaleLockTime(0)  # stale only once its process is gone, however old it is
        self._attempts = path.with_suffix(".attempts")  # one byte for each attempt
        self._written: Unsaved | None = None

    @property
    def original(self) -> Path | None:
        """The user's file. Noted outside the .melon, which must never say where Save writes."""
        note = self.path.with_suffix(".home")
        return Path(os.fsdecode(note.read_bytes())) if note.exists() else None

    @property
    def unchanged_original(self) -> Path | None:
        """None if that file was saved later, so that Save cannot put older work over newer."""
        original = self.original
        with suppress(OSError):
            if original is not None and original.stat().st_mtime >= self.path.stat().st_mtime:
                return None
        return original

    def claim(self) -> bool:
        """Lock it. A killed process can leave an empty lock file, which is removed first."""
        return self.lock.tryLock(0) or (self.lock.removeStaleLockFile() and self.lock.tryLock(0))

    def count_attempt(self) -> int:
        """The attempts at recovery since the last success. Kept on disk, to outlast a crash."""
        with suppress(OSError), self._attempts.open("ab") as file:
            file.write(b".")
            return file.tell()
        return 1

    def forget_attempts(self) -> None:
        self._attempts.unlink(missing_ok=True)

    def write(self, unsaved: Unsaved) -> None:
        if unsaved == self._written:
            return
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self.lock.isLocked():
            self.lock.tryLock(0)
        # In this order, a kill at any moment cannot pair the work with another's file.
        if unsaved.original != self.original:
            self.path.with_suffix(".home").unlink(missing_ok=True)
        write_deck(self.path, unsaved.deck)
        if unsaved.original is not None and self.original is None:
            write_whole(self.path.with_suffix(".home"), os.fsencode(unsaved.original.resolve()))
        self._written = unsaved

    def discard(self) -> None:
        self.path.with_suffix(".home").unlink(missing_ok=True)
        self.path.unlink(missing_ok=True)
        self.forget_attempts()
        self.lock.unlock()

    def set_aside(self) -> Path:
        """For a file that will not open: kept, but not tried again at every launch."""
        folder = self.path.parent / "set-aside"
        folder.mkdir(exist_ok=True)
        kept = self.path.replace(folder / self.path.name)
        self.discard()
        return kept


def abandoned_work() -> list[RecoveryFile]:
    """Newest first, each now locked by the caller."""
    recovery_files = [RecoveryFile(path) for path in recovery_folder().glob("*.melon")]
    # The owner may have discarded its file between the listing and the lock.
    locked = [
        recovery_file
        for recovery_file in recovery_files
        if recovery_file.claim() and recovery_file.path.exists()
    ]
    return sorted(
        locked, key=lambda recovery_file: recovery_file.path.stat().st_mtime, reverse=True
    )


class Autosaver(QObject):
    failed = Signal(str)

    def __init__(
        self,
        unsaved: Callable[[], list[Unsaved]],
        recovery_files: dict[object, RecoveryFile],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.unsaved = unsaved
        self._files = recovery_files  # by the identity of a deck; only the worker touches them
        self._worker = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None
        self._failing = False
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MILLISECONDS)
        self._timer.timeout.connect(self._start_unless_busy)

    def soon(self) -> None:
        """A timer that is running is left alone, so that a long stroke is saved as it goes."""
        if not self._timer.isActive():
            self._timer.start()

    def start(self) -> None:
        """Begin to make the recovery files match the work that is worth keeping."""
        self._timer.stop()
        self._writing = self._worker.submit(self._keep_only, self.unsaved())

    def save_now(self) -> bool:
        """Whether all the work that is worth keeping is now on disk."""
        self.start()
        self.wait()
        return not self._failing

    def wait(self) -> None:
        """For the write that is under way."""
        self._worker.submit(lambda: None).result()

    def close(self) -> None:
        self._timer.stop()
        self._worker.submit(self._keep_only, [])
        self._worker.shutdown()

    def _start_unless_busy(self) -> None:
        if self._writing is not None and not self._writing.done():
            self._timer.start()
        else:
            self.start()

    def _keep_only(self, pieces: list[Unsaved]) -> None:
        written = [self._write(piece) for piece in pieces]  # one that fails stops no other
        self._failing = not all(written)
        for identity in self._files.keys() - {piece.deck.identity for piece in pieces}:
            with suppress(OSError):  # at worst, the next launch offers work that was not lost
                self._files.pop(identity).discard()

    def _write(self, unsaved: Unsaved) -> bool:
        identity = unsaved.deck.identity
        with contained():  # or the error would stay unreported in the future
            if identity not in self._files:
                self._files[identity] = RecoveryFile(
                    recovery_folder() / f"{uuid.uuid4().hex}.melon"
                )
            try:
                self._files[identity].write(unsaved)
                return True
            except (InputError, OSError) as error:
                if not self._failing:
                    self.failed.emit(
                        _("Unsaved work is not being kept against a crash: {reason}", reason=error)
                    )
        return False
