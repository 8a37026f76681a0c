"""The lessons by chapter. One chapter is unfolded at a time, which keeps the list short."""

from PySide6.QtCore import (
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
)

from gui.engine.entry import Chapter, Entry
from gui.lessons.catalogue import by_chapter
from gui.text import _
from gui.views.icons import icon
from gui.views.lettering import fits_in, font
from gui.views.plain_text import tool_tip
from gui.views.theme import Theme
from gui.workspace.workspace import Workspace

Index = QModelIndex | QPersistentModelIndex

ROW_HEIGHT = 22
NUMBER_WIDTH, ARROW_WIDTH = 26, 16


class _Row(QListWidgetItem):
    """A lesson or, with no entry, the heading of a chapter."""

    def __init__(self, chapter: Chapter, entry: Entry | None = None) -> None:
        super().__init__(str(entry.title if entry else chapter))
        self.chapter, self.entry = chapter, entry
        self.setSizeHint(QSize(0, ROW_HEIGHT))
        self.setToolTip(tool_tip(self.text()))


class LessonList(QListWidget):
    """The highlight always marks the open lesson. The arrow keys move a ring, and Enter opens."""

    def __init__(self, workspace: Workspace, theme: Theme) -> None:
        super().__init__()
        self.workspace = workspace
        self.setObjectName("lessons")
        self.setAccessibleName(_("Lessons"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_RowPainter(self, theme))
        self.headings: dict[Chapter, _Row] = {}
        self.items_by_id: dict[str, _Row] = {}
        for chapter, entries in by_chapter().items():
            self.headings[chapter] = _Row(chapter)
            self.addItem(self.headings[chapter])
            for entry in entries:
                self.items_by_id[entry.id] = _Row(chapter, entry)
                self.addItem(self.items_by_id[entry.id])
        self.entry = workspace.scene.entry
        self.unfolded: Chapter | None = None
        self._show_open_lesson()
        self.itemClicked.connect(self._choose)
        workspace.scene_changed.connect(self._follow_scene)

    def selectionCommand(
        self, index: Index, event: QEvent | None = None
    ) -> QItemSelectionModel.SelectionFlag:
        return QItemSelectionModel.SelectionFlag.NoUpdate

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.currentItem()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(row, _Row):
            self._choose(row)
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignored, since the first click may have moved another row under the pointer."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._scroll_to_unfolded()

    def _choose(self, row: _Row) -> None:
        if row.entry is not None:
            self.workspace.open_lesson(row.entry)
        else:
            self._unfold(None if row.chapter is self.unfolded else row.chapter)

    def _follow_scene(self) -> None:
        if self.entry is not self.workspace.scene.entry:
            self.entry = self.workspace.scene.entry
            self._show_open_lesson()

    def _show_open_lesson(self) -> None:
        if self.unfolded is not self.entry.chapter:
            self._unfold(self.entry.chapter)
        row = self.items_by_id[self.entry.id]
        self.setCurrentItem(row, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def _unfold(self, chapter: Chapter | None) -> None:
        self.unfolded = chapter
        for row in self.items_by_id.values():
            row.setHidden(row.chapter is not chapter)
        self.setMaximumHeight(ROW_HEIGHT * (len(self.headings) + len(self._lessons_in_sight())))
        self._scroll_to_unfolded()

    def _lessons_in_sight(self) -> list[_Row]:
        return [row for row in self.items_by_id.values() if not row.isHidden()]

    def _scroll_to_unfolded(self) -> None:
        """Its last lesson, its heading and the open lesson: each matters more than the last."""
        if self.unfolded is not None:
            last, heading = self._lessons_in_sight()[-1], self.headings[self.unfolded]
            for row in (last, heading, self.items_by_id[self.entry.id]):
                self.scrollToItem(row)


class _RowPainter(QStyledItemDelegate):
    def __init__(self, lessons: LessonList, theme: Theme) -> None:
        super().__init__(lessons)
        self.lessons, self.theme = lessons, theme

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        """With no text, so that the style sheet paints only the hover and the highlight."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        row, rect = self.lessons.item(index.row()), option.rect
        assert isinstance(row, _Row)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if row.entry is None:
            self._paint_heading(painter, rect, row.chapter)
        else:
            painter.setFont(font(13))
            _write(painter, rect.adjusted(NUMBER_WIDTH, 0, 0, 0), row.text(), self.theme.ink)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QColor(self.theme.focus))
            painter.drawRoundedRect(rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        painter.restore()

    def helpEvent(
        self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        """A lesson's name needs no tip unless it is cut short."""
        row = self.lessons.item(index.row())
        fits = fits_in(option.rect.width() - NUMBER_WIDTH, 13)
        if isinstance(row, _Row) and row.entry is not None and fits(row.text()):
            QToolTip.hideText()
            return True
        return super().helpEvent(event, view, option, index)

    def _paint_heading(self, painter: QPainter, rect: QRect, chapter: Chapter) -> None:
        """The open lesson's chapter is coloured, which shows where it is while it is folded."""
        theme, is_open = self.theme, chapter is self.lessons.entry.chapter
        painter.setFont(font(12, True))
        painter.setPen(QColor(theme.model if is_open else theme.muted))
        number = str(chapter.number or _("A", "short for appendix"))
        column = QRect(rect.left(), rect.top(), NUMBER_WIDTH - 2, rect.height())
        painter.drawText(column, Qt.AlignmentFlag.AlignCenter, number)
        title = rect.adjusted(NUMBER_WIDTH, 0, -ARROW_WIDTH, 0)
        _write(painter, title, str(chapter.title), theme.model if is_open else theme.ink)
        arrow = icon("down" if chapter is self.lessons.unfolded else "right", theme.muted)
        arrow.paint(painter, QRect(title.right(), rect.top(), ARROW_WIDTH - 2, rect.height()))


def _write(painter: QPainter, rect: QRect, words: str, color: str) -> None:
    painter.setPen(QColor(color))
    line = painter.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, rect.width())
    painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter, line)
