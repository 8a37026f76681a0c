"""The pages on which the same rows fill a line, a square, a cube and more, ever more thinly."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.algebra.dimensionality import Cube, Occupancy
from gui.engine.lesson import Lesson
from gui.lessons.reduction.dimensionality.rooms import Rooms
from gui.lessons.reduction.dimensionality.settings import PARTS
from gui.page.bars import Bar, bar_chart
from gui.page.color import FOCUS, MODEL
from gui.page.figure import Axis, Figure, LegendEntry, Tick
from gui.page.marks import Curve, Label, Point, Side
from gui.page.numbers import bracketed, exact, percent, power_of_ten
from gui.page.page import Formula, Page, Table, TableRow
from gui.page.pieces import Fraction, Result
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import Text, _

MOST_DRAWN = 4
MOST_BARS = 6
CELL_COUNT = r"N = k^d"
CAPTIONS = {
    1: Text(
        "With one feature the rows crowd onto a line. It is cut into cells, and the shaded ones "
        "hold at least one row."
    ),
    2: Text("A second feature cuts every cell again, and the same rows must cover them all."),
    3: Text(
        "A third feature multiplies the cells once more, but brings no new rows. In the layers, "
        "the blank cells are empty."
    ),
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


class CellPages:
    def __init__(self, lesson: Lesson, cube: Cube, counts: Sequence[Occupancy]) -> None:
        self.lesson, self.cube, self.counts = lesson, cube, counts
        self.Z, self.parts = cube.Z, lesson.settings[PARTS]
        self.rooms = Rooms(lesson, cube)

    def scale(self) -> Page:
        lesson, first = self.lesson, self.cube.own[0]
        values = lesson.samples.X[:, first]
        value, low, high = (exact(each, 6) for each in (values[0], values.min(), values.max()))
        row, name = lesson.samples.row_label(0), lesson.samples.names[first]
        fraction = Fraction(f"{value} − {bracketed(low)}", f"{high} − {bracketed(low)}")
        lines: list[Working] = [
            _("Row {row}, {name}:", row=row, name=name),
            ["z =", fraction, "=", Result(lesson.digits(self.Z[0, 0]))],
        ]
        constant = len(lesson.samples.features) - len(self.cube.own)
        return Page(
            _("Same rows, ever more room"),
            _(
                "First each feature is scaled to run from 0 to 1, so that all count alike. Then we "
                "take them into account one at a time."
            ),
            [self._canvas(), self.rooms.scaled(), self._bars(0)],
            [Formula(r"z = \frac{x - x_{\min}}{x_{\max} - x_{\min}}", lines)],
            notes=[_("Constant features, left out: {n}.", n=constant)] if constant else [],
        )

    def count(self, count: Occupancy) -> Page:
        share, cells = Result(percent(count.occupied / count.cells)), str(count.cells)
        crowding = Result(self.lesson.digits(len(self.Z) / count.cells))
        factors = " × ".join([str(self.parts)] * count.d)
        lines: list[Working] = [
            f"N = {factors} = {cells}" if count.d > 1 else f"N = {cells}",
            [_("occupied"), "=", Fraction(str(count.occupied), cells), "=", share],
            [_("rows per cell"), "=", Fraction(str(len(self.Z)), cells), "=", crowding],
        ]
        beside = self.rooms.layers() if count.d == 3 else self._canvas()
        return Page(
            _("{rows} rows in {cells} cells", rows=len(self.Z), cells=count.cells),
            str(CAPTIONS[count.d]),
            [self.rooms.of(count.d), beside, self._bars(count.d)],
            [Formula(CELL_COUNT, lines)],
            values={"d": count.d, "cells": count.cells, "occupied": count.occupied},
            notes=origin_note(self.cube, count.d),
        )

    def needed(self) -> Page:
        rows = [
            TableRow([str(each.d), f"{each.cells:,}", f"{each.occupied:,}"]) for each in self.counts
        ]
        last = self.counts[-1]
        return Page(
            _("No table can keep up"),
            _(
                "One row in every cell would take {cells:,} rows at d = {d}, and each further "
                "feature multiplies that by {parts}.",
                cells=last.cells,
                d=last.d,
                parts=self.parts,
            ),
            [self._growth(), self._canvas(), self._bars(last.d)],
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
            [self.rooms.of(2)],
            value=count.cells,
            counted=True,
        )

    def _canvas(self) -> Figure:
        canvas = self.lesson.canvas
        return canvas.figure([replace(canvas.points(), size=0.7)])

    def _growth(self) -> Figure:
        """On a scale of powers of ten, where multiplying by k each time is a straight line."""
        d = [each.d for each in self.counts]
        cells = np.column_stack([d, np.log10([float(each.cells) for each in self.counts])])
        occupied = np.column_stack([d, np.log10([each.occupied for each in self.counts])])
        last, top = self.counts[-1], float(cells[-1, 1])
        marks = [
            Curve("walls", cells, color=FOCUS, dots=True),
            Curve("cells", occupied, color=MODEL, dots=True),
            Label("walls count", Point.of(cells[-1]), f"{last.cells:,}", Side.LEFT, color=FOCUS),
            Label("cells count", Point.of(occupied[-1]), f"{last.occupied:,}", Side.BELOW),
        ]
        ticks = tuple(Tick(power, power_of_ten(power)) for power in range(int(top) + 2))
        x = Axis(_("dimensions d"), 0.4, last.d + 0.6, whole=True)
        legend = [LegendEntry(_("cells in all"), FOCUS), LegendEntry(_("occupied"), MODEL)]
        y = Axis("", -0.3, top + 0.5, ticks)
        return Figure(
            "growth", _("Cells against dimensions"), x, y, marks, legend=legend, legend_lines=1
        )

    def _bars(self, known: int) -> Figure:
        bars = []
        for count in self.counts[:MOST_BARS]:
            share = count.occupied / count.cells if count.d <= known else None
            text = "?" if share is None else _whole_percent(share)
            current = count.d == known
            bars.append(Bar(f"d = {count.d}", share, text, FOCUS if current else MODEL, current))
        return replace(bar_chart("occupied", _("Cells occupied"), bars, 1), weight=0.7)


def _whole_percent(share: float) -> str:
    return f"{100 * share:.0f}%" if share >= 0.01 else "<1%"
