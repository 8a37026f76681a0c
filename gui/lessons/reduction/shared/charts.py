"""The charts beside the samples: some bars, the eigenvalues, and one distance against another."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.reduction.mds import ROUNDING
from algorithms.reduction.spectral import LARGEST_DENSE, leading_eigenpairs
from gui.lessons.reduction.shared.manifold import Manifold, Pair
from gui.page.bars import Bar, bar_chart
from gui.page.color import ALARM, FOCUS, INK, MINUS, MODEL, MUTED, NO_CLASS, Color
from gui.page.figure import Axis, Figure
from gui.page.marks import Label, Line, Point, Points, ellipse
from gui.page.numbers import Digits, exact, power_of_ten, subscript
from gui.text import _

FEW_PAIRS, MOST_PAIRS = 30, 900
MOST_POSITIVE, MOST_NEGATIVE = 5, 2
NEGATIVE = Color(MINUS)


def sign_color(value: float) -> Color:
    return NEGATIVE if value < 0 else MODEL


def circle(centre: Floats, radius: float) -> Floats:
    return centre + radius * ellipse(np.zeros(2), np.eye(2), 1)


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
        return Digits(self.decimals).fixed(value / 10.0**self.exponent)

    def title(self, title: str) -> str:
        return f"{title}  (× {power_of_ten(self.exponent)})" if self.exponent else title


def row_bars(
    lesson: Manifold,
    title: str,
    others: Integers,
    values: Floats,
    pair: Pair | None = None,
    notation: Notation | None = None,
) -> Figure:
    """One value for each of some other rows. With a pair, a click on a bar makes its row j."""
    spell, j = notation or Notation.of(values), None if pair is None else pair.j
    bars = [
        Bar(
            lesson.samples.row_label(other),
            abs(value),
            spell(value),
            FOCUS if other == j else sign_color(value),
            current=other == j,
            click=() if pair is None else lesson.picking(pair.i, other),
        )
        for other, value in zip(others.tolist(), values.tolist(), strict=True)
    ]
    return bar_chart("bars", spell.title(title), bars, float(np.abs(values).max()))


def short(value: float) -> str:
    """For the little room beside a scale."""
    if 1000 <= abs(value) < 1e5:
        return exact(round(value))
    return exact(value, 3 if 0.01 <= abs(value) < 1000 else 2)


@dataclass(frozen=True, eq=False)
class Spectrum:
    """The two ends of B's eigenvalues."""

    leading: Floats  # falling, and none below 0
    negative: Floats  # the lowest first
    size: int

    @classmethod
    def of(cls, B: Floats, kept: int) -> "Spectrum":
        count = max(kept, MOST_POSITIVE)
        if len(B) <= LARGEST_DENSE:
            values = np.linalg.eigvalsh(B).astype(np.float64)
            return cls._cleaned(values[::-1][:count], values[:MOST_NEGATIVE], len(B))
        lowest = -leading_eigenpairs(-B, MOST_NEGATIVE)[0]
        return cls._cleaned(leading_eigenpairs(B, count)[0], lowest, len(B))

    @classmethod
    def of_features(cls, X: Floats, kept: int) -> "Spectrum":
        """B = XXᵀ for the centred rows. Zeros apart, the smaller XᵀX has the same eigenvalues."""
        centred, count = X - X.mean(axis=0), min(max(kept, MOST_POSITIVE), len(X))
        products = centred.T @ centred if X.shape[1] < len(X) else centred @ centred.T
        values = leading_eigenpairs(products, count)[0]
        return cls._cleaned(np.pad(values, (0, count - len(values))), np.empty(0), len(X))

    @classmethod
    def _cleaned(cls, leading: Floats, lowest: Floats, size: int) -> "Spectrum":
        noise = ROUNDING * leading[0]
        leading = np.where(leading > noise, leading, 0)[leading >= -noise]
        return cls(leading, lowest[lowest < -noise], size)

    def figure(self, kept: int) -> Figure:
        ranks = [*range(1, len(self.leading) + 1)]
        ranks += range(self.size - len(self.negative) + 1, self.size + 1)
        shares = np.concatenate([self.leading, self.negative[::-1]]) / self.leading[0]
        bars = [
            Bar(
                f"λ{subscript(rank)}",
                abs(share),
                _share_text(share),
                ALARM if share < 0 else MODEL if rank <= kept else MUTED,
            )
            for rank, share in zip(ranks, shares.tolist(), strict=True)
        ]
        return bar_chart("spectrum", _("Eigenvalues, over λ₁"), bars, 1)


def _share_text(share: float) -> str:
    if share == 0:
        return "0"
    return Digits(3).fixed(share) if abs(share) > 5e-4 else "≈ 0"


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
    picked: Point,
    styles: Integers | None = None,
) -> Figure:
    """A dot for each pair. On the diagonal, its two distances agree."""
    reach = 1.08 * max(float(x.max()), float(y.max()), *picked)
    size, opacity = (0.9, 1.0) if len(x) <= FEW_PAIRS else (0.5, 0.6)
    styles = np.full(len(x), NO_CLASS) if styles is None else styles
    marks = [
        Line("diagonal", np.array([1.0, -1.0, 0.0]), color=INK.faded(0.5), width=1, dashed=True),
        Points("pairs", np.column_stack([x, y]), styles, size=size, opacity=opacity),
        Label("pick", picked, "i, j", color=FOCUS, bold=True, dot=True),
    ]
    x_axis, y_axis = (Axis(label, -0.03 * reach, reach) for label in labels)
    return Figure("shepard", title, x_axis, y_axis, marks)


def map_against(label: str, wanted: Floats, Z: Floats, pair: Pair) -> Figure:
    """The Shepard plot: the distances on the map against those that it should have."""
    first, second = some_pairs(len(Z))
    actual = np.linalg.norm(Z[first] - Z[second], axis=1)
    picked = Point(float(wanted[pair]), math.dist(Z[pair.i], Z[pair.j]))
    labels = (label, _("distance on the map"))
    return shepard_figure(_("Shepard plot"), labels, wanted[first, second], actual, picked)
