"""The sheet of shortcuts."""

from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from gui.text import _
from gui.window.drawing_bar import TOOLS
from gui.window.widgets import key_names, label


def _groups() -> dict[str, dict[str, str]]:
    """Under each heading: the keys, and what they do."""
    return {
        _("Playback"): {
            _("Space"): _("Play or pause"),
            "← →": _("One step"),
            "Shift+← →": _("One phase"),
            "Home End": _("First or last step"),
            "↑ ↓": _("Speed"),
            "Esc": _("Deselect, or stop"),
        },
        _("Preparing a lecture"): {
            "PgUp PgDn": _("One stop"),
            "K": _("Add or remove a stop"),
            "N": _("Speaker's notes"),
            "Ctrl+M": _("New scene"),
            "F5": _("Present"),
            "Shift+F5": _("Present from this step"),
        },
        _("While presenting"): {
            "← →": _("One stop"),
            "Shift+← →": _("One step"),
            "Shift+" + _("Space"): _("Play or pause"),
            "B .": _("Blank the screen"),
            "+ −": _("Text size"),
            "P": _("Pen"),
            "I": _("Highlighter"),
            "L": _("Laser pointer"),
            "X": _("Eraser"),
            "E": _("Erase this step's ink"),
            "N": _("Speaker's notes"),
            "Shift+S": _("Swap the screens"),
            "Esc": _("Stop presenting"),
        },
        _("Drawing"): {
            **{each.key: str(each.name) for each in TOOLS},
            "1 … 9": _("Choose a class"),
            "G": _("Snap to the grid"),
            "F": _("Fit the view"),
            "H": _("Hold out"),
            "Del": _("Remove rows"),
        },
        _("Data and files"): {
            "Ctrl+F": _("Search the book index"),
            "Ctrl+L": _("Lessons"),
            "Ctrl+P": _("Practice"),
            "Ctrl+K": _("Check my work"),
            "Ctrl+B": _("Fold or unfold the sidebar"),
            "Ctrl+N": _("Clear the canvas"),
            "Ctrl+G": _("Generate data"),
            "Ctrl+T": _("Show the table"),
            "Ctrl+V": _("Paste a table"),
            "Ctrl+O": _("Open"),
            "Ctrl+S": _("Save"),
            "Ctrl+E": _("Export this step"),
            "Ctrl+Shift+C": _("Copy the picture"),
            "Ctrl+Z": _("Undo"),
            "Ctrl+Shift+Z": _("Redo"),
        },
    }


def _grid(groups: list[tuple[str, dict[str, str]]]) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(12)
    grid.setVerticalSpacing(8)
    for heading, shortcuts in groups:
        grid.addWidget(label(heading, "brand"), grid.rowCount(), 0, 1, 2)
        for row, (keys, action) in enumerate(shortcuts.items(), grid.rowCount()):
            grid.addWidget(label(key_names(keys), "keys"), row, 0)
            grid.addWidget(label(action), row, 1)
    grid.setRowStretch(grid.rowCount(), 1)
    return grid


class ShortcutSheet(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Shortcuts"))
        columns = QHBoxLayout()
        columns.setSpacing(28)
        groups = list(_groups().items())
        for column in (groups[:2], *([group] for group in groups[2:])):  # the first two are short
            columns.addLayout(_grid(column))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(22, 18, 22, 14)
        layout.addLayout(columns)
        layout.addWidget(buttons)
