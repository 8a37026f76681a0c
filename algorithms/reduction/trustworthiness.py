"""Whether the points that are neighbours on a map are neighbours in the data (Venna and Kaski)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Integers, as_features
from algorithms.distances import squared_distances
from algorithms.reduction.perplexity import TIE


@dataclass(frozen=True, eq=False, slots=True)
class Trust:
    k: int
    penalties: Integers  # (m,): by how many ranks each row's k neighbours on the map miss the top k
    T: float  # 1 if none does, and about 0.5 for a random map


def trustworthiness(X: ArrayLike, Z: ArrayLike, k: int = 5) -> Trust:
    """Of the map Z (m, components) of X (m, d). Rows equally far in X share the better rank."""
    X, Z = as_features(X), as_features(Z)
    in_data = squared_distances(X, X)
    on_map = squared_distances(Z, Z)
    m = len(in_data)
    if len(on_map) != m:
        raise DataError(f"Z has {len(on_map)} rows and X has {m}; give one map point for each row")
    if not 1 <= k < m / 2:
        raise DataError(f"k must be at least 1 and below half the {m} rows, not {k}")
    np.fill_diagonal(in_data, np.inf)
    np.fill_diagonal(on_map, np.inf)

    penalties = np.zeros(m, dtype=np.intp)
    for neighbour in np.argpartition(on_map, k - 1, axis=1)[:, :k].T:
        reach = in_data[np.arange(m), neighbour]
        is_nearer = in_data < (1 - TIE) * reach[:, np.newaxis]
        rank = 1 + np.count_nonzero(is_nearer, axis=1)
        penalties += np.maximum(rank - k, 0)
    T = 1 - 2 * int(penalties.sum()) / (m * k * (2 * m - 3 * k - 1))
    return Trust(k, penalties, T)
