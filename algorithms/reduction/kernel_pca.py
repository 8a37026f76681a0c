"""Kernel principal component analysis (section 10.4)."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats
from algorithms.base import Embedder
from algorithms.reduction.pca import Coordinates
from algorithms.reduction.spectral import double_centred, leading_eigenpairs

KERNELS = ("rbf", "polynomial", "sigmoid", "linear")
LARGEST_SIMILARITY = 1e90


class KernelOverflowError(DataError):
    """The kernel's values are too large to compute with."""


@dataclass(frozen=True, eq=False, slots=True)
class KernelMatrix:
    K: Floats  # (m, m)


@dataclass(frozen=True, eq=False, slots=True)
class CentredKernel:
    K_tilde: Floats  # (m, m)


@dataclass(frozen=True, eq=False, slots=True)
class KernelAxes:
    values: Floats  # (components,), falling; zero where the kernel offers no further axis
    alphas: Floats  # (m, components), unit eigenvectors


@dataclass(eq=False)
class KernelPCA(Embedder):
    """PCA in the space where κ(x, x′) is the inner product."""

    n_components: int = 2
    kernel: str = "rbf"
    gamma: float | None = None  # None: to suit the size of the data
    degree: int = 3
    coef0: float = 1.0

    def steps(
        self, X: ArrayLike, y: ArrayLike | None = None
    ) -> Iterator[KernelMatrix | CentredKernel | KernelAxes | Coordinates]:
        X = self._training_features(X)
        self._check_settings(len(X))
        self.X_fit_ = X
        self.gamma_ = self._usual_gamma(X) if self.gamma is None else self.gamma

        K = self.kappa(self.kernel_argument(X))
        largest = 1.0 if self.kernel == "rbf" else max(K.max(), -K.min())
        if largest >= LARGEST_SIMILARITY:
            raise KernelOverflowError("the kernel overflows; lower gamma or the degree")
        yield KernelMatrix(K)

        K_tilde = double_centred(K)  # moves the mean of the unseen φ(x) to the origin
        yield CentredKernel(K_tilde)

        values, alphas = leading_eigenpairs(K_tilde, self.n_components)  # from (10.19)
        values[values <= 1e-14 * len(X) * largest] = 0  # negative, or only rounding error
        if not values.any():
            raise DataError("the kernel tells no rows apart; change gamma or add rows that differ")
        self.eigenvalues_, self.eigenvectors_ = values, alphas
        yield KernelAxes(values, alphas)

        # Each α sums to zero, so centring a new row's similarities takes only an intercept.
        centred_alphas = alphas - alphas.mean(axis=0)
        self.dual_coef_ = centred_alphas / np.sqrt(np.where(values > 0, values, np.inf))
        self.intercept_ = -K.mean(axis=0) @ self.dual_coef_
        self.embedding_ = alphas * np.sqrt(values)
        yield Coordinates(self.embedding_)

    def transform(self, X: ArrayLike) -> Floats:
        """A weighted sum of each row's similarities to the training rows, shape (n, components)."""
        similarities = self.kappa(self.kernel_argument(self._query_features(X)))
        Z: Floats = similarities @ self.dual_coef_ + self.intercept_
        return Z

    def kernel_argument(self, X: Floats) -> Floats:
        """‖x − x′‖² for the RBF kernel and xᵀx′ for the others, against each training row x′."""
        if self.kernel != "rbf":
            return X @ self.X_fit_.T
        origin = self.X_fit_.mean(axis=0)  # far from zero, the expansion would lose its digits
        A, B = X - origin, self.X_fit_ - origin
        # ‖a‖² − 2aᵀb + ‖b‖² as one product, which saves two passes over the large result.
        left = np.column_stack([(A**2).sum(axis=1), -2 * A, np.ones(len(A))])
        right = np.column_stack([np.ones(len(B)), B, (B**2).sum(axis=1)])
        squares: Floats = left @ right.T
        if X is self.X_fit_:
            np.fill_diagonal(squares, 0)
        return np.maximum(squares, 0, out=squares)

    def kappa(self, argument: Floats) -> Floats:
        """The kernel's value for each squared distance or inner product, which it may overwrite."""
        if self.kernel == "linear":
            return argument
        if self.kernel == "rbf":
            argument *= -self.gamma_
            return np.exp(argument, out=argument)
        affine = self.gamma_ * argument + self.coef0
        if self.kernel == "sigmoid":
            return np.tanh(affine, out=affine)
        with np.errstate(over="ignore"):
            return np.clip(affine**self.degree, -LARGEST_SIMILARITY, LARGEST_SIMILARITY)

    def _usual_gamma(self, X: Floats) -> float:
        """To two digits, so that it can be typed and holds still while a point is dragged."""
        size = X.var(axis=0).sum() / 2 if self.kernel == "rbf" else (X**2).sum(axis=1).mean()
        return float(f"{1 / size:.2g}") if size > 0 else 1.0

    def _check_settings(self, m: int) -> None:
        if self.kernel not in KERNELS:
            raise DataError(f"no kernel {self.kernel!r}; choose from {', '.join(KERNELS)}")
        if not 1 <= self.n_components <= m:
            raise DataError(f"n_components is {self.n_components}; choose 1 to {m}, the row count")
        if self.gamma is not None and not self.gamma > 0:
            raise DataError(f"gamma is {self.gamma}; choose a positive number")
        if self.degree < 1 or self.degree % 1:
            raise DataError(f"degree is {self.degree}; choose a whole number from 1 up")
