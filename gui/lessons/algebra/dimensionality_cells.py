"""The pages on which the same rows fill a line, a square, a cube and more, ever more thinly."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.algebra.dimensionality import Cube, Occupancy, cells_of
from algorithms.arrays import Floats
from gui.lessons.algebra.dimensionality_settings import PARTS
from gui.lessons.lesson import Lesson
from gui.lessons.space import Space
from gui.page.bars import Bar, bar_chart
from gui.page.color import FOCUS, MODEL, MUTED
from gui.page.figure import Axis, Figure, Unit
from gui.page.marks import Box, Heat, Mark, Segments
from gui.page.numbers import exact, percent
from gui.page.page import Formula, Fraction, Page, Result, Table, TableRow, Working
from gui.page.questions import Question, TypeNumber
from gui.text import Text, _

MOST_DRAWN = 4
MOST_BARS = 6
CELL_COUNT = r"N = k^d"
SHADE = 0.28
CAPTIONS = {
    1: Text("With one feature the rows crowd onto a line. Shaded cells hold at least one row."),
    2: Text("A second feature cuts every cell again, and the same rows must cover them all."),
    3: Text("A third feature multiplies the cells once more, but brings no new rows."),
    4: Text(
        "Each square of the first two features is now a whole grid of the next two. No more cells "
        "can be occupied than there are rows."
    ),
}


def origin_note(cube: Cube, d: int) -> list[str]:
    """Where the first d features come from."""
    own = len(cube.own)
    if d <= own:
        return []
    return [_("Features from the table: {own}. Added at random: {added}.", own=own, added=d - own)]


def sheet(title: str, marks: Sequence[Mark], hint: str = "") -> Figure:
    """The lesson's main figure. It is framed like a `Space`, so that points glide into that."""
    axis, unit = Axis("", -1.08, 1.08), Unit(np.inf, np.inf)
    return Figure("room", title, axis, axis, marks, equal=True, unit=unit, hint=hint)


def dimensions(d: int) -> str:
    return _("1 dimension") if d == 1 else _("{d} dimensions", d=d)


class CellPages:
    def __init__(self, lesson: Lesson, cube: Cube, counts: Sequence[Occupancy]) -> None:
        self.lesson, self.cube, self.counts = lesson, cube, counts
        self.Z, self.parts = cube.Z, lesson.settings[PARTS]

    def scale(self) -> Page:
        lesson, first = self.lesson, self.cube.own[0]
        values = lesson.samples.X[:, first]
        value, low, high = (exact(each, 6) for each in (values[0], values.min(), values.max()))
        low = f"({low})" if values.min() < 0 else low
        row, name = lesson.samples.row_label(0), lesson.samples.names[first]
        fraction = Fraction(f"{value} − {low}", f"{high} − {low}")
        lines: list[Working] = [
            _("Row {row}, {name}:", row=row, name=name),
            ["z =", fraction, "=", Result(lesson.digits(self.Z[0, 0]))],
        ]
        constant = len(lesson.samples.features) - len(self.cube.own)
        scaled = self._flat(min(2, self.Z.shape[1]), shaded=False)
        return Page(
            _("Same rows, ever more room"),
            _(
                "First each feature is scaled to run from 0 to 1, so that all count alike. Then we "
                "take them into account one at a time."
            ),
            [
                self._canvas(),
                replace(scaled, title=_("Scaled"), legend=(), legend_lines=0, scale=None),
                self._bars(0),
            ],
            [Formula(r"z = \frac{x - x_{\min}}{x_{\max} - x_{\min}}", lines)],
            notes=[_("Constant features, left out: {n}.", n=constant)] if constant else [],
        )

    def count(self, count: Occupancy) -> Page:
        share = Result(percent(count.occupied / count.cells))
        lines: list[Working] = [
            f"N = {' × '.join([str(self.parts)] * count.d)}"
            + (f" = {count.cells}" if count.d > 1 else ""),
            [_("occupied"), "=", Fraction(str(count.occupied), str(count.cells)), "=", share],
        ]
        return Page(
            _("{rows} rows in {cells} cells", rows=len(self.Z), cells=count.cells),
            str(CAPTIONS[count.d]),
            [self._room(count.d), self._canvas(), self._bars(count.d)],
            [Formula(CELL_COUNT, lines)],
            values={"d": count.d, "cells": count.cells, "occupied": count.occupied},
            notes=origin_note(self.cube, count.d),
        )

    def needed(self) -> Page:
        rows = [
            TableRow([str(each.d), f"{each.cells:,}", f"{each.occupied:,}"]) for each in self.counts
        ]
        last, drawn = self.counts[-1], min(len(self.counts), MOST_DRAWN)
        return Page(
            _("No table can keep up"),
            _(
                "One row in every cell would take {cells:,} rows at d = {d}, and each further "
                "feature multiplies that by {parts}.",
                cells=last.cells,
                d=last.d,
                parts=self.parts,
            ),
            [self._room(drawn), self._canvas(), self._bars(last.d)],
            [Formula(CELL_COUNT)],
            Table(["d", _("cells in all"), _("occupied")], rows),
            values={"occupied": [each.occupied for each in self.counts]},
            notes=origin_note(self.cube, last.d),
        )

    def ask_cells(self, count: Occupancy) -> Question:
        return TypeNumber(
            _(
                "A third feature is cut into {parts} parts too. How many cells are there then?",
                parts=self.parts,
            ),
            _("Every cell of this square is cut again."),
            [self._flat(2)],
            value=count.cells,
            counted=True,
        )

    def _canvas(self) -> Figure:
        canvas = self.lesson.canvas
        return canvas.figure([replace(canvas.points(), size=0.7)])

    def _room(self, d: int) -> Figure:
        return self._solid() if d == 3 else self._flat(d)

    def _flat(self, d: int, *, shaded: bool = True) -> Figure:
        """One, two or four dimensions. In four, each cell of a square holds a smaller square."""
        k, Z = self.parts, self.Z[:, :d]
        if d == 1:
            places, shape = np.column_stack([Z[:, 0], np.full(len(Z), 0.5)]), (k, 1)
            cells = np.column_stack([cells_of(Z[:, 0], k), np.zeros(len(Z), dtype=np.intp)])
        elif d == 2:
            places, cells, shape = Z, cells_of(Z, k), (k, k)
        else:
            outer, shape = cells_of(Z[:, :2], k), (k * k, k * k)
            places, cells = (outer + Z[:, 2:]) / k, k * outer + cells_of(Z[:, 2:], k)
        half = np.array([1.0, 1 / k if d == 1 else 1.0])
        filled = np.zeros(shape)
        filled[cells[:, 0], cells[:, 1]] = SHADE if shaded else 0
        coarse = (k, 1 if d == 1 else k)
        marks = [
            Heat(f"cells {d}", Box(*-half, *half), filled.T[::-1], positive=MODEL),
            _walls(f"walls fine {d}", shape, half, 0.15),
            _walls("walls", coarse, half, 0.7),
            self.lesson.canvas.copies((2 * places - 1) * half, 0.6 if d > 2 or not shaded else 0.8),
        ]
        return self.lesson.canvas.keyed(sheet(dimensions(d), marks))

    def _solid(self) -> Figure:
        canvas, xyz = self.lesson.canvas, self.Z[:, :3]
        space = Space(np.array(list(itertools.product((0.0, 1.0), repeat=3))), self.lesson.settings)
        cuts = np.linspace(0, 1, self.parts + 1)
        face = np.array([(0, a, b) for a in cuts for b in cuts])
        starts = np.vstack([np.roll(face, axis, axis=1) for axis in range(3)])
        ends = starts + np.repeat(np.eye(3), len(face), axis=0)
        outer = np.isin(starts, (0, 1)).all(axis=1)
        starts, ends = space.project(starts), space.project(ends)
        marks = [
            Segments("walls inner", starts, ends, color=MUTED.faded(0.18), width=1),
            Segments("walls outer", starts[outer], ends[outer], color=MUTED.faded(0.7), width=1),
            replace(canvas.copies(space.project(xyz)), depths=space.depths(xyz)),
        ]
        return canvas.keyed(space.figure("room", dimensions(3), marks))

    def _bars(self, known: int) -> Figure:
        bars = []
        for count in self.counts[:MOST_BARS]:
            share = count.occupied / count.cells if count.d <= known else None
            text = "" if share is None else _whole_percent(share)
            current = count.d == known
            bars.append(Bar(f"d = {count.d}", share, text, FOCUS if current else MODEL, current))
        return replace(bar_chart("occupied", _("Cells occupied"), bars, 1), weight=0.7)


def _whole_percent(share: float) -> str:
    return f"{100 * share:.0f}%" if share >= 0.01 else "<1%"


def _walls(key: str, shape: tuple[int, int], half: Floats, strength: float) -> Segments:
    across, up = (np.linspace(-1, 1, count + 1) for count in shape)
    starts = np.array([*((x, -1) for x in across), *((-1, y) for y in up)])
    ends = np.array([*((x, 1) for x in across), *((1, y) for y in up)])
    return Segments(key, starts * half, ends * half, color=MUTED.faded(strength), width=1)
