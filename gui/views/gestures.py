"""What a press of the mouse in a figure goes on to do until it is released."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from gui.page.figure import Drawing
from gui.page.marks import Box, Handle, Point
from gui.views.marks.easel import Easel
from gui.views.marks.markers import paint_marker
from gui.views.viewport import Viewport
from gui.workspace.workspace import Workspace


def cells_at(drawing: Drawing, point: Point) -> dict[str, float]:
    cells = {drawing.x_column: point.x}
    return cells if drawing.y_column is None else {**cells, drawing.y_column: point.y}


class Gesture(ABC):
    """Nothing happens until the pointer has really moved: a hand shakes as it clicks."""

    def __init__(self, viewport: Viewport, pressed_at: QPointF) -> None:
        self.viewport, self.pressed_at = viewport, pressed_at
        self.dragging = False

    def move(self, to: QPointF) -> None:
        self.dragging |= (
            to - self.pressed_at
        ).manhattanLength() >= QApplication.startDragDistance() / 2
        if self.dragging:
            self.drag(to)

    @abstractmethod
    def drag(self, to: QPointF) -> None: ...

    def release(self) -> None:  # noqa: B027 - most gestures have done their work by now
        """The button is let go."""

    def paint(self, easel: Easel) -> None:  # noqa: B027 - most gestures show only their effect
        """Draw over the figure."""


class Pan(Gesture):
    """Drags the view; if it never moves, it is a click."""

    def __init__(
        self,
        viewport: Viewport,
        pressed_at: QPointF,
        look_at: Callable[[Box], None],
        click: Callable[[], None] | None,
    ) -> None:
        super().__init__(viewport, pressed_at)
        self.look_at, self.click = look_at, click

    def drag(self, to: QPointF) -> None:
        self.look_at(self.viewport.panned(to - self.pressed_at))

    def release(self) -> None:
        if self.click is not None and not self.dragging:
            self.click()


class HandleDrag(Gesture):
    def __init__(
        self, viewport: Viewport, pressed_at: QPointF, workspace: Workspace, handle: Handle
    ) -> None:
        super().__init__(viewport, pressed_at)
        self.workspace, self.handle = workspace, handle
        self.grip = viewport.pixel(handle.at) - pressed_at

    def drag(self, to: QPointF) -> None:
        point = self.viewport.point(self.viewport.clamped(to + self.grip))
        self.workspace.change(self.handle.drag(point), gesture=self)


class PointDrag(Gesture):
    def __init__(
        self,
        viewport: Viewport,
        pressed_at: QPointF,
        workspace: Workspace,
        drawing: Drawing,
        row: int,
        style: int,
    ) -> None:
        super().__init__(viewport, pressed_at)
        self.workspace, self.drawing, self.row, self.style = workspace, drawing, row, style
        self.at = pressed_at

    def drag(self, to: QPointF) -> None:
        self.at = self.viewport.clamped(to)
        self.workspace.move_point(
            self.row, cells_at(self.drawing, self.viewport.written(self.at)), gesture=self
        )

    def paint(self, easel: Easel) -> None:
        # The point keeps up with the hand even while a slow model has yet to.
        if self.dragging and self.workspace.player.recording is not None:
            paint_marker(easel.surface, self.style, self.at, 6)
