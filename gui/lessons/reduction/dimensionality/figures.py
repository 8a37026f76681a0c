"""The figures of the rows' distances from a chosen one, as the dimensions grow."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.algebra.dimensionality import Measurement, NeighbourError
from algorithms.angles import heading
from algorithms.arrays import Floats, Integers
from gui import kit
from gui.lessons.reduction.dimensionality.settings import DIMENSION, PADDED_TO, ROW
from gui.lessons.reduction.dimensionality.state import State
from gui.text import _

BINS = 25


def dimensions(d: int) -> str:
    return _("{d} {d:dimension|dimensions}", d=d)


def main_figure(title: str, marks: Sequence[kit.Mark], hint: str = "") -> kit.Figure:
    """It is framed like a `Space`, so that points glide into that."""
    axis = kit.Axis("", -1.08, 1.08)
    return kit.diagram("room", title, axis, axis, marks, hint)


def small_points(lesson: State) -> kit.Points:
    return replace(lesson.canvas.points(), size=0.7)


def linked(lesson: State, rows: Integers, nearest: Integers, *marks: kit.Mark) -> kit.Figure:
    """The canvas, with a line from each of some rows to its nearest."""
    xy, color, legend = lesson.canvas.xy, kit.MUTED.faded(0.55), _("to the nearest")
    links = kit.Segments("links", xy[rows], xy[nearest], color=color, width=1.2, legend=legend)
    return lesson.canvas.figure([links, *marks])


def rings(lesson: State, measured: Measurement) -> kit.Figure:
    """Each row at its distance from the chosen one, over the farthest."""
    rows, circle = lesson.samples.rows, kit.unit_circle(72)
    ratio = lesson.model.ratios_[measured.d - 1]
    xy = (measured.r / measured.r.max() * heading(_bearings(lesson, measured.d))).T
    marks = [
        kit.Curve("ring far", circle, color=kit.MUTED, width=1.3, dashed=True),
        kit.Curve("ring near", ratio * circle, color=kit.FOCUS, fill=kit.FOCUS.faded(0.07)),
        replace(lesson.canvas.copies(xy), pick=lambda index: (ROW.to(int(rows[index]) + 1),)),
        kit.spot("centre", (0, 0)),
    ]
    legend = [
        kit.LegendEntry(_("nearest"), kit.FOCUS),
        kit.LegendEntry(_("farthest"), kit.MUTED, kit.Swatch.DASHES),
    ]
    title = _("Seen from row {row}", row=lesson.samples.row_label(lesson.distances.row))
    figure = main_figure(title, marks, _("Click a point to measure from it"))
    return lesson.canvas.keyed(replace(figure, legend=legend))


def _bearings(lesson: State, d: int) -> Floats:
    """True in a plane. Beyond it they mean little, so they keep their order but spread out."""
    plane = lesson.Z[:, :2] - lesson.Z[lesson.distances.row, :2]
    up = plane[:, 1] if plane.shape[1] > 1 else np.zeros(len(plane))
    bearings: Floats = np.degrees(np.arctan2(up, plane[:, 0]))
    if d > 2:
        order = np.argsort(bearings, kind="stable")
        bearings[order] = np.linspace(-180, 180, len(order), endpoint=False)
    return bearings


def histogram(lesson: State, measured: Measurement) -> kit.Figure:
    shares = np.delete(measured.r, lesson.distances.row) / measured.r.max()
    counts, edges = np.histogram(shares, BINS, (0, 1))
    bins = kit.bars_between("bins", edges[:-1] + 0.003, edges[1:] - 0.003, counts, kit.NO_CLASS)
    x = kit.Axis(_("share of the farthest"), -0.03, 1.03)
    y = kit.Axis(_("rows"), 0, 1.1 * float(counts.max()), whole=True)
    return kit.plot("histogram", _("All the distances"), x, y, [bins])


def ratio_chart(lesson: State) -> kit.Figure:
    ratios = lesson.model.ratios_
    marks = [
        kit.Curve("ratio", (np.log10(np.arange(1, lesson.top + 1)), ratios), color=kit.MODEL),
        _dimension_handle(lesson, ratios[lesson.dimension - 1]),
    ]
    x, y = _dimension_axis(lesson), kit.Axis("", -0.08, 1.08)
    hint = _("Drag d along the curve")
    return kit.plot("ratio", _("Nearest over farthest"), x, y, marks, hint=hint)


def error_chart(lesson: State, errors: dict[int, NeighbourError]) -> kit.Figure:
    """`errors` are by the number of dimensions."""
    rates, chance = {d: error.rate for d, error in errors.items()}, errors[1].chance
    curve = (np.log10(list(rates)), list(rates.values()))
    marks = [
        kit.level_line("chance", chance, width=1.2, legend=_("chance")),
        kit.Curve("errors", curve, color=kit.MODEL, dots=True),
        _dimension_handle(lesson, rates[lesson.dimension]),
    ]
    ticks = tuple(kit.Tick(share / 100, f"{share}%") for share in range(0, 101, 25))
    x = _dimension_axis(lesson)
    y = kit.Axis("", -0.05, 1.25 * max(chance, *rates.values()), ticks)
    return kit.plot("errors", _("Error rate"), x, y, marks, hint=_("Drag d along the curve"))


def _dimension_axis(lesson: State) -> kit.Axis:
    """On a logarithmic scale."""
    ticks = tuple(kit.Tick(float(np.log10(d)), str(d)) for d in (1, 3, 10, 30, 100, 500))
    return kit.Axis(_("dimensions d"), -0.1, float(np.log10(lesson.top)) + 0.2, ticks)


def _dimension_handle(lesson: State, height: float) -> kit.Handle:
    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        most = min(lesson.top, PADDED_TO)
        return (DIMENSION.to(round(10 ** min(max(to.x, 0), np.log10(most)))),)

    return kit.Handle("now", (np.log10(lesson.dimension), height), drag, f"d = {lesson.dimension}")
