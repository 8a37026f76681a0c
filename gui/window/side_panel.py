"""The panel on the right: the explanation or the code, and the switches for class."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame, QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from gui.text import _
from gui.views.explanation.panel import ExplanationPanel
from gui.views.theme import Theme
from gui.window.widgets import tool_button
from gui.workspace.workspace import Workspace

if TYPE_CHECKING:
    from gui.views.code_panel import CodePanel


class SidePanel(QFrame):
    def __init__(self, workspace: Workspace, theme: Theme) -> None:
        super().__init__()
        self.setObjectName("card")
        self.workspace, self.theme = workspace, theme
        self.explanation = ExplanationPanel(workspace, theme)
        self.code: CodePanel | None = None  # made when it is first shown
        self.explain_tab = self._switch(
            "tab", _("Explain"), _("The step in words and formulas"), lambda: self._show_code(False)
        )
        self.code_tab = self._switch(
            "tab",
            _("Python"),
            _("The lines of code that made the step"),
            lambda: self._show_code(True),
        )
        self.quiz = self._switch(
            "pill",
            _("Try it first"),
            _("Answer a question before each decisive step"),
            workspace.player.toggle_quiz,
        )
        self.compare = self._switch(
            "pill",
            _("Compare"),
            _("Pin this run, then change a setting or the lesson"),
            workspace.toggle_comparison,
        )

        self.tabs = QWidget()
        row = QHBoxLayout(self.tabs)
        row.setContentsMargins(8, 4, 8, 0)
        row.setSpacing(3)
        row.addWidget(self.explain_tab)
        row.addWidget(self.code_tab)
        row.addStretch()
        row.addWidget(self.explanation.copy_button)
        row.addWidget(self.quiz)
        row.addWidget(self.compare)
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(0)
        self._layout.addWidget(self.tabs)
        self._layout.addWidget(self.explanation, 1)
        for signal in (
            workspace.view_changed,
            workspace.scene_changed,
            workspace.player.state_changed,
        ):
            signal.connect(self._refresh)
        self.explanation.refresh()
        self._refresh()

    def lay_out(self, width: int, zoom: float) -> float:
        """Returns the height that it would like at that width."""
        if self.explanation.isHidden():
            return math.inf
        tabs = 0 if self.tabs.isHidden() else self.tabs.sizeHint().height()
        frame = 2 * self.frameWidth()
        return frame + tabs + self.explanation.lay_out(width - frame, zoom)

    def _switch(
        self, style: str, text: str, purpose: str, on_click: Callable[[], object]
    ) -> QToolButton:
        button = tool_button(None, purpose, on_click)
        button.setObjectName(style)
        button.setText(text)
        button.setAccessibleName(text)
        button.setCheckable(True)
        return button

    def _show_code(self, shown: bool) -> None:
        self.workspace.set_view(replace(self.workspace.view, code_shown=shown))

    def _refresh(self) -> None:
        workspace, code_shown = self.workspace, self.workspace.view.code_shown
        if code_shown and self.code is None:
            from gui.views.code_panel import CodePanel  # it brings Pygments with it

            self.code = CodePanel(workspace, self.theme)
            self._layout.addWidget(self.code, 1)
        # A question needs the explanation's controls, and the code would give its answer away.
        code_shown = code_shown and workspace.player.question is None
        self.explanation.setVisible(not code_shown)
        if self.code is not None:
            self.code.setVisible(code_shown)
        self.explain_tab.setChecked(not code_shown)
        self.code_tab.setChecked(code_shown)
        self.quiz.setChecked(workspace.player.quiz is not None)
        self.compare.setChecked(workspace.deck.scene_state.pinned is not None)
