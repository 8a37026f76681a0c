import os
import subprocess
import sys
from pathlib import Path

from tools import bundle_parts

FIRST_PAINT = """
import sys
from gui.cli.application import start_application
from gui.cli.graphical import MainWindow
from gui.engine.scene import Scene
from gui.lessons.catalogue import DEFAULT
from gui.views.theme import LIGHT
from gui.workspace.deck import Deck

application = start_application()
window = MainWindow(Deck.of(Scene.of_example(DEFAULT)), LIGHT)
window.grab()
print(*sys.modules)
window.close()
"""


def loaded_by(program, **variables):
    printed = subprocess.check_output(
        [sys.executable, "-c", program],
        cwd=Path(__file__).parents[3],
        env=os.environ | variables,
        text=True,
    )
    return set(printed.split())


def test_the_first_paint_loads_nothing_that_it_can_do_without():
    loaded = loaded_by(FIRST_PAINT)
    assert "gui.lessons.linear.gradient_descent.lesson" in loaded
    unneeded = {"gui.data.importing", "msgspec", "scipy", "algorithms.evaluation", "ziamath"}
    assert loaded & unneeded == set()


def test_a_user_of_pyqt_still_gets_pyside(tmp_path):
    (tmp_path / "PyQt6.py").write_text("raise SystemExit('PyQt6 was imported')")
    program = "import sys, gui.views.bulk; print(*sys.modules)"
    loaded = loaded_by(program, PYTHONPATH=str(tmp_path), PYQTGRAPH_QT_LIB="PyQt6")
    assert {"pyqtgraph", "PySide6"} <= loaded


def test_the_first_paint_needs_nothing_that_the_bundle_leaves_out():
    blocking = f"import sys; sys.modules |= dict.fromkeys({bundle_parts.UNUSED_MODULES})"
    assert "pyqtgraph.functions" in loaded_by(blocking + FIRST_PAINT)
