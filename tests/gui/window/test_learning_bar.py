"""The line that says what is being learnt, its question and its dialog."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialogButtonBox

from tests.own_tables import INPUTS, passengers
from tests.user import LEFT


def imported(user, path):
    user.drop(path)
    dialog = user.dialog()
    user.qtbot.waitUntil(lambda: dialog.reading is not None)
    user.click(dialog.import_button)
    user.refocus()
    return user


def line(user):
    return user.ui.learning.line.text()


def is_asking(user):
    return user.ui.learning.question is not None and user.ui.learning.question.isVisible()


def test_a_table_opened_at_launch_gets_a_lesson_that_suits_it(start, tmp_path):
    user = imported(start(), passengers(tmp_path / "train.csv"))
    assert line(user).startswith("Predict Survived from Pclass, Sex, Age")
    assert "Cabin" in line(user)
    assert user.player.run.problem is None


def test_the_window_asks_with_its_guess_selected(start):
    user = imported(start("tree"), INPUTS / "target_first_zh.csv")
    question = user.ui.learning.question
    assert is_asking(user)
    assert question.choices.currentText() == "叶形"
    user.pick(question.choices, "产地")
    assert line(user).startswith("Predict 产地 from 好茶, 重量, 叶形")
    assert not is_asking(user)
    assert not user.window.document.shows_unsaved_work
    user.keys("Ctrl+Z")
    assert is_asking(user)
    assert question.choices.currentText() == "叶形"


def test_an_answer_holds_for_its_own_kind_of_task(start):
    user = imported(start("least-squares"), INPUTS / "price.csv")
    first = user.player.run.result()["w"]
    assert not is_asking(user)
    user.lesson("logistic")
    user.pick(user.ui.learning.question.choices, "area")
    user.lesson("least-squares")
    assert line(user).startswith("Predict price from area, age")
    np.testing.assert_array_equal(user.player.run.result()["w"], first)
    user.lesson("tree")
    assert line(user).startswith("Predict area from")
    assert not is_asking(user)


def test_a_click_on_the_line_changes_the_features_and_the_rows(start, tmp_path):
    user = imported(start("logistic"), passengers(tmp_path / "train.csv"))
    assert "with gaps filled" in line(user)
    user.click(user.ui.learning.line)
    dialog = user.dialog()
    items = {item.text(0): item for item in dialog.items}
    assert "mostly empty" in items["Cabin"].text(1)
    box = dialog.features.visualItemRect(items["Pclass"])
    user.qtbot.mouseClick(
        dialog.features.viewport(), LEFT, pos=QPoint(box.left() + 10, box.center().y())
    )
    dialog.missing.setFocus()
    user.keys("Down")
    user.click(dialog.buttons.button(QDialogButtonBox.StandardButton.Ok))
    user.refocus()
    assert line(user).startswith("Predict Survived from Sex, Age")
    assert f"{user.player.run.samples.incomplete} left out" in line(user)
    user.keys("Ctrl+Z")
    assert "with gaps filled" in line(user)


def test_the_line_fits_whatever_the_table(start):
    user = start("softmax", "digits")
    button = user.ui.learning.line
    assert button.fontMetrics().horizontalAdvance(line(user)) < button.width()
    assert "1,797 rows" in line(user)
    assert user.window.width() == 1280


@pytest.mark.parametrize(("answer", "count"), [("Replace", 20), ("Test on both", 70)])
def test_the_data_menu_holds_out_a_second_file(start, tmp_path, answer, count):
    def hold_out(file):
        user.menu(user.ui.top_bar.data, "Test on the rows")
        user.answer(file)
        dialog = user.dialog()
        user.qtbot.waitUntil(lambda: dialog.reading is not None)
        user.click(dialog.import_button)

    user = imported(start("logistic"), passengers(tmp_path / "train.csv"))
    hold_out(passengers(tmp_path / "test.csv", 50, 900))
    assert "240 to train on, 50 to test on" in line(user)
    hold_out(passengers(tmp_path / "other.csv", 20, 1900))
    user.click(next(each for each in user.dialog().buttons() if each.text() == answer))
    assert f"240 to train on, {count} to test on" in line(user)


def test_the_script_of_a_large_table_reads_it_from_a_file(start, tmp_path):
    user = start("logistic", "breast-cancer")
    user.click(user.ui.side.code_tab)
    user.qtbot.waitUntil(user.ui.side.code.copy_script.isEnabled)
    user.click(user.ui.side.code.copy_script)
    user.answer(tmp_path / "rows.csv")
    script, variables = QGuiApplication.clipboard().text(), {"print": lambda *_: None}
    exec(script, variables)
    assert len(script) < 3000
    np.testing.assert_array_equal(variables["X"], user.player.run.samples.X)
