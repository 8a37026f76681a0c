import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication

from gui.data.dataset import Role


@pytest.fixture
def user(start):
    user = start("logistic")
    user.click(user.ui.top_bar.table)
    user.keys("End")
    return user


def open_heading(user, position):
    header = user.ui.table.editor.horizontalHeader()
    user.click(header.mapTo(user.window, QPoint(header.sectionViewportPosition(position) + 40, 15)))


def test_editing_a_cell_moves_the_point_and_retrains(user):
    user.click(user.at_cell(0, 1))
    user.type("0.25")
    user.keys("Return")
    assert user.player.run.samples.X[0, 0] == 0.25
    assert "3.158" not in user.words
    assert user.ui.table.editor.currentIndex().row() == 1


def test_a_mistyped_number_is_refused_with_its_place(user):
    user.click(user.at_cell(2, 1))
    user.type("0.4o3")
    user.keys("Return")
    assert "“0.4o3” in row 3" in user.remarks[-1]
    assert not user.workspace.history.canUndo()


def test_the_table_and_the_canvas_share_one_selection(user):
    user.click(user.at_cell(3, 1))
    user.keys("Shift+Down")
    assert user.workspace.selected.tolist() == [3, 4]
    user.click(user.at_row(14))
    assert [index.row() for index in user.ui.table.editor.selectionModel().selectedRows()] == [14]


def test_a_row_with_no_label_is_predicted(user):
    user.click(user.at_cell(0, 3))
    user.keys("Del")
    assert "Row 1 has no label → good" in user.words
    assert len(user.player.run.samples.classes) == 2


def test_held_out_rows_are_scored_and_not_trained_on(user):
    user.click(user.at_cell(0, 1))
    user.keys("Shift+Down")
    user.click(user.ui.table.hold_out)
    assert len(user.player.run.samples) == 15
    assert "Held-out accuracy = 2/2" in user.words


def test_pasting_a_block_grows_the_table_in_one_step(user):
    before = user.cells
    QGuiApplication.clipboard().setText("0.1\t0.2\t是\r\n0,3\t\tno\r\n")
    user.click(user.at_cell(16, 1))
    user.keys("Ctrl+V")
    np.testing.assert_array_equal(user.cells[16:], [[17, 0.1, 0.2, 1], [18, 0.3, np.nan, 0]])
    assert "Rows whose missing cells were filled: 1." in user.words
    user.keys("Ctrl+Z")
    assert np.array_equal(user.cells, before)


def test_copying_gives_every_digit(user):
    user.click(user.at_cell(0, 2))
    user.keys("Shift+Right", "Shift+Down", "Ctrl+C")
    assert QGuiApplication.clipboard().text() == "0.46\tyes\n0.376\tyes\n"


def test_rows_and_columns_are_added_and_removed(user):
    user.click(user.ui.table.add_column)
    assert [str(column.name) for column in user.dataset.columns[2:]] == ["sugar", "x1", "good"]
    assert "3.158" in user.words  # an empty column is ignored
    user.click(user.ui.table.add_row)
    assert np.isnan(user.cells[1, 1])
    user.click(user.ui.table.remove)
    open_heading(user, 3)
    user.choose("Remove the column")
    assert user.cells.shape == (17, 4)


def test_a_heading_sets_the_name_the_role_and_the_type(user):
    open_heading(user, 1)
    user.choose("Rename")
    user.answer("weight")
    assert user.page.figures[0].x.label == "weight"
    open_heading(user, 2)
    user.choose("Ignored")
    assert user.dataset.columns[2].role is Role.IGNORED
    assert user.player.run.samples.X.shape == (17, 1)
    open_heading(user, 3)
    user.choose("Numbers")
    assert "holds words" in user.remarks[-1]


def test_a_table_typed_from_nothing(start):
    user = start("tree")
    user.menu(user.ui.top_bar.data, "Type a new table")
    user.click(user.at_cell(0, 0))
    for cell in ("sunny", "30", "yes", "rain", "12", "no", "Sunny", "25", "YES"):
        user.type(cell)
        user.keys("Tab")
    assert user.cells.tolist() == [[0, 30, 1], [1, 12, 0], [0, 25, 1]]
    assert user.player.run.result()["accuracy"] == 1


def test_categories_are_encoded_visibly_and_never_as_magnitudes_unasked(start):
    user = start("logistic", "apple")
    assert "colour: a 0/1 column for each of lime, green; yellow is all zeros." in user.words
    assert user.player.run.samples.X[:3, :2].tolist() == [[0, 0], [1, 0], [0, 1]]
    user.pick(user.control("encoding").menu, "Ordinal: 0, 1, 2 …")
    assert "colour: yellow = 0, lime = 1, green = 2." in user.words
    assert user.player.run.samples.X[:3, 0].tolist() == [0, 1, 2]


def test_typed_numbers_come_into_view_and_labels_of_0_and_1_are_classes(start):
    user = start("tree")
    user.menu(user.ui.top_bar.data, "Type a new table")
    user.click(user.at_cell(0, 0))
    for cell in ("10", "20", "1", "40", "45", "0"):
        user.type(cell)
        user.keys("Tab")
    shown = user.ui.board.views[0].frame().viewport.shown
    assert shown.left < 10 < 40 < shown.right
    assert user.player.run.result()["leaves"] == 2
