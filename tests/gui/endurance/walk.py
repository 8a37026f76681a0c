"""A seeded walk through the window, in episodes that can each be replayed alone."""

import time
from collections import Counter
from random import Random

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from gui.engine.scene import Scene
from gui.lessons.catalogue import CATALOGUE
from gui.text import Language
from gui.views.theme import LIGHT
from gui.window import appearance
from gui.window.main_window import MainWindow
from gui.workspace.containment import uncontained
from gui.workspace.deck import Deck
from gui.workspace.preferences import preferences, remember_file
from tests.gui.endurance.actions import WEIGHTS, Hands
from tests.gui.endurance.checks import FreshCheck, UndoCheck
from tests.user import User

EPISODE_ACTIONS = 200
PIXEL_CHECK_EVERY = 50
MANY_CELLS, MANY_STEPS = 800, 600  # a scene with more is slow, so the walk soon moves on


class Episode:
    """A new window, some actions, and then undo all the way back."""

    def __init__(self, qtbot, folder, random):
        folder.mkdir()
        preferences().clear()
        remember_file(folder / "dropped.csv")  # so that the file dialogs open there
        appearance.apply_language(random.choice(list(Language)))
        entry = random.choice(CATALOGUE)
        scene = Scene.of_example(entry, random.choice(entry.lesson.examples).name)
        self.random = random
        self.user = User(qtbot, MainWindow(Deck.of(scene), LIGHT))
        self.hands = Hands(self.user, random, folder)
        self.undo, self.fresh = UndoCheck(self.user.workspace), FreshCheck(self.user, folder)
        self.taken = []

    def next_action(self):
        dataset = self.user.dataset
        is_slow = (
            dataset.row_count * len(dataset.columns) > MANY_CELLS
            or len(self.user.player.run.steps) > MANY_STEPS
        )
        if is_slow and self.random.random() < 0.3:
            return self.random.choice([Hands.start_afresh, Hands.paste_a_table])
        if self.user.workspace.presenting and self.random.random() < 0.3:
            return Hands.rearrange  # most controls are hidden meanwhile
        if self.user.workspace.shows_title and self.random.random() < 0.3:
            return self.random.choice([Hands.click_on, Hands.prepare_a_lecture])
        return self.random.choices(list(WEIGHTS), list(WEIGHTS.values()))[0]

    def act(self, action):
        self.taken.append(action.__name__)
        with uncontained():
            action(self.hands)
            self.hands.see_it_through()

    def take(self, action):
        self.act(action)
        with uncontained():
            self._check(pixels=len(self.taken) % PIXEL_CHECK_EVERY == 0)

    def undo_everything(self):
        with uncontained():
            for _ in range(self.user.workspace.history.index()):
                self.user.press_keys("Ctrl+Z")
                self.undo.check()
            assert self.user.workspace.history.index() == 0, "undo stopped short of the start"
            self._check(pixels=True)

    def close(self):
        with uncontained():
            self.user.window.close_without_saving()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def whereabouts(self):
        scene = self.user.workspace.scene
        settings = {each.name: value for each, value in scene.settings.values.items()}
        return (
            f"In {scene.entry.id} with {settings}, on {scene.dataset.row_count} rows of "
            f"{scene.dataset.title}, after: {', '.join(self.taken[-8:])}."
        )

    def _check(self, *, pixels):
        while self.user.workspace.display.is_recording:
            self.user.wait()
        self.undo.check()
        self.fresh.check()
        if pixels:
            self.fresh.check_pixels()


def walk(qtbot, qtlog, folder, seed, actions, first_episode=0):
    counts, seconds, began = Counter(), Counter(), time.process_time()
    for number, done in enumerate(range(0, actions, EPISODE_ACTIONS), start=first_episode):
        episode = Episode(qtbot, folder / f"episode-{number}", Random(f"{seed} {number}"))
        try:
            for _ in range(min(EPISODE_ACTIONS, actions - done)):
                action, before = episode.next_action(), time.process_time()
                episode.take(action)
                counts[action.__name__] += 1
                seconds[action.__name__] += time.process_time() - before
            episode.undo_everything()
            episode.close()
            assert [each.message for each in qtlog.records if not each.ignored] == []
        except Exception as error:
            error.add_note(episode.whereabouts())
            error.add_note(
                "Replay: python -m pytest -s tests/gui/endurance/test_walk.py -k random_use "
                f"--seed {seed} --episode {number} --actions {len(episode.taken)}"
            )
            raise
        mean = 1000 * (time.process_time() - began) / counts.total()
        print(
            f"seed {seed}: {counts.total():,} of {actions:,}, {mean:.0f} ms of CPU each", flush=True
        )
    for name, spent in seconds.most_common():
        print(f"{name:<24}{counts[name]:>7,} × {1000 * spent / counts[name]:.0f} ms")
