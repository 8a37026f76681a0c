"""What only the speaker should see: the notes, what comes next, and the time."""

import time
from bisect import bisect_right
from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QPlainTextEdit,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from gui.text import _
from gui.window.presenting.whereabouts import progress, title_here, what_comes_next
from gui.window.widgets import label, show_text, tool_button
from gui.workspace.clicker import Clicker


class SpeakerView(QFrame):
    """A window on the other screen or, with one screen, a panel over the lecture."""

    key_left_over = Signal(QKeyEvent)

    def __init__(self, clicker: Clicker, swap_screens: Callable[[], None], parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("speaker")
        self.setWindowTitle(_("Speaker's notes"))
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.clicker = clicker
        self.title = label(style="speakerTitle", wrap=True)
        self.next = label(style="speakerAside", wrap=True)
        self.progress = label(style="speakerAside")
        self.clock = label(style="speakerTitle")
        self.blank = label(_("The screen is blank. Any key brings it back."), "wrong")
        self.blank.setMargin(6)
        self.blank.hide()
        self.swap = show_text(
            tool_button(None, _("Swap the screens"), swap_screens, "Shift+S"), _("Swap the screens")
        )
        self.swap.setObjectName("raised")
        self.notes = QPlainTextEdit(readOnly=True, placeholderText=_("No notes here."))
        self.notes.setObjectName("speakerNotes")
        self.notes.setAccessibleName(_("Speaker's notes"))
        self.notes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        for control in (self.swap, self.notes):
            control.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._lay_out()
        self._began = time.monotonic()
        self._shown_place: int | None = None
        self._ticker = QTimer(self, interval=250)
        self._ticker.timeout.connect(self._show_time)
        self._ticker.start()
        clicker.changed.connect(self._refresh)
        self.hide()

    def showEvent(self, event: QShowEvent) -> None:
        self.swap.setVisible(self.isWindow())
        self._shown_place = None
        self._show_time()
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.key_left_over.emit(event)

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        top.setSpacing(18)
        top.addWidget(self.title, 1)
        top.addWidget(self.progress)
        top.addWidget(self.clock)
        bottom = QHBoxLayout()
        bottom.addWidget(self.next, 1)
        bottom.addWidget(self.swap)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(22, 14, 22, 14)
        layout.addLayout(top)
        layout.addWidget(self.blank)
        layout.addWidget(self.notes, 1)
        layout.addLayout(bottom)

    def _refresh(self) -> None:
        clicker = self.clicker
        # Titles come from whole pages, which are too costly to build for each frame of a sweep.
        if not self.isVisible() or (clicker.is_sweeping and clicker.place == self._shown_place):
            return
        self._shown_place = clicker.place
        self.title.setText(title_here(clicker))
        self.next.setText(what_comes_next(clicker))
        self.progress.setText(progress(clicker))
        if (notes := self._notes()) != self.notes.toPlainText():
            self.notes.setPlainText(notes)

    def _notes(self) -> str:
        """Between stops, those of the stop before stay, unless the step has its own."""
        clicker, workspace = self.clicker, self.clicker.workspace
        if clicker.player.is_leaving and not workspace.shows_title:
            return ""
        stop = clicker.stops[max(bisect_right(clicker.stops, clicker.place) - 1, 0)]
        steps, notes_at = clicker.player.run.steps, workspace.presentation.notes_at
        return notes_at(steps[clicker.place].address) or notes_at(steps[stop].address)

    def _show_time(self) -> None:
        minutes, seconds = divmod(int(time.monotonic() - self._began), 60)
        self.clock.setText(f"{minutes:02}:{seconds:02}")
