"""Distances. Each is a Minkowski distance once the samples are moved into the right space."""

import math
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import DataError, Floats
from algorithms.linear.scaling import Scaling

# The order p of each metric; "minkowski" takes the user's.
ORDERS = {"euclidean": 2.0, "manhattan": 1.0, "chebyshev": math.inf}
METRICS = (*ORDERS, "minkowski", "cosine", "mahalanobis")
SCALINGS = ("none", "standard", "minmax")


def minkowski(differences: Floats, p: float) -> Floats:
    """Equation 9.18, for each row of differences (m, d)."""
    gaps = np.abs(differences)
    if p == math.inf:
        d: Floats = gaps.max(axis=1)
    else:
        powers = gaps**p  # p is 2 for the Euclidean distance, and 1 for the Manhattan
        d = powers.sum(axis=1) ** (1 / p)
    return d


@dataclass(frozen=True, eq=False)
class Space:
    metric: str
    p: float
    scaling: Scaling
    whitening: Floats | None  # W with W·Wᵀ = Σ⁻¹, for the Mahalanobis distance

    @classmethod
    def of(cls, X: Floats, metric: str, p: float, scaling: str) -> "Space":
        if metric not in METRICS:
            raise DataError(f"metric must be one of {list(METRICS)}, not {metric!r}")
        if scaling not in SCALINGS:
            raise DataError(f"scaling must be one of {list(SCALINGS)}, not {scaling!r}")
        if not p >= 1:
            raise DataError(f"p must be at least 1 to give a distance, not {p}")
        scaled = scaling_of(X, scaling)
        whitening = _whitening(scaled.apply(X)) if metric == "mahalanobis" else None
        return cls(metric, p if metric == "minkowski" else ORDERS.get(metric, 2), scaled, whitening)

    @property
    def inverse_covariance(self) -> Floats | None:
        return None if self.whitening is None else self.whitening @ self.whitening.T

    def embed(self, X: Floats) -> Floats:
        Z = self.scaling.apply(X)
        if self.whitening is not None:
            # With W·Wᵀ = Σ⁻¹, the Euclidean ‖xW − zW‖² is (x − z)ᵀ Σ⁻¹ (x − z).
            return Z @ self.whitening
        if self.metric == "cosine":
            lengths = np.linalg.norm(Z, axis=1, keepdims=True)
            # A zero vector has no direction: it gets one of its own, at right angles to all.
            return np.hstack([Z / np.where(lengths > 0, lengths, 1), lengths == 0])
        return Z

    def measure(self, X: Floats, x: Floats) -> Floats:
        """From one sample (d,) to many (m, d), all in the table's units."""
        return self.distances(self.embed(X), self.embed(x[np.newaxis])[0])

    def distances(self, Z: Floats, z: Floats) -> Floats:
        """From one embedded sample (d,) to many (m, d)."""
        with np.errstate(over="ignore"):
            lengths = minkowski(Z - z, self.p)
        return self.from_lengths(lengths)

    def from_lengths(self, lengths: Floats) -> Floats:
        """The metric's distances, given the Minkowski distances between embedded samples."""
        if not np.isfinite(lengths).all():
            raise DataError("the distances overflow; scale the features or lower p")
        if self.metric == "cosine":
            # Between unit vectors ‖u − v‖² = 2(1 − cos θ). Parallel ones differ only by rounding.
            return np.where(lengths > 1e-12, lengths**2 / 2, 0.0)
        return lengths


def scaling_of(X: Floats, kind: str) -> Scaling:
    if kind == "standard":
        return Scaling.standard(X)
    if kind == "minmax":
        spans = np.ptp(X, axis=0)
        return Scaling(X.min(axis=0), np.where(spans > 0, spans, 1.0))
    return Scaling.identity(X.shape[1])


def _whitening(X: Floats) -> Floats:
    """Σ is taken over m − 1. Directions in which the samples do not spread are left out."""
    # Unit variances first, so that a column in small units is not taken for a flat direction.
    standard = Scaling.standard(X)
    Z = standard.apply(X)
    variances, axes = np.linalg.eigh(Z.T @ Z / max(len(X) - 1, 1))
    spread = variances > 1e-10 * variances.max()
    stretch = spread / np.sqrt(np.where(spread, variances, 1))
    whitening: Floats = axes * stretch / standard.spread[:, np.newaxis]
    return whitening
