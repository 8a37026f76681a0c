"""Bringing a table into the open work, by way of its preview."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from gui.data.dataset import Dataset
from gui.data.editing.rows import remove_rows
from gui.data.editing.second_table import with_test_rows
from gui.data.importing import Reading
from gui.engine.scene import Scene
from gui.lessons.catalogue import DEFAULT, suited_to
from gui.views.theme import Theme
from gui.window.import_dialog import ImportDialog
from gui.window.saving_questions import ask_about_held_out_rows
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
        is_free = is_untouched and scene.entry is DEFAULT and scene.example is not None

        def load(reading: Reading) -> None:
            entry = suited_to(reading.dataset) if is_free else scene.entry
            if entry.lesson.aim() is scene.entry.lesson.aim():
                self.workspace.load_data(reading.dataset)
            else:
                self.workspace.start_afresh(Scene.of_table(entry, reading.dataset))

        aim = None if is_free else scene.entry.lesson.aim()
        self._preview(ImportDialog(self.window, self.theme, source, aim), source, load)

    def as_test_rows(self, source: Path) -> None:
        def add(reading: Reading, *, replacing: bool) -> None:
            def edit(dataset: Dataset) -> Dataset:
                kept = remove_rows(dataset, dataset.held_out) if replacing else dataset
                by_position = not reading.options.has_header
                return with_test_rows(kept, reading.dataset, by_position=by_position)

            self.workspace.edit(edit)

        def take(reading: Reading) -> None:
            keep, swap = (partial(add, reading, replacing=each) for each in (False, True))
            if count := len(self.workspace.dataset.held_out):
                ask_about_held_out_rows(self.window, count, keep=keep, replace=swap)
            else:
                keep()

        dialog = ImportDialog(self.window, self.theme, source, training=self.workspace.dataset)
        self._preview(dialog, source, take)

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
