"""The pictures of the MDS lesson: its matrices, one pair's triangle, and the map."""

import math
from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.engine.canvas import MOST_NUMBERED
from gui.lessons.reduction.mds.name_tags import name_tags
from gui.lessons.reduction.mds.state import State
from gui.lessons.reduction.shared import charts, matrices
from gui.lessons.reduction.shared.reduction import in_plane
from gui.lessons.reduction.shared.views import DataView, View
from gui.text import _

ROUNDING = 1e-9


def matrix(
    lesson: State, title: str, values: Floats, power: int = 1, most: int = matrices.MOST_WRITTEN
) -> kit.Figure:
    """It is written out if it has at `most` so many rows."""
    pair, count = lesson.pair(), len(values)
    if count > most:
        return matrices.sample_matrix(lesson, title, values, pair, power=power)
    written = matrices.WrittenMatrix(lesson, values**power, range(count), pair, power == 2)
    return written.figure("matrix", title)


def of_distances(lesson: State) -> list[kit.Figure]:
    """Features lead with their picture."""
    title = _("Distances")
    if lesson.from_table:
        return [matrix(lesson, title, lesson.dist)]
    data = DataView.of(lesson, lesson.pair())
    small = matrix(lesson, title, lesson.dist, most=matrices.MOST_WRITTEN_ASIDE)
    return [data.figure(_pair_marks(data)), small]


def squares(lesson: State) -> kit.Figure:
    return matrix(lesson, _("Squared distances"), lesson.dist, power=2)


def triangle(lesson: State) -> kit.Figure | None:
    """Equation 10.3 is its law of cosines. Distances that are not Euclidean may allow none."""
    i, j = lesson.pair()
    base = lesson.dist[i, j] ** 2
    if base == 0:
        return None
    to_i, to_j = lesson.B[i, i] / base, lesson.B[j, j] / base
    across = (to_i - to_j + 1) / 2
    if to_i - across**2 < -ROUNDING:
        return None
    centre = np.array([across, math.sqrt(max(to_i - across**2, 0))])
    corners = np.array([[0, 0], centre, [1, 0]])
    is_flat = centre[1] < 0.25 * np.ptp(corners[:, 0])
    sides = kit.Curve("sides", corners, color=kit.MODEL, fill=kit.MODEL.faded(0.08))
    marks: list[kit.Mark] = [sides]
    for name, end, outside in (("i", corners[0], kit.Side.LEFT), ("j", corners[2], kit.Side.RIGHT)):
        at, side = 0.6 * end + 0.4 * centre, kit.Side.ABOVE if is_flat else outside
        marks.append(kit.Label(f"side {name}", at, f"√b({name}, {name})", side, color=kit.MODEL))
    marks += [
        kit.Label("centre", centre, _("centre"), dot=True),
        kit.Curve("straight", ([0, 1], 0), color=kit.FOCUS, dashed=True),
        kit.Label("straight name", (0.5, 0), "dist", kit.Side.BELOW, color=kit.FOCUS),
        kit.spot("pick i", (0, 0), "i", kit.Side.LEFT),
        kit.spot("pick j", (1, 0), "j", kit.Side.RIGHT),
    ]
    room = 0.12 * float(np.ptp(corners, axis=0).max())
    x, y = (kit.Axis("", each.min() - room, each.max() + room) for each in corners.T)
    return kit.diagram("sketch", _("The pair and the map's centre"), x, y, marks)


def shepard(lesson: State, Z: Floats) -> kit.Figure:
    return charts.map_against(_("given distance"), lesson.dist, Z, lesson.pair())


def map_reach(lesson: State, Z: Floats) -> float:
    """The radius of a circle, so that the frame holds still while the map grows and turns."""
    return max(float(np.linalg.norm(each[:, :2], axis=1).max()) for each in (Z, lesson.classical.Z))


def map_of(
    lesson: State, Z: Floats, under: Sequence[kit.Mark] = (), over: Sequence[kit.Mark] = ()
) -> kit.Figure:
    view, reach = View(lesson, in_plane(Z), lesson.pair()), map_reach(lesson, Z)
    marks = _named_marks(view, reach) if lesson.from_table else _pair_marks(view)
    frame = reach * np.array([[-1.0, -1.0], [1.0, 1.0]])
    return lesson.map_figure("map", _("The map"), frame, [*under, *marks, *over], view.hint)


def of_result(lesson: State, flat: kit.Figure) -> list[kit.Figure]:
    chart = shepard(lesson, lesson.embedding)
    if lesson.from_table:
        return [flat, chart]
    data = DataView.of(lesson, lesson.pair())
    return data.with_map(_pair_marks(data), flat, chart)


def _pair_marks(view: View) -> list[kit.Mark]:
    return [view.straight(), view.points(), *view.handles()]


def _named_marks(view: View, reach: float) -> list[kit.Mark]:
    """For the rows of a table of distances, whose labels are too long to stand as numbers."""
    labels = [view.lesson.samples.row_label(sample) for sample in range(len(view.xy))]
    points = view.points()
    if len(labels) > MOST_NUMBERED:
        return [view.straight(), points, *view.handles([labels[each] for each in view.picked])]
    tags = name_tags(view.xy, labels, view.picked, reach)
    return [view.straight(), *tags, points, *view.handles(["", ""])]
