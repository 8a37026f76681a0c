"""The pictures that the logistic and softmax lessons share."""

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.cross_entropy import CrossEntropy
from gui.engine.canvas import Canvas, thinned
from gui.lessons.linear.shared.iterative import Iteration
from gui.page.color import FOCUS, MODEL, MUTED
from gui.page.figure import Axis, Figure, LegendEntry, Swatch
from gui.page.marks import (
    Boxes,
    Curve,
    Label,
    Line,
    Mark,
    Point,
    Points,
    Side,
)
from gui.text import _


def row_bars(canvas: Canvas, name: str, values: Floats, low: float, high: float) -> Figure:
    """One bar for each row, in the table's order and its class's colour."""
    samples = canvas.samples
    rows = np.arange(len(samples))[thinned(len(samples))]
    heights = np.clip(values[rows], 2 * low - high, 2 * high - low)
    half_width = 0.4 * len(samples) / len(rows)
    places = samples.rows[rows] + 1.0
    bounds = np.column_stack(
        [places - half_width, np.minimum(heights, 0), places + half_width, np.maximum(heights, 0)]
    )
    tips = Points(
        "tips",
        np.column_stack([places, heights]),
        canvas.styles[rows],
        rows=samples.rows[rows],
        size=0.6,
    )
    marks = [Boxes("bars", bounds, canvas.styles[rows], 0.5), tips]
    x_axis = Axis(_("row"), places[0] - 2 * half_width, places[-1] + 2 * half_width, whole=True)
    return Figure("rows", _("Row by row"), x_axis, Axis.around(name, [low, high]), marks)


def profile_figure(objective: CrossEntropy, iteration: Iteration, *, parabola: bool) -> Figure:
    """The loss along the coming move, with the tangent or the parabola that stands in for it."""
    beta, loss, move = iteration.before.beta, iteration.before.loss, iteration.update.move
    z, z_move = objective.scores(beta), objective.scores(move)
    shares = np.linspace(-0.5, 2.5, 31)
    losses = np.array([objective.loss(beta + share * move, z + share * z_move) for share in shares])
    stand_in = loss + shares * np.vdot(iteration.slope.gradient, move)
    if parabola and iteration.curvature is not None:
        stand_in = (
            stand_in + shares**2 * (move.ravel() @ iteration.curvature.hessian @ move.ravel()) / 2
        )
    marks: list[Mark] = [
        Curve("profile", np.column_stack([shares, losses]), color=MODEL),
        Curve("stand-in", np.column_stack([shares, stand_in]), color=FOCUS, dashed=True),
        Label("here", Point(0, loss), _("now"), Side.RIGHT, dot=True),
    ]
    if parabola:
        landing = Point(1, iteration.after.loss)
        marks += [
            Line("landing", np.array([1.0, 0.0, -1.0]), color=MUTED, width=1, dashed=True),
            Label("there", landing, _("next"), Side.BELOW, color=FOCUS, dot=True),
        ]
    legend = [
        LegendEntry("ℓ", MODEL),
        LegendEntry(_("parabola") if parabola else _("tangent"), FOCUS, Swatch.DASHES),
    ]
    x_axis = Axis(_("multiple of the move"), -0.5, 2.5)
    y_axis = Axis.around("ℓ", losses, 0.22)
    return Figure("profile", _("The loss along the move"), x_axis, y_axis, marks, legend=legend)
