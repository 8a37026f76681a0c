"""A transparent sheet over the lecture, for the pen, the highlighter and the pointer."""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPaintEvent,
    QPen,
    QRadialGradient,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from gui.workspace.workspace import Workspace

# Lengths are in thousandths of the sheet's height, so that ink looks the same on any screen.
HEIGHT = 1000
DOT_RADIUS = 22
ERASER_WIDTH = 28
RED = QColor("#f2302a")  # it shows on the light theme and on the dark


class InkTool(Enum):
    PEN = auto()
    HIGHLIGHTER = auto()
    POINTER = auto()
    ERASER = auto()


def _round_pen(color: QColor, width: float) -> QPen:
    return QPen(
        color, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )


PENS = {
    InkTool.PEN: _round_pen(RED, 4.5),
    InkTool.HIGHLIGHTER: _round_pen(QColor(255, 214, 0, 95), 30),
}
CURSORS = {InkTool.POINTER: Qt.CursorShape.BlankCursor, None: Qt.CursorShape.ArrowCursor}


@dataclass(frozen=True, eq=False)
class Stroke:
    path: QPainterPath
    pen: QPen


class Ink(QWidget):
    """With no tool in hand, the mouse reaches the figures beneath."""

    tool_changed = Signal()
    stroke_wanted = Signal()  # the picture must stand still, or the stroke would pass with its step

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self.workspace = workspace
        self.tool: InkTool | None = None
        self._strokes_by_step: dict[object, list[Stroke]] = defaultdict(list)
        self._stroke: Stroke | None = None  # under way
        self._pointer: QPointF | None = None
        self.setMouseTracking(True)
        self.take_up(None)
        workspace.player.page_changed.connect(self._redraw)
        workspace.scene_changed.connect(self._redraw)

    @property
    def strokes(self) -> list[Stroke]:
        """Those of the step on show."""
        deck, player = self.workspace.deck, self.workspace.player
        if self.workspace.shows_title:
            return self._strokes_by_step[deck.identity, deck.current]
        if player.is_leaving:
            return []
        return self._strokes_by_step[deck.identity, deck.current, player.step.address]

    def take_up(self, tool: InkTool | None) -> None:
        self.tool, self._stroke = tool, None
        self._pointer = self._on_sheet(self.mapFromGlobal(self.cursor().pos()).toPointF())
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, tool is None)
        self.setCursor(CURSORS.get(tool, Qt.CursorShape.CrossCursor))
        self.tool_changed.emit()
        self.update()

    def toggle(self, tool: InkTool) -> None:
        self.take_up(None if tool is self.tool else tool)

    def erase_all(self) -> None:
        self.strokes.clear()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self._to_pixels())
            for stroke in self.strokes:
                painter.strokePath(stroke.path, stroke.pen)
            if self.tool is InkTool.POINTER and self._pointer is not None:
                glow = QRadialGradient(self._pointer, DOT_RADIUS)
                glow.setColorAt(0, Qt.GlobalColor.white)
                glow.setColorAt(0.2, RED)
                glow.setColorAt(0.5, RED)
                glow.setColorAt(1, QColor(RED.red(), RED.green(), RED.blue(), 0))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(glow)
                painter.drawEllipse(self._pointer, DOT_RADIUS, DOT_RADIUS)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pointer = at = self._on_sheet(event.position())
        if self.tool in PENS and event.button() is Qt.MouseButton.LeftButton:
            self.stroke_wanted.emit()
            # A path of no length is not painted, and a click should leave a dot.
            self._stroke = Stroke(QPainterPath(at - QPointF(0.1, 0)), PENS[self.tool])
            self.strokes.append(self._stroke)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = self._on_sheet(event.position())
        before, self._pointer = self._pointer or at, at
        if self._stroke is not None:
            self._stroke.path.lineTo(at)
        elif self.tool is InkTool.ERASER and event.buttons() & Qt.MouseButton.LeftButton:
            self._erase_along(before, at)
        if self._stroke is not None or self.tool is InkTool.POINTER:
            # Only so much, since whatever lies beneath is painted again too.
            reach = DOT_RADIUS + 2
            around = QRectF(before, at).normalized().adjusted(-reach, -reach, reach, reach)
            self.update(self._to_pixels().mapRect(around).toAlignedRect())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._stroke = None

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self.update()

    def _erase_along(self, start: QPointF, end: QPointF) -> None:
        """Whole strokes, wherever the eraser has crossed them."""
        way = QPainterPath(start - QPointF(0.1, 0))
        way.lineTo(end)
        rubbed = QPainterPathStroker(_round_pen(RED, ERASER_WIDTH)).createStroke(way)
        for stroke in list(self.strokes):
            if rubbed.intersects(QPainterPathStroker(stroke.pen).createStroke(stroke.path)):
                self.strokes.remove(stroke)
                self.update()

    def _to_pixels(self) -> QTransform:
        return QTransform.fromScale(self.height() / HEIGHT, self.height() / HEIGHT)

    def _on_sheet(self, pixel: QPointF) -> QPointF:
        return pixel * HEIGHT / max(self.height(), 1)

    def _redraw(self) -> None:
        if self._stroke not in self.strokes:
            self._stroke = None
        self.update()
