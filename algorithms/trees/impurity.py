"""How mixed a set of samples is. Both measures take class weights along the first axis."""

from collections.abc import Callable

import numpy as np

from algorithms.arrays import Floats

Impurity = Callable[[Floats], Floats]

_TINY = 1e-300  # stands in for zero, so that 0/0 and 0·log 0 both come out as 0


def entropy(counts: Floats) -> Floats:
    """Ent(D) = −Σ pₖ log₂ pₖ (4.1). Shape (classes, ...) gives shape (...)."""
    p = counts / (counts.sum(axis=0) + _TINY)
    bits: Floats = np.abs((p * np.log2(p + _TINY)).sum(axis=0))
    return bits


def gini(counts: Floats) -> Floats:
    """Gini(D) = 1 − Σ pₖ² = Σ pₖ(1 − pₖ) (4.5). Shape (classes, ...) gives shape (...)."""
    p = counts / (counts.sum(axis=0) + _TINY)
    chance_of_mismatch: Floats = (p * (1 - p)).sum(axis=0)
    return chance_of_mismatch
