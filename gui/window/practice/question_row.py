"""One question of a practice problem: its answer, the verdict, and then the working."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QRadioButton, QVBoxLayout, QWidget

from gui.page.answer_keys import LETTERS, ChoiceKey
from gui.practice.session import OpenProblem, Recorder
from gui.text import InputError, _
from gui.views.block_view import BlockView
from gui.views.explanation.problem_blocks import solution_block
from gui.views.plain_text import button_text
from gui.views.theme import Theme
from gui.window.widgets import label, push_button, restyle


class QuestionRow(QWidget):
    judged = Signal()
    step_wanted = Signal(object)  # the question

    def __init__(
        self, problem: OpenProblem, place: int, theme: Theme, record: Recorder, *, in_test: bool
    ) -> None:
        super().__init__()
        self.problem, self.place, self.record, self.in_test = problem, place, record, in_test
        self.question = question = problem.problem.posed.questions[place]
        self.attempt = problem.attempt(place)
        self.field: QLineEdit | None = None
        self.options: list[QRadioButton] = []
        self.message = label(wrap=True)
        self.message.setMargin(6)
        self.solution = BlockView(theme, partial(solution_block, question, with_symbols=True))
        self.check = push_button(_("Check"), self._check, "offer")
        self.reveal = push_button(_("Show me"), self._reveal)
        self.open_step = push_button(
            _("See this step in the lesson"), partial(self.step_wanted.emit, question)
        )

        layout, line = QVBoxLayout(self), QHBoxLayout()
        layout.setContentsMargins(0, 0, 0, 6)
        layout.setSpacing(5)
        layout.addWidget(label(f"{place + 1}.  {question.prompt}", "prose", wrap=True))
        if isinstance(question.key, ChoiceKey):
            for letter, option in zip(LETTERS, question.key.options, strict=False):
                layout.addWidget(self._option(letter, option))
        else:
            line.addWidget(self._field())
        for button in (self.check, self.reveal, self.open_step):
            line.addWidget(button)
        line.addStretch()
        layout.addLayout(line)
        layout.addWidget(self.message)
        layout.addWidget(self.solution)
        self.refresh()

    def refresh(self) -> None:
        settled, verdict = self.attempt.settled, self.attempt.verdict
        for widget in (self.check, self.reveal):
            widget.setVisible(not settled and not self.in_test)
        for shown in (self.open_step, self.solution):
            shown.setVisible(settled)
        for option in self.options:
            option.setEnabled(not settled)
        if self.field is not None:
            self.field.setReadOnly(settled)
        shown_answer = self.question.key.shown
        if verdict is not None and verdict.right:
            self.say(_("Right: {solution}.", solution=shown_answer), "right")
            return
        words = (
            []
            if verdict is None
            else [str(verdict.slip.explanation) if verdict.slip else _("Not quite.")]
        )
        if settled:
            words.append(_("The answer is {solution}. Here is how.", solution=shown_answer))
        self.say(" ".join(words), "wrong")

    def say(self, words: str, style: str) -> None:
        self.message.setText(words)
        self.message.setVisible(bool(words))
        restyle(self.message, style)

    def _field(self) -> QLineEdit:
        field = self.field = QLineEdit(self.attempt.typed)
        field.setAccessibleName(self.question.prompt)
        field.setPlaceholderText(_("a number, a fraction or arithmetic"))
        field.setFixedWidth(230)
        field.textChanged.connect(self._type)
        field.returnPressed.connect(self.focusNextChild if self.in_test else self._check)
        return field

    def _option(self, letter: str, text: str) -> QRadioButton:
        option = QRadioButton(button_text(f"{letter}. {text}", 640))
        option.setChecked(self.attempt.typed == letter)
        option.clicked.connect(lambda: self._type(letter))
        self.options.append(option)
        return option

    def _type(self, typed: str) -> None:
        self.attempt.typed = typed

    def _check(self) -> None:
        if not self.attempt.typed.strip():
            self.say(_("Give an answer first."), "wrong")
        elif not self.attempt.settled:
            self._judge(self.problem.check)

    def _reveal(self) -> None:
        self._judge(self.problem.reveal)

    def _judge(self, judge: Callable[[int, Recorder], None]) -> None:
        try:
            judge(self.place, self.record)
        except InputError as error:
            self.say(str(error), "wrong")
        else:
            self.refresh()
            self.judged.emit()
