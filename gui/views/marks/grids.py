"""Measuring a grid's columns with the real font."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from algorithms.arrays import Floats
from gui.page.figure import Figure
from gui.page.grid import Cells, GridColumns, GridLine
from gui.page.marks import Cell
from gui.views.lettering import text_ems

USUAL_TYPE, LEGIBLE_TYPE = 13, 11  # pixels
PADDING, LEFT_PADDING, MARKER_WIDTH = 0.55, 0.5, 1.3  # ems
HEADING_EMS = 4  # where room is short, a heading's type shrinks before its column's


@lru_cache(maxsize=64)
def column_ems(columns: GridColumns, width: float) -> tuple[float, ...]:
    """Long names and headings get as much as the usual type leaves for them."""
    lines = [*columns.lines, *columns.reserved]
    whole = _widest([columns.header, *lines], np.inf)
    least = _widest(lines or [columns.header], columns.name_ems)
    if columns.header and not columns.matrix:
        least = np.maximum(least, _widest([columns.header], HEADING_EMS))
    if columns.matrix:
        whole[1:], least[1:] = whole[1:].max(), least[1:].max()
    share = np.interp(width / USUAL_TYPE, [least.sum(), whole.sum()], [0, 1])
    return tuple((least + share * (whole - least)).tolist())


def least_width(figure: Figure) -> float:
    """In pixels, for the reserved lines of a grid to be read."""
    first = next(iter(figure.marks), None)
    if not isinstance(first, GridLine) or not first.columns or not first.columns.reserved:
        return 0
    return LEGIBLE_TYPE * _reserved_ems(first.columns) * figure.x.length


def cell_ems(cell: Cell, most: float = np.inf) -> float:
    """Never measured in bold, so that columns hold still as the emphasis moves."""
    ems = min(text_ems(cell.text), most) + PADDING if cell.text else 0
    ems += LEFT_PADDING * cell.left + MARKER_WIDTH * (cell.marker is not None)
    return max(ems, cell.width)


@lru_cache(maxsize=8)
def _reserved_ems(columns: GridColumns) -> float:
    return float(_widest(columns.reserved, columns.name_ems).sum())


def _widest(lines: Sequence[Cells], most: float) -> Floats:
    columns = zip(*filter(None, lines), strict=True)
    return np.array([max(cell_ems(cell, most) for cell in column) for column in columns])
