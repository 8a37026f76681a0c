"""The classifier for each k, with its regions and its accuracy, worked out when first shown."""

import copy
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from algorithms.neighbors import KNearestNeighbors
from gui import kit

WORK = 1.5e8  # differences between two numbers, for one picture
NEIGHBOUR_WORK = 200  # keeping one neighbour takes about as long as this many
MOST_SCORED = 1000
LEAST_SCORED = 20
SCORED_K = 30  # about the most neighbours that the accuracy curve asks for


@dataclass(frozen=True)
class Score:
    training: int  # rows classified rightly with themselves among the neighbours
    left_out: int  # and without


class ModelsByK:
    def __init__(self, trained: KNearestNeighbors, samples: kit.Samples) -> None:
        self.trained, self.samples = trained, samples
        count = min(max(self._affordable(SCORED_K) // 2, LEAST_SCORED), MOST_SCORED)
        self.scored = np.arange(0, len(samples), math.ceil(len(samples) / count))
        self._scores: dict[tuple[int, str], Score] = {}
        self._models: dict[tuple[int, str], KNearestNeighbors] = {}

    def model(self, k: int, weights: str) -> KNearestNeighbors:
        """It shares the trained model's index, and is kept so that its regions are too."""
        model = copy.copy(self.trained).set_params(k=k, weights=weights)
        return self._models.setdefault((k, weights), model)

    def regions(self, k: int, weights: str, canvas: kit.Canvas) -> kit.Regions:
        return kit.regions(canvas, self.model(k, weights), most_queries=self._affordable(k))

    def scores(self, ks: Sequence[int], weights: str) -> dict[int, Score]:
        """Those not yet known share their searches for neighbours."""
        if unknown := [k for k in ks if (k, weights) not in self._scores]:
            model, rows = self.model(max(unknown), weights), self.scored
            y = self.samples.y[rows]
            training = (model.predict_for_each_k(self.samples.X[rows], unknown) == y).sum(axis=1)
            left_out = (model.predict_left_out_for_each_k(rows, unknown) == y).sum(axis=1)
            for k, *counts in zip(unknown, training.tolist(), left_out.tolist(), strict=True):
                self._scores[k, weights] = Score(*counts)
        return {k: self._scores[k, weights] for k in ks}

    def _affordable(self, k: int) -> int:
        """How many queries one picture may make."""
        return int(WORK / (self.trained.places_.work(k) + NEIGHBOUR_WORK * k))
