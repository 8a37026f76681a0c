"""The drawing tools. Whatever one does between press and release is one undo step."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QPolygonF

from algorithms.arrays import Floats, Integers
from gui.page.color import FOCUS, Color
from gui.views.gestures.gesture import Gesture, Press
from gui.views.gestures.pen import Pen
from gui.views.marks.markers import paint_marker
from gui.views.marks.painting import Painting
from gui.workspace import row_commands

SPRAY_RATE = 0.35  # points at each tick of the hold, for each step of density
BLOB_POINTS = 12  # for each step of density
MOST_GHOSTS = 200


def as_array(pixel: QPointF) -> Floats:
    return np.array([pixel.x(), pixel.y()])


class Stroke(Gesture):
    def __init__(self, press: Press, pen: Pen) -> None:
        super().__init__(press)
        self.pen, self.brush = pen, press.workspace.brush
        self.random = np.random.default_rng(press.workspace.dataset.row_count)


class MovePoints(Stroke):
    """Drags one point or, if it is selected, the whole selection."""

    def __init__(self, press: Press, pen: Pen, row: int) -> None:
        super().__init__(press, pen)
        selected, pixels = self.workspace.selected, pen.pixels()
        rows = selected if row in selected else np.array([row])
        self.row, self.rows = row, rows[~np.isnan(pixels[rows]).any(axis=1)]
        self.starts = pixels[self.rows]
        self.styles = self.workspace.player.run.samples.styles_of(self.rows)

    def places(self, pointer: QPointF) -> Floats:
        places: Floats = self.starts + as_array(self.viewport.clamped(pointer) - self.pressed_at)
        return places

    def drag(self, to: QPointF) -> None:
        self.pen.move(self.rows, self.places(to), gesture=self)

    def release(self) -> None:
        if not self.dragging:
            self.workspace.select(_with_selection(self, np.array([self.row])))

    def paint(self, painting: Painting) -> None:
        # The points keep up with the hand even while a slow model has yet to.
        if self.dragging and self.workspace.player.recording is not None:
            for place, style in zip(
                self.places(self.at)[:MOST_GHOSTS].tolist(), self.styles.tolist(), strict=False
            ):
                paint_marker(painting.surface, style, QPointF(*place), 6)


class Spray(Stroke):
    owed = 1.0  # a click leaves at least one point

    def hold(self) -> None:
        self.owed += SPRAY_RATE * self.brush.density
        count, self.owed = int(self.owed), self.owed % 1
        # Denser towards the middle, as from a can, but never outside the circle.
        distances = self.brush.radius * self.random.beta(2, 2, (count, 1))
        angles = self.random.uniform(0, math.tau, count)
        offsets = distances * np.column_stack([np.cos(angles), np.sin(angles)])
        if count:
            self.pen.add(as_array(self.viewport.clamped(self.at)) + offsets, gesture=self)


class Blob(Stroke):
    """A Gaussian cloud from its centre to the tip of its long axis; round while Shift is held."""

    def __init__(self, press: Press, pen: Pen) -> None:
        super().__init__(press, pen)
        self.before = self.workspace.dataset
        self.cloud = self.random.normal(scale=0.5, size=(BLOB_POINTS * self.brush.density, 2))

    def half_axes(self, pointer: QPointF) -> Floats:
        x, y = as_array(pointer - self.pressed_at)
        round_ = QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier
        width = 1.0 if round_ else 0.45
        return np.array([[x, y], [-width * y, width * x]])

    def drag(self, to: QPointF) -> None:
        self.pen.add(
            as_array(self.pressed_at) + self.cloud @ self.half_axes(to), self, onto=self.before
        )

    def release(self) -> None:
        if not self.dragging:
            self.pen.add(as_array(self.pressed_at) + 40 * self.cloud, self)

    def paint(self, painting: Painting) -> None:
        (x, y), across = self.half_axes(self.at)
        length, width = math.hypot(x, y), math.hypot(*across)
        with painting.surface.saved() as painter:
            painter.translate(self.pressed_at)
            painter.rotate(math.degrees(math.atan2(y, x)))
            color = Color(self.brush.label)
            painting.surface.use(color, color.faded(0.08), 1.5, dashed=True)
            painter.drawEllipse(QRectF(-length, -width, 2 * length, 2 * width))


class _Sweep(Stroke):
    """Touches every point that the brush has passed over, however fast it moved."""

    def hold(self) -> None:
        self.drag(self.at)

    def touched(self, to: QPointF) -> Integers:
        start, along = as_array(self.at), as_array(to - self.at)
        offsets = self.pen.pixels() - start
        shares = np.clip(offsets @ along / max(float(along @ along), 1), 0, 1)
        distances = np.hypot(*(offsets - shares[:, np.newaxis] * along).T)
        return np.flatnonzero(distances <= self.brush.radius)


class Erase(_Sweep):
    def drag(self, to: QPointF) -> None:
        row_commands.remove(self.workspace, self.touched(to), gesture=self)


class Relabel(_Sweep):
    def drag(self, to: QPointF) -> None:
        row_commands.relabel(self.workspace, self.touched(to), self.brush.label, gesture=self)


class Lasso(Stroke):
    def __init__(self, press: Press, pen: Pen) -> None:
        super().__init__(press, pen)
        self.loop = [press.at]

    def drag(self, to: QPointF) -> None:
        self.loop.append(to)

    def release(self) -> None:
        pixels, polygon = self.pen.pixels(), QPolygonF(self.loop)
        bounds = polygon.boundingRect()
        near = (pixels >= as_array(bounds.topLeft())) & (pixels <= as_array(bounds.bottomRight()))
        inside = [
            row
            for row in np.flatnonzero(near.all(axis=1)).tolist()
            if polygon.containsPoint(QPointF(*pixels[row]), Qt.FillRule.WindingFill)
        ]
        self.workspace.select(_with_selection(self, np.array(inside, dtype=np.intp)))

    def paint(self, painting: Painting) -> None:
        painting.surface.use(FOCUS, FOCUS.faded(0.08), 1.5, dashed=True).drawPolygon(
            QPolygonF(self.loop)
        )


def _with_selection(gesture: Gesture, rows: Integers) -> Integers:
    """With Shift held, rows join the selection instead of replacing it."""
    adding = QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier
    return np.concatenate([gesture.workspace.selected, rows]) if adding else rows
