"""The commands that paint: the window, and `melonlab export`."""

import os
import signal
import sys

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QApplication

from gui.cli.arguments import Arguments
from gui.cli.selection import finished_run, select_scene, step_index
from gui.export.picture import StepPicture, png_bytes
from gui.lessons.scene import Scene
from gui.text import InputError, Text, language
from gui.views.theme import THEMES, Theme
from gui.window import appearance
from gui.window.main_window import MainWindow
from gui.workspace.files import write_whole


def show(arguments: Arguments) -> int:
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    scene = select_scene(arguments)
    if sys.platform == "linux" and not any(map(os.environ.get, displays)):
        raise InputError(
            Text("There is no display to open the window on. “run” and “export” need none.")
        )
    application = _application()
    remembered = None if arguments.lang else appearance.remembered_language()
    appearance.apply_language(remembered or language())
    theme = THEMES[arguments.theme] if arguments.theme else appearance.preferred_theme()
    window = _window(scene, theme, arguments.step)
    window.show()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler cannot wake an idle Qt
    return application.exec()


def export(arguments: Arguments) -> int:
    suffix = arguments.out.suffix.lower()
    if suffix not in (".png", ".svg"):
        raise InputError(
            Text("--out must end in .png or .svg, and it is “{name}”.", name=arguments.out)
        )
    if arguments.window and suffix != ".png":
        raise InputError(Text("--window makes a PNG, so --out must end in .png."))
    run = finished_run(arguments)
    step, theme = arguments.step or "last", THEMES[arguments.theme or "light"]
    index = step_index(step, len(run.steps))
    _application("-platform", "offscreen")
    if arguments.window:
        window = _window(run.scene, theme, step)
        window.warm_up()
        window.show()
        QApplication.processEvents()
        window.board.settle()
        content = png_bytes(window.grab().toImage())
        window.close()
    else:
        picture = StepPicture(run, index, theme)
        content = picture.svg() if suffix == ".svg" else picture.png()
    write_whole(arguments.out, content)
    return 0


def _application(*options: str) -> QCoreApplication:
    return QApplication.instance() or QApplication(["melonlab", *options])


def _window(scene: Scene, theme: Theme, step: str | None) -> MainWindow:
    window = MainWindow(scene, theme)
    if step is not None:
        player = window.workspace.player
        player.finish_recording()
        player.seek(step_index(step, len(player.run.steps)), glide=0)
    return window
