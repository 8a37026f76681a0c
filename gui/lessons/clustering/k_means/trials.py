"""Other runs on the same data, to set beside the lesson's own."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from statistics import fmean

import numpy as np
import scipy

from algorithms.arrays import Floats, Integers
from algorithms.clustering import k_means
from algorithms.clustering.k_means import squared_distances

SURVEYED = 100  # random starts


class Spacing(Enum):
    """Of the rows that a trial starts from."""

    CLOSE = auto()
    RANDOM = auto()
    APART = auto()


@dataclass(frozen=True, eq=False)
class Trial:
    rows: Integers  # the samples that it started on
    history: list[Floats]  # its means: at the start, and after each round
    E: float

    @property
    def rounds(self) -> int:
        return len(self.history) - 1

    @property
    def least_gap(self) -> float:
        """Between two of its starting means."""
        return float(scipy.spatial.distance.pdist(self.history[0]).min(initial=np.inf))


@dataclass(frozen=True)
class Averages:
    E: float
    rounds: float


class Trials:
    """Each is run when it is first wanted and, of a large table, on `tried_on` alone."""

    def __init__(self, X: Floats, seed: int) -> None:
        self.X, self.seed = X, seed
        self.tried_on = X[k_means.trial_rows(len(X))]
        self.spaced, self.survey = cache(self._spaced), cache(self._survey)

    def error_of(self, mu: Floats) -> float:
        return k_means.squared_error(self.tried_on, k_means.assign(self.tried_on, mu), mu)

    def _spaced(self, k: int, spacing: Spacing) -> Trial:
        return self._run(self.X, self._spaced_rows(k, spacing))

    def _survey(self, k: int) -> dict[Spacing, Averages]:
        """Of many random starts, the quarter whose rows lie closest, and that furthest apart."""
        X, random = self.tried_on, np.random.default_rng(self.seed)
        starts = (k_means.draw_rows(X, k, random, plus_plus=False) for _ in range(SURVEYED))
        trials = sorted((self._run(X, rows) for rows in starts), key=lambda each: each.least_gap)
        quarters = {Spacing.CLOSE: trials[: SURVEYED // 4], Spacing.APART: trials[-SURVEYED // 4 :]}
        return {
            spacing: Averages(fmean(each.E for each in some), fmean(each.rounds for each in some))
            for spacing, some in quarters.items()
        }

    def _run(self, X: Floats, rows: Integers) -> Trial:
        history = [X[rows], *(made.mu for made in k_means.rounds(self.tried_on, X[rows]))]
        return Trial(rows, history, self.error_of(history[-1]))

    def _spaced_rows(self, k: int, spacing: Spacing) -> Integers:
        """Close and far rows are both taken beside the row that lies furthest from the middle."""
        X = self.X
        if spacing is Spacing.RANDOM:
            random = np.random.default_rng(self.seed)
            return k_means.draw_rows(X, k, random, plus_plus=False)
        rows = [int(squared_distances(X, X.mean(axis=0, keepdims=True)).argmax())]
        D2 = squared_distances(X, X[rows])[0]
        while len(rows) < k and D2.any():
            nearest = np.where(D2 > 0, D2, np.inf).argmin()
            rows.append(int(nearest if spacing is Spacing.CLOSE else D2.argmax()))
            D2 = np.minimum(D2, squared_distances(X, X[rows[-1:]])[0])
        return np.array(rows)
