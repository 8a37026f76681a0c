"""A title scene, which covers everything in the window but the top bar."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from gui.page.color import INK, MODEL, MUTED, PAPER
from gui.text import _
from gui.views.arrangement import GAP
from gui.views.icons import icon
from gui.views.lettering import Lettering, lettering
from gui.views.surface import START, Surface
from gui.views.theme import Theme
from gui.window.remark import Remark
from gui.window.widgets import label, show_text, tool_button
from gui.workspace.presentation import LONGEST_TITLE, TitleCard
from gui.workspace.workspace import Workspace

SMALLEST_TYPE = 12
SMALLEST_SHARE = 0.7  # of its size, to which a line shrinks rather than wrap


def _wrapped(text: str, size: float, room: QRectF, *, bold: bool) -> Lettering:
    """As large as `size`, or as fits. Words that are a little too long still get one line."""
    share = room.width() / max(lettering(text, round(size), bold).width, 1)
    if SMALLEST_SHARE <= share < 1:
        size = size * share - 1
    sizes = range(max(int(size), SMALLEST_TYPE), SMALLEST_TYPE - 1, -2)
    for smaller in sizes:
        words = lettering(text, smaller, bold, room.width())
        if words.height <= room.height():
            break
    return words


class CardView(QWidget):
    def __init__(self, workspace: Workspace, theme: Theme) -> None:
        super().__init__()
        self.workspace, self.theme = workspace, theme
        self.card = TitleCard("")

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height = self.width(), self.height()
        unit = min(height, width / 1.5)
        room = QRectF(0.1 * width, 0, 0.8 * width, 0.38 * height)
        title = _wrapped(self.card.title, 0.1 * unit, room, bold=True)
        subtitle = _wrapped(self.card.subtitle, 0.048 * unit, room, bold=False)
        gap = 0.035 * unit
        rule = (height + title.height - subtitle.height) / 2 - gap
        with QPainter(self) as painter:
            surface = Surface(painter, self.theme)
            surface.box(QRectF(self.rect()), PAPER, radius=0 if self.workspace.presenting else 8)
            surface.text(title, room.left(), rule - gap - title.height, INK, down=START)
            surface.box(QRectF(room.left(), rule - 3, 0.16 * unit, 6), MODEL, radius=3)
            surface.text(subtitle, room.left(), rule + gap, MUTED, down=START)


class TitlePane(QWidget):
    def __init__(
        self,
        workspace: Workspace,
        theme: Theme,
        interior: QWidget,
        top_bar: QWidget,
        covered: Sequence[QWidget],
    ) -> None:
        super().__init__(interior)
        self.workspace, self.interior, self.top_bar = workspace, interior, top_bar
        self.covered = covered
        self.setObjectName("title")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.view = CardView(workspace, theme)
        self.form = QWidget()
        self._fields = QHBoxLayout(self.form)
        self._fields.setContentsMargins(0, 0, 0, 0)
        self.title, self.subtitle = self._field(_("Title")), self._field(_("Subtitle"))
        name = _("Speaker's notes")
        self.notes = tool_button(icon("notes", theme.ink), name, workspace.toggle_notes, "N")
        self._fields.addWidget(show_text(self.notes, name))
        self._rows = QVBoxLayout(self)
        self._rows.addWidget(self.view, 1)
        self._rows.addWidget(self.form)
        self._typing = object()
        self.remark = Remark(self.view)
        workspace.remarked.connect(self.remark.say)
        workspace.title_added.connect(self._begin_typing)
        for signal in (
            workspace.scene_changed,
            workspace.view_changed,
            workspace.player.run_changed,
        ):
            signal.connect(self._refresh)
        interior.installEventFilter(self)
        top_bar.installEventFilter(self)
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self._cover()
        return False

    def _field(self, name: str) -> QLineEdit:
        field = QLineEdit(maxLength=LONGEST_TITLE)
        field.setAccessibleName(name)
        field.textEdited.connect(self._write)
        field.returnPressed.connect(field.clearFocus)
        field.editingFinished.connect(self._end_typing)
        self._fields.addWidget(label(name))
        self._fields.addWidget(field, 1)
        return field

    def _begin_typing(self) -> None:
        self.title.setFocus()
        self.title.selectAll()

    def _end_typing(self) -> None:
        self._typing = object()

    def _write(self) -> None:
        presentation = self.workspace.presentation
        if (card := presentation.title_card) is not None:
            card = replace(card, title=self.title.text(), subtitle=self.subtitle.text())
            self.workspace.set_presentation(replace(presentation, title_card=card), self._typing)

    def _refresh(self) -> None:
        card = self.workspace.presentation.title_card
        # Like any picture, a title stays until the next scene's is there.
        shown = card is not None or (not self.isHidden() and self.workspace.player.is_leaving)
        if card is not None:
            self.view.card = card
            self.view.setAccessibleName(card.title)
            self.view.update()
            for field, text in ((self.title, card.title), (self.subtitle, card.subtitle)):
                if field.text() != text:
                    field.setText(text)
                    self._end_typing()
        if not shown and self.isAncestorOf(self.window().focusWidget() or self.interior):
            self.interior.setFocus()  # or Qt would pass it to some control
        for widget in self.covered:
            widget.setEnabled(not shown)  # out of reach of Tab too
        self.form.setVisible(not self.workspace.presenting)
        self.setVisible(shown)
        self._cover()

    def _cover(self) -> None:
        self.setGeometry(self.interior.rect())
        if self.workspace.presenting:
            self.clearMask()
            self._rows.setContentsMargins(0, 0, 0, 0)
        else:
            bar = QRect(self.top_bar.mapTo(self.interior, QPoint()), self.top_bar.size())
            self.setMask(QRegion(self.rect()) - QRegion(bar))
            self._rows.setContentsMargins(GAP, bar.bottom() + GAP, GAP, GAP)
