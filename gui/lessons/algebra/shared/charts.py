"""Charts of a measure of the unit vector against its angle."""

from collections.abc import Callable, Sequence

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.lessons.algebra.shared.plane import turned_to
from gui.text import _


def angle_chart(
    key: str,
    title: str,
    measure: Callable[[Floats], Floats],  # of unit vectors (n, 2)
    marks: Sequence[kit.Mark] = (),
    span: int = 180,
    swept: float = 360,
) -> kit.Figure:
    label = _("angle of the unit vector")
    return kit.angle_chart(
        key, title, "", measure, marks, span=span, swept=swept, angle_label=label
    )


def length_chart(A: Floats, marks: Sequence[kit.Mark] = (), swept: float = 180) -> kit.Figure:
    title = _("Length after A")
    return angle_chart("length", title, lambda v: np.hypot(*(A @ v.T)), marks, swept=swept)


def chart_handle(at: kit.Point, snap_angles: Sequence[float]) -> kit.Handle:
    """On a chart over 180°, it turns the unit vector."""
    return kit.Handle("v now", at, lambda to: turned_to(min(max(to.x, 0), 179), snap_angles))
