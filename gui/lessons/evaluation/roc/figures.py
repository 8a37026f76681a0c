"""The pictures of the ROC lesson: the two curves, drawn as far as the threshold has come."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.evaluation import Ranking, cost_curve
from gui.lessons.evaluation.shared import trial_figures
from gui.lessons.evaluation.shared.data_view import shows_model
from gui.lessons.evaluation.shared.settings import THRESHOLD
from gui.lessons.evaluation.shared.trial import Trial
from gui.page.color import FOCUS, MODEL, MUTED, Color
from gui.page.figure import Axis, Figure, LegendEntry, Swatch, Tick
from gui.page.marks import Boxes, Curve, Handle, Label, Mark, Point, Segments, Side
from gui.page.parameters import Change
from gui.text import _

MOST_VERTICES = 1500
MOST_FILLED = 250  # a longer outline is stroked but not filled
MOST_DOTTED = 30
MOST_RULED = 12  # rows of a class, up to which the axis has a tick for each


def share_axis(label: str, count: int | None = None) -> Axis:
    ticks = None
    if count and count <= MOST_RULED:
        named = range(0, count + 1, math.ceil(count / 6))
        ticks = tuple(
            Tick(n / count, str(n // count) if n % count == 0 else f"{n}/{count}" * (n in named))
            for n in range(count + 1)
        )
    return Axis(label, -0.05, 1.05, ticks)


def thinned_positions(count: int, most: int) -> Integers:
    """Evenly spaced, with the first and the last."""
    return np.unique(np.linspace(0, count - 1, min(count, most)).round().astype(np.intp))


def dashes(key: str, start: Point, end: Point, color: Color = MUTED) -> Segments:
    return Segments(key, np.array([start]), np.array([end]), color=color, width=1, dashed=True)


def roc_frame(y: Integers, marks: Sequence[Mark] = (), hint: str = "") -> Figure:
    m_plus = int(y.sum())
    x_axis = share_axis(_("false positive rate FPR"), len(y) - m_plus)
    y_axis = share_axis(_("true positive rate TPR"), m_plus)
    marks = [dashes("chance", Point(0, 0), Point(1, 1)), *marks]
    legend = [LegendEntry(_("guessing"), MUTED, Swatch.DASHES)]
    return Figure("roc", _("ROC curve"), x_axis, y_axis, marks, legend=legend, hint=hint)


@dataclass(frozen=True, eq=False)
class Curves:
    trial: Trial
    ranking: Ranking

    @cached_property
    def roc_points(self) -> Floats:
        return self.ranking.roc_curve()

    @cached_property
    def pr_points(self) -> Floats:
        return self.ranking.pr_curve()

    @cached_property
    def cost_points(self) -> Floats:
        return cost_curve(self.ranking)

    @property
    def last(self) -> int:
        return len(self.ranking.thresholds) - 1

    def threshold_of(self, cut: int) -> float:
        return float(self.ranking.thresholds[cut]) if cut else trial_figures.above_all(self.trial)

    def passed(self, before: int, cut: int) -> Integers:
        """The test rows that the threshold passes between two cuts."""
        ranking = self.ranking
        start, end = (int(ranking.TP[each] + ranking.FP[each]) for each in (before, cut))
        return ranking.order[start:end]

    def rows(
        self, threshold: float | None, focus: Integers | None = None, *, final: bool = False
    ) -> Figure:
        """The canvas where the threshold can be seen on it as a boundary; otherwise the list."""
        trial = self.trial
        if trial.column is None and threshold is not None and shows_model(trial.canvas):
            alone = int(focus[0]) if focus is not None and len(focus) == 1 else None
            return trial_figures.on_data(trial, threshold, focus=alone)
        order = self.ranking.order
        return trial_figures.row_list(trial, order, threshold, focus=focus, draggable=final)

    def ranked(self) -> Figure:
        """The list, at the place where a perfect order would change class."""
        return trial_figures.row_list(self.trial, self.ranking.order, around=self.ranking.m_plus)

    def roc(self, reach: int, marks: Sequence[Mark] = (), hint: str = "") -> Figure:
        return roc_frame(self.trial.y, [self._curve(self.roc_points, reach + 1), *marks], hint)

    def pr(self, reach: int, marks: Sequence[Mark] = (), hint: str = "") -> Figure:
        share = float(self.trial.y.mean())
        marks = [
            dashes("chance", Point(0, share), Point(1, share)),
            *([self._curve(self.pr_points, reach)] if reach else []),
            *marks,
        ]
        x_axis = share_axis(_("recall R"), self.ranking.m_plus)
        legend = [LegendEntry(_("guessing"), MUTED, Swatch.DASHES)]
        y_axis = share_axis(_("precision P"))
        return Figure("pr", _("P-R curve"), x_axis, y_axis, marks, legend=legend, hint=hint)

    def so_far(self, cut: int) -> list[Figure]:
        """Both curves as far as a cut, with its point marked."""
        at = Point.of(self.roc_points[cut])
        on_roc: list[Mark] = [
            dashes("TPR", Point(0, at.y), at, FOCUS),
            dashes("FPR", Point(at.x, 0), at, FOCUS),
            Label("now", at, "", color=FOCUS, dot=True),
        ]
        on_pr = [Label("now", Point.of(self.pr_points[cut - 1]), "", color=FOCUS, dot=True)]
        return [self.roc(cut, on_roc), self.pr(cut, on_pr if cut else [])]

    def with_handles(self, cut: int) -> list[Figure]:
        hint = _("Drag the threshold along the curve")
        on_roc = self._handle("t", self.roc_points, cut, first_cut=0)
        on_pr = [self._handle("t on P-R", self.pr_points, cut, first_cut=1)] if cut else []
        return [
            self.roc(self.last, [self.area((1, 0), MODEL.faded(0.1)), on_roc], hint),
            self.pr(self.last, on_pr, hint if cut else ""),
        ]

    def area(self, corner: tuple[int, int], color: Color, key: str = "area") -> Curve:
        """Between the ROC curve and a corner of the square."""
        points = self.roc_points[thinned_positions(len(self.roc_points), MOST_FILLED)]
        return Curve(key, np.vstack([points, corner]), color=color.faded(0), fill=color)

    def rectangles(self) -> Boxes:
        R, P = self.pr_points[np.diff(self.ranking.TP) > 0].T
        shown = thinned_positions(len(R), MOST_VERTICES)
        R, P = R[shown], P[shown]
        gap = 0.004 if len(R) <= MOST_DOTTED else 0.0
        bounds = np.column_stack([np.append(0, R[:-1]) + gap, np.zeros(len(R)), R - gap, P])
        return Boxes("rectangles", bounds, np.full(len(R), self.trial.samples.styles[1]), 0.25)

    def balance(self, text: str) -> list[Mark]:
        value = self.ranking.break_even()
        spot = Label(
            "balance", Point(value, value), text, Side.LEFT, color=FOCUS, bold=True, dot=True
        )
        return [dashes("equal", Point(0, 0), Point(1, 1), FOCUS), spot]

    def _curve(self, points: Floats, count: int) -> Curve:
        shown = thinned_positions(len(points), MOST_VERTICES)
        xy = points[np.append(shown[shown < count - 1], count - 1)]
        return Curve("curve", xy, color=MODEL, width=2.5, dots=self.last <= MOST_DOTTED)

    def _handle(self, key: str, points: Floats, cut: int, first_cut: int) -> Handle:
        def drag(to: Point) -> tuple[Change, ...]:
            nearest = int(((points - to) ** 2).sum(axis=1).argmin())
            return (THRESHOLD.to(self.threshold_of(nearest + first_cut)),)

        return Handle(key, Point.of(points[cut - first_cut]), drag, "t")
