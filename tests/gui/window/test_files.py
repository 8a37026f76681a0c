"""Importing, saving and recovering, through the window."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QApplication, QMessageBox

from gui.cli.arguments import Arguments
from gui.cli.graphical import open_windows
from gui.cli.selection import select
from gui.data.editing.rows import remove_rows
from gui.window import file_commands
from gui.window.progress_dialog import ProgressDialog
from gui.workspace import recovery
from gui.workspace.melon.reading import read_deck
from gui.workspace.preferences import recent_files
from tests.book import table
from tests.user import User

HOMEWORK = (
    "作业三\n\n密度;含糖率;好瓜\n0,697;0,46;是\n0,774;0,376;是\n0,666;0,091;否\n0,243;0,267;否\n"
)
POINTS = [(-2, -1), (0, 2), (1, -2)], [(2, 1), (-1, 0)]


@pytest.fixture
def user(start):
    user = start("logistic")
    user.draw(*POINTS)
    return user


def preview(user):
    dialog = user.dialog()
    user.qtbot.waitUntil(dialog.progress.isHidden)
    return dialog


def accept(user):
    user.click(preview(user).import_button)
    user.refocus()


def dismiss(user):
    box = user.dialog()
    words = box.text()
    user.keys("Return")
    user.refocus()
    return words


def picture(user):
    user.move(QPoint(5, 700))
    user.ui.remark.hide()
    user.ui.board.settle()
    return user.ui.board.grab().toImage()


def test_a_homework_file_opens_from_the_menu_and_can_be_undone(user, tmp_path):
    path = tmp_path / "homework.csv"
    path.write_bytes(HOMEWORK.encode("gbk"))
    user.keys("Ctrl+O")
    user.answer(path)
    assert preview(user).separator.currentText() == "Semicolon (detected)"
    accept(user)
    assert user.cells[0].tolist() == [0.697, 0.46, 1]
    assert recent_files() == [path]
    user.keys("Ctrl+Z")
    assert len(user.cells) == 5


def test_a_dropped_file_is_corrected_in_the_preview(user, tmp_path):
    path = tmp_path / "sideways.txt"
    path.write_text("1.5 2.5 0.4o3 4.5 5.5 6.5\n7.1 3.2 9.3 1.4 5.5 2.6\n0 1 0 1 1 0\n")
    user.drop(path)
    user.click(preview(user).transpose)
    dialog = preview(user)
    assert "0.4o3" in dialog.complaint.text()
    assert not dialog.import_button.isEnabled()
    user.click(dialog.forgive)
    accept(user)
    np.testing.assert_array_equal(user.cells[:3], [[1.5, 7.1, 0], [2.5, 3.2, 1], [np.nan, 9.3, 0]])


def test_a_pasted_table_gets_its_roles_from_the_preview(user):
    QGuiApplication.clipboard().setText("kind\ta\tb\nx\t1.5\t2.5\ny\t2.5\t0.5\nx\t0.5\t3.5\n")
    user.keys("Ctrl+V")
    preview(user).grid.horizontalHeader().sectionClicked.emit(0)
    user.choose("Target")
    accept(user)
    assert str(user.dataset.target.name) == "kind"


def test_cancelling_an_import_changes_nothing(user, tmp_path):
    path = tmp_path / "large.csv"
    path.write_text("a;b;c\n" + "1,5;word;x\n" * 90_000)
    user.drop(path)
    reader = user.dialog().reader
    thread = reader._thread
    user.keys("Esc")
    assert not thread.is_alive()
    assert len(user.cells) == 5


def test_saved_work_reopens_to_the_same_picture(user, start, tmp_path):
    user.fill("l2", "0.3")
    user.keys("End", "Left", "Left")
    user.scroll(user.at(0, 0), 2)
    user.keys("Ctrl+S")
    user.answer(tmp_path / "lecture 3.5")
    path = tmp_path / "lecture 3.5.melon"
    assert user.window.windowTitle() == "lecture 3.5.melon – MelonLab"
    saved, words = picture(user), user.words

    other = start("tree")
    other.menu(other.ui.top_bar.file, "Open a table")
    other.answer(path)
    assert other.words == words
    assert picture(other) == saved


def test_a_large_file_is_saved_and_opened_behind_a_dialog(start, qtbot, tmp_path):
    cells = np.random.default_rng(0).normal(size=(30_000, 4))
    user, path = start("lda", table(cells, np.arange(30_000) % 2)), tmp_path / "large.melon"
    user.window.document.save(path)
    user.click(user.at(0, 5))
    files, saved = user.ui.commands.files, path.read_bytes()

    files.save()
    QApplication.activeModalWidget().reject()
    user.wait()
    assert (path.read_bytes(), user.window.document.shows_unsaved_work) == (saved, True)

    files.save()
    user.workspace.edit(partial(remove_rows, rows=np.array([0, 1])))  # while it is being encoded
    qtbot.waitUntil(lambda: not user.window.document.shows_unsaved_work)

    other = start("tree")
    other.ui.commands.files.open(path)
    assert isinstance(QApplication.activeModalWidget(), ProgressDialog)
    qtbot.waitUntil(lambda: other.window.document.path == path)
    assert np.array_equal(other.cells, user.cells)
    assert len(other.cells) == 29_999


@pytest.mark.parametrize(
    "name",
    [
        "cut.melon",
        pytest.param(
            "\udcb9\udccf.melon",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="a name that is not UTF-8"),
        ),
    ],
    ids=["plain", "gbk"],
)
def test_a_large_bad_file_is_refused_behind_the_dialog(user, qtbot, tmp_path, name):
    path = tmp_path / name
    path.write_bytes(b'{"format":"melonlab","version":1,' + b" " * file_commands.MANY_BYTES)
    user.ui.commands.files.open(path)
    assert isinstance(QApplication.activeModalWidget(), ProgressDialog)
    qtbot.waitUntil(lambda: isinstance(QApplication.activeModalWidget(), QMessageBox))
    assert "cut short" in dismiss(user)
    assert len(user.cells) == 5


def test_large_work_is_saved_before_its_window_closes(user, qtbot, windows, tmp_path, monkeypatch):
    monkeypatch.setattr(file_commands, "MANY_CELLS", 0)
    path = tmp_path / "large.melon"
    user.window.document.save(path)
    user.click(user.at(3, 3))
    user.window.close()
    QApplication.activeModalWidget().button(QMessageBox.StandardButton.Save).click()
    assert isinstance(QApplication.activeModalWidget(), ProgressDialog)
    qtbot.waitUntil(lambda: not windows)
    assert read_deck(path).scene_state.scene.dataset.row_count == 6


def test_scenes_keep_their_own_data_and_step(user, tmp_path):
    user.keys("Home", "Right", "Right")
    user.menu(user.ui.top_bar.scenes, "Add a scene")
    user.lesson("tree")
    user.click(user.at(3, 3))
    user.keys("Ctrl+S")
    user.answer(tmp_path / "two.melon")
    states = read_deck(tmp_path / "two.melon").scene_states
    assert [(each.scene.entry.id, each.scene.dataset.row_count) for each in states] == [
        ("logistic", 5),
        ("tree", 6),
    ]
    user.menu(user.ui.top_bar.scenes, "1.")
    assert (user.page.title, len(user.cells)) == ("Soften the step into a sigmoid", 5)


def test_undoing_open_does_not_let_save_overwrite_the_file(user, tmp_path):
    path = tmp_path / "kept.melon"
    path.write_bytes((Path(__file__).parents[2] / "data" / "version-1.melon").read_bytes())
    user.drop(path)
    assert user.window.document.path == path
    user.keys("Ctrl+Z")
    assert (user.window.document.path, len(user.cells)) == (None, 5)


def test_a_bad_file_leaves_the_open_work_alone(user, tmp_path):
    path = tmp_path / "cut.melon"
    path.write_text('{"format":"melonlab","version":1,"scen')
    user.drop(path)
    assert "cut short" in dismiss(user)
    assert len(user.cells) == 5


def test_a_failed_save_says_so_and_the_work_stays_unsaved(user, tmp_path):
    folder = tmp_path / "stick"
    folder.mkdir()
    user.window.document.save(folder / "work.melon")
    user.click(user.at(3, 3))
    folder.rename(tmp_path / "unplugged")
    user.keys("Ctrl+S")
    assert "cannot be written" in dismiss(user)
    assert user.window.windowTitle().startswith("*")


def test_closing_asks_only_about_work_that_shows_unsaved_work(start, windows, tmp_path):
    browsing = start()
    browsing.lesson("tree")
    assert browsing.window.close()

    user = start("logistic")
    user.draw(*POINTS)
    assert not user.window.close()
    user.click(user.dialog().button(QMessageBox.StandardButton.Save))
    user.dialog()
    user.keys("Ctrl+A")
    user.type(str(tmp_path / "last.melon"))
    QApplication.activeModalWidget().accept()
    assert read_deck(tmp_path / "last.melon").scene_state.scene.dataset.row_count == 5
    assert windows == []
    assert list(recovery.recovery_folder().glob("*")) == []


def test_exports_from_the_menu(user, tmp_path):
    user.menu(user.ui.top_bar.file, "Export the table")
    user.answer(tmp_path / "points.csv")
    assert (tmp_path / "points.csv").read_bytes().startswith(b"\xef\xbb\xbfx1,x2,class\r\n")
    user.keys("Ctrl+E")
    user.answer(tmp_path / "step.png")
    user.qtbot.waitUntil((tmp_path / "step.png").exists)
    assert QImage(str(tmp_path / "step.png")).width() > 2000


CRASHING = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from gui.data.editing.rows import remove_rows
from gui.views.theme import LIGHT
from gui.window.main_window import MainWindow
from gui.workspace import recovery
from gui.workspace.deck import Deck
from tests.book import scene_of

recovery.recovery_folder = lambda: Path(sys.argv[1])
application = QApplication([])
for lesson in ("lda", "tree"):
    window = MainWindow(Deck.of(scene_of(lesson)), LIGHT)
    window.workspace.edit(lambda dataset: remove_rows(dataset, [0]))
application.exec()
"""


def test_two_killed_windows_both_come_back_but_living_ones_are_left_alone(qtbot, windows):
    folder = recovery.recovery_folder()
    command = [sys.executable, "-c", CRASHING, str(folder)]
    with subprocess.Popen(command, cwd=Path(__file__).parents[3], env=os.environ) as process:
        try:
            qtbot.waitUntil(lambda: len(list(folder.glob("*.melon"))) == 2, timeout=30_000)
            assert recovery.abandoned_work() == []
        finally:
            process.kill()
    (folder / "torn.melon").write_text('{"format":"melonlab",')

    open_windows(Arguments(), select(Arguments()))
    scenes = {
        window.workspace.scene.entry.id: window.workspace.dataset.row_count for window in windows
    }
    assert scenes == {"lda": 16, "tree": 9}
    box = QApplication.activeModalWidget()
    assert str(folder / "set-aside" / "torn.melon") in box.text()
    assert (folder / "set-aside" / "torn.melon").exists()
    box.accept()
    assert not User(qtbot, windows[0]).window.close()  # it is still unsaved


@pytest.mark.parametrize("replacement", ["example", "table", "file"])
def test_a_drawing_that_was_replaced_is_still_kept_and_asked_about(user, tmp_path, replacement):
    if replacement == "example":
        user.workspace.open_example("rings")
    elif replacement == "table":
        user.menu(user.ui.top_bar.data, "Iris")
    else:
        user.drop(Path(__file__).parents[2] / "data" / "version-1.melon")
    user.window.document.autosaver.save_now()
    kept = [read_deck(path) for path in recovery.recovery_folder().glob("*.melon")]
    assert 5 in [deck.scene_state.scene.dataset.row_count for deck in kept]
    assert not user.window.close()
    assert len(user.cells) == 5


def test_a_drawing_that_was_undone_is_not_asked_about(user):
    user.keys(*["Ctrl+Z"] * 6)
    assert user.window.close()


def test_recovered_work_remembers_its_file(user, tmp_path):
    user.window.document.save(tmp_path / "mine.melon")
    user.click(user.at(3, 3))
    user.window.document.autosaver.save_now()
    [kept] = recovery.recovery_folder().glob("*.melon")
    assert recovery.RecoveryFile(kept).original == tmp_path / "mine.melon"
