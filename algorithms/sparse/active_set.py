"""The exact minimum of (11.7), which proximal steps only approach, and slowly if units differ.

While no weight changes its sign, |w| is linear and the objective is a parabola, whose bottom solves
a linear system. This moves to such bottoms, dropping weights that reach 0 and admitting those whose
gradient exceeds λ. It works on columns of length 1, with weights u, so units do not matter.
"""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Mask
from algorithms.sparse.proximal import soft_threshold
from algorithms.sparse.squares import Squares

TOLERANCE = 1e-14  # of the terms that a gradient is computed from
DAMPING = 1e-10  # keeps dependent columns solvable; it shortens a move, and shifts no minimum
MOST_MOVES, MOST_MOVES_A_FEATURE = 200, 20


@dataclass(frozen=True, eq=False, slots=True)
class Minimum:
    w: Floats
    reached: bool


def minimum(f: Squares, l1: float, start: Floats) -> Minimum:
    # More weights than rows cannot all stay, and admitting a few is quicker than dropping many.
    u = start * f.lengths if np.count_nonzero(start) < f.m else np.zeros(len(start))
    for _move in range(MOST_MOVES + MOST_MOVES_A_FEATURE * len(u)):
        downhill, unsettled = _downhill(f, l1, u)
        if not unsettled.any():
            return Minimum(_without_rounding(f, u) / f.lengths, reached=True)
        signs = np.sign(u)
        if not (unsettled & (u != 0)).any():
            steepest = np.argsort(-np.abs(downhill), kind="stable")[: 1 + np.count_nonzero(u) // 2]
            admitted = steepest[unsettled[steepest]]
            signs[admitted] = np.sign(downhill[admitted])
        u = _moved(f.correlations, downhill, u, signs)
    return Minimum(u / f.lengths, reached=False)


def is_minimum(f: Squares, l1: float, w: Floats) -> bool:
    _slopes, unsettled = _downhill(f, l1, w * f.lengths)
    return not unsettled.any()


def _without_rounding(f: Squares, u: Floats) -> Floats:
    """At the very λ that drops a weight, rounding would leave some 10⁻¹⁶ of it."""
    return np.where(np.abs(u) > TOLERANCE * np.abs(f.Xty / f.lengths).max(), u, 0.0)


def _downhill(f: Squares, l1: float, u: Floats) -> tuple[Floats, Mask]:
    """Half the objective's steepest descent, and where that is more than rounding error."""
    target, penalty = f.Xty / f.lengths, l1 / 2 / f.lengths
    pull = target - f.correlations @ u
    downhill = np.where(u != 0, pull - penalty * np.sign(u), soft_threshold(pull, penalty))
    return downhill, np.abs(downhill) > TOLERANCE * (np.abs(target).max() + np.abs(u).sum())


def _moved(correlations: Floats, downhill: Floats, u: Floats, signs: Floats) -> Floats:
    """Towards the bottom of the parabola, with each weight keeping its sign or becoming 0."""
    active = signs.nonzero()[0]
    while True:
        curvature = correlations.take(active, axis=0).take(active, axis=1)
        move = np.linalg.solve(curvature + DAMPING * np.eye(len(active)), downhill[active])
        admitted_in_vain = (u[active] == 0) & (move * signs[active] <= 0)
        if not admitted_in_vain.any():
            break
        active = active[~admitted_in_vain]

    start = u[active]
    crosses = (start + move) * signs[active] < 0
    if crosses.any():
        shares = np.divide(-start, move, out=np.ones(len(move)), where=crosses)
        to_first_zero = np.where(shares == shares.min(), -start, shares.min() * move)
        to_all_zeros = np.where(crosses, -start, move)  # often better, but it may overshoot
        move = max(
            (to_first_zero, to_all_zeros),
            key=lambda each: float(2 * downhill[active] @ each - each @ curvature @ each),
        )
    moved = u.copy()
    moved[active] = start + move
    return moved
