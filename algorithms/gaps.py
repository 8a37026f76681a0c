"""Filling missing values, for the methods that cannot take them."""

import numpy as np

from algorithms.arrays import Floats


def known_means(X: Floats) -> Floats:
    """Each column's mean over the rows that have a value in it, or 0 if none has."""
    known = ~np.isnan(X)
    total = np.where(known, X, 0).sum(axis=0)
    count = known.sum(axis=0)
    means: Floats = total / np.maximum(count, 1)
    return means


def filled(X: Floats, means: Floats) -> Floats:
    """Take `means` from the training rows alone, or the test rows leak into the model."""
    return np.where(np.isnan(X), means, X)
