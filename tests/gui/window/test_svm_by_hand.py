"""The lessons on margins and on SMO, used with the mouse."""

import pytest

from tests.gui.window.test_classifiers_by_hand import go_to


def test_only_a_support_vector_moves_the_street(start):
    user = start("svm")
    user.keys("End")
    before = user.player.run.result()
    user.drag(user.at(4, 2.5), user.at(3.5, 2.5), user.at(3, 2.5))
    assert user.player.run.samples.X[12, 0] == pytest.approx(3, abs=0.05)
    assert user.player.run.result()["w"] == pytest.approx(before["w"])
    user.drag(user.at(3, -1), user.at(2.5, -1), user.at(2, -1))
    assert user.player.run.result()["margin"] == pytest.approx(6 / 5**0.5, abs=0.05)


def test_the_line_and_its_kerb_are_dragged(start):
    user = start("svm")
    user.fill("C", "1")
    go_to(user, "slack")
    user.drag(user.at_mark("grip 0"), user.at(0, 3), user.at(1, 4))
    user.drag(user.at_mark("grip 1"), user.at(0, -2), user.at(1, -4))
    user.drag(user.at_mark("width"), user.at(3, 0), user.at(5, 0))
    assert user.page.values["slack"][2] == pytest.approx(0.25, abs=0.03)  # the row at (−2, 1)


def test_a_hard_margin_is_typed_and_its_remedy_is_clicked(start):
    user = start("svm", example="melons")
    user.fill("C", "inf")
    user.keys("End")
    assert user.page.alarm
    user.click(user.ui.explanation.offer_buttons[0])
    assert user.player.run.result()["accuracy"] > 0.8


def test_two_clicks_choose_the_pair(start):
    user = start("smo")
    go_to(user, "pair")
    user.click(user.at(-1, 0))
    user.click(user.at(0, 2))
    assert user.page.values["rows"].tolist() == [2, 6]
    go_to(user, "parabola")
    assert user.page.values["eta"] == pytest.approx(5)
