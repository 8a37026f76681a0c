"""`melonlab` with no command: opening the window."""

import os
import signal
import sys
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from gui.cli.application import start_application
from gui.cli.arguments import Arguments
from gui.cli.selection import Selection, select, step_index
from gui.text import InputError, Text, language
from gui.views.theme import THEMES, Theme
from gui.window import appearance
from gui.window.error_handler import ErrorHandler
from gui.window.main_window import MainWindow
from gui.window.message_box import message_box
from gui.window.recovered_work import recover
from gui.window.widgets import open_dialog
from gui.workspace.preferences import preferences, remember_file
from gui.workspace.slices import keep_pauses_short

GALLERY_SEEN = "gallery_seen"


def show(arguments: Arguments) -> int:
    selection = select(arguments)
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, displays)):
        raise InputError(
            Text("There is no display to open the window on. “run” and “export” need none.")
        )
    application = start_application()
    keep_pauses_short()
    ErrorHandler(application)
    open_windows(arguments, selection)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler cannot wake an idle Qt
    return application.exec()


def open_windows(arguments: Arguments, selection: Selection) -> None:
    """One for any work that a crash left, and one for what was asked for, if anything was.

    The first launch that has neither begins with the gallery.
    """
    remembered = None if arguments.lang else appearance.remembered_language()
    appearance.apply_language(remembered or language())
    theme = THEMES[arguments.theme] if arguments.theme else appearance.preferred_theme()
    asked_for = bool(
        arguments.file
        or arguments.data
        or arguments.lesson
        or arguments.example
        or arguments.target
        or arguments.features
        or arguments.categorical
        or arguments.test
        or arguments.assignments
        or arguments.step
    )
    # Made first, so that a --step out of range is refused before anything is recovered.
    window = window_for(selection, theme, arguments.step) if asked_for else None
    complaints = recover(theme)
    if window is None and not MainWindow.open_windows:
        window = window_for(selection, theme, arguments.step)
        if not complaints and not preferences().value(GALLERY_SEEN):
            # The window must have its size and its place before the gallery is laid over it.
            window.first_painted.connect(
                partial(_welcome, window), Qt.ConnectionType.QueuedConnection
            )
    if window is not None:
        window.show_on_screen()
    if selection.file is not None:
        remember_file(selection.file)
    front = window or MainWindow.open_windows[0]
    if selection.notes:
        front.workspace.remarked.emit("\n".join(map(str, selection.notes)))
    if complaints:  # in a box, since they name files to note down
        open_dialog(message_box(front, "\n\n".join(complaints), QMessageBox.Icon.Warning))


def _welcome(window: MainWindow) -> None:
    preferences().setValue(GALLERY_SEEN, True)
    window.interior.commands.show_gallery(at_open_lesson=False)


def window_for(selection: Selection, theme: Theme, step: str | None) -> MainWindow:
    window = MainWindow(selection.deck, theme, selection.saved_as)
    window.document.sources += selection.sources
    if step is not None:
        player = window.workspace.player
        player.finish_recording()
        player.seek(step_index(step, len(player.run.steps)), glide=0)
    return window
