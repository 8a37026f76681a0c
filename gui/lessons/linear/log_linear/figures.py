"""The pictures of the log-linear lesson: the points on their way from y to g(y)."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats, Mask
from gui import kit
from gui.kit import regression
from gui.kit.regression import curve_across, within_reach
from gui.lessons.linear.log_linear.settings import BLEND, LINK, SHIFT, WORDINGS
from gui.lessons.linear.log_linear.state import State
from gui.text import _

MOST_MARKED = 300
BLENDED_RANGE = kit.Axis("", -0.1, 1.24)  # the rows span 0 to 1, and the slider is above them
RUNG_NAME = kit.Color(0)
RUNG = RUNG_NAME.faded(0.45)
BAND = kit.MODEL.faded(0.4)
BAND_DEVIATIONS = 2
LABEL_GAP = 0.11  # of the canvas's height: the room that a rung's name needs above it


def straight_mark(lesson: State, predict: regression.Predict) -> kit.Curve:
    xy = curve_across(lesson.canvas, predict)
    return kit.Curve("straight", xy, color=kit.MUTED, width=1.5, dashed=True)


def curved_fit(lesson: State, *extra: kit.Mark) -> kit.Figure:
    straight = straight_mark(lesson, lesson.models_by_link["identity"].predict)
    marks = [replace(straight, legend=_("straight line")), *extra]
    return regression.fit_figure(lesson.canvas, lesson.model.predict, marks, residuals=False)


def residuals(lesson: State, predict: regression.Predict) -> kit.Figure:
    fitted = predict(lesson.samples.X)
    return regression.residual_figure(lesson.canvas, lesson.samples.values, fitted)


def _rungs(lesson: State, heights: Floats) -> kit.Segments:
    """The level lines that mark equal steps of z."""
    x = lesson.canvas.axes[0]
    starts, ends = (x.low - x.length, heights), (x.high + x.length, heights)
    return kit.Segments("rungs", starts, ends, color=RUNG, width=1.2)


def with_rungs(lesson: State) -> kit.Figure:
    canvas, steps = lesson.canvas, lesson.axis(0).even_steps
    (x_axis, y_axis) = canvas.axes
    heights = lesson.model.from_link(steps)
    marks: list[kit.Mark] = [_rungs(lesson, heights), canvas.points()]
    for y, z in zip(heights.tolist(), steps.tolist(), strict=True):
        if ((y < heights) & (heights < y + LABEL_GAP * y_axis.length)).any():
            continue
        # At the end of the rung that is further from the points at this height.
        nearest = canvas.xy[np.abs(lesson.samples.values - y).argmin(), 0]
        x = x_axis.low if nearest > x_axis.low + x_axis.length / 2 else x_axis.high
        marks.append(kit.Label(f"rung {z}", (x, y), f"z = {kit.exact(z, 6)}", color=RUNG_NAME))
    entry = kit.LegendEntry(_("equal steps of {name}", name=f"z = {lesson.linked_name}"), RUNG)
    return regression.canvas_figure(canvas, marks, [entry])


def blended(
    lesson: State, blend: float, under: Sequence[kit.Mark] = (), over: Sequence[kit.Mark] = ()
) -> kit.Figure:
    """The rows and the rungs on a scale between y and z, with other marks under and over them."""
    canvas, axis = lesson.canvas, lesson.axis(blend)
    points = canvas.copies(lesson.blended_xy(blend), size=1)
    marks = [_rungs(lesson, axis.height_of_z(axis.even_steps)), *under, points, *over]
    title = _("On the scale of {name}", name=lesson.linked_name if blend == 1 else "y")
    if 0 < blend < 1:
        title = _("Between y and {name}", name=lesson.linked_name)
    y_axis = replace(BLENDED_RANGE, label="z" if blend == 1 else "y", ticks=axis.ticks())
    return kit.plot("blended", title, canvas.axes[0], y_axis, marks)


def model_curve(lesson: State, blend: float) -> kit.Curve:
    x, z = curve_across(lesson.canvas, lesson.model.line_.predict).T
    xy = within_reach(np.column_stack([x, lesson.axis(blend).height_of_z(z)]), BLENDED_RANGE)
    return kit.Curve("model", xy, color=kit.MODEL, width=2.5, dashed=lesson.canvas.is_slice)


def fit_on_link(lesson: State, *extra: kit.Mark) -> kit.Figure:
    fitted = lesson.axis(1).height_of_z(lesson.fitted_z)
    stems = regression.residual_stems(lesson.blended_xy(1), fitted)
    return blended(lesson, 1, [*extra, stems, model_curve(lesson, 1)])


def reading(lesson: State, z: float) -> kit.Figure:
    """The new sample's way up to the line, and across to its z."""
    x, left = lesson.query_sample[lesson.canvas.shown[0]], lesson.canvas.axes[0].low
    (height,) = lesson.axis(1).height_of_z(np.array([z]))
    path = np.array([[x, BLENDED_RANGE.low], [x, height], [left, height]])
    marks = [
        regression.reading_path(within_reach(path, BLENDED_RANGE)),
        kit.spot("query", (x, height), f"z = {lesson.digits(z)}"),
    ]
    return blended(lesson, 1, [model_curve(lesson, 1)], marks)


def band(
    lesson: State, half: float, to_height: Callable[[Floats], Floats], y_axis: kit.Axis
) -> kit.Curve:
    """Between the line moved up by `half`, and moved down by it."""
    # A longer outline would be drawn in pieces, and so without its fill.
    x, z = curve_across(lesson.canvas, lesson.model.line_.predict)[::4].T
    edges = np.append(z + half, z[::-1] - half)
    outline = np.column_stack([np.append(x, x[::-1]), to_height(edges)])
    closed = within_reach(np.vstack([outline, outline[:1]]), y_axis)
    return kit.Curve("band", closed, color=BAND, width=1, fill=kit.MODEL.faded(0.14))


def with_slider(lesson: State, curve: kit.Curve) -> kit.Figure:
    x_axis, blend = lesson.canvas.axes[0], lesson.settings[BLEND]
    left, length, top = x_axis.low + 0.12 * x_axis.length, 0.6 * x_axis.length, 1.14

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        return (BLEND.to(round(float(np.clip((to.x - left) / length, 0, 1)), 2)),)

    margin = 0.03 * x_axis.length  # so that the grip covers neither name
    marks = [
        kit.Curve("track", ([left, left + length], top), color=kit.FOCUS.faded(0.4), width=3),
        kit.Label("track start", (left - margin, top), "y", kit.Side.LEFT),
        kit.Label("track end", (left + length + margin, top), "g(y)", kit.Side.RIGHT),
        kit.Handle("blend", (left + blend * length, top), drag),
    ]
    return replace(blended(lesson, blend, [curve], marks), hint=_("Drag from y to g(y)"))


def link_graph(lesson: State) -> kit.Figure:
    model, y, z = lesson.model, lesson.samples.values, lesson.z
    # Evenly spaced in g(y) too, so that the steep end is drawn smoothly.
    steep = model.from_link(np.linspace(z.min(), z.max(), 60))
    grid = np.union1d(np.linspace(y.min(), y.max(), 60), np.clip(steep, y.min(), y.max()))
    curve = kit.Curve("link", (grid, model.to_link(grid)), width=1.5)
    marks = [curve, lesson.canvas.copies((y, z), size=0.7)]
    title = _("The link, z = {name}", name=lesson.linked_name)
    return kit.plot("link", title, "y", kit.Axis.around("z", z, 0.12), marks)


def both_scales(lesson: State) -> kit.Figure:
    """The book's picture: y and g(y) on one axis, each row joined to its image."""
    canvas, model, samples = lesson.canvas, lesson.model, lesson.samples
    images = (canvas.xy[:, 0], lesson.z)
    y_axis = kit.Axis.around("", np.append(samples.values, lesson.z))
    curve = within_reach(curve_across(canvas, model.predict), y_axis)
    line = curve_across(canvas, model.line_.predict)
    marks = [
        kit.drops("moves", canvas.xy, images, color=kit.MUTED, dashed=True),
        kit.Curve("line", curve, color=kit.MODEL, width=2.5),
        kit.Curve("model", line, color=kit.FOCUS, width=2.5),
        canvas.copies(canvas.xy),
        kit.Points("images", images, canvas.styles, rows=samples.rows, size=0.7, hollow=True),
    ]
    legend = [kit.LegendEntry("y", kit.MODEL), kit.LegendEntry(lesson.linked_name, kit.FOCUS)]
    return kit.Figure("both", _("Both scales"), canvas.axes[0], y_axis, marks, legend=legend)


def link_bars(lesson: State) -> kit.Figure:
    def bar(name: str) -> kit.Bar:
        title = str(WORDINGS[name].title)
        current = name == lesson.model.link
        if name not in lesson.scores_by_link:
            return kit.Bar(title, None, _("n/a"))
        r2, color = lesson.scores_by_link[name].train.r2, kit.MODEL if current else kit.MUTED
        text = kit.Digits(3).fixed(r2) if r2 >= 0 else "< 0"
        return kit.Bar(title, max(r2, 0), text, color, current, (LINK.to(name),))

    bars = list(map(bar, WORDINGS))
    return kit.bar_chart("links", _("R² on y, by link"), bars, 1, _("Click a link to use it"))


def refused_rows(lesson: State, refused: Mask) -> kit.Figure:
    """The rows that the link cannot take, and the bounds that they break."""
    canvas, shift = lesson.canvas, lesson.settings[SHIFT]
    legend = _("limit for {name}", name=lesson.linked_name)
    bounds = [
        kit.level_line(f"bound {bound}", bound - shift, color=kit.ALARM, width=1.2, legend=legend)
        for bound in (lesson.link.low, lesson.link.high)
        if math.isfinite(bound)
    ]
    dots = [
        kit.Label(f"refused {row}", canvas.xy[row], "", color=kit.ALARM, dot=True)
        for row in np.flatnonzero(refused)[:MOST_MARKED].tolist()
    ]
    return canvas.figure([*bounds, canvas.points(dimmed=~refused), *dots])
