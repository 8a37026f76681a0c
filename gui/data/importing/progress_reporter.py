"""Reporting progress from a worker thread."""

import time

from gui.data.importing.options import Progress

_TURN_SECONDS = 0.008
_PAUSE_SECONDS = 0.0002


class ProgressReporter:
    """Rows are the first half of the work and columns the second. It never runs backwards."""

    def __init__(self, progress: Progress | None) -> None:
        self._progress = progress
        self._done = 0.0
        self._last_pause = time.monotonic()

    def rows_read(self, fraction: float) -> None:
        self._report(fraction / 2)

    def columns_parsed(self, fraction: float) -> None:
        self._report((1 + fraction) / 2)

    def _report(self, done: float) -> None:
        self._done = max(self._done, done)
        if self._progress:
            self._progress(self._done)
        # numpy drops the interpreter lock and retakes it before another thread wakes, which also
        # restarts that thread's wait. Only a real pause gives the window its turn.
        if time.monotonic() - self._last_pause > _TURN_SECONDS:
            time.sleep(_PAUSE_SECONDS)
            self._last_pause = time.monotonic()
