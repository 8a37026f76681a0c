"""What a run of the AGNES lesson has computed.

A node is a cluster of any stage, numbered as in the dendrogram. `done` counts the merges made.
"""

from dataclasses import replace
from functools import cached_property

import numpy as np
import scipy

from algorithms.arrays import Floats, Integers
from algorithms.clustering import agnes
from gui import kit
from gui.lessons.clustering.agnes.settings import LINKAGE_NAMES
from gui.lessons.clustering.shared.clustering import Clustering, cluster_name
from gui.lessons.clustering.shared.indices import Indices

MOST_WRITTEN, MOST_WRITTEN_ASIDE = 10, 5  # clusters in a matrix that leads, and in one at the side
PASSING_STYLES = 30  # for the clusters below the cut


class State(Clustering):
    model: agnes.AGNES
    merges: list[agnes.Merge]  # none on a large table, which scipy merges

    @property
    def from_table(self) -> bool:
        """The data is a table of distances, and not of features."""
        return not self.samples.needs.numbers_only

    @property
    def hides_features(self) -> bool:
        return not self.from_table and super().hides_features

    @property
    def is_written(self) -> bool:
        """The whole matrix can be shown from the start."""
        return len(self.samples) <= MOST_WRITTEN

    @property
    def tree(self) -> agnes.Dendrogram:
        return self.model.dendrogram_

    @cached_property
    def is_standardized(self) -> bool:
        return not self.from_table and super().is_standardized

    @cached_property
    def indices(self) -> Indices:
        """A table of distances has no points, and equal ones leave only the external indices."""
        X = np.zeros((len(self.samples), 1)) if self.from_table else self.X
        return Indices.of(self.samples, X, self.labels)

    @property
    def cuts_along_a_merge(self) -> bool:
        """The first merge that is not made is no higher than the last that is, or than 0."""
        levels = np.concatenate([[0], self.tree.heights, [np.inf]])
        done = len(self.samples) - self.cluster_count
        return bool(levels[done + 1] <= levels[done] * (1 + agnes.ROUNDING))

    def between(self, first: Integers, second: Integers) -> Floats:
        """The distances from some samples to some others."""
        if self.from_table:
            return self.X[np.ix_(first, second)]
        dist: Floats = scipy.spatial.distance.cdist(self.X[first], self.X[second])
        return dist

    def pairs(self, first: int, second: int) -> Floats:
        """The distances from the samples of one node to those of another."""
        return self.between(self.tree.members(first), self.tree.members(second))

    def distance(self, first: int, second: int) -> float:
        return agnes.cluster_distance(self.pairs(first, second), self.model.linkage)

    def nodes_after(self, done: int) -> list[int]:
        """In the order of the matrix: by their earliest sample."""
        nodes = self.tree.clusters(len(self.samples) - done)
        return sorted(nodes.tolist(), key=self.tree.earliest.__getitem__)

    def name_of(self, node: int) -> str:
        """After its earliest row, so that the name outlasts the renumbering of figure 9.11."""
        return cluster_name(self.samples.rows[self.tree.earliest[node]])

    @cached_property
    def near_first_pair(self) -> list[int]:
        """The few samples that are nearest to the first two to merge, the nearest first."""
        pair = self.tree.children[0]
        order = np.argsort(self.between(pair, np.arange(len(self.samples))).min(axis=0))
        near: list[int] = order[~np.isin(order, pair)][: MOST_WRITTEN_ASIDE - 2].tolist()
        return near

    def node_styles(self) -> Integers:
        """The cut's clusters have their own colours, and in every merge the larger keeps its."""
        tree, m, k = self.tree, len(self.samples), self.cluster_count
        styles = np.zeros(2 * m - 1, dtype=np.intp)
        styles[tree.clusters(k)] = self.palette
        left, right = tree.children.T
        larger = np.where(tree.sizes[left] >= tree.sizes[right], left, right)
        smaller = left + right - larger
        for merge in range(m - k, m - 1):
            styles[m + merge] = styles[larger[merge]]
        below = smaller[: m - k][::-1]
        passing = np.cumsum(below >= m) % PASSING_STYLES + 1
        styles[below] = self.palette.max() + passing
        for merge in reversed(range(m - k)):
            styles[larger[merge]] = styles[m + merge]
        return styles

    def cluster_styles(self, nodes: Integers | list[int]) -> Integers:
        """While the merging goes on, a sample that is still alone is grey."""
        return np.where(self.tree.sizes[nodes] > 1, self.node_styles()[nodes], kit.NO_CLASS)

    @cached_property
    def trees(self) -> dict[agnes.Linkage, agnes.Dendrogram]:
        return {
            linkage: self.tree
            if linkage == self.model.linkage
            else replace(self.model, linkage=linkage).fit(self.X).dendrogram_
            for linkage in LINKAGE_NAMES
        }
