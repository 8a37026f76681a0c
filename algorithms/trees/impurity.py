"""How mixed a set of samples is. Class weights of shape (classes, ...) give shape (...)."""

from collections.abc import Callable

import numpy as np

from algorithms.arrays import Floats

Impurity = Callable[[Floats], Floats]

_TINY = 1e-300  # stands in for zero, so that 0/0 and 0·log 0 both come out as 0


def proportions(counts: Floats) -> Floats:
    """Each count's share of their sum, along the first axis."""
    total = counts.sum(axis=0)
    p: Floats = counts / (total + _TINY)
    return p


def information(p: Floats) -> Floats:
    """What is learned from an outcome of this probability."""
    bits: Floats = -np.log2(p)
    return bits


def entropy(counts: Floats) -> Floats:
    """Ent(D) = −Σ pₖ log₂ pₖ."""
    p = proportions(counts)
    terms = -p * np.log2(p + _TINY)
    Ent: Floats = terms.sum(axis=0)  # (4.1)
    return Ent


def gini(counts: Floats) -> Floats:
    """Gini(D) = 1 − Σ pₖ²."""
    p = proportions(counts)
    one = p.sum(axis=0)  # but 0 for an empty set, which is not mixed
    Gini: Floats = one - (p**2).sum(axis=0)  # (4.5)
    return Gini
