"""What a run of the LLE lesson has computed."""

from functools import cached_property

import numpy as np
import scipy

from algorithms.arrays import Floats, Integers
from algorithms.reduction import lle
from algorithms.reduction.graph import closed_groups
from gui import kit
from gui.lessons.reduction.shared.graph_lesson import GraphLesson
from gui.lessons.reduction.shared.manifold import POINT


class State(GraphLesson):
    model: lle.LocallyLinearEmbedding
    M: "scipy.sparse.csr_array"

    @property
    def i(self) -> int:
        """Left to itself, a row whose neighbours are far enough away to be seen."""
        sample = kit.picked_sample(self, POINT)
        if sample is None:
            sample = self._usual_sample
        self.automatic[POINT] = self.row_number(sample)
        return sample

    @cached_property
    def _usual_sample(self) -> int:
        reaches = np.take_along_axis(self.dist, self.near.Q, axis=1).mean(axis=1)
        return int(np.argsort(reaches, kind="stable")[3 * len(reaches) // 4])

    def picked_rows(self) -> list[int]:
        return [self.i]

    @property
    def Q(self) -> Integers:
        """Row i's neighbours, nearest first."""
        neighbors: Integers = self.near.Q[self.i]
        return neighbors

    def fit(self) -> lle.LocalFit:
        """Of row i."""
        X = self.samples.X
        return lle.local_fit(X[self.i], X[self.Q], self.model.regularization)

    @cached_property
    def groups(self) -> int:
        return closed_groups(self.near.Q)

    @property
    def is_too_sparse(self) -> bool:
        """Even a graph in one piece may hold groups that have no neighbour outside."""
        return self.groups > 1

    def eigenvalues(self) -> Floats:
        """From λ₀. Each closed group brings one that is 0, and is computed as mere rounding."""
        values = np.append(0.0, self.model.eigenvalues_)
        values[: self.groups] = 0
        return values
