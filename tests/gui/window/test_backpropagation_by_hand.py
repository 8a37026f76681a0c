"""The backpropagation lesson, used with the mouse and the keyboard."""

import numpy as np
import pytest

from algorithms.neural.layers import flattened
from tests.book import mark_of
from tests.gui.window.test_classifiers_by_hand import go_to


def test_the_ring_is_dragged_to_another_row(start):
    user = start("backpropagation")
    user.drag(user.at_mark("row"), user.at(0, 1), user.at(-0.9, 0.6))
    assert mark_of(user.page, "row").label == "row 4"
    assert user.player.run.lesson.values(-1).tolist() == [-1, 0.5]


def test_a_clicked_weight_gets_its_chain_rule_and_is_dragged_and_typed(start):
    user = start("backpropagation")
    go_to(user, "chain")
    model = user.player.run.lesson.model
    user.click(user.at_mark("v v₂₁", cell=0))
    assert user.page.title == "The chain rule for v₂₁"
    assert user.player.run.lesson.model is model
    go_to(user, "check")
    height = mark_of(user.page, "weight").at.y
    user.drag(user.at_mark("weight"), user.at(1, height), user.at(2, height))
    assert user.player.run.result()["start"][1] == pytest.approx(2, abs=0.03)
    user.fill("typed_weights", "theta1=-2")
    assert user.player.run.result()["start"][[1, 8]].tolist() == [0.4, -2]


def test_a_layer_out_of_view_is_reached_by_its_heading(start):
    user = start("backpropagation", example="deep", epochs=1)
    go_to(user, "chain")
    user.click(user.at_mark("layers", cell=2))
    assert user.page.title == "The chain rule for v⁽²⁾₁₁"


def test_the_networks_offer_opens_its_update(start):
    user = start("network", epochs=2)
    go_to(user, "update")
    expected = flattened(user.player.run.lesson.opened(1, 1).made.layers)
    user.click(user.ui.explanation.offer_buttons[0])
    assert np.array_equal(user.player.run.result()["updated"], expected)
