"""Long names give way: numbers stay whole, labels stay distinct, and hovering shows the rest."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage, QPainter, QTextDocumentFragment
from PySide6.QtWidgets import QToolTip

from gui.engine.run import Run
from gui.lessons.catalogue import CATALOGUE
from gui.text import Language, set_language
from gui.views.explanation.sheet import Sheet
from gui.views.lettering import fitted
from gui.views.marks.painting import Painting
from gui.views.shortening import Peers
from gui.views.surface import Surface
from gui.views.theme import LIGHT
from tests.book import run_of, scene_of, table
from tests.layout import arranged, frame_of

NARROWEST_SHEET = 300
CLOUD = np.random.default_rng(0).normal(40, 5, size=(36, 4)).round(1)
NUMBER = re.compile(r"\d+(?:\.\d+)?")

pytestmark = pytest.mark.usefixtures("qapp")


@dataclass(frozen=True)
class Names:
    features: list
    classes: list


NAMES = {
    "en": Names(
        [
            "upper_beak_length_in_millimetres",
            "upper_beak_depth_in_millimetres",
            "lower_beak_length_in_millimetres",
            "lower_beak_depth_in_millimetres",
        ],
        [
            "Somewhat agree with the statement",
            "Somewhat disagree with the statement",
            "Strongly disagree with the statement",
        ],
    ),
    "zh": Names(
        [
            "学生第一学期期中考试数学平均成绩",
            "学生第一学期期末考试数学平均成绩",
            "学生第二学期期中考试数学平均成绩",
            "学生第一学期期中考试语文平均成绩",
        ],
        [
            "综合素质评价等级为优秀的学生",
            "综合素质评价等级为良好的学生",
            "综合素质评价等级为合格的学生",
        ],
    ),
}


def long_table(names, classes=3):
    y = np.arange(36) % classes
    return table(CLOUD + 4 * y[:, None], y, names.features, names.classes[:classes])


def long_run(entry, names):
    """On the first of these tables that the lesson takes."""
    amounts = table(CLOUD, CLOUD.sum(axis=1), names.features, classes=False)
    for data in (long_table(names), long_table(names, 2), amounts):
        run = Run(scene_of(entry.id, data)).advance()
        if run.problem is None:
            return run
    raise AssertionError(run.problem)


@dataclass(frozen=True)
class Reader(Surface):
    full_texts: dict = field(default_factory=lambda: defaultdict(set))  # by what is painted

    def text(self, text, *place):
        self.full_texts[text.layout.text()].add(text.stands_for or text.layout.text())


def painted(run, index):
    """The texts of each figure, and then of the explanation."""
    page, image = run.page(index), QImage(8, 8, QImage.Format.Format_RGB32)
    readers = []
    with QPainter(image) as painter:
        for figure, placement in zip(page.figures, arranged(page, 400).figures, strict=True):
            readers.append(Reader(painter, LIGHT, interactive=True))
            frame = frame_of(figure, placement)
            frame.paint(Painting(readers[-1], frame.viewport, hurried=True))
        readers.append(Reader(painter, LIGHT))
        Sheet(run, index, page, NARROWEST_SHEET, typeset=False).paint(readers[-1], 0, 0)
    return [reader.full_texts for reader in readers]


def faults(full_texts):
    for shown, texts in full_texts.items():
        if len(texts) > 1:
            yield f"{sorted(texts)} are all painted as {shown}"
        for text in texts:
            if NUMBER.findall(text) != NUMBER.findall(shown):
                yield f"{text} is painted as {shown}"


def faults_of(run):
    last_of_each_kind = {
        (step.phase, step.part.split()[0]): index for index, step in enumerate(run.steps)
    }
    return {
        fault
        for index in last_of_each_kind.values()
        for full_texts in painted(run, index)
        for fault in faults(full_texts)
    }


@pytest.fixture(params=NAMES)
def names(request):
    set_language(Language(request.param))
    return NAMES[request.param]


@pytest.mark.parametrize("entry", CATALOGUE, ids=lambda entry: entry.id)
def test_no_number_is_cut_and_no_two_labels_come_out_alike(entry, names):
    assert faults_of(long_run(entry, names)) == set()


@pytest.mark.parametrize("lesson", ["tree", "pruning", "naive-bayes"])
def test_the_thirty_features_of_breast_cancer_stay_distinct(lesson):
    assert faults_of(run_of(lesson, "breast-cancer")) == set()


def shown(text, width, peers=()):
    return fitted(text, width, 13, among=Peers(peers)).layout.text()


def test_a_name_keeps_the_word_that_differs():
    names = ["beak_length_mm", "beak_depth_mm"]
    assert "length" in shown(names[0], 50, names)
    assert "depth" in shown(names[1], 50, names)


@given(st.sets(st.text("ab_ 甲", min_size=1, max_size=5), min_size=2, max_size=4))
def test_names_that_share_both_ends_stay_distinct(middles):
    names = [f"the same beginning {middle} and the same ending" for middle in middles]
    assert len({shown(name, 80, names) for name in names}) == len(names)


@pytest.mark.parametrize("number", ["3.25", "−1234.5678", "8.08×10⁻⁶", "99.8%"])
def test_in_any_room_a_number_is_whole_or_absent(number):
    label = f"a rather long name ≤ {number}"
    for width in range(10, 200):
        text = fitted(label, width, 13)
        words = text.layout.text()
        assert text.width <= width + 1
        assert words.endswith(f" ≤ {number}") or (width < 50 and not NUMBER.search(words))
        assert text.stands_for == ("" if words == label else label)


def test_a_label_that_fits_does_not_read_its_peers():
    labels = iter(["other"])
    assert shown("short", 100, labels) == "short"
    assert list(labels) == ["other"]


def tip_at(user, place):
    user.move(place)
    return QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()


def test_hovering_a_shortened_node_shows_its_name_as_plain_text(start):
    name = "<b>the length of the upper beak</b> & its tip, in millimetres"
    user = start("tree", table([[1], [2], [3], [4]], [0, 0, 1, 1], [name]))
    user.keys("End")
    figure = [each.key for each in user.page.figures].index("tree")
    assert tip_at(user, user.at_mark("node ", figure, cell=0)) == name


def test_hovering_a_shortened_cell_of_the_explanation_shows_it_in_full(start):
    classes = [f"{name}, as the respondent put it in the interview" for name in NAMES["en"].classes]
    user = start("confusion", long_table(Names(NAMES["en"].features, classes)))
    user.keys("End")
    view = user.ui.explanation.view
    places = (view.mapTo(user.window, QPoint(60, y)) for y in range(0, view.height(), 8))
    assert set(classes) <= {tip_at(user, place) for place in places}
