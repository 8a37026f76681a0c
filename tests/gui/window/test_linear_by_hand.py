"""The handles and clicks of the linear lessons, under a real mouse."""

import numpy as np
import pytest

from tests.book import mark_of


def go_to(user, part):
    while user.player.run.steps[user.player.index].part != part:
        assert not user.player.at_end
        user.keys("Right")
    user.ui.board.settle()


def test_a_grip_and_the_map_both_move_the_line_placed_by_hand(start):
    user = start("least-squares", example="line")
    go_to(user, "squares")
    before, grip = user.page.values["loss"], mark_of(user.page, "grip 0").at
    user.drag(user.at_mark("grip 0"), user.at(grip.x, 3), user.at(grip.x, 2))
    assert mark_of(user.page, "grip 0").at == pytest.approx((grip.x, 2), abs=0.03)
    assert user.page.values["loss"] < before / 2
    go_to(user, "map")
    user.drag(user.at_mark("guess"), user.at(0.7, 1), user.at(0.877, 0.655))
    user.keys("Left")
    assert user.page.values["loss"] == pytest.approx(1.838, abs=0.05)


def test_dragging_the_degree_cures_the_overfitting(start):
    user = start("least-squares", example="overfit")
    go_to(user, "degrees")
    height = mark_of(user.page, "degree").at.y
    user.drag(user.at_mark("degree"), user.at(6, height), user.at(3, height))
    user.keys("End")
    assert (user.player.run.lesson.model.degree, user.page.title) == (3, "The least-squares fit")


def test_stretching_the_axis_evens_the_rungs_and_straightens_the_points(start):
    user = start("log-linear")
    go_to(user, "stretch")
    (left, top), (right, _top) = mark_of(user.page, "track").xy
    result = user.player.run.result()

    def gaps():
        rungs = next(mark for mark in user.page.figures[0].marks if mark.key == "rungs")
        return np.diff(rungs.starts[:, 1])

    user.drag(user.at_mark("blend"), user.at(right, top), user.at(right + 0.3, top))
    assert gaps()[1] == pytest.approx(gaps()[0])
    assert user.page.values["r2"] == pytest.approx(result["r2_on_link_scale"])
    user.drag(user.at_mark("blend"), user.at(left, top), user.at(left - 0.3, top))
    assert gaps()[1] == pytest.approx(np.exp(0.5) * gaps()[0])


def test_a_click_on_a_bar_chooses_its_link(start):
    user = start("log-linear")
    go_to(user, "result")
    user.click(user.at_mark("text 1", 1, cell=0))
    assert user.player.run.result()["link"] == "sqrt"


def test_the_boundary_follows_its_grips_and_training_can_start_there(start):
    user = start("logistic")
    go_to(user, "loss")
    before = user.page.values["loss"]
    user.drag(user.at_mark("grip 0", 1), user.at(0.3, 0.4, 1), user.at(0.3, 0.3, 1))
    user.drag(user.at_mark("grip 1", 1), user.at(0.8, 0.1, 1), user.at(0.8, 0.15, 1))
    loss = user.page.values["loss"]
    assert loss < before
    user.click(user.ui.explanation.offer_buttons[0])
    assert user.player.run.lesson.history[0].loss == pytest.approx(loss, rel=1e-5)


def test_the_softmax_sample_moves_on_the_canvas_and_along_the_curves(start):
    user = start("softmax")
    user.drag(user.at_mark("query"), user.at(1, 0), user.at(3, -1))
    assert "goes to “C3”" in user.page.caption
    go_to(user, "across")
    user.drag(user.at_mark("sideways"), user.at(0, 0), user.at(-3, 0))
    user.keys("Home")
    assert user.page.values["query"] == pytest.approx([-3, -1], abs=0.06)
    assert "goes to “C1”" in user.page.caption


def test_the_lda_sample_changes_class_across_the_boundary(start):
    user = start("lda")
    go_to(user, "query")
    assert "“good”" in user.page.caption
    user.drag(user.at_mark("query"), user.at(0.4, 0.1), user.at(0.4, 0))
    assert "“bad”" in user.page.caption
