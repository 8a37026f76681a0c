"""How one feature's values fall in each class, as bars side by side."""

from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats, Integers
from gui import kit
from gui.lessons.bayes.shared.densities import value_line
from gui.lessons.bayes.shared.new_sample import NewSample
from gui.page.grid import window
from gui.text import _

MOST_GROUPS = 5
BINS = 10


def _group(
    key: str, middle: float, room: float, heights: Floats, styles: Integers, alpha: float
) -> kit.Boxes:
    width = 0.76 * room / len(heights)
    lefts = middle - 0.38 * room + width * np.arange(len(heights))
    return kit.bars_between(key, lefts, lefts + 0.92 * width, heights, styles, alpha=alpha)


def _height_axis(heights: Floats, *, whole: bool) -> kit.Axis:
    return kit.Axis("", 0, 1.08 * heights.max() or 1, whole=whole)


def grouped_bars(
    title: str,
    names: Sequence[str],
    heights: Floats,
    styles: Integers,
    chosen: int,
    whole: bool = False,
) -> kit.Figure:
    """A group for each name, all faded but the `chosen` one. `heights` is (names, styles)."""
    marks = [
        _group(f"shares {place}", place, 1, each, styles, 0.9 if place == chosen else 0.22)
        for place, each in enumerate(heights)
    ]
    ticks = tuple(kit.Tick(place, name) for place, name in enumerate(names))
    x_axis = kit.Axis("", -0.55, len(names) - 0.45, ticks)
    return kit.Figure("shares", title, x_axis, _height_axis(heights, whole=whole), marks)


def histogram(sample: NewSample, feature: int, labels: Sequence[int]) -> kit.Figure:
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
    axis = kit.Axis.around(str(column.name), samples.X[:, feature], margin=0.02)
    edges, room = np.linspace(axis.low, axis.high, BINS + 1), axis.length / BINS
    counts = np.column_stack([np.histogram(each[~np.isnan(each)], edges)[0] for each in values])
    marks: list[kit.Mark] = [
        _group(f"bin {place}", edges[place] + room / 2, room, each, styles, 0.8)
        for place, each in enumerate(counts)
    ]
    marks.append(value_line(value))
    return kit.Figure("histogram", title, axis, _height_axis(counts, whole=True), marks)
