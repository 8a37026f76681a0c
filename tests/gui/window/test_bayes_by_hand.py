"""The Bayes lessons, used with the mouse."""

import pytest


def test_the_new_sample_is_edited_in_its_figure_without_training_again(start):
    user = start("naive-bayes")
    model = user.player.run.lesson.model
    for cell in (1, 1, 2, 2):
        user.click(user.at_mark("query", cell=cell))
        user.ui.board.settle()
    steps = user.player.run.steps
    user.player.seek(next(index for index, step in enumerate(steps) if step.part == "density"), 0)
    user.wait()
    user.ui.board.settle()
    user.drag(user.at_mark("value"), user.at(230, 0.01), user.at(260, 0.01))
    assert user.player.run.result()["query"] == "?, round, tart, 260"
    assert user.player.run.lesson.model is model


def test_the_priors_follow_their_border(start):
    user = start("bayes")
    user.keys("Right")
    user.drag(user.at_mark("border 0", 1), user.at(0.6, 1, 1), user.at(0.8, 1, 1))
    assert user.player.run.result()["priors"] == pytest.approx([0.8, 0.2], abs=0.011)
