"""Choosing the target, the features, and what becomes of rows with missing cells."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from gui.data.dataset import Column, Role
from gui.data.limits import MOST_CLASSES
from gui.data.roles.unusable import why_unusable
from gui.engine.needs import Task
from gui.engine.run import Run
from gui.engine.samples import MISSING, Samples
from gui.engine.summary import reason_unused
from gui.text import _
from gui.window.widgets import Menu, label
from gui.workspace import column_commands
from gui.workspace.workspace import Workspace

Check = Qt.CheckState


def _description(column: Column, samples: Samples) -> str:
    has_reason = column.role is Role.ID or column in samples.skipped or why_unusable(column)
    if has_reason and column not in samples.sources:
        return _("Not used: {reason}", reason=reason_unused(column, samples))
    kind = _("numbers")
    if not column.is_numeric:
        kind = _("{n} {n:category|categories}", n=len(column.classes))
    missing = len(column.values) - column.known_count
    return _("{kind}; {n:,} missing", kind=kind, n=missing) if missing else kind


class ColumnsDialog(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("What is being learnt"))
        self.resize(560, 540)
        self.workspace = workspace
        lesson = Run(workspace.scene).lesson  # the run on show may still be of an older table
        self.samples = samples = lesson.samples
        self.columns = samples.dataset.columns
        self.target = Menu(_("Target"))
        if samples.needs.task is Task.NO_TARGET or samples.target is None:
            self.target.addItem(_("none"))
        for column in filter(self._could_be_target, self.columns):
            self.target.addItem(str(column.name), column.name.original)
        if (target := samples.target or samples.dataset.target) is not None:
            self.target.setCurrentIndex(self.target.findData(target.name.original))
        self.target.currentIndexChanged.connect(self._set_target_aside)
        self.missing = Menu(str(MISSING.label))
        for option in MISSING.options:
            self.missing.addItem(str(option.label))
        self.missing.setCurrentIndex(
            [each.value for each in MISSING.options].index(lesson.settings[MISSING])
        )
        self.features = QTreeWidget(columnCount=2)
        self.features.setRootIsDecorated(False)
        self.features.setHeaderHidden(True)
        self.features.setAccessibleName(_("Features"))
        self.features.setColumnWidth(0, 210)
        self.items = [self._item(column) for column in self.columns]
        self.buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.accepted.connect(self._apply)
        self._lay_out(has_gaps=lesson.has_use_for(MISSING))
        self._set_target_aside()

    def _could_be_target(self, column: Column) -> bool:
        if column is self.samples.dataset.target:
            return True
        if self.workspace.scene.entry.lesson.needs.task is Task.REGRESSION:
            return column.as_numeric() is not None
        return len(column.classes) <= MOST_CLASSES

    def _item(self, column: Column) -> QTreeWidgetItem:
        item = QTreeWidgetItem(
            self.features, [str(column.name), _description(column, self.samples)]
        )
        item.setForeground(1, self.palette().placeholderText())
        # A target that was only guessed becomes a feature once another is chosen.
        is_spare = column.role is Role.TARGET and self.samples.dataset.guessed
        item.setCheckState(
            0, Check.Checked if column.role is Role.FEATURE or is_spare else Check.Unchecked
        )
        return item

    def _lay_out(self, *, has_gaps: bool) -> None:
        heading = QHBoxLayout()
        heading.addWidget(label(_("Features")), 1)
        for text, state in ((_("Tick all"), Check.Checked), (_("Tick none"), Check.Unchecked)):
            button = QPushButton(text, autoDefault=False)
            button.clicked.connect(lambda _checked, state=state: self._tick_all(state))
            heading.addWidget(button)
        form = QFormLayout()
        colours_only = self.samples.needs.task is Task.NO_TARGET
        form.addRow(label(_("Colour by") if colours_only else _("Target")), self.target)
        if has_gaps:
            form.addRow(label(str(MISSING.label)), self.missing)
        layout = QVBoxLayout(self)
        layout.addLayout(form)
        layout.addLayout(heading)
        layout.addWidget(self.features, 1)
        layout.addWidget(self.buttons)

    def _tick_all(self, state: Qt.CheckState) -> None:
        """Row labels and unusable columns are only ever ticked one by one."""
        for column, item in zip(self.columns, self.items, strict=True):
            if state is Check.Unchecked or not (column.role is Role.ID or why_unusable(column)):
                item.setCheckState(0, state)

    def _set_target_aside(self) -> None:
        for column, item in zip(self.columns, self.items, strict=True):
            item.setHidden(column.name.original == self.target.currentData())

    def _apply(self) -> None:
        features = [
            column.name.original
            for column, item in zip(self.columns, self.items, strict=True)
            if item.checkState(0) is Check.Checked and not item.isHidden()
        ]
        missing = MISSING.options[self.missing.currentIndex()].value
        column_commands.choose_columns(self.workspace, self.target.currentData(), features, missing)
