"""Solving the normal equations without inverting XᵀX, whatever the columns' units."""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.scaling import Scaling

ROUNDING = 100 * np.finfo(np.float64).eps
MOST_DRIFT = 1e-6  # of the fitted values, against their size
BLOCK = 2048  # rows that stay in the processor's cache while they are factored


def triangle(M: Floats) -> Floats:
    """R of M = QR. The triangles of M's blocks of rows, stacked, have the same R."""
    height = max(BLOCK, 8 * M.shape[1])
    if len(M) > height:
        M = np.vstack([triangle(M[first : first + height]) for first in range(0, len(M), height)])
    return np.asarray(np.linalg.qr(M, mode="r"))


@dataclass(frozen=True, eq=False)
class Factors:
    """A few rows A, t with the same least-squares solutions as all the centred rows X, y."""

    A: Floats  # (rank, n)
    t: Floats  # (rank,)
    free: Floats  # (n − rank, n): orthonormal moves of w that change no fitted value

    @classmethod
    def of(cls, centred: Floats, scaling: Scaling) -> "Factors":
        """`centred` has X's columns and then y, less their means; `scaling` standardises X."""
        R = triangle(centred)
        # In standard units, so that a column of small numbers is not taken for an empty one.
        U, singular_values, Vt = np.linalg.svd(R[:, :-1] / scaling.spread)
        # A column far from zero carries more rounding error, against its spread.
        noise = ROUNDING * float(np.linalg.norm(1 + np.abs(scaling.centre) / scaling.spread))
        rank = int((singular_values > min(noise, 1e-5) * len(centred) ** 0.5).sum())

        free = Vt[rank:]
        if len(free):
            involved = np.linalg.norm(free, axis=0) > 1e-7
            free = np.linalg.qr((free * involved / scaling.spread).T).Q.T * involved
        varies = R[:, :-1].any(axis=0)
        A = singular_values[:rank, np.newaxis] * Vt[:rank] * scaling.spread * varies
        return cls(A, U[:, :rank].T @ R[:, -1], free)

    def solve(self, ridge: float) -> Floats:
        """The shortest w that minimises ‖t − Aw‖² + ridge·‖w‖²."""
        n = self.A.shape[1]
        A = np.vstack([self.A, np.sqrt(ridge) * np.eye(n)])  # the penalty is n more rows
        t = np.append(self.t, np.zeros(n))
        lengths = np.linalg.norm(A, axis=0)
        lengths[lengths == 0] = 1
        # The w of (3.11), found without the inverse. A and t stand for the centred X and y.
        w = np.linalg.lstsq(A / lengths, t, rcond=1e-15)[0] / lengths
        return self._shortest(w)

    def _shortest(self, w: Floats) -> Floats:
        """Of all the weights that give the same fitted values as w."""
        shortest = w - self.free.T @ (self.free @ w)
        # With columns some 10¹⁰ apart in size, rounding in that move would spoil the fit.
        spoilt = np.linalg.norm(self.A @ (shortest - w)) > MOST_DRIFT * np.linalg.norm(self.t)
        varies = self.A.any(axis=0)  # a constant column may be huge, so it gets exactly 0
        return np.where(varies, w if spoilt else shortest, 0.0)
