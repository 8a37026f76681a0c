"""t-SNE's loss and its gradient, summed exactly over all pairs of map points."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats
from algorithms.reduction.graph import distances_from
from algorithms.reduction.perplexity import LARGEST_EXPONENT

STUDENT, GAUSSIAN = "student", "gaussian"
BAND = 48  # rows of an m × m matrix that stay in the processor's cache, where work is fastest
_LATER = np.triu(np.ones((BAND, BAND)), 1)


@dataclass(frozen=True, eq=False, slots=True)
class Forces:
    pull: Floats  # (m, 2): towards each point's neighbours in the data
    push: Floats  # (m, 2): away from its neighbours on the map

    @property
    def net(self) -> Floats:
        return self.pull + self.push


@dataclass(frozen=True, eq=False, slots=True)
class Strengths:
    """Of some pairs."""

    attraction: Floats
    repulsion: Floats


@dataclass(frozen=True, slots=True)
class Loss:
    KL: float
    S: float  # Σ w over all ordered pairs, so that q = w / S


def similarity(squares: Floats, kernel: str) -> Floats:
    """w, for squared distances on the map."""
    if kernel == GAUSSIAN:
        w: Floats = np.exp(-np.minimum(squares, LARGEST_EXPONENT))
    else:
        w = 1 / (1 + squares)
    return w


def map_shares(Z: Floats, i: int, kernel: str, S: float) -> Floats:
    """q between point i and every other, shape (m,)."""
    w = similarity(distances_from(Z, i) ** 2, kernel)
    return w / S


def strengths(p: Floats, w: Floats, kernel: str) -> Strengths:
    # Fi = 4 Σj (α p − q) w (zj − zi), with q = w / S,
    #    = 4 Σj (α attraction − repulsion / S) (zj − zi).
    factor = w if kernel == STUDENT else w > 0  # a Gaussian has no factor w
    attraction = p * factor
    repulsion = w * factor
    return Strengths(attraction, repulsion)


def mismatch(p: Floats, w: Floats) -> float:
    # KL = Σ p ln(p / q) = Σ p ln(p / w) + ln S, since q = w / S and the p sum to 1.
    ratios = np.divide(p, w, out=np.ones_like(w), where=(p > 0) & (w > 0))
    return float(np.einsum("ij,ij->", p, np.log(ratios)))  # Σ p ln(p / w)


def forces(P: Floats, Z: Floats, kernel: str, alpha: float = 1.0) -> Forces:
    """Minus the gradient of the loss, with P exaggerated `alpha` times."""
    attraction, repulsion, S = _OffsetSums(Z), _OffsetSums(Z), 0.0
    for band in _bands(Z, kernel):
        pairs = strengths(P[band.rows, band.columns], band.w, kernel)
        attraction.add(band, pairs.attraction)
        repulsion.add(band, pairs.repulsion)
        S += 2 * band.w.sum()
    pull = 4 * alpha * attraction.total()
    push = -4 * repulsion.total() / S
    return Forces(pull, push)


def loss(P: Floats, Z: Floats, kernel: str) -> Loss:
    total = S = 0.0
    for band in _bands(Z, kernel):  # each pair once, so it counts twice
        total += 2 * mismatch(P[band.rows, band.columns], band.w)
        S += 2 * band.w.sum()
    KL = max(float(total + np.log(S)), 0.0)  # rounding can take a perfect map below 0
    return Loss(KL, float(S))


@dataclass(frozen=True, eq=False, slots=True)
class _Band:
    """Some rows of the matrix w, above its diagonal."""

    rows: slice
    columns: slice
    w: Floats


def _bands(Z: Floats, kernel: str) -> Iterator[_Band]:
    # ‖zi − zj‖² = −2 zi·zj + ‖zi‖² + ‖zj‖², as one matrix product.
    lengths, ones = np.einsum("ij,ij->i", Z, Z), np.ones(len(Z))
    left, right = np.column_stack([-2 * Z, lengths, ones]), np.vstack([Z.T, ones, lengths])
    for first in range(0, len(Z), BAND):
        rows, columns = slice(first, first + BAND), slice(first, None)
        w = similarity(left[rows] @ right[:, columns], kernel)
        height = len(w)
        w[:, :height] *= _LATER[:height, :height]
        yield _Band(rows, columns, w)


class _OffsetSums:
    """Σj aij (zj − zi) for every i, added up a band at a time."""

    def __init__(self, Z: Floats) -> None:
        # That is Σj a zj − zi Σj a, and a product with (z; 1) gives both sums.
        self.Z, self.Z_hat = Z, np.column_stack([Z, np.ones(len(Z))])
        self.sums: Floats = np.zeros_like(self.Z_hat)

    def add(self, band: _Band, a: Floats) -> None:
        self.sums[band.rows] += a @ self.Z_hat[band.columns]
        self.sums[band.columns] += a.T @ self.Z_hat[band.rows]

    def total(self) -> Floats:
        return self.sums[:, :-1] - self.Z * self.sums[:, -1:]
