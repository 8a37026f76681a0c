"""The linear algebra behind dimensionality reduction: section 3.4 of Kan Daohong's book."""

from algorithms.algebra.dimensionality import GrowingDimensions
from algorithms.algebra.plane import PlaneEstimator
from algorithms.algebra.svd import SingularValueDecomposition

__all__ = ["GrowingDimensions", "PlaneEstimator", "SingularValueDecomposition"]
