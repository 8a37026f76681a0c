"""The pages that Isomap and LLE share: the graph at the start, and the unrolling at the end."""

from dataclasses import replace

import numpy as np

from algorithms.arrays import Integers
from algorithms.reduction.isomap import DETOUR, SPARSE_K
from gui import kit
from gui.lessons.reduction.shared import graph_figures
from gui.lessons.reduction.shared.graph_figures import Overlay
from gui.lessons.reduction.shared.graph_lesson import GraphLesson
from gui.lessons.reduction.shared.reduction import in_plane
from gui.lessons.reduction.shared.unrolling import unrolled
from gui.lessons.reduction.shared.views import SHEET, DataView, View, aside
from gui.page.arithmetic import total, worked
from gui.text import _

PIECE_COLORS = 10


def opening(lesson: GraphLesson, title: str, caption: str) -> kit.Page:
    view, (m, d) = DataView.of(lesson), lesson.samples.X.shape
    sizes = f"m = {m},  d = {d},  d′ = {lesson.dimensions}"
    figures = [view.figure([view.points()])]
    if lesson.dimensions < d:
        figures.append(graph_figures.projection(lesson))
    return kit.Page(
        title,
        caption,
        figures,
        [kit.Formula(r"x_i \in \mathbb{R}^{d} \to z_i \in \mathbb{R}^{d'}", [sizes])],
    )


def neighbors(lesson: GraphLesson, title: str, caption: str, *beside: kit.Figure) -> kit.Page:
    i = lesson.picked_rows()[0]
    Q = lesson.near.Q[i]
    rows = [lesson.samples.row_label(other) for other in Q]
    listed = ", ".join(rows if len(rows) <= 5 else [*rows[:3], "…", rows[-1]])
    lines = [
        f"{lesson.entry('Q', i)} = {listed}",
        _("The furthest is {reach} away.", reach=lesson.digits(lesson.dist[i, Q[-1]])),
    ]
    return kit.Page(
        title,
        caption,
        [graph_figures.neighborhood(lesson, i), *beside],
        [kit.Formula(r"|Q_i| = k", lines)],
        values={"neighbors": lesson.samples.rows[Q] + 1},
    )


def short_circuit_notes(lesson: GraphLesson) -> list[str]:
    """For the page that first shows the whole graph."""
    note = _(
        "The red edges look like short circuits: with k = {k}, the way round is over {times} "
        "times as long.",
        k=SPARSE_K,
        times=DETOUR,
    )
    return [note] if len(lesson.short_circuits) else []


def apart(lesson: GraphLesson, caption: str, bridges: Integers) -> kit.Page:
    largest_first = np.argsort(-np.bincount(lesson.near.pieces), kind="stable")
    view, pieces = lesson.data_view(), np.argsort(largest_first)[lesson.near.pieces]
    points = replace(view.points(), styles=pieces % PIECE_COLORS)
    joins = graph_figures.bridge_marks(view, bridges)
    figure = view.figure([*graph_figures.edge_marks(lesson, view), points, joins])
    sizes = np.bincount(pieces).tolist()
    lines: list[kit.Working] = [
        _("The rows in each of the {count} pieces:", count=len(sizes)),
        worked("m", total(sizes), equals=len(lesson.samples)),
    ]
    return kit.Page(
        _("The graph falls apart"),
        caption,
        [replace(figure, legend=(), scale=None)],
        [kit.Formula("", lines)],
        values={"pieces": len(sizes)},
        offers=lesson.remedies(),
        alarm=True,
    )


def unrolling(overlay: Overlay, formula: kit.Formula, share: float) -> kit.Page:
    lesson, axis = overlay.lesson, kit.Axis("", -1.08, 1.08)
    data = lesson.data_view()
    view = View(lesson, unrolled(data.xy, in_plane(lesson.embedding), share), data.picked)
    figure = kit.diagram(SHEET, _("On the way to the map"), axis, axis, overlay.marks(view))
    return kit.Page(
        _("Unrolling"),
        _(
            "Each point travels to its new coordinates. Only the end is computed; the way "
            "there is drawn to let the eye follow."
        ),
        [lesson.canvas.keyed(figure), replace(aside(data.figure([data.points()])), key="inset")],
        [formula],
    )


def result(overlay: Overlay, chart: kit.Figure, formula: kit.Formula, caption: str) -> kit.Page:
    lesson = overlay.lesson
    data = lesson.data_view()
    view = View(lesson, in_plane(lesson.embedding), data.picked)
    flat = lesson.map_figure("map", _("The map"), lesson.embedding, overlay.marks(view), view.hint)
    flat = replace(flat, legend=[*flat.legend, *overlay.legend()])
    if lesson.dimensions == 1:
        flat = replace(flat, equal=False)
    return kit.Page(
        _("The finished map"),
        caption,
        data.with_map(overlay.marks(data), flat, chart),
        [formula],
        offers=[*lesson.remedies(), lesson.passing_on()],
        alarm=lesson.is_too_sparse or len(lesson.short_circuits) > 0,
    )
