"""Where a page's figures are put."""

from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QRectF

from gui.page.bars import Bar, bar_chart
from gui.page.figure import Axis, Figure
from gui.page.page import Page
from gui.views.arrangement import Column, arrange
from tests.layout import BOARD, arranged, frame_of

PLOT = Figure("plot", "", Axis("x", -1, 1), Axis("y", -1, 1), [])


def chart(count):
    return bar_chart("chart", "", [Bar(f"bar {n}", 1, "1") for n in range(count)], 1)


def page_of(*figures):
    return Page("", "", figures)


@given(
    st.lists(st.sampled_from([PLOT, chart(2), chart(10)]), min_size=1, max_size=4),
    st.integers(320, 1400),
    st.integers(400, 1000),
    st.integers(100, 1500),
    st.sampled_from([0.8, 1, 1.4]),
)
def test_nothing_overlaps_or_leaves_its_pane(figures, width, height, text, zoom):
    board, column = QRectF(0, 0, width, height), QRectF(width + 8, 0, 400, height)
    arrangement = arrange(page_of(*figures), board, Column(column, text, min(text, 200)), zoom=zoom)
    rectangles = [each.rect for each in arrangement.figures]
    assert len(rectangles) == len(figures)
    assert rectangles[0].width() == width
    assert arrangement.text.height() >= min(text, 200)
    for each in arrangement.figures:
        assert (column if each.in_column else board).contains(each.rect)
    pairs = combinations([*rectangles, arrangement.text], 2)
    assert not any(one.intersects(other) for one, other in pairs)


def test_the_leading_figure_holds_still_whatever_the_text():
    places = [arranged(page_of(PLOT, PLOT), text).figures for text in (150, 350, 900)]
    assert [leading.rect for leading, _side in places] == [BOARD] * 3
    heights = [side.rect.height() for _leading, side in places]
    assert heights[0] > heights[1] > heights[2] > 160


def test_a_short_chart_takes_only_what_it_needs():
    assert arranged(page_of(PLOT, chart(2)), 150).figures[1].rect.height() < 110


def test_a_side_figure_folds_to_its_title_before_the_text_is_squeezed(qapp):
    column = Column(QRectF(0, 0, 380, 430), 400, 290)
    arrangement = arrange(page_of(PLOT, PLOT), QRectF(0, 0, 470, 380), column)
    assert frame_of(PLOT, arrangement.figures[1]).is_folded
    assert arrangement.text.height() > 380


def test_a_small_diagram_that_leads_is_magnified():
    assert arranged(page_of(chart(2)), board=QRectF(0, 0, 900, 600)).figures[0].zoom > 1.3
    assert arranged(page_of(PLOT), board=QRectF(0, 0, 900, 600)).figures[0].zoom == 1
