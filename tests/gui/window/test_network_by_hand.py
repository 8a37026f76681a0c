"""Shaping a network on its diagram, and changing things while it trains."""

import json

import numpy as np
import pytest

from algorithms.neural.layers import flattened
from gui.cli import main
from gui.lessons.neural.network import settings
from gui.text import InputError
from gui.workspace.player import RunBoundary
from tests.book import run_of


def at_epoch(user, epoch):
    steps = user.player.run.steps
    user.player.seek(
        next(place for place, step in enumerate(steps) if step.address[1:] == (epoch, "epoch")), 0
    )
    user.wait()


def weights(user):
    return {each.epoch: flattened(each.layers) for each in user.player.run.lesson.moments}


def first_departure(before, after):
    return min(epoch for epoch in before if not np.array_equal(before[epoch], after[epoch]))


@pytest.fixture
def user(start):
    user = start("network", epochs=60)
    at_epoch(user, 20)
    return user


def test_units_layers_and_inputs_are_switched_on_the_diagram(user):
    user.click(user.at_mark("size 0", cell=2))
    user.click(user.at_mark("size 1", cell=0))
    user.click(user.at_mark("depth", cell=2))
    user.click(user.at_mark("input 4", cell=0))
    user.click(user.at_mark("input 0", cell=0))
    result = user.player.run.result()
    assert (result["sizes"], result["inputs"]) == ([2, 7, 3, 3, 1], ["x2", "x1*x2"])
    assert user.player.step.number == 20


def test_a_new_rate_and_a_new_point_carry_on_and_are_reproduced(user, tmp_path, capsys):
    plain = weights(user)
    user.fill("learning_rate", "0.01")
    slower = weights(user)
    assert first_departure(plain, slower) == 21
    at_epoch(user, 30)
    for x in (6.5, -6.5):
        user.click(user.at(x, 0, figure=1))
    assert user.dataset.row_count == 122
    assert first_departure(slower, weights(user)) == 31
    assert settings.EVENTS.spell(user.workspace.scene.settings[settings.EVENTS]) == (
        "20: rows=120; 30: rows=120, learning_rate=0.01"
    )

    user.window.document.save(tmp_path / "net.melon")
    user.player.run.lesson.model.memory.clear()
    assert main(["run", str(tmp_path / "net.melon")]) == 0
    assert json.loads(capsys.readouterr().out)["result"]["weights"] == weights(user)[60].tolist()
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert np.array_equal(weights(user)[60], slower[60])
    user.keys("Ctrl+Z")
    assert np.array_equal(weights(user)[60], plain[60])


def test_a_change_after_scrubbing_back_replaces_the_later_ones(user):
    plain = weights(user)
    user.fill("learning_rate", "0.01")
    at_epoch(user, 10)
    user.fill("learning_rate", "0.5")
    assert first_departure(plain, weights(user)) == 11
    assert [each.until for each in user.workspace.scene.settings[settings.EVENTS]] == [10]


def test_training_goes_on_playing_through_a_change(user):
    user.keys("Space")
    user.workspace.change([settings.RATE.to(0.3)])
    user.qtbot.waitUntil(lambda: user.player.step.part == "trained", timeout=30_000)
    assert len(user.workspace.scene.settings[settings.EVENTS]) == 1


def test_outside_training_or_with_other_rows_it_starts_again(user):
    user.fill("learning_rate", "0.01")
    user.keys("End")
    user.drag(user.at_row(0), user.at(0, 0), user.at(0.2, 2.6))
    assert user.workspace.scene.settings[settings.EVENTS] == ()
    before = weights(user)
    user.fill("learning_rate", "0.2")
    assert first_departure(before, weights(user)) == 1


@pytest.mark.parametrize(
    "typed",
    [
        "5",
        "5: rows=0",
        "0: rows=3",
        "9: rows=3; 5: rows=3",
        "5: rows=3, seed=1",
        "5: rows=3, l2=-1",
    ],
)
def test_events_that_cannot_be_are_refused(typed):
    with pytest.raises(InputError, match="events cannot be"):
        settings.EVENTS.parse(typed)


@pytest.mark.parametrize(
    ("example", "title"),
    [
        *((each, "The training has worked") for each in ("rings", "spirals", "squares", "curve")),
        *((each, "Much error is left") for each in ("too-few", "local-minimum")),
        ("overfit", "Overfitting"),
        ("zero", "A start at zero goes nowhere"),
        ("dead", "Dead ReLUs"),
        ("vanishing", "Vanishing gradients"),
    ],
)
def test_each_example_makes_its_point_and_its_remedy_helps(example, title):
    run = run_of("network", example=example)
    page = run.page(len(run.steps) - 2)
    assert page.title == title
    if page.offers:
        offer = page.offers[example == "too-few"]
        mended = type(run)(run.scene.with_changes(offer.changes)).advance()
        assert mended.result()["test_loss"] < 0.75 * run.result()["test_loss"]
    elif example != "curve":
        assert run.result()["test_accuracy"] > 0.95


def test_any_update_can_be_opened():
    run = run_of("network", epochs=47, update="46, 9")
    opened = run.lesson.opened(46, 9)
    assert run.page(len(run.steps) - 3).title == "Epoch 46, batch 9"
    at_46 = next(each for each in run.lesson.moments if each.epoch == 46)
    assert np.array_equal(flattened(opened.made.layers), flattened(at_46.layers))
    assert run_of("network", epochs=47, update="48, 1").lesson.ignored


def test_play_on_the_newest_epoch_waits_for_the_next_and_does_not_start_again(start):
    user = start("network", epochs=60)
    player = user.player
    player.load(player.run.scene.with_changes([settings.EPOCHS.to(100_000)]), RunBoundary.START)
    user.qtbot.waitUntil(lambda: player.run.steps[-1].part == "epoch", timeout=60_000)
    newest = len(player.schedule) - 1
    player.seek(newest, 0)
    player.toggle()
    assert player.playing
    assert player.index == newest
    player.cancel_recording()
