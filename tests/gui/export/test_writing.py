"""An export spares its source, owns up to a sample, and says why it could not be written."""

import os
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from bs4 import BeautifulSoup
from PySide6.QtCore import QFileDevice, QSaveFile

from gui.cli import main
from gui.lessons.catalogue import find
from gui.text import InputError, Language, set_language
from gui.workspace import files, write_failure
from gui.workspace.shown_run import ShownRun
from tests.book import run_of, table
from tests.gui.export.test_exports import exported

CELLS = np.random.default_rng(0).normal(size=(60, 3))
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links or a folder's mode")


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    np.savetxt("t.csv", CELLS, delimiter=",", header="a,b,c", comments="")
    return tmp_path / "t.csv"


@pytest.fixture
def _forty_rows(monkeypatch):
    lesson = find("kernel-pca").lesson
    monkeypatch.setattr(lesson, "needs", replace(lesson.needs, most_rows=40))


def export(*arguments, lesson="pca"):
    return main(["export", "--lesson", lesson, "--lang", "en", *arguments])


@pytest.mark.parametrize(
    "arguments",
    [
        "t.csv --out t.csv",
        "--data t.csv --out folder/../t.csv",
        "t.csv --out hard.csv",
        pytest.param("t.csv --out soft.png", marks=on_posix),
        pytest.param("soft.png --out t.csv", marks=on_posix),
    ],
)
def test_the_source_is_never_overwritten(source, capsys, arguments):
    Path("folder").mkdir()
    Path("hard.csv").hardlink_to(source)
    if "soft" in arguments:
        Path("soft.png").symlink_to(source)
    before = source.read_bytes()
    assert export(*arguments.split()) == 2
    assert source.read_bytes() == before
    assert "would overwrite" in capsys.readouterr().err


@pytest.mark.usefixtures("_forty_rows", "source", "qapp")
@pytest.mark.parametrize("out", ["z.csv", "z.png"])
def test_the_command_says_that_it_sampled(capsys, out):
    assert export("t.csv", "--out", out, lesson="kernel-pca") == 0
    assert "sample is exported: 40 of the table's 60 rows" in capsys.readouterr().err
    assert export("t.csv", "--out", out) == 0
    assert "exported" not in capsys.readouterr().err


@pytest.mark.usefixtures("_forty_rows")
def test_the_window_says_that_it_sampled(start, tmp_path):
    user = start("kernel-pca", table(CELLS, np.arange(60) % 2))
    user.menu(user.ui.top_bar.file, "Export the result as CSV")
    user.answer(tmp_path / "z.csv")
    assert "40 of the table's 60 rows" in user.dialog().informativeText()
    assert len((tmp_path / "z.csv").read_bytes().splitlines()) == 1 + 40


@pytest.mark.usefixtures("_forty_rows", "qapp")
def test_the_first_and_last_pages_say_that_it_sampled():
    shown_run = ShownRun(run_of("kernel-pca", table(CELLS, np.arange(60) % 2)))
    pages = [shown_run.page(index) for index in (0, len(shown_run.run.steps) - 1)]
    steps = BeautifulSoup(exported(shown_run, "html").decode(), "html.parser").select(".worked")
    assert ["sample of the 60" in step.text for step in (steps[0], steps[-1])] == [True, True]
    for page in pages:
        assert any("sample" in note and "40" in note for note in page.notes)


def complaint(path):
    with pytest.raises(InputError) as failure:
        files.write_whole(path, b"new")
    return str(failure.value)


def test_a_missing_folder_and_a_folder_in_the_way_are_named(tmp_path):
    assert "folder does not exist" in complaint(tmp_path / "gone" / "t.csv")
    assert "A folder has that name" in complaint(tmp_path)
    assert "The system says" in complaint(tmp_path / ("long" * 100))
    set_language(Language.CHINESE)
    assert "文件夹不存在" in complaint(tmp_path / "gone" / "t.csv")


@on_posix
@pytest.mark.skipif(hasattr(os, "getuid") and os.getuid() == 0, reason="root may write anywhere")
def test_a_read_only_file_and_folder_are_named(source):
    source.chmod(0o444)
    assert "The file is read-only" in complaint(source)
    (closed := source.with_name("closed")).mkdir(0o555)
    assert "Its folder is read-only" in complaint(closed / "t.csv")


def fail_with(error, monkeypatch):
    class Failing(QSaveFile):
        def commit(self):
            return False

        def error(self):
            return error

    monkeypatch.setattr(files, "QSaveFile", Failing)


def test_a_file_open_in_excel_is_named(source, monkeypatch):
    if sys.platform != "win32":  # there, any open file is locked against being replaced
        fail_with(QFileDevice.FileError.RenameError, monkeypatch)
        monkeypatch.setattr(write_failure, "OPEN_FILES_ARE_LOCKED", True)
    with source.open():
        assert "open in another program, such as Excel" in complaint(source)
    assert source.read_text().startswith("a,b,c")


def test_a_full_disk_is_named(source, monkeypatch):
    fail_with(QFileDevice.FileError.WriteError, monkeypatch)
    full = shutil.disk_usage(source.parent)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: full)
    assert "The disk is full" in complaint(source)
