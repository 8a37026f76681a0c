"""A window on the open work."""

from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QDialog, QDockWidget, QMainWindow, QWidget

from gui.engine.scene import Scene
from gui.file_names import readable
from gui.text import Language, _, language
from gui.views.theme import DARK, LIGHT, Theme
from gui.window import appearance
from gui.window.interior import Interior
from gui.workspace.deck import Deck
from gui.workspace.document import Document
from gui.workspace.preferences import preferences
from gui.workspace.recovery import RecoveryFile
from gui.workspace.workspace import Workspace

if TYPE_CHECKING:
    from gui.window.presenting.lecture import Lecture
    from gui.window.presenting.notes_pane import NotesPane
    from gui.window.presenting.title_pane import TitlePane

FRAME = QSize(0, 32)  # what the system adds around a window


class MainWindow(QMainWindow):
    first_painted = Signal()
    # Python must hold on to each open window, and all of them share one language and theme.
    open_windows: ClassVar[list["MainWindow"]] = []

    def __init__(
        self,
        deck: Deck,
        theme: Theme,
        path: Path | None = None,
        recovered: RecoveryFile | None = None,
    ) -> None:
        super().__init__()
        self.workspace = Workspace(deck, self)
        self.document = Document(self.workspace, path, recovered)
        # These are made when they are first wanted, so that a launch does not wait for them.
        self.lecture: Lecture | None = None  # while presenting
        self.notes_pane: NotesPane | None = None
        self.title_pane: TitlePane | None = None
        self._dock: QDockWidget | None = None  # it holds the notes
        self._painted = self._warm = self._may_close = False
        self.resize(1280, 720)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)  # Qt's would list the dock
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        try:
            self._build_interior(theme)
        except Exception:
            self.deleteLater()  # or its timers would go on recording and autosaving
            raise
        self.document.changed.connect(self._update_title)
        self.workspace.scene_changed.connect(self._follow_title_scene)
        self.workspace.notes_toggled.connect(self._toggle_notes)
        self.first_painted.connect(self.warm_up, Qt.ConnectionType.QueuedConnection)
        self.open_windows.append(self)

    def show_on_screen(self) -> None:
        """It fills a screen that its usual size, with a title bar, would not fit."""
        room = self.screen().availableSize()
        if self.size().boundedTo(room - FRAME) != self.size():
            self.resize(self.size().boundedTo(room))
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.show()

    def warm_up(self) -> None:
        """Load what the first paint could do without, before anybody waits for it."""
        self._warm = True
        self.interior.explanation.start_typesetting()

    def new_window(self) -> None:
        MainWindow(
            Deck.of(Scene.of_example(self.workspace.scene.entry)), self.theme
        ).show_on_screen()

    def switch_language(self) -> None:
        other = Language.ENGLISH if language() is Language.CHINESE else Language.CHINESE
        preferences().setValue("language", str(other))
        appearance.apply_language(other)
        for window in self.open_windows:
            window.workspace.player.refresh()
            window._build_interior(window.theme)

    def switch_theme(self) -> None:
        theme = LIGHT if self.theme is DARK else DARK
        preferences().setValue("theme", theme.name)
        for window in self.open_windows:
            window._build_interior(theme)

    def present(self, *, from_here: bool = False) -> None:
        from gui.window.presenting.lecture import Lecture

        if self.lecture is None:
            self.lecture = Lecture(self, self.document.clicker, self.theme)
            self.lecture.end_wanted.connect(self.stop_presenting)
            self._set_presenting(True)
            if not from_here:
                self.document.clicker.start_scene()
            self.lecture.begin()

    def stop_presenting(self) -> None:
        if self.lecture is not None:
            lecture, self.lecture = self.lecture, None
            lecture.end()
            self._set_presenting(False)

    def close_without_saving(self) -> None:
        self._may_close = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.interior.setFocus()  # a cell that is being typed in is written first
        if not self._may_close and (pieces := self.document.unsaved_work()):
            event.ignore()
            self.interior.commands.files.ask_to_save(pieces, then=self.close_without_saving)
        elif self in self.open_windows:
            self.open_windows.remove(self)
            for dialog in self.findChildren(QDialog):
                if dialog.isVisible():
                    dialog.reject()  # which stops an import or an export
            self.stop_presenting()
            self.workspace.shut_down()
            self.document.autosaver.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F5:
            self.present(from_here=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif not self.interior.take_key(event):
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            self.first_painted.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        dragged = event.mimeData()
        is_file = any(url.isLocalFile() for url in dragged.urls())
        if is_file or (dragged.hasText() and not dragged.hasUrls()):
            # Never a move: the program that it came from would delete its copy.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.interior.commands.files.insert_from(event.mimeData())

    def _build_interior(self, theme: Theme) -> None:
        self.theme = theme
        appearance.apply_theme(theme)
        self.interior = Interior(self.document, theme, self.new_window)
        self.interior.top_bar.language_clicked.connect(self.switch_language)
        self.interior.top_bar.theme_clicked.connect(self.switch_theme)
        self.interior.top_bar.present_clicked.connect(self.present)
        self.setCentralWidget(self.interior)
        if self._warm:
            self.interior.explanation.start_typesetting()
        self.title_pane = None
        self._follow_title_scene()
        self._show_or_hide_notes()
        self.interior.show()
        self.interior.setFocus()
        if self.lecture is not None:
            self.lecture.cover_window()
        self._update_title()

    def _set_presenting(self, presenting: bool) -> None:
        workspace = self.workspace
        workspace.presenting = presenting
        self._show_or_hide_notes()
        self.interior.setFocus()  # first, since the field for an answer may take it from there
        workspace.set_view(workspace.view)
        workspace.display.refresh()

    def _follow_title_scene(self) -> None:
        interior, is_title = self.interior, self.workspace.shows_title
        commands = interior.commands
        for action in (*commands.exports, commands.copy_picture, commands.export_table):
            action.setEnabled(not is_title)
        if is_title and self.title_pane is None:
            from gui.window.presenting.title_pane import TitlePane

            covered = (interior.sidebar, interior.panes, interior.playback_bar)
            self.title_pane = TitlePane(
                self.workspace, self.theme, interior, interior.top_bar, covered
            )

    def _toggle_notes(self) -> None:
        self._show_or_hide_notes()
        if self.notes_pane is not None:
            self.notes_pane.field.setFocus()

    def _show_or_hide_notes(self) -> None:
        """The pane holds nothing of its own, so it is made afresh, in the language and theme."""
        if self._dock is not None:
            self.interior.setFocus()
            self.removeDockWidget(self._dock)
            self._dock.deleteLater()
            self._dock = self.notes_pane = None
        if self.workspace.notes_shown and not self.workspace.presenting:
            from gui.window.presenting.notes_pane import NotesPane

            self.notes_pane = NotesPane(self.document.clicker, self.theme)
            self._dock = QDockWidget(features=QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
            self._dock.setTitleBarWidget(QWidget())
            self._dock.setWidget(self.notes_pane)
            self.addDockWidget(Qt.DockWidgetArea.BottomDockWidgetArea, self._dock)

    def _update_title(self) -> None:
        path, star = self.document.path, "* " if self.document.shows_unsaved_work else ""
        self.setWindowTitle(
            star + (_("MelonLab") if path is None else f"{readable(path.name)} – {_('MelonLab')}")
        )
