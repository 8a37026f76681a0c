"""Marking homework: its folder and the answers in, a report and the marks out."""

from html import escape
from pathlib import Path

from PySide6.QtWidgets import QDialog, QGridLayout, QHBoxLayout, QTextEdit, QVBoxLayout, QWidget

from gui.file_names import readable
from gui.practice.class_report import report
from gui.practice.class_sheets import SUFFIXES
from gui.practice.key_file import read_key
from gui.practice.marking import Marks, mark
from gui.text import InputError, _
from gui.views.theme import Theme
from gui.window.file_dialogs import ask_for_file, ask_for_folder, ask_where_to_save
from gui.window.practice.homework_dialog import SHEET_PATTERNS
from gui.window.widgets import label, push_button
from gui.workspace.marks_file import write_marks


class MarkingDialog(QDialog):
    def __init__(self, parent: QWidget, theme: Theme) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Mark homework"))
        self.resize(820, 560)
        self.theme = theme
        self.folder: Path | None = None
        self.answers: Path | None = None
        self.marks: Marks | None = None
        self.open_folder = push_button(_("The homework's folder…"), self._ask_for_folder)
        self.open_answers = push_button(_("The students' answers…"), self._ask_for_answers)
        self.folder_words = label(_("The one that has the key, in “teacher”"), "label", wrap=True)
        self.answers_words = label(
            _("A row for each student, with 学号 or id, and Q1, Q2, …"), "label", wrap=True
        )
        self.report = QTextEdit(readOnly=True)
        self.report.setAccessibleName(_("Mark homework"))
        self.report.setPlaceholderText(
            _("What needs a look, and what the class found hard, will stand here.")
        )
        self.status = label(wrap=True)
        self.again = push_button(_("Mark again"), self._mark)
        self.save = push_button(_("Save the marks…"), self._ask_where, "offer")

        choices = QGridLayout()
        choices.setColumnStretch(1, 1)
        pairs = ((self.open_folder, self.folder_words), (self.open_answers, self.answers_words))
        for line, (button, words) in enumerate(pairs):
            choices.addWidget(button, line, 0)
            choices.addWidget(words, line, 1)
        buttons = QHBoxLayout()
        buttons.addWidget(self.status, 1)
        for button in (self.again, push_button(_("Close"), self.reject), self.save):
            buttons.addWidget(button)
        layout = QVBoxLayout(self)
        layout.addLayout(choices)
        layout.addWidget(self.report, 1)
        layout.addLayout(buttons)
        self._mark()

    def _ask_for_folder(self) -> None:
        def take(folder: Path) -> None:
            self.folder = folder
            self.folder_words.setText(readable(folder))
            self._mark()

        ask_for_folder(self, _("The homework's folder"), take)

    def _ask_for_answers(self) -> None:
        def take(answers: Path) -> None:
            self.answers = answers
            self.answers_words.setText(readable(answers))
            self._mark()

        ask_for_file(self, _("The students' answers"), f"{_('Tables')} ({SHEET_PATTERNS})", take)

    def _mark(self) -> None:
        self.marks = None
        self.report.clear()
        self.status.clear()
        try:
            key = None if self.folder is None else read_key(self.folder)
            if key is not None and self.answers is not None:
                self.marks = mark(key, self.answers)
                self.report.setHtml(self._html(self.marks))
        except InputError as error:
            self.report.setHtml(self._section(str(error), [], self.theme.alarm))
        self.again.setEnabled(self.folder is not None and self.answers is not None)
        self.save.setEnabled(self.marks is not None)

    def _html(self, marks: Marks) -> str:
        theme = self.theme
        return "".join(
            self._section(each.title, each.lines, theme.alarm if each.needs_a_look else theme.model)
            for each in report(marks)
        )

    def _section(self, title: str, lines: list[str], color: str) -> str:
        heading = f'<b style="color: {color}">{escape(title)}</b>'
        return f'<p style="line-height: 130%">{"<br>".join([heading, *map(escape, lines)])}</p>'

    def _ask_where(self) -> None:
        ask_where_to_save(self, _("Save the marks"), "marks", SUFFIXES, self._write)

    def _write(self, path: Path) -> None:
        assert self.marks is not None
        assert self.folder is not None
        assert self.answers is not None
        try:
            write_marks(self.marks, path, self.folder, self.answers)
            self.status.setText(_("Saved {name}.", name=readable(path.name)))
        except InputError as error:
            self.status.setText(str(error))
