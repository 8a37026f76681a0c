"""k-nearest neighbours: a sample takes the class that most of its neighbours have."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers, Labels
from algorithms.base import ProbabilisticClassifier
from algorithms.neighbors.metrics import Space
from algorithms.neighbors.places import Nearby, Places
from algorithms.neighbors.voting import Ball, Vote, ball_of, vote_of

WEIGHTS = ("uniform", "distance")


@dataclass(frozen=True, eq=False, slots=True)
class Stored:
    space: Space


@dataclass(frozen=True, eq=False, slots=True)
class Ranking:
    rows: Integers  # (m,), nearest first
    distances: Floats  # (m,), rising

    def ball(self, k: int) -> Ball:
        distances = self.distances[np.newaxis]
        return ball_of(distances, np.ones_like(distances), k)


@dataclass(frozen=True, eq=False, slots=True)
class _VotesForEachK:
    votes: Floats  # (values of k, samples, classes)
    winners: Integers  # (values of k, samples)


@dataclass(eq=False)
class KNearestNeighbors(ProbabilisticClassifier):
    """Rows tied at the k-th distance share the remaining votes; a tied vote goes to the nearer.

    `k` and `weights` may be changed after `fit`. With fewer than k rows, all of them vote.
    """

    k: int = 5
    metric: str = "euclidean"  # or manhattan, chebyshev, minkowski, cosine, mahalanobis
    p: float = 3.0  # the order of "minkowski"
    weights: str = "uniform"  # or "distance", for 1/d
    scaling: str = "none"  # or standard, minmax

    is_lazy = True

    def steps(self, X: ArrayLike, y: ArrayLike) -> Iterator[Stored]:
        """A lazy learner only keeps the samples."""
        self._check_settings()
        X = self._training_features(X)
        self.y_ = self._training_classes(y, len(X))
        self.space_ = Space.of(X, self.metric, self.p, self.scaling)
        self.Z_ = self.space_.embed(X)
        self.places_ = Places(self.space_, self.Z_, self.y_)
        yield Stored(self.space_)

    def classify(self, x: ArrayLike) -> Iterator[Ranking | Ball | Vote]:
        """Classify one sample (d,) by measuring its distance to every row."""
        self._check_settings()
        query = self._query_features(np.reshape(x, (1, -1)))
        z = self.space_.embed(query)[0]
        distances = self.space_.distances(self.Z_, z)
        rows = distances.argsort(kind="stable")
        ranking = Ranking(rows, distances[rows])
        yield ranking

        ball = ranking.ball(min(self.k, len(rows)))
        yield ball

        voters = rows[np.newaxis, : np.count_nonzero(ball.shares)]
        is_of_class = np.eye(len(self.classes_))[:, self.y_[voters]]
        shares = ball.shares[:, : voters.size]
        yield vote_of(distances[voters], is_of_class, shares, weighted=self.weights == "distance")

    def vote_among(self, nearby: Nearby, k: int) -> Vote:
        """The ball and the vote of `classify`, for many samples whose nearest rows are known."""
        ball = ball_of(nearby.distances, nearby.counts.sum(axis=0), k)
        weighted = self.weights == "distance"
        return vote_of(nearby.distances, nearby.counts, ball.shares, weighted=weighted)

    def predict_proba(self, X: ArrayLike) -> Floats:
        X = self._query_features(X)
        (votes,) = self._vote_in_batches(self.space_.embed(X), [self.k]).votes
        shares: Floats = votes / votes.sum(axis=1, keepdims=True)
        return shares

    def predict(self, X: ArrayLike) -> Labels:
        predicted: Labels = self.predict_for_each_k(X, [self.k])[0]
        return predicted

    def predict_for_each_k(self, X: ArrayLike, ks: Sequence[int]) -> Labels:
        """A row of classes for each k, from one search for the neighbours."""
        X = self._query_features(X)
        return self.classes_[self._vote_in_batches(self.space_.embed(X), ks).winners]

    def predict_left_out(self, rows: Integers) -> Labels:
        """The class that each of these training rows gets from all the others."""
        predicted: Labels = self.predict_left_out_for_each_k(rows, [self.k])[0]
        return predicted

    def predict_left_out_for_each_k(self, rows: Integers, ks: Sequence[int]) -> Labels:
        if len(self.y_) < 2:
            raise DataError("leaving one row out needs at least two; add another")
        return self.classes_[self._vote_in_batches(self.Z_[rows], ks, left_out=rows).winners]

    def score_left_out(self, rows: Integers) -> float:
        """The leave-one-out accuracy on these training rows."""
        predicted = self.predict_left_out(rows)  # each row by the vote of the others
        actual = self.classes_[self.y_[rows]]
        right = int(np.count_nonzero(predicted == actual))
        return right / len(rows)

    def _check_settings(self) -> None:
        if self.k < 1 or self.k != int(self.k):
            raise DataError(f"k must be a whole number from 1 up, not {self.k}")
        if self.weights not in WEIGHTS:
            raise DataError(f"weights must be one of {list(WEIGHTS)}, not {self.weights!r}")

    def _vote_in_batches(
        self, Z: Floats, ks: Sequence[int], left_out: Integers | None = None
    ) -> _VotesForEachK:
        """The search for the largest k serves the smaller ones too."""
        self._check_settings()
        row_count = len(self.y_) - (left_out is not None)
        ks = [min(int(k), row_count) for k in ks]
        votes = np.empty((len(ks), len(Z), len(self.classes_)))
        winners = np.empty((len(ks), len(Z)), dtype=np.intp)
        for nearby in self.places_.batches(Z, max(ks), left_out):
            for position, k in enumerate(ks):
                vote = self.vote_among(nearby.needed_for(k), k)
                votes[position, nearby.queries] = vote.votes
                winners[position, nearby.queries] = vote.winner
        return _VotesForEachK(votes, winners)
