"""The lessons by chapter. One chapter is unfolded at a time, so that all of them stay in sight."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from gui.lessons.catalogue import CATALOGUE, find
from gui.text import Text, _
from gui.views.icons import icon
from gui.views.lettering import font
from gui.views.theme import Theme
from gui.workspace.workspace import Workspace

LESSON_ID = Qt.ItemDataRole.UserRole
CHAPTER_HEIGHT, LESSON_HEIGHT = 22, 25
ROOM_FOR_LESSONS = 6


class LessonList(QListWidget):
    def __init__(self, workspace: Workspace, theme: Theme) -> None:
        super().__init__()
        self.workspace, self.theme = workspace, theme
        self.setObjectName("lessons")
        self.setAccessibleName(_("Lessons"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setIconSize(QSize(11, 11))
        self.no_icon = QPixmap(self.iconSize())  # so that lessons line up with their heading
        self.no_icon.fill(Qt.GlobalColor.transparent)
        self.headings: dict[Text, QListWidgetItem] = {}
        self.items_by_id: dict[str, QListWidgetItem] = {}
        for chapter in dict.fromkeys(entry.chapter for entry in CATALOGUE):
            heading = self.headings[chapter] = self._add(str(chapter), CHAPTER_HEIGHT)
            heading.setFlags(Qt.ItemFlag.ItemIsEnabled)
            heading.setFont(font(12, True))
            for entry in (each for each in CATALOGUE if each.chapter is chapter):
                self.items_by_id[entry.id] = self._add(str(entry.title), LESSON_HEIGHT)
                self.items_by_id[entry.id].setData(LESSON_ID, entry.id)
        self.setFixedHeight(
            len(self.headings) * CHAPTER_HEIGHT + ROOM_FOR_LESSONS * LESSON_HEIGHT + 2
        )
        self.entry = workspace.scene.entry
        self._show_open_lesson()
        self.currentItemChanged.connect(self._choose)
        workspace.scene_changed.connect(self._follow_scene)

    def showEvent(self, event: QShowEvent) -> None:
        self._show_open_lesson()  # only now is there a layout to scroll

    def _add(self, text: str, height: int) -> QListWidgetItem:
        item = QListWidgetItem(text, self)
        item.setSizeHint(QSize(0, height))
        item.setIcon(self.no_icon)
        return item

    def _unfold(self, unfolded: Text) -> None:
        for chapter, heading in self.headings.items():
            heading.setIcon(icon("down" if chapter is unfolded else "right", self.theme.muted))
        for entry in CATALOGUE:
            self.items_by_id[entry.id].setHidden(entry.chapter is not unfolded)
        self.scrollToItem(self.headings[unfolded], QListWidget.ScrollHint.PositionAtTop)

    def _follow_scene(self) -> None:
        if self.entry is not self.workspace.scene.entry:
            self.entry = self.workspace.scene.entry
            self._show_open_lesson()

    def _show_open_lesson(self) -> None:
        self._unfold(self.entry.chapter)
        self.setCurrentItem(self.items_by_id[self.entry.id])

    def _choose(self, item: QListWidgetItem) -> None:
        for chapter, heading in self.headings.items():
            if item is heading:
                self._unfold(chapter)
                return
        self.workspace.open_lesson(find(item.data(LESSON_ID)))
