"""The classes that new points can be given."""

from functools import partial

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QSizePolicy, QToolButton, QWidget

from gui.data.editing import columns
from gui.data.limits import MOST_CLASSES
from gui.text import Name, _
from gui.views.icons import icon
from gui.views.lettering import lettering
from gui.views.marks.markers import sprite
from gui.views.plain_text import button_text
from gui.views.shortening import Peers
from gui.views.theme import Theme
from gui.window.widgets import add_action, ask_for_text, attach_menu, pop_up, tool_button
from gui.workspace import row_commands
from gui.workspace.workspace import Workspace

CHIP_WIDTH = 29
LONGEST_NAME = 84


class ClassPalette(QWidget):
    """As room runs short, chips lose their names; the menu at the end always has every class."""

    def __init__(self, workspace: Workspace, theme: Theme) -> None:
        super().__init__()
        self.workspace, self.theme = workspace, theme
        self.chips: list[QToolButton] = []
        self._classes: tuple[Name, ...] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.menu = tool_button(icon("plus", theme.ink), _("Add, rename or remove a class"))
        self.menu.setFixedSize(26, 30)
        attach_menu(self.menu, self._fill_menu)
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(0, 0, 0, 0)
        self.row.setSpacing(1)
        self.row.addWidget(self.menu)
        self.row.addStretch()
        workspace.scene_changed.connect(self._refresh)
        workspace.brush_changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        target, current = self.workspace.dataset.target, self.workspace.brush.label
        classes = target.classes[:MOST_CLASSES] if target else ()
        if classes != self._classes:
            self._rebuild(classes)
        self.menu.setVisible(target is not None and not target.is_numeric)
        room = self.width() - self.menu.width()
        extras = [round(min(lettering(str(name), 13).width, LONGEST_NAME)) + 12 for name in classes]
        if sum(extras) + (CHIP_WIDTH + 1) * len(classes) > room:
            extras = [extra if position == current else 0 for position, extra in enumerate(extras)]
        most = max((room - sum(extras)) // (CHIP_WIDTH + 1), 1)
        first = max(min(current - most // 2, len(classes) - most), 0)
        peers = Peers(map(str, classes))
        for position, chip in enumerate(self.chips):
            name = button_text(classes[position], LONGEST_NAME, peers)
            chip.setText(name if extras[position] else "")
            style = Qt.ToolButtonStyle
            chip.setToolButtonStyle(
                style.ToolButtonTextBesideIcon if extras[position] else style.ToolButtonIconOnly
            )
            chip.setFixedSize(CHIP_WIDTH + extras[position], 30)
            chip.setChecked(position == current)
            chip.setVisible(first <= position < first + most)

    def _rebuild(self, classes: tuple[Name, ...]) -> None:
        for chip in self.chips:
            chip.hide()
            chip.deleteLater()
        self._classes, self.chips = classes, []
        for position, name in enumerate(classes):
            choose = partial(row_commands.choose_class, self.workspace, position)
            keys = str(position + 1) if position < 9 else ""
            chip = tool_button(self._marker(position), _("Draw {name}", name=name), choose, keys)
            chip.setIconSize(QSize(18, 18))
            chip.setObjectName("chip")
            chip.setCheckable(True)
            chip.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            chip.customContextMenuRequested.connect(partial(self._show_chip_menu, position))
            self.row.insertWidget(position, chip)
            self.chips.append(chip)

    def _marker(self, position: int) -> QIcon:
        return QIcon(sprite(self.theme, position, 5.5, self.devicePixelRatioF()))

    def _show_chip_menu(self, position: int, at: QPoint) -> None:
        pop_up(
            self,
            partial(self._add_class_actions, position=position),
            self.chips[position].mapToGlobal(at),
        )

    def _fill_menu(self, menu: QMenu) -> None:
        for position, name in enumerate(self._classes):
            choose = partial(row_commands.choose_class, self.workspace, position)
            add_action(menu, button_text(name), choose).setIcon(self._marker(position))
        menu.addSeparator()
        add_action(menu, _("Add a class"), partial(row_commands.add_class, self.workspace))
        if self._classes:
            self._add_class_actions(menu, self.workspace.brush.label)

    def _add_class_actions(self, menu: QMenu, position: int) -> None:
        name, edit = self._classes[position], self.workspace.edit

        def rename(typed: str) -> None:
            edit(lambda dataset: columns.rename_class(dataset, position, typed))

        add_action(
            menu,
            button_text(_("Rename “{name}”…", name=name)),
            lambda: ask_for_text(self, _("Name of the class"), str(name), rename),
        )
        add_action(
            menu,
            button_text(_("Remove “{name}” and its rows", name=name)),
            lambda: edit(lambda dataset: columns.remove_class(dataset, position)),
        )
