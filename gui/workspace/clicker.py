"""A lecturer's clicker: from stop to stop, through any sweep between, and from scene to scene."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from gui.workspace.player import FRAME_SECONDS, RunBoundary, glide_within
from gui.workspace.schedule import Sweep
from gui.workspace.workspace import Workspace


class Clicker(QObject):
    changed = Signal()  # the stops, or where the clicker is among them

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.workspace, self.player = workspace, workspace.player
        self.stops: list[int] = []  # of the run on show, as far as it has been recorded
        self._sweep: Sweep | None = None
        self._sweep_began = 0.0
        self._waiting: Callable[[], None] | None = None  # a move for which the run is not ready
        self._ticker = QTimer(self, interval=round(1000 * FRAME_SECONDS))
        self._ticker.setTimerType(Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self._show_frame)
        self.player.steered.connect(self._give_up)
        self.player.page_changed.connect(self.changed)
        self.player.run_changed.connect(self._find_stops)
        workspace.scene_changed.connect(self._find_stops)
        self.player.quiz_toggled.connect(self._find_stops)
        # Queued, since the player is in the middle of showing a run when it signals.
        self.player.run_changed.connect(self._try_again, Qt.ConnectionType.QueuedConnection)
        self._find_stops()

    @property
    def is_sweeping(self) -> bool:
        return self._sweep is not None

    @property
    def is_waiting(self) -> bool:
        return self._waiting is not None

    @property
    def place(self) -> int:
        """The step on show or, during a sweep, the stop that it leads to."""
        return self.player.index if self._sweep is None else self._sweep.stop

    @property
    def next_stop(self) -> int | None:
        return next((stop for stop in self.stops if stop > self.place), None)

    def forward(self) -> None:
        """A press during a sweep, or while an earlier press waits, lands at once."""
        if self._sweep is not None:
            self.land()
        else:
            self._forward(playing=not self.is_waiting)

    def back(self) -> None:
        self._give_up()
        earlier = [stop for stop in self.stops if stop < self.player.index]
        if not self.workspace.shows_title and not self._shows_the_scene:
            self._wait(self.back)
        elif earlier and not self.workspace.shows_title:
            self.player.seek(earlier[-1])
        else:
            self._turn_scene(-1)

    def land(self) -> None:
        """End the sweep under way, if there is one."""
        if self._sweep is not None:
            self.player.seek(self._sweep.stop)

    def start_scene(self) -> None:
        if self.player.quiz is not None or not self._shows_the_scene:
            self.player.load(self.workspace.scene, RunBoundary.START)  # every question anew
        self._go_to_first_stop()

    def end_scene(self) -> None:
        if self.player.recording is not None:
            self._wait(self.end_scene)
        else:
            self.player.seek(self.stops[-1])

    @property
    def _shows_the_scene(self) -> bool:
        """False while the picture is still that of another scene, or of older data."""
        return not self.player.is_leaving and self.player.recording in (None, self.player.run)

    def _forward(self, *, playing: bool) -> None:
        player, stop = self.player, self.next_stop
        self._give_up()
        if self.workspace.shows_title:
            self._turn_scene(1)
        elif self._shows_the_scene and player.question is not None:
            player.answer(None)
        elif not self._shows_the_scene or (stop is None and player.recording is not None):
            self._wait(partial(self._forward, playing=playing))
        elif stop is None:
            self._turn_scene(1)
        elif playing and (sweep := Sweep.between(player.run.steps, player.index, stop)):
            self._sweep, self._sweep_began = sweep, time.perf_counter()
            self._ticker.start()
            self._show_frame()
        else:
            player.seek(stop)

    def _go_to_first_stop(self) -> None:
        if self._shows_the_scene:
            self.player.seek(self.stops[0], glide=0)
        else:
            self._wait(self._go_to_first_stop)

    def _turn_scene(self, direction: int) -> None:
        deck = self.workspace.deck
        if not 0 <= deck.current + direction < len(deck.scene_states):
            return
        self.workspace.turn_to_scene(deck.current + direction)
        boundary = RunBoundary.START if direction > 0 else RunBoundary.END
        self.player.load(self.workspace.scene, boundary)
        if self.workspace.shows_title:
            return
        if direction > 0:
            self._go_to_first_stop()
        else:
            self.end_scene()

    def _show_frame(self) -> None:
        sweep, seconds = self._sweep, time.perf_counter() - self._sweep_began
        assert sweep is not None
        if seconds >= sweep.schedule.starts[-1]:
            self.land()
            return
        # Frames shorter than a tick are passed over, so that a long sweep still ends on time.
        frame = sweep.schedule.index_at(seconds)
        if sweep.frames[frame] != self.player.index:
            self.player.turn(sweep.frames[frame], glide_within(sweep.schedule.seconds_of(frame)))
        if self.player.question is not None:
            self._give_up()

    def _wait(self, move: Callable[[], None]) -> None:
        self._waiting = move
        self.changed.emit()

    def _try_again(self) -> None:
        if (move := self._waiting) is not None:
            self._give_up()
            move()

    def _give_up(self) -> None:
        if self.is_sweeping or self.is_waiting:
            self._sweep = self._waiting = None
            self._ticker.stop()
            self.changed.emit()

    def _find_stops(self) -> None:
        # The recording can be ahead of the steps that the player has taken in.
        known = len(self.player.schedule)
        stops = self.workspace.presentation.stops(self.player.run)
        if self.player.quiz is not None:
            stops = sorted({*stops, *self.player.schedule.questions})
        self.stops = [stop for stop in stops if stop < known] or [0]
        self.changed.emit()
