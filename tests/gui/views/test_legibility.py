"""Type stays large enough to read, words keep apart, and panes are filled."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from gui.engine.comparison import side_by_side
from gui.engine.row_cards import ROWS_KEY
from gui.page.bars import Bar, bar_chart
from gui.page.figure import Axis, Figure
from gui.page.marks import Label, Point
from gui.page.page import Page
from gui.page.tween import between
from gui.page.upright_bars import upright_bars
from gui.views.arrangement import Placement
from gui.views.frame import Frame
from gui.views.marks.tags import SLACK, tag_places
from gui.workspace.shown_run import ShownRun
from tests.book import last_page, run_of, scene_of, words_of
from tests.layout import BOARD, arranged, frame_of, read

ABOVE_THE_TABLE = QRectF(0, 0, 617, 340)  # at 1280×720
COMPARING = QRectF(0, 0, 696, 581)
PLOT = Figure("plot", "", Axis("x", -1, 1), Axis("y", -1, 1), [])

pytestmark = pytest.mark.usefixtures("qapp")


def chart(count, amount=1):
    return bar_chart("chart", "", [Bar(f"bar {n}", amount, "1") for n in range(count)], 1)


def places_of(labels):
    return tag_places(Frame.lay_out(PLOT, QRectF(0, 0, 300, 300)).viewport, labels)


@pytest.mark.parametrize("lesson", ["tree", "naive-bayes", "bayes"])
@pytest.mark.parametrize(("board", "least"), [(BOARD, 11), (ABOVE_THE_TABLE, 10)])
def test_the_widest_table_of_the_book_can_be_read(lesson, board, least):
    page = run_of(lesson, "watermelon-3.0").page(1)
    page = page.led_by(ROWS_KEY)
    sizes = read(page.figures[0], arranged(page, board=board).figures[0]).sizes
    assert min(sizes[word] for word in ("straight", "muffled", "density", "0.697")) >= least


def test_a_bar_gives_way_to_long_words():
    figure = bar_chart("chart", "", [Bar("Guangzhou", 1, "908297.174", current=True)] * 9, 1)
    sizes = read(figure, Placement(QRectF(0, 0, 262, 320), 1)).sizes
    assert sizes == {"Guangzhou": 13, "908297.174": 13}


def test_a_side_chart_fills_its_pane():
    page = Page("", "", [PLOT, chart(6)])
    viewport = frame_of(page.figures[1], arranged(page, 150).figures[1]).viewport
    assert viewport.up * page.figures[1].y.length > 0.9 * viewport.rect.height()


def test_a_current_bar_is_outlined_no_higher_than_it_is():
    figure = upright_bars("chart", "", [Bar("none", 0, "0", current=True), Bar("all", 4, "4")], 4)
    assert [mark.box.top for mark in figure.marks if getattr(mark, "outline", None)] == [0]


def test_a_bar_glides_to_its_new_length():
    assert between(chart(1, 0.2), chart(1, 0.6), 0.5).marks[0].share == pytest.approx(0.4)


def test_crowded_labels_keep_apart_and_the_first_stays():
    labels = [Label(f"mean {n}", Point(0.02 * n, 0.01 * n), f"μ{n}") for n in range(6)]
    places = places_of(labels)
    letters = [place.adjusted(SLACK, SLACK, -SLACK, -SLACK) for place in places.values()]
    assert len(letters) == 6
    assert not any(one.intersects(other) for one, other in combinations(letters, 2))
    assert places[labels[0]] == places_of(labels[:1])[labels[0]]


def test_a_label_fades_into_the_place_of_another():
    old = Label("old", Point(0, 0), "1", opacity=0.3)
    new = replace(old, key="new")
    places = places_of([old, new])
    assert places[old] == places[new]


def test_compared_trees_have_room_for_their_branches():
    run = run_of("tree", example="figure-4.4")
    page = side_by_side(run, last_page(run), run, last_page(run))
    for figure, place in zip(
        page.figures[:2], arranged(page, board=COMPARING).figures, strict=False
    ):
        assert figure.key.endswith("tree")
        assert read(figure, place).sizes["blurry"] >= 10


def test_compared_plots_are_level():
    run = run_of("bayes")
    page = side_by_side(run, run.page(2), run, run.page(2))
    pairs = zip(page.figures[:2], arranged(page, board=COMPARING).figures, strict=False)
    ours, theirs = (frame_of(*pair).viewport.rect for pair in pairs)
    assert ours.size() == theirs.size()


@pytest.mark.parametrize("lesson", ["least-squares", "gradient-descent"])
def test_the_held_out_error_is_given_once(lesson):
    run = run_of(lesson, scene_of("least-squares", example="diabetes").dataset)
    error = run.lesson.digits(run.result()["held_out_mse"])
    assert words_of(last_page(run)).count(error) == 1


def test_compared_plots_share_their_scale_and_say_what_differs():
    shown_run = ShownRun(run_of("naive-bayes", smoothing=1), run_of("naive-bayes"))
    alone = [run.page(3).figures for run in (shown_run.run, shown_run.pinned)]
    ours, theirs = shown_run.page(3).figures[:2]
    heights = [each.y.high for figures in alone for each in figures if each.key == ours.key]
    assert min(heights) < ours.y.high == theirs.y.high == max(heights)
    assert ours.title.startswith("A  Smoothing α = 1")
    assert [entry.text for entry in ours.legend] == ["Guoguang", "Fuji"]
