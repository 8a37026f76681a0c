"""A figure's frame: its title, legend, scale, axes and hint, around the marks."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF

from gui.page.color import FAINT, INK, MUTED, PAPER
from gui.page.figure import Figure, Tick
from gui.page.marks import Box, Point
from gui.views.keys import legend_width, paint_legend, paint_scale
from gui.views.lettering import fitted, lettering
from gui.views.marks import paint_marks
from gui.views.marks.painting import Painting
from gui.views.shortening import Peers
from gui.views.surface import END, MIDDLE, Surface
from gui.views.viewport import Viewport, ticks

PADDING = 10
LINE = 20
SMALL = 11
AXIS_NAME = 16
FOLDED = 34  # the height of a figure that shows only its title
MENU_ROOM = 24
TICK_SHARE = 0.3  # of a figure's width, at most, for the names beside its vertical axis


@dataclass(frozen=True)
class Frame:
    """Where everything goes. The room for the marks does not depend on the step."""

    figure: Figure
    rect: QRectF
    viewport: Viewport
    x_ticks: Sequence[Tick] = ()
    y_ticks: Sequence[Tick] = ()

    @classmethod
    def lay_out(
        cls, figure: Figure, rect: QRectF, wanted: Box | None = None, *, hints: bool = False
    ) -> "Frame":
        wanted = wanted or figure.whole_range
        # A canvas holds still when its hint changes with the tool.
        may_hint = figure.hint or figure.anchor
        room = rect.adjusted(PADDING, _top(figure), -PADDING, -_bottom(hints and bool(may_hint)))
        if figure.unit is not None:
            return cls(figure, rect, Viewport.fit(figure, _at_least_a_little(room), wanted))

        below = _below_axes(figure)
        beside = 4 + (AXIS_NAME if figure.y.label else 0)

        def with_margin(tick_width: float) -> Frame:
            left = beside + tick_width
            viewport = Viewport.fit(
                figure, _at_least_a_little(room.adjusted(left, 2, -2, -below)), wanted
            )
            shown, size = viewport.shown, viewport.rect.size()
            x_ticks = ticks(figure.x, shown.left, shown.right, size.width() / 48)
            if _widest(x_ticks) > 40:
                x_ticks = ticks(
                    figure.x, shown.left, shown.right, size.width() / (_widest(x_ticks) + 14)
                )
            return cls(
                figure,
                rect,
                viewport,
                x_ticks,
                ticks(figure.y, shown.bottom, shown.top, size.height() / 38),
            )

        frame = with_margin(26)
        widest = min(_widest(frame.y_ticks), _y_tick_room(rect))
        return frame if widest <= 26 else with_margin(8 * (widest // 8 + 1))

    @property
    def is_folded(self) -> bool:
        return self.rect.height() < FOLDED + 1

    def paint(self, painting: Painting) -> None:
        surface, figure = painting.surface, self.figure
        painting.peers = peers = Peers(figure.labels())
        surface.box(self.rect.adjusted(0.5, 0.5, -0.5, -0.5), PAPER, FAINT, radius=8)
        if self.is_folded:
            self._paint_title(surface, peers, self.rect.right() - PADDING - MENU_ROOM)
            return
        if figure.unit is None:
            self._paint_axes(surface, peers)
        with surface.saved() as painter:
            painter.setClipRect(self.viewport.rect)
            paint_marks(painting, figure.marks)
        self._paint_heading(surface, peers)
        if figure.hint and surface.interactive:
            hint = fitted(figure.hint, int(self.rect.width()) - 2 * PADDING, SMALL)
            surface.text(hint, self.rect.center().x(), self.rect.bottom() - 13, MUTED, MIDDLE)

    def _paint_axes(self, surface: Surface, peers: Peers) -> None:
        viewport, area = self.viewport, self.viewport.rect
        tick_room = self._x_tick_room()
        for tick in self.x_ticks:
            x = round(viewport.pixel(Point(tick.at, 0)).x()) + 0.5
            surface.line(
                QPointF(x, area.top()),
                QPointF(x, area.bottom()),
                FAINT if tick.at == 0 else FAINT.faded(0.5),
            )
            text = fitted(tick.text, tick_room, SMALL, among=peers)
            surface.text(
                text,
                min(x, self.rect.right() - text.width / 2 - 3),
                area.bottom() + 9,
                MUTED,
                MIDDLE,
            )
        for tick in self.y_ticks:
            y = round(viewport.pixel(Point(0, tick.at)).y()) + 0.5
            surface.line(
                QPointF(area.left(), y),
                QPointF(area.right(), y),
                FAINT if tick.at == 0 else FAINT.faded(0.5),
            )
            text = fitted(tick.text, _y_tick_room(self.rect), SMALL, among=peers)
            surface.text(text, area.left() - 5, y, MUTED, END)
        surface.box(area.adjusted(-0.5, -0.5, 0.5, 0.5), None, FAINT)

        x_label = fitted(self.figure.x.label, int(area.width()), 12, among=peers)
        surface.text(x_label, area.center().x(), area.bottom() + 25, INK, MIDDLE)
        y_label = fitted(self.figure.y.label, int(area.height()), 12, among=peers)
        with surface.saved() as painter:
            painter.translate(self.rect.left() + PADDING + 6, area.center().y())
            painter.rotate(-90 if y_label.width > 16 else 0)
            surface.text(y_label, 0, 0, INK, MIDDLE)

    def _x_tick_room(self) -> int:
        """Round numbers are spaced to fit. An axis's own ticks have the way to the next one."""
        area, shown = self.viewport.rect, self.viewport.shown
        places = sorted(tick.at for tick in self.figure.x.ticks or ())
        gaps = [(right - left) / (shown.right - shown.left) for left, right in pairwise(places)]
        return int(min([1, *filter(None, gaps)]) * area.width()) - 3

    def _paint_heading(self, surface: Surface, peers: Peers) -> None:
        figure, left = self.figure, self.rect.left() + PADDING + 2
        right, y = self.rect.right() - PADDING - 2, self.rect.top() + PADDING + 7
        right -= MENU_ROOM * surface.interactive
        if figure.scale is not None:
            right = paint_scale(surface, figure.scale, right, y) - 12
        if figure.legend_lines:
            width = self.rect.right() - PADDING - left
            paint_legend(
                surface, figure.legend, QPointF(left, y + LINE), width, figure.legend_lines, peers
            )
        elif figure.legend:
            start = max(right - legend_width(figure.legend, peers), left + 80)
            paint_legend(surface, figure.legend, QPointF(start, y), right + 1 - start, 1, peers)
            right = start - 8
        self._paint_title(surface, peers, right)

    def _paint_title(self, surface: Surface, peers: Peers, right: float) -> None:
        left = self.rect.left() + PADDING + 2
        title = fitted(self.figure.title, max(int(right - left), 20), 13, True, 11, among=peers)
        surface.text(title, left, self.rect.top() + PADDING + 7, INK)


def height_around(figure: Figure, *, hint: bool) -> float:
    """What the frame and the axes take of a figure's height."""
    return _top(figure) + _bottom(hint) + (_below_axes(figure) if figure.unit is None else 0)


def _below_axes(figure: Figure) -> float:
    return 18 + (AXIS_NAME if figure.x.label else 0)


def _top(figure: Figure) -> float:
    return PADDING + LINE * (1 + figure.legend_lines)


def _bottom(hint: bool) -> float:
    return LINE + 2 if hint else 6


def _at_least_a_little(rect: QRectF) -> QRectF:
    """On whole pixels, and never empty, however small the figure's room."""
    return QRectF(
        round(rect.left()),
        round(rect.top()),
        max(round(rect.width()), 8),
        max(round(rect.height()), 8),
    )


def _y_tick_room(rect: QRectF) -> int:
    return int(TICK_SHARE * rect.width())


def _widest(labelled: Sequence[Tick]) -> float:
    return max((lettering(tick.text, SMALL).width for tick in labelled), default=0)
