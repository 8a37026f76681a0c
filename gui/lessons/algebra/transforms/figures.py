"""The figures of the lesson on linear maps."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.lessons.algebra.shared.charts import angle_chart, length_chart
from gui.lessons.algebra.shared.matrices import ANGLE
from gui.lessons.algebra.shared.plane import (
    COLUMN_COLORS,
    IDENTITY,
    ORIGIN,
    Plane,
    snapped,
    turned_to,
)
from gui.lessons.algebra.transforms.settings import VECTOR
from gui.lessons.algebra.transforms.state import State
from gui.text import _

SQUARE = np.array([(0.0, 0), (1, 0), (1, 1), (0, 1), (0, 0)])


def x_with_handle(lesson: State) -> list[kit.Mark]:
    plane, x = lesson.canvas, lesson.x

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        return (VECTOR.to(tuple(snapped(plane.vector_at(to)))),)

    handle = kit.Handle("x grip", plane.at(x), drag, "x", color=kit.INK)
    return [plane.arrow("x", x, kit.INK), handle]


def coordinate_path(plane: Plane, basis: Floats, amounts: Floats) -> list[kit.Mark]:
    """So much along the first basis vector, then so much along the second."""
    corners = plane.unit * np.cumsum([ORIGIN, *(basis * amounts).T], axis=0)
    return [
        kit.Curve(f"leg {index}", corners[index : index + 2], color=color, dashed=True)
        for index, color in enumerate(COLUMN_COLORS)
    ]


def plane_with_w(lesson: State, marks: Sequence[kit.Mark]) -> kit.Figure:
    plane = lesson.canvas
    vectors = [
        plane.line("w line", lesson.w, kit.FOCUS.faded(0.6)),
        plane.arrow("w", lesson.w, kit.FOCUS),
        plane.angle_handle(lesson.settings[ANGLE], "w"),
        *x_with_handle(lesson),
    ]
    return plane.main_figure([*marks, *vectors], _("Drag x, or turn w"))


def shadow_chart(lesson: State) -> kit.Figure:
    at = (lesson.settings[ANGLE], lesson.shadow().z)
    now = kit.Handle("z", at, lambda to: turned_to(min(max(to.x, 0), 359)), "z")
    return angle_chart("cosine", _("The shadow of x"), lambda w: w @ lesson.x, [now], 360)


def square(plane: Plane, M: Floats, area: str = "") -> list[kit.Mark]:
    """The unit square after M, with its area written in it."""
    inside = plane.at(0.6 * M.sum(axis=1))
    label = kit.Label("area", inside, area, kit.Side.CENTRE, color=kit.FOCUS, bold=True)
    return [plane.outline("square", SQUARE @ M.T, kit.FOCUS), label]


def after_map(plane: Plane, *, faded: bool = False) -> list[kit.Mark]:
    moved = plane.faded_deformed(plane.A) if faded else plane.deformed(plane.A)
    return [*moved, *plane.columns_of(plane.A), *plane.column_handles()]


def on_new_grid(lesson: State) -> list[kit.Mark]:
    """The points and x, unmoved, on the grid of A's columns."""
    plane = lesson.canvas
    marks = [*plane.grid(plane.A), *plane.moved_points(IDENTITY), *plane.columns_of(plane.A)]
    return [*marks, *plane.column_handles(), *x_with_handle(lesson)]


def x_before_map(lesson: State) -> list[kit.Mark]:
    plane, x = lesson.canvas, lesson.x
    return [*coordinate_path(plane, IDENTITY, x), *plane.named_arrow("x", x, "x", kit.INK)]


def lengths(A: Floats) -> kit.Figure:
    chart = length_chart(A, [kit.level_line("kept", 1, width=1.2, legend=_("before"))])
    return replace(chart, y=replace(chart.y, high=max(chart.y.high, 1.2)))


def columns(lesson: State, current: int | None = None) -> kit.Figure:
    """The matrix, with each column in the colour of its arrow."""
    marks: list[kit.Mark] = []
    for index, (name, color) in enumerate(zip(("a₁", "a₂"), COLUMN_COLORS, strict=True)):
        key, box = f"column {index}", kit.Box(index + 0.06, 0, index + 0.94, 2)
        fill = color.faded(0.16)
        outline = color if index == current else None
        marks.append(kit.Card(key, box, (), fill=fill, outline=outline, outline_width=2))
        entries = [kit.Cell(lesson.digits(entry)) for entry in lesson.A[:, index]]
        for line, cell in enumerate([kit.Cell(name, color=color, bold=True), *entries]):
            place = box._replace(bottom=2 - line, top=3 - line)
            marks.append(kit.Card(f"{key} {line}", place, (cell,), text_size=18))
    x, y = kit.Axis("", 0, 2), kit.Axis("", -0.3, 3)
    return kit.Figure("columns", _("The columns of A"), x, y, marks, unit=kit.Unit(90, 42))


def before(lesson: State, marks: Sequence[kit.Mark]) -> kit.Figure:
    """The plane as it was, to stand beside the moved one."""
    plane = lesson.canvas
    unmoved = [*plane.grid(IDENTITY), plane.copies(plane.xy, 0.45), *marks]
    unmoved += plane.columns_of(IDENTITY, "e")
    places = np.vstack([plane.xy, plane.unit * SQUARE, plane.at(lesson.x)])
    x, y = (kit.Axis.around("", each, 0.18) for each in places.T)
    return kit.Figure("before", _("Before A"), x, y, unmoved, equal=True)
