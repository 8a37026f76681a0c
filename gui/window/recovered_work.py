"""Opening the work that a crash left behind, unless opening it is what crashes."""

from PySide6.QtCore import QTimer

from gui.text import InputError, _
from gui.views.theme import Theme
from gui.window.main_window import MainWindow
from gui.workspace.containment import contained
from gui.workspace.recovery import Keep, abandoned_work

MOST_ATTEMPTS = 2  # one may end for another reason, such as a flat battery
WATCH_MILLISECONDS = 250


def recover(theme: Theme) -> list[str]:
    """Opens a window on each piece of work. Returns what could not be recovered, and why."""
    complaints = []
    for keep in abandoned_work():
        if reason := _try_to_open(keep, theme):
            complaints.append(
                _("{reason} It is kept as {path}.", reason=reason, path=keep.set_aside())
            )
    return complaints


def _try_to_open(keep: Keep, theme: Theme) -> str | None:
    from gui.workspace.melon.reading import read_deck  # most launches have none to read

    if keep.count_attempt() <= MOST_ATTEMPTS:
        with contained():
            try:
                window = MainWindow(read_deck(keep.path), theme, keep.unchanged_home, keep)
            except InputError as error:
                return str(error)
            _watch(window, keep)
            window.show()
            window.workspace.remarked.emit(
                _("This unsaved work was recovered. Press Ctrl+S to keep it.")
            )
            return None
    return _("MelonLab failed while it was recovering some unsaved work.")


def _watch(window: MainWindow, keep: Keep) -> None:
    """The attempt has succeeded once the work has been both painted and run."""
    timer = QTimer(window, interval=WATCH_MILLISECONDS)

    def look() -> None:
        if not window.workspace.display.is_recording:
            timer.stop()
            keep.forget_attempts()

    timer.timeout.connect(look)
    window.first_painted.connect(timer.start)
