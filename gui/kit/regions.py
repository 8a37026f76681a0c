"""The plane coloured by the class that a model gives it."""

import math
from collections.abc import Callable

import numpy as np

from algorithms.arrays import Floats, Integers

FEW_POSITIONS = 5000  # so far apart that an island could lie between the lattice's corners
CELL = 3  # positions along each side of a cell of the coarse lattice


def classify_near_borders(
    classify: Callable[[Floats], Integers], most: int, xy: Floats
) -> Integers:
    """Classify a coarse lattice, and then only the positions where its corners disagree."""
    if len(xy) <= min(most, FEW_POSITIONS):
        return classify(xy)
    side = max(min(math.isqrt(len(xy)) // CELL, math.isqrt(most)), 8)
    x, y = (np.linspace(values.min(), values.max(), side) for values in xy.T)
    lattice = classify(np.column_stack([np.repeat(x, side), np.tile(y, side)])).reshape(side, side)
    across = (xy[:, 0] - x[0]) / (x[1] - x[0])
    up = (xy[:, 1] - y[0]) / (y[1] - y[0])
    classes: Integers = lattice[np.rint(across).astype(np.intp), np.rint(up).astype(np.intp)]

    corners = np.array([lattice[:-1, :-1], lattice[1:, :-1], lattice[:-1, 1:], lattice[1:, 1:]])
    mixed = (corners != corners[0]).any(axis=0)
    doubtful = mixed[tuple(np.minimum(each.astype(np.intp), side - 2) for each in (across, up))]
    if 0 < np.count_nonzero(doubtful) <= most:
        classes[doubtful] = classify(xy[doubtful])
    return classes
