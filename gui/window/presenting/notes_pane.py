"""Where the speaker's notes are typed, under the step that they are for."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPlainTextEdit, QSizePolicy, QVBoxLayout, QWidget

from gui.text import _
from gui.views.icons import icon
from gui.views.theme import Theme
from gui.window.presenting.whereabouts import progress
from gui.window.widgets import label, show_text, tool_button
from gui.workspace import lecture_commands
from gui.workspace.clicker import Clicker

WINDOWS_KEYS = (Qt.Key.Key_PageDown, Qt.Key.Key_PageUp, Qt.Key.Key_F5)


class _NotesField(QPlainTextEdit):
    def __init__(self, name: str) -> None:
        super().__init__(tabChangesFocus=True)
        self.setAccessibleName(name)
        self.setMinimumHeight(36)

    def sizeHint(self) -> QSize:
        return QSize(200, 62)

    def show_text(self, text: str) -> None:
        with QSignalBlocker(self):
            self.setPlainText(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The clicker's keys go on to the next stop's notes. No other key reaches the window."""
        if event.key() in WINDOWS_KEYS:
            event.ignore()
            return
        if event.key() == Qt.Key.Key_Escape:
            self.clearFocus()
        else:
            super().keyPressEvent(event)
        event.accept()


class NotesPane(QFrame):
    def __init__(self, clicker: Clicker, theme: Theme) -> None:
        super().__init__()
        self.setObjectName("notes")
        self.clicker, self.workspace = clicker, clicker.workspace
        self.heading = label(style="label")
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.field = _NotesField(_("Speaker's notes"))
        self.field.setPlaceholderText(_("What to say here. Page Down goes on to the next stop."))
        self.field.textChanged.connect(self._write)
        self.close_button = tool_button(
            icon("close", theme.muted), _("Hide the notes"), self.workspace.toggle_notes, "N"
        )
        self.close_button.setIconSize(QSize(14, 14))
        self.loose = _NotesField(_("Notes for steps that this run lacks"))
        self.loose.setReadOnly(True)
        self.gather = show_text(
            tool_button(
                None,
                _("Add them to the notes of this step"),
                lambda: lecture_commands.gather_loose_notes(self.workspace),
            ),
            _("Move them here"),
        )
        self.gather.setObjectName("pill")
        loose_heading = label(self.loose.accessibleName(), "complaint")
        self.loose_side = _headed(self.loose, loose_heading, self.gather)
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 0, 10, 8)
        row.addWidget(_headed(self.field, self.heading, self.close_button), 1)
        row.addWidget(self.loose_side, 1)
        self._subject: object = None  # the scene and the step whose notes are in the field
        self._typing = object()  # all that is typed on one visit to a step is one undo step
        clicker.changed.connect(self._refresh)
        clicker.player.run_changed.connect(self._refresh_loose)
        self.workspace.scene_changed.connect(self._refresh_loose)
        self._refresh()
        self._refresh_loose()

    @property
    def _is_ready(self) -> bool:
        return self.workspace.shows_title or not self.clicker.player.is_leaving

    def _write(self) -> None:
        presentation = self.workspace.presentation
        address = self.clicker.player.run.steps[self.clicker.place].address
        changed = presentation.with_notes(address, self.field.toPlainText())
        self.workspace.set_presentation(changed, self._typing)

    def _refresh(self) -> None:
        clicker, workspace, deck = self.clicker, self.workspace, self.workspace.deck
        address = clicker.player.run.steps[clicker.place].address
        text = workspace.presentation.notes_at(address) if self._is_ready else ""
        subject = (deck.identity, deck.current, address)
        if subject != self._subject or text != self.field.toPlainText():
            self._subject, self._typing = subject, object()
            self.field.show_text(text)
            self.field.moveCursor(self.field.textCursor().MoveOperation.End)
            self.field.verticalScrollBar().setValue(0)
        self.field.setReadOnly(not self._is_ready)
        is_stop = workspace.shows_title or clicker.place in clicker.stops
        where = progress(clicker) if is_stop else _("The clicker does not stop at this step.")
        self.heading.setText(f"{self.field.accessibleName()}    {where}")

    def _refresh_loose(self) -> None:
        player = self.clicker.player
        loose = {} if player.is_leaving else self.workspace.presentation.loose_notes(player.run)
        self.loose.show_text("\n\n".join(loose.values()))
        self.loose_side.setVisible(bool(loose))


def _headed(field: QWidget, heading: QWidget, button: QWidget) -> QWidget:
    button.setFixedHeight(22)
    top = QHBoxLayout()
    top.addWidget(heading, 1)
    top.addWidget(button)
    whole = QWidget()
    column = QVBoxLayout(whole)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(2)
    column.addLayout(top)
    column.addWidget(field)
    return whole
