"""The pages on which the same rows fill a line, a square, a cube and more, ever more thinly."""

import numpy as np

from algorithms.algebra.dimensionality import Occupancy
from gui import kit
from gui.lessons.reduction.dimensionality import cell_figures, figures
from gui.lessons.reduction.dimensionality.state import State
from gui.page.arithmetic import fraction, percentage, product, stated, typed, worked
from gui.page.numbers import power_of_ten
from gui.text import Text, _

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


def scale(lesson: State) -> kit.Page:
    samples, first = lesson.samples, lesson.own[0]
    values = samples.X[:, first]
    x, low, high = map(typed, (values[0], values.min(), values.max()))
    lines: list[kit.Working] = [
        _("Row {row}, {name}:", row=samples.row_label(0), name=samples.names[first]),
        worked("z", fraction(x - low, high - low), equals=lesson.Z[0, 0]),
    ]
    constant = len(samples.features) - len(lesson.own)
    return kit.Page(
        _("Same rows, ever more room"),
        _(
            "First each feature is scaled to run from 0 to 1, so that all count alike. Then we "
            "take them into account one at a time."
        ),
        [lesson.canvas.figure([figures.small_points(lesson)])],
        [kit.Formula(r"z = \frac{x - x_{\min}}{x_{\max} - x_{\min}}", lines)],
        notes=[_("Constant features, left out: {n}.", n=constant)] if constant else [],
    )


def count(lesson: State, found: Occupancy) -> kit.Page:
    d, N, m = found.d, found.cells, len(lesson.samples)
    lines = [
        worked("N", product([lesson.model.parts] * d), equals=N) if d > 1 else stated("N", N),
        worked(_("occupied"), fraction(found.occupied, N), equals=percentage(found.share)),
    ]
    beside = [cell_figures.layers(lesson)] if d == 3 else []
    return kit.Page(
        _("{rows} rows in {cells} cells", rows=m, cells=N),
        str(CAPTIONS[d]),
        [cell_figures.in_dimensions(lesson, d), *beside],
        [kit.Formula(CELL_COUNT, lines), _rows_per_cell(lesson, found)],
        values={"d": d, "cells": N, "occupied": found.occupied},
        notes=lesson.origin_note(d) if d == len(lesson.own) + 1 else [],
    )


def needed(lesson: State) -> kit.Page:
    counts, last = lesson.counts, lesson.counts[-1]
    line = worked("N", typed(lesson.model.parts) ** last.d, equals=last.cells)
    return kit.Page(
        _("No table can keep up"),
        _(
            "One row in every cell would take {cells:,} rows at d = {d}, and each further "
            "feature multiplies that by {parts}.",
            cells=last.cells,
            d=last.d,
            parts=lesson.model.parts,
        ),
        [_growth(counts)],
        [kit.Formula(CELL_COUNT, [line]), _rows_per_cell(lesson, last)],
        values={"occupied": lesson.model.occupied_},
    )


def _rows_per_cell(lesson: State, found: Occupancy) -> kit.Formula:
    share = fraction(len(lesson.samples), found.cells)
    return kit.Formula("", [worked(_("rows per cell"), share, equals=found.rows_per_cell)])


def _growth(counts: list[Occupancy]) -> kit.Figure:
    """On a scale of powers of ten, where multiplying by k each time is a straight line."""
    d, last = [each.d for each in counts], counts[-1]
    cells = np.log10([float(each.cells) for each in counts])
    occupied = np.log10([each.occupied for each in counts])
    top = float(cells[-1])
    marks = [
        kit.Curve("walls", (d, cells), color=kit.FOCUS, dots=True, legend=_("cells in all")),
        kit.Curve("cells", (d, occupied), color=kit.MODEL, dots=True, legend=_("occupied")),
        kit.Label("walls count", (last.d, top), f"{last.cells:,}", kit.Side.LEFT, color=kit.FOCUS),
        kit.Label("cells count", (last.d, occupied[-1]), f"{last.occupied:,}", kit.Side.BELOW),
    ]
    ticks = tuple(kit.Tick(power, power_of_ten(power)) for power in range(int(top) + 2))
    x = kit.Axis(_("dimensions d"), 0.4, last.d + 0.6, whole=True)
    y = kit.Axis("", -0.3, top + 0.5, ticks)
    return kit.Figure("growth", _("Cells against dimensions"), x, y, marks, legend_lines=1)
