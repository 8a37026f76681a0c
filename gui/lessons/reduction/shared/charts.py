"""The charts beside the samples: some bars, and one distance against another."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Integers
from gui import kit
from gui.lessons.reduction.shared.manifold import Manifold, Pair
from gui.page.numbers import power_of_ten
from gui.text import _

FEW_PAIRS, MOST_PAIRS = 30, 900
NEGATIVE = kit.Color(kit.MINUS)


def sign_color(value: float) -> kit.Color:
    return NEGATIVE if value < 0 else kit.MODEL


def circle(centre: Floats, radius: float) -> Floats:
    return centre + radius * kit.unit_circle(64)


def diagram(
    key: str, title: str, x: kit.Axis, y: kit.Axis, marks: Sequence[kit.Mark]
) -> kit.Figure:
    """At 1:1 with no axes, as large as its room allows."""
    return kit.Figure(key, title, x, y, marks, equal=True, unit=kit.Unit(np.inf, np.inf))


@dataclass(frozen=True)
class Notation:
    """Short numbers with the same decimals, whose common power of ten goes in a title."""

    exponent: int
    decimals: int

    @classmethod
    def of(cls, values: Floats, *, roomy: bool = True) -> "Notation":
        """Three or four digits, as the room and the minus signs allow, or fewer if exact."""
        leading = math.floor(math.log10(float(np.abs(values).max()) or 1.0))
        if leading not in (range(-2, 5) if roomy else range(4)):
            return cls(leading - (2 if values.min() < 0 else 3), 0)
        most = max((3 if roomy and leading >= 0 else 2) - leading, 0)
        enough = (each for each in range(most) if np.allclose(values, values.round(each), atol=0))
        return cls(0, next(enough, most))

    def __call__(self, value: float) -> str:
        return kit.Digits(self.decimals).fixed(value / 10.0**self.exponent)

    def title(self, title: str) -> str:
        return f"{title}  (× {power_of_ten(self.exponent)})" if self.exponent else title


def row_bars(
    lesson: Manifold,
    title: str,
    others: Integers,
    values: Floats,
    pair: Pair | None = None,
    notation: Notation | None = None,
) -> kit.Figure:
    """One value for each of some other rows. With a pair, a click on a bar makes its row j."""
    spell, j = notation or Notation.of(values), None if pair is None else pair.j
    bars = [
        kit.Bar(
            lesson.samples.row_label(other),
            abs(value),
            spell(value),
            kit.FOCUS if other == j else sign_color(value),
            current=other == j,
            click=() if pair is None else lesson.picking(pair.i, other),
        )
        for other, value in zip(others.tolist(), values.tolist(), strict=True)
    ]
    return kit.bar_chart("bars", spell.title(title), bars, float(np.abs(values).max()))


def some_pairs(count: int) -> tuple[Integers, Integers]:
    """Every pair of rows, or a seeded sample of them."""
    if count * (count - 1) // 2 <= MOST_PAIRS:
        first, second = np.triu_indices(count, 1)
        return first, second
    random = np.random.default_rng(0)
    first = random.integers(count, size=MOST_PAIRS)
    return first, (first + random.integers(1, count, size=MOST_PAIRS)) % count


def shepard_figure(
    title: str,
    labels: Sequence[str],
    x: Floats,
    y: Floats,
    picked: kit.Point,
    styles: Integers | None = None,
) -> kit.Figure:
    """A dot for each pair. On the diagonal, its two distances agree."""
    reach = 1.08 * max(float(x.max()), float(y.max()), *picked)
    size, opacity = (0.9, 1.0) if len(x) <= FEW_PAIRS else (0.5, 0.6)
    styles = np.full(len(x), kit.NO_CLASS) if styles is None else styles
    marks = [
        kit.Line(
            "diagonal", np.array([1.0, -1.0, 0.0]), color=kit.INK.faded(0.5), width=1, dashed=True
        ),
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
