"""The seeded walk, by a user who never waits for the recording."""

import gc
from concurrent.futures import Future, wait
from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from gui.text import Language
from gui.window import appearance
from gui.workspace import slices
from gui.workspace.containment import uncontained
from gui.workspace.player import Player
from tests.gui.endurance.walk import Episode

BURST_ACTIONS, EPISODE_BURSTS = 5, 10
MOST_IDLE_ROUNDS = 20  # of the event loop, with a recording unfinished and no slice asked for


class LateWorker:
    """In place of the thread. Every slice overruns, and ends only when it is told to."""

    def __init__(self):
        self.future = self.work = None

    def submit(self, function, *arguments):
        assert self.future is None, "two slices at once"
        self.future, self.work = Future(), lambda: function(*arguments)
        return self.future

    def end_slice(self):
        future, self.future = self.future, None
        if future is not None:
            future.set_result(self.work())
        return future is not None

    def wait(self, futures, timeout=None):
        if timeout is None and self.future in futures:
            self.end_slice()
        return wait(futures, 0)


@pytest.fixture
def worker(qtbot, monkeypatch):
    qtbot.waitUntil(lambda: slices._worker().is_free)
    worker = LateWorker()
    monkeypatch.setattr(slices._worker(), "_executor", worker)
    monkeypatch.setattr(slices, "wait", worker.wait)
    monkeypatch.setattr(slices, "SLICE_SECONDS", 0)
    yield worker
    while worker.end_slice():
        QApplication.processEvents()
    appearance.apply_language(Language.ENGLISH)


def let_it_catch_up(workspace, worker):
    idle = 0
    while idle < MOST_IDLE_ROUNDS:
        idle = 0 if worker.end_slice() else idle + 1
        QApplication.processEvents()
    assert not workspace.display.is_recording, "the recording has stalled"
    assert gc.isenabled()


def test_use_that_never_waits(qtbot, worker, windows, tmp_path, monkeypatch, pytestconfig):
    seed, actions = map(pytestconfig.getoption, ("seed", "actions"))
    for number in range(actions // 400):
        random = Random(f"hurry {seed} {number}")

        def dawdle(player, random=random):
            if random.random() < 0.4:
                worker.end_slice()

        monkeypatch.setattr(Player, "finish_recording", dawdle)
        episode = Episode(qtbot, tmp_path / f"episode-{number}", random)
        try:
            for _ in range(EPISODE_BURSTS):
                take_a_burst(episode, worker)
        except Exception as error:
            error.add_note(f"Episode {number}. {episode.whereabouts()}")
            raise
        episode.close()


def take_a_burst(episode, worker):
    workspace = episode.user.workspace
    for _ in range(BURST_ACTIONS):
        episode.act(episode.next_action())
    with uncontained():
        workspace.player.pause()
        let_it_catch_up(workspace, worker)
        assert workspace.player.run.scene.dataset is workspace.dataset, "an older run is on show"
        if not workspace.player.run.finished:  # Esc has stopped it
            workspace.player.load(workspace.scene)
            let_it_catch_up(workspace, worker)
        episode.undo.check()
        episode.fresh.check()
