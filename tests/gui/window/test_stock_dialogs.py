"""The words that come from Qt follow the window's language."""

import re
from xml.etree import ElementTree

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMessageBox

import resources
from gui.text import Language
from gui.window import appearance
from tools import bundle_parts

CHINESE = re.compile(r"[\u4e00-\u9fff]")


def stock_words(user):
    user.keys("Ctrl+O")
    dialog = user.dialog()
    box = QMessageBox(dialog)
    box.setStandardButtons(QMessageBox.Save | QMessageBox.Discard | QMessageBox.Cancel)
    parts = [*dialog.findChildren(QLabel), *dialog.findChildren(QAbstractButton)]
    menu = user.ui.sidebar.search.createStandardContextMenu()
    words = [part.text() for part in (*parts, *menu.actions()) if part.text()]
    user.keys("Esc")
    user.refocus()
    return words


def test_the_file_dialog_buttons_and_menus_follow_a_change_of_language(start):
    user = start()
    for is_chinese in (True, False, True):
        user.click(user.ui.top_bar.language)
        words = stock_words(user)
        assert len(words) > 12
        assert [each for each in words if bool(CHINESE.search(each)) != is_chinese] == []


@pytest.mark.usefixtures("windows")  # which puts Qt back into English
def test_the_additions_to_qts_chinese_are_compiled():
    appearance.apply_language(Language.CHINESE)
    for context in ElementTree.parse(resources.FOLDER / "translations/additions_zh.ts").getroot():
        for message in context.iter("message"):
            translated = QApplication.translate(
                context.findtext("name"), message.findtext("source")
            )
            assert translated == message.findtext("translation")


@pytest.mark.parametrize(
    ("place", "is_kept"),
    [
        ("PySide6/Qt/translations/qtbase_zh_CN.qm", True),
        ("PySide6/translations/qtbase_zh_CN.qm", True),
        ("resources/translations/additions_zh.qm", True),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
    ],
)
def test_the_bundle_keeps_qts_chinese(place, is_kept):
    assert (bundle_parts.UNUSED_PLUGINS.search(place) is None) == is_kept
