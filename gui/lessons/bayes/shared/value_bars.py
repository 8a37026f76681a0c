"""How one feature's values fall in each class, as bars side by side."""

from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats, Integers
from gui.lessons.bayes.shared.new_sample import NewSample, window
from gui.page.color import FOCUS
from gui.page.figure import Axis, Figure, Tick
from gui.page.marks import Boxes, Line, Mark
from gui.text import _

MOST_GROUPS = 5
BINS = 10


def _group(
    key: str, middle: float, room: float, heights: Floats, styles: Integers, alpha: float
) -> Boxes:
    width = 0.76 * room / len(heights)
    lefts = middle - 0.38 * room + width * np.arange(len(heights))
    bounds = np.column_stack([lefts, 0 * lefts, lefts + 0.92 * width, heights])
    return Boxes(key, bounds, styles, alpha)


def grouped_bars(
    title: str,
    names: Sequence[str],
    heights: Floats,
    styles: Integers,
    chosen: int,
    *,
    whole: bool = False,
) -> Figure:
    """A group for each name, all faded but the `chosen` one. `heights` is (names, styles)."""
    marks = [
        _group(f"shares {place}", place, 1, each, styles, 0.9 if place == chosen else 0.22)
        for place, each in enumerate(heights)
    ]
    ticks = tuple(Tick(place, name) for place, name in enumerate(names))
    x_axis = Axis("", -0.55, len(names) - 0.45, ticks)
    return Figure(
        "shares", title, x_axis, Axis("", 0, 1.08 * heights.max() or 1, whole=whole), marks
    )


def histogram(sample: NewSample, feature: int, labels: Sequence[int]) -> Figure:
    """These classes' rows by one feature, with the new sample's value picked out."""
    samples, value = sample.samples, float(sample.values[feature])
    column, styles = samples.features[feature], samples.styles[list(labels)]
    values = [samples.X[samples.y == label, feature] for label in labels]
    title = _("Rows by {name}", name=column.name)
    if not column.is_numeric:
        codes = window(len(column.categories or ()), int(value), MOST_GROUPS)
        counts = np.array([[np.sum(each == code) for each in values] for code in codes], np.float64)
        names = [column.text_of(code) for code in codes]
        return grouped_bars(title, names, counts, styles, int(value) - codes.start, whole=True)
    axis = Axis.around(str(column.name), samples.X[:, feature], margin=0.02)
    edges, room = np.linspace(axis.low, axis.high, BINS + 1), axis.length / BINS
    counts = np.column_stack([np.histogram(each[~np.isnan(each)], edges)[0] for each in values])
    marks: list[Mark] = [
        _group(f"bin {place}", edges[place] + room / 2, room, each, styles, 0.8)
        for place, each in enumerate(counts)
    ]
    marks.append(Line("reading", np.array([1.0, 0.0, -value]), color=FOCUS, width=1.5))
    return Figure(
        "histogram", title, axis, Axis("", 0, 1.08 * counts.max() or 1, whole=True), marks
    )
