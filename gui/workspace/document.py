"""The pieces of work in a window: the file that each belongs to, and which are in no file."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from gui.workspace.deck import Deck
from gui.workspace.files import encoded, is_same_file, write_whole
from gui.workspace.home import Home, Stamp
from gui.workspace.player import Landmark
from gui.workspace.preferences import remember_file
from gui.workspace.recovery import Autosaver, Keep, Unsaved
from gui.workspace.workspace import Workspace


class Document(QObject):
    changed = Signal()

    def __init__(
        self, workspace: Workspace, path: Path | None = None, recovered: Keep | None = None
    ) -> None:
        super().__init__(workspace)
        self.workspace, deck = workspace, workspace.deck
        self.sources: list[Path] = []  # the tables that were read; no export may replace one
        self._homes: dict[object, Home] = {}  # by the identity of a deck
        self._settled: set[object] = set()  # revisions that were given at launch, read or saved
        self._recovered: set[object] = set()  # data revisions
        keeps = {} if recovered is None else {deck.identity: recovered}
        self.autosaver = Autosaver(self._worth_keeping, keeps, self)
        self.autosaver.failed.connect(workspace.remarked)
        if recovered is None:
            self._settled.add(deck.revision)
            if path is not None:
                self._settle(deck, path, Stamp.of(path))
        else:
            self._recovered = {slide.data_revision for slide in deck.slides}
            if path is not None:
                self._homes[deck.identity] = Home(path, Stamp.of(path))
        workspace.history.indexChanged.connect(self._note_change)

    @property
    def path(self) -> Path | None:
        home = self._homes.get(self.workspace.deck.identity)
        return None if home is None else home.path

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

    def take(self, path: Path, stamp: Stamp | None, deck: Deck) -> None:
        """The deck has been read from that file, whose stamp was taken first."""
        self._settle(deck, path, stamp)
        self.show(deck)
        remember_file(path)

    def save(self, path: Path, content: bytes | None = None, *, agreed: bool = False) -> None:
        """`content` is the work as it stands, if that has been encoded already.

        Raises WouldReplace, unless the user has `agreed` to lose what only the file holds.
        """
        deck = self.workspace.snapshot()
        content = content or encoded(deck)
        self.autosaver.wait()  # or older work could be written later, and so pass for newer
        home = self._homes.get(deck.identity)
        if home is not None and is_same_file(path, home.path) and not agreed:
            home.check_before_saving(deck)
        write_whole(path, content)
        self._settle(deck, path, Stamp.of(path))
        self.autosaver.start()
        self.changed.emit()
        remember_file(path)

    def turn_to_scene(self, position: int) -> None:
        """Looking at another scene leaves saved work saved."""
        self.workspace.switch_to(replace(self.workspace.snapshot(), current=position))

    def click_through(self, direction: int) -> None:
        """A clicker's button: the next key step that way, and past the last, the next scene."""
        player, deck = self.workspace.player, self.workspace.deck
        if player.next_key_step(direction) or player.question:
            return
        if 0 <= deck.current + direction < len(deck.slides):
            self.turn_to_scene(deck.current + direction)
            player.load(self.workspace.scene, Landmark.START if direction > 0 else Landmark.END)

    def _settle(self, deck: Deck, path: Path, stamp: Stamp | None) -> None:
        home = self._homes[deck.identity] = Home.holding(deck, path, stamp)
        self._settled |= home.data_revisions

    def _is_unsaved(self, piece: Deck) -> bool:
        """Looking through examples and tables makes no work of the user's own."""
        if home := self._homes.get(piece.identity):
            return piece.revision is not home.revision
        slide = piece.slide
        by_hand = slide.scene.edited or slide.data_revision in self._recovered
        return (by_hand or len(piece.slides) > 1) and piece.revision not in self._settled

    def _worth_keeping(self) -> list[Unsaved]:
        """Oldest first, so that a scene's old data is on disk before its deck is without it."""
        pieces, shown = self.unsaved_work()[::-1], self.workspace.snapshot()
        # A table that was only loaded is nothing to ask about, but a crash should not close it.
        is_loaded = self.path is None and shown.slide.scene.example is None
        if is_loaded and shown.revision not in self._settled and not self.shows_unsaved_work:
            pieces.append(shown)
        return [Unsaved(piece, self._unchanged_home(piece)) for piece in pieces]

    def _unchanged_home(self, piece: Deck) -> Path | None:
        home = self._homes.get(piece.identity)
        return None if home is None or home.was_changed_elsewhere else home.path

    def _note_change(self) -> None:
        self.autosaver.soon()
        self.changed.emit()
