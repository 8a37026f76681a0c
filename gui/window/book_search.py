"""The search field of the sidebar, and the list of what it finds."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem

from gui.lessons.index import Hit, Kind, every_hit, search
from gui.text import _
from gui.workspace.slices import Slicer
from gui.workspace.workspace import Workspace

MOST_HITS = 60


def _lines(hit: Hit) -> list[str]:
    """What was found, then where it is."""
    if hit.kind in (Kind.LESSON, Kind.CHAPTER):
        return [str(hit.entry.title), str(hit.entry.chapter)]
    return [str(hit.title), str(hit.entry.title)]


class BookSearch(QLineEdit):
    searching = Signal(bool)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.setPlaceholderText(_("Figure 4.4, 3.39, gain …"))
        self.setAccessibleName(_("Search the book index"))
        self.setToolTip(_("Search by section, figure, equation, exercise or term  (Ctrl+F)"))
        self.results = QListWidget()
        self.results.setAccessibleName(_("Search results"))
        self.results.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the field passes it the arrow keys
        self.results.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.results.itemClicked.connect(self._open_current)
        self._hits: list[Hit] = []
        self._loader: Slicer = Slicer(self, lambda: self._loader.stop())
        self.textChanged.connect(self._search)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """The index imports every lesson, so it is built before the first key is typed."""
        super().focusInEvent(event)
        self._loader.start(lambda seconds: every_hit())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        if event.key() in (key.Key_Up, key.Key_Down):
            self.results.keyPressEvent(event)
            event.accept()
        elif event.key() in (key.Key_Return, key.Key_Enter):
            self._open_current()
        elif event.key() == key.Key_Escape:
            self._finish()
        else:
            super().keyPressEvent(event)

    def _search(self, typed: str) -> None:
        self._hits = search(typed)[:MOST_HITS]
        self.results.clear()
        for hit in self._hits:
            item = QListWidgetItem("\n".join(_lines(hit)), self.results)
            item.setSizeHint(QSize(0, 44))
        if not self._hits:
            QListWidgetItem(_("Nothing in the index"), self.results).setFlags(
                Qt.ItemFlag.NoItemFlags
            )
        self.results.setCurrentRow(0)
        self.searching.emit(bool(typed.strip()))

    def _open_current(self) -> None:
        if self._hits:
            hit = self._hits[max(self.results.currentRow(), 0)]
            self._finish()
            self._open(hit)

    def _open(self, hit: Hit) -> None:
        workspace, (scene, step) = self.workspace, hit.destination()
        if hit.needs_its_data or not workspace.keeps_data_across_lessons:
            workspace.start_afresh(scene, step)
            return
        workspace.open_lesson(hit.entry)
        if hit.reference is not None:
            workspace.change(hit.changes_for_any_data())
            workspace.player.load(workspace.scene, step)

    def _finish(self) -> None:
        self.clear()
        self.clearFocus()
