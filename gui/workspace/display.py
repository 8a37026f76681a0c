"""The page on show: the player's, or the player's beside the pinned run's."""

from PySide6.QtCore import QObject, Signal

from gui.workspace.containment import contained
from gui.workspace.deck import Slide
from gui.workspace.player import Landmark, Player
from gui.workspace.preferences import preferences
from gui.workspace.shown_run import ShownRun


class Display(QObject):
    changed = Signal(float)  # the seconds that the marks should take to glide there

    def __init__(self, player: Player, parent: QObject) -> None:
        super().__init__(parent)
        self.player = player
        self.page = player.page
        self.motion = bool(preferences().value("motion", True, type=bool))
        self._rival: Player | None = None  # only records the pinned run
        self.shown_run = ShownRun(player.run)
        player.run_changed.connect(self._retell)
        player.page_changed.connect(self._compose)

    @property
    def is_recording(self) -> bool:
        """On either side."""
        return any(each and each.recording is not None for each in (self.player, self._rival))

    def follow(self, slide: Slide) -> None:
        """Call before the player is given the slide's scene."""
        scene = slide.pinned.beside(slide.scene) if slide.pinned else None
        if scene is None and self._rival is not None:
            self._rival.shut_down()
            self._rival.deleteLater()
            self._rival = None
        elif scene is not None and self._rival is None:
            self._rival = Player(scene, Landmark.END, self)
            self._rival.run_changed.connect(self.refresh)
        elif scene is not None and self._rival is not None:
            self._rival.load(scene, Landmark.END)

    def set_motion(self, motion: bool) -> None:
        self.motion = motion
        preferences().setValue("motion", motion)

    def refresh(self) -> None:
        self._retell()
        self._compose(0)

    def _retell(self) -> None:
        self.shown_run = ShownRun(self.player.run, self._rival.run if self._rival else None)

    def _compose(self, glide_seconds: float) -> None:
        player = self.player
        self.page = player.page
        if player.question is None:  # the other side would give the answer away
            with contained():
                self.page = self.shown_run.page(player.index, player.page)
        self.changed.emit(glide_seconds if self.motion else 0)
