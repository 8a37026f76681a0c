"""The bar above the figures: data, drawing, undo, and the look of the window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QMenu, QWidget

from gui.data import library
from gui.data.builtin import TABLES
from gui.data.dataset import Column, Role
from gui.data.generators import SHAPES
from gui.text import Language, _, language
from gui.views.icons import icon
from gui.views.plain_text import button_text
from gui.views.theme import DARK, Theme
from gui.window.class_palette import ClassPalette
from gui.window.commands import Commands
from gui.window.widgets import add_action, attach_menu, rule, show_text, tool_button
from gui.workspace.workspace import Workspace


class TopBar(QWidget):
    language_clicked = Signal()
    theme_clicked = Signal()

    def __init__(self, workspace: Workspace, theme: Theme, commands: Commands) -> None:
        super().__init__()
        self.workspace, self.commands = workspace, commands
        ink, history = theme.ink, workspace.history
        self.data = show_text(tool_button(icon("data", ink), _("Choose the data")), "")
        self.data.setObjectName("raised")
        attach_menu(self.data, self._fill_data_menu)
        self.clear = show_text(
            tool_button(icon("clear", ink), _("Clear the canvas"), workspace.clear, "Ctrl+N"),
            _("Clear"),
        )
        self.table = tool_button(icon("table", ink), _("Show the table"))
        self.table.setCheckable(True)
        self.classes = ClassPalette(workspace, theme)
        self.undo = tool_button(icon("undo", ink), _("Undo"), history.undo, "Ctrl+Z")
        self.redo = tool_button(icon("redo", ink), _("Redo"), history.redo, "Ctrl+Shift+Z")
        self.export = tool_button(
            icon("export", ink), _("Export this step"), commands.export_step, "Ctrl+E"
        )
        other_language = "English" if language() is Language.CHINESE else "中文"
        self.language = tool_button(None, _("Change the language"), self.language_clicked.emit)
        self.language.setText(other_language)
        picture = icon("sun" if theme is DARK else "moon", ink)
        self.theme = tool_button(picture, _("Light or dark"), self.theme_clicked.emit)

        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        for widget in (self.data, self.clear, self.table, rule(upright=True), self.classes):
            layout.addWidget(widget)
        layout.addStretch()
        for widget in (
            self.undo,
            self.redo,
            rule(upright=True),
            self.export,
            self.language,
            self.theme,
        ):
            layout.addWidget(widget)
        workspace.scene_changed.connect(self._refresh)
        history.indexChanged.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.data.setText(button_text(self.workspace.scene.dataset.title, 150) + " ▾")
        self.undo.setEnabled(self.workspace.history.canUndo())
        self.redo.setEnabled(self.workspace.history.canRedo())

    def _fill_data_menu(self, menu: QMenu) -> None:
        add_action(menu, _("Open a table…"), self.commands.open_file)
        menu.addSeparator()
        for table in TABLES.values():
            add_action(menu, f"{table.title}\t{table.credit}", self._loader(table.name))
        menu.addSeparator()
        shapes = menu.addMenu(_("Generated shapes"))
        for shape in SHAPES.values():
            add_action(shapes, str(shape.title), self._loader(shape.name))
        dataset = self.workspace.scene.dataset
        features, targets = menu.addMenu(_("Features")), menu.addMenu(_("Target"))
        for column in dataset.columns:
            name, is_target = button_text(column.name), column.role is Role.TARGET
            choose = partial(self.workspace.set_data, dataset.with_target(column))
            add_action(targets, name, choose, checked=is_target)
            if not is_target:
                add_action(
                    features,
                    name,
                    partial(self._toggle_feature, column),
                    checked=column.role is Role.FEATURE,
                )

    def _loader(self, name: str) -> Callable[[], None]:
        return lambda: self.workspace.set_data(library.load(name))

    def _toggle_feature(self, column: Column) -> None:
        dataset = self.workspace.scene.dataset
        self.workspace.set_data(dataset.with_features(list({*dataset.features} ^ {column})))
