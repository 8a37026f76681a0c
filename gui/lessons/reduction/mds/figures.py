"""The matrices and the map that the pages of the MDS lesson show."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.engine.canvas import MOST_NUMBERED
from gui.lessons.reduction.mds import sketches
from gui.lessons.reduction.mds.name_tags import name_tags
from gui.lessons.reduction.mds.state import State
from gui.lessons.reduction.shared import charts, matrices, scaling
from gui.lessons.reduction.shared.reduction import in_plane
from gui.lessons.reduction.shared.views import DataView, View
from gui.text import _


def of_matrix(lesson: State, title: str, matrix: Floats, power: int = 1) -> list[kit.Figure]:
    """A table's matrix leads, with its row i beside it. Features lead with their picture."""
    pair, count, notation = lesson.pair(), len(matrix), None
    if count <= (matrices.MOST_WRITTEN if lesson.from_table else matrices.MOST_WRITTEN_ASIDE):
        written = matrices.WrittenMatrix(lesson, matrix**power, range(count), pair, power == 2)
        whole, notation = written.figure("matrix", title), written.notation
    else:
        whole = matrices.sample_matrix(lesson, title, matrix, pair, power=power)
    if not lesson.from_table:
        data = DataView.of(lesson, pair)
        return [data.figure(_pair_marks(data)), whole]
    row_title = _("Row i: {name}", name=lesson.samples.row_label(pair.i))
    row = matrix[pair.i] ** power
    return [whole, charts.row_bars(lesson, row_title, np.arange(count), row, pair, notation)]


def of_squares(lesson: State) -> list[kit.Figure]:
    sketch = sketches.triangle(lesson) or sketches.rings(lesson)
    return [*of_matrix(lesson, _("Squared distances"), lesson.dist, power=2), sketch]


def of_products(lesson: State) -> list[kit.Figure]:
    return of_matrix(lesson, _("Inner products B"), lesson.B)


def of_eigenvalues(lesson: State) -> list[kit.Figure]:
    first, second = of_products(lesson)
    spectrum = scaling.spectrum_bars(lesson.spectrum, lesson.dimensions)
    if not lesson.from_table:
        return [first, second, spectrum]
    v = lesson.classical.V[:, 0]
    return [first, spectrum, charts.row_bars(lesson, _("Eigenvector v₁"), np.arange(len(v)), v)]


def map_reach(lesson: State, Z: Floats) -> float:
    """The radius of a circle, so that the frame holds still while the map grows and turns."""
    return max(float(np.linalg.norm(each[:, :2], axis=1).max()) for each in (Z, lesson.classical.Z))


def of_map(
    lesson: State,
    Z: Floats,
    chart: kit.Figure,
    under: Sequence[kit.Mark] = (),
    over: Sequence[kit.Mark] = (),
    legend: Sequence[kit.LegendEntry] = (),
) -> list[kit.Figure]:
    """The map, a chart and the Shepard plot. Data on the canvas takes the chart's place."""
    pair, reach = lesson.pair(), map_reach(lesson, Z)
    view = View(lesson, in_plane(Z), pair)
    marks = _named_marks(view, reach) if lesson.from_table else _pair_marks(view)
    frame = reach * np.array([[-1.0, -1.0], [1.0, 1.0]])
    flat = lesson.map_figure("map", _("The map"), frame, [*under, *marks, *over], view.hint)
    shepard = charts.map_against(_("given distance"), lesson.dist, Z, pair)
    if not lesson.from_table and (data := DataView.of(lesson, pair)).is_canvas:
        return [*data.with_map(_pair_marks(data), flat), shepard]
    return [replace(flat, legend=[*flat.legend, *legend]), chart, shepard]


def _pair_marks(view: View) -> list[kit.Mark]:
    return [view.straight(), view.points(), *view.handles()]


def _named_marks(view: View, reach: float) -> list[kit.Mark]:
    """For the rows of a table of distances, whose labels are too long to stand as numbers."""
    labels = [view.lesson.samples.row_label(sample) for sample in range(len(view.xy))]
    points = replace(view.points(), labels=())
    if len(labels) > MOST_NUMBERED:
        return [view.straight(), points, *view.handles([labels[each] for each in view.picked])]
    tags = name_tags(view.xy, labels, view.picked, reach)
    return [view.straight(), *tags, points, *view.handles(["", ""])]
