"""The two pictures of gradient descent: the line, and the map of its loss."""

from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats, Integers
from gui import kit
from gui.kit.regression import canvas_figure, residual_entry, residual_stems
from gui.lessons.linear.gradient_descent.state import State
from gui.lessons.linear.shared.settings import START
from gui.page.figure import legend_of
from gui.text import _

VALLEY_SHARE = 0.7  # unscaled, the valley is so long that the whole of it would hide the path


def line(lesson: State, key: str, beta: Floats, color: kit.Color, legend: str) -> kit.Line:
    coefficients = lesson.canvas.restrict(beta) + np.array([0.0, -1.0, 0.0])  # wx − y + b = 0
    return kit.Line(key, coefficients, color=color, width=2.5, legend=legend)


def arrow(lesson: State, beta: Floats, move: Floats) -> list[kit.Arrow]:
    """Cut short at the edge of the map. There is none from a place off the map."""
    shown, axes = [lesson.canvas.shown[0], -1], map_axes(lesson)
    tail, way = beta[shown], move[shown]
    lows, highs = np.array([[axis.low, axis.high] for axis in axes]).T
    if not ((lows < tail) & (tail < highs)).all():
        return []
    room = np.where(way > 0, highs - tail, tail - lows)
    return [kit.Arrow("gradient", tail, tail + way / max((np.abs(way) / room).max(), 1))]


def fit(
    lesson: State,
    reached: int,
    extra: Sequence[kit.Mark] = (),
    *,
    residuals: bool = True,
    numbered: bool = False,
    batch: Integers | None = None,
) -> kit.Figure:
    """The canvas with the line, after `reached` iterations."""
    canvas, count = lesson.canvas, len(lesson.samples)
    beta = lesson.scaling.to_data_units(lesson.history[reached].beta)
    dimmed = None if batch is None else ~np.isin(np.arange(count), batch)
    points = canvas.points(dimmed=dimmed, numbered=numbered)
    marks = [line(lesson, "line", beta, kit.MODEL, "f(x)"), *extra, points]
    legend = legend_of(marks)
    if residuals:
        marks.insert(0, residual_stems(canvas.xy, lesson.fitted(beta), batch))
        legend.append(residual_entry(count if batch is None else len(batch)))
    return canvas_figure(canvas, marks, legend)


def map_axes(lesson: State, *, in_data_units: bool = False) -> list[kit.Axis]:
    start = lesson.history[0].beta
    names = lesson.weight_names()
    x = lesson.canvas.xy[:, 0]
    if in_data_units:
        start = lesson.scaling.to_data_units(start)
        names = [name.removesuffix("′") for name in names]
    is_far_from_origin = (in_data_units or not lesson.is_scaled) and abs(x.mean()) > x.std()
    landscape = lesson.landscape(in_data_units=in_data_units)
    return landscape.axes(start, names, VALLEY_SHARE if is_far_from_origin else 1.0)


def contours(
    lesson: State, reached: int, marks: Sequence[kit.Mark] = (), *, in_data_units: bool = False
) -> kit.Figure:
    landscape = lesson.landscape(in_data_units=in_data_units)
    betas = lesson.betas[: reached + 1]
    if in_data_units:
        betas = lesson.scaling.to_data_units(betas)
    x_axis, y_axis = axes = map_axes(lesson, in_data_units=in_data_units)

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        w, b = kit.rounded(to.x, x_axis.length / 300), kit.rounded(to.y, y_axis.length / 300)
        start = landscape.moved(betas[0], kit.Point(w, b))
        start = lesson.scaling.to_scaled_units(start) if in_data_units else start
        return (START.to(tuple(start.tolist())),)

    path = betas[:, [landscape.feature, -1]]
    # The handle's name stands above it, and would hide the first steps that go that way.
    climbs_into_label = 0 < reached <= 2 and path[-1, 1] > path[0, 1]
    walk = [
        kit.Curve("path", path, color=kit.FOCUS, width=1.6, dots=True),
        *marks,
        kit.Label("now", path[-1], "", color=kit.FOCUS, dot=True),
        kit.Handle("start", path[0], drag, "" if climbs_into_label else _("start")),
    ]
    return landscape.figure(betas[-1], axes, walk)
