"""The main window."""

import importlib

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QSplitter, QVBoxLayout, QWidget

from gui.lessons.scene import Scene
from gui.text import Language, _, language
from gui.views.board import GAP, Board
from gui.views.data_table import DataTable
from gui.views.explanation.panel import ExplanationPanel
from gui.views.icons import icon
from gui.views.theme import DARK, LIGHT, Theme
from gui.window import appearance
from gui.window.commands import Commands
from gui.window.remark import Remark
from gui.window.sidebar import Sidebar
from gui.window.top_bar import TopBar
from gui.window.transport import Transport
from gui.window.widgets import add_action
from gui.workspace.workspace import Workspace

EXPLANATION_SHARE = 0.266  # of the window's width: 340 pixels of 1280


class MainWindow(QMainWindow):
    first_painted = Signal()

    def __init__(self, scene: Scene, theme: Theme) -> None:
        super().__init__()
        self.workspace = Workspace(scene, self)
        self.theme = theme
        self._painted = self._warm = False
        self.resize(1280, 720)
        self.setWindowIcon(icon("melon", theme.ink))
        self._build(table_shown=False)
        self.first_painted.connect(self.warm_up, Qt.ConnectionType.QueuedConnection)

    def warm_up(self) -> None:
        """Load what the first paint could do without, before anybody waits for it."""
        self._warm = True
        self.explanation.start_typesetting()
        QTimer.singleShot(200, self, lambda: importlib.import_module("scipy.special"))

    def switch_language(self) -> None:
        other = Language.ENGLISH if language() is Language.CHINESE else Language.CHINESE
        appearance.preferences().setValue("language", str(other))
        appearance.apply_language(other)
        self.workspace.player.refresh()
        self._build(table_shown=self.top_bar.table.isChecked())

    def switch_theme(self) -> None:
        self.theme = LIGHT if self.theme is DARK else DARK
        appearance.preferences().setValue("theme", self.theme.name)
        self._build(table_shown=self.top_bar.table.isChecked())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if Qt.Key.Key_1 <= event.key() <= Qt.Key.Key_9:
            self.workspace.choose_class(event.key() - Qt.Key.Key_1)
        elif not self.transport.take_key(event):
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            self.first_painted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_explanation()

    def _size_explanation(self) -> None:
        share = min(EXPLANATION_SHARE * self.width(), 0.48 * self.height())
        self.explanation.setFixedWidth(max(round(share), 310))

    def _build(self, *, table_shown: bool) -> None:
        """Everything is made afresh for a new language or theme; the workspace holds the state."""
        workspace, theme = self.workspace, self.theme
        appearance.apply_theme(theme)
        self.setWindowTitle(_("MelonLab"))
        self.commands = Commands(self, workspace, theme)
        self.sidebar = Sidebar(workspace, theme)
        self.top_bar = TopBar(workspace, theme, self.commands)
        self.board = Board(workspace, theme)
        self.table = DataTable(workspace, theme)
        self.explanation = ExplanationPanel(workspace, theme)
        self.transport = Transport(workspace.player, theme)
        self.remark = Remark(self.board)
        self._size_explanation()
        if self._warm:
            self.explanation.start_typesetting()

        central = self._lay_out()
        self.table.setVisible(table_shown)
        self.top_bar.table.setChecked(table_shown)
        self.top_bar.table.toggled.connect(self.table.setVisible)
        self.top_bar.language_clicked.connect(self.switch_language)
        self.top_bar.theme_clicked.connect(self.switch_theme)
        workspace.remarked.connect(self.remark.say)
        key = QKeySequence.StandardKey
        add_action(central, _("Undo"), workspace.history.undo, key.Undo)
        add_action(central, _("Redo"), workspace.history.redo, key.Redo, "Ctrl+Shift+Z", "Ctrl+Y")
        add_action(central, _("Clear the canvas"), workspace.clear, key.New)
        add_action(central, _("Open a table…"), self.commands.open_file, key.Open)
        add_action(central, _("Export this step"), self.commands.export_step, "Ctrl+E")
        self.setCentralWidget(central)
        central.show()
        central.setFocus()

    def _lay_out(self) -> QWidget:
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=GAP)
        splitter.addWidget(self.board)
        splitter.addWidget(self.table)
        splitter.setSizes([400, 190])
        middle = QHBoxLayout()
        middle.addWidget(splitter, 1)
        middle.addWidget(self.explanation)
        stage = QVBoxLayout()
        stage.setContentsMargins(GAP, GAP - 1, GAP, GAP)
        stage.setSpacing(GAP)
        stage.addWidget(self.top_bar)
        stage.addLayout(middle, 1)
        stage.addWidget(self.transport)

        central = QWidget()
        central.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # a click anywhere ends typing in a field
        layout = QHBoxLayout(central)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.sidebar)
        layout.addLayout(stage, 1)
        return central
