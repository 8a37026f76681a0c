"""Everything inside the window. It is built afresh for a new language or theme."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSplitter, QVBoxLayout, QWidget

from gui.data.dataset import Dataset
from gui.text import _
from gui.views.arrangement import GAP
from gui.views.board import Board
from gui.views.plain_text import elided
from gui.views.theme import Theme
from gui.window.actions import Actions
from gui.window.drawing_bar import TOOLS, DrawingBar
from gui.window.learning_bar import LearningBar
from gui.window.playback_bar import PlaybackBar
from gui.window.presenting.whereabouts import progress, scene_name
from gui.window.remark import Remark
from gui.window.side_panel import SidePanel
from gui.window.sidebar import Sidebar
from gui.window.top_bar import TopBar
from gui.window.widgets import add_action, label
from gui.workspace import lecture_commands, row_commands
from gui.workspace.document import Document
from gui.workspace.workspace import NO_ROWS

if TYPE_CHECKING:
    from gui.window.table_pane import TablePane

EXPLANATION_SHARE = 0.266  # of the window's width: 340 pixels of 1280
CODE_SHARE = 0.5
PRESENTING_SHARE = 0.35


class Interior(QWidget):
    def __init__(self, document: Document, theme: Theme, new_window: Callable[[], object]) -> None:
        super().__init__()
        self.workspace = workspace = document.workspace
        self.theme = theme
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # a click anywhere ends typing in a field
        self.commands = Actions(self, document, theme, new_window)
        self.sidebar = Sidebar(workspace, theme, self.commands.show_gallery)
        self.top_bar = TopBar(self.commands, theme)
        self.learning = LearningBar(workspace, theme, self.commands.show_columns)
        self.drawing_bar = DrawingBar(workspace, theme)
        self.board = Board(workspace, theme)
        self.table: TablePane | None = None  # made when it is first shown
        self.side = SidePanel(workspace, theme)
        self.explanation = self.side.explanation
        self.footer = label(style="label")  # where the lecture is, while presenting
        self.playback_bar = PlaybackBar(document.clicker, theme)
        self.remark = Remark(self.board)
        self._lay_out()
        workspace.remarked.connect(self.remark.say)
        workspace.display.changed.connect(self.remark.raise_)  # above any figure that is new
        workspace.table_file_wanted.connect(self._export_for_script)
        workspace.view_changed.connect(self._show_or_hide)
        workspace.player.run_changed.connect(self._show_or_hide)
        document.clicker.changed.connect(self._update_footer)
        add_action(
            self,
            _("Search the book index"),
            self.sidebar.search.setFocus,
            QKeySequence.StandardKey.Find,
        )
        self._show_or_hide()

    def take_key(self, event: QKeyEvent) -> bool:
        """For keys that no control with the keyboard's focus wanted."""
        workspace, key = self.workspace, Qt.Key
        if workspace.presenting:  # the lecture has had its keys, and no hidden control gets any
            return False
        if event.matches(QKeySequence.StandardKey.Paste):
            self.commands.paste_table()
        elif event.matches(QKeySequence.StandardKey.SelectAll):
            workspace.select(np.arange(workspace.dataset.row_count))
        elif QKeySequence(event.keyCombination()) == QKeySequence("Ctrl+M"):
            lecture_commands.add_scene(workspace)
        elif event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        ):
            return False
        elif key.Key_1 <= event.key() <= key.Key_9:
            row_commands.choose_class(workspace, event.key() - key.Key_1)
        elif event.key() == key.Key_Escape and len(workspace.selected):
            workspace.select(NO_ROWS)
        elif action := self._plain_keys().get(event.key()):
            action()
        else:
            return not workspace.shows_title and self.playback_bar.take_key(event)
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_side()

    def _export_for_script(self, dataset: Dataset, then: Callable[[Path], object]) -> None:
        self.commands.files.export_for_script(dataset, then)

    def _plain_keys(self) -> dict[int, Callable[[], None]]:
        workspace, selected = self.workspace, self.workspace.selected
        return {
            **{ord(each.key): partial(self.drawing_bar.choose, each.tool) for each in TOOLS},
            Qt.Key.Key_PageDown: self.commands.document.clicker.forward,
            Qt.Key.Key_PageUp: self.commands.document.clicker.back,
            Qt.Key.Key_N: workspace.toggle_notes,
            Qt.Key.Key_G: self.drawing_bar.toggle_snap,
            Qt.Key.Key_F: self.board.fit,
            Qt.Key.Key_H: partial(row_commands.toggle_held_out, workspace, selected),
            Qt.Key.Key_Delete: partial(row_commands.remove, workspace, selected),
            Qt.Key.Key_Backspace: partial(row_commands.remove, workspace, selected),
        }

    def _show_or_hide(self) -> None:
        workspace, presenting = self.workspace, self.workspace.presenting
        for controls in (self.sidebar, self.top_bar, self.playback_bar, self.side.tabs):
            controls.setVisible(not presenting)
        self.footer.setVisible(presenting)
        self._update_footer()
        can_draw = (
            workspace.player.page.figures[0].anchor is not None
            and workspace.player.run.lesson.canvas.drawing is not None
        )
        self.drawing_bar.setVisible(can_draw and not presenting and not workspace.view.code_shown)
        self._size_side()
        if workspace.view.table_shown and self.table is None:
            from gui.window.table_pane import TablePane  # it brings the importer with it

            self.table = TablePane(workspace, self.theme)
            self._splitter.addWidget(self.table)
            self._splitter.setSizes([330, 230])
        if self.table is not None:
            self.table.setVisible(workspace.view.table_shown)

    def _size_side(self) -> None:
        workspace = self.workspace
        width = min(EXPLANATION_SHARE * self.width(), 0.48 * self.height())
        if workspace.view.code_shown:
            width = CODE_SHARE * self.width()
        elif workspace.presenting:
            width = PRESENTING_SHARE * self.width()
        self.side.setFixedWidth(max(round(width), 320))

    def _update_footer(self) -> None:
        if self.workspace.presenting:
            name = elided(scene_name(self.workspace.deck.scene_state), self.width() // 2)
            self.footer.setText(f"{name}    {progress(self.commands.document.clicker)}")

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
        middle.addWidget(self.side)
        stage = QVBoxLayout()
        stage.setContentsMargins(GAP, GAP - 2, GAP, GAP)
        stage.setSpacing(GAP - 2)
        stage.addWidget(self.top_bar)
        stage.addWidget(self.learning)
        stage.addLayout(middle, 1)
        stage.addWidget(self.playback_bar)
        stage.addWidget(self.footer, alignment=Qt.AlignmentFlag.AlignRight)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.sidebar)
        layout.addLayout(stage, 1)
