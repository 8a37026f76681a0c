"""The Bayes lessons, used with the mouse."""

import pytest


def test_the_new_sample_is_edited_in_its_figure_without_training_again(start):
    user = start("naive-bayes")
    model = user.player.run.lesson.model
    user.click(user.at_mark("values 1", 1, cell=0))
    user.click(user.at_mark("unknown 0", 1, cell=0))
    user.drag(user.at_mark("slider 3", 1), user.at(0.6, -3.5, 1), user.at(0.8, -3.5, 1))
    assert user.player.run.result()["query"] == "?, round, tart, 260"
    assert user.player.run.lesson.model is model


def test_the_priors_follow_their_border(start):
    user = start("bayes")
    user.keys("Right")
    user.drag(user.at_mark("border 0", 2), user.at(0.6, 1, 2), user.at(0.8, 1, 2))
    assert user.player.run.result()["priors"] == pytest.approx([0.8, 0.2], abs=0.011)
