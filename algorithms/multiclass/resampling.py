"""Three ways to make two classes equally large (section 3.6). Rows are positions in X."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import scipy

from algorithms.arrays import Floats, Integers
from algorithms.linear.scaling import Scaling

BATCH = 1000  # new points to a step, since the search for neighbours can be slow


@dataclass(frozen=True, eq=False, slots=True)
class Synthesised:
    """A batch of SMOTE's points, each part of the way from its origin to its partner."""

    origins: Integers  # (n,)
    neighbours: Integers  # (n, k): each origin's nearest rows of its own class, nearest first
    partners: Integers  # (n,): one of those
    shares: Floats  # (n,), from 0 to 1
    points: Floats  # (n, d)


def undersample(small: Integers, large: Integers, random: np.random.Generator) -> Integers:
    """The small class, and equally many different rows of the large one."""
    kept = random.choice(large, len(small), replace=False)
    return np.sort(np.concatenate([small, kept]))


def oversample(small: Integers, large: Integers, random: np.random.Generator) -> Integers:
    """Every row, and random repeats of the small class until it is as large."""
    count = len(large) - len(small)
    repeats = random.choice(small, count)
    return np.sort(np.concatenate([small, large, repeats]))


def smote(
    X: Floats, small: Integers, count: int, k: int, random: np.random.Generator
) -> Iterator[Synthesised]:
    """`count` new points between rows of the small class. A lone row can only be repeated."""
    k = max(min(k, len(small) - 1), 1)
    # Standardised, so that no column's unit decides which rows are neighbours.
    tree = scipy.spatial.KDTree(Scaling.standard(X).apply(X[small]))
    for made in range(0, count, BATCH):
        size = min(BATCH, count - made)
        picked = random.integers(len(small), size=size)
        origins, neighbours = small[picked], small[_nearest_others(tree, picked, k)]
        partners = neighbours[np.arange(size), random.integers(k, size=size)]
        shares = random.random(size)
        points = interpolate(X[origins], X[partners], shares[:, np.newaxis])
        yield Synthesised(origins, neighbours, partners, shares, points)


def interpolate(x: Floats, x_nb: Floats, delta: Floats) -> Floats:
    """The point that is the share δ of the way from x to its neighbour."""
    way = x_nb - x
    x_new: Floats = x + delta * way
    return x_new


def standard_distances(X: Floats, row: int, others: Integers) -> Floats:
    """The distances by which `smote` finds a row's neighbours."""
    sigma = Scaling.standard(X).spread
    distances: Floats = np.linalg.norm((X[others] - X[row]) / sigma, axis=1)
    return distances


def _nearest_others(tree: "scipy.spatial.KDTree", picked: Integers, k: int) -> Integers:
    if tree.n == 1:
        return picked[:, np.newaxis]
    nearest = np.asarray(tree.query(tree.data[picked], k + 1)[1])
    # Among duplicates a row need not come first in its own list, or be in it at all.
    itself_last = np.argsort(nearest == picked[:, np.newaxis], axis=1, kind="stable")
    return np.take_along_axis(nearest, itself_last[:, :k], axis=1)
