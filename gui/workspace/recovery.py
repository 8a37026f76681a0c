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
    home: Path | None  # the user's file that it is a change to


class Keep:
    """A recovery file, locked against other windows and processes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = QLockFile(for_qt(path.with_suffix(".lock")))
        self.lock.setStaleLockTime(0)  # stale only once its process is gone, however old it is
        self._attempts = path.with_suffix(".attempts")  # a byte for each
        self._written: Unsaved | None = None

    @property
    def home(self) -> Path | None:
        """Kept beside the work and not in it, so that no opened file can say where Save writes."""
        note = self.path.with_suffix(".home")
        return Path(os.fsdecode(note.read_bytes())) if note.exists() else None

    @property
    def unchanged_home(self) -> Path | None:
        """None if that file was saved later, so that Save cannot put older work over newer."""
        home = self.home
        with suppress(OSError):
            if home is not None and home.stat().st_mtime >= self.path.stat().st_mtime:
                return None
        return home

    def claim(self) -> bool:
        """A kill can leave a lock with no owner's name in it. A living owner's is not removable."""
        return self.lock.tryLock(0) or (self.lock.removeStaleLockFile() and self.lock.tryLock(0))

    def count_attempt(self) -> int:
        """At recovering this work, since one last succeeded. It is on disk before any crash."""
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
        if unsaved.home != self.home:
            self.path.with_suffix(".home").unlink(missing_ok=True)
        write_deck(self.path, unsaved.deck)
        if unsaved.home is not None and self.home is None:
            write_whole(self.path.with_suffix(".home"), os.fsencode(unsaved.home.resolve()))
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


def abandoned_work() -> list[Keep]:
    """Newest first, each now locked by the caller."""
    keeps = [Keep(path) for path in recovery_folder().glob("*.melon")]
    # The owner may have discarded its file between the listing and the lock.
    locked = [keep for keep in keeps if keep.claim() and keep.path.exists()]
    return sorted(locked, key=lambda keep: keep.path.stat().st_mtime, reverse=True)


class Autosaver(QObject):
    failed = Signal(str)

    def __init__(
        self, unsaved: Callable[[], list[Unsaved]], keeps: dict[object, Keep], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.unsaved = unsaved
        self._keeps = keeps  # by the identity of a deck; only the worker touches them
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
        for identity in self._keeps.keys() - {piece.deck.identity for piece in pieces}:
            with suppress(OSError):  # at worst, the next launch offers work that was not lost
                self._keeps.pop(identity).discard()

    def _write(self, unsaved: Unsaved) -> bool:
        identity = unsaved.deck.identity
        with contained():  # a future would keep an error to itself
            if identity not in self._keeps:
                self._keeps[identity] = Keep(recovery_folder() / f"{uuid.uuid4().hex}.melon")
            try:
                self._keeps[identity].write(unsaved)
                return True
            except (InputError, OSError) as error:
                if not self._failing:
                    self.failed.emit(
                        _("Unsaved work is not being kept against a crash: {reason}", reason=error)
                    )
        return False
