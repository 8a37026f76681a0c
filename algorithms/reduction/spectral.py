"""The matrix operations that most reductions share."""

from functools import partial

import numpy as np
import scipy

from algorithms.arrays import Floats, column_squares

LARGEST_DENSE = 250  # beyond this size, iterating for a few eigenvectors beats finding them all


def scatter(deviations: Floats) -> Floats:
    """Σ xxᵀ over the rows x, shape (d, d)."""
    return deviations.T @ deviations


def with_fixed_signs(vectors: Floats) -> Floats:
    """Each column turned, if need be, to point the same way as one fixed direction.

    Any rule must flip somewhere. The usual one, largest entry positive, flips at the diagonal of a
    tilted cloud. This direction is oblique, so the flip lies off the axes and the diagonals.
    """
    guide = 1 / (1 + np.e * np.arange(len(vectors)))
    signed: Floats = vectors * np.where(guide @ vectors < 0, -1, 1)
    return signed


def leading_eigenpairs(symmetric: Floats, count: int) -> tuple[Floats, Floats]:
    """The largest eigenvalues (count,), falling, and their unit eigenvectors as columns."""
    size = len(symmetric)
    if size <= LARGEST_DENSE or count > size // 10 or not symmetric.any():
        values, vectors = np.linalg.eigh(symmetric)
    else:
        start = np.random.default_rng(0).uniform(-1, 1, size)
        # Reading only one triangle halves the time of each product.
        times = partial(scipy.linalg.blas.dsymv, 1.0, np.asfortranarray(symmetric.T))
        operator = scipy.sparse.linalg.LinearOperator((size, size), times, dtype=np.float64)
        values, vectors = scipy.sparse.linalg.eigsh(
            operator, count, which="LA", v0=start, tol=1e-11
        )
    order = np.argsort(-values, kind="stable")[:count]
    return values[order], with_fixed_signs(vectors[:, order])


def covariance_eigenpairs(centred: Floats, mean: Floats) -> tuple[Floats, Floats]:
    """As `leading_eigenpairs` of the covariance, with small variances as accurate as large ones.

    They are the squared singular values of the rows, over m − 1. Jacobi's method finds those
    however much the columns differ in size. `mean` is what was taken off the rows.
    """
    m, d = centred.shape
    triangle = np.zeros((d, d))
    triangle[: min(m, d)] = np.linalg.qr(centred, mode="r")
    # joba=0: accurate under any scaling of the columns. jobu=3: no left vectors.
    singular, _, vectors, scale, _, _ = scipy.linalg.lapack.dgejsv(triangle, joba=0, jobu=3, jobp=0)
    deviations = singular * (scale[0] / scale[1]) / np.sqrt(m - 1)

    # A column is uncertain by the rounding of its values, and by that of the arithmetic here.
    spreads = np.sqrt(column_squares(centred) / (m - 1))
    uncertainty = np.finfo(float).eps * (np.abs(mean) + 50 * spreads)
    deviations[deviations < uncertainty @ np.abs(vectors)] = 0
    order = np.argsort(-deviations, kind="stable")
    return deviations[order] ** 2, with_fixed_signs(vectors[:, order])


def squared_distances(X: Floats) -> Floats:
    """Between all rows of X, shape (m, m)."""
    centred = X - X.mean(axis=0)  # far from the origin, the expansion below would lose its digits
    lengths = np.einsum("ij,ij->i", centred, centred)
    squares: Floats = centred @ centred.T
    squares *= -2
    squares += lengths
    squares += lengths[:, np.newaxis]
    np.fill_diagonal(squares, 0)
    return np.maximum(squares, 0, out=squares)


def double_centred(symmetric: Floats) -> Floats:
    """Less its row means and column means, plus its grand mean."""
    means = symmetric.mean(axis=0)
    centred: Floats = symmetric - means  # less each column's mean
    centred -= (means - means.mean())[:, np.newaxis]  # less each row's, plus the grand mean
    return centred
