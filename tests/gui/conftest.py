import pytest
from PySide6.QtCore import QEvent, QSettings
from PySide6.QtWidgets import QApplication

from gui.text import Language
from gui.views.theme import LIGHT
from gui.window import appearance
from gui.window.main_window import MainWindow
from gui.workspace import error_log, practice_record, recovery
from gui.workspace.deck import Deck
from tests.book import scene_of
from tests.user import User


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    """No test touches the settings or the recovered work of whoever runs it."""
    QSettings.setPath(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "settings")
    )
    monkeypatch.setattr(recovery, "recovery_folder", lambda: tmp_path / "recovery")
    monkeypatch.setattr(practice_record, "record_path", lambda: tmp_path / "practice.json")
    monkeypatch.setattr(error_log, "log_path", lambda: tmp_path / "errors.log")


@pytest.fixture
def windows(qapp):
    """Closes every window afterwards, and checks that none leaves anything behind."""
    yield MainWindow.open_windows
    for window in list(MainWindow.open_windows):
        window.close_without_saving()
    appearance.apply_language(Language.ENGLISH)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()] == []


@pytest.fixture
def start(qtbot, windows):
    def start(lesson="gradient-descent", data=None, example=None, **settings):
        window = MainWindow(Deck.of(scene_of(lesson, data, example, **settings)), LIGHT)
        return User(qtbot, window)

    return start
