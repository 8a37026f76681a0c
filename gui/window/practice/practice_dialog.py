"""Practice: fresh problems from chosen lessons, a mixed test, and a review of what was missed."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFrame, QHBoxLayout, QVBoxLayout, QWidget

from gui.engine.entry import Entry
from gui.kit.posing import Asked
from gui.lessons.catalogue import CATALOGUE
from gui.page.color import ALARM, MUTED
from gui.practice.problems import PRECISION
from gui.practice.session import OpenProblem, Session
from gui.text import InputError, _
from gui.views.block_view import BlockView
from gui.views.explanation.problem_blocks import data_block
from gui.views.scroller import scroller
from gui.views.theme import Theme
from gui.window.practice.lesson_picker import LessonPicker
from gui.window.practice.question_row import QuestionRow
from gui.window.widgets import label, push_button
from gui.workspace.practice_record import LessonRecord, note_first_try, read_record
from gui.workspace.workspace import Workspace

PICKER_WIDTH, WIDEST_DATA = 250, 330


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
        self.scroller = scroller(QWidget())
        self.scroller.setWidgetResizable(True)
        self._lay_out()
        self._show(self.session)
        self._follow_ticks()

    def _lay_out(self) -> None:
        left = QVBoxLayout()
        left.addWidget(label(_("Tick lessons or chapters"), "label"))
        for widget in (self.picker, self.new, self.test, self.review):
            left.addWidget(widget)
        card = QFrame()
        card.setObjectName("card")
        QVBoxLayout(card).addWidget(self.scroller)
        bottom = QHBoxLayout()
        bottom.addWidget(self.status, 1)
        bottom.addWidget(self.hand_in)
        bottom.addWidget(push_button(_("Close"), self.reject))
        right = QVBoxLayout()
        right.addWidget(card, 1)
        right.addWidget(self.complaint)
        right.addLayout(bottom)
        layout = QHBoxLayout(self)
        layout.addLayout(left)
        layout.addLayout(right, 1)

    def _show(self, session: Session) -> None:
        self.workspace.practice = self.session = session
        self.rows = []
        content = QWidget()
        layout = QVBoxLayout(content)
        for problem in session.problems:
            self._add_problem(layout, problem)
        layout.addStretch()
        self.scroller.takeWidget().deleteLater()
        self.scroller.setWidget(content)
        self._refresh()
        (self.rows[0].field or self.new).setFocus()

    def _add_problem(self, layout: QVBoxLayout, problem: OpenProblem) -> None:
        posed = problem.problem.posed
        layout.addWidget(label(str(problem.entry.title), "brand"))
        layout.addWidget(label(posed.statement, "prose", wrap=True))
        questions = QVBoxLayout()
        for place in range(len(posed.questions)):
            row = QuestionRow(
                problem, place, self.theme, self._record, in_test=self.session.is_test
            )
            row.judged.connect(self._refresh)
            row.step_wanted.connect(self._open_step)
            questions.addWidget(row)
            self.rows.append(row)
        data, body = BlockView(self.theme, partial(data_block, posed)), QHBoxLayout()
        body.setSpacing(22)
        width = round(data_block(posed, 2 * WIDEST_DATA).width) + 1
        if 1 < width <= WIDEST_DATA:  # it then stays in sight beside the questions
            data.setFixedWidth(width)
            body.addWidget(data, alignment=Qt.AlignmentFlag.AlignTop)
        else:
            layout.addWidget(data)
        body.addLayout(questions, 1)
        layout.addSpacing(4)
        layout.addLayout(body)
        layout.addSpacing(12)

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
                self.scroller.ensureWidgetVisible(row)
        self._refresh()

    def _open_step(self, question: Asked) -> None:
        self.accept()
        self.workspace.show_step(question.scene, question.step)
        self.workspace.remarked.emit(_("Ctrl+P goes back to your problem."))
