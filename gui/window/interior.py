"""Everything inside the window. It is built afresh for a new language or theme."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSplitter, QVBoxLayout, QWidget

from gui.views.board import GAP, Board
from gui.views.explanation.panel import ExplanationPanel
from gui.views.theme import Theme
from gui.window.actions import Actions
from gui.window.drawing_bar import TOOLS, DrawingBar
from gui.window.remark import Remark
from gui.window.sidebar import Sidebar
from gui.window.top_bar import TopBar
from gui.window.transport import Transport
from gui.workspace import row_commands
from gui.workspace.document import Document
from gui.workspace.workspace import NO_ROWS

if TYPE_CHECKING:
    from gui.window.table_pane import TablePane

EXPLANATION_SHARE = 0.266  # of the window's width: 340 pixels of 1280


class Interior(QWidget):
    def __init__(self, document: Document, theme: Theme, new_window: Callable[[], object]) -> None:
        super().__init__()
        self.workspace = workspace = document.workspace
        self.theme = theme
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # a click anywhere ends typing in a field
        self.commands = Actions(self, document, theme, new_window)
        self.sidebar = Sidebar(workspace, theme)
        self.top_bar = TopBar(self.commands, theme)
        self.drawing_bar = DrawingBar(workspace, theme)
        self.board = Board(workspace, theme)
        self.table: TablePane | None = None  # made when it is first shown
        self.explanation = ExplanationPanel(workspace, theme)
        self.transport = Transport(workspace.player, theme)
        self.remark = Remark(self.board)
        self._lay_out()
        workspace.remarked.connect(self.remark.say)
        workspace.view_changed.connect(self._show_or_hide)
        workspace.player.run_changed.connect(self._show_or_hide)
        self._show_or_hide()

    def take_key(self, event: QKeyEvent) -> bool:
        """For keys that no control with the keyboard's focus wanted."""
        workspace, key = self.workspace, Qt.Key
        if event.matches(QKeySequence.StandardKey.Paste):
            self.commands.paste_table()
        elif event.matches(QKeySequence.StandardKey.SelectAll):
            workspace.select(np.arange(workspace.dataset.row_count))
        elif event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        ):
            return False
        elif key.Key_1 <= event.key() <= key.Key_9:
            row_commands.choose_class(workspace, event.key() - key.Key_1)
        elif event.key() == key.Key_Escape and len(workspace.selected):
            workspace.select(NO_ROWS)
        elif action := self._letter_keys().get(event.key()):
            action()
        else:
            return self.transport.take_key(event)
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = min(EXPLANATION_SHARE * self.width(), 0.48 * self.height())
        self.explanation.setFixedWidth(max(round(width), 310))

    def _letter_keys(self) -> dict[int, Callable[[], None]]:
        workspace, selected = self.workspace, self.workspace.selected
        return {
            **{ord(each.key): partial(self.drawing_bar.choose, each.tool) for each in TOOLS},
            Qt.Key.Key_G: self.drawing_bar.toggle_snap,
            Qt.Key.Key_F: self.board.fit,
            Qt.Key.Key_H: partial(row_commands.toggle_held_out, workspace, selected),
            Qt.Key.Key_Delete: partial(row_commands.remove, workspace, selected),
            Qt.Key.Key_Backspace: partial(row_commands.remove, workspace, selected),
        }

    def _show_or_hide(self) -> None:
        workspace = self.workspace
        self.drawing_bar.setVisible(workspace.player.page.figures[0].drawing is not None)
        if workspace.view.table_shown and self.table is None:
            from gui.window.table_pane import TablePane  # it brings the importer's rules with it

            self.table = TablePane(workspace, self.theme)
            self._splitter.addWidget(self.table)
            self._splitter.setSizes([330, 230])
        if self.table is not None:
            self.table.setVisible(workspace.view.table_shown)

    def _lay_out(self) -> None:
        self._splitter = QSplitter(
            Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=GAP
        )
        self._splitter.addWidget(self.board)
        figures = QVBoxLayout()
        figures.setSpacing(5)
        figures.addWidget(self.drawing_bar)
        figures.addWidget(self._splitter, 1)
        middle = QHBoxLayout()
        middle.setSpacing(GAP)
        middle.addLayout(figures, 1)
        middle.addWidget(self.explanation)
        stage = QVBoxLayout()
        stage.setContentsMargins(GAP, GAP - 2, GAP, GAP)
        stage.setSpacing(GAP - 2)
        stage.addWidget(self.top_bar)
        stage.addLayout(middle, 1)
        stage.addWidget(self.transport)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.sidebar)
        layout.addLayout(stage, 1)
