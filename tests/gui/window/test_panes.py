"""The leading figure, the panes around it, and each figure's own menu."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from gui.page.marks import Arrow
from gui.text import Language
from gui.window import appearance
from gui.workspace.brush import Tool
from gui.workspace.melon.reading import read_deck
from tests import layout
from tests.user import LEFT, RIGHT

# Inside the frame, at 1024×768, at 1366×768 and 125 %, and at 1920×1080 and 175 %.
SMALL_SCREENS = [QSize(1024, 697), QSize(1093, 545), QSize(1097, 548)]


def shown_keys(user):
    return [view.figure.key for view in user.ui.board.views if view.isVisible()]


@pytest.fixture
def user(start):
    """On a step with a side figure."""
    user = start("gradient-descent")
    while len(user.page.figures) < 2:
        user.keys("Right")
    return user


def from_menu(user, figure, text):
    user.click(user.ui.board.views[figure].menu_button)
    user.choose(text)
    user.refocus()


def test_the_canvas_has_over_half_as_much_again_as_a_sixth_of_the_window(start):
    plot = start("logistic").ui.board.views[0].frame().viewport.rect
    assert plot.width() * plot.height() > 1.5 * 1280 * 720 / 6
    assert plot.width() > plot.height()


@pytest.mark.parametrize(
    ("lesson", "key"), [("logistic", "Right"), ("tree", "End"), ("pca", "End")]
)
def test_the_measures_that_lessons_are_held_to_are_the_windows(start, lesson, key):
    user = start(lesson)
    user.keys(key)
    text = layout.text_height(user.player.run, user.player.index, user.page)
    expected = layout.arranged(user.page, text)
    assert user.ui.side.lay_out(user.ui.side.width(), 1) == pytest.approx(text, abs=2)
    for view, placement in zip(user.ui.board.views, expected.figures, strict=False):
        assert view.width() == pytest.approx(placement.rect.width(), abs=2)
        assert view.height() == pytest.approx(placement.rect.height(), abs=2)
    assert user.ui.explanation.scroller.verticalScrollBar().maximum() == 0


@pytest.mark.parametrize("size", SMALL_SCREENS, ids=str)
@pytest.mark.parametrize("language", Language)
def test_it_fits_and_works_on_a_small_screen(start, size, language):
    appearance.apply_language(language)
    user = start("logistic")
    user.window.resize(size)
    user.keys("S", "Ctrl+T")
    assert user.window.size() == size
    for bar in (user.ui.top_bar, user.ui.playback_bar, user.ui.drawing_bar, user.ui.table):
        for button in filter(QAbstractButton.isVisible, bar.findChildren(QAbstractButton)):
            assert user.window.rect().contains(
                QRect(button.mapTo(user.window, QPoint()), button.size())
            )
            is_sized_by_hand = button.minimumSize() == button.maximumSize()
            assert (
                is_sized_by_hand
                or not button.text()
                or (button.width() >= button.sizeHint().width())
            )
    user.keys("A", "Ctrl+T")
    user.click(user.at(0.3, 0.4))
    assert user.dataset.row_count == 18


def test_it_opens_no_larger_than_the_screen(tmp_path):
    screen = {"name": "small", "x": 0, "y": 0, "width": 1093, "height": 574}
    (tmp_path / "screens.json").write_text(json.dumps({"screens": [screen]}))
    script = (
        "from gui.cli import arguments, graphical\n"
        "application = graphical.start_application()\n"
        "given = arguments.parse(['--lesson', 'lda'])\n"
        "graphical.open_windows(given, graphical.select(given))\n"
        "window = graphical.MainWindow.open_windows[0]\n"
        "application.processEvents()\n"
        "print(window.isVisible(), window.width() <= 1093, window.height() <= 574)\n"
        "window.close()\n"
    )
    home = {name: str(tmp_path) for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME")}
    environment = {
        **os.environ,
        **home,
        "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
        "PYTHONPATH": str(Path(__file__).parents[3]),
    }
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.stdout.split() == ["True"] * 3, done.stderr


def test_an_offer_has_its_room_as_soon_as_it_appears(start):
    user = start("lle")
    user.keys("End", "Left", "Right")
    assert user.page.offers
    assert user.ui.explanation.view.zoom == 1
    assert user.ui.explanation.scroller.verticalScrollBar().maximum() == 0


def test_a_typed_matrix_keeps_its_arrows_in_the_plot(start):
    user = start("transforms")
    user.keys("End")
    user.fill("matrix", "6 0 0 6")
    view = user.ui.board.views[0]
    heads = [mark.head for mark in view.figure.marks if isinstance(mark, Arrow)]
    viewport = view.frame().viewport
    assert heads
    assert all(viewport.rect.contains(viewport.pixel(head)) for head in heads)


def test_a_tool_is_taken_up_only_while_the_tools_are_in_sight(start):
    user = start("logistic")
    while user.page.figures[0].drawing:
        user.keys("Right")
    assert user.ui.drawing_bar.isVisible()  # the canvas is the side figure
    user.click(user.ui.side.code_tab)
    user.keys("B")
    assert user.workspace.brush.tool is Tool.ADD


def test_a_comparison_names_a_picked_column_as_the_sidebar_does(start):
    user = start("roc")
    user.click(user.ui.side.compare)
    user.pick(user.control("scores").menu, "None: train a classifier")
    assert user.workspace.display.page.table.rows[0].cells[1:] == [
        "None: train a classifier",
        "score",
    ]


def test_a_dialog_is_no_larger_than_a_small_window(start):
    user = start()
    user.window.resize(1024, 500)
    user.menu(user.ui.top_bar.help, "About")
    assert user.dialog().height() <= 500
    user.keys("Esc")


def test_the_sidebar_folds_and_a_search_unfolds_it(user):
    before = user.ui.board.width()
    user.click(user.ui.top_bar.fold)
    assert not user.ui.sidebar.isVisible()
    assert user.ui.board.width() > before + 100
    user.keys("Ctrl+F")
    assert user.ui.sidebar.search.hasFocus()
    assert user.ui.board.width() == before


def test_a_pane_keeps_the_width_that_it_is_dragged_to(user):
    handle, before = user.ui.panes.handle(1), user.ui.board.width()
    grip = handle.mapTo(user.window, handle.rect().center())
    user.drag(grip, grip + QPoint(30, 0), grip + QPoint(70, 0))
    user.keys("Right")
    assert user.ui.board.views[0].width() == pytest.approx(before + 70, abs=1)


def test_any_figure_can_lead_and_then_stand_alone(user, tmp_path):
    first, second = shown_keys(user)
    from_menu(user, 1, "Enlarge")
    assert shown_keys(user) == [second, first]
    usual = user.ui.board.width()
    from_menu(user, 0, "Enlarge")
    assert shown_keys(user) == [second]
    assert user.ui.board.width() > usual

    user.window.document.save(tmp_path / "lecture.melon")
    view = read_deck(tmp_path / "lecture.melon").scene_state.view
    assert (view.leading, view.enlarged) == (second, True)
    from_menu(user, 0, "Put the figures back")
    assert shown_keys(user) == [first, second]


def test_a_figures_title_takes_a_double_click_and_a_right_click(user):
    first, second = shown_keys(user)
    title = user.ui.board.views[1].mapTo(user.window, QPoint(40, 16))
    QTest.mouseDClick(user.window.windowHandle(), LEFT, pos=title)
    user.wait()
    assert shown_keys(user) == [second, first]
    user.click(user.ui.board.views[0].mapTo(user.window, QPoint(40, 16)), RIGHT)
    user.choose("Put the figures back")
    assert shown_keys(user) == [first, second]


def test_a_folded_figure_leads_after_a_click(user):
    user.window.resize(SMALL_SCREENS[1])
    user.wait()
    side = user.ui.board.views[1]
    key = side.figure.key
    assert side.frame().is_folded
    user.click(side)
    assert shown_keys(user)[0] == key


def test_a_figure_is_copied_and_exported_alone(user, tmp_path):
    from_menu(user, 0, "Copy")
    leading = QGuiApplication.clipboard().image()
    from_menu(user, 1, "Copy")
    side = QGuiApplication.clipboard().image()
    assert side != leading
    from_menu(user, 1, "Export")
    user.answer(tmp_path / "side.png")
    user.qtbot.waitUntil((tmp_path / "side.png").exists)
    saved = QImage(str(tmp_path / "side.png"))  # its bits are freed with it
    assert bytes(saved.constBits()) == bytes(side.constBits())


def test_a_comparison_shows_both_leading_figures(start):
    user = start("roc")
    user.keys("End")
    leading = user.page.figures[0].key
    user.click(user.ui.side.compare)
    assert shown_keys(user)[:2] == [leading, f"pinned {leading}"]


def test_plus_and_minus_size_the_text_of_figures_and_explanation(user):
    views = (user.ui.board.views[0], user.ui.explanation.view)
    user.keys("+", "=")
    assert [view.zoom for view in views] == [1.2, 1.2]
    user.keys("-", "-")
    assert [view.zoom for view in views] == [1, 1]


def test_a_presentation_at_1024_has_large_type_and_needs_no_scrolling(user):
    user.keys("F5")
    user.window.showNormal()
    user.window.resize(1024, 768)
    for _stop in range(5):
        user.keys("PgDown", "PgDown")
        sheet, scroller = user.ui.explanation.view, user.ui.explanation.scroller
        assert QRectF(scroller.rect()).height() >= sheet.height()
        assert min(sheet.zoom, user.ui.board.views[0].zoom) > 1.15


def test_a_remark_stays_whole_when_the_figures_lose_room(start):
    user = start("logistic")
    board, remark = user.ui.board, user.ui.remark
    user.workspace.remarked.emit("Saved.")
    height = board.height()
    board.window().resize(1280, 600)
    user.wait()
    assert board.height() < height - 100
    assert board.rect().contains(remark.geometry())
