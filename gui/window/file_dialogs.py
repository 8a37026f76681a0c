"""Asking for a file or a folder."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from gui.file_names import for_qt, from_qt, readable
from gui.text import _
from gui.window.widgets import open_dialog
from gui.workspace.preferences import recent_files

Take = Callable[[Path], None]


def ask_for_file(parent: QWidget, title: str, kinds: str, read: Take) -> None:
    dialog = _dialog(parent, title, read)
    dialog.setNameFilters([kinds, f"{_('All files')} (*)"])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    open_dialog(dialog)


def ask_for_folder(parent: QWidget, title: str, take: Take) -> None:
    dialog = _dialog(parent, title, take)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    open_dialog(dialog)


def ask_where_to_save(
    parent: QWidget, title: str, stem: str, suffixes: Sequence[str], write: Take
) -> None:
    def chosen(path: Path) -> None:
        # To Qt, "lecture 3.5" has a suffix already; and "data.csv" must not become a .melon.
        if path.suffix.lower().lstrip(".") in suffixes:
            write(path)
        elif (completed := path.with_name(f"{path.name}.{dialog.defaultSuffix()}")).exists():
            ask_where_to_save(parent, title, readable(completed.stem), suffixes, write)
        else:
            write(completed)

    filters = {f"{suffix.upper()} (*.{suffix})": suffix for suffix in suffixes}
    dialog = _dialog(parent, title, chosen)
    dialog.setNameFilters(list(filters))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffixes[0])
    dialog.selectFile(f"{stem}.{suffixes[0]}")
    dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(filters[name]))
    open_dialog(dialog)


def _dialog(parent: QWidget, title: str, on_choice: Take) -> QFileDialog:
    dialog = QFileDialog(parent, title)
    if recent := recent_files():
        dialog.setDirectory(for_qt(recent[0].parent))
    dialog.fileSelected.connect(lambda name: on_choice(from_qt(name)))
    return dialog
