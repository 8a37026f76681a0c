"""The linear algebra behind dimensionality reduction: section 3.4 of Kan Daohong's book."""

from algorithms.algebra.dimensionality import GrowingDimensions
from algorithms.algebra.eigen import Eigendecomposition
from algorithms.algebra.svd import SingularValueDecomposition
from algorithms.algebra.transforms import LinearMap

__all__ = ["Eigendecomposition", "GrowingDimensions", "LinearMap", "SingularValueDecomposition"]
