"""What the window does about an unexpected error: keep the work, log it, and say so once."""

import sys
import threading
import time
import traceback
from types import TracebackType

from PySide6.QtCore import QObject, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMessageBox

from gui.file_names import for_qt
from gui.text import _
from gui.window.main_window import MainWindow
from gui.window.message_box import message_box
from gui.window.widgets import open_dialog
from gui.workspace.containment import contained

QUIET_SECONDS = 30  # a fault in painting recurs with every frame, and the remark itself paints


class ErrorHandler(QObject):
    """Qt hands an error in a slot or an event to Python's hook, and carries on."""

    _caught = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._logged: set[str] = set()
        self._where_logged = ""
        self._told_at: float | None = None
        self._response_due = False
        # Queued: the error may be on another thread, or in the middle of a paint or an edit.
        self._caught.connect(self._respond, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = self._catch
        threading.excepthook = lambda failure: self._catch(*failure[:3])

    def _catch(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        from gui.workspace.error_log import write_log  # most launches have no error

        fault = f"{kind.__name__} {traceback.format_tb(trace, -1)}"
        if error is not None and fault not in self._logged:
            self._logged.add(fault)
            self._where_logged = write_log(error, _circumstances())
        elif self._is_quiet():
            return
        if not self._response_due:
            self._response_due = True
            self._caught.emit()

    def _is_quiet(self) -> bool:
        return self._told_at is not None and time.monotonic() - self._told_at < QUIET_SECONDS

    def _respond(self) -> None:
        self._response_due = False
        windows = MainWindow.open_windows
        if not windows:
            print(f"melonlab: {self._where_logged}", file=sys.stderr)
            return
        is_first, is_quiet = self._told_at is None, self._is_quiet()
        if not is_quiet:
            self._told_at = time.monotonic()  # first, since what follows may fail too
        kept = [_keep_work(window) for window in windows]
        window = next((each for each in windows if each.isActiveWindow()), windows[-1])
        if is_first:
            self._show_box(window, kept=all(kept))
        elif not is_quiet:
            remark = _("Something went wrong again. {details}", details=self._where_logged)
            window.workspace.remarked.emit(remark)

    def _show_box(self, window: MainWindow, *, kept: bool) -> None:
        from gui.workspace import error_log

        advice = (
            _("Your data is safe. To carry on, undo or choose another lesson.")
            if kept
            else _("Save your work now, with Ctrl+S.")
        )
        box = message_box(window, _("Something went wrong in MelonLab."), QMessageBox.Icon.Warning)
        box.setInformativeText(f"{advice}\n\n{self._where_logged}")
        dismiss = box.addButton(QMessageBox.StandardButton.Ok)
        box.setDefaultButton(dismiss)
        box.setEscapeButton(dismiss)  # or it would refuse to close, and keep the app from quitting
        folder = QUrl.fromLocalFile(for_qt(error_log.log_path().parent))
        show = box.addButton(_("Show the log's folder"), QMessageBox.ButtonRole.ActionRole)
        show.clicked.connect(lambda: QDesktopServices.openUrl(folder))
        open_dialog(box)
        window.workspace.interrupted.emit()  # the box takes the release that would end a drag
        window.workspace.player.pause()


def _keep_work(window: MainWindow) -> bool:
    with contained():
        return window.document.autosaver.save_now()
    return False


def _circumstances() -> str:
    scenes = [window.workspace.scene for window in MainWindow.open_windows]
    described = [
        f"{scene.entry.id} on {scene.dataset.row_count} × {len(scene.dataset.columns)}"
        for scene in scenes
    ]
    return f"Windows: {'; '.join(described) or 'none yet'}"
