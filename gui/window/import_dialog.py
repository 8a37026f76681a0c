"""The preview of a table as it was read, where every guess can be corrected."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QProgressBar,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from gui.data.dataset import Aim, Dataset, Role
from gui.data.importing import (
    SEPARATORS,
    SPACES,
    ColumnType,
    MistypedNumberError,
    Reading,
    ReadOptions,
    UnsettledReadingError,
)
from gui.data.plane import blank_table
from gui.data.roles.targets import aimed
from gui.file_names import readable
from gui.text import InputError, _, without_flags
from gui.views.table.grid import Grid
from gui.views.table.model import DatasetModel
from gui.views.theme import Theme
from gui.window.column_menu import add_role_and_type, below_heading
from gui.window.widgets import Menu, label, pop_up
from gui.workspace.table_reader import TableReader

MOST_NOTES = 4


class _DetectedOption(Menu):
    """A drop-down list whose first entry means "detect", and shows what was detected."""

    def __init__(self, name: str, choices: Mapping[Any, str]) -> None:
        super().__init__(name)
        self.title = label(name, "label")
        self.offer(choices)

    def offer(self, choices: Mapping[Any, str]) -> None:
        self.choices = choices
        self.clear()
        self.addItems([_("Detect"), *choices.values()])

    @property
    def value(self) -> Any:
        return [None, *self.choices][self.currentIndex()]

    def show_detected(self, value: object, *, applies: bool = True) -> None:
        if self.value is None and value is not None:
            self.setItemText(0, _("{value} (detected)", value=self.choices.get(value, value)))
        self.setVisible(applies)
        self.title.setVisible(applies)


class ImportDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        theme: Theme,
        source: Path | bytes,
        aim: Aim | None = None,
        *,
        training: Dataset | None = None,
    ) -> None:
        """The target that is shown is the one that a task with this `aim` will take.

        With a `training` table, the file holds rows to test on.
        """
        super().__init__(parent)
        self.aim, self.training = aim, training
        self.setWindowTitle(
            _("Import {name}", name=readable(source.name))
            if isinstance(source, Path)
            else _("Import the pasted table")
        )
        self.resize(960, 580)
        self.reading: Reading | None = None
        self.types: dict[int, ColumnType] = {}
        self.roles: dict[int, Role] = {}
        self.reader = TableReader(source, self)
        self.grid = Grid()
        self.cells = DatasetModel(blank_table(), theme, self)
        self.grid.setModel(self.cells)
        self.grid.horizontalHeader().sectionClicked.connect(self._show_column_menu)
        # The menu key, for those who use no mouse.
        self.grid.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.grid.customContextMenuRequested.connect(self._show_current_column_menu)
        self.grid.setAccessibleName(_("Table"))
        self.summary = label(wrap=True)
        self.notes = label(style="label", wrap=True)
        self.complaint = label(style="complaint", wrap=True)
        self.progress = QProgressBar(maximum=100, textVisible=False)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.import_button = self.buttons.addButton(
            _("Import"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        self.import_button.setDefault(True)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

        right = QVBoxLayout()
        for widget in (
            self.summary,
            self.grid,
            self.progress,
            self.complaint,
            self.notes,
            self.buttons,
        ):
            right.addWidget(widget, widget is self.grid)
        layout = QHBoxLayout(self)
        layout.setSpacing(14)
        layout.addWidget(self._option_panel())
        layout.addLayout(right, 1)
        self.reader.progressed.connect(self._show_progress)
        self.reader.finished.connect(self._show_outcome)
        self.finished.connect(self.reader.cancel)
        self._read()

    def _option_panel(self) -> QWidget:
        encodings = {
            "utf-8": "UTF-8",
            "utf-16": "UTF-16",
            "utf-16-le": "UTF-16 LE",
            "gb18030": "GBK / GB18030",
            "big5": "Big5",
            "cp1252": "Windows-1252",
        }
        spelled = {"\t": _("Tab"), SPACES: _("Spaces"), ",": _("Comma"), ";": _("Semicolon")}
        self.sheet = _DetectedOption(_("Sheet"), {})
        self.encoding = _DetectedOption(_("Encoding"), encodings)
        self.separator = _DetectedOption(
            _("Separator"), {each: spelled.get(each, each) for each in SEPARATORS}
        )
        self.decimal_mark = _DetectedOption(_("Decimal mark"), {".": "1.5", ",": "1,5"})
        self.header = _DetectedOption(_("First row"), {True: _("Column names"), False: _("Data")})
        self.skip = QSpinBox(minimum=-1, maximum=9999, value=-1)
        self.skip.setSpecialValueText(_("Detect"))
        self.skip.setAccessibleName(_("Lines to skip"))
        self.transpose = QCheckBox(_("Transpose: a sample\nin each column"))
        self.forgive = QCheckBox(_("Read mistyped numbers\nas missing"))

        panel = QWidget()
        panel.setFixedWidth(200)
        layout = QVBoxLayout(panel)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        for guess in (self.sheet, self.encoding, self.separator, self.decimal_mark, self.header):
            guess.title.setContentsMargins(0, 5, 0, 0)
            layout.addWidget(guess.title)
            layout.addWidget(guess)
            guess.activated.connect(self._read_anew)
        layout.addSpacing(5)
        layout.addWidget(label(_("Lines to skip"), "label"))
        layout.addWidget(self.skip)
        for box in (self.transpose, self.forgive):
            layout.addSpacing(8)
            layout.addWidget(box)
        layout.addStretch()
        self.sheet.show_detected(None, applies=False)
        self.forgive.hide()
        self.skip.valueChanged.connect(self._read_anew)
        self.transpose.toggled.connect(self._read_anew)
        self.forgive.toggled.connect(self._read)
        return panel

    def _read_anew(self) -> None:
        """The columns may now be other ones, so what was chosen for them is dropped."""
        self.types, self.roles = {}, {}
        self._read()

    def _read(self) -> None:
        options = ReadOptions(
            encoding=self.encoding.value,
            separator=self.separator.value,
            decimal_mark=self.decimal_mark.value,
            has_header=self.header.value,
            skip_rows=None if self.skip.value() < 0 else self.skip.value(),
            sheet=self.sheet.value,
            transpose=self.transpose.isChecked(),
            mistyped_as_missing=self.forgive.isChecked(),
            types=dict(self.types),
            roles=dict(self.roles),
            training=self.training,
        )
        self.reading = None
        self.import_button.setEnabled(False)
        self.summary.setText(_("Reading…"))
        self.progress.setValue(0)
        self.progress.show()
        self.reader.read(options)

    def _show_progress(self, share: float) -> None:
        self.progress.setValue(round(100 * share))

    def _show_outcome(self, outcome: Reading | InputError) -> None:
        self.progress.hide()
        self.reading = outcome if isinstance(outcome, Reading) else None
        shown = outcome.reading if isinstance(outcome, UnsettledReadingError) else self.reading
        self.import_button.setEnabled(self.reading is not None)
        self.complaint.setText("" if self.reading else without_flags(outcome))
        self.complaint.setVisible(self.reading is None)
        self.notes.setText("\n".join(map(without_flags, shown.notes[:MOST_NOTES])) if shown else "")
        self.notes.setVisible(bool(self.notes.text()))
        if shown is None:
            self.summary.setText(_("The table cannot be read like this."))
            self.cells.show_dataset(replace(blank_table(), columns=()))
            return
        self._show_reading(shown)
        if isinstance(outcome, MistypedNumberError):
            self.forgive.show()
            where = _("The row is counted in the file; here it is the marked cell.")
            self.complaint.setText(f"{self.complaint.text()}\n{where}")
            self.grid.setCurrentIndex(self.cells.index(outcome.row, outcome.column))
        self.import_button.setFocus()

    def _show_reading(self, reading: Reading) -> None:
        options, is_workbook = reading.options, bool(reading.sheet_names)
        dataset = aimed(reading.dataset, self.aim) if self.aim else reading.dataset
        self.cells.show_dataset(dataset)
        self.summary.setText(self._summary(dataset))
        if not self.sheet.choices:
            self.sheet.offer({name: name for name in reading.sheet_names})
        self.sheet.show_detected(options.sheet, applies=is_workbook)
        self.encoding.show_detected(options.encoding, applies=options.encoding is not None)
        self.separator.show_detected(options.separator, applies=options.separator is not None)
        self.decimal_mark.show_detected(options.decimal_mark)
        self.header.show_detected(options.has_header)
        if self.skip.value() < 0:
            self.skip.setSpecialValueText(_("{value} (detected)", value=options.skip_rows or 0))

    def _summary(self, dataset: Dataset) -> str:
        if self.training is not None:
            return _(
                "Rows to test on: {rows:,}.  Each column gets the role that it has in the "
                "training table.",
                rows=dataset.row_count,
            )
        return _(
            "Rows: {rows:,}.  Features: {features}.  Target: {target}.  Click a heading to "
            "change its role or type.",
            rows=dataset.row_count,
            features=len(dataset.features),
            target=dataset.target.name if dataset.target else _("none"),
        )

    def _show_current_column_menu(self) -> None:
        if self.grid.currentIndex().isValid():
            self._show_column_menu(self.grid.currentIndex().column())

    def _show_column_menu(self, position: int) -> None:
        def set_role(role: Role) -> None:
            if role is Role.TARGET:
                self.roles = {other: each for other, each in self.roles.items() if each is not role}
            self.roles[position] = role
            self._read()

        def set_numeric(numeric: bool) -> None:
            self.types[position] = ColumnType.NUMERIC if numeric else ColumnType.CATEGORICAL
            self._read()

        column = self.cells.dataset.columns[position]
        pop_up(
            self,
            lambda menu: add_role_and_type(menu, column, set_role, set_numeric),
            below_heading(self.grid, position),
        )
