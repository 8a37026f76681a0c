"""Solving the normal equations without inverting XᵀX, whatever the columns' units."""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.scaling import Scaling

ROUNDING = 100 * np.finfo(np.float64).eps


@dataclass(frozen=True, eq=False)
class Factors:
    """A few rows A, t with the same least-squares solutions as all the centred rows X, y."""

    A: Floats  # (rank, n)
    t: Floats  # (rank,)
    free: Floats  # (n − rank, n): orthonormal moves of w that change no fitted value

    @classmethod
    def of(cls, X: Floats, centred_y: Floats) -> "Factors":
        # In standard units, so that a column of small numbers is not taken for an empty one.
        scaling = Scaling.standard(X)
        R = np.asarray(np.linalg.qr(np.vstack([scaling.apply(X).T, centred_y]).T, mode="r"))
        U, singular_values, Vt = np.linalg.svd(R[:, :-1])
        # A column far from zero carries more rounding error, against its spread.
        noise = ROUNDING * float(np.linalg.norm(1 + np.abs(scaling.centre) / scaling.spread))
        rank = int((singular_values > min(noise, 1e-5) * np.sqrt(len(X))).sum())

        involved = np.linalg.norm(Vt[rank:], axis=0) > 1e-7
        free = np.linalg.qr((Vt[rank:] * involved / scaling.spread).T).Q.T * involved
        A = singular_values[:rank, np.newaxis] * Vt[:rank] * scaling.spread
        A[:, np.ptp(X, axis=0) == 0] = 0
        return cls(A, U[:, :rank].T @ R[:, -1], free)

    def solve(self, ridge: float) -> Floats:
        """The shortest w that minimises ‖t − Aw‖² + ridge·‖w‖²."""
        n = self.A.shape[1]
        A = np.vstack([self.A, np.sqrt(ridge) * np.eye(n)])  # the penalty is n more rows
        t = np.append(self.t, np.zeros(n))
        lengths = np.linalg.norm(A, axis=0)
        lengths[lengths == 0] = 1
        w = np.linalg.lstsq(A / lengths, t, rcond=1e-15)[0] / lengths
        shortest: Floats = w - self.free.T @ (self.free @ w)
        return shortest
