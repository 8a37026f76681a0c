"""The gallery's buttons: a way in, and a lesson's tile."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QAbstractButton

from gui.engine.entry import Entry
from gui.page.color import MODEL
from gui.views.icons import icon
from gui.views.lettering import font
from gui.views.theme import Theme
from gui.window.thumbnails import THUMBNAIL

PADDING = 6
TILE = THUMBNAIL + QSize(2 * PADDING, PADDING + 32)
WAY_IN_HEIGHT, BADGE = 76, 44


class _Card(QAbstractButton):
    def __init__(self, title: str, theme: Theme) -> None:
        super().__init__()
        self.theme = theme
        self.setText(title)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        is_lit = self.underMouse() or self.hasFocus()
        width = 2 if is_lit else 1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(self.theme.model if is_lit else self.theme.faint), width))
            painter.setBrush(QColor(self.theme.paper))
            inset = width / 2
            outline = self.rect().toRectF().adjusted(inset, inset, -inset, -inset)
            painter.drawRoundedRect(outline, 10, 10)
            self.paint_content(painter)

    def paint_content(self, painter: QPainter) -> None:
        raise NotImplementedError


class WayIn(_Card):
    def __init__(self, picture: str, title: str, promise: str, theme: Theme) -> None:
        super().__init__(title, theme)
        self.picture, self.promise = picture, promise
        self.setAccessibleDescription(promise)
        self.setFixedHeight(WAY_IN_HEIGHT)

    def paint_content(self, painter: QPainter) -> None:
        margin = (WAY_IN_HEIGHT - BADGE) // 2
        badge = QRect(margin, margin, BADGE, BADGE)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self.theme.color(MODEL))
        painter.drawRoundedRect(badge, 12, 12)
        icon(self.picture, self.theme.paper).paint(painter, badge.adjusted(9, 9, -9, -9))
        words = self.rect().adjusted(badge.right() + 14, margin - 2, -8, 0)
        painter.setPen(QColor(self.theme.ink))
        painter.setFont(font(16, True))
        painter.drawText(words, Qt.AlignmentFlag.AlignTop, self.text())
        painter.setPen(QColor(self.theme.muted))
        painter.setFont(font(12))
        painter.drawText(words.adjusted(0, 26, 0, 0), Qt.TextFlag.TextWordWrap, self.promise)


class Tile(_Card):
    reached = Signal()  # by the keyboard

    def __init__(self, entry: Entry, theme: Theme) -> None:
        super().__init__(str(entry.title), theme)
        self.entry = entry
        self.picture: QPixmap | None = None
        self.setFixedSize(TILE)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.reached.emit()

    def paint_content(self, painter: QPainter) -> None:
        if self.picture is not None:
            painter.drawPixmap(QPoint(PADDING, PADDING), self.picture)
        caption = self.rect().adjusted(10, PADDING + THUMBNAIL.height(), -10, -2)
        painter.setPen(QColor(self.theme.ink))
        painter.setFont(font(13))
        metrics = painter.fontMetrics()
        title = metrics.elidedText(self.text(), Qt.TextElideMode.ElideRight, caption.width())
        painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, title)
