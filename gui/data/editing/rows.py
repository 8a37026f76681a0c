"""Adding, changing, holding out and removing rows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats, Integers
from gui.data.dataset import Column, Dataset, Role
from gui.data.limits import check_shape

Cells = Mapping[str, Floats | float]  # by each column's original name
Rows = Sequence[int] | Integers


def add_points(dataset: Dataset, cells: Cells, count: int = 1) -> Dataset:
    """Columns that `cells` leaves out get their median or their commonest value."""

    def values_for(column: Column) -> Floats | float:
        if column.name.original in cells:
            return cells[column.name.original]
        if column.role is Role.ID:
            return _next_numbers(column, count)
        return np.nan if column.role is Role.TARGET else _typical_value(column)

    return _inserted(
        dataset, dataset.row_count, count, [values_for(each) for each in dataset.columns]
    )


def insert_empty_rows(dataset: Dataset, position: int, count: int = 1) -> Dataset:
    values = [
        _next_numbers(column, count) if column.role is Role.ID else np.nan
        for column in dataset.columns
    ]
    return _inserted(dataset, position, count, values)


def set_cells(dataset: Dataset, rows: Rows, cells: Cells) -> Dataset:
    columns = list(dataset.columns)
    for position, column in enumerate(columns):
        if column.name.original in cells:
            values = column.values.copy()
            values[rows] = cells[column.name.original]
            columns[position] = replace(column, values=values)
    return replace(dataset, columns=tuple(columns))


def remove_rows(dataset: Dataset, rows: Rows) -> Dataset:
    columns = tuple(
        replace(column, values=np.delete(column.values, rows)) for column in dataset.columns
    )
    kept = np.delete(dataset.is_held_out, rows)
    return replace(dataset, columns=columns, held_out=np.flatnonzero(kept))


def hold_out(dataset: Dataset, rows: Rows, held: bool = True) -> Dataset:
    mask = dataset.is_held_out
    mask[rows] = held
    return replace(dataset, held_out=np.flatnonzero(mask))


def _inserted(
    dataset: Dataset, position: int, count: int, values: Sequence[Floats | float]
) -> Dataset:
    check_shape(dataset.row_count + count, len(dataset.columns))
    columns = tuple(
        replace(column, values=np.insert(column.values, position, np.broadcast_to(new, count)))
        for column, new in zip(dataset.columns, values, strict=True)
    )
    held_out = dataset.held_out + count * (dataset.held_out >= position)
    return replace(dataset, columns=columns, held_out=held_out)


def _next_numbers(column: Column, count: int) -> Floats | float:
    if not column.is_numeric:
        return np.nan
    return float(np.nanmax(column.values, initial=0)) + np.arange(1.0, count + 1)


def _typical_value(column: Column) -> float:
    known = column.values[~np.isnan(column.values)]
    if len(known) == 0:
        return np.nan
    if column.is_numeric:
        return float(np.median(known))
    return float(np.bincount(known.astype(np.intp)).argmax())
