"""The classes that new points can be given."""

from functools import partial

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QWidget

from gui.data.dataset import MOST_CLASSES
from gui.text import Name, _
from gui.views.icons import icon
from gui.views.marks.markers import sprite
from gui.views.plain_text import button_text
from gui.views.theme import Theme
from gui.window.widgets import show_text, tool_button
from gui.workspace.workspace import Workspace

MOST_NAMED = 4  # with more classes, only the chosen one has room for its name
MOST_SHOWN = 10


class ClassPalette(QWidget):
    def __init__(self, workspace: Workspace, theme: Theme) -> None:
        super().__init__()
        self.workspace, self.theme = workspace, theme
        self.chips: list[QToolButton] = []
        self._classes: tuple[Name, ...] = ()
        self.add = tool_button(icon("plus", theme.muted), _("Add a class"), workspace.add_class)
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(0, 0, 0, 0)
        self.row.setSpacing(1)
        self.row.addWidget(self.add)
        workspace.scene_changed.connect(self._refresh)
        workspace.brush_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        target, current = self.workspace.scene.dataset.target, self.workspace.current_class
        classes = target.classes if target else ()
        if classes != self._classes:
            self._rebuild(classes)
        first = max(min(current - MOST_SHOWN // 2, len(classes) - MOST_SHOWN), 0)
        for position, chip in enumerate(self.chips):
            named = len(classes) <= MOST_NAMED or position == current
            chip.setText(button_text(classes[position], 84) if named else "")
            chip.setChecked(position == current)
            chip.setVisible(first <= position < first + MOST_SHOWN)
        self.add.setVisible(0 < len(classes) < MOST_CLASSES)

    def _rebuild(self, classes: tuple[Name, ...]) -> None:
        for chip in self.chips:
            chip.hide()
            chip.deleteLater()
        self._classes, self.chips = classes, []
        for position, name in enumerate(classes[:MOST_CLASSES]):
            marker = QIcon(sprite(self.theme, position, 5.5, self.devicePixelRatioF()))
            choose = partial(self.workspace.choose_class, position)
            keys = str(position + 1) if position < 9 else ""
            chip = show_text(tool_button(marker, _("Draw {name}", name=name), choose, keys), "")
            chip.setCheckable(True)
            self.row.insertWidget(position, chip)
            self.chips.append(chip)
