"""The gestures that every figure has."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from gui.page.marks import Box, Handle, Point
from gui.page.parameters import Change
from gui.views.marks.painting import Painting
from gui.views.viewport import Viewport
from gui.workspace.workspace import Workspace


@dataclass(frozen=True)
class Press:
    workspace: Workspace
    viewport: Viewport
    at: QPointF


class Gesture:
    """It drags only once the pointer has really moved: a hand shakes as it clicks."""

    def __init__(self, press: Press) -> None:
        self.workspace, self.viewport, self.pressed_at = press.workspace, press.viewport, press.at
        self.at = press.at
        self.dragging = False

    def move(self, to: QPointF) -> None:
        moved = (to - self.pressed_at).manhattanLength()
        self.dragging |= moved >= QApplication.startDragDistance() / 2
        if self.dragging:
            self.drag(to)
            self.at = to

    def drag(self, to: QPointF) -> None:
        """`self.at` is still where the pointer was before."""

    def hold(self) -> None:
        """Called on pressing, and then many times a second while the button is down."""

    def release(self) -> None:
        """The button is let go."""

    def paint(self, painting: Painting) -> None:
        """Draw over the figure."""


class Pan(Gesture):
    """Drags the view; if it never moves, it is a click."""

    def __init__(
        self,
        press: Press,
        look_at: Callable[[Box], None],
        click: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(press)
        self.look_at, self.click = look_at, click

    def drag(self, to: QPointF) -> None:
        self.look_at(self.viewport.panned(to - self.pressed_at))

    def release(self) -> None:
        if self.click is not None and not self.dragging:
            self.click()


class HandleDrag(Gesture):
    def __init__(self, press: Press, handle: Handle) -> None:
        super().__init__(press)
        self.handle = handle
        self.grip = self.viewport.pixel(handle.at) - press.at

    def drag(self, to: QPointF) -> None:
        point = self.viewport.point(self.viewport.clamped(to + self.grip))
        self.workspace.change(self.handle.drag(point), gesture=self)


class Turn(Pan):
    """Turns a view of three dimensions, where any other would be dragged along."""

    def __init__(self, press: Press, pan: Pan, turn: Callable[[Point], tuple[Change, ...]]) -> None:
        super().__init__(press, pan.look_at, pan.click)
        self.turn = turn

    def drag(self, to: QPointF) -> None:
        by = to - self.pressed_at
        self.workspace.change(self.turn(Point(by.x(), by.y())), gesture=self)
