"""What the rows outside the tube cost (section 6.5)."""

import numpy as np

from algorithms.arrays import Floats


def insensitive_loss(z: Floats, epsilon: float) -> Floats:
    """Of z = f(x) − y. It is the row's slack, ξ or ξ̂."""
    loss: Floats = np.maximum(0, np.abs(z) - epsilon)  # (6.44)
    return loss


def tube_objective(squared_norm: float, z: Floats, epsilon: float, C: float) -> float:
    slack = float(insensitive_loss(z, epsilon).sum())
    objective: float = squared_norm / 2 + C * slack  # (6.43), (6.45)
    return objective
