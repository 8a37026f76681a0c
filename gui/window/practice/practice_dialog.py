"""Practice: fresh problems from chosen lessons, a mixed test, and a review of what was missed."""

from PySide6.QtWidgets import QDialog, QHBoxLayout, QTabWidget, QVBoxLayout, QWidget

from gui.engine.entry import Entry
from gui.kit.posing import Asked
from gui.lessons.catalogue import CATALOGUE
from gui.page.color import ALARM, MUTED
from gui.practice.problems import PRECISION
from gui.practice.session import OpenProblem, Session
from gui.text import InputError, _
from gui.views.theme import Theme
from gui.window.practice.lesson_picker import LessonPicker
from gui.window.practice.problem_view import ProblemView
from gui.window.practice.question_row import QuestionRow
from gui.window.widgets import label, push_button
from gui.workspace.practice_record import LessonRecord, note_first_try, read_record
from gui.workspace.workspace import Workspace

PICKER_WIDTH = 290


class PracticeDialog(QDialog):
    """The session is the workspace's, so it is still there after a look at a lesson."""

    def __init__(self, parent: QWidget, workspace: Workspace, theme: Theme) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Practice"))
        self.resize(1120, 660)
        self.workspace, self.theme = workspace, theme
        self.session = workspace.practice or Session([OpenProblem(workspace.scene.entry)])
        self.rows: list[QuestionRow] = []
        self._due: list[Entry] = []
        self.picker = LessonPicker(workspace.practised or [workspace.scene.entry])
        self.picker.setFixedWidth(PICKER_WIDTH)
        self.picker.itemChanged.connect(self._follow_ticks)
        self.new = push_button(_("New problem"), self._new_problem, "offer")
        self.test = push_button(_("Mixed test"), self._mixed_test)
        self.review = push_button("", self._review)
        self.hand_in = push_button(_("Hand in"), self._hand_in, "offer")
        self.status = label(wrap=True)
        self.complaint = label(style="complaint", wrap=True)
        self.views = QTabWidget(tabBarAutoHide=True)
        self._lay_out()
        self._show(self.session)
        self._follow_ticks()

    def _lay_out(self) -> None:
        left = QVBoxLayout()
        left.addWidget(label(_("Tick lessons or chapters"), "label"))
        for widget in (self.picker, self.new, self.test, self.review):
            left.addWidget(widget)
        bottom = QHBoxLayout()
        bottom.addWidget(self.status, 1)
        bottom.addWidget(self.hand_in)
        bottom.addWidget(push_button(_("Close"), self.reject))
        right = QVBoxLayout()
        right.addWidget(self.views, 1)
        right.addWidget(self.complaint)
        right.addLayout(bottom)
        layout = QHBoxLayout(self)
        layout.addLayout(left)
        layout.addLayout(right, 1)

    def _show(self, session: Session) -> None:
        self.workspace.practice = self.session = session
        self.rows = []
        while (old := self.views.widget(0)) is not None:
            self.views.removeTab(0)
            old.deleteLater()
        for problem in session.problems:
            rows = [
                self._row(problem, place) for place in range(len(problem.problem.posed.questions))
            ]
            self.views.addTab(
                ProblemView(problem.problem, rows, self.theme), str(problem.entry.title)
            )
            self.rows += rows
        self.views.setCurrentIndex(session.current)
        self._refresh()
        (self.rows[0].field or self.views).setFocus()

    def _row(self, problem: OpenProblem, place: int) -> QuestionRow:
        row = QuestionRow(problem, place, self.theme, self._record, in_test=self.session.is_test)
        row.judged.connect(self._refresh)
        row.step_wanted.connect(self._open_step)
        return row

    def _refresh(self) -> None:
        session = self.session
        self.hand_in.setVisible(session.is_test and not session.is_finished)
        score = _(
            "Right at the first try: {right} of {total}.", right=session.score, total=len(self.rows)
        )
        self.status.setText(score if session.is_finished else str(PRECISION))
        try:
            records = read_record().lessons
        except InputError as error:
            records = {}
            self.complaint.setText(str(error))
        self.complaint.setVisible(bool(self.complaint.text()))
        self._due = [each for each in CATALOGUE if records.get(each.id, LessonRecord()).missed]
        for entry, item in self.picker.lesson_items.items():
            if record := records.get(entry.id):
                item.setText(1, f"{record.right} / {record.asked}")
                item.setForeground(1, self.theme.color(ALARM if record.missed else MUTED))
                item.setToolTip(1, _("Right at the first try. Red: there is a miss to review."))
        self.review.setText(_("Review misses ({count})", count=len(self._due)))
        self.review.setEnabled(bool(self._due))

    def _record(self, entry: Entry, place: int, right: bool) -> None:
        try:
            note_first_try(entry, place, right)
        except InputError as error:
            self.complaint.setText(str(error))

    def _follow_ticks(self) -> None:
        ticked = self.workspace.practised = self.picker.ticked
        self.new.setEnabled(bool(ticked))
        self.test.setEnabled(bool(ticked))

    def _new_problem(self) -> None:
        self._show(Session.one_of(self.picker.ticked, self.session.problems[0].entry))

    def _mixed_test(self) -> None:
        self._show(Session.mixed_test(self.picker.ticked))

    def _review(self) -> None:
        """With fresh numbers, since the old answers have been seen."""
        self._show(Session.one_of(self._due, self.session.problems[0].entry))

    def _hand_in(self) -> None:
        errors = self.session.unreadable()
        if not errors:
            self.session.hand_in(self._record)
        for row in reversed(self.rows):
            row.refresh()
            if error := errors.get((row.problem, row.place)):
                row.say(str(error), "wrong")
                self.views.setCurrentIndex(self.session.problems.index(row.problem))
                (row.field or row).setFocus()
        self._refresh()

    def _open_step(self, question: Asked) -> None:
        self.session.current = self.views.currentIndex()
        self.accept()
        self.workspace.show_step(question.scene, question.step)
        self.workspace.remarked.emit(_("Ctrl+P goes back to your problem."))
