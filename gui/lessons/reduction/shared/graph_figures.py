"""The pictures of the neighbour graph, and of the map that comes from it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Integers
from gui import kit
from gui.lessons.reduction.shared.graph_lesson import GraphLesson
from gui.lessons.reduction.shared.reduction import in_plane
from gui.lessons.reduction.shared.views import DataView, View, aside
from gui.page.color import shades
from gui.text import _


@dataclass(frozen=True)
class Overlay:
    """The graph, and over it what a lesson follows from the data to the map."""

    lesson: GraphLesson
    own_marks: Callable[[View], list[kit.Mark]]  # with the samples among them
    own_legend: Sequence[kit.LegendEntry] = ()

    def marks(self, view: View) -> list[kit.Mark]:
        return [*edge_marks(self.lesson, view), *self.own_marks(view), *view.handles()]

    def legend(self) -> list[kit.LegendEntry]:
        if len(self.lesson.short_circuits):
            return [*self.own_legend, kit.LegendEntry(_("short circuit"), kit.ALARM)]
        return [*self.own_legend]

    def on_data(self) -> kit.Figure:
        view = self.lesson.data_view()
        return view.figure(self.marks(view), self.legend())


def edge_marks(lesson: GraphLesson, view: View) -> list[kit.Mark]:
    opacity = min(3 / lesson.k, 0.8)
    # Seen on three of many features, neighbours lie far apart and their edges cover the points.
    if isinstance(view, DataView) and len(lesson.samples.features) > 3:
        opacity *= 0.4
    return [
        view.edges("edges", lesson.near.edges, kit.MUTED.faded(opacity)),
        view.edges("edges across", lesson.short_circuits, kit.ALARM, 2),
    ]


def bridge_marks(view: View, bridges: Integers) -> kit.Segments:
    return replace(view.edges("bridges", bridges, kit.INK, 3.5), legend=_("bridge"))


def neighborhood(lesson: GraphLesson, i: int) -> kit.Figure:
    """The data, with all but row i and its neighbours dimmed."""
    view, Q = lesson.data_view(), lesson.near.Q[i]
    points = view.points(~np.isin(np.arange(len(lesson.samples)), [i, *Q]), numbered=True)
    return view.figure([view.spokes(i, Q), points, *view.handles("i")])


def projection(lesson: GraphLesson) -> kit.Figure:
    """What a linear method makes of the same data."""
    title = _("For comparison: projected by PCA")
    xy = in_plane(lesson.projected_by_pca[:, : lesson.dimensions])
    return aside(lesson.map_figure("projection", title, xy, [lesson.canvas.copies(xy)]))


def map_so_far(lesson: GraphLesson, axes: int) -> kit.Figure:
    """Its first few coordinates, coloured by the last of them, in the frame of the whole."""
    xy = in_plane(lesson.embedding) * (np.arange(2) < axes)
    points = replace(lesson.canvas.copies(xy), styles=shades(xy[:, max(axes - 1, 0)]))
    return aside(lesson.map_figure("so far", _("The map so far"), lesson.embedding, [points]))
