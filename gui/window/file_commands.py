"""Opening, importing, saving and exporting, with the dialogs that they need."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from itertools import chain, count
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from gui.data.csv_export import csv_bytes
from gui.data.dataset import Dataset
from gui.export import formats
from gui.export.job import Job, Progress, T, in_background
from gui.export.omitted_rows import product_note
from gui.export.picture import FigurePicture, Picture, StepPicture
from gui.file_names import for_qt, from_qt, readable
from gui.page.figure import Figure
from gui.text import InputError, Text, _
from gui.views.theme import Theme
from gui.window.message_box import message_box
from gui.window.progress_dialog import ProgressDialog
from gui.window.saving_questions import ask_before_closing, ask_before_replacing
from gui.window.table_import import TableImport
from gui.window.widgets import open_dialog
from gui.workspace.deck import Deck
from gui.workspace.deck_file import Stamp, WouldReplace
from gui.workspace.document import Document
from gui.workspace.files import check_not_a_source, encoded, is_melon, write_whole
from gui.workspace.preferences import recent_files
from gui.workspace.shown_run import ShownRun

TABLE_PATTERNS = "*.csv *.tsv *.txt *.data *.xlsx *.xls *.ods *.arff *.tab *.libsvm *.svm *.mat"
WAITING_SECONDS = 0.002  # or the wait would spin, and take time from the recording
MANY_CELLS, MANY_BYTES = 100_000, 2_000_000  # with more, a file takes long enough to be felt


def _are_large(tables: Iterable[Dataset]) -> bool:
    return sum(table.row_count * len(table.columns) for table in set(tables)) > MANY_CELLS


def _is_large(file: Path) -> bool:
    with suppress(OSError):  # reading it will say what is wrong
        return file.stat().st_size > MANY_BYTES
    return False


def _making_message(path: Path) -> str:
    return _("Making {name}…", name=readable(path.name))


def _saved_message(path: Path) -> str:
    return _("Saved {name}.", name=readable(path.name))


def _unused_stem(stem: str) -> str:
    """The name on offer should not be that of the work which was just open or saved."""
    taken = {path.stem.casefold() for path in recent_files() if is_melon(path)}
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(each for each in stems if each not in taken)


class FileCommands:
    def __init__(self, owner: QWidget, document: Document, theme: Theme) -> None:
        # Dialogs belong to the window, which outlasts a change of language or theme.
        self.window, self.document, self.theme = owner.window(), document, theme
        self.workspace = document.workspace
        self.tables = TableImport(self.window, document, theme)

    def choose_file(self) -> None:
        kinds = f"{_('Tables and saved work')} (*.melon {TABLE_PATTERNS})"
        self._ask_which(_("Open"), kinds, self.open)

    def choose_test_file(self) -> None:
        kinds = f"{_('Tables')} ({TABLE_PATTERNS})"
        self._ask_which(_("Open the test rows"), kinds, self.tables.as_test_rows)

    def open(self, path: Path) -> None:
        if not is_melon(path):
            self.tables.as_data(path)
            return
        from gui.workspace.melon.reading import read_deck  # most launches open no file

        words = _("Opening {name}…", name=readable(path.name))
        show = partial(self.document.show_opened, path, Stamp.of(path))
        self._run_work(words, partial(read_deck, path), show, long=_is_large(path))

    def insert_from(self, dropped: QMimeData) -> None:
        """A file or a block of text, dropped on the window or pasted into it."""
        files = [url.toLocalFile() for url in dropped.urls() if url.isLocalFile()]
        if files:
            self.open(from_qt(files[0]))
        elif dropped.text().strip():
            self.tables.as_data(dropped.text().encode("utf-8-sig", errors="replace"))
        else:
            self.workspace.remarked.emit(_("The clipboard holds no table. Copy some cells first."))

    def save(self, then: Callable[[], object] | None = None) -> None:
        if self.document.path is None:
            self.save_as(then)
        else:
            self._save_to(self.document.path, then)

    def save_as(self, then: Callable[[], object] | None = None) -> None:
        stem = _unused_stem(self.workspace.scene.entry.id)
        self._ask_where(_("Save"), stem, ["melon"], partial(self._save_to, then=then))

    def export_table(self, dataset: Dataset) -> None:
        """The open table, or the one that the run has made of it."""
        is_product = dataset.origin is not self.workspace.dataset.origin
        note = product_note(self.workspace.player.run) if is_product else None

        def write(path: Path) -> None:
            work, then = partial(csv_bytes, dataset), partial(self._write, path, note=note)
            self._run_work(_making_message(path), work, then, long=_are_large([dataset]))

        self._ask_where(_("Export the table"), "table", ["csv"], write)

    def export_for_script(self, dataset: Dataset, then: Callable[[Path], object]) -> None:
        def write(path: Path, content: bytes) -> None:
            with self._showing_errors():
                check_not_a_source(path, self.document.sources)
                write_whole(path, content)
                then(path)

        def encode(path: Path) -> None:
            work = partial(csv_bytes, dataset)
            self._run_work(
                _making_message(path), work, partial(write, path), long=_are_large([dataset])
            )

        title = _("The table is large: save it for the script to read")
        self._ask_where(title, "script-data", ["csv"], encode)

    def export(self, suffixes: Sequence[str], *, worksheet: bool = False) -> None:
        player = self.workspace.player
        player.pause()
        stem = self.workspace.scene.entry.id + ("-worksheet" if worksheet else "")
        if suffixes[0] in formats.STEP_FORMATS:
            stem += f"-{player.index + 1}"

        def write(path: Path) -> None:
            job = self._export_job(path.suffix[1:].lower(), worksheet=worksheet)
            self._show_progress(_making_message(path), job, partial(self._write, path))

        self._ask_where(_("Export"), stem, suffixes, write)

    def export_figure(self, figure: Figure, number: int) -> None:
        player, shown_run = self.workspace.player, self._shown_run()
        player.pause()

        def write(path: Path) -> None:
            job = formats.export_figure(shown_run, figure, path.suffix[1:].lower(), self.theme)
            self._show_progress(_making_message(path), job, partial(self._write, path))

        stem = f"{self.workspace.scene.entry.id}-{player.index + 1}-figure-{number}"
        self._ask_where(_("Export"), stem, formats.FIGURE_FORMATS, write)

    def copy_picture(self) -> None:
        index, page = self.workspace.player.index, self.workspace.display.page
        self._copy(StepPicture(self._shown_run(), index, self.theme, page))

    def copy_figure(self, figure: Figure) -> None:
        self._copy(FigurePicture(self._shown_run(), figure, self.theme))

    def _copy(self, picture: Picture) -> None:
        QGuiApplication.clipboard().setImage(picture.image())
        self.workspace.remarked.emit(_("The picture is on the clipboard."))

    def ask_to_save(self, pieces: Sequence[Deck], then: Callable[[], object]) -> None:
        """Shows each piece of work and asks about it. Cancelling at any point keeps them all."""
        piece, *others = pieces
        self.document.show(piece)
        path, state = self.document.path, piece.scene_state
        name = readable(path.name) if path else state.name or str(state.scene.dataset.title)
        go_on = partial(self.ask_to_save, others, then) if others else then
        save = partial(self.save, go_on)
        ask_before_closing(
            self.window, name, len(others), save=save, discard=go_on, discard_all=then
        )

    def _shown_run(self) -> ShownRun:
        return replace(self.workspace.display.shown_run, view=self.workspace.view)

    def _export_job(self, suffix: str, *, worksheet: bool) -> Job:
        """Waiting for the run is a part of the job, so that it too can be cancelled."""
        while self.workspace.display.is_recording:
            time.sleep(WAITING_SECONDS)
            yield 0.0
        shown_run, index = self._shown_run(), self.workspace.player.index
        return (
            yield from formats.export(shown_run, index, suffix, self.theme, worksheet=worksheet)
        )

    def _save_to(
        self, path: Path, then: Callable[[], object] | None, *, agreed: bool = False
    ) -> None:
        def write(content: bytes) -> None:
            # A cell that was being typed in is written as the dialog takes the keyboard.
            current = content if self.workspace.deck is before else None
            try:
                self.document.save(path, current, agreed=agreed)
            except WouldReplace as loss:
                ask_before_replacing(
                    self.window,
                    str(loss),
                    save_as=partial(self.save_as, then),
                    replace=partial(self._save_to, path, then, agreed=True),
                )
            except InputError as error:
                self._complain(error)
            else:
                self.workspace.remarked.emit(_saved_message(path))
                if then is not None:
                    then()

        before, deck = self.workspace.deck, self.workspace.snapshot()
        long = _are_large(state.scene.dataset for state in deck.scene_states)
        words = _("Saving {name}…", name=readable(path.name))
        self._run_work(words, partial(encoded, deck), write, long=long)

    def _run_work(
        self, words: str, work: Callable[[], T], then: Callable[[T], None], *, long: bool
    ) -> None:
        """Long work is done on a thread, behind a dialog that holds off edits and can cancel it."""
        if long:
            self._show_progress(words, in_background(work, 0), then)
        else:
            with self._showing_errors():
                then(work())

    def _show_progress(self, words: str, job: Progress[T], then: Callable[[T], None]) -> None:
        self.workspace.interrupted.emit()  # the dialog takes the release that would end a drag
        open_dialog(ProgressDialog(self.window, words, job, then, self._complain))

    def _write(self, path: Path, content: bytes, note: Text | None = None) -> None:
        with self._showing_errors():
            check_not_a_source(path, self.document.sources)
            write_whole(path, content)
            if note is None:
                self.workspace.remarked.emit(_saved_message(path))
            else:
                box = message_box(self.window, _saved_message(path), QMessageBox.Icon.Information)
                box.setInformativeText(str(note))
                open_dialog(box)

    def _ask_which(self, title: str, kinds: str, read: Callable[[Path], None]) -> None:
        dialog = self._file_dialog(title, [kinds, f"{_('All files')} (*)"], read)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        open_dialog(dialog)

    def _ask_where(
        self, title: str, stem: str, suffixes: Sequence[str], write: Callable[[Path], None]
    ) -> None:
        def chosen(path: Path) -> None:
            # To Qt, "lecture 3.5" has a suffix already; and "data.csv" must not become a .melon.
            if path.suffix.lower().lstrip(".") in suffixes:
                write(path)
            elif (completed := path.with_name(f"{path.name}.{dialog.defaultSuffix()}")).exists():
                self._ask_where(title, readable(completed.stem), suffixes, write)
            else:
                write(completed)

        filters = {f"{suffix.upper()} (*.{suffix})": suffix for suffix in suffixes}
        dialog = self._file_dialog(title, list(filters), chosen)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffixes[0])
        dialog.selectFile(f"{stem}.{suffixes[0]}")
        dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(filters[name]))
        open_dialog(dialog)

    def _file_dialog(
        self, title: str, filters: Sequence[str], on_choice: Callable[[Path], None]
    ) -> QFileDialog:
        dialog = QFileDialog(self.window, title)
        dialog.setNameFilters(filters)
        if recent := recent_files():
            dialog.setDirectory(for_qt(recent[0].parent))
        dialog.fileSelected.connect(lambda name: on_choice(from_qt(name)))
        return dialog

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        """A save that failed must not pass unseen, so this is a box and not a remark."""
        try:
            yield
        except InputError as error:
            self._complain(error)

    def _complain(self, error: InputError) -> None:
        open_dialog(message_box(self.window, str(error), QMessageBox.Icon.Warning))
