"""The "Check my work" dialog, by mouse and keyboard."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.lessons.linear.gradient_descent.settings import STANDARDIZE
from tests.book import table
from tests.checking import PRICES, X, descent, descent_log

HOUSES = table(X, PRICES, classes=False)


def paste(user, text, *, wait=True):
    user.keys("Ctrl+K")
    dialog = user.dialog()
    QGuiApplication.clipboard().setText(text)
    user.keys("Ctrl+V", "Ctrl+Return")
    if wait:
        settle(user, dialog)
    return dialog


def settle(user, dialog):
    user.qtbot.waitUntil(lambda: not dialog.is_busy, timeout=120_000)


def press(user, button):
    assert button.isVisible()
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    user.wait()
    user.refocus()


def current_cells(dialog):
    model, row = dialog.table.model(), dialog.table.currentIndex().row()
    return [model.index(row, column).data() for column in range(model.columnCount())]


def test_numbers_that_agree_offer_no_step(start):
    user = start("gradient-descent", HOUSES)
    dialog = paste(user, descent_log(count=5))
    assert dialog.headline.text().startswith("20 numbers agree")
    assert not dialog.go.isVisible()
    assert not dialog.switch.isVisible()
    user.type("1")
    assert dialog.table.model().rowCount() == 0  # the finding was of another text
    user.keys("Escape")


def test_a_departure_is_marked_and_its_step_opens_and_the_text_is_kept(start):
    user = start("gradient-descent", HOUSES)
    losses = [f"{loss:.4f}" for _, loss, *_ in descent(count=9)]
    text = "\n".join(f"iter {at} loss {loss}" for at, loss in enumerate([*losses[:7], "9.8765"]))
    dialog = paste(user, text)
    assert current_cells(dialog)[:3] == ["loss", "iteration 7", "9.8765"]
    assert current_cells(dialog)[3].startswith("≠")
    press(user, dialog.go)
    assert user.player.step.address == ("iterate", 7, "update")
    assert user.workspace.history.count() == 0
    user.keys("Ctrl+K")
    assert user.dialog().text.toPlainText() == text
    user.keys("Escape")


def test_an_iteration_past_the_lessons_last_can_be_opened(start):
    user = start("gradient-descent", HOUSES, iterations=3)
    dialog = paste(user, descent_log(count=6) + "\niter 6: loss=77.777")
    press(user, dialog.go)
    assert user.player.step.address == ("iterate", 6, "update")


def test_the_settings_that_explain_it_are_taken_and_can_be_undone(start):
    user = start("gradient-descent", HOUSES)
    dialog = paste(user, descent_log(scale=False, rate=0.01, count=6))
    assert "Standardise = Off" in dialog.details.text()
    press(user, dialog.switch)
    *_, w, b = next(descent(scale=False, rate=0.01))
    assert user.player.step.address == ("first-iteration", 1, "update")
    np.testing.assert_allclose(user.page.values["beta"], [*w, b])
    user.keys("Ctrl+Z")
    assert user.workspace.scene.settings[STANDARDIZE] is None


def test_the_student_says_what_a_quantity_is(start):
    user = start("gradient-descent", HOUSES)
    dialog = paste(user, f"theta = {next(descent())[2]}")
    assert dialog.taken_for.currentText().startswith("(w; b)")
    dialog.taken_for.showPopup()
    view = dialog.taken_for.view()
    wanted = view.model().index(dialog.taken_for.findText("gradient  (3), at each iteration"), 0)
    view.setCurrentIndex(wanted)
    QTest.keyClick(view, Qt.Key.Key_Return)
    settle(user, dialog)
    assert dialog.headline.text().startswith("3 numbers agree")
    user.keys("Escape")


def test_a_long_search_shows_the_departure_first_and_can_be_stopped(start):
    user = start("gradient-descent", HOUSES)
    dialog = paste(user, "\n".join(f"iter {at}00: loss={at}.137" for at in range(9)), wait=False)
    user.qtbot.waitUntil(lambda: dialog.finding is not None, timeout=120_000)
    assert dialog.is_busy
    assert dialog.headline.text().startswith("First departure")
    press(user, dialog.check)
    assert "Stopped before all conventions" in dialog.details.text()
    press(user, dialog.check)
    user.keys("Escape")
    assert QApplication.activeModalWidget() is None


def test_text_with_no_number_gets_a_message(start):
    user = start("tree")
    assert "no number" in paste(user, "<b>import os</b>").headline.text()
    user.keys("Escape")
