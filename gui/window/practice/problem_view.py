"""One practice problem: its statement and data stay in sight, and its questions scroll."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from gui.practice.problems import PracticeProblem
from gui.views.block_view import BlockView
from gui.views.explanation.problem_blocks import data_block
from gui.views.scroller import scroller
from gui.views.theme import Theme
from gui.window.widgets import label

WIDEST_DATA = 330  # that can stand beside the questions


class ProblemView(QFrame):
    def __init__(self, problem: PracticeProblem, rows: Sequence[QWidget], theme: Theme) -> None:
        super().__init__()
        self.setObjectName("card")
        content = QWidget()
        questions = QVBoxLayout(content)
        questions.setContentsMargins(0, 0, 6, 0)
        for row in rows:
            questions.addWidget(row)
        questions.addStretch()
        self.scroller = scroller(content)
        self.scroller.setWidgetResizable(True)

        data, body = BlockView(theme, partial(data_block, problem.posed)), QHBoxLayout()
        body.setSpacing(22)
        width = round(data_block(problem.posed, 2 * WIDEST_DATA).width) + 1
        if 1 < width <= WIDEST_DATA:
            data.setFixedWidth(width)
            body.addWidget(data, alignment=Qt.AlignmentFlag.AlignTop)
        else:
            questions.insertWidget(0, data)
        body.addWidget(self.scroller, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 12, 8, 8)
        layout.addWidget(label(str(problem.entry.title), "brand"))
        layout.addWidget(label(problem.posed.statement, "prose", wrap=True))
        layout.addSpacing(4)
        layout.addLayout(body, 1)
