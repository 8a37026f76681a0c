"""The data set as a table, linked to the figures."""

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QFrame, QTableView

from gui.data.dataset import Role
from gui.page.color import FOCUS, INK, MUTED, Color
from gui.views.theme import Theme
from gui.workspace.workspace import Workspace

Index = QModelIndex | QPersistentModelIndex
TOP = QModelIndex()


class DatasetModel(QAbstractTableModel):
    def __init__(self, workspace: Workspace, theme: Theme, parent: QTableView) -> None:
        super().__init__(parent)
        self.workspace, self.theme = workspace, theme
        self.dataset = workspace.scene.dataset
        workspace.scene_changed.connect(self._follow_scene)

    def rowCount(self, parent: Index = TOP) -> int:
        return self.dataset.row_count

    def columnCount(self, parent: Index = TOP) -> int:
        return len(self.dataset.columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        column = self.dataset.columns[index.column()]
        value = column.values[index.row()]
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return column.text_of(value)
            case Qt.ItemDataRole.TextAlignmentRole:
                return Qt.AlignmentFlag.AlignCenter
            case Qt.ItemDataRole.ForegroundRole:
                return self.theme.color(
                    INK if column.role in (Role.FEATURE, Role.TARGET) else MUTED
                )
            case Qt.ItemDataRole.BackgroundRole if index.row() in self.workspace.hovered:
                return self.theme.color(FOCUS.faded(0.16))
            case Qt.ItemDataRole.BackgroundRole if column.role is Role.TARGET and column.categories:
                return None if np.isnan(value) else self.theme.color(Color(int(value), 0.18))
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        return (
            section + 1
            if orientation is Qt.Orientation.Vertical
            else str(self.dataset.columns[section].name)
        )

    def _follow_scene(self) -> None:
        old, new = self.dataset, self.workspace.scene.dataset
        if (old.row_count, len(old.columns)) != (new.row_count, len(new.columns)):
            self.beginResetModel()
            self.dataset = new
            self.endResetModel()
        elif new is not old:
            self.dataset = new
            self.layoutChanged.emit()


class DataTable(QTableView):
    def __init__(self, workspace: Workspace, theme: Theme) -> None:
        super().__init__()
        self.workspace = workspace
        self.setModel(DatasetModel(workspace, theme, self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setMouseTracking(True)
        self.verticalHeader().setDefaultSectionSize(24)
        self.horizontalHeader().setDefaultSectionSize(88)
        self.entered.connect(self._hover)
        workspace.hover_changed.connect(self._show_hovered)

    def leaveEvent(self, event: QEvent) -> None:
        self.workspace.hover(None)

    def _hover(self, index: QModelIndex) -> None:
        self.workspace.hover(np.array([index.row()]))

    def _show_hovered(self) -> None:
        rows = self.workspace.hovered
        if len(rows) == 1 and self.isVisible() and not self.underMouse():
            self.scrollTo(self.model().index(int(rows[0]), self.columnAt(0)))
        self.viewport().update()
