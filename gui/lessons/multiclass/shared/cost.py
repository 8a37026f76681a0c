"""What OvO and OvR cost: the classifiers to keep, and the rows that each has to read."""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.multiclass import codes
from gui.engine.samples import Samples
from gui.page.color import MODEL, MUTED, Color
from gui.page.figure import Axis, Figure, LegendEntry, Tick
from gui.page.marks import Boxes, Curve, Label, Mark, Point, Side
from gui.page.page import Formula, Page
from gui.page.pieces import Fraction, Result
from gui.page.spelling import Working
from gui.text import _

CODES = {"ovo": codes.one_vs_one, "ovr": codes.one_vs_rest}
NAMES = {"ovo": "OvO", "ovr": "OvR"}
LEAST_REACH = 8  # classes along the axis: enough to see the two counts part


def count_for(method: str, class_count: int) -> int:
    """How many classifiers the method needs."""
    return int(CODES[method](class_count).shape[1])


def stacked(key: str, parts: Integers, styles: Integers, first_place: float = 0) -> Boxes:
    """An upright bar for each classifier. `parts` (styles, classifiers) are its rows."""
    tops = parts.cumsum(axis=0)
    kinds, columns = np.nonzero(parts)
    places, top = first_place + columns, tops[kinds, columns]
    bounds = np.column_stack([places - 0.4, top - parts[kinds, columns], places + 0.4, top])
    return Boxes(key, bounds, styles[kinds], alpha=0.85)


@dataclass(frozen=True, eq=False)
class Cost:
    samples: Samples
    method: str  # the lesson's own, which stands out

    def page(self, canvas: Figure) -> Page:
        N, m = len(self.samples.classes), len(self.samples)
        counts = {method: count_for(method, N) for method in CODES}
        rows = {method: int(self._rows_read(method).sum()) for method in CODES}
        stored: list[Working] = [
            ["OvO: ", Fraction(f"{N} × {N - 1}", "2"), "=", Result(str(counts["ovo"]))],
            ["OvR: ", Result(str(counts["ovr"]))],
        ]
        read: list[Working] = [
            [f"OvO:  {N - 1} × {m} =", Result(str(rows["ovo"]))],
            [f"OvR:  {N} × {m} =", Result(str(rows["ovr"]))],
        ]
        return Page(
            _("The cost of OvO and OvR"),
            _(
                "From four classes on, OvO has more classifiers to store and ask, but each learns "
                "from only two classes, so it reads fewer rows in all."
            ),
            [canvas, self._growth(), self._reading()],
            [Formula(r"\frac{N(N-1)}{2}, \quad N", stored), Formula(r"(N-1)\,m, \quad N\,m", read)],
            values={"classifiers": counts, "rows": rows},
        )

    def _rows_read(self, method: str) -> Integers:
        """(classes, classifiers)."""
        sizes = np.bincount(self.samples.y)
        rows: Integers = sizes[:, np.newaxis] * np.abs(CODES[method](len(sizes)))
        return rows

    def _color(self, method: str) -> Color:
        return MODEL if method == self.method else MUTED

    def _growth(self) -> Figure:
        N = len(self.samples.classes)
        reach = range(2, max(LEAST_REACH, N + 2) + 1)
        larger = max(CODES, key=lambda method: count_for(method, N))
        marks: list[Mark] = []
        for method in CODES:
            color, count = self._color(method), count_for(method, N)
            xy: Floats = np.array([[n, count_for(method, n)] for n in reach], np.float64)
            side = Side.ABOVE if method == larger else Side.BELOW
            at, text = Point(N, count), str(count)
            marks += [
                Curve(f"growth {method}", xy, color=color),
                Label(f"count {method}", at, text, side, color=color, bold=True, dot=True),
            ]
        most = count_for("ovo", reach[-1])
        x = Axis(_("number of classes N"), 1.6, reach[-1] + 0.4, whole=True)
        y = Axis("", -0.12 * most, 1.08 * most, whole=True)
        legend = [LegendEntry(NAMES[method], self._color(method)) for method in CODES]
        return Figure("growth", _("Classifiers to store"), x, y, marks, legend=legend)

    def _reading(self) -> Figure:
        marks: list[Mark] = []
        ticks, first, m = [], 0.0, len(self.samples)
        gap = max(1, count_for("ovo", len(self.samples.classes)) / 5)
        for method in CODES:
            rows = self._rows_read(method)
            middle, color = first + (rows.shape[1] - 1) / 2, self._color(method)
            at = Point(middle, float(rows.sum(axis=0).max()))
            total = _("{n} in all", n=rows.sum())
            marks += [
                stacked(f"read {method}", rows, self.samples.styles, first),
                Label(f"total {method}", at, total, color=color, bold=True),
            ]
            ticks.append(Tick(middle, NAMES[method]))
            first += rows.shape[1] + gap
        x = Axis(_("one bar for each classifier"), -0.8, first - gap - 0.2, tuple(ticks))
        return Figure("reading", _("Training rows"), x, Axis("", 0, 1.2 * m, whole=True), marks)
