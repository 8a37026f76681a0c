"""What a run of the class-imbalance lesson has computed: the test rows, and each remedy's model."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import partial

import numpy as np

from algorithms.arrays import Floats, Labels, Mask
from algorithms.evaluation.confusion import Counts
from algorithms.multiclass import Rebalanced
from algorithms.multiclass.imbalance import Counted, Learned
from gui import kit
from gui.engine.suitability import first_problem
from gui.lessons.multiclass.imbalance.settings import (
    NEIGHBOURS,
    REMEDIES,
    THRESHOLD,
    USUAL_THRESHOLD,
)
from gui.lessons.multiclass.imbalance.split import can_be_split, split, with_rare_positive
from gui.lessons.multiclass.shared.learner import base_learner, boundary_samples

TINY = 1e-300  # keeps the log odds of a sure answer finite


def measures(confusion: Counts) -> dict[str, float | None]:
    return {
        "accuracy": confusion.accuracy(),
        "recall": confusion.recall(),
        "precision": confusion.precision(),
        "f1": confusion.f_score(),
    }


def measures_and_counts(confusion: Counts) -> dict[str, object]:
    return {**measures(confusion), **asdict(confusion)}


class State(kit.Lesson):
    """Its samples are the training rows alone, so no remedy can reach a test row."""

    model: Rebalanced

    def __init__(self, samples: kit.Samples, settings: kit.Settings) -> None:
        self.unsplit = samples
        if first_problem(samples) is None and can_be_split(samples):
            samples = split(with_rare_positive(samples, settings), settings)
        super().__init__(samples, settings)
        self._check_pick(kit.POSITIVE, self.unsplit.positive is not None)
        self.models: dict[str, Rebalanced] = {}  # by method
        self.probabilities: dict[str, Floats] = {}  # of the test rows, by method
        self._margins: dict[tuple[int, ...], partial[Floats]] = {}  # by axes

    def count_rows(self) -> None:
        """Each list of sizes has the negative class first."""
        samples = self.samples
        self.set_aside = np.setdiff1d(self.unsplit.rows, np.append(samples.rows, samples.test_rows))
        self.sizes: list[int] = np.bincount(samples.y).tolist()  # of the training rows
        self.counted = Counted(*self.sizes)
        self.small = int(self.sizes[1] <= self.sizes[0])
        self.X_test = samples.features_of(samples.test_rows)
        self.is_positive: Mask = samples.styles_of(samples.test_rows) == samples.styles[1]
        self.always_negative = Counts.of(self.is_positive, np.zeros_like(self.is_positive))
        self.test_sizes: list[int] = np.bincount(self.is_positive, minlength=2).tolist()
        self.totals: list[int] = np.add(self.sizes, self.test_sizes).tolist()

    def learn(self, method: str) -> Iterator[object]:
        seed, k = self.settings[kit.SEED], self.settings[NEIGHBOURS]
        self.model = self.models[method] = Rebalanced(base_learner(self), method, seed, k)
        for step in self.watch(self.model.steps(self.samples.X, self.samples.y)):
            if isinstance(step, Learned):
                self.probabilities[method] = self.model.predict_proba(self.X_test)[:, 1]
            yield step

    def predict(self, X: Floats) -> Labels:
        return (self.model.predict_proba(X)[:, 1] > self.settings[THRESHOLD]).astype(np.intp)

    def confusion(self, method: str, threshold: float = USUAL_THRESHOLD) -> Counts:
        return Counts.of(self.is_positive, self.probabilities[method] > threshold)

    def sides(self, method: str, threshold: float = USUAL_THRESHOLD) -> kit.Field:
        """Its weights pick one model and a threshold, so any boundary glides into any other."""
        weights = [float(each == method) for each in REMEDIES]
        return kit.Field(
            "sides",
            self._margins.setdefault(tuple(self.canvas.shown), partial(self._margin)),
            np.array([*weights, np.log(threshold / (1 - threshold))]),
            np.zeros(1),
            (self.samples.color(0).faded(0.08), self.samples.color(1).faded(0.16)),
            outline=REMEDIES[method].color,
            outline_width=2.2,
            samples=boundary_samples(self.settings),
        )

    def _margin(self, weights: Floats, xy: Floats) -> Floats:
        X, margin = self.canvas.lift(xy), np.full(len(xy), -weights[-1])
        for method, weight in zip(REMEDIES, weights[:-1], strict=True):
            if weight:
                logs = np.log(self.models[method].predict_proba(X) + TINY)
                margin += weight * (logs[:, 1] - logs[:, 0])
        return margin
