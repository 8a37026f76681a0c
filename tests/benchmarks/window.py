"""Launch, edit to repaint, and a playback frame, for every lesson in the catalogue.

    python -m tests.benchmarks.window [LESSON ...]

It needs a display; under `xvfb-run` the figures are comparable from run to run.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QSettings
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableView

from gui.data.dataset import Column, Dataset
from gui.data.editing.rows import set_cells
from gui.data.generators import SHAPES, Recipe
from gui.data.limits import MOST_ROWS
from gui.lessons.catalogue import CATALOGUE
from gui.lessons.samples import Task
from gui.lessons.scene import Scene
from gui.page.parameters import Settings
from gui.text import Name
from gui.views.theme import LIGHT
from gui.window.main_window import MainWindow
from gui.workspace import recovery
from gui.workspace.deck import Deck

SIZES = (200, 2_000, 20_000)
LAUNCHES, EDITS, STEPS, FRAMES_PER_GLIDE = 3, 9, 16, 4
PATIENCE_MILLISECONDS = 1500  # a slow edit is not repeated for longer than this
MANY_CLASSES = ("softmax", "ovo", "ovr", "ecoc", "lda-reduction")
OWN_SHAPES = {"log-linear": "exponential"}

LAUNCH = """
import os, resource, sys, time
from PySide6.QtCore import Qt
from gui.cli import main
from gui.window.main_window import MainWindow

def report(window):
    print(time.time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, flush=True)

def warm_up(window, real=MainWindow.warm_up):
    report(window)
    real(window)
    window.repaint()
    report(window)
    os._exit(0)

MainWindow.warm_up = warm_up
main(["--lesson", sys.argv[1]])
"""


def launch(entry, home):
    """Seconds to the first paint and to typeset formulas, and the peak memory in MiB by then."""
    rows = []
    for _ in range(LAUNCHES):
        began = time.time()
        environment = {**os.environ, "XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
        printed = subprocess.check_output([sys.executable, "-c", LAUNCH, entry.id], env=environment)
        painted, _, typeset, memory = map(float, printed.split())
        rows.append((painted - began, typeset - began, memory))
    return np.median(rows, axis=0)


def scene_for(entry, size):
    """Overlapping classes, so that no lesson has an easy time."""
    recipe = Recipe(size, noise=0.45, classes=4 if entry.id in MANY_CLASSES else 2, seed=7)
    usual = "line" if entry.lesson.needs.task is Task.REGRESSION else "blobs"
    return Scene(entry, SHAPES[OWN_SHAPES.get(entry.id, usual)].generate(recipe), Settings())


def milliseconds(action):
    began = time.perf_counter()
    action()
    QApplication.processEvents()  # paints whatever the action made stale
    return 1000 * (time.perf_counter() - began)


def edit_times(window):
    """A point moves at the last step, as in a drag: until the new picture, and the exact one."""
    workspace, board = window.workspace, window.interior.board
    player, first, exact = workspace.player, [], []
    player.seek_end()
    board.settle()
    QApplication.processEvents()
    column = workspace.dataset.features[0]

    def move(by):
        cells = {column.name.original: column.values[0] + by}
        workspace.edit(lambda dataset: set_cells(dataset, [0], cells), gesture=move)
        while player.recording is not None:
            QApplication.processEvents()

    while len(first) < EDITS and sum(first) < PATIENCE_MILLISECONDS:
        before = player.run
        first.append(milliseconds(partial(move, 0.02 * (len(first) + 1))))
        assert player.run is not before
        rough = any(view._refiner.isActive() for view in board.views)
        exact.append(first[-1] + (milliseconds(board.settle) if rough else 0))
    return statistics.median(first), statistics.median(exact)


def frame_times(window):
    """Turning to a new page, and the frames of the glide that follows."""
    player, turns, frames = window.workspace.player, [], []
    count = len(player.run.steps)
    for index in sorted(
        {*range(1, min(count, STEPS)), *np.linspace(1, count - 1, STEPS, dtype=int)}
    ):
        for view in window.interior.board.views:
            view.settle()
        player.seek(int(index) - 1, glide=0)
        QApplication.processEvents()
        turns.append(milliseconds(lambda: player.step_by(1)))
        for frame in range(1, FRAMES_PER_GLIDE + 1):

            def advance(share=frame / (FRAMES_PER_GLIDE + 1)):
                for view in window.interior.board.views:
                    view._glide.setCurrentTime(round(share * view._glide.duration()))

            frames.append(milliseconds(advance))
    return np.percentile(turns, 95), np.percentile(frames, 95)


def scroll_time():
    """Jumps through a table at the row limit, so that every cell in view is new."""
    values = np.random.default_rng(7).normal(size=(20, MOST_ROWS))
    columns = tuple(Column(Name(f"x{number}"), each) for number, each in enumerate(values))
    scene = Scene(CATALOGUE[0], Dataset(Name("large"), columns), Settings())
    window = MainWindow(Deck.of(scene), LIGHT)
    window.show()
    window.workspace.set_view(replace(window.workspace.view, table_shown=True))
    window.workspace.player.finish_recording()
    QTest.qWait(400)
    bar = window.interior.table.findChild(QTableView).verticalScrollBar()
    jumps = [
        milliseconds(partial(bar.setValue, at))
        for at in range(0, bar.maximum(), bar.maximum() // 100)
    ]
    window.close_without_saving()
    return np.percentile(jumps, 95)


def by_size(entry):
    """A row for each size: edit, exact picture, new page, frame."""
    rows = []
    for size in SIZES:
        window = MainWindow(Deck.of(scene_for(entry, size)), LIGHT)
        window.show()
        QTest.qWaitForWindowExposed(window)
        QTest.qWait(100)
        window.workspace.player.finish_recording()
        assert window.workspace.player.run.problem is None
        rows.append((*edit_times(window), *frame_times(window)))
        window.close_without_saving()
    return np.array(rows)


def main():
    entries = [entry for entry in CATALOGUE if entry.id in sys.argv[1:]] or CATALOGUE
    with tempfile.TemporaryDirectory() as home:
        # Before this process has grown: a child inherits its parent's peak memory.
        launches = [launch(entry, home) for entry in entries]
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, home)
        recovery.recovery_folder = lambda: Path(home)
        QApplication([])
        print("| Lesson | Launch, s | MiB | Edit | Exact | New page | Frame |\n" + "|---" * 7 + "|")
        for entry, (painted, typeset, memory) in zip(entries, launches, strict=True):
            cells = [" / ".join(f"{each:.0f}" for each in times) for times in by_size(entry).T]
            print(
                f"| {entry.id} | {painted:.2f}, {typeset:.2f} | {memory:.0f} |",
                " | ".join(cells),
                "|",
                flush=True,
            )
        print(f"\nScrolling {MOST_ROWS:,} × 20 cells: {scroll_time():.0f} ms a frame")


if __name__ == "__main__":
    main()
