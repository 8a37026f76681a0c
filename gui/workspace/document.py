"""The file that the open work belongs to, and whether the work has outgrown it."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from gui.workspace.deck import Deck
from gui.workspace.files import write_deck
from gui.workspace.preferences import remember_file
from gui.workspace.recovery import Autosaver, Keep
from gui.workspace.workspace import Workspace


class Document(QObject):
    changed = Signal()

    def __init__(
        self, workspace: Workspace, path: Path | None = None, recovered: Keep | None = None
    ) -> None:
        super().__init__(workspace)
        self.workspace = workspace
        self._paths = {} if path is None else {workspace.deck.identity: path}
        self._recovered = None if recovered is None else workspace.deck.identity
        self.autosaver = Autosaver(self._worth_keeping, recovered, self)
        self.autosaver.failed.connect(workspace.remarked)
        if recovered is not None:
            workspace.history.resetClean()
        workspace.history.indexChanged.connect(self._note_change)

    @property
    def path(self) -> Path | None:
        return self._paths.get(self.workspace.deck.identity)

    @property
    def modified(self) -> bool:
        return not self.workspace.history.isClean()

    @property
    def would_be_lost(self) -> bool:
        """Looking through examples and tables is nothing to be asked about on closing."""
        deck = self.workspace.deck
        own = len(deck.slides) > 1 or deck.slide.scene.edited or deck.identity is self._recovered
        return self.modified and (own or self.path is not None)

    def open(self, path: Path) -> None:
        from gui.workspace.melon.reading import read_deck  # most launches open no file

        deck = read_deck(path)
        self._paths[deck.identity] = path
        self.workspace.set_deck(deck)
        self.workspace.history.setClean()
        remember_file(path)
        self.changed.emit()

    def save(self, path: Path) -> None:
        write_deck(path, self.workspace.snapshot())
        self._paths[self.workspace.deck.identity] = path
        self.workspace.history.setClean()
        self.autosaver.forget()
        remember_file(path)
        self.changed.emit()

    def _worth_keeping(self) -> Deck | None:
        """An example is not written over the drawing that it has just replaced."""
        own_data = self.modified and self.workspace.scene.example is None
        return self.workspace.snapshot() if own_data or self.would_be_lost else None

    def _note_change(self) -> None:
        self.autosaver.soon()
        self.changed.emit()
