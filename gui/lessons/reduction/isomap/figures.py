"""The pictures that several pages of the Isomap lesson show."""

from dataclasses import replace

import numpy as np

from algorithms.reduction.isomap import paths_from
from gui import kit
from gui.lessons.reduction.isomap.state import Search, State
from gui.lessons.reduction.shared import charts
from gui.lessons.reduction.shared.graph_figures import Overlay, bridge_marks, edge_marks
from gui.lessons.reduction.shared.views import View
from gui.text import _

MANY_POINTS = 200


def path_overlay(lesson: State) -> Overlay:
    def marks(view: View) -> list[kit.Mark]:
        xy = view.xy[lesson.path()]
        lines = [kit.Curve("path", xy, width=2.5), view.straight()]
        # The lines would be lost under many points, and would hide a few.
        if len(view.xy) > MANY_POINTS:
            halo = kit.Curve("path halo", xy, color=kit.PAPER.faded(0.8), width=5.5)
            return [view.points(), halo, *lines]
        halo = kit.Curve("path halo", xy, color=kit.INK.faded(0.22), width=17)
        return [halo, *lines, view.points()]

    straight = kit.LegendEntry(_("straight"), kit.FOCUS, kit.Swatch.DASHES)
    return Overlay(lesson, marks, [kit.LegendEntry(_("path"), kit.INK), straight])


def graph_with_pair(lesson: State) -> kit.Figure:
    view = lesson.data_view()
    marks = [*edge_marks(lesson, view), view.points(), view.straight()]
    if len(lesson.paths.bridges):
        marks.append(bridge_marks(view, lesson.paths.bridges))
    return view.figure([*marks, *view.handles()])


def search_tree(lesson: State, search: Search) -> kit.Figure:
    view, pair = lesson.data_view(), lesson.picked_rows()
    before = paths_from(lesson.paths.graph, pair.i)
    # Each edge grows out of the row that it is reached from.
    tips = np.where(search.reached, np.arange(len(before)), before)
    tree = view.edges("reached", np.column_stack([before, tips]), kit.INK.faded(0.75), 1.4)
    points = view.points(~search.reached, numbered=True)
    marks = [tree, view.spokes(search.newest, search.ways), points, *view.handles()]
    if search.newest not in pair:
        name = "" if points.labels else lesson.samples.row_label(search.newest)
        marks.append(kit.spot(f"newest {search.newest}", view.xy[search.newest], name))
    return view.figure(marks)


def geodesic_against_straight(lesson: State) -> kit.Figure:
    pair, dist, geodesic = lesson.picked_rows(), lesson.dist, lesson.paths.geodesic
    pairs, widest = charts.some_pairs(len(geodesic)), 1.08 * float(dist.max())
    labels = (_("straight"), _("along the graph"))
    picked = kit.Point(float(dist[pair]), float(geodesic[pair]))
    figure = charts.shepard_figure(_("All pairs"), labels, dist[pairs], geodesic[pairs], picked)
    return replace(figure, x=replace(figure.x, low=-0.03 * widest, high=widest))
