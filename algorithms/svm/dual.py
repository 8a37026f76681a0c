"""The dual problem that classification (6.40) and regression (6.51) share, and a point in it."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.kernels import Kernel

CACHED_ENTRIES = 2_000_000  # of the kernel matrix: 16 MB
ROUNDING = 1e-13  # as a share of the numbers that an α was computed from


@dataclass(frozen=True, eq=False)
class Dual:
    """Maximise Σ αᵢyᵢtᵢ − ½ ΣΣ αᵢαⱼyᵢyⱼκ(xᵢ, xⱼ), where Σ αᵢyᵢ = 0 and 0 ≤ αᵢ ≤ C.

    tᵢ is the value that f takes at xᵢ if 0 < αᵢ < C. In classification it is yᵢ, so yᵢtᵢ = 1.
    """

    kernel: Kernel
    X: Floats  # (n, d): the sample of each α
    y: Floats  # (n,), each +1 or −1
    targets: Floats  # (n,): t
    C: float


class Multipliers:
    """α, starting from 0, and what follows from it. A solver changes it in place."""

    def __init__(self, dual: Dual) -> None:
        self.dual = dual
        self.alpha = np.zeros(len(dual.y))
        self.E: Floats = -dual.targets  # f(xᵢ) − tᵢ with b left out, as it cancels in Eᵢ − Eⱼ
        # 0 where αᵢyᵢ has room to rise, or to fall, and otherwise infinite.
        self._bars_rise = np.where(dual.y > 0, 0, np.inf)
        self._bars_fall = np.where(dual.y < 0, 0, np.inf)
        self.kernel_row = lru_cache(max(CACHED_ENTRIES // len(dual.y), 2))(
            lambda i: dual.kernel(dual.X[i : i + 1], dual.X)[0]
        )

    def set(self, i: int, alpha: float) -> None:
        y, C = self.dual.y[i], self.dual.C
        self.E += (alpha - self.alpha[i]) * y * self.kernel_row(i)
        self.alpha[i] = alpha
        can_rise, can_fall = (alpha < C, alpha > 0) if y > 0 else (alpha > 0, alpha < C)
        self._bars_rise[i] = 0 if can_rise else np.inf
        self._bars_fall[i] = 0 if can_fall else np.inf

    def move_to(self, alpha: Floats) -> None:
        for i in np.flatnonzero(alpha != self.alpha).tolist():
            self.set(i, alpha[i])

    def worst_pair(self) -> tuple[int, int]:
        """The KKT conditions (6.41) hold, for some b, exactly if this pair has Eᵢ ≥ Eⱼ."""
        i = (self.E + self._bars_rise).argmin()  # f is lowest against its target, and can rise
        j = (self.E - self._bars_fall).argmax()  # f is highest, and can fall
        return int(i), int(j)

    @property
    def free(self) -> Integers:
        return np.flatnonzero((self.alpha > 0) & (self.alpha < self.dual.C))

    def bias(self) -> float:
        free = self.free
        if len(free):
            b = np.mean(-self.E[free])  # (6.18): each of them should have f(x) = t
        else:
            i, j = self.worst_pair()
            b = -(self.E[i] + self.E[j]) / 2  # any b between the two will do
        return float(unless_rounding(float(b), np.abs(self.dual.targets).max()))

    def squared_norm(self) -> float:
        """‖w‖² = ΣΣ αᵢαⱼyᵢyⱼκ(xᵢ, xⱼ)."""
        return float((self.alpha * self.dual.y) @ (self.E + self.dual.targets))

    def objective(self) -> float:
        gain = (self.alpha * self.dual.y) @ self.dual.targets  # Σα in classification
        return float(gain - self.squared_norm() / 2)  # (6.11), (6.40), (6.51)


def onto_bounds(alpha: float, C: float, size: float) -> float:
    """Exactly 0 or C, if only rounding among numbers of this size keeps it from there."""
    if alpha <= ROUNDING * size:
        return 0.0
    return C if alpha >= C - ROUNDING * size else alpha


def unless_rounding(values: Floats | float, size: Floats | float) -> Floats:
    """With 0 for what is only left over from cancelling numbers of this size."""
    return np.where(np.abs(values) > ROUNDING * size, values, 0.0)
