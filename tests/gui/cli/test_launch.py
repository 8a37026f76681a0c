import subprocess
import sys
from pathlib import Path

FIRST_PAINT = """
import sys
from gui.cli.application import start_application
from gui.cli.graphical import MainWindow
from gui.lessons.catalogue import CATALOGUE
from gui.lessons.scene import Scene
from gui.views.theme import LIGHT
from gui.workspace.deck import Deck

application = start_application()
window = MainWindow(Deck.of(Scene.of_example(CATALOGUE[0])), LIGHT)
window.grab()
print(*sys.modules)
window.close()
"""


def test_the_first_paint_loads_nothing_that_it_can_do_without():
    printed = subprocess.check_output(
        [sys.executable, "-c", FIRST_PAINT], cwd=Path(__file__).parents[3], text=True
    )
    loaded = set(printed.split())
    assert "gui.lessons.linear.gradient_descent.lesson" in loaded
    unneeded = {"gui.data.importing", "msgspec", "scipy.linalg", "ziamath"}
    assert loaded & unneeded == set()
