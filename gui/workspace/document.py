"""The pieces of work in a window: the file that each belongs to, and which are in no file."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from gui.workspace.clicker import Clicker
from gui.workspace.deck import Deck
from gui.workspace.deck_file import DeckFile, Stamp
from gui.workspace.files import encoded, is_same_file, write_whole
from gui.workspace.loose_notes import LooseNotesWatch
from gui.workspace.preferences import remember_file
from gui.workspace.presentation import Presentation
from gui.workspace.recovery import Autosaver, RecoveryFile, Unsaved
from gui.workspace.workspace import Workspace


class Document(QObject):
    changed = Signal()

    def __init__(
        self, workspace: Workspace, path: Path | None = None, recovered: RecoveryFile | None = None
    ) -> None:
        super().__init__(workspace)
        self.workspace, deck = workspace, workspace.deck
        self.clicker = Clicker(workspace)
        LooseNotesWatch(workspace)
        self.sources: list[Path] = []  # the tables that were read; no export may replace one
        self._files: dict[object, DeckFile] = {}  # by the identity of a deck
        self._saved_revisions: set[object] = (
            set()
        )  # revisions that were given at launch, read or saved
        self._recovered: set[object] = set()  # data revisions
        recovery_files = {} if recovered is None else {deck.identity: recovered}
        self.autosaver = Autosaver(self._worth_keeping, recovery_files, self)
        self.autosaver.failed.connect(workspace.remarked)
        if recovered is None:
            self._saved_revisions.add(deck.revision)
            if path is not None:
                self._note_in_file(deck, path, Stamp.of(path))
        else:
            self._recovered = {state.data_revision for state in deck.scene_states}
            if path is not None:
                self._files[deck.identity] = DeckFile(path, Stamp.of(path))
        workspace.history.indexChanged.connect(self._note_change)

    @property
    def path(self) -> Path | None:
        file = self._files.get(self.workspace.deck.identity)
        return None if file is None else file.path

    @property
    def shows_unsaved_work(self) -> bool:
        return self._is_unsaved(self.workspace.deck)

    def unsaved_work(self) -> list[Deck]:
        """What closing would lose: the piece on show first, then back in time."""
        deck = self.workspace.snapshot()
        return [piece for piece in (deck, *reversed(deck.displaced)) if self._is_unsaved(piece)]

    def show(self, piece: Deck) -> None:
        if piece.identity is not self.workspace.deck.identity:
            self.workspace.switch_to(self.workspace.snapshot().displaced_by(piece))

    def show_opened(self, path: Path, stamp: Stamp | None, deck: Deck) -> None:
        """The deck has been read from that file, whose stamp was taken first."""
        self._note_in_file(deck, path, stamp)
        self.show(deck)
        remember_file(path)

    def save(self, path: Path, content: bytes | None = None, *, agreed: bool = False) -> None:
        """`content` is the work as it stands, if that has been encoded already.

        Raises WouldReplace, unless the user has `agreed` to lose what only the file holds.
        """
        deck = self.workspace.snapshot()
        content = content or encoded(deck)
        self.autosaver.wait()  # or older work could be written later, and so pass for newer
        file = self._files.get(deck.identity)
        if file is not None and is_same_file(path, file.path) and not agreed:
            file.check_before_saving(deck)
        write_whole(path, content)
        self._note_in_file(deck, path, Stamp.of(path))
        self.autosaver.start()
        self.changed.emit()
        remember_file(path)

    def _note_in_file(self, deck: Deck, path: Path, stamp: Stamp | None) -> None:
        file = self._files[deck.identity] = DeckFile.holding(deck, path, stamp)
        self._saved_revisions |= file.data_revisions

    def _is_unsaved(self, piece: Deck) -> bool:
        """Opening an example or a table, without editing it, leaves nothing to save."""
        if file := self._files.get(piece.identity):
            return piece.revision is not file.revision
        state = piece.scene_state
        by_hand = state.scene.edited or state.data_revision in self._recovered
        is_lecture = len(piece.scene_states) > 1 or state.presentation != Presentation()
        return (by_hand or is_lecture) and piece.revision not in self._saved_revisions

    def _worth_keeping(self) -> list[Unsaved]:
        """Oldest first, so that a scene's old data is on disk before its deck is without it."""
        pieces, shown = self.unsaved_work()[::-1], self.workspace.snapshot()
        # A table that was only loaded is nothing to ask about, but a crash should not close it.
        is_loaded = self.path is None and shown.scene_state.scene.example is None
        if (
            is_loaded
            and shown.revision not in self._saved_revisions
            and not self.shows_unsaved_work
        ):
            pieces.append(shown)
        return [Unsaved(piece, self._unchanged_path(piece)) for piece in pieces]

    def _unchanged_path(self, piece: Deck) -> Path | None:
        file = self._files.get(piece.identity)
        return None if file is None or file.was_changed_elsewhere else file.path

    def _note_change(self) -> None:
        self.autosaver.soon()
        self.changed.emit()
