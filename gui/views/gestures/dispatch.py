"""Which gesture a press begins, and what the pointer shows of it beforehand."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt

from gui.page.color import INK, MUTED, PAPER
from gui.page.figure import Drawing
from gui.page.marks import Box
from gui.page.numbers import exact
from gui.page.parameters import spelling
from gui.page.questions import ClickSpot
from gui.text import Text
from gui.views import bulk
from gui.views.gestures import drawing as tools
from gui.views.gestures.gesture import Gesture, HandleDrag, Pan, Press
from gui.views.gestures.pen import Pen, snap_spacings
from gui.views.lettering import lettering
from gui.views.marks.painting import Painting
from gui.views.picking import Pick
from gui.views.surface import END
from gui.workspace.brush import Brush, Tool
from gui.workspace.workspace import NO_ROWS

HINTS = {
    Tool.ADD: Text("Click to add · drag to move · right-click to remove"),
    Tool.SPRAY: Text("Hold the button down to spray points"),
    Tool.BLOB: Text("Drag from the centre outwards; Shift makes it round"),
    Tool.MOVE: Text("Drag a point or the selection; drag elsewhere to pan"),
    Tool.LASSO: Text("Circle points, then drag, Delete, or pick a class"),
    Tool.RELABEL: Text("Brush over points to give them the chosen class"),
    Tool.ERASE: Text("Brush over points to remove them"),
}
_STROKES: dict[Tool, Callable[[Press, Pen], Gesture]] = {
    Tool.SPRAY: tools.Spray,
    Tool.BLOB: tools.Blob,
    Tool.RELABEL: tools.Relabel,
    Tool.ERASE: tools.Erase,
}


def gesture_for(
    press: Press,
    picked: Pick,
    figure_key: str,
    drawing: Drawing | None,
    look_at: Callable[[Box], None],
) -> Gesture:
    workspace, tool = press.workspace, press.workspace.brush.tool
    question = workspace.player.question
    if isinstance(question, ClickSpot) and question.figure == figure_key:
        spot = spelling(tuple(map(float, press.viewport.point(press.at))))
        return Pan(press, look_at, partial(workspace.answer, spot))
    pen = None if drawing is None else Pen(workspace, press.viewport, drawing)
    if pen is not None and tool in _STROKES:
        return _STROKES[tool](press, pen)
    if picked.handle is not None:
        return HandleDrag(press, picked.handle)
    if picked.click:
        return Pan(press, look_at, partial(workspace.change, picked.click))
    if picked.rows is not None and workspace.shows_current_rows:
        if pen is not None and picked.movable:
            return tools.MovePoints(press, pen, int(picked.rows[0]))
        return Pan(press, look_at, partial(workspace.select, picked.rows))
    if pen is not None and tool is Tool.LASSO:
        return tools.Lasso(press, pen)
    if pen is not None and tool is Tool.ADD:
        return Pan(press, look_at, partial(pen.add, tools.as_array(press.at)[np.newaxis]))
    return Pan(press, look_at, partial(workspace.select, NO_ROWS))


def cursor_for(picked: Pick, brush: Brush | None) -> Qt.CursorShape:
    """`brush` is None outside the canvas."""
    if brush is not None and brush.tool in _STROKES:
        return Qt.CursorShape.CrossCursor
    if picked.handle is not None or picked.movable:
        return Qt.CursorShape.OpenHandCursor
    if picked.click:
        return Qt.CursorShape.PointingHandCursor
    return (
        Qt.CursorShape.ArrowCursor
        if brush is None or brush.tool is Tool.MOVE
        else Qt.CursorShape.CrossCursor
    )


def paint_aids(painting: Painting, pen: Pen, pointer: QPointF | None) -> None:
    """The snapping grid, the brush's circle, and the coordinates under the pointer."""
    surface, viewport, brush = painting.surface, painting.viewport, pen.workspace.brush
    if brush.snap:
        spacings, shown = snap_spacings(viewport), viewport.shown
        lows, highs = np.array([shown.left, shown.bottom]), np.array([shown.right, shown.top])
        lines = [
            np.arange(np.ceil(low / step), high / step) * step
            for low, high, step in zip(lows, highs, spacings, strict=True)
        ]
        knots = viewport.pixels(np.array(np.meshgrid(*lines)).reshape(2, -1).T)
        bulk.draw_rectangles(
            surface.use(None, MUTED.faded(0.45)), knots - 0.75, np.full_like(knots, 1.5)
        )
    if pointer is None or not viewport.rect.contains(pointer):
        return
    if brush.tool.has_radius:
        surface.use(INK.faded(0.6), INK.faded(0.04)).drawEllipse(
            pointer, brush.radius, brush.radius
        )
    x, y = pen.written(tools.as_array(pointer)[np.newaxis])[0]
    text = lettering(exact(x) if pen.drawing.y_column is None else f"({exact(x)}, {exact(y)})", 12)
    right, bottom = viewport.rect.right() - 3, viewport.rect.bottom() - 3
    surface.box(
        QRectF(right - text.width - 8, bottom - 18, text.width + 8, 18), PAPER.faded(0.85), radius=4
    )
    surface.text(text, right - 4, bottom - 9, MUTED, END)
