"""The timeline: the run's phases side by side, with the stops and the cursor on them."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QWidget

from algorithms.arrays import Floats
from gui.page.color import FAINT, INK, MODEL, MUTED, PAPER
from gui.text import _
from gui.views.lettering import fitted, lettering
from gui.views.surface import Surface
from gui.views.theme import Theme
from gui.window.widgets import add_action, pop_up
from gui.workspace import lecture_commands
from gui.workspace.clicker import Clicker
from gui.workspace.schedule import Span

INSET = 10
GAP = 6
TRACK_Y = 32
DOT_REACH = 3
SCRUB_GLIDE_SECONDS = 0.12


@dataclass(frozen=True)
class _PhaseSegment:
    span: Span
    left: float
    right: float


class Timeline(QWidget):
    def __init__(self, clicker: Clicker, theme: Theme) -> None:
        super().__init__()
        self.clicker, self.player, self.theme = clicker, clicker.player, theme
        self.setFixedHeight(46)
        self.setMinimumWidth(100)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(_("Timeline"))
        self.setToolTip(_("The dots are the clicker's stops. Double-click to add or remove one."))
        clicker.changed.connect(self._redraw)

    def segments(self) -> list[_PhaseSegment]:
        """Each phase has room for its name, and a share of the rest for its playing time."""
        schedule = self.player.schedule
        room = self.width() - 2 * INSET - GAP * (len(schedule.spans) - 1)
        names = np.array(
            [lettering(str(span.phase.title), 12, True).width + 4 for span in schedule.spans]
        )
        names *= min(1.0, room / names.sum())
        seconds = np.array(
            [schedule.starts[span.end] - schedule.starts[span.first] for span in schedule.spans]
        )
        widths = names + (room - names.sum()) * seconds / seconds.sum()
        rights = INSET + np.cumsum(widths + GAP) - GAP
        return [
            _PhaseSegment(span, right - width, right)
            for span, right, width in zip(schedule.spans, rights, widths, strict=True)
        ]

    def places(self) -> Floats:
        """The x of every step."""
        starts, places = self.player.schedule.starts, []
        for segment in self.segments():
            times = starts[segment.span.first : segment.span.end + 1]
            shares = ((times[:-1] + times[1:]) / 2 - times[0]) / (times[-1] - times[0])
            places.append(segment.left + shares * (segment.right - segment.left))
        return np.concatenate(places)

    def paintEvent(self, event: QPaintEvent) -> None:
        index, places = self.player.index, self.places()
        cursor = float(places[index])
        with QPainter(self) as painter:
            surface = Surface(painter, self.theme)
            for segment in self.segments():
                width, current = (
                    segment.right - segment.left,
                    segment.span.first <= index < segment.span.end,
                )
                name = fitted(str(segment.span.phase.title), int(width), 12, current)
                surface.text(name, segment.left, 14, INK if current else MUTED)
                track = QRectF(segment.left, TRACK_Y - 3, width, 6)
                surface.box(track, FAINT, radius=3)
                if cursor > segment.left:
                    track.setRight(min(cursor, segment.right))
                    surface.box(track, MODEL, radius=3)
            for x in np.unique(np.rint(places[self.clicker.stops])).tolist():
                surface.use(None, PAPER if x < cursor else MUTED).drawEllipse(
                    QPointF(x, TRACK_Y), 2, 2
                )
            for x in places[self._steps_with_notes()].tolist():
                surface.box(QRectF(x - 3, TRACK_Y + 9, 6, 2), MUTED, radius=1)
            surface.use(MODEL, PAPER, 3).drawEllipse(QPointF(cursor, TRACK_Y), 6.5, 6.5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        named = [each.span for each in self.segments() if each.left <= at.x() <= each.right]
        if named and at.y() < TRACK_Y - 10:
            self.player.seek(named[0].first)
        else:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.player.seek(self._step_at(event.position().x()), SCRUB_GLIDE_SECONDS)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and event.position().y() >= TRACK_Y - 10:
            self._toggle_stop(self._step_or_dot_at(event.position().x()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        index = self._step_or_dot_at(event.x())

        def fill(menu: QMenu) -> None:
            text = _("Remove this stop") if index in self.clicker.stops else _("Add a stop here")
            add_action(menu, text, partial(self._toggle_stop, index))

        pop_up(self, fill, event.globalPos())

    def _toggle_stop(self, index: int) -> None:
        lecture_commands.toggle_stop(self.clicker.workspace, index)

    def _step_at(self, x: float) -> int:
        return int(np.abs(self.places() - x).argmin())

    def _step_or_dot_at(self, x: float) -> int:
        """In a sweep, several steps lie under one dot."""
        distances = np.abs(self.places()[self.clicker.stops] - x)
        if distances.min() <= DOT_REACH:
            return self.clicker.stops[int(distances.argmin())]
        return self._step_at(x)

    def _steps_with_notes(self) -> list[int]:
        notes, steps = self.clicker.workspace.presentation.notes, self.player.run.steps
        count = len(self.player.schedule) if notes else 0
        return [index for index in range(count) if steps[index].address in notes]

    def _redraw(self) -> None:
        self.update()
