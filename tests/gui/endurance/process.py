"""The real app in a process of its own, with a scenario playing inside its event loop.

A scenario is a generator function. It yields a condition, and goes on once that holds. It is the
real loop that matters: under `processEvents`, Qt raises errors that it otherwise hands to a hook.
"""

import importlib
import os
import re
import subprocess
import sys
import traceback
from pathlib import Path

from PySide6.QtCore import QSettings, QTimer

from gui.workspace import preferences

ROOT = Path(__file__).parents[3]
HUNG_SECONDS = 120
SCENARIO_FAILED = 70
QT_CHATTER = re.compile(r"This plugin does not support.*\n|Error calling Python override of \S+ ")


def launch(home, scenario, *arguments):
    """`scenario` is "module:function" or "module:function:argument", within this package."""
    command = [sys.executable, "-m", __spec__.name, home, scenario, *arguments]
    return subprocess.Popen(
        list(map(str, command)),
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


def play(home, scenario, *arguments, status=0):
    """Returns what it printed. It must end with that status, and complain of nothing."""
    with launch(home, scenario, *arguments) as process:
        try:
            printed, complaints = process.communicate(timeout=HUNG_SECONDS)
        finally:
            process.kill()
    assert (process.returncode, QT_CHATTER.sub("", complaints)) == (status, ""), complaints
    return printed


def a_moment():
    """A condition that lets the event loop go round some times."""
    return iter([False] * 10 + [True]).__next__


def _main(home, scenario, *arguments):
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, home)
    preferences.data_folder = lambda: Path(home)  # before anything imports it
    from gui.cli import graphical, main

    preferences.preferences().setValue(graphical.GALLERY_SEEN, True)

    module, function, *given = scenario.split(":")
    script = getattr(importlib.import_module(f"{__package__}.{module}"), function)(*given)

    def proceed(condition):
        try:
            waiting_for = next(script, None) if condition() else condition
        except Exception:
            traceback.print_exc()
            os._exit(SCENARIO_FAILED)
        if waiting_for is not None:
            QTimer.singleShot(1, lambda: proceed(waiting_for))

    def open_windows(*selection, real=graphical.open_windows):
        first = next(script)  # what comes before the first yield precedes the windows
        real(*selection)
        QTimer.singleShot(0, lambda: proceed(first))

    graphical.open_windows = open_windows
    return main(arguments)


if __name__ == "__main__":
    sys.exit(_main(*sys.argv[1:]))
