"""The grips and clicks of the neighbour and tree lessons, under a real mouse."""

import math

import pytest

from tests.book import mark_of


def go_to(user, part):
    steps = user.player.run.steps
    user.player.seek(next(index for index, step in enumerate(steps) if step.part == part), 0)
    user.wait()
    user.ui.board.settle()


def result(user):
    return user.player.run.result()


def test_dragging_the_new_sample_changes_the_vote(start):
    user = start("knn")
    go_to(user, "vote")
    user.drag(user.at_mark("query"), user.at(3, 5), user.at(2, 4.5))
    assert result(user)["query"] == pytest.approx([2, 4.5], abs=0.05)
    assert user.page.title == "The neighbours vote: C1"


def test_dragging_along_the_accuracy_curve_sets_k(start):
    user = start("knn")
    go_to(user, "result")
    user.drag(user.at_mark("k", 1), user.at(math.log(4), 90, 1), user.at(math.log(3), 90, 1))
    assert user.page.title == "The classifier with k = 3"


def test_dragging_the_new_sample_searches_the_tree_again(start):
    user = start("kd-tree")
    go_to(user, "result")
    user.drag(user.at_mark("query"), user.at(6, 5), user.at(8.5, 7))
    assert user.page.title == "The nearest is row 4"


def test_dragging_a_share_changes_the_entropy(start):
    user = start("impurity")
    go_to(user, "shares")
    user.drag(user.at_mark("Ent now"), user.at(0.6, 0.5), user.at(0.9, 0.5))
    assert result(user)["mixture"]["entropy"] == pytest.approx(0.469, abs=0.001)


@pytest.mark.parametrize(
    ("lesson", "example", "part"),
    [("impurity", "cut", "compare"), ("tree", "figure-4.10", "choice")],
)
def test_a_dragged_cut_snaps_to_a_midpoint_and_gets_its_own_bar(start, lesson, example, part):
    user = start(lesson, example=example)
    go_to(user, part)
    user.drag(user.at_mark("cut"), user.at(0.5, 0.2), user.at(0.5, 0.29))
    assert user.player.run.lesson.model.root_.split.threshold == pytest.approx(0.2925)
    assert user.page.figures[1].marks[-1].cells[0].text == "sugar ≤ 0.2925"


def test_a_clicked_dot_sends_its_row_down_the_tree(start):
    user = start("tree", example="figure-4.4")
    go_to(user, "result")
    assert str(result(user)["prediction"]) == "good"
    dots = mark_of(user.page, "rows")
    user.click(user.at(*dots.xy[dots.rows == 9][0]))
    assert str(result(user)["prediction"]) == "bad"
    assert result(user)["query"] == "green, straight, crisp, clear, flat, sticky"


def test_a_click_prunes_a_node_and_another_grows_it_back(start):
    user = start("pruning", example="figure-4.5")
    go_to(user, "result")
    for leaves in (9, 11):
        user.click(user.at_mark("node 1", cell=0))
        user.ui.board.settle()
        assert result(user)["leaves"] == leaves
