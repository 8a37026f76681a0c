"""The naive Bayes lesson's plots of all the features at once."""

import math

import numpy as np

from algorithms.arrays import Floats
from gui.lessons.bayes.naive_bayes.stage import Stage
from gui.lessons.bayes.shared.wording import LOG_SMALLEST
from gui.page.color import ALARM, FAINT
from gui.page.figure import Axis, Figure, Tick
from gui.page.marks import Box, Boxes, Card, Curve, Label, Line, Mark, Point, Side
from gui.text import _

MOST_MATCHED = 8  # features
MOST_APART = 30  # factors; more have no room for gaps or dots
MOST_BANDS = 100


def _stacks(key: str, stage: Stage, places: Floats, parts: Floats, half_width: float) -> Boxes:
    """At each place, a bar divided among the classes. `parts` is (places, classes)."""
    tops, x = parts.cumsum(axis=1).ravel(), np.repeat(places, parts.shape[1])
    bounds = np.column_stack([x - half_width, tops - parts.ravel(), x + half_width, tops])
    return Boxes(key, bounds, np.tile(stage.lesson.samples.styles, len(places)), alpha=0.8)


def dwindling(stage: Stage) -> Figure:
    """The rows that are left as one feature after another must match the new sample."""
    samples, classes = stage.lesson.samples, len(stage.lesson.samples.classes)
    left = np.ones(len(samples), dtype=bool)
    counts = [np.bincount(samples.y, minlength=classes)]
    for feature in stage.sample.known[:MOST_MATCHED]:
        left &= stage.matching(feature)
        counts.append(np.bincount(samples.y[left], minlength=classes))
    places = np.arange(len(counts), dtype=np.float64)
    marks: list[Mark] = [_stacks("matches", stage, places, np.array(counts, np.float64), 0.34)]
    marks += [
        Label(f"left {place}", Point(place, int(each.sum())), str(each.sum()), bold=True)
        for place, each in enumerate(counts)
    ]
    ticks = tuple(Tick(place, str(place)) for place in range(len(counts)))
    x = Axis(_("features that must match"), -0.6, len(counts) - 0.4, ticks)
    y = Axis("", 0, 1.18 * len(samples), whole=True)
    return Figure("dwindling", _("Rows like the new sample"), x, y, marks)


def swing(stage: Stage, done: int) -> Figure:
    """How the classes share the posterior after each of the first `done` factors."""
    count = len(stage.factors)
    stride = math.ceil(count / MOST_BANDS)
    places = np.arange(done, -1, -stride)[::-1]
    defined = ~np.isneginf(stage.log_products[places]).all(axis=1, keepdims=True)
    half_width = 0.4 if count <= MOST_APART else stride / 2
    marks: list[Mark] = [
        Card(f"waiting {place}", Box(place - 0.4, 0, place + 0.4, 1), (), fill=FAINT.faded(0.45))
        for place in range(done + 1, count + 1)
        if count <= MOST_APART
    ]
    shares = stage.posteriors[places] * defined
    marks.append(_stacks("swing", stage, places.astype(np.float64), shares, half_width))
    x = Axis(_("factors multiplied in"), -0.6 * stride, count + 0.6 * stride, whole=True)
    y = Axis("", 0, 1.04, (Tick(0, "0"), Tick(0.5, "0.5"), Tick(1, "1")))
    return Figure("swing", _("The posterior, factor by factor"), x, y, marks)


def trail(stage: Stage) -> Figure:
    """The logarithm of each product, factor by factor. A product of 0 plunges out of view."""
    samples, count = stage.lesson.samples, len(stage.factors)
    exact_logs = stage.log_products[:, stage.worked]
    logs = np.maximum(exact_logs, -1e90)
    y_axis = Axis.around(_("ln product"), logs[np.isfinite(exact_logs)])
    logs = np.maximum(logs, y_axis.low - y_axis.length)
    marks: list[Mark] = [
        Curve(
            f"trail {label}",
            np.column_stack([np.arange(len(heights)), heights]),
            color=samples.color(label),
            dots=count <= MOST_APART,
        )
        for label, heights in zip(stage.worked, logs.T, strict=True)
    ]
    if y_axis.low < LOG_SMALLEST:
        floor = np.array([0.0, 1.0, -LOG_SMALLEST])
        marks.append(Line("floor", floor, color=ALARM, width=1, dashed=True))
        at = Point(0, LOG_SMALLEST)
        marks.append(Label("floor name", at, _("underflow"), Side.BELOW, color=ALARM))
    x_axis = Axis(_("factors multiplied in"), -0.04 * count, 1.04 * count, whole=True)
    return Figure("trail", _("The sum of the logarithms"), x_axis, y_axis, marks)
