"""What a run of the t-SNE lesson has computed."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.reduction.graph import distances_from
from algorithms.reduction.perplexity import Guess, neighbour_shares, search_widths, with_exact_ties
from algorithms.reduction.trustworthiness import Trust
from algorithms.reduction.tsne import TSNE, Affinities, Layout
from algorithms.reduction.tsne_forces import Loss, map_shares
from gui import kit
from gui.lessons.reduction.shared.manifold import MapLesson
from gui.lessons.reduction.tsne.settings import (
    LEAST_PERPLEXITY,
    PERPLEXITY,
    POINT,
    USUAL_PERPLEXITY,
)


@dataclass(frozen=True, eq=False)
class Snapshot:
    """An iteration that has a page."""

    layout: Layout
    loss: Loss


@dataclass(eq=False)
class FollowedRow:
    """It needs nothing of the trained model, so the first pages need not wait for that."""

    samples: kit.Samples
    index: int
    perplexity: float

    @property
    def label(self) -> str:
        return self.samples.row_label(self.index)

    @property
    def nearest(self) -> int:
        return int(self.others[0])

    @property
    def nearest_label(self) -> str:
        return self.samples.row_label(self.nearest)

    @cached_property
    def others(self) -> Integers:
        """The other samples, nearest first. Distances and shares are in this order too."""
        order = np.argsort(distances_from(self.samples.X, self.index), kind="stable")
        others: Integers = order[order != self.index]
        return others

    @cached_property
    def distances(self) -> Floats:
        return distances_from(self.samples.X, self.index)[self.others]

    def shares(self, sigma: Floats) -> Guess:
        """A row of them for each σ."""
        squares = with_exact_ties(self.distances[np.newaxis] ** 2, self.perplexity)
        return neighbour_shares(squares.repeat(len(sigma), axis=0), sigma)

    def search(self) -> list[Guess]:
        return list(search_widths(self.distances[np.newaxis] ** 2, self.perplexity))

    @cached_property
    def guesses(self) -> list[Guess]:
        return self.search()

    def guess(self, number: int) -> Guess:
        """Counted from 1. Past the end of the search, its answer."""
        return self.guesses[min(number, len(self.guesses)) - 1]

    @property
    def found(self) -> Guess:
        return self.guesses[-1]


class State(MapLesson):
    model: TSNE
    affinities: Affinities
    snapshots: list[Snapshot]
    trust: Trust
    trust_of_pca: Trust

    def tune(self, settings: kit.Settings) -> None:
        super().tune(settings)
        samples = self.samples
        usual = float(min(max(math.isqrt(len(samples)), LEAST_PERPLEXITY), USUAL_PERPLEXITY))
        self.automatic[PERPLEXITY] = usual
        self.perplexity = settings[PERPLEXITY] or usual
        if len(samples):
            self.automatic[POINT] = self.row_number(0)
        self.followed = FollowedRow(samples, kit.picked_sample(self, POINT) or 0, self.perplexity)

    @property
    def has_canvas(self) -> bool:
        """Two features can be drawn on. Their canvas then stands for the data."""
        return len(self.samples.features) == 2 and self.canvas.exists

    @property
    def data_xy(self) -> Floats:
        return self.canvas.xy if self.has_canvas else self.projected_by_pca

    @property
    def p_of_nearest(self) -> float:
        """Of the pair that the followed row makes with its nearest."""
        return float(self.affinities.P[self.followed.index, self.followed.nearest])

    def shares_both_ways(self) -> tuple[float, float]:
        """The share that the followed row gives its nearest, and the share that it gets back."""
        followed = self.followed
        nearest = FollowedRow(self.samples, followed.nearest, self.perplexity)
        shares = nearest.shares(self.affinities.sigma[[nearest.index]]).p[0]
        return followed.found.p[0, 0], shares[nearest.others == followed.index][0]

    def map_shares(self, snapshot: Snapshot) -> Floats:
        """q between the followed point and each of the others, nearest in the data first."""
        q = map_shares(snapshot.layout.Z, self.followed.index, self.model.kernel, snapshot.loss.S)
        return q[self.followed.others]
