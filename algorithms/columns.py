"""The names of a table's columns, and its columns of strings. Nothing here imports pandas."""

from collections.abc import Hashable, Mapping, Sequence
from numbers import Integral

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import Cells, DataError, Labels, as_cells, as_numbers, is_missing

Categories = Mapping[int, tuple[Hashable, ...]]  # by column; a value's code is its position

CATEGORICAL_TYPES = {"category", "str", "string"}  # of pandas
UNSEEN = -1  # the code of a value that training did not see


def column_names(X: ArrayLike) -> Labels | None:
    """As in scikit-learn, a table has names only if all of them are strings."""
    names = list(getattr(X, "columns", ()))
    if names and all(isinstance(name, str) for name in names):
        return np.array(names, dtype=object)
    return None


def check_names(given: Labels | None, learned: Labels | None) -> None:
    if given is None or learned is None or np.array_equal(given, learned):
        return
    faults = []
    if missing := [name for name in learned if name not in given]:
        faults.append(f"lacks the columns {missing}")
    if unseen := [name for name in given if name not in learned]:
        faults.append(f"has the columns {unseen}, which fit never saw")
    fault = " and ".join(faults) or f"has its columns in another order than {learned.tolist()}"
    raise DataError(f"X {fault}; pass X[model.feature_names_in_]")


def positions(columns: Sequence[int | str], names: Labels | None, count: int) -> list[int]:
    """Of columns that are given by position or by name."""
    found = []
    for column in [columns] if isinstance(columns, str) else columns:
        if isinstance(column, str):
            if names is None:
                raise DataError(f"X has no column names, so give {column!r} by its position")
            if column not in names:
                raise DataError(f"X has no column {column!r}; choose from {names.tolist()}")
            found.append(names.tolist().index(column))
        elif isinstance(column, Integral) and not isinstance(column, bool) and 0 <= column < count:
            found.append(int(column))
        else:
            raise DataError(f"X has no column {column}; give a name, or one of 0 to {count - 1}")
    return found


def find_categories(X: ArrayLike) -> Categories:
    """The values of each column that holds strings, or that a DataFrame declares a category."""
    cells = as_cells(X)
    types = [str(dtype) for dtype in getattr(X, "dtypes", ())]
    if cells.dtype != object and CATEGORICAL_TYPES.isdisjoint(types):
        return {}
    categories = {}
    for position, column in enumerate(cells.T.tolist()):
        is_categorical = any(isinstance(cell, str) and not is_missing(cell) for cell in column)
        if types:
            is_categorical |= types[position] in CATEGORICAL_TYPES
        elif is_categorical:
            # An array of strings, or csv.reader's rows, spell their numbers as strings too.
            is_categorical = not _reads_as_numbers(cells[:, position])
        if is_categorical:
            values = {cell for cell in column if not is_missing(cell)}
            categories[position] = tuple(sorted(values, key=str))
    return categories


def encoded(X: ArrayLike, categories: Categories) -> Cells:
    """X with a code in the place of each category."""
    cells = as_cells(X).astype(object)
    for position, column in enumerate(cells.T):
        if position in categories:
            codes = {value: code for code, value in enumerate(categories[position])}
            column[:] = [np.nan if is_missing(cell) else codes.get(cell, UNSEEN) for cell in column]
    return cells


def _reads_as_numbers(column: Cells) -> bool:
    try:
        as_numbers(column)
    except (TypeError, ValueError):
        return False
    return True
