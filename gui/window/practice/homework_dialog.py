"""Setting homework: the lessons, the class, and where it goes."""

from itertools import count
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QHBoxLayout,
    QMessageBox,
    QRadioButton,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from gui.engine.entry import Entry
from gui.export.homework_folder import Made, make_homework
from gui.file_names import readable
from gui.practice.class_sheets import MOST_STUDENTS, Student
from gui.practice.homework import MOST_LESSONS, Homework, chosen_seed
from gui.practice.roster import numbered_students, read_roster
from gui.text import InputError, _
from gui.window.file_dialogs import ask_for_file, ask_for_folder
from gui.window.message_box import message_box
from gui.window.practice.lesson_picker import LessonPicker
from gui.window.progress_dialog import ProgressDialog
from gui.window.widgets import label, open_dialog, push_button

SHEET_PATTERNS = "*.xlsx *.xls *.csv *.txt *.ods"


class HomeworkDialog(QDialog):
    chosen = Signal(Homework, Path)

    def __init__(self, parent: QWidget, lesson: Entry) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Set homework"))
        self.resize(760, 480)
        self.roster: list[Student] = []
        self.picker = LessonPicker([lesson])
        self.picker.itemChanged.connect(self._refresh)
        self.by_roster, self.by_count = (
            QRadioButton(_("A roster")),
            QRadioButton(_("Numbered sheets")),
        )
        self.by_roster.setChecked(True)
        self.by_roster.toggled.connect(self._refresh)
        self.open_roster = push_button(_("Open the roster…"), self._ask_for_roster)
        self.roster_words = label(
            _("An xlsx or CSV file with 学号 and 姓名, or id and name."), "label", wrap=True
        )
        self.count = QSpinBox(minimum=1, maximum=MOST_STUDENTS, value=30)
        self.count.setAccessibleName(_("Numbered sheets"))
        self.round = QCheckBox(_("Seek round answers, as for an exam"))
        self.complaint = label(style="complaint", wrap=True)
        self.make = push_button(_("Choose a folder and make it…"), self._ask_for_folder, "offer")
        self._lay_out()
        self._refresh()

    def _lay_out(self) -> None:
        left, right = QVBoxLayout(), QVBoxLayout()
        left.addWidget(
            label(_("A problem from each of up to {most} lessons", most=MOST_LESSONS), "label")
        )
        left.addWidget(self.picker)
        right.setSpacing(10)
        right.addWidget(label(_("Students"), "label"))
        for option, control in ((self.by_roster, self.open_roster), (self.by_count, self.count)):
            line = QHBoxLayout()
            line.addWidget(option, 1)
            line.addWidget(control)
            right.addLayout(line)
        right.insertWidget(2, self.roster_words)
        right.addSpacing(8)
        right.addWidget(self.round)
        about = _(
            "Each student gets a sheet with numbers of their own. You get one file for printing, "
            "one for each student, a blank answer form, and the key with worked solutions."
        )
        right.addStretch()
        right.addWidget(label(about, "label", wrap=True))
        right.addWidget(self.complaint)
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(push_button(_("Cancel"), self.reject))
        buttons.addWidget(self.make)
        right.addLayout(buttons)
        layout = QHBoxLayout(self)
        layout.setSpacing(18)
        layout.addLayout(left, 4)
        layout.addLayout(right, 5)

    def _homework(self) -> Homework:
        students = (
            self.roster if self.by_roster.isChecked() else numbered_students(self.count.value())
        )
        return Homework(self.picker.ticked, students, chosen_seed(), self.round.isChecked())

    def _refresh(self) -> None:
        self.count.setEnabled(self.by_count.isChecked())
        try:
            self.make.setEnabled(bool(self._homework().students))
            self.complaint.clear()
        except InputError as error:
            self.make.setEnabled(False)
            self.complaint.setText(str(error))

    def _ask_for_roster(self) -> None:
        ask_for_file(
            self, _("Open the roster"), f"{_('Tables')} ({SHEET_PATTERNS})", self._read_roster
        )

    def _read_roster(self, path: Path) -> None:
        try:
            self.roster = read_roster(path)
        except InputError as error:
            self.complaint.setText(str(error))
            return
        self.roster_words.setText(
            _(
                "{file}: {count} {count:student|students}, from {first} to {last}",
                file=readable(path.name),
                count=len(self.roster),
                first=self.roster[0],
                last=self.roster[-1],
            )
        )
        self.by_roster.setChecked(True)
        self._refresh()

    def _ask_for_folder(self) -> None:
        ask_for_folder(self, _("Where to put the homework"), self._choose)

    def _choose(self, place: Path) -> None:
        """An empty folder takes it, and any other gets a new folder inside."""
        homework, folder = self._homework(), place
        if any(place.glob("*")):
            folder = next(each for n in count(1) if not (each := place / f"homework-{n}").exists())
        self.accept()
        self.chosen.emit(homework, folder)


def set_homework(window: QWidget, lesson: Entry) -> None:
    def make(homework: Homework, folder: Path) -> None:
        job = make_homework(homework, folder)
        open_dialog(ProgressDialog(window, _("Making the homework…"), job, announce, complain))

    def announce(made: Made) -> None:
        open_dialog(message_box(window, made.summary(), QMessageBox.Icon.Information))

    def complain(error: InputError) -> None:
        open_dialog(message_box(window, str(error), QMessageBox.Icon.Warning))

    dialog = HomeworkDialog(window, lesson)
    dialog.chosen.connect(make)
    open_dialog(dialog)
