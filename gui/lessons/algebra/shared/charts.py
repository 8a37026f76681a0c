"""The small figures beside the canvas of the matrix lessons."""

from collections.abc import Callable, Sequence

import numpy as np

from algorithms.arrays import Floats
from gui.kit.dial import angle_chart
from gui.kit.shapes import level_line
from gui.lessons.algebra.shared.plane import COLUMN_COLORS, turned_to
from gui.page.figure import Axis, Figure, Unit
from gui.page.marks import Box, Card, Cell, Handle, Mark, Point
from gui.page.numbers import Digits
from gui.text import _

ZERO = level_line("zero", 0, width=1.2, dashed=False)


def angle_figure(
    key: str,
    title: str,
    measure: Callable[[Floats], Floats],
    marks: Sequence[Mark] = (),
    span: int = 180,
) -> Figure:
    """A measure of the unit vectors (2, n) against their angle."""
    label = _("angle of the unit vector")
    return angle_chart(key, title, "", lambda v: measure(v.T), marks, span=span, angle_label=label)


def length_figure(A: Floats, marks: Sequence[Mark] = ()) -> Figure:
    return angle_figure("length", _("Length after A"), lambda v: np.hypot(*(A @ v)), marks)


def form_figure(A: Floats, title: str, marks: Sequence[Mark] = ()) -> Figure:
    """vᵀAv around the unit circle."""
    S = (A + A.T) / 2
    return angle_figure("form", title, lambda v: (v * (S @ v)).sum(axis=0), [ZERO, *marks])


def angle_grip(at: Point, magnets: Sequence[float]) -> Handle:
    """On a chart over 180°, it turns the unit vector."""
    return Handle("v now", at, lambda to: turned_to(min(max(to.x, 0), 179), magnets))


def columns_figure(A: Floats, digits: Digits, current: int | None = None) -> Figure:
    """The matrix, with each column in the colour of its arrow."""
    marks: list[Mark] = []
    for index, (name, color) in enumerate(zip(("a₁", "a₂"), COLUMN_COLORS, strict=True)):
        left, right = index + 0.06, index + 0.94
        outline = color if index == current else None
        marks.append(
            Card(
                f"column {index}",
                Box(left, 0, right, 2),
                (),
                fill=color.faded(0.16),
                outline=outline,
                outline_width=2,
            )
        )
        cells = [Cell(name, color=color, bold=True), *(Cell(digits(each)) for each in A[:, index])]
        marks += [
            Card(
                f"column {index} {line}",
                Box(left, 2 - line, right, 3 - line),
                (cell,),
                text_size=18,
            )
            for line, cell in enumerate(cells)
        ]
    x, y = Axis("", 0, 2), Axis("", -0.3, 3)
    return Figure("columns", _("The columns of A"), x, y, marks, unit=Unit(90, 42))
