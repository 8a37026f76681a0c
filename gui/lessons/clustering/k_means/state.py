"""What a run of the k-means lesson has computed."""

from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.clustering import k_means
from algorithms.clustering.k_means import KMeans, Round, squared_distances, squared_error
from gui import kit
from gui.lessons.clustering.k_means.trials import Spacing, Trials
from gui.lessons.clustering.shared.prototypes import Prototypes

ELBOW_REACH = 8  # the greatest k that is tried, unless the lesson's own is near or beyond it


class State(Prototypes):
    model: KMeans
    rounds: list[Round]
    is_best_of_many = False  # of drawn starts
    errors: list[float]  # E at the start, and after each round

    def history(self, count: int) -> list[Floats]:
        """The means at the start, and after each of so many rounds."""
        return [self.start, *(made.mu for made in self.rounds[:count])]

    def distances_of(self, sample: int) -> Floats:
        """From the starting means."""
        return np.sqrt(squared_distances(self.X[[sample]], self.start)[:, 0])

    def chances_after(self, drawn: Integers) -> Floats:
        return k_means.chances(squared_distances(self.X, self.X[drawn]).min(axis=0))

    def cluster_errors(self, made: Round) -> list[float]:
        parts = (made.labels == label for label in range(self.k))
        return [squared_error(self.X[own], made.labels[own], made.mu) for own in parts]

    @cached_property
    def trials(self) -> Trials:
        return Trials(self.X, self.settings[kit.SEED])

    @cached_property
    def own_error(self) -> float:
        """This run's E, on the rows that the trials take."""
        return self.trials.error_of(self.model.cluster_centers_)

    @cached_property
    def elbow(self) -> dict[int, float]:
        """The least E found for each k."""
        seed = self.settings[kit.SEED]
        counts = {*range(1, ELBOW_REACH + 1), self.k, self.k + 1}
        starts = (
            k_means.best_start(self.trials.tried_on, k, k_means.TRIES, seed) for k in sorted(counts)
        )
        errors = {len(start.rows): start.E for start in starts}
        return errors | {self.k: min(errors.get(self.k, np.inf), self.own_error)}

    @property
    def compared_counts(self) -> range:
        first = max(self.k - 1, 2)
        # A start takes rows that differ, and there may be too few of those.
        last = len(self.trials.spaced(first + 2, Spacing.APART).rows)
        return range(first, last + 1)
