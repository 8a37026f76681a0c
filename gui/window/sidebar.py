"""The sidebar: the lessons, then the open lesson's example and parameters."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from gui.engine.entry import Entry
from gui.page.parameters import Place
from gui.text import _
from gui.views.icons import icon
from gui.views.scroller import scroller
from gui.views.theme import Theme
from gui.window.book_search import BookSearch
from gui.window.controls import control_for
from gui.window.lesson_list import LessonList
from gui.window.logo import logo
from gui.window.widgets import Menu, label, rule, tool_button
from gui.workspace.workspace import Workspace

WIDTH, LEAST_WIDTH = 212, 190
LEAST_SCROLLING_HEIGHT = 110
# Of the height, where the list wants more than there is. The settings' own height plays no part,
# or a control would move under the hand whenever it brought another into view.
LIST_SHARE, SETTINGS_SHARE = 5, 3


class SettingsPanel(QWidget):
    """For one lesson."""

    def __init__(self, workspace: Workspace, theme: Theme) -> None:
        super().__init__()
        self.workspace, self.theme = workspace, theme
        self.entry: Entry = workspace.scene.entry
        lesson = self.entry.lesson
        self.examples = Menu(_("Example"))
        self.examples.setPlaceholderText(_("(other data)"))
        for example in lesson.examples:
            self.examples.addItem(str(example.title), example.name)
        self.examples.activated.connect(
            lambda row: workspace.open_example(self.examples.itemData(row))
        )
        self.more = QPushButton(_("More settings"))
        self.more.setObjectName("quiet")
        self.more.setCheckable(True)
        self.more.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.more.toggled.connect(self.refresh)
        self.controls = [control_for(workspace, parameter) for parameter in lesson.parameters()]

        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 8, 12, 8)
        layout.setSpacing(2)
        layout.addWidget(label(_("Example"), "label"))
        layout.addWidget(self.examples)
        for place in (Place.PANEL, Place.MORE):
            for control in self.controls:
                if control.parameter.place is place:
                    control.setContentsMargins(0, 6, 0, 0)
                    layout.addWidget(control)
            if place is Place.PANEL:
                layout.addSpacing(4)
                layout.addWidget(self.more)
        layout.addStretch()
        self.refresh()

    def refresh(self) -> None:
        self.examples.setCurrentIndex(self.examples.findData(self.workspace.scene.example))
        unfolded = self.more.isChecked()
        self.more.setIcon(icon("down" if unfolded else "right", self.theme.muted))
        for control in self.controls:
            wanted = unfolded or control.parameter.place is Place.PANEL
            visible = wanted and self.workspace.player.run.lesson.has_use_for(control.parameter)
            control.setVisible(visible)
            if visible:
                control.refresh()


class Sidebar(QFrame):
    def __init__(
        self, workspace: Workspace, theme: Theme, show_gallery: Callable[[], None]
    ) -> None:
        super().__init__()
        self.setObjectName("sidebar")
        self.setMinimumWidth(LEAST_WIDTH)
        self.workspace, self.theme = workspace, theme
        self.lessons = LessonList(workspace, theme)
        self.search = BookSearch(workspace)
        self.search.results.hide()
        self.search.searching.connect(self._show_results)
        self.gallery = tool_button(
            icon("gallery", theme.muted), _("All lessons as pictures"), show_gallery, "Ctrl+L"
        )
        self.settings = SettingsPanel(workspace, theme)
        self.scroller = scroller(self.settings)
        self.scroller.setWidgetResizable(True)

        brand = QHBoxLayout()
        brand.setSpacing(8)
        brand.addWidget(logo(28))
        brand.addWidget(label(_("MelonLab"), "brand"), 1)
        brand.addWidget(self.gallery)
        top = QVBoxLayout()
        top.setContentsMargins(12, 6, 10, 0)
        top.setSpacing(6)
        top.addLayout(brand)
        top.addWidget(self.search)
        lists = QVBoxLayout()
        lists.setContentsMargins(8, 6, 4, 6)
        lists.addWidget(self.lessons)
        lists.addWidget(self.search.results)
        for scrolling in (self.lessons, self.search.results, self.scroller):
            scrolling.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            scrolling.setMinimumHeight(LEAST_SCROLLING_HEIGHT)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(top)
        layout.addLayout(lists, LIST_SHARE)
        layout.addWidget(rule())
        layout.addWidget(self.scroller, SETTINGS_SHARE)
        workspace.scene_changed.connect(self._refresh)
        workspace.player.run_changed.connect(self._refresh)

    def sizeHint(self) -> QSize:
        return QSize(WIDTH, super().sizeHint().height())

    def _refresh(self) -> None:
        if self.settings.entry is self.workspace.scene.entry:
            self.settings.refresh()
            return
        self.scroller.takeWidget().deleteLater()
        self.settings = SettingsPanel(self.workspace, self.theme)
        self.scroller.setWidget(self.settings)

    def _show_results(self, searching: bool) -> None:
        self.lessons.setVisible(not searching)
        self.search.results.setVisible(searching)
