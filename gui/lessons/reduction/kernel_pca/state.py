"""What a run of the kernel PCA lesson has computed."""

from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.reduction.kernel_pca import KernelPCA
from gui import kit
from gui.lessons.reduction.kernel_pca.settings import ROW
from gui.lessons.reduction.shared.projecting import Projecting

MOST_PICTURED = 60  # rows along each side of the matrix
FAINTEST = 0.05  # of the RBF values that a formula is worked for


class State(Projecting):
    model: KernelPCA
    K: Floats
    K_tilde: Floats
    sample: Floats  # the new one
    sample_z: Floats

    @property
    def is_rbf(self) -> bool:
        return self.model.kernel == "rbf"

    @cached_property
    def order(self) -> Integers:
        """By class, then round the centre, so that alike rows are neighbours in the matrix."""
        x, y = (self.samples.X[:, :2] - self.samples.X[:, :2].mean(axis=0)).T
        return np.lexsort((np.arctan2(y, x), self.canvas.styles))

    @cached_property
    def pictured(self) -> Integers:
        """The rows that the picture of the matrix has room for."""
        return self.order[kit.thinned(len(self.order), MOST_PICTURED)]

    @property
    def followed(self) -> int:
        """The row that the formulas are worked for, as a position in the samples."""
        picked = kit.picked_sample(self, ROW)
        return int(self.pictured[0]) if picked is None else picked

    def filled_lines(self, share: float) -> int:
        return max(round(share * len(self.pictured)), 1)

    def row_at(self, share: float) -> int:
        """While the picture of the matrix fills, its newest row. Otherwise the followed one."""
        return int(self.pictured[self.filled_lines(share) - 1]) if share < 1 else self.followed

    def arguments(self, row: int) -> Floats:
        """What the kernel is a function of, between this row and each row."""
        return self.model.argument_between(self.samples.X[row], self.samples.X)

    def partner(self, row: int) -> int:
        """Near enough to the row for their kernel value to be worth working out."""
        ranked = np.argsort(self.arguments(row) if self.is_rbf else -self.K[row], kind="stable")
        ranked = ranked[ranked != row]
        place = len(ranked) // 8
        if self.is_rbf:
            place = min(place, int(np.count_nonzero(self.K[row, ranked] > FAINTEST)) - 1)
        return int(ranked[max(place, 0)])

    def centring_terms(self) -> list[float]:
        """For the followed row and its partner: their entry of K, their means, and K's mean."""
        K, row, other = self.K, self.followed, self.partner(self.followed)
        return [K[row, other], K[row].mean(), K[other].mean(), K.mean()]

    def similarity_at(self, weights: Floats, xy: Floats) -> Floats:
        """As a Field's function. The weights are a row, then what its κ is divided by."""
        X, row = self.canvas.lift(xy), weights[:-1]
        # This slice passes through the row, or else its own peak could be out of sight.
        hidden = np.delete(np.arange(len(row)), self.canvas.shown)
        X[:, hidden] = row[hidden]
        shares: Floats = self.model.kappa(self.model.argument_between(row, X)) / weights[-1]
        return shares

    def coordinate_at(self, weights: Floats, xy: Floats) -> Floats:
        """As a Field's function. The weights are one for each row, then a constant."""
        z: Floats = self.model.kernel_matrix(self.canvas.lift(xy)) @ weights[:-1] + weights[-1]
        return z
