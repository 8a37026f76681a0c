"""The bar across the top: files, data, undo, and the look of the window."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCursor, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from gui.text import Language, _, language
from gui.views.icons import icon
from gui.views.plain_text import button_text
from gui.views.theme import DARK, Theme
from gui.window import menus
from gui.window.actions import Actions
from gui.window.widgets import attach_menu, pop_up, rule, show_text, tool_button

LEAST_WIDTH = 700
ROOM_FOR_NAMES = 920  # with less, the buttons whose pictures say enough lose their names


class TopBar(QWidget):
    language_clicked = Signal()
    theme_clicked = Signal()
    present_clicked = Signal()

    def __init__(self, actions: Actions, theme: Theme) -> None:
        super().__init__()
        self.workspace = workspace = actions.workspace
        ink, history = theme.ink, workspace.history
        self.file = show_text(tool_button(icon("file", ink), _("File")), _("File"))
        attach_menu(self.file, lambda menu: menus.fill_file_menu(menu, actions))
        self.data = show_text(tool_button(icon("data", ink), _("Choose the data")), "")
        self.data.setObjectName("chooser")
        attach_menu(self.data, lambda menu: menus.fill_data_menu(menu, actions))
        self.generate = tool_button(
            icon("shapes", ink), _("Generate data"), actions.generate, "Ctrl+G"
        )
        self.clear = tool_button(icon("clear", ink), _("Clear the canvas"), actions.clear, "Ctrl+N")
        self.table = tool_button(
            icon("table", ink), _("Show the table"), actions.toggle_table, "Ctrl+T"
        )
        for button, text in (
            (self.generate, _("Generate")),
            (self.clear, _("Clear")),
            (self.table, _("Table")),
        ):
            show_text(button, text)
        self.fold = tool_button(
            icon("sidebar", ink), _("Fold or unfold the sidebar"), actions.toggle_sidebar, "Ctrl+B"
        )
        self.table.setCheckable(True)
        self.undo = tool_button(icon("undo", ink), _("Undo"), history.undo, "Ctrl+Z")
        self.redo = tool_button(icon("redo", ink), _("Redo"), history.redo, "Ctrl+Shift+Z")
        self.scenes = show_text(tool_button(icon("scenes", ink), _("Scenes")), "")
        attach_menu(self.scenes, lambda menu: menus.fill_scene_menu(menu, actions))
        self.present = show_text(
            tool_button(icon("present", ink), _("Present"), self.present_clicked.emit, "F5"),
            _("Present"),
        )
        self.help = tool_button(icon("help", ink), _("Help"))
        attach_menu(self.help, lambda menu: menus.fill_help_menu(menu, actions))
        self.language = tool_button(None, _("Change the language"), self.language_clicked.emit)
        self.language.setText("English" if language() is Language.CHINESE else "中文")
        picture = icon("sun" if theme is DARK else "moon", ink)
        self.theme = tool_button(picture, _("Light or dark"), self.theme_clicked.emit)

        self.setMinimumWidth(LEAST_WIDTH)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        for widget in (self.fold, self.file, self.data, self.generate, self.clear, self.table):
            layout.addWidget(widget)
        layout.addStretch()
        for other in (
            self.undo,
            self.redo,
            rule(upright=True),
            self.scenes,
            self.present,
            self.language,
            self.theme,
            self.help,
        ):
            layout.addWidget(other)
        for signal in (workspace.scene_changed, workspace.view_changed, history.indexChanged):
            signal.connect(self._refresh)
        workspace.destination_wanted.connect(self._ask_for_destination)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        style = Qt.ToolButtonStyle
        has_room = self.width() >= ROOM_FOR_NAMES
        for button in (self.generate, self.clear, self.table, self.present):
            button.setToolButtonStyle(
                style.ToolButtonTextBesideIcon if has_room else style.ToolButtonIconOnly
            )

    def _ask_for_destination(self) -> None:
        pop_up(self, lambda menu: menus.fill_passing_on_menu(menu, self.workspace), QCursor.pos())

    def _refresh(self) -> None:
        workspace, deck = self.workspace, self.workspace.deck
        self.data.setText(button_text(workspace.dataset.title, 150))
        self.scenes.setText(
            f"{deck.current + 1} / {len(deck.scene_states)}"
            if len(deck.scene_states) > 1
            else _("Scenes")
        )
        self.table.setChecked(workspace.view.table_shown)
        self.undo.setEnabled(workspace.history.canUndo())
        self.redo.setEnabled(workspace.history.canRedo())
