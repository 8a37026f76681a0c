"""The many-class, imbalance and maximum-likelihood lessons, used with the mouse."""

import pytest

from tests.book import mark_of


def go_to(user, part):
    user.player.seek([step.part for step in user.player.run.steps].index(part), glide=0)
    user.wait()


@pytest.mark.parametrize("lesson", ["ovo", "ovr"])
def test_the_answers_follow_the_new_sample(start, lesson):
    user = start(lesson)
    user.keys("End")
    model = user.player.run.lesson.model
    user.drag(user.at_mark("query"), user.at(0, 0), user.at(-2, -3.2))
    assert mark_of(user.page, "query").label == "C4"
    assert user.player.run.lesson.model is model


def test_an_offer_moves_the_sample_to_where_nobody_claims_it(start):
    user = start("ovr")
    go_to(user, "undecided")
    user.click(user.ui.explanation.offer_buttons[0])
    assert user.player.run.result()["claims"] == []


def test_the_threshold_is_dragged_and_a_remedy_is_clicked(start):
    user = start("imbalance")
    go_to(user, "threshold")
    before = user.player.run.result()
    user.drag(user.at_mark("threshold"), user.at(0.3, 1.5), user.at(0.1, 1.5))
    after = user.player.run.result()
    assert after["threshold"] == pytest.approx(0.1, abs=0.011)
    assert after["FP"] > before["FP"]
    user.keys("End")
    user.click(user.at_mark("line 2", 1, cell=0))
    assert user.player.run.result()["method"] == "undersample"


def test_theta_and_the_bell_are_dragged(start):
    user = start("mle")
    go_to(user, "theta")
    user.ui.board.settle()
    user.drag(user.at_mark("theta"), user.at(0.5, 0.5), user.at(0.8, 0.5))
    go_to(user, "toss")
    assert user.page.values["theta"] == pytest.approx(0.8, abs=0.011)
    go_to(user, "variance")
    user.drag(user.at_mark("both"), user.at(210, 30), user.at(200, 40))
    assert [user.page.values[key] for key in ("mu", "sigma")] == pytest.approx([200, 40], abs=1)


def test_the_class_list_shows_the_class_that_is_fitted(start):
    user = start("mle")
    user.pick(user.control("class").menu, "Guoguang")
    assert user.control("class").menu.currentText() == "Guoguang"
    assert user.player.run.result()["theta"] == 0.4
