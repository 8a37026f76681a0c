"""The steps and the bookkeeping that iterative linear models share. Throughout, β = (w; b)."""

import math
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from algorithms.arrays import DataError, Floats, Integers
from algorithms.linear.scaling import Scaling

MOST_ITERATIONS = 10_000


class Outcome(StrEnum):
    CONVERGED = "converged"
    DIVERGED = "diverged"
    NO_OPTIMUM = "no-optimum"
    OUT_OF_ITERATIONS = "out-of-iterations"


class ConvergenceWarning(UserWarning):
    """`fit` stopped at weights that are not a minimum of the loss."""


@dataclass(frozen=True, eq=False, slots=True)
class Evaluation:
    iteration: int  # updates made so far
    beta: Floats
    loss: float


@dataclass(frozen=True, eq=False, slots=True)
class Slope:
    gradient: Floats
    batch: Integers | None = None  # the rows that it was taken on; None is all


@dataclass(frozen=True, eq=False, slots=True)
class Curvature:
    hessian: Floats


@dataclass(frozen=True, eq=False, slots=True)
class Update:
    move: Floats  # β ← β + move
    halvings: int = 0  # how often a Newton step was halved before the loss fell


@dataclass(frozen=True, eq=False, slots=True)
class Stop:
    outcome: Outcome
    beta: Floats  # in the data's own units


IterationStep = Scaling | Evaluation | Slope | Curvature | Update | Stop


def starting_point(start: Sequence[float] | None, size: int) -> Floats:
    if start is None:
        return np.zeros(size)
    if len(start) != size:
        raise DataError(f"start needs {size} numbers, the weights and then b; it has {len(start)}")
    return np.array(start, dtype=np.float64)


def safe_rate(preferred: float, curvature: float) -> float:
    """The preferred rate, or less where the loss curves so sharply that it would overshoot."""
    if preferred * curvature <= 1:
        return preferred
    unit = 10.0 ** math.floor(math.log10(1 / curvature))
    # One significant digit, for those who redo the update by hand.
    return float(f"{math.floor(1 / curvature / unit) * unit:.1g}")


def report_outcome(outcome: Outcome, *, count_was_given: bool) -> None:
    """`fit` shows no steps, so it must say when they did not end at a minimum."""
    if outcome is Outcome.DIVERGED:
        raise DataError("the descent diverged; lower learning_rate")
    if outcome is Outcome.NO_OPTIMUM:
        message = "the classes are separable, so the weights grow without end; set l2 above 0"
        warnings.warn(message, ConvergenceWarning, stacklevel=3)
    if outcome is Outcome.OUT_OF_ITERATIONS and not count_was_given:
        message = "stopped short of the minimum; standardize, or give more iterations"
        warnings.warn(message, ConvergenceWarning, stacklevel=3)
