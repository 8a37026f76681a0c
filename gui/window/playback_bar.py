"""The playback bar, and the keys that do what its buttons do."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QToolButton

from gui.text import _
from gui.views.icons import icon
from gui.views.theme import Theme
from gui.window.timeline import Timeline
from gui.window.widgets import Menu, label, show_text, tool_button
from gui.workspace import lecture_commands
from gui.workspace.clicker import Clicker

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)


class PlaybackBar(QFrame):
    def __init__(self, clicker: Clicker, theme: Theme) -> None:
        super().__init__()
        self.setObjectName("card")
        self.clicker, self.theme = clicker, theme
        self.player = player = clicker.player
        self.play = QPushButton()
        self.play.setObjectName("play")
        self.play.setFixedSize(104, 38)
        self.play.setIconSize(QSize(20, 20))
        self.play.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.play.setToolTip(_("Play or pause  (Space)"))
        self.play.clicked.connect(player.toggle)
        self.backward = [
            self._button("first", _("First step"), self._first, "Home"),
            self._button("back-phase", _("Previous phase"), player.previous_phase, "Shift+←"),
            self._button("back", _("Step back"), lambda: player.step_by(-1), "←"),
        ]
        self.forward = [
            self._button("forward", _("Step forward"), lambda: player.step_by(1), "→"),
            self._button("forward-phase", _("Next phase"), player.next_phase, "Shift+→"),
            self._button("last", _("Last step"), self._last, "End"),
        ]
        self.timeline = Timeline(clicker, theme)
        self.stop = self._button("stop", _("The clicker stops here"), self._toggle_stop, "K")
        self.stop.setCheckable(True)
        self.notes = self._button(
            "notes", _("Speaker's notes"), clicker.workspace.toggle_notes, "N"
        )
        self.counter = label(style="label")
        self.counter.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.cancel = show_text(
            tool_button(None, _("Stop computing"), player.cancel_recording, "Esc"),
            _("Computing… Stop"),
        )
        self.cancel.setObjectName("raised")
        self.speed = Menu(_("Speed"))
        self.speed.setToolTip(_("Speed  (↑ ↓)"))
        self.speed.addItems([f"{speed:g}×" for speed in SPEEDS])
        self.speed.setCurrentIndex(SPEEDS.index(player.speed))
        self.speed.setFixedWidth(74)
        self.speed.currentIndexChanged.connect(lambda position: player.set_speed(SPEEDS[position]))

        layout = QHBoxLayout(self)
        layout.setContentsMargins(8, 3, 10, 3)
        layout.setSpacing(1)
        for widget in (*self.backward, self.play, *self.forward):
            layout.addWidget(widget)
        layout.addWidget(self.timeline, 1)
        for other in (self.cancel, self.counter, self.stop, self.notes, self.speed):
            layout.addWidget(other)
        clicker.changed.connect(self._refresh)
        player.state_changed.connect(self._refresh)
        self._refresh()

    def take_key(self, event: QKeyEvent) -> bool:
        """For keys that no control with the keyboard's focus wanted."""
        player, shifted = self.player, bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        actions: dict[int, Callable[[], None]] = {
            Qt.Key.Key_Space: player.toggle,
            Qt.Key.Key_Left: player.previous_phase if shifted else lambda: player.step_by(-1),
            Qt.Key.Key_Right: player.next_phase if shifted else lambda: player.step_by(1),
            Qt.Key.Key_Home: self._first,
            Qt.Key.Key_End: self._last,
            Qt.Key.Key_Up: lambda: self._shift_speed(1),
            Qt.Key.Key_Down: lambda: self._shift_speed(-1),
            Qt.Key.Key_K: self._toggle_stop,
            Qt.Key.Key_Escape: player.cancel_recording,
        }
        if event.key() in actions:
            actions[event.key()]()
        return event.key() in actions

    def _button(
        self, picture: str, name: str, action: Callable[[], None], keys: str
    ) -> QToolButton:
        return tool_button(icon(picture, self.theme.ink), name, action, keys)

    def _first(self) -> None:
        self.player.seek(0)

    def _last(self) -> None:
        self.player.seek_end()

    def _toggle_stop(self) -> None:
        lecture_commands.toggle_stop(self.clicker.workspace, self.player.index)
        self._refresh()  # a click has toggled the button, even if the stop has stayed

    def _shift_speed(self, by: int) -> None:
        self.speed.setCurrentIndex(min(max(self.speed.currentIndex() + by, 0), len(SPEEDS) - 1))

    def _refresh(self) -> None:
        player = self.player
        count = len(player.schedule)
        self.counter.setText(f"{player.index + 1} / {count}")
        # As wide as at the last step, so that the timeline keeps still under the hand.
        self.counter.setFixedWidth(self.fontMetrics().horizontalAdvance(f" {count} / {count} "))
        text = _("Replay") if player.at_end and count > 1 else _("Play")
        if player.playing:
            text = _("Pause")
        if text != self.play.text():
            self.play.setText(text)
            self.play.setIcon(icon("pause" if player.playing else "play", self.theme.paper))
        self.play.setEnabled(count > 1 and player.question is None)
        for button in self.backward:
            button.setEnabled(player.index > 0)
        for button in self.forward:
            button.setEnabled(player.index < count - 1 and player.question is None)
        for button in (self.stop, self.notes):  # they make room, so that the bar grows no wider
            button.setVisible(not player.busy)
        self.cancel.setVisible(player.busy)
        self.stop.setChecked(player.index in self.clicker.stops)
