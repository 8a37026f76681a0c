"""The commands that ask for a file."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from gui.data.importing import read_table
from gui.export.picture import StepPicture
from gui.text import InputError, _
from gui.views.theme import Theme
from gui.workspace.files import write_whole
from gui.workspace.workspace import Workspace


class Commands:
    def __init__(self, window: QWidget, workspace: Workspace, theme: Theme) -> None:
        self.window, self.workspace, self.theme = window, workspace, theme

    def open_file(self) -> None:
        name, _filter = QFileDialog.getOpenFileName(self.window, _("Open a table"))
        if name:
            try:
                self.workspace.set_data(read_table(Path(name)).dataset)
            except InputError as error:
                self.workspace.remarked.emit(str(error))

    def export_step(self) -> None:
        player = self.workspace.player
        player.pause()
        suggestion = f"{self.workspace.scene.entry.id}-{player.index + 1}.png"
        name, _filter = QFileDialog.getSaveFileName(
            self.window, _("Export this step"), suggestion, "PNG (*.png);;SVG (*.svg)"
        )
        if name:
            picture = StepPicture(player.run, player.index, self.theme)
            try:
                write_whole(
                    Path(name), picture.svg() if name.lower().endswith(".svg") else picture.png()
                )
            except InputError as error:
                self.workspace.remarked.emit(str(error))
