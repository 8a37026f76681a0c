"""The handles and clicks of the lessons on matrices, many dimensions and projections."""

import numpy as np
import pytest

from tests.book import mark_of


def go_to(user, part):
    parts = [step.part for step in user.player.run.steps]
    user.player.seek(parts.index(part), glide=0)
    user.wait()
    user.ui.board.settle()


def result(user):
    return user.player.run.result()


def test_dragging_x_and_a_column_changes_the_image(start):
    user = start("transforms")
    go_to(user, "image")
    user.drag(user.at_mark("x grip"), user.at(0, 1.5), user.at(-1, 1.5))
    user.drag(user.at_mark("grip 0"), user.at(1, 0), user.at(1, -1))
    assert result(user)["matrix"].tolist() == [[1, -1], [-1, 0.5]]
    assert "(−2.5, 1.75)" in user.words


def test_turning_v_clings_to_an_eigenvector(start):
    user = start("eigen", matrix="2 1 1 2")
    go_to(user, "hand")
    user.drag(user.at_mark("turn"), user.at(1, 1), user.at(2, 2.05))
    assert "λ = 3" in user.words


def test_the_rank_follows_its_handle_and_a_click_on_a_bar(start):
    user = start("svd")
    go_to(user, "choose")
    user.drag(user.at_mark("now", 2), user.at(2, 20, 2), user.at(1, 20, 2))
    assert result(user)["rank"] == 1
    user.ui.board.settle()
    user.click(user.at_mark("text 4", 1, cell=1))
    assert result(user)["rank"] == 5


def test_dragging_d_down_brings_the_classes_back(start):
    user = start("dimensionality", example="drowned")
    go_to(user, "errors")
    drowned = user.page.values["wrong"]
    user.drag(user.at_mark("now", 1), user.at(1, 0.3, 1), user.at(np.log10(2), 0.3, 1))
    assert user.page.values["d"] == 2
    assert user.page.values["wrong"] < drowned / 2


@pytest.mark.parametrize("lesson", ["pca", "lda-reduction"])
def test_w_turns_on_the_canvas_and_on_the_chart(start, lesson):
    user = start(lesson)
    x, y = user.player.run.samples.X.mean(axis=0)
    user.drag(user.at_mark("turn"), user.at(x + 2, y + 1), user.at(x + 2, y + 2))
    assert user.page.values["w"] == pytest.approx([0.707, 0.707], abs=0.02)
    user.ui.board.settle()
    user.drag(user.at_mark("now", 2), user.at(60, 1, 2), user.at(90, 1, 2))
    assert user.page.values["w"] == pytest.approx([0, 1], abs=0.02)


def test_a_click_on_the_scree_keeps_that_many_axes(start):
    user = start("pca", example="iris")
    go_to(user, "scree")
    user.click(user.at_mark("text 2", 2, cell=1))
    assert result(user)["embedding"].shape == (150, 3)


def test_dragging_sigma_and_the_new_sample(start):
    user = start("kernel-pca")
    go_to(user, "kernel")
    x, y = mark_of(user.page, "followed").at
    user.drag(user.at_mark("width"), user.at(x + 1, y + 1), user.at(x + 2, y))
    assert result(user)["gamma"] == pytest.approx(1 / 8, rel=0.1)
    go_to(user, "query")
    user.drag(user.at_mark("query"), user.at(2, 1), user.at(0, 2))
    assert result(user)["query"] == pytest.approx([0, 2], abs=0.06)
