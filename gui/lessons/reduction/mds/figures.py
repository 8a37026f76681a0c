"""The matrices and the map that the pages of the MDS lesson show."""

from collections.abc import Sequence
from dataclasses import replace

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


def shepard(lesson: State, Z: Floats) -> kit.Figure:
    return charts.map_against(_("given distance"), lesson.dist, Z, lesson.pair())


def map_reach(lesson: State, Z: Floats) -> float:
    """The radius of a circle, so that the frame holds still while the map grows and turns."""
    return max(float(np.linalg.norm(each[:, :2], axis=1).max()) for each in (Z, lesson.classical.Z))


def map_of(
    lesson: State,
    Z: Floats,
    under: Sequence[kit.Mark] = (),
    over: Sequence[kit.Mark] = (),
    legend: Sequence[kit.LegendEntry] = (),
) -> kit.Figure:
    view, reach = View(lesson, in_plane(Z), lesson.pair()), map_reach(lesson, Z)
    marks = _named_marks(view, reach) if lesson.from_table else _pair_marks(view)
    frame = reach * np.array([[-1.0, -1.0], [1.0, 1.0]])
    flat = lesson.map_figure("map", _("The map"), frame, [*under, *marks, *over], view.hint)
    return replace(flat, legend=[*flat.legend, *legend])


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
