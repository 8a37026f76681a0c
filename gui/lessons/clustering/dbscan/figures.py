"""The circles, links and chart that the pages of the DBSCAN lesson show."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from gui import kit
from gui.lessons.clustering.dbscan.settings import POINT, SEEDS
from gui.lessons.clustering.dbscan.state import Growth, State
from gui.page.parameters import LARGEST_NUMBER
from gui.text import _

CIRCLE = kit.unit_circle(72)
MOST_LINKS, MOST_ARROWS, MOST_CHARTED = 3000, 30, 300
HEIGHT_ON_A_LINE = 0.15  # of the vertical axis, which with one feature measures nothing


def _semi_axes(lesson: State) -> Floats:
    """Of the ε ball in the table's units."""
    canvas = lesson.canvas
    semi_axes = np.full(2, HEIGHT_ON_A_LINE * canvas.axes[1].length)
    semi_axes[: len(canvas.shown)] = lesson.model.eps_ * lesson.scaling.spread[canvas.shown]
    return semi_axes


def ball(lesson: State, sample: int, key: str = "ball") -> kit.Curve:
    """It goes over the points, since a crowd of them would hide it."""
    outline = lesson.canvas.xy[sample] + CIRCLE * _semi_axes(lesson)
    return kit.Curve(key, outline, color=kit.FOCUS, width=1.8, fill=kit.FOCUS.faded(0.08))


def spokes(lesson: State, sample: int, others: Integers) -> kit.Segments:
    xy = lesson.canvas.xy
    return kit.drops("spokes", xy[others], xy[np.full_like(others, sample)], color=kit.FOCUS)


def circled(lesson: State, sample: int) -> list[kit.Mark]:
    """With spokes, since the eye cannot tell whether a point on the rim is inside."""
    return [spokes(lesson, sample, lesson.neighbours(sample)), ball(lesson, sample)]


def only(lesson: State, samples: Integers | Sequence[int]) -> Mask:
    """For `dimmed`: all the others."""
    return ~np.isin(np.arange(len(lesson.samples)), samples)


def hollow(lesson: State, labels: Integers, chosen: Mask, legend: str) -> kit.Points:
    """To lie over the samples' own marks."""
    xy, styles = lesson.canvas.xy[chosen], lesson.styles_of(labels)[chosen]
    return kit.Points("hollow", xy, styles, hollow=True, size=1.1, legend=legend)


def queue(lesson: State, samples: Integers) -> kit.Points:
    """To lie under the samples' own marks, as rings."""
    xy, styles = lesson.canvas.xy[samples], lesson.styles_of(lesson.labels[samples])
    return kit.Points("queue", xy, styles, ids=samples, hollow=True, size=2)


def links(lesson: State, growth: Growth, reached: int | None = None) -> kit.Segments:
    """From each sample to the core object that brought it in."""
    xy = lesson.canvas.xy
    shown = slice(1, reached, 1 + len(growth.order) // MOST_LINKS)
    starts, ends = xy[growth.sources[shown]], xy[growth.order[shown]]
    color = lesson.color(growth.label).faded(0.55)
    return kit.Segments(f"links {growth.label}", starts, ends, color=color, width=1.5)


def chain(lesson: State, key: str, samples: Sequence[int]) -> list[kit.Mark]:
    xy = lesson.canvas.xy[list(samples)]
    if len(xy) > MOST_ARROWS:
        return [kit.Curve(key, xy, color=kit.FOCUS)]
    return [
        kit.Arrow(f"{key} {place}", tail, head, color=kit.FOCUS)
        for place, (tail, head) in enumerate(pairwise(xy))
    ]


def _radius_changes(lesson: State, eps: float) -> tuple[kit.Change, ...]:
    """The circle stays on its row, although the first seed may change."""
    (row,) = lesson.row_numbers([lesson.circled()])
    eps = float(f"{np.clip(eps, 0, LARGEST_NUMBER):.3g}")
    return (*lesson.changing_radius(eps), POINT.to(row))


def radius_handle(lesson: State) -> kit.Handle:
    """At the first of the rim's four ends that is in view, or else at the canvas's edge."""
    canvas, (x, y) = lesson.canvas, lesson.canvas.axes
    centre, spread = canvas.xy[lesson.circled()], lesson.scaling.spread[canvas.shown]

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        offset = (np.array(to) - centre)[: len(spread)]
        return _radius_changes(lesson, float(np.linalg.norm(offset / spread)))

    ways = [(0, -1), (0, 1)] * (len(spread) > 1) + [(1, 0), (-1, 0)]
    ends = centre + ways * _semi_axes(lesson)
    clipped = ends.clip((x.low, y.low), (x.high, y.high))
    return kit.Handle("eps", clipped[(clipped == ends).all(axis=1).argmax()], drag, "ε")


def centre_handle(lesson: State) -> kit.Handle:
    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        sample = int(lesson.distances_on_screen(to).argmin())
        return (POINT.to(*lesson.row_numbers([sample])),)

    return kit.Handle("point", lesson.canvas.xy[lesson.circled()], drag)


def seed_handle(lesson: State, growth: Growth) -> kit.Handle:
    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        left = lesson.cores_left(growth.label)
        seed = left[lesson.distances_on_screen(to)[left].argmin()]
        seeds = [*lesson.model.seeds_[: growth.label], seed]
        return (SEEDS.to(tuple(lesson.row_numbers(seeds))),)

    return kit.Handle("seed", lesson.canvas.xy[growth.seed.o], drag, "o")


def cores(lesson: State, over: Sequence[kit.Mark] = (), *, numbered: bool = True) -> kit.Figure:
    is_core, unassigned = lesson.model.is_core_, lesson.labels_before(0)
    others = hollow(lesson, unassigned, ~is_core, _("not a core object"))
    points = replace(lesson.points(numbered=numbered), legend=_("core object"))
    return lesson.figure([points, others, *over])


def radius_chart(lesson: State) -> kit.Figure:
    dist, eps = np.sort(lesson.core_distances), lesson.model.eps_
    order = np.argsort(lesson.core_distances)
    ranks = np.unique(np.linspace(0, len(dist) - 1, MOST_CHARTED).round().astype(np.intp))
    xy = np.column_stack([ranks + 1, dist[ranks]])
    styles, rows = np.full(len(xy), kit.NO_CLASS), lesson.samples.rows[order[ranks]]
    y = kit.Axis.from_zero(_("distance"), dist)
    grip = (1 + 0.15 * (len(dist) - 1), min(eps, y.high))
    marks = [
        kit.Curve("chord", xy[[0, -1]], color=kit.MUTED, width=1, dashed=True),
        kit.Curve("curve", xy, color=kit.MODEL),
        kit.Points("samples", xy, styles, rows=rows, size=0.6),
        kit.level_line("level", eps, color=kit.FOCUS, width=1.8),
        kit.Handle("eps", grip, lambda to: _radius_changes(lesson, to.y), "ε"),
    ]
    x = replace(kit.Axis.around(_("samples, sorted by that distance"), xy[:, 0], 0.03), whole=True)
    title = _(
        "The radius that takes in {count} {count:sample|samples}", count=lesson.model.min_points
    )
    return kit.Figure("radius", title, x, y, marks, hint=_("Drag ε up or down"))
