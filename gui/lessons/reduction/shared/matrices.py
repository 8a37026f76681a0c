"""A matrix with a row and a column for each sample: written out if it is small, or else shaded."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

import numpy as np

from algorithms.arrays import Floats, Integers
from gui import kit
from gui.kit.notation import Notation
from gui.lessons.reduction.shared.charts import NEGATIVE, sign_color
from gui.lessons.reduction.shared.manifold import Manifold, Pair
from gui.page.letters import most_letters
from gui.page.marks import coarsened
from gui.text import _

MOST_WRITTEN = 12  # rows whose numbers still fit in the leading figure
MOST_WRITTEN_ASIDE = 6  # and in one beside it
MOST_ROOMY = 8  # rows that leave room for longer numbers
MOST_READ = 300  # rows of a large matrix that its picture is made from
MOST_CELLS = 50
SCALE_BANDS = 6
LONGEST_NAME, ENTRY_EMS = 9, 2.6  # in ems
LEAST_LETTERS = 5  # that a column has room for


def heat_figure(
    key: str, title: str, cells: Floats, full: float = 1.0, color: kit.Color = kit.MODEL
) -> kit.Figure:
    """The entries above the quantile `full` are all shaded to the full."""
    deepest = float(np.quantile(np.abs(cells[cells != 0]), full)) if cells.any() else 1.0
    heat = kit.Heat(key, kit.Box(0, 0, 1, 1), cells / deepest, positive=color, negative=NEGATIVE)
    depths = np.linspace(1 / SCALE_BANDS, 1, SCALE_BANDS).tolist()
    scale = kit.Scale("", tuple(map(color.faded, depths)), "0", f"{_short(deepest)}+")
    if cells.min() < 0:
        scale = kit.Scale("", (*map(NEGATIVE.faded, depths[::-1]), *scale.colors), "−", "+")
    x, y = kit.Axis("", -0.06, 1.02), kit.Axis("", -0.02, 1.06)
    return replace(kit.diagram(key, title, x, y, [heat]), scale=scale)


def _short(value: float) -> str:
    """For the little room beside a scale."""
    if 1000 <= abs(value) < 1e5:
        return kit.exact(round(value))
    return kit.exact(value, 3 if 0.01 <= abs(value) < 1000 else 2)


def sample_matrix(
    lesson: kit.Lesson,
    title: str,
    matrix: Any,
    pair: Pair | None = None,
    *,
    power: int = 1,
    full: float = 1.0,
    color: kit.Color = kit.MODEL,
) -> kit.Figure:
    """A dense or sparse (m, m) matrix. Its rows are sorted by colour, as strips along it show."""
    order, styles = _by_colour(lesson), lesson.canvas.styles
    read = order[kit.thinned(len(order), MOST_READ)]
    places = (np.argsort(order) + 0.5) / len(order)
    if isinstance(matrix, np.ndarray):
        cells = coarsened(matrix[np.ix_(read, read)] ** power, MOST_CELLS)
    else:
        cells, full = _largest_in_blocks(matrix, read, places), 0.75
    figure = heat_figure("matrix", title, cells, full, color)
    marks = [*figure.marks, _strips(styles[order])]
    if pair is not None:
        inward = kit.Side.LEFT if places[pair.j] > 0.5 else kit.Side.RIGHT
        marks.append(kit.spot("pick", (places[pair.j], 1 - places[pair.i]), "i, j", inward))
    return replace(figure, marks=marks)


def _by_colour(lesson: kit.Lesson) -> Integers:
    target, rows = lesson.samples.dataset.target, lesson.samples.rows
    return np.argsort(rows if target is None else target.values[rows], kind="stable")


def _largest_in_blocks(sparse: Any, read: Integers, places: Floats) -> Floats:
    """A block's mean would lose its few entries among the zeros, or let them cancel."""
    side = min(len(places), MOST_CELLS)
    entries, blocks = sparse[read].tocoo(), (side * places).astype(np.intp)
    spots = side * blocks[read[entries.row]] + blocks[entries.col]
    highest, lowest = np.zeros((2, side * side))
    np.maximum.at(highest, spots, entries.data)
    np.minimum.at(lowest, spots, entries.data)
    return np.where(highest >= -lowest, highest, lowest).reshape(side, side)


def _strips(styles: Integers) -> kit.Boxes:
    """Along the top and the left, a box for each run of one style."""
    firsts = np.flatnonzero(np.append(True, np.diff(styles) != 0))
    edges = np.append(firsts, len(styles)) / len(styles)
    top = [(start, 1.015, end, 1.045) for start, end in pairwise(edges)]
    left = [(-0.045, 1 - end, -0.015, 1 - start) for start, end in pairwise(edges)]
    return kit.Boxes("strips", np.array(top + left), np.tile(styles[firsts], 2), alpha=1)


@dataclass(frozen=True, eq=False)
class WrittenMatrix:
    """A small symmetric matrix with its numbers."""

    lesson: Manifold
    values: Floats
    samples: Sequence[int]  # behind its rows
    pair: Pair | None = None  # with one, a click on a cell picks another
    with_means: bool = False  # as one more row and column

    @property
    def notation(self) -> Notation:
        means = [*self.values.mean(axis=0), self.values.mean()] if self.with_means else []
        return Notation.of(np.append(self.values, means), roomy=len(self.values) <= MOST_ROOMY)

    def figure(self, key: str, title: str) -> kit.Figure:
        rows = self._cells()
        letters = most_letters(cell.text for row in rows for cell in row) + 1
        names, headings = self._names(max(letters, LEAST_LETTERS))
        behind = self.lesson.samples.rows[list(self.samples)]
        lines = [
            kit.GridRow(
                [kit.Cell(name, color=kit.MUTED, left=True), *row],
                key=f"{key} {line}",
                rows=behind[line : line + 1],
            )
            for line, (name, row) in enumerate(zip(names, rows, strict=True))
        ]
        return kit.grid(
            key,
            self.notation.title(title),
            ["", *(kit.Cell(each, width=ENTRY_EMS, color=kit.MUTED) for each in headings)],
            lines,
            outlines=[kit.Outline("pick", self.pair.i, self.pair.j + 1)] if self.pair else [],
            matrix=True,
            name_ems=LONGEST_NAME,
            unit=kit.Unit(90 * (len(rows) + 1), max(380 / len(rows), 48)),
            hint=_("Click a cell to pick a pair") if self.pair else "",
        )

    def _cells(self) -> list[list[kit.Cell]]:
        spell, largest = self.notation, float(np.abs(self.values).max()) or 1.0

        def entry(i: int, j: int, value: float) -> kit.Cell:
            fill = sign_color(value).faded(0.5 * abs(value) / largest)
            click = () if self.pair is None else self.lesson.picking(i, j)
            return kit.Cell(spell(value), fill=fill, bold=(i, j) == self.pair, click=click)

        def mean(value: float, *, used: bool) -> kit.Cell:
            return kit.Cell(spell(value), color=kit.FOCUS if used else kit.MUTED, bold=used)

        rows = [
            [entry(i, j, value) for j, value in enumerate(row)]
            for i, row in enumerate(self.values.tolist())
        ]
        if self.with_means and self.pair is not None:
            means = self.values.mean(axis=0)
            for i, row in enumerate(rows):
                row.append(mean(means[i], used=i == self.pair.i))
            last = [mean(value, used=j == self.pair.j) for j, value in enumerate(means)]
            rows.append([*last, mean(means.mean(), used=True)])
        return rows

    def _names(self, letters: int) -> tuple[list[str], list[str]]:
        """Of the rows and of the columns. Names too long for a column give way to numbers."""
        names = headings = [self.lesson.samples.row_label(sample) for sample in self.samples]
        if most_letters(names) > letters:
            headings = [str(self.lesson.row_number(sample)) for sample in self.samples]
            names = [f"{number} {name}" for number, name in zip(headings, names, strict=True)]
        last = [_("mean")] if self.with_means else []
        return names + last, headings + last
