"""The window's other actions, at a usual size, ten times it, and the row limit.

    python -m tests.benchmarks.actions [LESSON ...]

Each cell is milliseconds until the action is done and, in brackets, its longest stall.
"""

import gc
import re
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QTableView

from gui.data.csv_export import csv_bytes
from gui.data.limits import MOST_ROWS
from gui.engine.scene import Scene
from gui.export.formats import RUN_FORMATS, STEP_FORMATS
from gui.lessons.catalogue import CATALOGUE, DEFAULT, find
from gui.workspace.brush import Tool
from tests.benchmarks import timing
from tests.benchmarks.timing import Timing, recorded, timed

SIZES = (2_000, 20_000, MOST_ROWS - 1000)  # which leaves room to spray
FEATURES = 20  # for the actions on files
LESSON_CHANGES, IDLE_SECONDS = 500, 5


def typical(timings):
    """The median time, and the worst stall."""
    return Timing(np.median([each.whole for each in timings]), max(each.stall for each in timings))


def spray(window, folder):
    """A stroke of 20 moves, at the last step; the time is a move's."""
    workspace, view = window.workspace, window.interior.board.views[0]
    workspace.player.seek_end()
    workspace.set_brush(replace(workspace.brush, tool=Tool.SPRAY))
    before = workspace.dataset.row_count
    start = view.mapTo(window, view.rect().center())
    QTest.mousePress(window.windowHandle(), Qt.MouseButton.LeftButton, pos=start)
    view._holder.stop()  # each move below stands for one of its ticks

    def move(by):
        QTest.mouseMove(window.windowHandle(), start + QPoint(by, by))
        view._hold()

    moves = [timed(partial(move, 3 * number)) for number in range(20)]
    QTest.mouseRelease(window.windowHandle(), Qt.MouseButton.LeftButton, pos=start)
    recorded(window, lambda: None)
    assert workspace.dataset.row_count > before
    return typical(moves)


def change_lesson(window, folder):
    """To every lesson in turn, on the same points, until its first picture."""
    workspace, changes = window.workspace, []
    own = replace(workspace.scene, edited=True)
    for entry in CATALOGUE:
        change = partial(workspace.start_afresh, own.with_lesson(entry))
        changes.append(timed(change, until=lambda: workspace.player.run.scene is workspace.scene))
    workspace.start_afresh(own)
    return typical(changes)


def through_dialog(action, path):
    def choose():
        dialog = QApplication.activeModalWidget()
        assert isinstance(dialog, QFileDialog)
        dialog.fileSelected.emit(str(path))
        dialog.close()

    path.unlink(missing_ok=True)
    timed(action)
    return timed(choose, until=path.exists)


def save(window, folder):
    return through_dialog(window.interior.commands.files.save_as, folder / "work.melon")


def open_saved(window, folder):
    return recorded(window, partial(window.interior.commands.files.open, folder / "work.melon"))


def import_table(window, folder):
    path = folder / "table.csv"
    path.write_bytes(csv_bytes(window.workspace.dataset))
    reading = timed(
        partial(window.interior.commands.files.open, path),
        until=lambda: QApplication.activeModalWidget().reading is not None,
    )
    loading = recorded(window, QApplication.activeModalWidget().accept)
    return Timing(reading.whole + loading.whole, max(reading.stall, loading.stall))


def scroll_table(window, folder):
    """Jumps, so that every cell in view is new."""
    window.workspace.set_view(replace(window.workspace.view, table_shown=True))
    timing.idle(0.4)
    bar = window.interior.table.findChild(QTableView).verticalScrollBar()
    places = range(0, bar.maximum(), bar.maximum() // 50)
    return typical([timed(partial(bar.setValue, at)) for at in places])


def export(suffix, window, folder):
    window.workspace.player.seek_end()
    ask = partial(window.interior.commands.files.export, [suffix])
    return through_dialog(ask, folder / f"out.{suffix}")


def measure(entry, actions, features, folder):
    by_size = []
    for size in SIZES:
        with timing.window_on(timing.scene_for(entry, size, features)) as window:
            by_size.append([action(window, folder) for action in actions.values()])
    for name, timings in zip(actions, zip(*by_size, strict=True), strict=True):
        timing.print_row(name, *(f"{each.whole:,.0f} ({each.stall:.0f})" for each in timings))


def resident_mebibytes():
    gc.collect()
    return int(re.search(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text("ascii"))[1]) / 1024


def endure():
    with timing.window_on(Scene.of_example(DEFAULT)) as window:
        for change in range(1, 2 * len(CATALOGUE) + LESSON_CHANGES + 1):
            entry = CATALOGUE[change % len(CATALOGUE)]
            recorded(window, partial(window.workspace.open_lesson, entry))
            timed(window.workspace.player.seek_end)
            if change == 2 * len(CATALOGUE):
                before = resident_mebibytes()
        print(f"Once every lesson has been open: {before:.0f} MiB")
        print(f"After {LESSON_CHANGES} more changes: {resident_mebibytes():.0f} MiB")
        timing.idle(2)
        began = time.process_time()
        timing.idle(IDLE_SECONDS)
        used = 1000 * (time.process_time() - began)
        print(f"Paused for {IDLE_SECONDS} s: {used:.1f} ms of processor")


def main():
    with timing.application() as folder:
        endure()
        timing.print_header("Action", *(f"{size:,} rows" for size in SIZES))
        drawing = {"Spray": spray, "Change lesson": change_lesson}
        files = {"Save": save, "Open": open_saved, "Import": import_table, "Scroll": scroll_table}
        measure(find("logistic"), drawing, 2, folder)
        measure(find("logistic"), files, FEATURES, folder)
        for entry in timing.chosen_lessons(usual=[find("logistic")]):
            suffixes = (*STEP_FORMATS, *RUN_FORMATS)
            exports = {f"{each.upper()} of {entry.id}": partial(export, each) for each in suffixes}
            measure(entry, exports, 2, folder)


if __name__ == "__main__":
    main()
