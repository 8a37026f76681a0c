"""Which screen the audience sees, and which the speaker."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from gui.workspace.preferences import preferences


@dataclass(frozen=True)
class Screens:
    audience: QScreen
    speaker: QScreen | None

    @classmethod
    def around(cls, home: QScreen) -> "Screens":
        """The speaker has the screen that a swap last gave the notes, or else the primary one.

        The window is often on a laptop when F5 is pressed, so its `home` cannot decide that.
        """
        screens, remembered = QGuiApplication.screens(), preferences().value("speaker_screen")
        named = (screen for screen in screens if screen.name() == remembered)
        speaker = next(named, QGuiApplication.primaryScreen())
        # A screen that overlaps the speaker's mirrors it.
        others = [each for each in screens if not each.geometry().intersects(speaker.geometry())]
        if not others:
            return cls(home, None)
        return cls(home if home in others else others[0], speaker)

    def swapped(self) -> "Screens":
        if self.speaker is None:
            return self
        preferences().setValue("speaker_screen", self.audience.name())
        return Screens(self.speaker, self.audience)


def fill(screen: QScreen, window: QWidget) -> None:
    if window.screen() is not screen:
        window.setWindowState(Qt.WindowState.WindowNoState)  # or it would not move
        window.setScreen(screen)
        window.setGeometry(screen.geometry())
    window.setWindowState(window.windowState() | Qt.WindowState.WindowFullScreen)
    window.show()
