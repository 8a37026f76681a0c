"""Trying first, comparing, reading code, searching and presenting, by mouse and keyboard."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QScrollBar,
    QWidget,
)

from gui.workspace.melon.reading import decode_deck
from gui.workspace.melon.writing import encode_deck
from tests.book import right_answer


def questions(user):
    return user.ui.explanation.questions


def press(user, text):
    user.click(next(button for button in questions(user).buttons if button.text().startswith(text)))


def test_playback_stops_to_ask_then_hints_then_shows_the_working(start, qtbot):
    user = start("tree")
    user.click(user.ui.side.quiz)
    assert "Work out Ent(D)" in user.page.caption
    assert "0.971" not in user.words
    user.type("0.97")
    user.keys("Return")
    assert questions(user).message.text() == "Right: 0.971."
    user.keys("End")
    assert "Work out Gain(weight ≤ 185)" in user.page.caption
    user.type("0.557")
    user.keys("Return", "Space")
    assert (user.player.playing, "Which attribute" in user.page.caption) == (False, True)
    user.keys("End", "Right")
    assert "Which attribute" in user.page.caption
    user.click(user.at_mark("text 2", 1, cell=0))
    assert questions(user).message.text().startswith("Not quite. Imagine")
    press(user, "shape")
    assert questions(user).message.text().startswith("The answer is colour")
    assert user.page.title == "Choose colour"
    assert not user.workspace.history.canUndo()


def test_a_tie_counts_as_right(start):
    user = start("tree", example="figure-4.4")
    user.click(user.ui.side.quiz)
    while not (
        user.player.question and user.player.step.number == 1 and "Which" in user.page.caption
    ):
        user.workspace.answer(None)
        user.keys("End")
    press(user, "touch")
    assert questions(user).message.text() == "Right: root, navel, touch."


def test_a_click_in_the_figure_answers_and_the_end_leads_back_to_what_was_missed(start):
    user = start()
    user.click(user.ui.side.quiz)
    user.keys("End")
    missed = user.player.index
    press(user, "Show me")
    user.keys("End")
    while user.player.question is not None:
        if "land" in user.page.caption:
            user.click(user.at(*user.player.question.spot))
        else:
            user.workspace.answer(right_answer(user.player.question))
        user.keys("End")
    assert "3 of 4" in questions(user).message.text()
    press(user, "Iteration 1: predict")
    assert user.player.index == missed


def test_other_data_brings_new_questions(start):
    user = start("tree")
    user.click(user.ui.side.quiz)
    press(user, "Show me")
    user.menu(user.ui.top_bar.data, "Watermelon 2.0")
    assert user.player.question.value == pytest.approx(0.997503)


def test_one_click_pins_a_run_to_compare_settings(start):
    user = start("logistic")
    user.click(user.ui.side.compare)
    user.pick(user.control("solver").menu, "Gradient descent")
    user.keys("End")
    rows = {row.cells[0]: row.cells[1:] for row in user.workspace.display.page.table.rows}
    assert rows["Solver"] == ["Gradient descent", "Newton's method"]
    assert (rows["Training accuracy"], rows["Iterations"][1]) == (["70.6%", "70.6%"], "5")
    user.keys("Shift+Left", "Shift+Left", "Right")
    assert (
        user.workspace.display.page.table.rows[1].cells[1:]
        == ["Iteration 3: update the weights"] * 2
    )
    reopened = decode_deck(encode_deck(user.workspace.snapshot()))
    assert reopened.scene_state.pinned.settings.values == {}


def test_two_lessons_share_their_data_and_their_axes(start):
    user = start("logistic")
    user.click(user.ui.side.compare)
    user.lesson("lda")
    user.keys("End")
    user.scroll(user.at(0.5, 0.3), 2)
    left, right = (view.frame().viewport.shown for view in user.ui.board.views[:2])
    assert left == pytest.approx(right)
    user.click(user.at(0.5, 0.4))
    assert [
        len(next(m for m in view.figure.marks if m.key == "samples").xy)
        for view in user.ui.board.views[:2]
    ] == [18, 18]
    user.click(user.ui.explanation.swap_button)
    assert (user.workspace.scene.entry.id, user.workspace.deck.scene_state.pinned.entry.id) == (
        "logistic",
        "lda",
    )
    user.click(user.ui.side.compare)
    assert not user.workspace.display.page.paired


def test_the_code_tab_follows_the_step(start, qtbot):
    user = start("lda")
    user.click(user.ui.side.code_tab)
    user.keys(*["Right"] * 4)
    source = user.ui.side.code.source
    qtbot.waitUntil(lambda: "Sw = [[0.4202, 0.02176]" in source.toPlainText())
    assert "LinearDiscriminantAnalysis(priors" in source.toPlainText()
    user.click(user.ui.side.code.copy_script)
    assert "model = LinearDiscriminant()" in QGuiApplication.clipboard().text()
    assert user.window.width() == 1280


def test_searching_lands_on_the_step(start):
    user = start()
    user.keys("Ctrl+F")
    user.type("3.39")
    user.keys("Return")
    assert (user.workspace.scene.entry.id, user.page.title) == ("lda", "The best direction")
    user.keys("Ctrl+F")
    user.type("3.33")
    user.keys("Return")
    assert user.page.title == "Within-class scatter"
    user.keys("Right")
    assert user.page.title == "Between-class scatter"


def test_hovering_a_symbol_names_it_and_emphasises_its_mark(start):
    user = start()
    view = user.ui.explanation.view
    view.grab()
    plain = user.ui.board.grab().toImage()
    chip = next(chip for chip in view.sheet._chips if chip.symbol.shown == "E")
    user.move(view.mapTo(user.window, (chip.rect.center() * view.zoom).toPoint()))
    assert "residuals" in user.workspace.hovered_marks
    assert user.ui.board.grab().toImage() != plain
    user.move(QPoint(5, 700))
    assert user.ui.board.grab().toImage() == plain


def test_a_clicker_runs_through_key_steps_and_scenes(start, tmp_path):
    user = start("lda")
    user.menu(user.ui.top_bar.scenes, "Add a scene")
    user.lesson("ecoc")
    user.menu(user.ui.top_bar.scenes, "1.")
    user.window.document.save(tmp_path / "lecture.melon")
    clicker = user.window.document.clicker
    keys = sorted({0, *user.player.schedule.keys, len(user.player.schedule) - 1})
    user.keys("F5")
    assert user.window.isFullScreen()
    assert not any(widget.isVisible() for widget in user.window.findChildren(QAbstractButton))
    visited = []
    for _ in keys:
        visited.append(user.player.index)
        user.keys("PgDown")
        if clicker.is_sweeping:
            user.keys("PgDown")
    assert (visited, user.workspace.scene.entry.id, user.player.index) == (keys, "ecoc", 0)
    user.keys("PgUp")
    assert (user.workspace.scene.entry.id, user.player.at_end) == ("lda", True)
    user.keys("Esc")
    assert (user.window.isFullScreen(), user.ui.sidebar.isVisible()) == (False, True)
    assert user.window.close()


def test_an_export_can_be_cancelled_and_leaves_no_file(start, tmp_path):
    user = start("tree")
    user.menu(user.ui.top_bar.file, "Export an animation")
    user.answer(tmp_path / "tree.gif")
    user.dialog()
    user.keys("Esc")
    assert (QApplication.activeModalWidget(), list(tmp_path.glob("tree*"))) == (None, [])


def test_the_picture_and_the_formulas_go_to_the_clipboard(start):
    user = start("tree")
    user.keys("Ctrl+Shift+C")
    assert QGuiApplication.clipboard().image().width() > 2000
    user.menu(user.ui.top_bar.file, "Copy the formulas")
    assert r"\frac{6}{10}" in QGuiApplication.clipboard().text()


def test_motion_can_be_turned_off(start):
    user = start("lda")
    user.menu(user.ui.top_bar.help, "Glide")
    user.keys("Right")
    assert not any(view.gliding for view in user.ui.board.views)


def test_every_control_has_a_name_and_is_reached_by_tab(start):
    user = start("logistic")
    user.ui.sidebar.scroller.ensureWidgetVisible(user.ui.sidebar.settings.more)
    user.click(user.ui.sidebar.settings.more)
    user.click(user.at(0.3, 0.45))
    user.keys("S", "Ctrl+T", "End", "Left")
    kinds = (QAbstractButton, QAbstractSlider, QComboBox, QLineEdit, QAbstractItemView)
    controls = [
        widget
        for widget in user.window.findChildren(QWidget)
        if isinstance(widget, kinds)
        and not isinstance(widget, QScrollBar | QHeaderView)
        and widget.isVisible()
        and widget.isEnabled()
    ]
    reached = set()
    for _ in range(2 * len(controls)):
        user.keys("Tab")
        reached.add(QApplication.focusWidget())
    assert [widget for widget in controls if widget not in reached] == []
    assert all(widget.accessibleName() or widget.text() for widget in controls)
    assert all(widget.focusPolicy() != Qt.FocusPolicy.NoFocus for widget in controls)


def test_a_search_leaves_the_window_its_size(start):
    user = start()
    size = user.window.size()
    user.keys("Ctrl+F")
    user.type("4.3")
    user.keys("Return")
    assert (user.workspace.scene.entry.id, user.window.size()) == ("pruning", size)
