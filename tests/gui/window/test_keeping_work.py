"""No work is lost by saving, by other data, by searching, by closing or by a kill."""

import os
import shutil

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QFileDialog

from gui.cli.arguments import Arguments
from gui.cli.graphical import open_windows
from gui.cli.selection import select
from gui.lessons.catalogue import CATALOGUE
from gui.lessons.index import search
from gui.workspace import recovery
from gui.workspace.files import write_deck
from gui.workspace.melon.reading import read_deck
from tests.gui.window.test_files import POINTS, accept, dismiss
from tests.user import User

TABLE = "a,b,kind\n1.5,2.5,x\n2.5,0.5,y\n0.5,3.5,x\n3.5,1.5,y\n"
DRAWN = 5  # rows


@pytest.fixture
def user(start):
    user = start("logistic")
    user.draw(*POINTS)
    return user


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.melon"


def save_as(user, path):
    user.keys("Ctrl+Shift+S")
    user.answer(path)


def press(user, words):
    """A button of the box that is open. Returns what the box said."""
    box = user.dialog()
    said = f"{box.text()} {box.informativeText()}"
    [button] = [each for each in box.buttons() if each.text().replace("&", "") == words]
    user.click(button)
    user.refocus()
    return said


def rows_in(path):
    return [state.scene.dataset.row_count for state in read_deck(path).scene_states]


def look_up(user, typed):
    user.keys("Ctrl+F")
    user.type(typed)
    user.keys("Return")


def open_a_table(user, folder):
    (folder / "t.csv").write_text(TABLE)
    user.keys("Ctrl+O")
    user.answer(folder / "t.csv")
    accept(user)


def paste(user, folder):
    QGuiApplication.clipboard().setText(TABLE)
    user.keys("Ctrl+V")
    accept(user)


def generate(user, folder):
    user.keys("Ctrl+G")
    user.dialog()
    user.keys("Return")
    user.refocus()


def clear(user, folder):
    user.click(user.ui.top_bar.clear)


def load_iris(user, folder=None):
    user.menu(user.ui.top_bar.data, "Iris")


def choose_an_example(user, folder=None):
    user.ui.sidebar.settings.examples.setFocus()
    user.keys("End")
    user.ui.setFocus()
    assert user.workspace.scene.example is not None


def look_up_a_figure(user, folder):
    look_up(user, "figure 4.4")
    assert user.dataset.row_count == 17


REPLACEMENTS = [
    open_a_table,
    paste,
    generate,
    clear,
    load_iris,
    choose_an_example,
    look_up_a_figure,
]


def after_a_kill(user, windows):
    """The windows that the next launch opens on what is on disk now."""
    user.qtbot.wait(2 * recovery.DELAY_MILLISECONDS)
    user.window.document.autosaver.wait()
    folder = recovery.recovery_folder()
    left = shutil.copytree(
        folder, folder.with_name("left"), ignore=shutil.ignore_patterns("*.lock")
    )
    user.window.close_without_saving()
    shutil.copytree(left, folder, dirs_exist_ok=True)
    open_windows(Arguments(), select(Arguments()))
    return sorted(windows, key=lambda window: window.workspace.dataset.row_count)


@pytest.mark.parametrize("replace_data", REPLACEMENTS)
def test_other_data_is_not_saved_over_the_open_file(user, path, tmp_path, replace_data):
    save_as(user, path)
    saved = path.read_bytes()
    replace_data(user, tmp_path)
    user.keys("Ctrl+S")
    assert path.read_bytes() == saved
    assert isinstance(user.dialog(), QFileDialog)
    user.keys("Esc")
    user.refocus()
    user.keys("Ctrl+Z")
    assert user.window.windowTitle() == "mine.melon – MelonLab"
    user.keys("Ctrl+Y")
    assert user.window.windowTitle() == "MelonLab"
    assert user.window.close()


def test_the_name_on_offer_is_not_the_file_that_was_open(user, tmp_path):
    save_as(user, tmp_path / "logistic.melon")
    load_iris(user)
    user.keys("Ctrl+S")
    user.dialog()
    user.keys("Return")
    assert rows_in(tmp_path / "logistic-2.melon") == [150]


@pytest.fixture
def lecturer(user, start, path):
    """Has opened a file of two drawings, at the second."""
    user.menu(user.ui.top_bar.scenes, "Add a scene")
    user.click(user.at(3, 3))
    save_as(user, path)
    assert user.window.close()
    lecturer = start("tree")
    lecturer.drop(path)
    return lecturer


def test_a_scene_of_a_lecture_takes_other_data_once_the_user_agrees(lecturer, path, tmp_path):
    open_a_table(lecturer, tmp_path)
    lecturer.keys("Ctrl+S")
    assert "given a scene other data" in press(lecturer, "Cancel")
    assert rows_in(path) == [DRAWN, DRAWN + 1]
    lecturer.keys("Ctrl+S")
    press(lecturer, "Replace")
    assert rows_in(path) == [DRAWN, 4]
    lecturer.fill("l2", "0.3")
    lecturer.keys("Ctrl+S")
    assert lecturer.window.close()


def test_a_new_scene_takes_other_data_with_no_question(lecturer, path):
    lecturer.menu(lecturer.ui.top_bar.scenes, "Add a scene")
    choose_an_example(lecturer)
    load_iris(lecturer)
    lecturer.keys("Ctrl+S")
    assert rows_in(path) == [DRAWN, DRAWN + 1, 150]
    assert lecturer.window.close()


def test_unsaved_points_of_a_scene_outlast_its_other_data(lecturer, path):
    lecturer.click(lecturer.at(-3, 3))
    load_iris(lecturer)
    lecturer.keys("Ctrl+S")
    assert not lecturer.window.close()
    assert len(lecturer.cells) == DRAWN + 2


def test_a_second_window_does_not_save_over_the_first_unasked(user, start, path, tmp_path):
    save_as(user, path)
    other = start("tree")
    other.drop(path)
    other.click(other.at(3, 3))
    other.keys("Ctrl+S")
    user.refocus()
    user.fill("l2", "0.3")
    user.keys("Ctrl+S")
    assert rows_in(path) == [DRAWN + 1]
    assert "“mine.melon” has changed" in press(user, "Save as…")
    user.answer(tmp_path / "other.melon")
    assert (rows_in(path), rows_in(tmp_path / "other.melon")) == ([DRAWN + 1], [DRAWN])


def test_a_file_changed_by_another_program_is_replaced_on_request(user, path, windows):
    save_as(user, path)
    user.click(user.at(3, 3))
    path.write_text("changed")
    user.window.close()
    press(user, "Save")
    press(user, "Cancel")
    assert (path.read_text(), windows) == ("changed", [user.window])
    user.keys("Ctrl+S")
    press(user, "Replace")
    assert rows_in(path) == [DRAWN + 1]


def test_undoing_past_a_save_is_a_change_and_redoing_is_none(user, path):
    save_as(user, path)
    user.keys("Ctrl+Z")
    assert user.window.windowTitle().startswith("*")
    user.keys("Ctrl+Y")
    assert user.window.close()


def test_saving_another_file_does_not_forget_the_drawing(user, start, path):
    write_deck(path, start("tree").workspace.deck)
    user.refocus()
    user.drop(path)
    user.keys("Ctrl+S")
    assert not user.window.close()
    assert len(user.cells) == DRAWN


def test_closing_asks_about_each_piece_and_a_cancel_gives_up_none(user, path, windows):
    user.draw([(0, 0)], [(1, 1)])
    user.draw([(0, 0), (2, 0)], [(1, 1)])
    load_iris(user)
    user.window.close()
    assert len(user.cells) == 3
    assert "asked about 2 more" in press(user, "Discard")
    assert len(user.cells) == 2
    press(user, "Save")
    user.answer(path)
    assert (rows_in(path), len(user.cells)) == ([2], DRAWN)
    press(user, "Cancel")

    user.window.close()
    assert "asked about 1 more" in user.dialog().informativeText()
    [everything] = [each for each in user.dialog().buttons() if each.text() == "Discard all"]
    user.click(everything)
    assert (windows, list(recovery.recovery_folder().glob("*"))) == ([], [])


def test_browsing_is_never_asked_about(start, tmp_path):
    user = start("logistic")
    for replace_data in (*REPLACEMENTS, load_iris, load_iris):
        replace_data(user, tmp_path)
    user.lesson("lda")
    assert user.window.close()


def test_a_kill_recovers_each_piece(user, windows):
    choose_an_example(user)
    user.click(user.at(0.3, 0.3))
    edited = len(user.cells)
    recovered = after_a_kill(user, windows)
    assert [window.workspace.dataset.row_count for window in recovered] == [DRAWN, edited]

    again = User(user.qtbot, recovered[0])
    load_iris(again)
    assert not again.window.close()
    assert len(again.cells) == DRAWN


def test_undone_work_leaves_no_recovery_file(user):
    user.window.document.autosaver.save_now()
    user.keys(*["Ctrl+Z"] * 6)
    user.qtbot.waitUntil(lambda: not list(recovery.recovery_folder().glob("*.melon")))


def test_work_kept_after_its_file_changed_comes_back_untitled(user, path, windows):
    save_as(user, path)
    path.write_text("changed")
    os.utime(path, (1e9, 1e9))
    user.click(user.at(3, 3))
    [window] = after_a_kill(user, windows)
    assert window.document.path is None


def test_a_file_changed_since_the_recovery_is_not_saved_over(user, path, windows):
    save_as(user, path)
    user.click(user.at(3, 3))
    [window] = after_a_kill(user, windows)
    assert window.document.path == path
    path.write_text("changed")
    again = User(user.qtbot, window)
    again.keys("Ctrl+S")
    press(again, "Cancel")
    assert path.read_text() == "changed"


@pytest.mark.parametrize(
    ("typed", "lesson"),
    [("lda", "lda"), ("section 3.4", "lda"), ("linear regression", "least-squares")],
)
def test_a_lesson_found_by_name_keeps_the_data(user, typed, lesson):
    drawn = user.cells
    look_up(user, typed)
    assert user.workspace.scene.entry.id == lesson
    assert user.cells.tolist() == drawn.tolist()


def test_a_term_opens_its_step_on_the_data(user):
    look_up(user, "log odds")
    [hit, *_others] = search("log odds")
    assert (len(user.cells), user.player.address.part) == (DRAWN, hit.reference.part)


def test_a_term_brings_the_settings_that_show_it(user):
    look_up(user, "ridge regression")
    assert len(user.cells) == DRAWN
    assert user.player.run.lesson.model.ridge > 0


def test_every_name_of_a_lesson_finds_it_first():
    for entry in CATALOGUE:
        for name in (entry.id, *entry.title.as_name().spellings):
            assert (search(name)[0].entry, search(name)[0].reference) == (entry, None)


def test_the_table_is_not_exported_over_its_source(user, tmp_path):
    open_a_table(user, tmp_path)
    user.menu(user.ui.top_bar.file, "Export the table")
    QApplication.activeModalWidget().setOption(QFileDialog.Option.DontConfirmOverwrite)
    user.answer(tmp_path / "t.csv")
    assert (tmp_path / "t.csv").read_text() == TABLE
    assert "would overwrite" in dismiss(user)
