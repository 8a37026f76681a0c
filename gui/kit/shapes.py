"""Marks that several lessons draw."""

from typing import TypedDict, Unpack

import numpy as np

from algorithms.arrays import Floats, Integers
from gui.engine.canvas import thinned
from gui.engine.samples import Samples
from gui.page.color import FOCUS, MUTED, Color
from gui.page.marks import (
    Boxes,
    Curve,
    Label,
    Line,
    PointLike,
    Positions,
    Segments,
    Side,
    ellipse,
    positions,
)
from gui.text import _


class StrokeStyle(TypedDict, total=False):
    """The keywords of a Stroke. Each shape has its own defaults for them."""

    color: Color
    width: float
    dashed: bool
    opacity: float
    legend: str


GUIDE = StrokeStyle(color=MUTED, width=1, dashed=True)
DROP = StrokeStyle(color=MUTED.faded(0.45), width=1)
SPOKE = StrokeStyle(color=FOCUS)


def upright_line(key: str, x: float, **style: Unpack[StrokeStyle]) -> Line:
    return Line(key, np.array([1.0, 0.0, -x]), **(GUIDE | style))


def level_line(key: str, y: float, **style: Unpack[StrokeStyle]) -> Line:
    return Line(key, np.array([0.0, 1.0, -y]), **(GUIDE | style))


def line_through(
    key: str, point: PointLike, direction: PointLike, **style: Unpack[StrokeStyle]
) -> Line:
    # Of unit length, so that the line turns evenly as it glides.
    angle = np.arctan2(direction[1], direction[0])
    normal = np.array([-np.sin(angle), np.cos(angle)])
    return Line(key, np.append(normal, -normal @ np.asarray(point)), **(GUIDE | style))


def spokes(key: str, centre: Positions, ends: Positions, **style: Unpack[StrokeStyle]) -> Segments:
    return Segments(key, centre, ends, **(SPOKE | style))


def drops(key: str, starts: Positions, feet: Positions, **style: Unpack[StrokeStyle]) -> Segments:
    """From each point to its foot. Of very many, only some are drawn."""
    starts, feet = positions(starts), positions(feet)
    rows = thinned(max(len(starts), 1))
    return Segments(key, starts[rows], feet[rows], **(DROP | style))


def upright_drops(
    key: str, starts: Positions, y: Floats | float, **style: Unpack[StrokeStyle]
) -> Segments:
    """From each point straight up or down to a height: stems, or residuals."""
    return drops(key, starts, (positions(starts)[:, 0], y), **style)


def spot(
    key: str, at: PointLike, text: str = "", side: Side = Side.ABOVE, *, color: Color = FOCUS
) -> Label:
    """A dot with its words in bold."""
    return Label(key, at, text, side, color=color, bold=True, dot=True)


def row_name(samples: Samples, xy: Floats, sample: int = 0) -> Label:
    """Points out the row that a page works through. `xy` has the places of all the samples."""
    text = _("row {row}", row=samples.row_label(sample))
    return Label("row name", xy[sample], text, Side.RIGHT, color=FOCUS, bold=True)


def bars_between(
    key: str,
    lefts: Floats,
    rights: Floats,
    tops: Floats | Integers,
    styles: Integers | int,
    *,
    bottoms: Floats | Integers | float = 0,
    alpha: float = 0.7,
    legend: str = "",
) -> Boxes:
    """Upright bars in class colours, as of a histogram."""
    bounds = np.column_stack(np.broadcast_arrays(lefts, bottoms, rights, tops)).astype(np.float64)
    return Boxes(key, bounds, np.full(len(bounds), styles), alpha, legend=legend)


def unit_circle(segments: int) -> Floats:
    """The vertices of a closed curve, shape (segments + 1, 2)."""
    angles = np.linspace(0, 2 * np.pi, segments + 1)
    return np.column_stack([np.cos(angles), np.sin(angles)])


def scatter_ellipse(key: str, centre: Floats, covariance: Floats, color: Color) -> Curve:
    return Curve(key, ellipse(centre, covariance), color=color, width=1.5, fill=color.faded(0.1))
