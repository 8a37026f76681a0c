"""Preparing a lecture: stops, notes, new scenes and titles."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.text import Language
from gui.window import appearance
from gui.workspace.melon.reading import read_deck
from gui.workspace.player import Player
from gui.workspace.presentation import Presentation, TitleCard


def stops(user):
    return user.window.document.clicker.stops


def notes(user):
    return list(user.workspace.presentation.notes.values())


def scenes(user):
    return [
        state.presentation.title_card.title if state.is_title else state.scene.entry.id
        for state in user.workspace.deck.scene_states
    ]


def write_notes(user, text):
    if user.window.notes_pane is None:
        user.keys("N")
    user.click(user.window.notes_pane.field)
    user.type(text)
    user.keys("Esc")


def test_stops_are_added_and_removed_undone_and_saved(start, tmp_path):
    user = start("lda")
    before = stops(user)
    plain = next(index for index in range(len(user.player.schedule)) if index not in before)
    timeline = user.ui.playback_bar.timeline

    def dot(index):
        return QPoint(round(timeline.places()[index]), 32)

    place = timeline.mapTo(user.window, dot(plain))
    QTest.mouseDClick(user.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    assert stops(user) == sorted([*before, plain])
    assert user.ui.playback_bar.stop.isChecked()
    user.keys("Home", "K", "End")
    user.menu(user.ui.top_bar.scenes, "Remove this stop")
    asking = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, dot(before[1]), place)
    QApplication.sendEvent(timeline, asking)
    user.choose("Remove this stop")
    user.refocus()
    wanted = sorted([*before[2:-1], plain])
    assert stops(user) == wanted
    user.window.document.save(tmp_path / "lecture.melon")
    assert (
        read_deck(tmp_path / "lecture.melon").scene_state.presentation.stops(user.player.run)
        == wanted
    )
    user.keys("F5")
    assert user.player.index == wanted[0]
    user.keys("Esc")
    user.menu(user.ui.top_bar.scenes, "Restore")
    assert stops(user) == before
    user.keys("Ctrl+Z")
    assert stops(user) == wanted
    user.keys(*["Ctrl+Z"] * 4)
    assert (stops(user), user.workspace.presentation) == (before, Presentation())


def test_the_only_stop_stays(start):
    user = start("lda")
    for _ in list(stops(user)):
        user.click(user.ui.playback_bar.stop)
        user.player.seek(stops(user)[0])
    assert (len(stops(user)), user.ui.playback_bar.stop.isChecked()) == (1, True)
    assert user.remarks == ["A scene needs at least one stop."]


def test_notes_are_typed_stop_by_stop_and_count_as_unsaved_work(start):
    user = start("lda")
    run = user.player.run
    user.click(user.ui.playback_bar.notes)
    user.type("Bring a melon")
    user.keys("Home", "Left", "Up", "PgDown")
    user.type("Ask")
    first, second = (run.steps[index].address for index in stops(user)[:2])
    assert user.workspace.presentation.notes == {first: "Bring a melon", second: "Ask"}
    assert (user.player.run, user.player.speed) == (run, 1)
    assert user.window.windowTitle().startswith("*")
    assert len(user.window.document.unsaved_work()) == 1
    user.keys("Esc", "Ctrl+Z")
    assert (notes(user), user.window.notes_pane.field.toPlainText()) == (["Bring a melon"], "")


def test_notes_make_a_stop_and_leave_the_questions_as_they_are(start):
    user = start("tree")
    user.click(user.ui.side.quiz)
    while user.player.index in stops(user) or user.player.question:
        user.workspace.answer(None) if user.player.question else user.keys("Right")
    quiz = user.player.quiz
    write_notes(user, "Slowly")
    assert user.player.index in stops(user)
    assert user.player.quiz is quiz


def test_notes_that_lose_their_step_are_kept_shown_and_can_be_moved(start):
    user = start("tree")
    user.keys("Ctrl+M", "End")
    write_notes(user, "The whole tree")
    pane = user.window.notes_pane
    user.lesson("lda")
    assert "They are kept" in user.remarks[-1]
    assert (pane.loose.isVisible(), pane.loose.toPlainText()) == (True, "The whole tree")
    user.lesson("tree")
    user.keys("End")
    assert (pane.loose.isVisible(), pane.field.toPlainText()) == (False, "The whole tree")
    user.lesson("lda")
    write_notes(user, "Begin")
    user.click(pane.gather)
    assert user.workspace.presentation.notes == {
        user.player.step.address: "Begin\n\nThe whole tree"
    }


def test_other_data_leaves_a_single_scenes_notes_with_the_earlier_work(start):
    user = start("tree")
    write_notes(user, "Mine")
    user.lesson("lda")
    assert (notes(user), "earlier work" in user.remarks[-1]) == ([], True)
    (piece,) = user.window.document.unsaved_work()
    assert list(piece.scene_state.presentation.notes.values()) == ["Mine"]
    user.keys("Ctrl+Z")
    assert user.window.notes_pane.field.toPlainText() == "Mine"


def test_a_new_scene_follows_with_nothing_prepared_and_scenes_move_both_ways(start):
    user = start("lda")
    write_notes(user, "Mine")
    user.keys("End", "K")
    user.menu(user.ui.top_bar.scenes, "New scene")
    assert (user.workspace.deck.current, user.player.index) == (1, 0)
    assert user.workspace.presentation == Presentation()
    user.lesson("tree")
    user.menu(user.ui.top_bar.scenes, "Move this scene earlier")
    assert (scenes(user), user.workspace.deck.current) == (["tree", "lda"], 0)
    user.menu(user.ui.top_bar.scenes, "Move this scene later")
    assert (scenes(user), user.workspace.deck.current) == (["lda", "tree"], 1)


def test_a_title_is_edited_shown_and_passed_with_one_press(start):
    user = start("lda")
    user.menu(user.ui.top_bar.scenes, "Add a title")
    pane = user.window.title_pane
    plain = pane.view.grab().toImage()
    for field, text in ((pane.title, "Week <3>"), (pane.subtitle, "A & B")):
        user.click(field)
        user.keys("Ctrl+A")
        user.type(text)
        user.keys("Return")
    write_notes(user, "Welcome")
    assert user.workspace.presentation.title_card == TitleCard("Week <3>", "A & B", "Welcome")
    assert pane.view.grab().toImage() != plain
    user.keys("F5")
    assert (pane.view.size(), pane.title.isVisible()) == (user.window.size(), False)
    user.keys("PgDown")
    assert (pane.isVisible(), user.workspace.scene.entry.id, user.player.index) == (False, "lda", 0)
    user.keys("PgUp")
    assert pane.isVisible()
    user.keys("Esc", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (pane.title.text(), pane.subtitle.text()) == ("Week <3>", "")


def test_data_that_is_opened_on_a_title_begins_a_scene_after_it(start):
    user = start("lda")
    user.menu(user.ui.top_bar.scenes, "Add a title")
    user.menu(user.ui.top_bar.data, "Watermelon 2.0")
    assert (len(scenes(user)), user.workspace.deck.current) == (3, 1)
    assert user.workspace.deck.scene_states[0].is_title
    assert (user.dataset.row_count, user.window.title_pane.isVisible()) == (17, False)


def test_a_title_and_the_notes_outlast_a_change_of_theme(start):
    user = start("lda")
    user.menu(user.ui.top_bar.scenes, "Add a title")
    user.keys("Return")
    write_notes(user, "Welcome")
    user.click(user.ui.top_bar.theme)
    assert user.window.title_pane.isVisible()
    assert user.window.notes_pane.field.toPlainText() == "Welcome"


@pytest.mark.parametrize("language", Language)
def test_the_playback_bar_and_the_sheet_of_keys_fit_a_small_screen(start, monkeypatch, language):
    appearance.apply_language(language)
    user = start("lda")
    for busy in (True, False):
        monkeypatch.setattr(Player, "busy", busy)
        user.player.state_changed.emit()
        assert user.ui.playback_bar.cancel.isVisible() == busy
        assert user.ui.playback_bar.minimumSizeHint().width() <= 780
    user.keys("F1")
    sheet = user.dialog()
    assert sheet.width() <= 1000
    assert sheet.height() <= 560
    user.keys("Esc")
    appearance.apply_language(Language.ENGLISH)


def test_a_new_title_takes_what_is_typed_next(start):
    user = start("logistic")
    user.menu(user.ui.top_bar.scenes, "Add a title")
    user.type("Basics")
    assert user.workspace.presentation.title_card.title == "Basics"


def test_each_scene_keeps_whether_it_asks_and_its_questions_are_stops(start, tmp_path):
    user = start("tree", example="figure-4.4")
    user.click(user.ui.side.quiz)
    assert set(user.player.schedule.questions) <= set(user.window.document.clicker.stops)
    user.menu(user.ui.top_bar.scenes, "New scene")
    assert user.player.quiz is None
    user.window.document.save(tmp_path / "lecture.melon")
    user = start("lda")
    user.drop(tmp_path / "lecture.melon")
    user.menu(user.ui.top_bar.scenes, "1.")
    user.keys("F5")
    while user.player.question is None:
        assert not user.player.at_end
        user.keys("PgDown")
