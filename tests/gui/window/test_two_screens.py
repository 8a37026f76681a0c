"""A lecture on a laptop and a projector.

The screens are fixed when Qt starts, so the first test runs this file again in a process with two.
"""

import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

LAPTOP = {"name": "laptop", "x": 0, "y": 0, "width": 1366, "height": 768}
PROJECTOR = {"name": "projector", "x": 1366, "y": 0, "width": 1024, "height": 768}


@pytest.mark.parametrize(("check", "x"), [("check_extended", 1366), ("check_mirrored", 0)])
def test_with_two_screens(tmp_path, check, x):
    screens = {"screens": [LAPTOP, {**PROJECTOR, "x": x}]}
    (tmp_path / "screens.json").write_text(json.dumps(screens))
    # A relative path, since a drive's colon would end the option.
    environment = {**os.environ, "TEST_QPA_PLATFORM": "offscreen:configfile=screens.json"}
    command = [sys.executable, "-m", "pytest", "-q", __file__, "-o", f"python_functions={check}"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def check_extended(start):
    user = start("lda")
    laptop, projector = QGuiApplication.screens()
    user.keys("N")
    user.type("Only for me")
    geometry = user.window.geometry()
    user.keys("F5")
    view = user.window.lecture.speaker_view
    assert (user.window.geometry(), view.geometry()) == (projector.geometry(), laptop.geometry())
    assert (view.isVisible(), view.notes.toPlainText()) == (True, "Only for me")
    user.keys("N")
    assert (view.isWindow(), view.isVisible(), user.window.notes_pane) == (True, True, None)

    stops = user.window.document.clicker.stops
    QTest.keyClick(view.windowHandle(), Qt.Key.Key_PageDown)
    assert user.window.document.clicker.place == stops[1]
    assert view.progress.text() == f"Stop 2 / {len(stops)}"
    QTest.keyClick(view.windowHandle(), Qt.Key.Key_Plus)
    assert user.workspace.text_scale == 1.1
    QTest.keyClick(view.windowHandle(), Qt.Key.Key_B)
    assert (user.window.lecture.curtain.isVisible(), view.blank.isVisible()) == (True, True)
    QTest.keyClick(view.windowHandle(), Qt.Key.Key_B)

    user.click(view.swap)
    assert (user.window.geometry(), view.geometry()) == (laptop.geometry(), projector.geometry())
    user.keys("Esc", "F5")  # the swap is remembered
    view = user.window.lecture.speaker_view
    assert view.geometry() == projector.geometry()
    user.keys("Shift+S")
    QTest.keyClick(view.windowHandle(), Qt.Key.Key_Escape)
    user.wait()
    assert (user.window.isFullScreen(), user.window.geometry()) == (False, geometry)


def check_mirrored(start):
    user = start("lda")
    assert len(QGuiApplication.screens()) == 2
    user.keys("F5")
    assert not user.window.lecture.speaker_view.isVisible()
