"""The pages before there is a query: keeping the rows, and scaling their columns."""

from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.scaling import Scaling
from algorithms.neighbors import KNearestNeighbors
from gui.engine.lesson import Lesson
from gui.kit.excerpts import row_excerpt
from gui.kit.lines import for_row
from gui.lessons.bayes.knn.settings import SCALING
from gui.lessons.bayes.shared.distances import short
from gui.page.bars import MOST_BARS, Bar, bar_chart
from gui.page.color import MODEL
from gui.page.figure import Figure
from gui.page.numbers import bracketed
from gui.page.page import Formula, Offer, Page
from gui.page.pieces import Fraction, Result
from gui.page.spelling import Working
from gui.text import Text, _

SWAMPING = 10  # times the range of every other feature
MOST_WORKED = 3


def swamping(lesson: Lesson, model: KNearestNeighbors) -> tuple[list[str], list[Offer]]:
    """A note and its remedy, where one feature's unit decides every distance."""
    ranges = np.ptp(lesson.samples.X, axis=0)
    if model.scaling != "none" or model.metric == "mahalanobis" or len(ranges) < 2:
        return [], []
    second, widest = ranges.argsort()[-2:]
    if not 0 < SWAMPING * ranges[second] <= ranges[widest]:
        return [], []
    note = _(
        "The range of {name} is {range}, and no other feature's is over {other}, so it all but "
        "decides the distance alone.",
        name=lesson.samples.names[widest],
        range=short(ranges[widest], lesson.digits),
        other=short(ranges[second], lesson.digits),
    )
    return [note], [Offer(Text("Standardise the features"), (SCALING.to("standard"),))]


def feature_bars(lesson: Lesson, key: str, title: str, amounts: Floats) -> Figure:
    """Of many features, those with the largest amounts."""
    shown = np.sort(np.argsort(-amounts, kind="stable")[:MOST_BARS])
    names = lesson.samples.names
    bars = [
        Bar(str(names[each]), amounts[each], short(amounts[each], lesson.digits), MODEL)
        for each in shown.tolist()
    ]
    if len(shown) < len(amounts):
        title = _("{title} ({n} of {total} columns)", title=title, n=len(shown), total=len(amounts))
    return bar_chart(key, title, bars, float(amounts.max()))


def _figures(lesson: Lesson, model: KNearestNeighbors, scaling: Scaling | None) -> list[Figure]:
    samples, canvas = lesson.samples, lesson.canvas
    if scaling is None:
        rows = row_excerpt(samples, samples.features, _("The rows that are kept"), canvas.shown)
        title, X = _("The range of each feature"), samples.X
    else:
        decimals = lesson.digits.decimals
        columns = [
            replace(column, values=((column.values - centre) / spread).round(decimals))
            for column, centre, spread in zip(
                samples.features, scaling.centre, scaling.spread, strict=True
            )
        ]
        rows = row_excerpt(samples, columns, _("The rows after scaling"), canvas.shown)
        title, X = _("The ranges after scaling"), scaling.apply(samples.X)
    ranges = feature_bars(lesson, "ranges", title, np.ptp(X, axis=0))
    return [canvas.figure([canvas.points()], equal=model.scaling == "none"), rows, ranges]


def store(lesson: Lesson, model: KNearestNeighbors) -> Page:
    samples = lesson.samples
    notes, offers = swamping(lesson, model)
    return Page(
        _("Keep every row"),
        _("There is nothing to train: all the work waits until a new sample has to be classified."),
        _figures(lesson, model, None),
        [Formula(r"D = \{(z_1, y_1), \ldots, (z_m, y_m)\}", [f"m = {len(samples)}"])],
        values={"rows": len(samples)},
        notes=notes,
        offers=offers,
    )


def scale(lesson: Lesson, model: KNearestNeighbors) -> Page:
    samples, scaling = lesson.samples, model.space_.scaling
    scaled = scaling.apply(samples.X[0])

    def spelled(value: float) -> str:
        return short(value, lesson.digits)

    lines: list[Working] = [for_row(samples.row_label(0))]
    for each in np.sort(np.ptp(samples.X, axis=0).argsort()[-MOST_WORKED:]).tolist():
        shifted = f"{spelled(samples.X[0, each])} − {bracketed(spelled(scaling.centre[each]))}"
        fraction = Fraction(shifted, spelled(scaling.spread[each]))
        lines.append([f"{samples.names[each]}:", fraction, "=", Result(spelled(scaled[each]))])
    if model.scaling == "standard":
        latex = r"z_j \leftarrow \frac{z_j - \mu_j}{\sigma_j}"
        caption = _(
            "Each feature is measured in its own standard deviations (over m), so that no unit "
            "outweighs the others. The new sample is scaled in the same way."
        )
    else:
        latex = r"z_j \leftarrow \frac{z_j - \min_j}{\max_j - \min_j}"
        caption = _(
            "Each feature is made to run from 0 to 1, so that no unit outweighs the others. The "
            "new sample is scaled in the same way."
        )
    return Page(
        _("Put the features on one scale"),
        caption,
        _figures(lesson, model, scaling),
        [Formula(latex, lines)],
        values={"centre": scaling.centre, "spread": scaling.spread},
        offers=[Offer(Text("Use the raw values"), (SCALING.to("none"),))],
    )
