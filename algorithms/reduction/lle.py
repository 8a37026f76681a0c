"""Locally linear embedding: keep the weights that rebuild each sample from its neighbours."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import scipy
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats
from algorithms.base import Embedder
from algorithms.reduction.graph import Distances, Progress, as_matrix, distances, nearest, neighbors
from algorithms.reduction.spectral import LARGEST_DENSE, with_fixed_signs

ENTRIES_PER_BLOCK = 1_000_000
SHIFT = 1e-11  # makes M invertible, and leaves its eigenvectors as they are


@dataclass(frozen=True, eq=False)
class LocalFit:
    """For one row. For several at once, each array has one more axis in front."""

    C: Floats  # (k, k): inner products of the offsets to the neighbours
    ridge: Floats  # what is added to C's diagonal
    u: Floats  # (k,): the weights before they are scaled to sum to 1
    w: Floats  # (k,)


@dataclass(frozen=True, eq=False)
class Weights:
    W: "scipy.sparse.csr_array"  # (m, m)


@dataclass(frozen=True, eq=False)
class Cost:
    M: "scipy.sparse.csr_array"  # (m, m)


@dataclass(frozen=True, eq=False)
class BottomEigenvectors:
    eigenvalues: Floats  # (components,), rising, without the constant vector's 0
    Z: Floats  # (m, components)


def local_fit(x: Floats, around: Floats, regularization: float) -> LocalFit:
    """The weights that best rebuild a row (d,) from its neighbours (k, d), or each of several."""
    offsets = x[..., np.newaxis, :] - around
    C = offsets @ offsets.mT
    # C is singular with duplicates, or with more neighbours than features.
    trace = np.linalg.trace(C)
    ridge = regularization * np.where(trace > 0, trace, 1)
    return best_weights(C, ridge)


def best_weights(C: Floats, ridge: Floats) -> LocalFit:
    k = C.shape[-1]
    solvable = C + np.multiply.outer(ridge, np.eye(k))
    u = np.linalg.solve(solvable, np.ones(k)).astype(np.float64)
    w = u / u.sum(axis=-1, keepdims=True)  # (10.28), the solution of (10.27)
    return LocalFit(C, ridge, u, w)


def rebuilt(w: Floats, around: Floats) -> Floats:
    """A row from its weights (k,) and its neighbours (k, d), or each of several."""
    blend: Floats = (w[..., np.newaxis] * around).sum(axis=-2)  # Σj wij xj (10.26)
    return blend


def rebuilding_error(x: Floats, w: Floats, around: Floats) -> float:
    """How far one row is from its blend."""
    # The weights sum to 1, so Σj wij xj − xi is the blend of the offsets.
    return float(np.linalg.norm(rebuilt(w, around - x)))


def cost_matrix(W: "scipy.sparse.csr_array") -> "scipy.sparse.csr_array":
    m = W.shape[0]
    # Times a map, this gives every zi − Σj wij zj, whose squares are its cost (10.29).
    I_minus_W = scipy.sparse.eye_array(m) - W
    M: scipy.sparse.csr_array = (I_minus_W.T @ I_minus_W).tocsr()  # (10.30)
    return M


def bottom_eigenvectors(M: "scipy.sparse.csr_array", count: int) -> Floats:
    """Those of the smallest eigenvalues, rising, among the vectors that sum to 0."""
    m = M.shape[0]
    if m <= LARGEST_DENSE or count > m // 10:
        # Adding to every entry lifts the constant vector's eigenvalue above all the others.
        _, vectors = np.linalg.eigh(M.toarray() + 2 * abs(M).sum(axis=1).max() / m)
        return with_fixed_signs(vectors[:, :count])
    shifted = (M + SHIFT * scipy.sparse.eye_array(m)).tocsc()
    factors = scipy.sparse.linalg.splu(
        shifted, "MMD_AT_PLUS_A", diag_pivot_thresh=0, options={"SymmetricMode": True}
    )

    def solve(vector: Floats) -> Floats:
        solved: Floats = factors.solve(vector - vector.mean())
        solved -= solved.mean()
        return solved

    # M's smallest eigenvalues are its inverse's largest, which iteration finds quickly.
    inverse = scipy.sparse.linalg.LinearOperator((m, m), solve, dtype=np.float64)
    start = np.random.default_rng(0).uniform(-1, 1, m)
    _, vectors = scipy.sparse.linalg.eigsh(inverse, count, which="LA", v0=start, tol=1e-6)
    return with_fixed_signs(vectors[:, ::-1])


@dataclass(eq=False)
class LocallyLinearEmbedding(Embedder):
    n_neighbors: int = 10
    n_components: int = 2
    regularization: float = 1e-3  # the share of C's trace that is added to its diagonal

    def steps(self, X: ArrayLike, y: ArrayLike | None = None) -> Iterator[object]:
        self.X_ = X = self._training_features(X)
        (m, d), k = X.shape, self.n_neighbors
        if not 1 <= self.n_components < m:
            raise DataError(f"n_components is {self.n_components}; choose from 1 to {m - 1}")
        if not self.regularization > 0:
            raise DataError("regularization must be above 0; 0.001 is usual")
        dist = distances(X)
        yield Distances(dist)
        near = neighbors(dist, k)
        yield near

        w = np.empty((m, k))
        block = max(ENTRIES_PER_BLOCK // (k * max(k, d)), 1)
        for first in range(0, m, block):
            rows = slice(first, first + block)
            w[rows] = local_fit(X[rows], X[near.Q[rows]], self.regularization).w
            yield Progress(min(first + block, m))
        self.weights_ = W = as_matrix(near.Q, w)
        yield Weights(W)

        M = cost_matrix(W)
        yield Cost(M)

        # The least cost (10.31): M's lowest eigenvectors, without the constant one.
        Z = bottom_eigenvectors(M, self.n_components)
        eigenvalues = ((Z - W @ Z) ** 2).sum(axis=0)  # zᵀMz, each coordinate's cost (10.29)
        self.embedding_, self.eigenvalues_ = Z, eigenvalues
        self.reconstruction_error_ = float(eigenvalues.sum())
        yield BottomEigenvectors(eigenvalues, Z)

    def transform(self, X: ArrayLike) -> Floats:
        """A new row is rebuilt from its neighbours' coordinates, with its own weights."""
        X = self._query_features(X)
        Q = nearest(scipy.spatial.distance.cdist(X, self.X_), self.n_neighbors)
        w = local_fit(X, self.X_[Q], self.regularization).w
        return rebuilt(w, self.embedding_[Q])
