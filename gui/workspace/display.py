"""The page on show: the player's, or the player's beside the pinned run's."""

from PySide6.QtCore import QObject, Signal

from gui.workspace.containment import contained
from gui.workspace.deck import SceneState, View
from gui.workspace.player import Player, RunBoundary
from gui.workspace.preferences import preferences
from gui.workspace.shown_run import ShownRun


class Display(QObject):
    changed = Signal(float)  # the seconds that the marks should take to glide there

    def __init__(self, player: Player, parent: QObject) -> None:
        super().__init__(parent)
        self.player = player
        self.page = player.page
        self.leading: str | None = None  # as in the view
        self.motion = bool(preferences().value("motion", True, type=bool))
        self._pinned_player: Player | None = None  # only records the pinned run
        self.shown_run = ShownRun(player.run)
        player.run_changed.connect(self._update_shown_run)
        player.page_changed.connect(self._update_page)

    @property
    def is_recording(self) -> bool:
        """On either side."""
        return any(
            each and each.recording is not None for each in (self.player, self._pinned_player)
        )

    def follow(self, state: SceneState) -> None:
        """Call before the player is given the scene."""
        scene = state.pinned.beside(state.scene) if state.pinned else None
        if scene is None and self._pinned_player is not None:
            self._pinned_player.shut_down()
            self._pinned_player.deleteLater()
            self._pinned_player = None
        elif scene is not None and self._pinned_player is None:
            self._pinned_player = Player(scene, RunBoundary.END, self)
            self._pinned_player.run_changed.connect(self.refresh)
        elif scene is not None and self._pinned_player is not None:
            self._pinned_player.load(scene, RunBoundary.END)

    def set_motion(self, motion: bool) -> None:
        self.motion = motion
        preferences().setValue("motion", motion)

    def lead_with(self, key: str | None) -> None:
        if key != self.leading:
            self.leading = key
            self.refresh()

    def refresh(self) -> None:
        self._update_shown_run()
        self._update_page(0)

    def _update_shown_run(self) -> None:
        pinned = self._pinned_player.run if self._pinned_player else None
        self.shown_run = ShownRun(self.player.run, pinned, View(leading=self.leading))

    def _update_page(self, glide_seconds: float) -> None:
        player = self.player
        self.page = player.page.led_by(self.leading)
        if player.question is None:  # the other side would give the answer away
            with contained():
                self.page = self.shown_run.page(player.index, player.page)
        self.changed.emit(glide_seconds if self.motion else 0)
