"""Sequential minimal optimisation (section 6.2): the solver of every support vector machine."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.iteration import Outcome
from algorithms.svm.dual import Dual, Multipliers
from algorithms.svm.pair import PairMove, best_move
from algorithms.svm.shortcut import JointMove, joint_move

PAIRS_PER_SHORTCUT = 40
# A hard margin's dual is at most 2/γ². Past this, γ is lost in the rounding of the kernel.
ENDLESS = 1e12


@dataclass(frozen=True, eq=False)
class Solution:
    outcome: Outcome
    alpha: Floats
    b: float
    b_range: tuple[float, float]  # with no free support vector, any b in it is as good
    objective: float  # of the dual; at the optimum, the primal has the same value
    squared_norm: float  # ‖w‖²
    iterations: int  # updates of a pair


SolverStep = PairMove | JointMove | Solution


def smo(
    dual: Dual, tol: float, most: int, first: Sequence[tuple[int, int]] = (), shortcut: bool = True
) -> Iterator[SolverStep]:
    """Updates the `first` pairs and then the worst, until no Eⱼ − Eᵢ is above `tol`.

    With `shortcut`, the free multipliers now and then move all together.
    """
    now, outcome = Multipliers(dual), Outcome.CONVERGED
    ceiling, next_shortcut = _ceiling(dual), PAIRS_PER_SHORTCUT
    for iteration in itertools.count():
        i, j = now.worst_pair()
        is_due = iteration >= next_shortcut or now.E[j] - now.E[i] <= tol
        if shortcut and is_due and iteration >= len(first):
            if _is_endless_pair(now):
                outcome = Outcome.NO_OPTIMUM
                break
            yield from _take_shortcut(now)
            next_shortcut = iteration + max(PAIRS_PER_SHORTCUT, len(now.free))
            i, j = now.worst_pair()
        if math.isinf(dual.C) and _has_run_away(now, ceiling):
            outcome = Outcome.NO_OPTIMUM
            break
        if iteration < len(first):
            i, j = first[iteration]
        elif now.E[j] - now.E[i] <= tol:
            break
        if iteration >= most:
            outcome = Outcome.OUT_OF_ITERATIONS
            break
        move = best_move(now, i, j)
        if math.isinf(move.alpha_j):  # neither a peak nor C stops it
            outcome = Outcome.NO_OPTIMUM
            break
        now.set(i, move.alpha_i)
        now.set(j, move.alpha_j)
        yield move

    i, j = now.worst_pair()
    b_range = (-float(now.E[i]), -float(now.E[j]))
    yield Solution(
        outcome, now.alpha, now.bias(), b_range, now.objective(), now.squared_norm(), iteration
    )


def _take_shortcut(now: Multipliers) -> Iterator[JointMove]:
    if len(now.free) > 2:
        move = joint_move(now)
        for index, alpha in zip(move.indices.tolist(), move.alphas.tolist(), strict=True):
            now.set(index, alpha)
        yield move


def _is_endless_pair(now: Multipliers) -> bool:
    """One point in both classes: the worst pairs can feed its two α without ever joining them."""
    if math.isfinite(now.dual.C) or len(now.free) != 2:
        return False
    i, j = now.free.tolist()
    return math.isinf(best_move(now, i, j).alpha_j)


def _has_run_away(now: Multipliers, ceiling: float) -> bool:
    """By the dual's first term, which is twice the dual at an optimum.

    The dual itself will not do: with huge α, ‖w‖² is all rounding, and can make it negative.
    """
    gain = (now.alpha * now.dual.y) @ now.dual.targets
    return bool(gain > 2 * ceiling)


def _ceiling(dual: Dual) -> float:
    """The value past which a hard margin's dual is taken to have no maximum."""
    largest = np.abs(dual.kernel.diagonal(dual.X)).max() or 1.0
    return ENDLESS * float(np.var(dual.targets) / largest)
