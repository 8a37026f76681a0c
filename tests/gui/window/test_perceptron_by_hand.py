"""The perceptron lesson, used with the mouse."""

import pytest

from tests.book import mark_of
from tests.gui.window.test_classifiers_by_hand import go_to


@pytest.mark.parametrize("rule", ["zero-one", "sign"])
def test_the_start_is_turned_and_shifted(start, rule):
    user = start("perceptron", rule=rule)
    go_to(user, "start")
    foot = mark_of(user.page, "shift").at
    user.drag(user.at_mark("turn"), user.at(foot.x + 1, foot.y + 1), user.at(foot.x, foot.y + 1.5))
    w1, w2, theta = user.player.run.lesson.model.start_
    assert (w1, theta / w2) == pytest.approx((0, foot.y), abs=0.06)
    assert w2 > 0
    user.drag(user.at_mark("shift"), user.at(0.5, 1), user.at(0.5, 1.5))
    assert user.player.run.lesson.model.start_[2] / w2 == pytest.approx(1.5, abs=0.06)


def test_a_line_is_pulled_out_of_zero_weights_in_the_units_of_the_table(start):
    user = start("perceptron", example="melons")
    go_to(user, "start")
    foot = mark_of(user.page, "turn").at
    user.drag(user.at_mark("turn"), user.at(0.55, 0.3), user.at(0.6, 0.35))
    assert mark_of(user.page, "shift").at == pytest.approx(foot, abs=0.01)
    assert (user.player.run.lesson.model.start_[:2] > 0).all()


def test_the_next_mistake_is_chosen(start):
    user = start("perceptron")
    go_to(user, "mistake")
    user.drag(user.at_mark("row"), user.at(1, 0), user.at(-0.9, -1.9))
    assert user.page.title == "Row 6 is a mistake"
    user.keys("Right")
    assert user.page.title == "Update 1, by row 6"
