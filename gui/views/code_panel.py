"""The source of the step in view, with the lines that ran and their values."""

from collections.abc import Sequence
from pathlib import Path

from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Name, Number, String, _TokenType, is_token_subtype
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import (
    QFont,
    QGuiApplication,
    QHideEvent,
    QShowEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QTextEdit, QVBoxLayout, QWidget

from gui.engine.script import python_script, script_dataset, wants_file
from gui.engine.tracing import Excerpt, Trace
from gui.page.color import FOCUS, INK, MODEL, MUTED, Color
from gui.text import _
from gui.views.lettering import FAMILIES, font
from gui.views.theme import Theme
from gui.workspace.slices import Slicer
from gui.workspace.workspace import Workspace

SETTLE_MILLISECONDS = 80  # tracing waits until stepping or dragging has paused this long
CHARACTER_WIDTH = 0.6  # in ems
LINE_LENGTH = 92
TOKEN_COLORS: dict[_TokenType, Color] = {
    Comment: MUTED,
    String: MODEL,
    Keyword: Color(3),
    Number: Color(0),
    Name.Function: Color(0),
}


class CodePanel(QWidget):
    def __init__(self, workspace: Workspace, theme: Theme) -> None:
        super().__init__()
        self.workspace, self.player, self.theme = workspace, workspace.player, theme
        self.source = QTextEdit(readOnly=True)
        self.source.setFrameShape(QFrame.Shape.NoFrame)
        self.source.setAccessibleName(_("Source code"))
        self.source.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.copy_script = QPushButton(_("Copy as Python"))
        self.copy_script.clicked.connect(lambda: self._copy(with_counterpart=False))
        self.copy_counterpart = QPushButton(_("Copy with the scikit-learn call"))
        self.copy_counterpart.clicked.connect(lambda: self._copy(with_counterpart=True))
        buttons = QHBoxLayout()
        buttons.setContentsMargins(10, 0, 10, 6)
        for button in (self.copy_script, self.copy_counterpart):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            buttons.addWidget(button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(2, 0, 2, 0)
        layout.addWidget(self.source)
        layout.addLayout(buttons)
        self._trace: Trace | None = None
        self._tracing = Slicer(self, self._show_trace)
        self._timer = QTimer(self, singleShot=True, interval=SETTLE_MILLISECONDS)
        self._timer.timeout.connect(self.refresh)
        self.player.page_changed.connect(self._refresh_soon)
        self.player.state_changed.connect(self._refresh_soon)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh_soon()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()
        self._stop_tracing()

    def refresh(self) -> None:
        player, run = self.player, self.player.run
        ready = run.finished and run.problem is None and not player.question
        self.copy_script.setEnabled(ready)
        self.copy_counterpart.setEnabled(ready and run.lesson.counterpart() is not None)
        cursor = self._start_page()
        if player.playing:
            self._prose(cursor, _("Pause to see the lines that made a step."))
        elif ready:
            self._prose(cursor, _("Running again as far as this step…"))
            self._trace = Trace(run, player.index)
            self._tracing.start(self._trace.advance)

    def _start_page(self) -> QTextCursor:
        self.source.clear()
        cursor = self.source.textCursor()
        self._prose(cursor, self.player.page.title, bold=True, first=True)
        return cursor

    def _show_trace(self) -> None:
        if self._trace is None or not self._trace.finished:
            return
        excerpts, counterpart = self._trace.excerpts, self.player.run.lesson.counterpart()
        self._stop_tracing()
        cursor = self._start_page()
        if not excerpts:
            self._prose(cursor, _("This step only explains: no line runs for it."))
        for excerpt in excerpts:
            self._prose(cursor, f"{excerpt.file}  ·  {excerpt.name}")
            self._code(cursor, excerpt, excerpt.shown())
        if counterpart is not None:
            self._prose(cursor, _("In scikit-learn"), bold=True)
            lines = counterpart.code.splitlines()
            self._code(cursor, Excerpt("", "", 0, lines), range(len(lines)))
            self._prose(cursor, str(counterpart.differences))
        self.source.verticalScrollBar().setValue(0)

    def _stop_tracing(self) -> None:
        self._tracing.stop()
        self._trace = None

    def _refresh_soon(self) -> None:
        self._stop_tracing()
        if self.isVisible():
            self._timer.start()

    def _copy(self, *, with_counterpart: bool) -> None:
        run = self.player.run
        counterpart = run.lesson.counterpart() if with_counterpart else None

        def copy(file: Path | None = None) -> None:
            script = python_script(run, file) + (f"\n{counterpart.code}\n" if counterpart else "")
            QGuiApplication.clipboard().setText(script)
            self.workspace.remarked.emit(_("The script is on the clipboard."))

        if wants_file(run):
            self.workspace.table_file_wanted.emit(script_dataset(run), copy)
        else:
            copy()

    def _format(self, color: Color, face: QFont) -> QTextCharFormat:
        style = QTextCharFormat()
        style.setFont(face)
        style.setForeground(self.theme.color(color))
        return style

    def _prose(
        self, cursor: QTextCursor, words: str, *, bold: bool = False, first: bool = False
    ) -> None:
        block = QTextBlockFormat()
        block.setTopMargin(10)
        block.setBottomMargin(4)
        block.setLeftMargin(6)
        if first:
            cursor.setBlockFormat(block)
        else:
            cursor.insertBlock(block)
        cursor.insertText(words, self._format(INK if bold else MUTED, font(13, bold)))

    def _code(self, cursor: QTextCursor, excerpt: Excerpt, numbers: Sequence[int]) -> None:
        face = QFont(["MelonLab Mono", *FAMILIES])
        face.setPixelSize(
            max(int(self.source.viewport().width() / LINE_LENGTH / CHARACTER_WIDTH), 11)
        )
        tokens = dict(enumerate(_tokens_by_line(excerpt.lines), excerpt.first_line))
        for number in numbers:
            block = QTextBlockFormat()
            block.setLeftMargin(60)  # a line that wraps goes on well to the right
            block.setTextIndent(-56)
            block.setTopMargin(0 if number - 1 in numbers else 4)  # where lines are left out
            if number in excerpt.values:
                block.setBackground(self.theme.color(MODEL.faded(0.16)))
            cursor.insertBlock(block, self._format(INK, face))
            for color, text in tokens[number]:
                cursor.insertText(text, self._format(color, face))
            if number in excerpt.values:
                # Kept in one piece, so that it moves to the next line whole if it must.
                values = excerpt.values[number].replace(
                    " = ", "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}"
                )
                cursor.insertText(
                    f"   {values}", self._format(FOCUS, font(face.pixelSize() + 1, True))
                )


def _tokens_by_line(lines: list[str]) -> list[list[tuple[Color, str]]]:
    colored: list[list[tuple[Color, str]]] = [[]]
    for kind, text in PythonLexer(ensurenl=False).get_tokens("\n".join(lines)):
        color = next(
            (color for group, color in TOKEN_COLORS.items() if is_token_subtype(kind, group)), INK
        )
        first, *later = text.split("\n")
        colored[-1].append((color, first))
        colored += [[(color, part)] for part in later]
    return colored
