"""A grid's columns are as wide as their words, in the real font."""

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gui.page.color import FOCUS
from gui.page.grid import GridRow, Outline, grid
from gui.page.marks import Cell
from gui.page.parameters import Change
from gui.page.tween import between
from gui.views.arrangement import Placement
from gui.views.frame import Frame
from gui.views.marks import paint_marks
from gui.views.marks.cards import cell_rectangles
from gui.views.marks.painting import Painting
from gui.views.picking import pick
from gui.views.surface import Surface
from gui.views.theme import LIGHT
from tests.layout import read

PANE = QRectF(0, 0, 340, 300)
WORDS = ["illicit", "WWMMWW", "稍蜷浊响", "−0.697"]

pytestmark = pytest.mark.usefixtures("qapp")


def type_sizes(figure, rect):
    return read(figure, Placement(rect, 1)).sizes


def places(figure, key):
    mark = next(mark for mark in figure.marks if mark.key == key)
    rect = Frame.lay_out(figure, PANE).viewport.rectangle(mark.box)
    return [place for _cell, place in cell_rectangles(mark, rect)]


def test_words_of_any_width_are_whole_and_under_their_headings():
    figure = grid("grid", "", list("abcd"), [GridRow(WORDS)])
    assert type_sizes(figure, PANE) == dict.fromkeys([*"abcd", *WORDS], 13)
    header, line = places(figure, "header"), places(figure, "line 1")
    assert [each.left() for each in header] == [each.left() for each in line]


def test_a_long_name_gives_way_to_the_numbers():
    sizes = type_sizes(grid("grid", "", [], [GridRow(["long name " * 20, "1234.5"])]), PANE)
    assert sizes["1234.5"] == 13


def test_a_remark_and_reserved_words_leave_the_columns_still():
    remark = GridRow(["a remark that is longer than any cell"], spans=True)
    first, second = (
        places(grid("grid", "", list("abcd"), rows, reserved=[WORDS]), "header")
        for rows in ([GridRow(list("1234"))], [GridRow(WORDS), remark])
    )
    assert first == second


def test_a_click_finds_its_cell_and_its_data_rows():
    click = (Change(None, 1),)
    cells = [WORDS[1], Cell("1", click=click), WORDS[2]]
    figure = grid("grid", "", [], [GridRow(cells, rows=np.array([7]))])
    picks = [pick(Frame.lay_out(figure, PANE), each.center()) for each in places(figure, "line 1")]
    assert [each.click for each in picks] == [(), click, ()]
    assert picks[1].rows.tolist() == [7]


def test_an_outline_lies_on_its_cell():
    boxes = []

    class Reader(Surface):
        def box(self, rect, fill, outline=None, *shape, **named):
            if outline == FOCUS:
                boxes.append(rect.getCoords())

    figure = grid("grid", "", [], [GridRow(WORDS)] * 2, outlines=[Outline("pick", 1, 2)])
    image = QImage(8, 8, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        viewport = Frame.lay_out(figure, PANE).viewport
        paint_marks(Painting(Reader(painter, LIGHT), viewport), figure.marks)
    assert boxes == [pytest.approx(places(figure, "line 2")[2].getCoords())]


def test_a_row_with_a_key_glides_to_its_new_place():
    rows = [GridRow([name], key=name) for name in "abc"]
    halfway = between(grid("grid", "", [], rows), grid("grid", "", [], rows[::-1]), 0.5)
    assert halfway.marks[0].box == pytest.approx(halfway.marks[1].box)


def test_of_many_rows_those_around_the_current_one_are_shown():
    figure = grid("grid", "Title", [], [GridRow([str(n)]) for n in range(30)], current=20, most=3)
    assert figure.title == "Title  (20–22 / 30)"
    assert list(type_sizes(figure, PANE)) == ["19", "20", "21", figure.title]
