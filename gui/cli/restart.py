"""Starting over when the locale cannot read the name of the folder that MelonLab is in."""

import os
import sys
from importlib.util import find_spec

from gui.file_names import UNDECODED, in_utf8


def restart_in_utf8_if_needed() -> None:
    """Call before importing any compiled module, which newer Pythons refuse from such a folder.

    Python fixes the encoding of file names as it starts, and `locale.setlocale` cannot change it.
    """
    qt = find_spec("PySide6")
    place = qt.origin if qt and qt.origin else ""
    if UNDECODED.search(place) and in_utf8(place) and not getattr(sys, "frozen", False):
        if sys.stdout is not None:
            os.environ["PYTHONIOENCODING"] = sys.stdout.encoding  # the terminal stays as it is
        os.environ["PYTHONUTF8"] = "1"  # for the process that reads workbooks
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
