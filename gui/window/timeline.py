"""The timeline: the run's phases side by side, with the cursor on them."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from algorithms.arrays import Floats
from gui.page.color import FAINT, INK, MODEL, MUTED, PAPER
from gui.text import _
from gui.views.lettering import fitted, lettering
from gui.views.surface import Surface
from gui.views.theme import Theme
from gui.workspace.player import Player
from gui.workspace.schedule import Span

INSET = 10
GAP = 6
TRACK_Y = 32
SCRUB_GLIDE_SECONDS = 0.12


@dataclass(frozen=True)
class _PhaseSegment:
    span: Span
    left: float
    right: float


class Timeline(QWidget):
    def __init__(self, player: Player, theme: Theme) -> None:
        super().__init__()
        self.player, self.theme = player, theme
        self.setFixedHeight(46)
        self.setMinimumWidth(200)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(_("Timeline"))
        player.page_changed.connect(self._redraw)
        player.run_changed.connect(self._redraw)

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
            for x in np.unique(np.rint(places[self.player.schedule.keys])).tolist():
                surface.use(None, PAPER if x < cursor else MUTED).drawEllipse(
                    QPointF(x, TRACK_Y), 1.5, 1.5
                )
            surface.use(MODEL, PAPER, 3).drawEllipse(QPointF(cursor, TRACK_Y), 6.5, 6.5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        named = [each.span for each in self.segments() if each.left <= at.x() <= each.right]
        if named and at.y() < TRACK_Y - 10:
            self.player.seek(named[0].first)
        else:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        places, x = self.places(), event.position().x()
        self.player.seek(int(np.abs(places - x).argmin()), SCRUB_GLIDE_SECONDS)

    def _redraw(self) -> None:
        self.update()
