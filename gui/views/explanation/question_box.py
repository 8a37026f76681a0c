"""The controls of "Try it first": the answer, the hint, the verdict, and what was missed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import (
    QGridLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from gui.page.questions import ChooseOne, ClickSpot, Question, verdict
from gui.text import _
from gui.views.plain_text import button_text
from gui.workspace.quiz import Attempt, Quiz
from gui.workspace.workspace import Workspace

MOST_MISSED = 6


class _AnswerField(QLineEdit):
    def event(self, event: QEvent) -> bool:
        """It takes the keyboard unasked, so until something is typed Ctrl+Z is the window's."""
        if event.type() is QEvent.Type.ShortcutOverride and not self.text():
            return False
        return super().event(event)


def _is_editing(widget: QWidget | None) -> bool:
    """In the table, or in a field. Taking the keyboard from there would write half a value."""
    return isinstance(widget, QLineEdit | QTableView) and widget.isVisible()


class QuestionBox(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self.player = workspace, workspace.player
        self.message = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText, margin=8)
        self.field = _AnswerField()
        self.field.setAccessibleName(_("Your answer"))
        self.field.returnPressed.connect(self._check)
        self.buttons: list[QPushButton] = []
        self.grid = QGridLayout()
        self.grid.setSpacing(4)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 2)
        layout.setSpacing(6)
        layout.addWidget(self.message)
        layout.addWidget(self.field)
        layout.addLayout(self.grid)
        self._question: Question | None = None

    def refresh(self) -> None:
        player, quiz, question = self.player, self.player.quiz, self.player.question
        self.setVisible(quiz is not None)
        if self.field.hasFocus() and question is None:
            self.field.clearFocus()
        for button in self.buttons:
            button.clearFocus()
            button.hide()
            button.deleteLater()
        self.buttons = []
        self._say("", "")
        self.field.setVisible(question is not None and not isinstance(question, ChooseOne))
        if quiz is None:
            return
        attempt = quiz.attempts.get(player.step.address)
        if question is not None:
            self._ask(question, attempt)
        elif player.at_end and quiz.attempts:
            self._sum_up(quiz, attempt)
        elif attempt is not None:
            self._say(self._verdict(attempt), "right" if attempt.right else "wrong")
        self._question = question

    def _ask(self, question: Question, attempt: Attempt | None) -> None:
        if attempt is not None and attempt.wrong_answers:
            hint = attempt.slip.explanation if attempt.slip else question.hint
            self._say(_("Not quite. {hint}", hint=hint), "wrong")
        if isinstance(question, ChooseOne):
            narrow = max(map(len, question.options)) <= 14
            for option, text in enumerate(question.options):
                self._add(text, partial(self.workspace.answer, str(option)), "offer", narrow=narrow)
        else:
            spot = isinstance(question, ClickSpot)
            self.field.setPlaceholderText(
                _("two numbers") if spot else _("a number, a fraction or arithmetic")
            )
            if question is not self._question:
                self.field.clear()
            self.field.selectAll()
            if not _is_editing(self.window().focusWidget()):
                self.field.setFocus()
            self._add(_("Check"), self._check, "offer")
        self._add(_("Show me"), partial(self.workspace.answer, None), "")

    def _sum_up(self, quiz: Quiz, last: Attempt | None) -> None:
        run = self.player.run
        missed = [address for address, attempt in quiz.attempts.items() if attempt.missed]
        score = _(
            "Right at the first try: {right} of {total}.",
            right=len(quiz.attempts) - len(missed),
            total=len(quiz.attempts),
        )
        lines = [self._verdict(last)] if last else []
        self._say(
            "\n".join([*lines, score, *([_("Look again at:")] if missed else [])]),
            "wrong" if missed else "right",
        )
        for index in filter(lambda found: found is not None, map(run.find, missed[:MOST_MISSED])):
            assert index is not None
            self._add(run.page(index).title, partial(self.player.seek, index), "")

    def _verdict(self, attempt: Attempt) -> str:
        ask = self.player.step.question
        if ask is None:
            return ""
        words = verdict(ask(), self.player.run.lesson.digits, right=attempt.right)
        return f"{attempt.slip.explanation} {words}" if attempt.slip else words

    def _check(self) -> None:
        self.workspace.answer(self.field.text())

    def _add(
        self, text: str, on_click: Callable[[], object], style: str, *, narrow: bool = False
    ) -> None:
        button = QPushButton(button_text(text, 120 if narrow else 270))
        button.setObjectName(style)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(lambda: on_click())
        count = len(self.buttons)
        if narrow:
            self.grid.addWidget(button, count // 2, count % 2)
        else:
            self.grid.addWidget(button, count, 0, 1, 2)
        self.buttons.append(button)

    def _say(self, words: str, style: str) -> None:
        self.message.setText(words)
        self.message.setVisible(bool(words))
        if self.message.objectName() != style:
            self.message.setObjectName(style)
            self.message.style().polish(self.message)
