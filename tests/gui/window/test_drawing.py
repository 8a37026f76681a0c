import numpy as np
import pytest
from PySide6.QtCore import QPoint

from gui.data.generators import SHAPES, Recipe
from gui.workspace.brush import Tool
from tests.book import mark_of
from tests.user import RIGHT

LEFT_COLUMN = [(-3, 2), (-3, 0), (-3, -2)]
RIGHT_COLUMN = [(3, 2), (3, 0), (3, -2)]


@pytest.fixture
def user(start):
    user = start("logistic")
    user.draw(LEFT_COLUMN, RIGHT_COLUMN)
    return user


def undoes_in_one_step(user, before):
    after = user.cells
    user.keys("Ctrl+Z")
    undone = np.array_equal(user.cells, before)
    user.keys("Ctrl+Y")
    return undone and np.array_equal(user.cells, after)


def test_spray_stays_in_its_circle_and_the_lesson_follows(user, qtbot):
    before = user.cells
    user.click(user.ui.drawing_bar.tools[Tool.SPRAY])
    user.press(user.at(0, 0))
    qtbot.waitUntil(lambda: len(user.player.run.samples) >= 14)
    user.release(user.at(0, 0))
    pixels_per_unit = (user.at(4, 0) - user.at(0, 0)).x() / 4
    assert (
        np.hypot(*user.cells[6:, :2].T).max() * pixels_per_unit <= user.workspace.brush.radius + 1.5
    )
    assert (user.cells[6:, 2] == 1).all()
    assert undoes_in_one_step(user, before)


def test_a_blob_lies_along_the_drag_with_the_chosen_density(user):
    before = user.cells
    user.keys("B")
    user.ui.drawing_bar.density.slider.setFocus()
    user.keys("End")
    user.drag(user.at(0, 0), user.at(1, 0), user.at(2, 2))
    blob = user.cells[6:, :2]
    assert len(blob) == 120
    assert np.corrcoef(blob.T)[0, 1] > 0.5
    assert undoes_in_one_step(user, before)


def test_a_fast_stroke_erases_all_that_it_crosses(user):
    before = user.cells
    user.keys("E")
    user.drag(user.at(-3, 4), user.at(-3, -0.3))
    assert np.array_equal(user.cells, before[2:])
    assert undoes_in_one_step(user, before)


def test_relabel(user):
    user.keys("R", "3")
    user.drag(user.at(-4, 2), user.at(4, 2))
    assert user.cells[:, 2].tolist() == [2, 0, 0, 2, 1, 1]


def test_lasso_then_move_relabel_hold_out_and_delete(user):
    before = user.cells
    user.keys("L")
    user.drag(user.at(-4, 3), user.at(4, 3), user.at(4, 1), user.at(-4, 1))
    assert user.workspace.selected.tolist() == [0, 3]
    user.drag(user.at(-3, 2), user.at(-3, 3), user.at(-2, 4))
    assert (user.cells - before)[:, 1] == pytest.approx([2, 0, 0, 2, 0, 0], abs=0.06)
    user.keys("1", "H")
    assert (user.cells[3, 2], user.dataset.held_out.tolist()) == (0, [0, 3])
    user.keys("Del")
    assert np.array_equal(user.cells, before[[1, 2, 4, 5]])
    assert len(user.dataset.held_out) == 0


def test_the_move_tool_adds_nothing(user):
    user.keys("M")
    user.click(user.at(0, 0))
    assert len(user.cells) == 6


def test_snapping(user):
    user.keys("G")
    user.click(user.at(1.1, -0.9))
    assert user.cells[-1, :2].tolist() == [1, -1]


def test_zoom_pan_and_fit(user):
    home, view = user.at(3, 2), user.ui.board.views[0]
    under_pointer = view.frame().viewport.point(view.mapFrom(user.window, home).toPointF())
    user.scroll(home, 3)
    assert user.at(*under_pointer) == home
    empty = home + QPoint(-60, 40)
    user.drag(empty, empty + QPoint(-20, 30))
    assert user.at(*under_pointer) == home + QPoint(-20, 30)
    assert len(user.cells) == 6
    user.click(view.fit_button)
    assert (user.at(3, 2), view.fit_button.isVisible()) == (home, False)


def test_classes_are_added_renamed_and_removed(user):
    palette = user.ui.drawing_bar.classes
    user.menu(palette.menu, "Add a class")
    assert (len(palette.chips), user.workspace.brush.label) == (5, 4)
    user.click(palette.chips[0])
    user.menu(palette.menu, "Rename")
    user.answer("R&D <b>")
    assert palette.chips[0].text() == "R&&D <b>"
    user.menu(palette.menu, "Remove")
    assert [str(name) for name in user.dataset.target.classes] == ["C2", "C3", "C4", "C5"]
    assert user.cells[:, 2].tolist() == [0, 0, 0]


def test_a_point_added_to_a_loaded_table_says_what_the_hidden_columns_get(start):
    user = start("tree", "iris")
    user.keys("3")
    user.click(user.at(2, 2.2))
    assert user.cells[-1] == pytest.approx([5.8, 3, 2, 2.2, 2], abs=0.03)
    assert "median or commonest value of sepal length, sepal width" in user.remarks[-1]
    user.click(user.at(2, 2.2), RIGHT)
    assert len(user.cells) == 150


def test_generating_previews_live_and_can_be_undone(user):
    user.click(user.ui.top_bar.generate)
    dialog = user.dialog()
    dialog.shapes.setFocus()
    user.keys("Down", "Down")
    dialog.classes.slider.setFocus()
    user.keys("Right")
    expected = SHAPES["moons"].generate(Recipe(classes=3))
    assert np.array_equal(dialog.preview.figure.marks[0].xy[:, 0], expected.columns[0].values)
    user.keys("Return")
    user.refocus()
    assert np.array_equal(mark_of(user.page, "samples").xy[:, 0], expected.columns[0].values)
    user.keys("Ctrl+Z")
    assert len(user.cells) == 6
