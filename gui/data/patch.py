"""One table as its difference from another, so that undo keeps edits instead of whole tables."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from algorithms.arrays import Floats, Integers
from gui.data.dataset import Column, Dataset

_NOTHING = np.empty(0)


@dataclass(frozen=True, eq=False)
class _Splice:
    """Keep `head` values of a column and its last `tail`, with `middle` between them."""

    head: int
    middle: Floats
    tail: int

    def apply(self, base: Floats) -> Floats:
        return np.concatenate([base[: self.head], self.middle, base[len(base) - self.tail :]])


@dataclass(frozen=True, eq=False)
class _Scatter:
    positions: Integers
    values: Floats

    def apply(self, base: Floats) -> Floats:
        if len(self.positions) == 0:
            return base
        values = base.copy()
        values[self.positions] = self.values
        return values


def _difference(base: Floats, wanted: Floats) -> _Splice | _Scatter:
    # Compared as bits, so that a missing cell equals a missing cell.
    old, new = base.view(np.int64), wanted.view(np.int64)
    if len(old) == len(new):
        positions = np.empty(0, dtype=np.intp) if base is wanted else np.flatnonzero(old != new)
        return _Scatter(positions, wanted[positions])
    shorter = min(len(old), len(new))
    head = _first_difference(old[:shorter], new[:shorter])
    tail = _first_difference(old[::-1][: shorter - head], new[::-1][: shorter - head])
    return _Splice(head, wanted[head : len(wanted) - tail].copy(), tail)


def _first_difference(old: NDArray[np.int64], new: NDArray[np.int64]) -> int:
    return int(np.argmax(np.append(old != new, True)))


class Patch:
    def __init__(self, base: Dataset, wanted: Dataset) -> None:
        by_name = {column.name: column for column in base.columns}
        related = base.origin is wanted.origin
        self._differences = {
            column.name: _difference(by_name[column.name].values, column.values)
            for column in wanted.columns
            if related and column.name in by_name
        }
        self._without_values = replace(
            wanted, columns=tuple(map(self._drop_patched_values, wanted.columns))
        )

    def apply(self, base: Dataset) -> Dataset:
        """`base` must hold the same values as the one that the patch was made from."""
        by_name = {column.name: column for column in base.columns}
        columns = tuple(
            replace(
                column, values=self._differences[column.name].apply(by_name[column.name].values)
            )
            if column.name in self._differences
            else column
            for column in self._without_values.columns
        )
        return replace(self._without_values, columns=columns)

    def _drop_patched_values(self, column: Column) -> Column:
        return replace(column, values=_NOTHING) if column.name in self._differences else column
