"""Bringing a table into the open work, by way of its preview."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from gui.data.editing.second_table import with_test_rows
from gui.data.importing import Reading
from gui.engine.scene import Scene
from gui.lessons.catalogue import CATALOGUE, suited_to
from gui.views.theme import Theme
from gui.window.import_dialog import ImportDialog
from gui.window.widgets import open_dialog
from gui.workspace.document import Document
from gui.workspace.preferences import remember_file


class TableImport:
    def __init__(self, window: QWidget, document: Document, theme: Theme) -> None:
        self.window, self.document, self.theme = window, document, theme
        self.workspace = document.workspace

    def as_data(self, source: Path | bytes) -> None:
        """If no lesson has been chosen yet, the table gets one that suits it."""
        scene, is_untouched = self.workspace.scene, self.workspace.history.count() == 0
        is_free = is_untouched and scene.entry is CATALOGUE[0] and scene.example is not None

        def load(reading: Reading) -> None:
            entry = suited_to(reading.dataset) if is_free else scene.entry
            if entry.lesson.aim() is scene.entry.lesson.aim():
                self.workspace.load_data(reading.dataset)
            else:
                self.workspace.start_afresh(Scene.of_table(entry, reading.dataset))

        aim = None if is_free else scene.entry.lesson.aim()
        self._preview(ImportDialog(self.window, self.theme, source, aim), source, load)

    def as_test_rows(self, source: Path) -> None:
        def add(reading: Reading) -> None:
            by_position = not reading.options.has_header
            self.workspace.edit(
                partial(with_test_rows, test=reading.dataset, by_position=by_position)
            )

        self._preview(ImportDialog(self.window, self.theme, source, for_testing=True), source, add)

    def _preview(
        self, dialog: ImportDialog, source: Path | bytes, take: Callable[[Reading], None]
    ) -> None:
        def accept() -> None:
            assert dialog.reading is not None
            take(dialog.reading)
            if isinstance(source, Path):
                self.document.sources.append(source)
                remember_file(source)

        dialog.accepted.connect(accept)
        open_dialog(dialog)
