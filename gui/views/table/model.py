"""Qt models of a data set: one to look at, and one that edits the workspace."""

import math

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from gui.data.dataset import Column, Dataset, Role
from gui.data.editing.typed import write_block
from gui.engine.needs import Task
from gui.page.color import FOCUS, INK, MUTED, Color
from gui.text import Text, _
from gui.views.plain_text import elided, tool_tip
from gui.views.shortening import Peers
from gui.views.theme import Theme
from gui.workspace.workspace import Workspace

Index = QModelIndex | QPersistentModelIndex
TOP = QModelIndex()
Shown = Qt.ItemDataRole
IN_SIGHT = 10  # columns to either side, from whose headings a shortened one must differ
HEADING_WIDTH = 122

ROLE_NAMES = {
    Role.FEATURE: Text("feature"),
    Role.TARGET: Text("target"),
    Role.ID: Text("row label"),
    Role.IGNORED: Text("ignored"),
}


def type_name(numeric: bool) -> str:
    return _("number") if numeric else _("category")


def exact_text(column: Column, row: int) -> str:
    """Every digit, so that editing or copying a cell never rounds it."""
    value = float(column.values[row])
    if column.is_numeric and not math.isnan(value):
        return repr(value).removesuffix(".0")
    return column.text_of(value)


class DatasetModel(QAbstractTableModel):
    def __init__(self, dataset: Dataset, theme: Theme, parent: QObject) -> None:
        super().__init__(parent)
        self.dataset, self.theme = dataset, theme

    def show_dataset(self, dataset: Dataset) -> None:
        """Rows and columns are added or dropped at the end, so that the view keeps its place."""
        old = self.dataset
        if len(old.columns) != len(dataset.columns) or old.origin is not dataset.origin:
            self.beginResetModel()
            self.dataset = dataset
            self.endResetModel()
            return
        if dataset.row_count > old.row_count:
            self.beginInsertRows(
                TOP, self.rowCount(), self.rowCount() + dataset.row_count - old.row_count - 1
            )
            self.dataset = dataset
            self.endInsertRows()
        elif dataset.row_count < old.row_count:
            self.beginRemoveRows(
                TOP, self.rowCount() + dataset.row_count - old.row_count, self.rowCount() - 1
            )
            self.dataset = dataset
            self.endRemoveRows()
        self.dataset = dataset
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, self.columnCount() - 1)

    def rowCount(self, parent: Index = TOP) -> int:
        return self.dataset.row_count

    def columnCount(self, parent: Index = TOP) -> int:
        return len(self.dataset.columns)

    def data(self, index: Index, role: int = Shown.DisplayRole) -> object:
        row = index.row()
        if row >= self.dataset.row_count:
            return None
        column = self.dataset.columns[index.column()]
        value = column.values[row]
        match role:
            case Shown.DisplayRole:
                return column.text_of(value) or "?"
            case Shown.EditRole:
                return exact_text(column, row)
            case Shown.TextAlignmentRole:
                return Qt.AlignmentFlag.AlignCenter
            case Shown.ForegroundRole:
                in_use = column.role in (Role.FEATURE, Role.TARGET) and not np.isnan(value)
                return self.theme.color(
                    INK if in_use and row not in self.dataset.held_out else MUTED
                )
            case Shown.BackgroundRole if column.role is Role.TARGET and column.categories:
                return None if np.isnan(value) else self.theme.color(Color(int(value), 0.18))
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Shown.DisplayRole
    ) -> object:
        if role == Shown.ToolTipRole and orientation is Qt.Orientation.Horizontal:
            return tool_tip(self.dataset.columns[section].name)
        if role != Shown.DisplayRole:
            return None
        if orientation is Qt.Orientation.Horizontal:
            column = self.dataset.columns[section]
            near = self.dataset.columns[max(section - IN_SIGHT, 0) : section + IN_SIGHT + 1]
            peers = Peers(str(each.name) for each in near)
            name = elided(str(column.name), HEADING_WIDTH, peers)
            return f"{name}\n{ROLE_NAMES[column.role]} · {type_name(column.is_numeric)}"
        if section >= self.dataset.row_count:
            return "+"
        return (
            _("{row} test", row=section + 1)
            if section in self.dataset.held_out
            else str(section + 1)
        )


class EditingModel(DatasetModel):
    """Has one more row than the table; typing there adds a row."""

    def __init__(self, workspace: Workspace, theme: Theme, parent: QObject) -> None:
        super().__init__(workspace.dataset, theme, parent)
        self.workspace = workspace

    def rowCount(self, parent: Index = TOP) -> int:
        return self.dataset.row_count + 1

    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = Shown.DisplayRole) -> object:
        if role == Shown.BackgroundRole and index.row() in self.workspace.hovered:
            return self.theme.color(FOCUS.faded(0.16))
        return super().data(index, role)

    def setData(self, index: Index, value: object, role: int = Shown.EditRole) -> bool:
        if str(value) == (self.data(index, Shown.EditRole) or ""):
            return False
        return self.write(index.row(), index.column(), [[str(value)]])

    def write(self, top: int, left: int, block: list[list[str]]) -> bool:
        workspace = self.workspace
        # A typed value may lie anywhere, so the canvas frames itself anew unless the hand has.
        for key, framing in workspace.view.framings.items():
            workspace.set_framing(key, framing if framing.by_hand else None)
        classes = workspace.scene.entry.lesson.needs.task is not Task.REGRESSION
        return workspace.edit(
            lambda dataset: write_block(dataset, top, left, block, classes=classes)
        )
