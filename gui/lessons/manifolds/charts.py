"""The charts beside the samples: a matrix, its eigenvalues, and one distance against another."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.reduction.mds import ROUNDING
from algorithms.reduction.spectral import LARGEST_DENSE, leading_eigenpairs
from gui.lessons.manifolds.manifold import Manifold, Pair
from gui.page.bars import Bar, bar_chart
from gui.page.color import ALARM, FOCUS, INK, MINUS, MODEL, MUTED, NO_CLASS, Color
from gui.page.figure import Axis, Figure, Unit
from gui.page.marks import Box, Card, Cell, Heat, Label, Line, Mark, Point, Points, coarsened
from gui.page.numbers import exact, power_of_ten, subscript
from gui.text import _

MOST_WRITTEN = 12  # rows of a matrix whose numbers still fit
MOST_SHADED = 300
MOST_PAIRS = 900
MOST_POSITIVE, MOST_NEGATIVE = 5, 2
NEGATIVE = Color(MINUS)
NAME_WIDTH = 1.7  # in cells


def heat_figure(key: str, title: str, values: Floats, paler: float = 0.97) -> Figure:
    """`paler` is the share of the cells that are not shaded to the full."""
    cells = coarsened(values, 50)
    deepest = np.quantile(np.abs(cells[cells != 0]), paler) if cells.any() else 1.0
    heat = Heat(key, Box(0, 0, 1, 1), cells / deepest, positive=MODEL, negative=NEGATIVE)
    axis = Axis("", -0.02, 1.02)
    return Figure(key, title, axis, axis, [heat], equal=True, unit=Unit(np.inf, np.inf))


def sample_matrix(lesson: Manifold, title: str, matrix: Any, power: int = 1) -> Figure:
    """A dense or sparse (m, m) matrix, with the rows of each colour together."""
    order = np.argsort(lesson.canvas.styles, kind="stable")
    order = order[:: math.ceil(len(order) / MOST_SHADED)]
    block = matrix[np.ix_(order, order)]
    if isinstance(block, np.ndarray):
        return heat_figure("matrix", title, block**power)
    return heat_figure("matrix", title, block.toarray(), paler=0.75)


def written_matrix(lesson: Manifold, title: str, values: Floats, pair: Pair) -> Figure:
    """A small matrix with its numbers. A click on a cell picks its pair."""
    count, largest = len(values), float(np.abs(values).max())
    exponent = math.floor(math.log10(largest))
    unit = 0 if 0 <= exponent <= 3 else exponent - 2
    if unit:
        title = f"{title}  (× {power_of_ten(unit)})"
    decimals = max(2 - exponent + unit, 0)
    names = [lesson.samples.row_label(sample) for sample in range(count)]

    def cell(i: int, j: int) -> Cell:
        value = float(values[i, j])
        fill = (MODEL if value > 0 else NEGATIVE).faded(0.5 * abs(value) / largest)
        text = exact(round(value / 10.0**unit, decimals))
        return Cell(text, fill=fill, bold=(i, j) == pair, click=lesson.picking(i, j))

    right, ems = NAME_WIDTH + count, 2.9 * (NAME_WIDTH + count)
    header = (Cell(width=NAME_WIDTH), *(Cell(name, color=MUTED) for name in names))
    marks: list[Mark] = [Card("names", Box(0, 0, right, 1), header, ems=ems)]
    for i, name in enumerate(names):
        cells = (Cell(name, width=NAME_WIDTH, color=MUTED), *(cell(i, j) for j in range(count)))
        box = Box(0, -i - 0.97, right, -i - 0.03)
        marks.append(Card(f"matrix {i}", box, cells, rows=lesson.samples.rows[i : i + 1], ems=ems))
    spot = Box(NAME_WIDTH + pair.j, -pair.i - 1, NAME_WIDTH + pair.j + 1, -pair.i)
    marks.append(Card("pick", spot, (), outline=FOCUS, outline_width=2))
    x, y = Axis("", 0, right + 0.05), Axis("", -count - 0.05, 1)
    hint = _("Click a cell to pick a pair")
    return Figure("matrix", title, x, y, marks, unit=Unit(64, 40), hint=hint)


def row_bars(
    lesson: Manifold, title: str, others: Integers, values: Floats, current: int | None = None
) -> Figure:
    """One value for each of some other rows. A negative one has its own colour."""
    bars = [
        Bar(
            lesson.samples.row_label(other),
            abs(value),
            _short(value),
            FOCUS if other == current else NEGATIVE if value < 0 else MODEL,
            current=other == current,
        )
        for other, value in zip(others.tolist(), values.tolist(), strict=True)
    ]
    return bar_chart("bars", title, bars, float(np.abs(values).max()))


def _short(value: float) -> str:
    """For the little room beside a bar."""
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
    def of(cls, B: Floats, kept: int, *, euclidean: bool = False) -> "Spectrum":
        count = max(kept, MOST_POSITIVE)
        if len(B) <= LARGEST_DENSE:
            values = np.linalg.eigvalsh(B)
            leading, lowest = values[::-1][:count], values[:MOST_NEGATIVE]
        else:
            leading = leading_eigenpairs(B, count)[0]
            lowest = np.empty(0) if euclidean else -leading_eigenpairs(-B, MOST_NEGATIVE)[0]
        noise = ROUNDING * leading[0]
        leading = np.where(leading > noise, leading, 0)[leading >= -noise]
        return cls(leading, lowest[lowest < -noise], len(B))

    def figure(self, kept: int) -> Figure:
        ranks = [*range(1, len(self.leading) + 1)]
        ranks += range(self.size - len(self.negative) + 1, self.size + 1)
        shares = np.concatenate([self.leading, self.negative[::-1]]) / self.leading[0]
        bars = [
            Bar(
                f"λ{subscript(rank)}",
                abs(share),
                exact(round(share, 3)) if abs(share) > 5e-4 or not share else "≈ 0",
                ALARM if share < 0 else MODEL if rank <= kept else MUTED,
            )
            for rank, share in zip(ranks, shares.tolist(), strict=True)
        ]
        return bar_chart("spectrum", _("Eigenvalues, over λ₁"), bars, 1)


def some_pairs(count: int) -> tuple[Integers, Integers]:
    """Every pair of rows, or a seeded sample of them."""
    if count * (count - 1) // 2 <= MOST_PAIRS:
        first, second = np.triu_indices(count, 1)
        return first, second
    random = np.random.default_rng(0)
    first = random.integers(count, size=MOST_PAIRS)
    return first, (first + random.integers(1, count, size=MOST_PAIRS)) % count


def shepard_figure(
    title: str, labels: Sequence[str], x: Floats, y: Floats, picked: Point
) -> Figure:
    """A dot for each pair. On the diagonal, its two distances agree."""
    reach = 1.08 * max(float(x.max()), float(y.max()), *picked)
    marks = [
        Line("diagonal", np.array([1.0, -1.0, 0.0]), color=INK.faded(0.5), width=1, dashed=True),
        Points("pairs", np.column_stack([x, y]), np.full(len(x), NO_CLASS), size=0.5, opacity=0.6),
        Label("pick", picked, "i, j", color=FOCUS, bold=True, dot=True),
    ]
    x_axis, y_axis = (Axis(label, -0.03 * reach, reach) for label in labels)
    return Figure("shepard", title, x_axis, y_axis, marks)


def map_against(label: str, wanted: Floats, Z: Floats, pair: Pair) -> Figure:
    """The Shepard plot: the distances on the map against those that it should have."""
    first, second = some_pairs(len(Z))
    actual = np.linalg.norm(Z[first] - Z[second], axis=1)
    picked = Point(float(wanted[pair]), math.dist(Z[pair.i], Z[pair.j]))
    labels = (label, _("on the map"))
    return shepard_figure(_("Shepard plot"), labels, wanted[first, second], actual, picked)
