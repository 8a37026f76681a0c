"""The five lessons, used as a student uses them."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication

from tests.book import mark_of, pages_of
from tests.user import RIGHT

BLUE = [(-3, -2), (-2, 1), (1, -1), (-1, -3)]
ORANGE = [(3, 2), (2, -2), (-1, 0), (1, 3)]


def test_points_land_where_they_are_clicked_and_the_axes_hold_still(start):
    user = start()
    user.click(user.ui.top_bar.clear)
    corner = user.at(4, 4)
    user.draw(BLUE, ORANGE)
    assert user.cells[:, :2] == pytest.approx(np.array(BLUE + ORANGE), abs=0.04)
    assert user.cells[:, 2].tolist() == [0] * 4 + [1] * 4
    user.click(user.at(0, 6.5))
    assert user.at(4, 4) == corner


def test_drag_remove_and_undo(start):
    user = start()
    user.draw(BLUE, ORANGE)
    drawn = user.cells
    user.drag(user.at(-3, -2), user.at(-3, 0), user.at(-4, 3))
    assert user.cells[0, :2] == pytest.approx([-4, 3], abs=0.06)
    user.click(user.at(3, 2), RIGHT)
    assert len(user.cells) == 7
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert np.array_equal(user.cells, drawn)
    user.keys("Ctrl+Shift+Z")
    assert user.cells[0, 1] == pytest.approx(3, abs=0.06)


def test_drawn_points_come_along_and_the_boundary_follows_a_drag(start):
    user = start()
    user.draw(BLUE, ORANGE)
    user.lesson("logistic")
    assert (len(user.cells), user.player.index) == (8, 0)
    user.keys("End")
    boundaries = [mark_of(user.page, "boundary").coefficients]
    user.press(user.at(1, 3))
    for y in (1, -1, -4):
        user.move(user.at(-3.5, y))
        assert user.player.at_end
        boundaries.append(mark_of(user.page, "boundary").coefficients)
    user.release(user.at(-3.5, -4))
    assert len({tuple(each) for each in boundaries}) == 4


def test_an_untouched_example_does_not_come_along(start):
    user = start()
    user.lesson("tree")
    assert "Ent(D) = 0.971" in user.page.title


def test_unsuitable_data_stays_and_the_example_is_one_click_away(start):
    user = start("tree")
    user.menu(user.ui.top_bar.data, "Diabetes")
    assert "is a quantity, not a class" in user.page.caption
    user.click(user.ui.explanation.offer_buttons[0])
    assert user.workspace.scene.example == "apple"
    user.keys("Ctrl+Z")
    assert user.dataset.row_count == 442


def test_watermelon_in_lda_and_then_in_logistic_regression(start):
    user = start()
    user.menu(user.ui.top_bar.data, "Watermelon 3.0α")
    user.lesson("lda")
    user.keys("End")
    assert "w = (−0.1465, −0.7387)" in user.words
    user.drag(user.at_mark("turn"), user.at(0.7, 0.1), user.at(0.8, 0.2))
    assert "The best direction has 0.1034" in user.words
    assert mark_of(pages_of(user.player.run, "solve")[0], "now").at.y < 0.05
    user.lesson("logistic")
    user.keys("End")
    assert "w = (3.158, 12.521)\nb = −4.429" in user.words


def test_drag_the_start_then_raise_the_rate_until_it_diverges(start):
    user = start(example="line")
    user.keys("End")
    user.drag(user.at_mark("start", 1), user.at(2, 6, 1), user.at(5, 7, 1))
    assert mark_of(user.page, "path").xy[0] == pytest.approx([5, 7], abs=0.1)
    slider = user.control("learning_rate").slider
    middle = slider.mapTo(user.window, slider.rect().center())
    user.drag(middle, middle + QPoint(30, 0), middle + QPoint(70, 0))
    assert user.page.title == "The descent diverges"
    user.keys("Ctrl+Z")
    assert user.page.title == "The bottom of the bowl"


def test_a_mistyped_setting_is_explained_and_changes_nothing(start):
    user = start()
    user.fill("learning_rate", "fast")
    assert "a number from" in user.control("learning_rate").complaint.text()
    assert not user.workspace.history.canUndo()
    user.fill("learning_rate", "0.5")
    user.keys("Right")
    assert (user.player.run.lesson.model.learning_rate_, user.player.index) == (0.5, 1)


def test_copying_the_iterations(start):
    user = start("logistic")
    user.keys("End", "Left")
    user.click(user.ui.explanation.copy_button)
    lines = [line.split("\t") for line in QGuiApplication.clipboard().text().splitlines()]
    assert lines[0] == ["t", "w₁", "w₂", "b", "ℓ"]
    assert float(lines[-1][3]) == pytest.approx(-4.428865)


def test_ecoc_on_four_drawn_classes(start):
    user = start("ecoc")
    user.draw(*([(x, y), (x + 0.6, y), (x, y + 0.6)] for x in (-3, 3) for y in (3, -3)))
    user.pick(user.control("code").menu, "Exhaustive")
    user.pick(user.control("learner").menu, "Decision tree")
    user.keys("End")
    model = user.player.run.lesson.model
    user.drag(user.at_mark("query"), user.at(0, 0), user.at(3.1, -2.9))
    user.click(user.at_mark("received", 1, cell=5))
    result = user.player.run.result()
    assert (str(result["prediction"]), min(result["hamming"])) == ("C4", 1)
    assert user.player.run.lesson.model is model
    user.click(user.at_mark("class 0", 1, cell=1))
    assert user.player.run.result()["matrix"][0, 0] == -1


def test_choosing_a_split_by_clicking_its_bar(start):
    user = start("tree")
    user.keys("Right")
    user.click(user.at_mark("text 2", 1, cell=0))
    assert str(user.player.run.result()["nodes"][0]["attribute"]) == "taste"


def test_hovering_a_node_lights_its_rows(start):
    user = start("tree", example="figure-4.4")
    user.keys("End")
    user.ui.board.settle()
    plain = user.ui.board.views[0].grab().toImage()
    user.move(user.at_mark("node 3", cell=0))
    assert (user.workspace.hovered + 1).tolist() == [11, 12, 16]
    assert user.ui.board.views[0].grab().toImage() != plain
