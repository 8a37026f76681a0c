"""What a run of the nearest-neighbour lesson has computed."""

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.neighbors import KNearestNeighbors
from algorithms.neighbors.knn import Ranking
from algorithms.neighbors.voting import TIE, Ball, Vote
from gui import kit
from gui.lessons.bayes.knn.models_by_k import ModelsByK, Score
from gui.lessons.bayes.knn.settings import SCALING
from gui.lessons.bayes.shared.neighbors import NeighborLesson
from gui.text import Text, _

COMPARED_KS = (1, 3, 5, 9, 15, 29)
DOMINANT_RANGE = 10  # times the range of every other feature


class State(NeighborLesson):
    model: KNearestNeighbors
    models: ModelsByK
    ranking: Ranking
    ball: Ball
    vote: Vote

    @property
    def k(self) -> int:
        return min(self.model.k, len(self.samples))

    @property
    def winner(self) -> int:
        return int(self.vote.winner[0])

    @property
    def nearest_leaders(self) -> list[int]:
        """Several where classes tie in votes and in nearness."""
        nearest = np.where(self.vote.leading[0], self.vote.nearest[0], np.inf)
        return np.flatnonzero(nearest <= nearest.min() * (1 + TIE)).tolist()

    @property
    def is_scaled(self) -> bool:
        return self.model.scaling != "none"

    @property
    def compared_ks(self) -> list[int]:
        return [k for k in COMPARED_KS if k < len(self.samples)]

    def score(self, k: int) -> Score:
        return self.models.scores([*self.compared_ks, self.k], self.model.weights)[k]

    def voters(self, ball: Ball) -> Integers:
        return self.ranking.rows[: np.count_nonzero(ball.shares)]

    def distance(self, sample: int) -> float:
        return float(self.ranking.distances[np.argmax(self.ranking.rows == sample)])

    def scaled_pair(self, sample: int) -> tuple[Floats, Floats]:
        """The query x and a row z."""
        scaling = self.model.space_.scaling
        return scaling.apply(self.sample), scaling.apply(self.samples.X[sample])

    def scaling_advice(self) -> tuple[list[str], list[kit.Offer]]:
        """A note and its remedy, where one feature's unit decides every distance."""
        ranges = np.ptp(self.samples.X, axis=0)
        if self.is_scaled or self.model.metric in ("mahalanobis", "cosine") or len(ranges) < 2:
            return [], []
        second, widest = ranges.argsort()[-2:]
        if not 0 < DOMINANT_RANGE * ranges[second] <= ranges[widest]:
            return [], []
        note = _(
            "The range of {name} is {range}, and no other feature's is over {other}, so it all but "
            "decides the distance alone.",
            name=self.samples.names[widest],
            range=self.digits.short(ranges[widest]),
            other=self.digits.short(ranges[second]),
        )
        return [note], [kit.Offer(Text("Standardise the features"), (SCALING.to("standard"),))]
