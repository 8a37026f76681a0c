"""A fault is planted in the real process: the work is kept, and the user is told once."""

import os
import re
from functools import partial

import numpy as np
import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from gui.cli import main
from gui.data.editing.rows import remove_rows
from gui.engine.run import Run
from gui.export import formats
from gui.lessons.catalogue import find
from gui.views.frame import Frame
from gui.window.main_window import MainWindow
from gui.window.progress_dialog import ProgressDialog
from gui.workspace import error_log, recovery, table_reader
from gui.workspace.melon.reading import read_deck
from tests.gui.endurance.process import a_moment, play
from tests.gui.endurance.test_kills import abandon

PRIVATE = "张三"  # as an error might quote from a table


def fail(*arguments, **options):
    raise KeyError(PRIVATE)


def press(window, key):
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier)
        QApplication.postEvent(window, event)
    return a_moment()


def boxes(window):
    return [box for box in window.findChildren(QMessageBox) if box.isVisible()]


def remove_a_row(window):
    QTimer.singleShot(0, partial(window.workspace.edit, lambda old: remove_rows(old, [0])))
    yield a_moment()


def in_a_slot(window, patch):
    patch.setattr(window.workspace.player, "step_by", fail)
    yield press(window, Qt.Key.Key_Right)


def in_painting(window, patch):
    patch.setattr(Frame, "paint", fail)
    yield press(window, Qt.Key.Key_Right)


def in_a_page(window, patch):
    patch.setattr(Run, "page", fail)
    yield from remove_a_row(window)
    assert window.workspace.display.page.alarm


def in_starting_a_run(window, patch):
    patch.setattr(Run, "__init__", fail)
    yield from remove_a_row(window)


def in_recording(window, patch):
    patch.setattr(window.workspace.scene.entry.lesson, "train", fail)
    yield from remove_a_row(window)
    yield lambda: window.workspace.player.recording is None
    assert window.workspace.player.run.problem is not None


def in_a_thread(window, patch):
    patch.setattr(table_reader, "read_table", fail)
    window.interior.commands.files.open(error_log.log_path())
    dialog = QApplication.activeModalWidget()
    yield dialog.progress.isHidden
    assert dialog.complaint.text()
    dialog.reject()


def in_an_export(window, patch):
    patch.setattr(formats, "StepPicture", fail)
    window.interior.commands.files.export(["png"])
    dialog = QApplication.activeModalWidget()
    dialog.selectFile(str(error_log.log_path().with_name("step.png")))
    dialog.accept()
    yield lambda: not any(each.isVisible() for each in window.findChildren(ProgressDialog))


def meet(fault):
    recovery.DELAY_MILLISECONDS = 10**8  # so that only the error can have kept the work
    yield a_moment()
    [window] = MainWindow.open_windows
    workspace = window.workspace
    yield from remove_a_row(window)
    with pytest.MonkeyPatch.context() as patch:
        yield from globals()[fault](window, patch)
        yield a_moment()
        [box] = boxes(window)
        print(box.text(), box.informativeText())
        [path] = recovery.recovery_folder().glob("*.melon")
        kept = read_deck(path).scene_state.scene.dataset
        np.testing.assert_array_equal(kept.target.values, workspace.dataset.target.values)
        box.accept()
        yield from globals()[fault](window, patch)
        yield a_moment()
        assert boxes(window) == []

    workspace.history.setIndex(0)
    assert workspace.dataset.row_count == 17
    workspace.open_lesson(find("knn"))
    yield lambda: workspace.player.recording is None
    yield press(window, Qt.Key.Key_End)
    assert (workspace.player.run.scene.entry.id, workspace.player.at_end) == ("knn", True)
    window.close_without_saving()


@pytest.mark.parametrize(
    "fault",
    [in_a_slot, in_painting, in_a_page, in_starting_a_run, in_recording, in_a_thread, in_an_export],
)
def test_the_work_is_kept_and_the_window_goes_on(tmp_path, fault):
    language, words = ("zh", "意外错误") if fault is in_a_page else ("en", "Something went wrong")
    scenario = f"test_unexpected_errors:meet:{fault.__name__}"
    told = play(tmp_path, scenario, "--lesson", "lda", "--lang", language)
    assert words in told
    assert str(tmp_path / "errors.log") in told
    log = (tmp_path / "errors.log").read_text(encoding="utf-8")
    assert log.count(error_log.HEADING) == 1
    assert "in fail" in log
    assert re.search(r"MelonLab .*Python 3.*PySide6 6.*numpy \d", log)
    assert PRIVATE not in log
    assert not (tmp_path / "step.png").exists()


def launch_on_poison(how):
    """Only the lesson that the abandoned work is in has the fault."""
    fault = fail if how == "raise" else lambda *arguments: os._exit(9)
    find("lda").lesson.__init__ = fault
    yield a_moment()
    [window] = MainWindow.open_windows
    print(*(box.text() for box in boxes(window)))
    QApplication.quit()


@pytest.mark.parametrize(("how", "crashes"), [("raise", 0), ("crash", 2)])
def test_recovered_work_that_fails_is_set_aside_whole(tmp_path, how, crashes):
    content = abandon().read_bytes()
    scenario = f"test_unexpected_errors:launch_on_poison:{how}"
    for _ in range(crashes):
        play(tmp_path, scenario, status=9)
    aside = tmp_path / "recovery" / "set-aside" / "left.melon"
    assert str(aside) in play(tmp_path, scenario)
    assert aside.read_bytes() == content
    assert play(tmp_path, scenario).strip() == ""


def test_a_failing_autosave_is_not_silent(start, qtbot, monkeypatch):
    user = start("lda")
    monkeypatch.setattr(recovery, "write_deck", fail)
    with qtbot.captureExceptions() as errors:
        user.workspace.edit(lambda old: remove_rows(old, [0]))
        qtbot.waitUntil(lambda: bool(errors))
        assert not user.window.document.autosaver.save_now()


@pytest.mark.parametrize(
    ("broken", "method", "command"),
    [(Run, "result", ["run"]), (Frame, "paint", ["export", "--window", "--out", "window.png"])],
)
def test_the_command_line_names_the_log(
    windows, tmp_path, monkeypatch, capsys, broken, method, command
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(broken, method, fail)
    assert main([*command, "--lesson", "lda"]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert line.endswith(str(error_log.log_path()))
    assert "KeyError" in error_log.log_path().read_text(encoding="utf-8")
    assert not (tmp_path / "window.png").exists()


def test_the_log_keeps_the_newest_entries_within_its_size(monkeypatch):
    monkeypatch.setattr(error_log, "MOST_BYTES", 2000)
    for number in range(30):
        error_log.write_log(ValueError(), f"entry {number}.")
    log = error_log.log_path().read_text(encoding="utf-8")
    assert len(log) <= 2000
    assert log.startswith(error_log.HEADING)
    assert "entry 28." in log


def test_a_log_that_cannot_be_written_says_so():
    error_log.log_path().mkdir()
    assert "could not take the details" in error_log.write_log(ValueError(), "")
