"""MDS, Isomap and LLE under the mouse."""

import numpy as np
import pytest

from tests.book import mark_of


def go_to(user, part):
    parts = [step.part for step in user.player.run.steps]
    user.player.seek(parts.index(part), glide=0)
    user.wait()
    user.ui.board.settle()


def test_a_click_on_a_cell_picks_the_pair(start):
    user = start("mds")
    user.click(user.at_mark("matrix 1", cell=4))
    assert "dist(Shanghai, Chengdu) = 1660" in user.words


def test_the_map_turns_with_its_handle(start):
    user = start("mds", example="roads")
    go_to(user, "result")
    before, top = mark_of(user.page, "samples").xy, mark_of(user.page, "turn").at.y
    user.drag(user.at_mark("turn"), user.at(-0.7 * top, 0.7 * top), user.at(-top, 0))
    quarter_turned = before @ np.array([[0, 1], [-1, 0]])
    assert mark_of(user.page, "samples").xy == pytest.approx(quarter_turned, abs=0.1)


def test_dragging_an_end_along_the_spiral_shortens_the_path_and_moves_no_point(start):
    user = start("isomap", example="spiral")
    go_to(user, "path")
    cells = user.cells
    user.drag(user.at_mark("pick 1"), user.at_row(70), user.at_row(40))
    assert user.page.values["path"][[0, -1]].tolist() == [1, 41]
    assert np.array_equal(user.cells, cells)


def test_a_click_in_the_close_up_walks_to_that_neighbour(start):
    user = start("lle", example="spiral")
    go_to(user, "neighbors")
    neighbors = mark_of(user.page, "neighbors")
    user.click(user.at(*neighbors.xy[0], figure=1))
    assert user.player.run.result()["point"] == neighbors.rows[0] + 1


@pytest.mark.parametrize(("data", "offered"), [("s-curve", False), ("iris", True)])
def test_axes_are_offered_only_where_the_box_follows_them(start, data, offered):
    assert start("lle", data).control("x_axis").isVisible() == offered
