"""Giving a lecture, with the keys that a clicker sends and with the mouse."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QApplication

from gui.engine.steps import SWEEP_SECONDS, Phase, Step
from gui.text import Text
from gui.workspace import clicker
from gui.workspace.brush import Tool
from gui.workspace.schedule import Sweep

MIDDLE = QPoint(300, 300)


def stops(user):
    return user.window.document.clicker.stops


def click_on(user):
    """One press, and a second if the first begins a sweep."""
    user.keys("PgDown")
    if user.window.document.clicker.is_sweeping:
        user.keys("PgDown")


def before_the_sweep(user):
    """Goes to the stop before the first sweep, and gives its frames and the stop after it."""
    steps = user.player.run.steps
    for stop, following in pairwise(stops(user)):
        frames = [i for i in range(stop + 1, following) if steps[i].seconds < SWEEP_SECONDS]
        if len(frames) > 2:
            user.player.seek(stop)
            return frames, following
    raise AssertionError("the lesson has no sweep")


def watch(user):
    shown = []
    user.player.page_changed.connect(lambda glide: shown.append((user.player.index, glide)))
    return shown


def hold_recording(user, monkeypatch):
    """No run advances by itself from now on."""
    monkeypatch.setattr(user.player._recorder._slicer, "start", lambda work: None)


def color_at(user, place):
    return user.window.grab().toImage().pixelColor(place)


class Clock:
    """Each look at it finds it a twentieth of a second on, however busy the machine is."""

    now = 0.0

    def perf_counter(self):
        self.now += 0.05
        return self.now


def test_a_press_plays_a_sweep_through_and_going_back_does_not(start, qtbot, monkeypatch):
    monkeypatch.setattr(clicker, "time", Clock())
    user = start("lda")
    frames, stop = before_the_sweep(user)
    origin, shown = user.player.index, watch(user)
    user.keys("PgDown")
    qtbot.waitUntil(lambda: user.player.index == stop, timeout=30_000)
    assert [index for index, _ in shown] == [*frames, stop]
    assert all(glide > 0 for _, glide in shown)
    shown.clear()
    user.keys("PgUp")
    assert [index for index, _ in shown] == [origin]


def test_a_second_press_lands_at_once_and_any_other_move_ends_the_sweep(start):
    user = start("lda")
    _, stop = before_the_sweep(user)
    user.keys("PgDown", "PgDown")
    assert user.player.index == stop
    for key in ("Home", "Space", "PgUp"):
        before_the_sweep(user)
        user.keys("PgDown")
        assert user.window.document.clicker.is_sweeping
        user.keys(key)
        assert not user.window.document.clicker.is_sweeping


@pytest.mark.parametrize(("count", "seconds"), [(4, 2.0), (300, 6.0)])
def test_a_sweep_keeps_its_pace_up_to_six_seconds_and_skips_long_steps(count, seconds):
    long = Step(Phase("phase", Text("Data")), "", None)
    steps = [long, long, *[replace(long, seconds=0.5)] * count, long, long]
    sweep = Sweep.between(steps, 0, len(steps) - 1)
    assert sweep.frames == list(range(2, count + 2))
    assert sweep.schedule.starts[-1] == pytest.approx(seconds)


def test_a_press_waits_for_a_run_that_is_still_being_recorded(start, monkeypatch):
    user = start("lda")
    user.keys("Ctrl+M")
    user.lesson("tree")
    user.keys("Ctrl+M")
    user.menu(user.ui.top_bar.scenes, "1.")
    user.keys("F5", "End")
    hold_recording(user, monkeypatch)
    for _ in range(3):  # the last two come before the second scene has a single step
        user.press_keys("PgDown")
    assert (user.workspace.deck.current, user.player.is_leaving) == (1, True)
    assert user.ui.footer.text().endswith("Computing…")
    user.wait()
    assert (user.workspace.deck.current, user.player.index) == (1, stops(user)[1])


def test_the_last_step_so_far_is_no_stop(start, monkeypatch):
    user = start("lda")
    wanted = stops(user)
    user.keys("Ctrl+M", "PgUp", "Home")
    hold_recording(user, monkeypatch)
    user.player.run.finished = False  # so that it is trained again
    user.player.load(user.workspace.scene, clicker.RunBoundary.START)
    run, visited = user.player.recording, set()
    while not run.finished:
        user.player._take_recorded(run.advance(0))
        QApplication.processEvents()
        if len(run.steps) < wanted[-1]:
            user.press_keys("PgDown")
            user.window.document.clicker.land()
            visited.add(user.player.index)
    assert user.workspace.deck.current == 0
    assert len(visited) > 2
    assert visited <= set(wanted)


@pytest.mark.parametrize(
    ("forward", "back"),
    [("Right", "Left"), ("Down", "Up"), ("Space", "Backspace"), ("Return", "PgUp")],
)
def test_every_clickers_keys_go_from_stop_to_stop(start, forward, back):
    user = start("roc")
    user.keys("Right", "K", "Right")
    if 1 in stops(user):
        user.keys("Left", "K")
    user.keys("F5")
    assert user.player.index == 0
    user.keys(forward, forward, back)
    assert user.player.index == stops(user)[1] > 1
    user.keys("Shift+Left")
    assert user.player.index == stops(user)[1] - 1


def test_shift_f5_starts_from_the_step_on_show(start):
    user = start("lda")
    user.keys("Right", "Right", "Shift+F5")
    assert (user.workspace.presenting, user.player.index) == (True, 2)


@pytest.mark.parametrize("key", ["PgDown", "Right", "Space", "Return"])
def test_a_press_reveals_the_answer_and_the_next_goes_on(start, key):
    user = start("tree")
    user.click(user.ui.side.quiz)
    user.keys("F5")
    while user.player.question is None:
        user.keys(key)
    asked = user.player.index
    user.keys(key)
    assert (user.player.index, user.player.question) == (asked, None)
    user.keys(key)
    assert user.player.index > asked
    for _ in range(len(user.player.schedule) + len(user.player.schedule.questions)):
        click_on(user)
    assert user.player.at_end


def test_an_answer_can_still_be_typed_while_presenting(start):
    user = start("tree")
    user.click(user.ui.side.quiz)
    user.keys("F5")
    user.type("0.98")
    user.keys("Backspace", "7", "Return")
    assert user.ui.explanation.questions.message.text().startswith("Right: 0.971")


def test_after_a_wrong_answer_the_clicker_has_its_keys_again(start):
    user = start("tree")
    user.click(user.ui.side.quiz)
    user.keys("F5")
    user.type("5")
    user.keys("Return", "Right")
    assert user.ui.explanation.questions.message.text().startswith("The answer is")


@pytest.mark.parametrize("blank", ["B", "."])
@pytest.mark.parametrize("wake", ["PgDown", "Esc", "B", "P", "Ctrl+Z", "Shift+F5", None])
def test_whatever_ends_a_blank_screen_does_nothing_else(start, blank, wake):
    user = start("logistic")
    user.click(user.at(0.5, 0.45))
    user.keys("F5")
    deck, selected = user.workspace.deck, user.at_row(0)
    user.keys(blank)
    picture = user.window.grab().toImage()
    assert not np.frombuffer(picture.constBits(), np.uint8).reshape(-1, 4)[:, :3].any()
    user.keys(wake) if wake else user.click(selected)
    assert color_at(user, MIDDLE) != QColor("black")
    assert (user.workspace.deck, user.player.index, len(user.workspace.selected)) == (deck, 0, 0)
    assert user.window.lecture.ink.tool is None


def test_nothing_adds_removes_or_relabels_points_unseen(start):
    user = start("logistic")
    user.keys("S", "Ctrl+A", "F5")
    dataset, empty = user.dataset, user.at(0.3, 0.45)
    user.click(empty)
    for key in ("S", "R", "M", "A", "G", "Ctrl+A", "2", "H", "Del", "Backspace", "Ctrl+N"):
        user.click(user.at_row(0))
        user.keys(key)
        user.click(empty)
    assert user.dataset is dataset
    user.drag(user.at_row(0), empty)
    assert user.cells[0, -3:-1] == pytest.approx([0.3, 0.45], abs=0.02)
    user.keys("Esc")
    assert user.workspace.brush.tool is Tool.SPRAY


@pytest.mark.parametrize("key", ["P", "I"])
def test_ink_belongs_to_its_step_and_can_be_erased(start, key):
    user = start("logistic")
    user.keys("F5")
    dataset, first = user.dataset, user.at_row(0)
    clean = user.window.grab().toImage()
    user.keys(key)
    for place in (first, MIDDLE):
        user.drag(place - QPoint(20, 0), place + QPoint(20, 0))
    inked = color_at(user, MIDDLE)
    assert inked != clean.pixelColor(MIDDLE)
    assert (user.dataset, user.workspace.history.count()) == (dataset, 0)
    user.keys("PgDown")
    assert color_at(user, MIDDLE) != inked
    user.keys("PgUp")
    user.ui.board.settle()
    assert color_at(user, MIDDLE) == inked
    user.keys("X")
    user.drag(MIDDLE - QPoint(0, 60), MIDDLE + QPoint(0, 60))
    assert color_at(user, MIDDLE) == clean.pixelColor(MIDDLE)
    assert color_at(user, first) != clean.pixelColor(first)
    user.keys("E")
    assert color_at(user, first) == clean.pixelColor(first)


def test_the_pen_ends_a_sweep_so_that_its_stroke_stays(start):
    user = start("lda")
    _, stop = before_the_sweep(user)
    user.keys("Shift+F5", "P", "PgDown")
    user.drag(MIDDLE - QPoint(20, 0), MIDDLE + QPoint(20, 0))
    assert (user.player.index, color_at(user, MIDDLE).name()) == (stop, "#f2302a")


def test_the_strip_appears_with_the_mouse_and_gives_the_pointer(start, qtbot):
    user = start("logistic")
    user.keys("F5")
    lecture, beside = user.window.lecture, MIDDLE + QPoint(4, 0)
    assert not any(each.isVisible() for each in user.window.findChildren(QAbstractButton))
    clean = color_at(user, beside)
    user.move(QPoint(200, 200))
    user.click(lecture.strip.buttons["pointer"])
    user.move(MIDDLE)
    assert color_at(user, beside).name() == "#f2302a"
    user.move(QPoint(200, 200))
    assert color_at(user, beside) == clean
    qtbot.waitUntil(lecture.strip.isHidden, timeout=30_000)
    user.keys("Esc")
    assert (lecture.ink.tool, user.workspace.presenting) == (None, True)
    user.keys("Esc")
    assert not user.workspace.presenting


def test_with_one_screen_the_notes_show_only_on_request(start):
    user = start("lda")
    user.keys("N")
    user.type("<b>Ask</b> first")
    user.keys("F5")
    view = user.window.lecture.speaker_view
    assert (view.isVisible(), user.window.notes_pane) == (False, None)
    user.keys("N")
    following = user.player.run.page(stops(user)[1]).title
    assert (view.isVisible(), view.isWindow()) == (True, False)
    assert (view.title.text(), view.next.text()) == (user.page.title, f"Next: {following}")
    assert view.notes.toPlainText() == "<b>Ask</b> first"
    assert view.progress.text() == f"Stop 1 / {len(stops(user))}"
    user.keys("N")
    assert not view.isVisible()
