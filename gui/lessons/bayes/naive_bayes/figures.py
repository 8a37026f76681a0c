"""The naive Bayes lesson's figures and table of all the features at once."""

import math
from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.bayes.naive import Factor
from gui import kit
from gui.lessons.bayes.naive_bayes.state import State
from gui.lessons.bayes.shared.logarithms import text_from_log
from gui.lessons.bayes.shared.wording import MOST_FACTORS
from gui.text import _

LOG_SMALLEST = math.log(5e-324)  # below this, a floating-point number is 0
MOST_MATCHED = 8  # features
MOST_APART = 30  # factors; more have no room for dots


def share_bars(
    lesson: State, title: str, names: Sequence[str], shares: Floats, chosen: int
) -> kit.Figure:
    """A group for each name, all faded but the `chosen` one. `shares` is (names, classes)."""
    heights, styles = shares[:, lesson.likeliest], lesson.samples.styles[lesson.likeliest]
    width = 0.76 / len(styles)
    marks = []
    for place, tops in enumerate(heights):
        lefts = place - 0.38 + width * np.arange(len(tops))
        alpha = 0.9 if place == chosen else 0.22
        rights = lefts + 0.92 * width
        marks.append(kit.bars_between(f"shares {place}", lefts, rights, tops, styles, alpha=alpha))
    y_axis = kit.Axis("", 0, 1.08 * heights.max() or 1)
    return kit.Figure("shares", title, kit.Axis.of_names("", names), y_axis, marks)


def factor_table(lesson: State, done: int, listed: int) -> kit.Table:
    """The last `listed` of the `done` factors, between what came before and the product."""
    labels, logs = lesson.likeliest, lesson.log_products

    def cells(name: str, logarithms: Floats) -> list[str]:
        return [name, *(text_from_log(logarithms[label], lesson.digits) for label in labels)]

    def factor_cells(factor: Factor) -> list[str]:
        name = lesson.condition(factor.feature)
        if factor.used[0]:
            return cells(name, factor.log_likelihood[0])
        return [name, *["–"] * len(labels)]

    headers = ["", *(str(lesson.samples.classes[label]) for label in labels)]
    prior, product = cells(_("prior"), logs[0]), cells(_("product"), logs[done])
    factors, first = lesson.factors[:done], max(done - listed, 0)
    rows = [
        kit.TableRow(cells(_("all earlier"), logs[first]) if first else prior),
        *(kit.TableRow(factor_cells(each), muted=not each.used[0]) for each in factors[first:]),
        kit.TableRow(product, current=True),
    ]
    return kit.Table(
        headers, rows, whole=lambda: [headers, prior, *map(factor_cells, factors), product]
    )


def _stacks(
    key: str, lesson: State, places: Integers, parts: Floats, half_width: float
) -> kit.Mark:
    """At each place, a bar divided among the classes. `parts` is (places, classes)."""
    tops, x = parts.cumsum(axis=1).ravel(), np.repeat(places, parts.shape[1]).astype(np.float64)
    bottoms, styles = tops - parts.ravel(), np.tile(lesson.samples.styles, len(places))
    return kit.bars_between(
        key, x - half_width, x + half_width, tops, styles, bottoms=bottoms, alpha=0.8
    )


def matches_left(lesson: State) -> Integers:
    """Each class's rows, as one feature after another must match the new sample."""
    samples, classes = lesson.samples, len(lesson.samples.classes)
    left = np.ones(len(samples), dtype=bool)
    counts = [np.bincount(samples.y, minlength=classes)]
    for feature in lesson.sample.known[:MOST_MATCHED]:
        left &= lesson.matching_rows(feature)
        counts.append(np.bincount(samples.y[left], minlength=classes))
    return np.array(counts)


def rows_left(lesson: State, counts: Integers) -> kit.Figure:
    marks = [_stacks("matches", lesson, np.arange(len(counts)), counts.astype(np.float64), 0.34)]
    marks += [
        kit.Label(f"left {place}", (place, each.sum()), str(each.sum()), bold=True)
        for place, each in enumerate(counts)
    ]
    x = kit.Axis.of_names(_("features that must match"), list(map(str, range(len(counts)))))
    y = kit.Axis("", 0, 1.3 * len(lesson.samples), whole=True)
    return kit.Figure("rows left", _("Rows like the new sample"), x, y, marks)


def running_result(lesson: State) -> kit.Figure:
    """Many factors soon give one class all the posterior, and only the logarithms differ."""
    return _posterior_bands(lesson) if len(lesson.factors) < MOST_FACTORS else log_sums(lesson)


def _factors_axis(lesson: State) -> kit.Axis:
    names = [_("prior"), *map(str, lesson.samples.names)]
    return kit.Axis.of_names(_("factors multiplied in"), names)


def _posterior_bands(lesson: State) -> kit.Figure:
    """How the classes share the posterior, from the prior on."""
    places = np.arange(len(lesson.factors) + 1)
    defined = ~np.isneginf(lesson.log_products).all(axis=1, keepdims=True)
    bands = _stacks("bands", lesson, places, lesson.running_posteriors * defined, 0.4)
    x = _factors_axis(lesson)
    y = kit.Axis("", 0, 1.04, (kit.Tick(0, "0"), kit.Tick(0.5, "0.5"), kit.Tick(1, "1")))
    return lesson.canvas.keyed(
        kit.Figure("bands", _("The posterior, factor by factor"), x, y, [bands])
    )


def log_sums(lesson: State) -> kit.Figure:
    """The logarithm of each product, factor by factor. A product of 0 falls out of view."""
    count, exact_logs = len(lesson.factors), lesson.log_products[:, lesson.likeliest]
    logs = np.maximum(exact_logs, -1e90)
    y_axis = kit.Axis.around(_("ln product"), logs[np.isfinite(exact_logs)])
    logs = np.maximum(logs, y_axis.low - y_axis.length)
    marks: list[kit.Mark] = []
    for label, heights in zip(lesson.likeliest, logs.T, strict=True):
        xy, color = (np.arange(count + 1), heights), lesson.samples.color(label)
        name, dots = str(lesson.samples.classes[label]), count <= MOST_APART
        marks.append(kit.Curve(f"sum {label}", xy, color=color, dots=dots, legend=name))
    if y_axis.low < LOG_SMALLEST:
        at, side = (0, LOG_SMALLEST), kit.Side.BELOW
        marks.append(kit.level_line("floor", LOG_SMALLEST, color=kit.ALARM))
        marks.append(kit.Label("floor name", at, _("underflow"), side, color=kit.ALARM))
    x_axis = kit.Axis(_("factors multiplied in"), -0.04 * count, 1.04 * count, whole=True)
    if count < MOST_FACTORS:
        x_axis = _factors_axis(lesson)
    return kit.Figure("log sums", _("The sum of the logarithms"), x_axis, y_axis, marks)
