"""What a run of the lesson on many dimensions has computed."""

import math
from functools import cached_property

import numpy as np

from algorithms.algebra import dimensionality
from algorithms.algebra.dimensionality import Measurement, NeighbourError, Occupancy
from algorithms.arrays import Floats, Integers
from gui import kit
from gui.text import _

USUAL_STOPS = (2, 3, 5, 10, 20, 50, 100, 200)
MOST_PAIRS = 200_000  # of rows, whose distances one page may compare


def evenly_picked(count: int, most: int) -> Integers:
    return np.arange(0, count, math.ceil(count / most))


class State(kit.Lesson):
    model: dimensionality.GrowingDimensions
    Z: Floats  # the rows in the unit cube
    own: Integers  # the table's features that come first in Z
    counts: list[Occupancy]
    distances: dimensionality.Distances
    dimension: int  # that the last steps measure with

    @property
    def top(self) -> int:
        """The number of dimensions in all."""
        return int(self.Z.shape[1])

    @property
    def stops(self) -> list[int]:
        """The numbers of dimensions that each get a step."""
        return [*(d for d in USUAL_STOPS if d < self.top), self.top]

    def measure(self, d: int) -> Measurement:
        return dimensionality.measure_from(self.Z, self.distances.row, d)

    @cached_property
    def labelled(self) -> Integers:
        return np.flatnonzero(self.canvas.styles >= 0)

    @property
    def classes(self) -> Integers:
        """Of the labelled rows."""
        return self.canvas.styles[self.labelled]

    @property
    def tried(self) -> Integers:
        """The rows to classify, as positions among the labelled ones."""
        return evenly_picked(len(self.labelled), MOST_PAIRS // len(self.labelled))

    def nearest_labelled(self) -> dict[int, Integers]:
        """To each tried row, by the number of dimensions."""
        dimensions = sorted({1, *self.stops, self.dimension})
        return dimensionality.nearest_rows(self.Z[self.labelled], self.tried, dimensions)

    def error(self, nearest: Integers) -> NeighbourError:
        return dimensionality.neighbour_error(self.classes, self.tried, nearest)

    def origin_note(self, d: int) -> list[str]:
        """Where the first d features come from."""
        own = len(self.own)
        note = _(
            "Features from the table: {own}. Added at random: {added}.", own=own, added=d - own
        )
        return [note] if d > own else []
