"""The table that edits the open data, sharing its selection with the figures."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QItemSelectionRange,
    QModelIndex,
    Qt,
)
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QWidget

from algorithms.arrays import Integers
from gui.data.csv_export import tab_separated
from gui.data.dataset import Dataset
from gui.data.editing.rows import set_cells
from gui.data.importing import split_block
from gui.data.limits import MOST_BYTES, too_many_cells
from gui.text import _
from gui.views.table.grid import Grid
from gui.views.table.model import EditingModel, exact_text
from gui.views.theme import Theme
from gui.workspace import row_commands
from gui.workspace.workspace import NO_ROWS, Workspace

MOST_RANGES = 500  # Qt's selection slows with each separate run of rows
Hint = QAbstractItemDelegate.EndEditHint


@dataclass(frozen=True)
class _Block:
    rows: range
    columns: range


class TableEditor(Grid):
    def __init__(self, workspace: Workspace, theme: Theme) -> None:
        super().__init__()
        self.workspace = workspace
        self.cells = EditingModel(workspace, theme, self)
        self.setModel(self.cells)
        self.setMouseTracking(True)
        self.setAccessibleName(_("Table"))
        self._following = False
        self.entered.connect(self._hover)
        self.selectionModel().selectionChanged.connect(self._share_selection)
        workspace.scene_changed.connect(self._follow_data)
        workspace.selection_changed.connect(self._follow_selection)
        workspace.highlight_changed.connect(self._show_hovered)

    def copy(self) -> None:
        blocks, columns = self._blocks(), self.cells.dataset.columns
        positions = sorted({position for block in blocks for position in block.columns})
        rows = sorted({row for block in blocks for row in block.rows})
        lines = ([exact_text(columns[position], row) for position in positions] for row in rows)
        QGuiApplication.clipboard().setText(tab_separated(lines))

    def paste(self) -> None:
        """From the top left of the selection or, with none, below the last row."""
        text, ranges = QGuiApplication.clipboard().text(), self._ranges()
        top = min((each.top() for each in ranges), default=self.cells.dataset.row_count)
        left = min((each.left() for each in ranges), default=0)
        if len(text) > MOST_BYTES:
            self.workspace.remarked.emit(str(too_many_cells()))
        elif block := split_block(text):
            self.cells.write(top, left, block)

    def erase(self) -> None:
        """Whole rows are removed; other cells are emptied."""
        blocks = self._blocks()
        if all(len(block.columns) == self.cells.columnCount() for block in blocks):
            row_commands.remove(self.workspace, self.workspace.selected)
            return

        def emptied(dataset: Dataset) -> Dataset:
            for block in blocks:
                names = (dataset.columns[position].name.original for position in block.columns)
                dataset = set_cells(dataset, block.rows, dict.fromkeys(names, np.nan))
            return dataset

        self.workspace.edit(emptied)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif event.matches(QKeySequence.StandardKey.Paste) and self.cells.dataset.row_count:
            self.paste()
        elif event.matches(QKeySequence.StandardKey.Paste):
            event.ignore()  # the window imports it instead, headings and all
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.erase()
        elif event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Escape):
            event.ignore()  # for playback
        else:
            super().keyPressEvent(event)

    def closeEditor(self, editor: QWidget, hint: Hint) -> None:
        """Enter moves down, as in a spreadsheet."""
        super().closeEditor(editor, hint)
        below = self.currentIndex().siblingAtRow(self.currentIndex().row() + 1)
        if hint is Hint.SubmitModelCache and below.isValid():
            self.setCurrentIndex(below)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_data()
        self._follow_selection()

    def leaveEvent(self, event: QEvent) -> None:
        self.workspace.hover(None)

    def _ranges(self) -> list[QItemSelectionRange]:
        selection = self.selectionModel().selection()
        return [selection.at(position) for position in range(selection.count())]

    def _blocks(self) -> list[_Block]:
        """The selection, without the empty row at the end."""
        end = self.cells.dataset.row_count
        return [
            _Block(
                range(each.top(), min(each.bottom() + 1, end)), range(each.left(), each.right() + 1)
            )
            for each in self._ranges()
            if each.top() < end
        ]

    def _selected_rows(self) -> Integers:
        runs = [np.arange(block.rows.start, block.rows.stop) for block in self._blocks()]
        return np.unique(np.concatenate([NO_ROWS, *runs]))

    def _follow_data(self) -> None:
        if self.isVisible() and self.cells.dataset is not self.workspace.dataset:
            self._following = True
            self.cells.show_dataset(self.workspace.dataset)
            self._following = False
            self.viewport().update()
            self.verticalHeader().viewport().update()

    def _share_selection(self) -> None:
        if not self._following:
            self.workspace.select(self._selected_rows())

    def _follow_selection(self) -> None:
        rows = self.workspace.selected
        if not self.isVisible() or np.array_equal(rows, self._selected_rows()):
            return
        runs = np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1) if len(rows) else []
        selection, last = QItemSelection(), self.cells.columnCount() - 1
        for run in runs[:MOST_RANGES]:
            selection.select(self.cells.index(int(run[0]), 0), self.cells.index(int(run[-1]), last))
        self._following = True
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._following = False
        if len(rows):
            self._scroll_to_row(int(rows[0]))

    def _hover(self, index: QModelIndex) -> None:
        real = index.row() < self.cells.dataset.row_count
        self.workspace.hover(np.array([index.row()]) if real else None)

    def _show_hovered(self) -> None:
        rows = self.workspace.hovered
        if len(rows) == 1 and self.isVisible() and not self.underMouse() and not self.hasFocus():
            self._scroll_to_row(int(rows[0]))
        self.viewport().update()

    def _scroll_to_row(self, row: int) -> None:
        self.scrollTo(self.cells.index(row, max(self.columnAt(0), 0)))
