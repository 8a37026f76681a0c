"""What a lecturer can do while presenting, and the keys that do it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QWidget

from gui.window.presenting.ink import InkTool

Key, Type = Qt.Key, QEvent.Type
MODIFIER_KEYS = (Key.Key_Shift, Key.Key_Control, Key.Key_Alt, Key.Key_Meta)
NEVER_TYPED = (
    Key.Key_PageDown,
    Key.Key_PageUp,
    Key.Key_Down,
    Key.Key_Up,
    Key.Key_Escape,
    Key.Key_F5,
)


@dataclass(frozen=True)
class Command:
    action: Callable[[], object]
    keys: Sequence[str]  # a tool tip names the first
    name: str = ""
    picture: str = ""  # with one, it has a button on the tool strip
    tool: InkTool | None = None  # that it takes up
    repeats: bool = False  # while its key is held down


class Controls(QObject):
    """Installed on a window's handle, it sees keys and clicks before widgets and shortcuts."""

    mouse_moved = Signal()
    woken = Signal()

    def __init__(self, commands: Sequence[Command], window: QWidget, curtain: QWidget) -> None:
        super().__init__(curtain)
        self.window, self.curtain = window, curtain
        self._wake = Command(self.woken.emit, ())
        self._commands = {
            QKeySequence(keys).toString(): command for command in commands for keys in command.keys
        }

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind, is_blank = event.type(), self.curtain.isVisible()
        if isinstance(event, QKeyEvent) and kind in (Type.ShortcutOverride, Type.KeyPress):
            return self._take_key(event)
        if kind is Type.MouseMove and not is_blank and watched is self.window.windowHandle():
            self.mouse_moved.emit()
        elif kind is Type.MouseButtonPress and is_blank:
            self.woken.emit()
            return True
        return False

    def _take_key(self, event: QKeyEvent) -> bool:
        is_blank = self.curtain.isVisible()
        command = self._wake if is_blank else self._command_for(event)
        if command is None:
            return False
        event.accept()  # which keeps any shortcut from having the key
        # A clicker's one button can send Shift and then F5, so Shift alone is no press.
        is_press = event.type() is Type.KeyPress and event.key() not in MODIFIER_KEYS
        if is_press and (command.repeats or not event.isAutoRepeat()):
            command.action()
        return True

    def _command_for(self, event: QKeyEvent) -> Command | None:
        """An answer's field takes the keyboard unasked, so it has no say until it is typed in."""
        focus, key = self.window.focusWidget(), event.key()
        if focus is not None and focus.isVisible():
            is_typing = isinstance(focus, QLineEdit) and focus.selectedText() != focus.text()
            if is_typing and key not in NEVER_TYPED:
                return None
            if isinstance(focus, QAbstractButton) and key == Key.Key_Space:
                return None
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        return self._commands.get(QKeySequence(modifiers.value | key).toString())
