"""The pictures of the ROC lesson: the two curves, drawn as far as the threshold has come."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np

from algorithms.arrays import Floats, Integers
from gui import kit
from gui.lessons.evaluation.roc.state import State
from gui.lessons.evaluation.shared.figures import on_data, row_list
from gui.lessons.evaluation.shared.settings import THRESHOLD
from gui.page.marks import PointLike
from gui.text import _

MOST_VERTICES = 1500
MOST_FILLED = 250  # vertices of an area
MOST_DOTTED = 30
MOST_TICKED = 12  # rows of a class, up to which the axis has a tick for each

dashes = partial(kit.Segments, color=kit.MUTED, width=1, dashed=True)
dot = partial(kit.spot, "now")


def share_axis(label: str, count: int = 0) -> kit.Axis:
    if not 0 < count <= MOST_TICKED:
        return kit.Axis(label, -0.05, 1.05)
    texts = {n: f"{n}/{count}" for n in range(0, count, math.ceil(count / 6))}
    texts |= {0: "0", count: "1"}
    ticks = tuple(kit.Tick(n / count, texts.get(n, "")) for n in range(count + 1))
    return kit.Axis(label, -0.05, 1.05, ticks)


def thinned_positions(count: int, most: int) -> Integers:
    """Evenly spaced, with the first and the last."""
    return np.unique(np.linspace(0, count - 1, min(count, most)).round().astype(np.intp))


def rows(
    lesson: State, threshold: float | None, focus: Integers | Sequence[int] = ()
) -> kit.Figure:
    """At the side: the canvas where the threshold is a boundary on it, or else the list."""
    if lesson.ready is None and threshold is not None and lesson.canvas.shows_model:
        return on_data(lesson, threshold, focus=int(focus[0]) if len(focus) == 1 else None)
    return row_list(lesson, lesson.ranking.order, threshold, focus=focus, side=True)


def roc(lesson: State, *marks: kit.Mark, cut: int | None = None, hint: str = "") -> kit.Figure:
    """As far as a cut, or else whole."""
    cut = lesson.last_cut if cut is None else cut
    x = share_axis(_("false positive rate FPR"), lesson.ranking.m_minus)
    y = share_axis(_("true positive rate TPR"), lesson.ranking.m_plus)
    chance = dashes("chance", (0, 0), (1, 1), legend=_("guessing"))
    curve = _curve(lesson, lesson.roc_points, cut)
    return kit.plot("roc", _("ROC curve"), x, y, [chance, curve, *marks], hint=hint)


def pr(lesson: State, *marks: kit.Mark, cut: int | None = None, hint: str = "") -> kit.Figure:
    cut, share = lesson.last_cut if cut is None else cut, lesson.ranking.positive_share
    chance = dashes("chance", (0, share), (1, share), legend=_("guessing"))
    curves = [_curve(lesson, lesson.pr_points, cut - 1)] if cut else []
    x, y = share_axis(_("recall R"), lesson.ranking.m_plus), share_axis(_("precision P"))
    return kit.plot("pr", _("P-R curve"), x, y, [chance, *curves, *marks], hint=hint)


def roc_so_far(lesson: State, cut: int) -> kit.Figure:
    """As far as a cut, with its point marked."""
    FPR, TPR = at = lesson.roc_points[cut]
    level = dashes("TPR", (0, TPR), at, color=kit.FOCUS)
    upright = dashes("FPR", (FPR, 0), at, color=kit.FOCUS)
    return roc(lesson, level, upright, dot(at), cut=cut)


def with_handles(lesson: State) -> list[kit.Figure]:
    """Both curves, on each of which the threshold can be dragged."""
    hint = _("Drag the threshold along the curve")
    on_roc = _handle(lesson, "t", lesson.roc_points, first_cut=0)
    on_pr = [_handle(lesson, "t on P-R", lesson.pr_points, first_cut=1)] if lesson.cut else []
    return [
        roc(lesson, area(lesson, kit.MODEL.faded(0.1)), on_roc, hint=hint),
        pr(lesson, *on_pr, hint=hint if on_pr else ""),
    ]


def area(
    lesson: State, color: kit.Color, key: str = "area", corner: PointLike = (1, 0)
) -> kit.Curve:
    """Between the ROC curve and a corner of the square."""
    points = lesson.roc_points[thinned_positions(len(lesson.roc_points), MOST_FILLED)]
    return kit.Curve(key, np.vstack([points, corner]), color=color.faded(0), fill=color)


def rectangles(lesson: State) -> kit.Mark:
    corners = lesson.pr_points[np.diff(lesson.ranking.TP) > 0]
    R, P = corners[thinned_positions(len(corners), MOST_VERTICES)].T
    gap, style = 0.004 if len(R) <= MOST_DOTTED else 0.0, lesson.samples.styles[1]
    return kit.bars_between("rectangles", np.append(0, R[:-1]) + gap, R - gap, P, style, alpha=0.25)


def _curve(lesson: State, points: Floats, last: int) -> kit.Curve:
    shown = thinned_positions(len(points), MOST_VERTICES)
    xy = points[np.append(shown[shown < last], last)]
    return kit.Curve("curve", xy, color=kit.MODEL, width=2.5, dots=lesson.last_cut <= MOST_DOTTED)


def _handle(lesson: State, key: str, points: Floats, first_cut: int) -> kit.Handle:
    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        nearest = int(((points - to) ** 2).sum(axis=1).argmin())
        return (THRESHOLD.to(lesson.threshold_of(nearest + first_cut)),)

    return kit.Handle(key, points[lesson.cut - first_cut], drag, "t")
