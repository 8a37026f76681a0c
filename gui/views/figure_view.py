"""The widget that shows one figure, glides it to the next, and takes the mouse."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import (
    QEasingCurve,
    QEvent,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    Qt,
    QTimer,
    QVariantAnimation,
    Signal,
)
from PySide6.QtGui import QIcon, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QToolButton, QToolTip, QWidget

from gui.engine.comparison import PINNED
from gui.page.figure import Drawing, Figure
from gui.page.marks import Box
from gui.page.tween import between
from gui.text import _
from gui.views.frame import FOLDED, Frame
from gui.views.gestures import dispatch
from gui.views.gestures.gesture import Gesture, Pan, Press, Turn
from gui.views.gestures.pen import Pen
from gui.views.icons import icon
from gui.views.marks.painting import Memo, Painting
from gui.views.picking import pick
from gui.views.plain_text import tool_tip
from gui.views.surface import Shortening, Surface, full_text_at
from gui.views.theme import Theme
from gui.workspace import row_commands
from gui.workspace.brush import Tool
from gui.workspace.containment import contained
from gui.workspace.deck import Framing
from gui.workspace.workspace import Workspace

REFINE_MILLISECONDS = 60
HOLD_MILLISECONDS = 40
ZOOM_PER_NOTCH = 1.2


class FigureView(QWidget):
    menu_wanted = Signal(QWidget, QPoint)  # itself, and where on the screen

    def __init__(self, workspace: Workspace, theme: Theme, figure: Figure, parent: QWidget) -> None:
        super().__init__(parent)
        self.workspace, self.theme = workspace, theme
        self.figure = self._previous = figure
        self.zoom = 1.0  # magnifies everything, type and lines too
        self._memo = Memo()
        self._hurried = True
        self._gesture: Gesture | None = None
        self._frozen: Box | None = None  # the axes must not move under the hand
        self._pointer: QPointF | None = None
        self._shortenings: list[Shortening] = []
        self.setMouseTracking(True)

        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._glide.valueChanged.connect(self._redraw)
        self._refiner = QTimer(self, singleShot=True, interval=REFINE_MILLISECONDS)
        self._refiner.timeout.connect(self._refine)
        self._holder = QTimer(self, interval=HOLD_MILLISECONDS)
        self._holder.timeout.connect(self._hold)
        self.fit_button = self._button(icon("fit", theme.ink), _("Fit the view"), self.fit)
        self.fit_button.setObjectName("floating")
        self.menu_button = self._button(
            icon("more", theme.muted), _("Enlarge, copy or export this figure"), self._open_menu
        )
        workspace.highlight_changed.connect(self._redraw)
        workspace.brush_changed.connect(self._redraw)
        workspace.interrupted.connect(self._drop_gesture)

    @property
    def gliding(self) -> bool:
        return self._glide.state() is QVariantAnimation.State.Running

    @property
    def framing(self) -> Framing | None:
        return self.workspace.view.framings.get(self.figure.key)

    @property
    def drawing(self) -> Drawing | None:
        """None also while the canvas on show is of columns that the table no longer has."""
        shown, current = self.workspace.player.run.scene.dataset, self.workspace.dataset
        layouts = [
            [(each.name, each.is_numeric, each.role) for each in table.columns]
            for table in (shown, current)
        ]
        return self.figure.drawing if layouts[0] == layouts[1] else None

    def show_figure(self, figure: Figure, glide_seconds: float) -> None:
        old, self._previous = self.figure, self.shown_figure()
        self._glide.stop()
        self.figure = figure
        if figure.key != old.key:
            self._drop_gesture()
        elif glide_seconds > 0 and figure.anchor == old.anchor:
            self._glide.setDuration(round(1000 * glide_seconds))
            self._glide.start()
        self.setAccessibleName(figure.title)
        self._redraw()

    def place(self, rect: QRect, zoom: float) -> None:
        if (rect, zoom) != (self.geometry(), self.zoom):
            self.zoom = zoom
            self.setGeometry(rect)
            self._redraw()
        self.menu_button.setGeometry(self.width() - 32, round(zoom * FOLDED / 2) - 12, 28, 24)
        self.menu_button.setVisible(not self.workspace.presenting)
        self._update_fit_button()

    def enlarge(self) -> None:
        """A side figure takes the lead, and the leading one takes all the room."""
        workspace, key = self.workspace, self.figure.key.removeprefix(PINNED)
        if key == workspace.display.page.figures[0].key:
            workspace.set_view(replace(workspace.view, enlarged=not workspace.view.enlarged))
        else:
            workspace.set_view(replace(workspace.view, leading=key))

    def shown_figure(self) -> Figure:
        if not self.gliding:
            return self.figure
        return between(self._previous, self.figure, self._glide.currentValue())

    def frame(self, figure: Figure | None = None) -> Frame:
        figure, tool = figure or self.figure, self.workspace.brush.tool
        if figure.drawing and (tool is not Tool.ADD or not figure.hint):
            figure = replace(figure, hint=str(dispatch.HINTS[tool]))
        wanted = self.framing.box if self.framing else self._frozen
        rect = QRectF(0, 0, self.width() / self.zoom, self.height() / self.zoom)
        if self.workspace.presenting:
            figure = replace(figure, hint="")
        return Frame.lay_out(figure, rect, wanted, hints=not self.workspace.presenting)

    def fit(self) -> None:
        self._reframe(
            None if self.figure.anchor is None else Framing(self.figure.whole_range, by_hand=False)
        )

    def look_at(self, box: Box) -> None:
        self._reframe(Framing(box, by_hand=True))

    def settle(self) -> None:
        """Show the exact picture now: no glide, and no rough field."""
        self._glide.stop()
        self._refine()

    @contained()
    def paintEvent(self, event: QPaintEvent) -> None:
        frame = self.frame(self.shown_figure().emphasising(self.workspace.hovered_marks))
        with QPainter(self) as painter:
            painter.scale(self.zoom, self.zoom)
            surface = Surface(painter, self.theme, interactive=True)
            painting = Painting(
                surface, frame.viewport, self._memo, self.workspace.highlighted, self._hurried
            )
            frame.paint(painting)
            painter.setClipRect(frame.viewport.rect)
            if self.figure.drawing is not None:
                dispatch.paint_aids(
                    painting,
                    Pen(self.workspace, frame.viewport, self.figure.drawing),
                    self._pointer,
                )
            if self._gesture is not None:
                self._gesture.paint(painting)
        self._shortenings = surface.shortenings
        self._memo.forget_unused()
        if painting.rough:
            self._refiner.start()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (
            event.position().y() < self.zoom * FOLDED
            and event.button() is Qt.MouseButton.LeftButton
        ):
            self.enlarge()
        else:
            self.mousePressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        frame, at = self.frame(), event.position() / self.zoom
        if self._gesture is not None:
            return
        if frame.is_folded or not frame.viewport.rect.contains(at):
            if event.button() is Qt.MouseButton.RightButton:
                self.menu_wanted.emit(self, event.globalPosition().toPoint())
            elif frame.is_folded:
                self.enlarge()
            return
        picked = pick(frame, at, handles=event.button() is Qt.MouseButton.LeftButton)
        press = Press(self.workspace, frame.viewport, at)
        if event.button() is Qt.MouseButton.RightButton:
            may_remove = self.workspace.shows_current_rows and not self.workspace.presenting
            if picked.rows is not None and picked.movable and may_remove:
                row_commands.remove(self.workspace, picked.rows)
            return
        if event.button() is Qt.MouseButton.LeftButton:
            self._gesture = dispatch.gesture_for(
                press, picked, self.figure.key, self.drawing, self.look_at
            )
            if self.figure.turn is not None and isinstance(self._gesture, Pan):
                self._gesture = Turn(press, self._gesture, self.figure.turn)
        else:
            self._gesture = Pan(press, self.look_at)
        self._frozen = self.figure.whole_range
        self._holder.start()
        self._hold()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = at = event.position() / self.zoom
        if self._gesture is not None:
            self._gesture.move(at)
        else:
            frame = self.frame()
            picked = pick(frame, at)
            self.workspace.hover(picked.rows if self.workspace.shows_current_rows else None)
            on_canvas = self.figure.drawing and frame.viewport.rect.contains(at)
            self.setCursor(dispatch.cursor_for(picked, self.workspace.brush if on_canvas else None))
            full_text = full_text_at(self._shortenings, event.position())
            QToolTip.showText(event.globalPosition().toPoint(), tool_tip(full_text), self)
        if self._gesture is not None or self.figure.drawing:
            self._redraw()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gesture = self._gesture
        if gesture is not None and event.buttons() == Qt.MouseButton.NoButton:
            self._drop_gesture()
            gesture.release()
            self._update_fit_button()

    def wheelEvent(self, event: QWheelEvent) -> None:
        viewport, notches = self.frame().viewport, event.angleDelta().y() / 120
        if (
            self._gesture is None
            and notches
            and viewport.rect.contains(event.position() / self.zoom)
        ):
            self.look_at(viewport.zoomed(event.position() / self.zoom, ZOOM_PER_NOTCH**notches))

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self.workspace.hover(None)
        self._redraw()

    def _button(self, picture: QIcon, name: str, on_click: Callable[[], None]) -> QToolButton:
        button = QToolButton(self)
        button.setIcon(picture)
        button.setToolTip(name)
        button.setAccessibleName(name)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(on_click)
        return button

    def _open_menu(self) -> None:
        self.menu_wanted.emit(self, self.mapToGlobal(self.menu_button.geometry().bottomLeft()))

    def _hold(self) -> None:
        if self._gesture is not None:
            self._gesture.hold()

    def _drop_gesture(self) -> None:
        """Also ends a drag whose subject has gone, as when it is undone halfway."""
        self._gesture = self._frozen = None
        self._holder.stop()
        self._redraw()

    def _reframe(self, framing: Framing | None) -> None:
        self.workspace.set_framing(self.figure.key, framing)
        self._update_fit_button()
        self._redraw()

    def _update_fit_button(self) -> None:
        viewport, framing = self.frame().viewport, self.framing
        # A point may stand in the figure's margin; only one out of sight calls for the button.
        inner = viewport.rectangle(self.figure.whole_range).adjusted(30, 30, -30, -30)
        cut_off = self._gesture is None and inner.isValid() and not viewport.rect.contains(inner)
        corner = (viewport.rect.topRight() * self.zoom).toPoint()
        self.fit_button.setGeometry(corner.x() - 32, corner.y() + 4, 28, 28)
        self.fit_button.setVisible(framing is not None and (framing.by_hand or cut_off))

    def _redraw(self) -> None:
        self._hurried = True
        self.update()

    def _refine(self) -> None:
        self._hurried = False
        self.update()
