"""Kernel principal component analysis (section 10.4)."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms import kernels
from algorithms.arrays import DataError, Floats
from algorithms.base import Embedder
from algorithms.kernels import BLOCK_ENTRIES, LARGEST_SIMILARITY, KernelOverflowError
from algorithms.reduction.pca import Coordinates
from algorithms.reduction.spectral import double_centred, leading_eigenpairs

KERNELS = ("rbf", "polynomial", "sigmoid", "linear")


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

        K = self.kernel_matrix(X)  # (10.23)
        largest = 1.0 if self.kernel == "rbf" else max(K.max(), -K.min())
        if largest >= LARGEST_SIMILARITY:
            raise KernelOverflowError("the kernel overflows; lower gamma or the degree")
        yield KernelMatrix(K)

        K_tilde = double_centred(K)  # moves the mean of the unseen φ(x) to the origin
        yield CentredKernel(K_tilde)

        values, alphas = leading_eigenpairs(K_tilde, self.n_components)  # K̃α = λα (10.24)
        values[values <= 1e-14 * len(X) * largest] = 0  # negative, or only rounding error
        if not values.any():
            raise DataError("the kernel tells no rows apart; change gamma or add rows that differ")
        self.eigenvalues_, self.eigenvectors_ = values, alphas
        yield KernelAxes(values, alphas)

        self.embedding_ = np.sqrt(values) * alphas  # z = √λ·α
        self._prepare_for_new_rows(K)
        yield Coordinates(self.embedding_)

    def transform(self, X: ArrayLike) -> Floats:
        """A weighted sum of each row's similarities to the training rows, shape (n, components)."""
        X = self._query_features(X)
        similarities = self.kernel_matrix(X)  # κ(xi, x) for each training row xi
        Z: Floats = similarities @ self.dual_coef_ + self.intercept_  # (10.25)
        return Z

    def argument_between(self, x: Floats, other: Floats) -> Floats:
        """What the kernel is a function of. `other` may be one row (d,) or several (n, d)."""
        if self.kernel == "rbf":
            squared_distance: Floats = ((x - other) ** 2).sum(axis=-1)
            return squared_distance
        return other @ x

    def kappa(self, argument: Floats) -> Floats:
        """The kernel's value for each squared distance or inner product."""
        if self.kernel == "rbf":
            return kernels.gaussian(argument, self.gamma_)
        if self.kernel == "sigmoid":
            return kernels.sigmoid(argument, self.gamma_, self.coef0)
        if self.kernel == "polynomial":
            return kernels.polynomial(self.gamma_ * argument + self.coef0, self.degree)
        return argument

    def kernel_matrix(self, X: Floats) -> Floats:
        """κ between each row of X and each training row, shape (n, m)."""
        K = self.kernel_argument(X)
        for block in np.array_split(K, K.size // BLOCK_ENTRIES + 1):
            block[:] = self.kappa(block)
        return K

    def kernel_argument(self, X: Floats) -> Floats:
        """`argument_between` each row of X and each training row, all in one matrix product."""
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

    def _prepare_for_new_rows(self, K: Floats) -> None:
        # Each α sums to zero, so centring a new row's similarities takes only an intercept.
        values, alphas = self.eigenvalues_, self.eigenvectors_
        centred_alphas = alphas - alphas.mean(axis=0)
        self.dual_coef_: Floats = centred_alphas / np.sqrt(np.where(values > 0, values, np.inf))
        self.intercept_: Floats = -K.mean(axis=0) @ self.dual_coef_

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
