"""The lecturer's buttons, which show only while the mouse is in use."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QToolButton, QWidget

from gui.views.icons import icon
from gui.views.theme import Theme
from gui.window.presenting.controls import Command
from gui.window.presenting.ink import Ink, InkTool
from gui.window.widgets import tool_button

SHOWN_MILLISECONDS = 2500


class ToolStrip(QFrame):
    def __init__(
        self, commands: Sequence[Command], ink: Ink, theme: Theme, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setObjectName("card")
        self.ink = ink
        self.buttons: dict[str, QToolButton] = {}  # by picture
        self._tool_buttons: dict[InkTool, QToolButton] = {}
        row = QHBoxLayout(self)
        row.setContentsMargins(2, 0, 2, 0)
        row.setSpacing(2)
        for command in filter(lambda each: each.picture, commands):
            picture = icon(command.picture, theme.ink)
            keys = next(iter(command.keys), "")
            button = tool_button(picture, command.name, command.action, keys)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # each has its key
            button.setIconSize(QSize(17, 17))  # so that the strip stays below the figures
            row.addWidget(button)
            self.buttons[command.picture] = button
            if command.tool is not None:
                button.setCheckable(True)
                self._tool_buttons[command.tool] = button
        self._timer = QTimer(self, interval=SHOWN_MILLISECONDS)
        self._timer.timeout.connect(self._hide_unless_in_use)
        ink.tool_changed.connect(self._show_tool)
        self.adjustSize()
        self.hide()

    def reveal(self) -> None:
        self.show()
        self._timer.start()

    def _show_tool(self) -> None:
        for tool, button in self._tool_buttons.items():
            button.setChecked(tool is self.ink.tool)
        self.reveal()

    def _hide_unless_in_use(self) -> None:
        if not self.underMouse():
            self.hide()
            self._timer.stop()
