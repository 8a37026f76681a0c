import csv

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QPushButton

from gui.cli import main
from gui.kit.space import PITCH, YAW
from gui.lessons.reduction.tsne.settings import POINT
from gui.views.marks.points import PICTURE_SIDE
from gui.views.theme import LIGHT
from gui.window.main_window import MainWindow
from gui.workspace.deck import Deck
from tests.book import arrays, mark_of, run_of, scene_of
from tests.user import User


class HastyUser(User):
    """Does not wait for a run to be recorded."""

    def wait(self):
        QApplication.processEvents()


@pytest.fixture
def hasty(qtbot, windows):
    """On a run so long that no test sees its end."""
    scene = scene_of("tsne", example="digits-1000", iterations=5000)
    return HastyUser(qtbot, MainWindow(Deck.of(scene), LIGHT))


def loneliest_row(user):
    """A point that no other one covers."""
    user.ui.board.settle()
    xy = mark_of(user.page, "samples").xy
    gaps = np.linalg.norm(xy[:, None] - xy, axis=2)
    return int(np.sort(gaps, axis=1)[:, 1].argmax())


def ink_beside(user, row):
    """The darkness on screen of each cell of the picture beside a point."""
    view, place = user.ui.board.views[0], user.at_row(row)
    centre = view.mapTo(user.window, view.frame().viewport.rect.center().toPoint())
    left = place.x() + (10 if place.x() < centre.x() else -10 - PICTURE_SIDE)
    top = place.y() + (10 if place.y() < centre.y() else -10 - PICTURE_SIDE)
    screen, middles = user.window.grab().toImage(), range(4, PICTURE_SIDE, 8)
    return [
        255 - screen.pixelColor(left + x, top + y).lightness() for y in middles for x in middles
    ]


def check_hovering(user):
    row = loneliest_row(user)
    digit, before = arrays("digits")[0][row], ink_beside(user, row)
    user.move(user.at_row(row))
    assert user.workspace.hovered.tolist() == [row]
    assert ink_beside(user, row) != before
    assert np.corrcoef(ink_beside(user, row), digit)[0, 1] > 0.99


def read_table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    return header, rows


def test_hovering_a_digit_shows_its_picture(start):
    user = start("tsne", example="digits")
    user.keys("End")
    check_hovering(user)


def test_a_click_follows_a_point_without_training_again(start):
    user = start("tsne", example="digits")
    run, row = user.player.run, loneliest_row(user)
    user.click(user.at_row(row))
    assert user.workspace.scene.settings[POINT] == row + 1
    assert f"We follow row {row + 1}," in user.page.caption
    assert user.player.run is run
    user.keys("Ctrl+Z")
    assert "We follow row 1," in user.page.caption


def test_dragging_the_target_sets_the_perplexity(start):
    user = start("tsne", "iris")
    user.keys("Right", "Right")
    user.ui.board.settle()
    x = mark_of(user.page, "aim").at.x
    user.drag(user.at_mark("aim", 1), user.at(x, np.log2(5), 1))
    assert user.player.run.lesson.model.perplexity == 5


def test_drawing_goes_on_in_the_same_place_once_there_is_a_map(start):
    user = start("tsne", example="sizes")
    user.draw([(-3, -3), (-2, -3), (-3, -2)], [(3, 3), (2, 3), (3, 2)])
    assert user.player.run.lesson.embedding.shape == (6, 2)


def test_the_window_and_the_command_export_the_same_coordinates(start, tmp_path):
    user = start("tsne", "iris")
    user.menu(user.ui.top_bar.file, "Export the result as CSV")
    user.answer(tmp_path / "window.csv")
    header, rows = read_table(tmp_path / "window.csv")
    assert (header, rows[0][2]) == (["z1", "z2", "species"], "setosa")
    written = np.array([row[:2] for row in rows], dtype=float)
    assert written == pytest.approx(run_of("tsne", "iris").lesson.embedding)

    selection = ["--lesson", "tsne", "--data", "iris", "--lang", "en"]
    assert main(["export", *selection, "--out", str(tmp_path / "x.csv")]) == 0
    assert read_table(tmp_path / "x.csv") == (header, rows)


def test_the_coordinates_pass_on_to_another_lesson(start, qtbot):
    user = start("tsne", "iris")
    embedding = user.player.run.lesson.embedding
    user.keys("End")
    buttons = user.window.findChildren(QPushButton)
    user.click(next(each for each in buttons if each.isVisible() and "coordinates" in each.text()))
    chapters = QApplication.activePopupWidget()
    user.choose("Chapter 4: Decision trees")
    qtbot.waitUntil(lambda: QApplication.activePopupWidget() is not chapters)
    user.choose("Growing a tree")
    assert user.workspace.scene.entry.id == "tree"
    assert np.array_equal(user.player.run.samples.X, embedding)
    assert user.player.run.result()["accuracy"] > 0.95
    user.refocus()
    user.keys("Ctrl+Z")
    assert (user.workspace.scene.entry.id, len(user.dataset.features)) == ("tsne", 4)


def test_playing_scrubbing_and_hovering_work_while_it_records(hasty, qtbot):
    user, player = hasty, hasty.player
    assert (user.page.title, player.run.finished) == ("Who is near whom?", False)
    check_hovering(user)

    qtbot.waitUntil(lambda: len(player.schedule) > 22, timeout=30_000)
    user.keys("Shift+Right", "Shift+Right", "Space")
    first = player.index
    qtbot.waitUntil(lambda: player.index > first + 2, timeout=30_000)
    assert player.playing

    timeline = user.ui.playback_bar.timeline

    def at(index):
        return timeline.mapTo(user.window, QPoint(round(timeline.places()[index]), 32))

    user.press(at(player.index))
    user.move(at(9))
    user.release(at(9))
    assert (player.step.part, player.playing) == ("kernel", False)
    user.keys("Shift+Right")
    check_hovering(user)
    assert player.recording is player.run


def test_the_perplexity_changes_mid_run_and_the_cursor_stays(hasty, qtbot):
    user, player = hasty, hasty.player
    qtbot.waitUntil(lambda: len(player.schedule) > 16, timeout=30_000)
    user.keys("Shift+Right", "Shift+Right", "Right")
    old, address, xy = player.run, player.step.address, mark_of(user.page, "samples").xy
    user.fill("perplexity", "5")
    qtbot.waitUntil(lambda: player.run is not old, timeout=30_000)
    assert (player.run.lesson.model.perplexity, player.step.address) == (5, address)
    assert not np.allclose(mark_of(user.page, "samples").xy, xy)
    assert (old.finished, player.run.finished) == (False, False)


def test_a_change_of_view_does_not_restart_the_recording(hasty):
    run = hasty.player.recording
    hasty.workspace.change([run.lesson.digits_shown.to(5)])
    assert hasty.player.recording is run
    assert run.lesson.digits.decimals == 5


def test_a_drag_turns_the_view_without_training_again_and_is_undone_at_once(start):
    user = start("isomap")
    user.player.finish_recording()
    run, view = user.player.run, user.ui.board.views[0]
    corner = view.mapTo(user.window, QPoint(40, 90))
    user.press(corner)
    user.move(corner + QPoint(30, 10))
    user.move(corner + QPoint(60, 20))
    user.release(corner + QPoint(60, 20))
    settings = user.workspace.scene.settings
    assert (settings[YAW], settings[PITCH]) == (YAW.default + 30, PITCH.default + 10)
    assert user.player.run is run
    user.keys("Ctrl+Z")
    assert user.workspace.scene.settings[YAW] == YAW.default
