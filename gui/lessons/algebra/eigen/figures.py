"""The figures of the eigenvector lesson."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.algebra.eigen import image_of, quadratic_form
from algorithms.angles import heading
from algorithms.arrays import Floats
from gui import kit
from gui.engine.canvas import two_class_colors
from gui.lessons.algebra.eigen.state import State
from gui.lessons.algebra.shared.charts import angle_chart
from gui.lessons.algebra.shared.plane import IDENTITY, ORIGIN, Plane
from gui.text import _

ZERO = kit.level_line("zero", 0, width=1.2, dashed=False)
DIRECTIONS = heading(np.arange(0.0, 360, 15)).T


def unit_vectors(plane: Plane, *, moved: bool) -> list[kit.Mark]:
    """In every direction, an arrow to v, or once it is `moved` from v to Av."""
    marks = plane.circles(plane.A if moved else IDENTITY)
    for index, v in enumerate(DIRECTIONS):
        start, end = (v, plane.A @ v) if moved else (ORIGIN, v)
        arrow = plane.arrow(f"v spoke {index}", end - start, kit.FOCUS.faded(0.7), start)
        marks.append(replace(arrow, width=1.2))
    return marks


def moved_circle(plane: Plane, M: Floats) -> list[kit.Mark]:
    return [*plane.circles(M), *plane.faded_deformed(M)]


def kept_line(plane: Plane, index: int, q: Floats) -> kit.Line:
    return plane.line(f"kept {index}", q, kit.FOCUS, _("eigenvectors"))


def with_eigenvectors(lesson: State) -> kit.Figure:
    """The moved plane, with the lines that are kept and where A takes q on each."""
    plane, Q = lesson.canvas, lesson.model.eigenvectors_
    lines = [kept_line(plane, index, q) for index, q in enumerate(Q.T)]
    arrows = plane.pair("basis", lesson.A @ Q, ("λ₁q₁", "λ₂q₂")[: len(lines)])
    marks = [*moved_circle(plane, lesson.A), *lines, *arrows, *plane.column_handles()]
    return plane.main_figure(marks)


def off_chart(A: Floats, marks: Sequence[kit.Mark] = (), swept: float = 180) -> kit.Figure:
    title = _("Av off the line of v")
    return angle_chart("off", title, lambda v: image_of(A, v.T).off, [ZERO, *marks], swept=swept)


def form_chart(A: Floats) -> kit.Figure:
    return angle_chart("form", _("xᵀAx on the unit circle"), lambda v: quadratic_form(A, v), [ZERO])


def parabola(lesson: State, *, solved: bool = True, current: int | None = None) -> kit.Figure:
    """The characteristic polynomial of A, with its roots once they are solved."""
    terms = lesson.polynomial
    half = math.sqrt(abs(terms.discriminant)) or max(abs(terms.trace) / 2, 1)
    offsets = np.linspace(-half, half, 61)
    x, y = terms.trace / 2 + offsets, offsets**2 - terms.discriminant / 4
    marks: list[kit.Mark] = [ZERO, kit.Curve("polynomial", (x, y), color=kit.MODEL)]
    for index, value in enumerate(dict.fromkeys(lesson.model.eigenvalues_) if solved else ()):
        color = kit.FOCUS if current in (None, index) else kit.MODEL
        text = f"λ{kit.subscript(index + 1)} = {lesson.digits(value)}"
        marks.append(kit.spot(f"root {index}", (value, 0), text, color=color))
    if solved and terms.discriminant < 0:
        marks.append(
            kit.spot("lowest", (terms.trace / 2, y.min()), f"β² = {lesson.digits(y.min())}")
        )
    y_axis = kit.Axis.around("", np.append(y, 0), 0.15)
    return kit.plot("polynomial", "det(A − λI)", "λ", y_axis, marks)


def _form_values(entries: Floats, xy: Floats) -> Floats:
    return quadratic_form(entries.reshape(2, 2), xy)


def form_levels(lesson: State, S: Floats) -> kit.Figure:
    plane, model = lesson.canvas, lesson.model
    # Levels that rise as squares are evenly spaced on the canvas.
    radii = np.linspace(-1, 1, 13)[1:-1] * plane.reach / plane.unit
    levels = (float(np.abs(model.form_bounds_).max()) or 1.0) * radii * np.abs(radii)
    levels[len(levels) // 2] = -1e-9 * levels[-1]  # so that a true zero counts as not negative
    colors = two_class_colors(kit.FOCUS, kit.MODEL, len(levels) + 1)
    weights, outline = S.ravel() / plane.unit**2, kit.MUTED.faded(0.4)
    field = kit.Field("grid form", _form_values, weights, levels, colors, outline=outline)
    marks = [field, plane.unit_circle(), *plane.faded_points(IDENTITY), *plane.column_handles()]
    if lesson.is_symmetric:
        marks += plane.pair("basis", model.eigenvectors_, ("q₁", "q₂"))
    return replace(plane.main_figure(marks), scale=kit.Scale("xᵀAx", colors, "−", "+"))
