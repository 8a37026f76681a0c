"""Standardising features, and carrying weights between the two sets of units."""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats


@dataclass(frozen=True, eq=False)
class Scaling:
    """x′ = (x − centre) / spread, for each feature."""

    centre: Floats  # (d,)
    spread: Floats  # (d,)

    @classmethod
    def standard(cls, X: Floats, extra_variance: float = 0.0) -> "Scaling":
        """Mean and standard deviation (over m). A constant column becomes exactly zero."""
        columns = np.ascontiguousarray(X.T)
        constant = np.ptp(columns, axis=1) == 0
        centre = np.where(constant, X[0], columns.mean(axis=1))
        spread = np.sqrt(columns.var(axis=1) + extra_variance)
        return cls(centre, np.where(constant, np.maximum(np.abs(centre), 1.0), spread))

    @classmethod
    def identity(cls, feature_count: int) -> "Scaling":
        return cls(np.zeros(feature_count), np.ones(feature_count))

    def apply(self, X: Floats) -> Floats:
        return (X - self.centre) / self.spread

    def to_data_units(self, beta: Floats) -> Floats:
        """The (w; b) that gives on x the scores that `beta` gives on x′; or a row for each."""
        converted: Floats = beta / np.append(self.spread, 1.0)
        converted[..., -1] -= converted[..., :-1] @ self.centre
        return converted

    def to_scaled_units(self, beta: Floats) -> Floats:
        """The inverse of `to_data_units`."""
        converted: Floats = beta * np.append(self.spread, 1.0)
        converted[..., -1] += beta[..., :-1] @ self.centre
        return converted

    def gradient_map(self) -> Floats:
        """The matrix that turns a gradient for x into the gradient for x′, shape (d+1, d+1)."""
        matrix = np.diag(np.append(1 / self.spread, 1.0))
        matrix[:-1, -1] = -self.centre / self.spread
        return matrix
