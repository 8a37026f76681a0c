"""Feature maps φ that are small enough to write out, and the test of a kernel (section 6.3)."""

import numpy as np

from algorithms.arrays import Floats


def onto_saddle(X: Floats) -> Floats:
    """Of rows with two features. A plane then parts XOR."""
    height = X[:, 0] * X[:, 1]
    return np.column_stack([X, height])


def onto_bowl(X: Floats) -> Floats:
    """Of rows with two features. A plane then parts rings."""
    height = X[:, 0] ** 2 + X[:, 1] ** 2
    return np.column_stack([X, height])


def products(x: Floats) -> Floats:
    """The φ of the kernel (xᵀz)²: every feature times every feature."""
    phi: Floats = np.outer(x, x).ravel()
    return phi


def lifted_inner_product(x: Floats, z: Floats) -> float:
    kappa: float = float(products(x) @ products(z))  # (6.22)
    return kappa


def least_eigenvalue(K: Floats) -> float:
    """A true kernel's matrix has none below 0 (theorem 6.1). Rounding error counts as 0."""
    eigenvalues = np.linalg.eigvalsh(K)
    least = float(eigenvalues[0])
    return least if abs(least) > 1e-12 * np.abs(eigenvalues).max() else 0.0
