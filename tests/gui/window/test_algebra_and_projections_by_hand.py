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


def test_the_rank_follows_its_handle(start):
    user = start("svd")
    go_to(user, "choose")
    user.drag(user.at_mark("now", 1), user.at(2, 20, 1), user.at(1, 20, 1))
    assert result(user)["rank"] == 1


def test_dragging_d_down_brings_the_classes_back(start):
    user = start("dimensionality", example="drowned")
    go_to(user, "errors")
    drowned = user.page.values["wrong"]
    user.drag(user.at_mark("now", 1), user.at(1, 0.3, 1), user.at(np.log10(2), 0.3, 1))
    assert user.page.values["d"] == 2
    assert user.page.values["wrong"] < drowned / 2


@pytest.mark.parametrize("lesson", ["pca", "lda-reduction"])
def test_w_turns_on_the_canvas(start, lesson):
    user = start(lesson)
    x, y = user.player.run.samples.X.mean(axis=0)
    user.drag(user.at_mark("turn"), user.at(x + 2, y + 1), user.at(x + 2, y + 2))
    assert user.page.values["w"] == pytest.approx([0.707, 0.707], abs=0.02)


def test_w_turns_on_the_chart_of_j(start):
    user = start("lda-reduction")
    go_to(user, "criterion")
    user.drag(user.at_mark("now", 1), user.at(60, 1, 1), user.at(90, 1, 1))
    assert user.player.run.page(0).values["w"] == pytest.approx([0, 1], abs=0.02)


def test_turning_w_onto_an_eigenvector_stops_c_from_turning_it(start):
    user = start("pca")
    go_to(user, "directions")
    assert "C turns this w by 41°" in user.words
    user.drag(user.at_mark("turn"), user.at(1, 1), user.at(*2 * result(user)["components"][0]))
    assert "C does not turn this w" in user.words


def test_the_link_opens_the_eigenvector_lesson_on_the_covariance_matrix(start):
    user = start("pca")
    go_to(user, "directions")
    C = np.cov(user.player.run.samples.X.T)
    user.click(user.ui.explanation.offer_buttons[0])
    assert user.workspace.scene.entry.id == "eigen"
    assert result(user)["matrix"] == pytest.approx(C, rel=1e-3)
    user.keys("Ctrl+Z")
    assert (user.workspace.scene.entry.id, user.player.step.part) == ("pca", "directions")


def test_the_link_takes_drawn_points_along_and_undo_brings_them_back(start):
    user = start("pca")
    user.draw([(-2, -1), (0, 1), (2, 1), (1, -1)])
    drawn = user.cells
    go_to(user, "directions")
    user.click(user.ui.explanation.offer_buttons[0])
    assert result(user)["matrix"] == pytest.approx(np.cov(drawn[:, :2].T), rel=1e-3)
    np.testing.assert_array_equal(user.cells, drawn)
    user.keys("Ctrl+Z")
    assert (user.workspace.scene.entry.id, user.player.step.part) == ("pca", "directions")
    np.testing.assert_array_equal(user.cells, drawn)


def test_a_drag_along_the_scree_keeps_that_many_axes(start):
    user = start("pca", example="iris")
    go_to(user, "scree")
    user.drag(user.at_mark("kept"), user.at(2.4, 0.9), user.at(3.1, 0.9))
    assert result(user)["embedding"].shape == (150, 3)


def test_a_click_on_an_eigenvalue_keeps_that_many_axes(start):
    user = start("lda-reduction", example="iris")
    go_to(user, "limit")
    user.click(user.at_mark("text 0", 1, cell=1))
    assert result(user)["embedding"].shape == (150, 1)


def test_dragging_sigma_and_the_new_sample(start):
    user = start("kernel-pca")
    go_to(user, "kernel")
    x, y = mark_of(user.page, "followed").at
    user.drag(user.at_mark("width"), user.at(x + 1, y + 1), user.at(x + 2, y))
    assert result(user)["gamma"] == pytest.approx(1 / 8, rel=0.1)
    go_to(user, "query")
    user.drag(user.at_mark("query"), user.at(2, 1), user.at(0, 2))
    assert result(user)["query"] == pytest.approx([0, 2], abs=0.06)
