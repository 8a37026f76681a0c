"""The list of lessons, and the room that it shares with the settings."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from gui.engine.entry import Chapter
from gui.lessons import catalogue
from gui.lessons.catalogue import CATALOGUE, LINEAR, TREES, by_chapter, find
from gui.text import Text
from tests.user import LEFT

LOW_WINDOW = 545  # 1366×768 at 125 %


def place_of(user, row):
    lessons = user.ui.sidebar.lessons
    return lessons.viewport().mapTo(user.window, lessons.visualItemRect(row).center())


def highlighted(lessons):
    return [
        name for name, row in lessons.items_by_id.items() if row.isSelected() and not row.isHidden()
    ]


def is_in_sight(lessons, row):
    return lessons.viewport().rect().contains(lessons.visualItemRect(row))


def test_the_lessons_stand_in_the_books_chapters_and_order():
    chapters = by_chapter()
    assert [entry for entries in chapters.values() for entry in entries] == list(CATALOGUE)
    *numbers, appendix = [chapter.number for chapter in chapters]
    assert (numbers, appendix) == (sorted(set(numbers)), None)
    for entry in (each for each in CATALOGUE if each.zhou):
        assert str(entry.chapter.number) in [section.split(".")[0] for section in entry.zhou]


def test_one_chapter_is_unfolded_with_the_open_lesson_in_sight(start):
    user = start("tsne")
    lessons = user.ui.sidebar.lessons
    assert is_in_sight(lessons, lessons.items_by_id["tsne"])
    user.lesson("pruning")
    shown = {lesson for lesson, row in lessons.items_by_id.items() if not row.isHidden()}
    assert shown == {"impurity", "tree", "pruning"}
    assert (user.workspace.scene.entry.id, highlighted(lessons)) == ("pruning", ["pruning"])


def test_clicking_a_chapter_highlights_no_other_lesson(start):
    user = start("lda")
    lessons = user.ui.sidebar.lessons
    for chapter, heading in reversed(lessons.headings.items()):
        lessons.scrollToItem(heading)
        place = place_of(user, heading)
        user.drag(place, place + QPoint(2, 1))  # a hand is never quite still
        assert highlighted(lessons) == (["lda"] if chapter is LINEAR else [])
        assert (lessons.unfolded, user.workspace.scene.entry.id) == (chapter, "lda")


def test_a_double_click_on_a_chapter_opens_no_lesson(start):
    user = start("confusion")
    lessons = user.ui.sidebar.lessons
    QTest.mouseDClick(user.window.windowHandle(), LEFT, pos=place_of(user, lessons.headings[TREES]))
    user.wait()
    assert (lessons.unfolded, user.workspace.scene.entry.id) == (TREES, "confusion")


def test_the_keyboard_unfolds_a_chapter_and_opens_a_lesson(start):
    user = start("imbalance")
    lessons = user.ui.sidebar.lessons
    lessons.setFocus()
    user.keys("Down", "Return", "Down", "Down")
    assert (user.workspace.scene.entry.id, highlighted(lessons)) == ("imbalance", [])
    user.keys("Return")
    assert (user.workspace.scene.entry.id, highlighted(lessons)) == ("tree", ["tree"])
    user.keys("Ctrl+Z")
    assert highlighted(lessons) == ["imbalance"]


def test_the_settings_begin_where_the_list_ends(start):
    sidebar = start("tree").ui.sidebar
    last = sidebar.lessons.visualItemRect(list(sidebar.lessons.headings.values())[-1])
    end = sidebar.lessons.viewport().mapTo(sidebar, last.bottomLeft())
    assert 0 < sidebar.scroller.y() - end.y() < last.height()


def test_a_long_catalogue_and_the_settings_share_a_low_window(start, monkeypatch):
    chapters = [Chapter(number, Text("Linear models")) for number in range(20, 26)]
    more = [replace(find("lda"), id=f"more-{n}", chapter=chapters[n // 3]) for n in range(18)]
    monkeypatch.setattr(catalogue, "CATALOGUE", (*CATALOGUE, *more))
    user = start()
    sidebar, lessons = user.ui.sidebar, user.ui.sidebar.lessons
    user.window.resize(user.window.width(), LOW_WINDOW)
    for lesson in ("more-17", "imbalance", "validation", "tsne"):
        user.lesson(lesson)
        assert (user.window.height(), highlighted(lessons)) == (LOW_WINDOW, [lesson])
        assert is_in_sight(lessons, lessons.items_by_id[lesson])
        assert min(lessons.height(), sidebar.scroller.height()) > 160
    assert sidebar.minimumSizeHint().height() < 500


@pytest.mark.parametrize("chinese", [False, True])
def test_every_lessons_settings_fit_the_narrowest_sidebar(start, chinese):
    user = start()
    if chinese:
        user.click(user.ui.top_bar.language)
    sidebar = user.ui.sidebar
    sidebar.setMaximumWidth(sidebar.minimumWidth())
    for entry in CATALOGUE:
        user.lesson(entry.id)
        sidebar.scroller.ensureWidgetVisible(sidebar.settings.more)
        user.click(sidebar.settings.more)
        assert sidebar.settings.width() <= sidebar.scroller.viewport().width(), entry.id
