"""The commands that paint: the window, and `melonlab export`."""

import os
import signal
import sys
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from gui.cli.application import start_application
from gui.cli.arguments import Arguments
from gui.cli.selection import Selection, finished_run, select, step_index
from gui.engine.run import Run
from gui.export import formats
from gui.export.job import Job
from gui.export.omitted_rows import product_note, sampling_note
from gui.export.picture import png_bytes
from gui.text import InputError, Text, language
from gui.views.theme import THEMES, Theme
from gui.window import appearance
from gui.window.error_handler import ErrorHandler
from gui.window.main_window import MainWindow
from gui.window.message_box import message_box
from gui.window.recovered_work import recover
from gui.window.widgets import open_dialog
from gui.workspace.containment import uncontained
from gui.workspace.files import check_not_a_source, write_whole
from gui.workspace.preferences import preferences, remember_file
from gui.workspace.shown_run import ShownRun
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
    window = _window(selection, theme, arguments.step) if asked_for else None
    complaints = recover(theme)
    if window is None and not MainWindow.open_windows:
        window = _window(selection, theme, arguments.step)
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


def export(arguments: Arguments) -> int:
    suffix = arguments.out.suffix[1:].lower()
    if suffix not in (*formats.STEP_FORMATS, *formats.RUN_FORMATS, "csv"):
        raise InputError(
            Text(
                "--out must end in .png, .svg, .gif, .pdf, .html or .csv, and it is “{name}”.",
                name=arguments.out,
            )
        )
    if arguments.window and suffix != "png":
        raise InputError(Text("--window makes a PNG, so --out must end in .png."))
    if arguments.worksheet and suffix != "pdf":
        raise InputError(Text("--worksheet makes a PDF, so --out must end in .pdf."))
    if arguments.figure is not None and (
        suffix not in formats.FIGURE_FORMATS or arguments.window or arguments.worksheet
    ):
        raise InputError(
            Text("--figure makes a .png, .svg or .pdf of one figure, with no other kind of export.")
        )
    selection = select(arguments)
    check_not_a_source(arguments.out, selection.sources)
    run = finished_run(selection)
    if suffix == "csv":
        content, note = _product_table(run), product_note(run)
    else:
        content, note = _drawn(arguments, selection, run, suffix), sampling_note(run)
    write_whole(arguments.out, content)
    if note is not None:
        print(f"melonlab: {note}", file=sys.stderr)
    return 0


def _drawn(arguments: Arguments, selection: Selection, run: Run, suffix: str) -> bytes:
    state = selection.deck.scene_state
    saved = None if state.step is None or arguments.step else run.find(state.step)
    index = step_index(arguments.step or "last", len(run.steps)) if saved is None else saved
    theme = THEMES[arguments.theme or "light"]
    start_application("-platform", "offscreen")
    if arguments.window:
        return _window_picture(selection, theme, index)
    shown_run = ShownRun.of(state, run)
    if arguments.figure is not None:
        figures = shown_run.page(index).figures
        if not 1 <= arguments.figure <= len(figures):
            raise InputError(
                Text(
                    "--figure is {given}, and this step has {count} {count:figure|figures}.",
                    given=arguments.figure,
                    count=len(figures),
                )
            )
        figure = figures[arguments.figure - 1]
        return _finish(formats.export_figure(shown_run, figure, suffix, theme))
    return _finish(formats.export(shown_run, index, suffix, theme, worksheet=arguments.worksheet))


def _window_picture(selection: Selection, theme: Theme, index: int) -> bytes:
    with uncontained():
        window = _window(selection, theme, str(index + 1))
        window.warm_up()
        window.ensurePolished()
        window.grab()  # lays the window out without showing it
        window.interior.board.settle()
        content = png_bytes(window.grab().toImage())
        window.close()
    return content


def _product_table(run: Run) -> bytes:
    from gui.data.csv_export import csv_bytes  # a launch does not wait for it

    product = run.product()
    if product is None:
        raise InputError(
            Text("Only a reduction makes a table for .csv. Use “run” for this lesson's numbers.")
        )
    return csv_bytes(product)


def _finish(job: Job) -> bytes:
    """With progress on a terminal. Nothing is written until the end, so Ctrl+C leaves no file."""
    try:
        while True:
            share = next(job)
            if sys.stderr.isatty():
                print(f"{share:4.0%}", end="\r", file=sys.stderr)
    except StopIteration as finished:
        content: bytes = finished.value
        return content


def _window(selection: Selection, theme: Theme, step: str | None) -> MainWindow:
    window = MainWindow(selection.deck, theme, selection.saved_as)
    window.document.sources += selection.sources
    if step is not None:
        player = window.workspace.player
        player.finish_recording()
        player.seek(step_index(step, len(player.run.steps)), glide=0)
    return window
