"""Moving many free multipliers at once, where pairs would zigzag for millions of updates."""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.svm.dual import Multipliers, onto_bounds

MOST_TOGETHER = 400
RIDGE = 1e-13  # as a share of the kernel's values; it makes a singular system solvable


@dataclass(frozen=True, eq=False, slots=True)
class JointMove:
    indices: Integers
    alphas: Floats  # their new values


def joint_move(now: Multipliers) -> JointMove:
    """Newton's step for the free α. One that meets a bound stays there, and the rest go on."""
    indices, C = now.free, now.dual.C
    if len(indices) > MOST_TOGETHER:
        from_middle = np.abs(now.E[indices] - now.E[indices].mean())
        indices = indices[np.argsort(-from_middle)[:MOST_TOGETHER]]
    X, y = now.dual.X[indices], now.dual.y[indices]
    K, E, alphas = now.dual.kernel(X, X), now.E[indices], now.alpha[indices]

    moving = np.arange(len(indices))
    while len(moving) > 1:
        K_moving = K[moving][:, moving]
        direction = _newton_direction(K_moving, E[moving])  # of αy
        slope, curvature = -E[moving] @ direction, direction @ K_moving @ direction
        if slope < 0:  # towards a saddle, with a kernel that is not positive definite
            direction, slope = -direction, -slope
        change = direction * y[moving]
        with np.errstate(divide="ignore"):
            room = np.where(change < 0, alphas[moving], C - alphas[moving]) / np.abs(change)
        length = min(room.min(), slope / curvature if curvature > 0 else np.inf)
        if not slope > 0:
            break
        if np.isinf(length):  # the dual has no maximum, which one long step makes plain
            length = 1.0
        alphas[moving] += length * change
        E += K[:, moving] @ (length * direction)
        if length < room.min():
            break
        stopped = room.argmin()
        alphas[moving[stopped]] = 0 if change[stopped] < 0 else C
        moving = moving[(alphas[moving] > 0) & (alphas[moving] < C)]
    sizes = now.alpha[indices].tolist()
    alphas = np.array([onto_bounds(a, C, size) for a, size in zip(alphas, sizes, strict=True)])
    return JointMove(indices, alphas)


def _newton_direction(K: Floats, E: Floats) -> Floats:
    """The change of αy, summing to 0, that makes every E the same."""
    # The last one takes up what the others change by, which keeps the sum exactly.
    curvature = K[:-1, :-1] - K[:-1, -1:] - K[-1:, :-1] + K[-1, -1]
    curvature.flat[:: len(K)] += RIDGE * (np.abs(K).max() or 1.0)
    others = np.linalg.solve(curvature, E[-1] - E[:-1])
    return np.append(others, -others.sum())
