"""Opening the work that a crash left behind, unless opening it is what crashes."""

from PySide6.QtCore import QTimer

from gui.text import InputError, _
from gui.views.theme import Theme
from gui.window.main_window import MainWindow
from gui.workspace.containment import contained
from gui.workspace.recovery import RecoveryFile, abandoned_work

MOST_ATTEMPTS = 2  # the first may fail for an unrelated reason, such as a flat battery
WATCH_MILLISECONDS = 250


def recover(theme: Theme) -> list[str]:
    """Opens a window on each piece of work. Returns what could not be recovered, and why."""
    complaints = []
    for recovery_file in abandoned_work():
        if reason := _try_to_open(recovery_file, theme):
            complaints.append(
                _("{reason} It is kept as {path}.", reason=reason, path=recovery_file.set_aside())
            )
    return complaints


def _try_to_open(recovery_file: RecoveryFile, theme: Theme) -> str | None:
    from gui.workspace.melon.reading import read_deck  # most launches have none to read

    if recovery_file.count_attempt() <= MOST_ATTEMPTS:
        with contained():
            try:
                window = MainWindow(
                    read_deck(recovery_file.path),
                    theme,
                    recovery_file.unchanged_original,
                    recovery_file,
                )
            except InputError as error:
                return str(error)
            _forget_attempts_on_success(window, recovery_file)
            window.show_on_screen()
            window.workspace.remarked.emit(
                _("This unsaved work was recovered. Press Ctrl+S to keep it.")
            )
            return None
    return _("MelonLab failed while it was recovering some unsaved work.")


def _forget_attempts_on_success(window: MainWindow, recovery_file: RecoveryFile) -> None:
    """The attempt has succeeded once the work has been both painted and run."""
    timer = QTimer(window, interval=WATCH_MILLISECONDS)

    def look() -> None:
        if not window.workspace.display.is_recording:
            timer.stop()
            recovery_file.forget_attempts()

    timer.timeout.connect(look)
    window.first_painted.connect(timer.start)
