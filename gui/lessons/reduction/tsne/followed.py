"""The one point whose arithmetic the pages show."""

from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.reduction.perplexity import Guess, search_widths
from gui.engine.samples import Samples


class Followed:
    """It needs nothing of the trained model, so the first pages need not wait for that."""

    def __init__(self, samples: Samples, index: int, perplexity: float) -> None:
        self.samples, self.index, self.perplexity = samples, index, perplexity

    @property
    def label(self) -> str:
        return self.samples.row_label(self.index)

    @property
    def nearest_label(self) -> str:
        return self.samples.row_label(int(self.others[0]))

    @cached_property
    def others(self) -> Integers:
        """The other samples, nearest first. Distances and shares are in this order too."""
        order = np.argsort(distances_from(self.samples.X, self.index), kind="stable")
        others: Integers = order[order != self.index]
        return others

    @cached_property
    def distances(self) -> Floats:
        return distances_from(self.samples.X, self.index)[self.others]

    @cached_property
    def guesses(self) -> list[Guess]:
        return self.search()

    def search(self) -> list[Guess]:
        return list(search_widths(self.distances[np.newaxis] ** 2, self.perplexity))

    def guess(self, number: int) -> Guess:
        """Counted from 1. Past the end of the search, its answer."""
        return self.guesses[min(number, len(self.guesses)) - 1]

    @property
    def found(self) -> Guess:
        return self.guesses[-1]


def distances_from(X: Floats, index: int) -> Floats:
    distances: Floats = np.linalg.norm(X - X[index], axis=1)
    return distances


def perplexity_of(guess: Guess) -> float:
    return float(2 ** guess.H[0])
