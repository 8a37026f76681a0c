"""The chart of one distance against another, and the small parts that figures here share."""

import math
from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats, Integers
from gui import kit
from gui.lessons.reduction.shared.manifold import Pair
from gui.text import _

FEW_PAIRS, MOST_PAIRS = 30, 900
NEGATIVE = kit.Color(kit.MINUS)


def sign_color(value: float) -> kit.Color:
    return NEGATIVE if value < 0 else kit.MODEL


def circle(centre: Floats, radius: float) -> Floats:
    return centre + radius * kit.unit_circle(64)


def some_pairs(count: int) -> tuple[Integers, Integers]:
    """Every pair of rows, or a seeded sample of them."""
    if count * (count - 1) // 2 <= MOST_PAIRS:
        first, second = np.triu_indices(count, 1)
        return first, second
    random = np.random.default_rng(0)
    first = random.integers(count, size=MOST_PAIRS)
    return first, (first + random.integers(1, count, size=MOST_PAIRS)) % count


def shepard_figure(
    title: str, labels: Sequence[str], x: Floats, y: Floats, picked: kit.Point
) -> kit.Figure:
    """A dot for each pair. On the diagonal, its two distances agree."""
    reach = 1.08 * max(float(x.max()), float(y.max()), *picked)
    size, opacity = (0.9, 1.0) if len(x) <= FEW_PAIRS else (0.5, 0.6)
    styles = np.full(len(x), kit.NO_CLASS)
    marks = [
        kit.line_through("diagonal", (0, 0), (-1, -1), color=kit.INK.faded(0.5)),
        kit.Points("pairs", (x, y), styles, size=size, opacity=opacity),
        kit.spot("pick", picked, "i, j"),
    ]
    x_axis, y_axis = (kit.Axis(label, -0.03 * reach, reach) for label in labels)
    return kit.Figure("shepard", title, x_axis, y_axis, marks)


def map_against(label: str, wanted: Floats, Z: Floats, pair: Pair) -> kit.Figure:
    """The Shepard plot: the distances on the map against those that it should have."""
    first, second = some_pairs(len(Z))
    actual = np.linalg.norm(Z[first] - Z[second], axis=1)
    picked = kit.Point(float(wanted[pair]), math.dist(Z[pair.i], Z[pair.j]))
    labels = (label, _("distance on the map"))
    return shepard_figure(_("Shepard plot"), labels, wanted[first, second], actual, picked)
