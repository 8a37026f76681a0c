"""Live training, and `fit` beside scikit-learn: 250 rows, batches of 10, layers of 4 and 2.

python -m tests.benchmarks.network
"""

import time
import warnings

from PySide6.QtCore import QEvent, QObject
from sklearn.neural_network import MLPClassifier

from algorithms.neural import NetworkClassifier
from gui.cli.application import start_application
from gui.data.generators import SHAPES, Recipe
from gui.views.theme import LIGHT
from gui.window.main_window import MainWindow
from gui.workspace.deck import Deck
from gui.workspace.slices import keep_pauses_short
from tests.book import run_of, scene_of

RINGS = SHAPES["rings"].generate(Recipe(250))
SETTINGS = {"layers": "4, 2", "batch_size": 10, "test_share": 0}
EPOCHS, FIRST_TIMED = 3000, 200


class PaintCounter(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() is QEvent.Type.Paint
        return False


def fitting():
    samples = run_of("network", RINGS, epochs=1, **SETTINGS).samples
    theirs = MLPClassifier(
        hidden_layer_sizes=(4, 2),
        activation="tanh",
        solver="sgd",
        batch_size=10,
        momentum=0,
        max_iter=200,
        n_iter_no_change=200,
    )
    for model in (NetworkClassifier((4, 2), batch_size=10, epochs=200), theirs):
        seconds = []
        for _repeat in range(3):
            start = time.perf_counter()
            with warnings.catch_warnings(action="ignore"):
                model.fit(samples.X, samples.y)
            seconds.append(time.perf_counter() - start)
        print(f"{type(model).__name__}: {1000 * min(seconds) / 200:.2f} ms an epoch")


def playing(application):
    """From the moment that epoch 200 is there, while the rest is still being computed."""
    window = MainWindow(Deck.of(scene_of("network", RINGS, epochs=EPOCHS, **SETTINGS)), LIGHT)
    window.show()
    player, counter = window.workspace.player, PaintCounter()
    while player.run.steps[-1].number <= FIRST_TIMED:
        application.processEvents()
    player.seek(next(i for i, step in enumerate(player.run.steps) if step.number == FIRST_TIMED), 0)
    window.interior.board.views[0].installEventFilter(counter)
    start = time.perf_counter()
    player.toggle()
    while player.step.part == "epoch":
        application.processEvents()
    seconds = time.perf_counter() - start
    epochs, frames = (EPOCHS - FIRST_TIMED) / seconds, counter.count / seconds
    print(f"{epochs:.0f} epochs and {frames:.1f} frames a second")
    window.close_without_saving()


if __name__ == "__main__":
    fitting()
    running = start_application()
    keep_pauses_short()
    playing(running)
