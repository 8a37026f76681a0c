"""Numbering each attribute's values 0, 1, 2 …, with numbers first cut into intervals."""

from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from algorithms.arrays import Floats, Integers

FEW_VALUES = 5  # a column of no more is taken for grades or codes, and keeps each of them
MOST_USUAL_BINS = 10


@dataclass(frozen=True, eq=False, slots=True)
class Categories:
    values: Floats  # rising

    @property
    def size(self) -> int:
        return len(self.values)

    def codes(self, x: Floats) -> Integers:
        return np.where(np.isin(x, self.values), self.values.searchsorted(x), self.size)


@dataclass(frozen=True, eq=False, slots=True)
class Intervals:
    cuts: Floats  # rising; a value at a cut belongs to the interval below it

    @property
    def size(self) -> int:
        return len(self.cuts) + 1

    def codes(self, x: Floats) -> Integers:
        return np.where(np.isnan(x), self.size, self.cuts.searchsorted(x))


@dataclass(frozen=True, eq=False, slots=True)
class Coding:
    """An attribute of Nᵢ values has the code Nᵢ for one that is missing or was never seen."""

    attributes: tuple[Categories | Intervals, ...]

    @classmethod
    def of(cls, X: Floats, categorical: Collection[int], bins: int | None) -> "Coding":
        attributes: list[Categories | Intervals] = []
        for i, column in enumerate(X.T):
            values, counts = np.unique(column[~np.isnan(column)], return_counts=True)
            if i in categorical:
                attributes.append(Categories(values))
            else:
                usual = FEW_VALUES if len(values) <= FEW_VALUES else usual_bins(len(X))
                attributes.append(equally_full(values, counts, bins or usual))
        return cls(tuple(attributes))

    @property
    def sizes(self) -> list[int]:
        return [attribute.size for attribute in self.attributes]

    def codes(self, X: Floats) -> Integers:
        """A row for each attribute, shape (d, m)."""
        return np.array([each.codes(x) for each, x in zip(self.attributes, X.T, strict=True)])


def usual_bins(row_count: int) -> int:
    """The cube root, so that a table of two attributes still has several rows in a cell."""
    return int(np.clip(np.cbrt(row_count + 0.5), 2, MOST_USUAL_BINS))


def equally_full(values: Floats, counts: Integers, bins: int) -> Intervals:
    """From the distinct values, rising. Equal values stay together, so there may be fewer bins."""
    if len(values) <= bins:
        return Intervals(_midpoints(values, np.arange(len(values) - 1)))
    rows_below = counts.cumsum()[:-1]
    wanted = counts.sum() * np.arange(1, bins) / bins
    nearest = np.abs(rows_below - wanted[:, np.newaxis]).argmin(axis=1)
    cuts = _midpoints(values, np.unique(nearest))
    return Intervals(cuts)


def _midpoints(values: Floats, places: Integers) -> Floats:
    """Between the value at each place and the next. In decimals, or (0.1 + 0.7) / 2 < 0.4."""
    sums = [Decimal(str(values[place])) + Decimal(str(values[place + 1])) for place in places]
    return np.array([float(each / 2) for each in sums])
