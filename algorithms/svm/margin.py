"""How wide a street is, and what the rows that enter it cost (sections 6.1 and 6.4)."""

import numpy as np

from algorithms.arrays import Floats


def distances(X: Floats, w: Floats, b: float) -> Floats:
    r: Floats = np.abs(X @ w + b) / np.linalg.norm(w)  # (6.2)
    return r


def margin(w: Floats) -> float:
    norm = float(np.linalg.norm(w))
    gamma: float = 2 / norm if norm else np.inf  # (6.4)
    return gamma


def hinge(z: Floats) -> Floats:
    """Of z = y·f(x). It is the row's slack ξ."""
    xi: Floats = np.maximum(0, 1 - z)  # (6.31)
    return xi


def primal(squared_norm: float, z: Floats, C: float) -> float:
    slack = float(hinge(z).sum())
    objective: float = squared_norm / 2 + C * slack  # (6.34), (6.35)
    return objective
