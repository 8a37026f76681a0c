"""The widget that shows one figure, glides it to the next, and takes the mouse."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QRectF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QToolButton, QWidget

from gui.page.figure import Figure
from gui.page.marks import Box
from gui.page.tween import between
from gui.text import _
from gui.views.frame import Frame
from gui.views.gestures import Gesture, HandleDrag, Pan, PointDrag, cells_at
from gui.views.icons import icon
from gui.views.marks.easel import Easel, Memo
from gui.views.picking import Pick, pick
from gui.views.surface import Surface
from gui.views.theme import Theme
from gui.views.viewport import whole_range
from gui.workspace.workspace import Workspace

REFINE_MILLISECONDS = 60
ZOOM_PER_NOTCH = 1.2


class FigureView(QWidget):
    def __init__(self, workspace: Workspace, theme: Theme, figure: Figure, parent: QWidget) -> None:
        super().__init__(parent)
        self.workspace, self.theme = workspace, theme
        self.figure = self._previous = figure
        self._held: Box | None = None  # the range on show, if it is not the figure's own
        self._moved_by_hand = False
        self._memo = Memo()
        self._hurried = True
        self._gesture: Gesture | None = None
        self.setMouseTracking(True)

        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._glide.valueChanged.connect(self._redraw)
        self._refiner = QTimer(self, singleShot=True, interval=REFINE_MILLISECONDS)
        self._refiner.timeout.connect(self._refine)
        self.fit_button = QToolButton(self)
        self.fit_button.setIcon(icon("fit", theme.ink))
        self.fit_button.setObjectName("floating")
        self.fit_button.setToolTip(_("Fit the view"))
        self.fit_button.setAccessibleName(_("Fit the view"))
        self.fit_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.fit_button.clicked.connect(self.fit)
        workspace.hover_changed.connect(self._redraw)
        self.fit()

    @property
    def gliding(self) -> bool:
        return self._glide.state() is QVariantAnimation.State.Running

    def show_figure(self, figure: Figure, glide_seconds: float) -> None:
        related = figure.key == self.figure.key and figure.anchor == self.figure.anchor
        self._previous = self.shown_figure()
        self._glide.stop()
        self.figure = figure
        if not related:
            self.drop_gesture()
            self.fit()
        elif glide_seconds > 0:
            self._glide.setDuration(round(1000 * glide_seconds))
            self._glide.start()
        self.setAccessibleName(figure.title)
        self._update_fit_button()
        self._redraw()

    def shown_figure(self) -> Figure:
        return (
            between(self._previous, self.figure, self._glide.currentValue())
            if self.gliding
            else self.figure
        )

    def frame(self, figure: Figure | None = None) -> Frame:
        return Frame.lay_out(figure or self.figure, QRectF(self.rect()), self._held, hints=True)

    def fit(self) -> None:
        self._held = None if self.figure.anchor is None else whole_range(self.figure)
        self._moved_by_hand = False
        self._update_fit_button()
        self._redraw()

    def look_at(self, box: Box) -> None:
        self._held, self._moved_by_hand = box, True
        self._update_fit_button()
        self._redraw()

    def settle(self) -> None:
        """Show the exact picture now: no glide, and no rough field."""
        self._glide.stop()
        self._refine()

    def drop_gesture(self) -> None:
        """End a drag whose subject has gone, as when it is undone halfway."""
        self._gesture = None
        if self.figure.anchor is None and not self._moved_by_hand:
            self._held = None

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = self.frame(self.shown_figure())
        with QPainter(self) as painter:
            surface = Surface(painter, self.theme, interactive=True)
            easel = Easel(
                surface, frame.viewport, self._memo, self.workspace.hovered, self._hurried
            )
            frame.paint(easel)
            if self._gesture is not None:
                self._gesture.paint(easel)
        self._memo.forget_unused()
        if easel.rough:
            self._refiner.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._hurried = True
        self._update_fit_button()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        frame, at = self.frame(), event.position()
        if self._gesture is not None or not frame.viewport.rect.contains(at):
            return
        picked = pick(frame, at)
        if event.button() is Qt.MouseButton.RightButton:
            if picked.rows is not None and picked.movable_style is not None:
                self.workspace.remove_point(int(picked.rows[0]))
            return
        if event.button() is Qt.MouseButton.MiddleButton:
            self._gesture = Pan(frame.viewport, at, self.look_at, None)
        elif event.button() is Qt.MouseButton.LeftButton:
            self._gesture = self._gesture_for(frame, at, picked)
        # The axes must not move under the hand.
        self._held = self._held or whole_range(self.figure)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._gesture is not None:
            self._gesture.move(event.position())
            self._redraw()
            return
        frame = self.frame()
        picked = pick(frame, event.position())
        self.workspace.hover(picked.rows)
        cursor = Qt.CursorShape.ArrowCursor
        if picked.handle is not None or picked.movable_style is not None:
            cursor = Qt.CursorShape.OpenHandCursor
        elif picked.click:
            cursor = Qt.CursorShape.PointingHandCursor
        elif self.figure.drawing and frame.viewport.rect.contains(event.position()):
            cursor = Qt.CursorShape.CrossCursor
        self.setCursor(cursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gesture = self._gesture
        if event.buttons() is Qt.MouseButton.NoButton:
            self.drop_gesture()
            if gesture is not None:
                gesture.release()
            self._update_fit_button()
            self._redraw()

    def wheelEvent(self, event: QWheelEvent) -> None:
        viewport = self.frame().viewport
        if self._gesture is None and viewport.rect.contains(event.position()):
            self.look_at(
                viewport.zoomed(event.position(), ZOOM_PER_NOTCH ** (event.angleDelta().y() / 120))
            )

    def leaveEvent(self, event: QEvent) -> None:
        self.workspace.hover(None)

    def _gesture_for(self, frame: Frame, at: QPointF, picked: Pick) -> Gesture:
        viewport, workspace, drawing = frame.viewport, self.workspace, self.figure.drawing
        if picked.handle is not None:
            return HandleDrag(viewport, at, workspace, picked.handle)
        if (
            drawing
            and picked.rows is not None
            and picked.movable_style is not None
            and workspace.shows_current_rows
        ):
            return PointDrag(
                viewport, at, workspace, drawing, int(picked.rows[0]), picked.movable_style
            )
        click: Callable[[], None] | None = None
        if picked.click:
            click = partial(workspace.change, picked.click)
        elif drawing and picked.rows is None:
            click = partial(workspace.add_point, cells_at(drawing, viewport.written(at)))
        return Pan(viewport, at, self.look_at, click)

    def _update_fit_button(self) -> None:
        viewport, whole = self.frame().viewport, whole_range(self.figure)
        # A point may stand in the figure's margin; only one out of sight calls for the button.
        inner = viewport.rectangle(whole).adjusted(30, 30, -30, -30)
        cut_off = (
            self._held is not None
            and self._gesture is None
            and inner.isValid()
            and not viewport.rect.contains(inner)
        )
        self.fit_button.setGeometry(
            int(viewport.rect.right()) - 32, int(viewport.rect.top()) + 4, 28, 28
        )
        self.fit_button.setVisible(self._moved_by_hand or cut_off)

    def _redraw(self) -> None:
        self._hurried = True
        self.update()

    def _refine(self) -> None:
        self._hurried = False
        self.update()
