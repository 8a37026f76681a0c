"""Random use of the window, and proof that each of its checks can fail."""

import threading
from random import Random

import pytest

from gui.data.patch import Patch
from gui.data.plane import blank_canvas
from gui.engine.run import Run
from gui.text import Language
from gui.views.figure_view import FigureView
from gui.window import appearance
from tests.book import scene_of
from tests.gui.endurance.walk import Episode, walk


@pytest.fixture(autouse=True)
def _qt_in_english_afterwards(qapp):
    yield
    appearance.apply_language(Language.ENGLISH)


def test_random_use(qtbot, qtlog, windows, tmp_path, pytestconfig):
    seed, actions, episode = map(pytestconfig.getoption, ("seed", "actions", "episode"))
    walk(qtbot, qtlog, tmp_path, seed, actions, episode)


class Planted(Exception):
    pass


def fail(*arguments):
    raise Planted


def add_a_point(hands):
    user = hands.user
    rows = user.dataset.row_count
    user.click(user.at(hands.random.uniform(-3, 3), hands.random.uniform(-3, 3)))
    assert user.dataset.row_count == rows + 1


@pytest.fixture
def episode(qtbot, windows, tmp_path):
    episode = Episode(qtbot, tmp_path / "episode", Random(0))
    episode.user.workspace.start_afresh(scene_of("lda", blank_canvas()))
    episode.user.wait()
    episode.take(add_a_point)
    return episode


def test_an_error_in_a_slot_is_caught(episode, monkeypatch):
    episode.user.player.page_changed.connect(fail)
    with pytest.raises(Planted):
        episode.take(add_a_point)


def test_an_error_in_painting_is_caught(episode, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("gui.views.frame.Frame.paint", fail)
        with pytest.raises(Planted):
            episode.take(add_a_point)


def test_an_error_in_a_thread_is_caught(episode):
    def start_a_thread(hands):
        thread = threading.Thread(target=fail)
        thread.start()
        thread.join()

    with pytest.raises(Planted):
        episode.take(start_a_thread)


def test_an_undo_that_keeps_the_edit_is_caught(episode, monkeypatch):
    monkeypatch.setattr(Patch, "apply", lambda patch, base: base)
    with pytest.raises(AssertionError, match="went astray"):
        episode.undo_everything()


def test_a_run_that_keeps_its_old_data_is_caught(episode, monkeypatch):
    monkeypatch.setattr(Run, "retune", lambda run, scene: True)
    with pytest.raises(AssertionError, match="a fresh run"):
        episode.take(add_a_point)


def test_a_figure_that_is_not_replaced_is_caught(episode, monkeypatch):
    monkeypatch.setattr(FigureView, "show_figure", lambda *arguments: None)
    with pytest.raises(AssertionError, match="older page"):
        episode.take(add_a_point)


def test_stale_pixels_are_caught(episode):
    view = episode.user.ui.board.views[0]
    older = view.figure
    episode.take(add_a_point)
    view.shown_figure = lambda: older
    with pytest.raises(AssertionError, match="paints it otherwise"):
        episode.fresh.check_pixels()
