"""Measuring a grid's columns with the real font."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from algorithms.arrays import Floats
from gui.page.grid import Cells, GridColumns
from gui.page.marks import Cell
from gui.views.lettering import text_ems

USUAL_TYPE = 13  # pixels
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


def cell_ems(cell: Cell, most: float = np.inf) -> float:
    """Never measured in bold, so that columns hold still as the emphasis moves."""
    ems = min(text_ems(cell.text), most) + PADDING if cell.text else 0
    ems += LEFT_PADDING * cell.left + MARKER_WIDTH * (cell.marker is not None)
    return max(ems, cell.width)


def _widest(lines: Sequence[Cells], most: float) -> Floats:
    columns = zip(*filter(None, lines), strict=True)
    return np.array([max(cell_ems(cell, most) for cell in column) for column in columns])
