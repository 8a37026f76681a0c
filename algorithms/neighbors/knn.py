"""k-nearest neighbours: a sample takes the class that most of its neighbours have."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers, Labels
from algorithms.base import ProbabilisticClassifier
from algorithms.neighbors.metrics import Space
from algorithms.neighbors.places import Places
from algorithms.neighbors.voting import Ball, Vote, ball_of, vote_of

WEIGHTS = ("uniform", "distance")
BATCH = 500_000  # the most numbers in one array while predicting in bulk


@dataclass(frozen=True, eq=False, slots=True)
class Stored:
    space: Space


@dataclass(frozen=True, eq=False, slots=True)
class Ranking:
    rows: Integers  # (m,), nearest first
    distances: Floats  # (m,), rising


@dataclass(frozen=True, eq=False, slots=True)
class _Poll:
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
        yield Ranking(rows, distances[rows])

        ranked = distances[np.newaxis, rows]
        k = min(self.k, len(rows))
        ball = ball_of(ranked, np.ones_like(ranked), k)
        yield ball

        voters = np.count_nonzero(ball.shares)
        classes = np.eye(len(self.classes_))[:, np.newaxis, self.y_[rows[:voters]]]
        weighted = self.weights == "distance"
        yield vote_of(ranked[:, :voters], classes, ball.shares[:, :voters], weighted=weighted)

    def predict_proba(self, X: ArrayLike) -> Floats:
        X = self._query_features(X)
        (votes,) = self._poll(self.space_.embed(X), [self.k]).votes
        shares: Floats = votes / votes.sum(axis=1, keepdims=True)
        return shares

    def predict(self, X: ArrayLike) -> Labels:
        predicted: Labels = self.predict_for_each_k(X, [self.k])[0]
        return predicted

    def predict_for_each_k(self, X: ArrayLike, ks: Sequence[int]) -> Labels:
        """A row of classes for each k, from one search for the neighbours."""
        X = self._query_features(X)
        return self.classes_[self._poll(self.space_.embed(X), ks).winners]

    def predict_left_out(self, rows: Integers) -> Labels:
        """The class that each of these training rows gets from all the others."""
        predicted: Labels = self.predict_left_out_for_each_k(rows, [self.k])[0]
        return predicted

    def predict_left_out_for_each_k(self, rows: Integers, ks: Sequence[int]) -> Labels:
        if len(self.y_) < 2:
            raise DataError("leaving one row out needs at least two; add another")
        return self.classes_[self._poll(self.Z_[rows], ks, left_out=rows).winners]

    def _check_settings(self) -> None:
        if self.k < 1 or self.k != int(self.k):
            raise DataError(f"k must be a whole number from 1 up, not {self.k}")
        if self.weights not in WEIGHTS:
            raise DataError(f"weights must be one of {list(WEIGHTS)}, not {self.weights!r}")

    def _poll(self, Z: Floats, ks: Sequence[int], left_out: Integers | None = None) -> _Poll:
        """The same vote as `classify`, for many samples, among only the nearest few places."""
        self._check_settings()
        class_count, place_count = len(self.classes_), len(self.places_)
        absent = int(left_out is not None)
        ks = [min(int(k), len(self.y_) - absent) for k in ks]
        shape = len(ks), len(Z)
        poll = _Poll(np.empty((*shape, class_count)), np.empty(shape, dtype=np.intp))
        pending = [(np.arange(len(Z)), min(max(ks) + 1 + absent, place_count))]
        while pending:
            queries, reach = pending.pop()
            most = max(BATCH // (reach * class_count), 1)
            if len(queries) > most:
                pending.append((queries[most:], reach))
                queries = queries[:most]
            own = None if left_out is None else left_out[queries]
            nearby = self.places_.nearest(Z[queries], reach, own)
            unsettled = np.zeros(len(queries), dtype=bool)
            for position, k in enumerate(ks):
                width = reach - (max(ks) - k) if reach < place_count else reach
                distances, counts = nearby.distances[:, :width], nearby.counts[:, :, :width]
                ball = ball_of(distances, counts.sum(axis=0), k)
                vote = vote_of(distances, counts, ball.shares, weighted=self.weights == "distance")
                poll.votes[position, queries] = vote.votes
                poll.winners[position, queries] = vote.winner
                # Where the furthest place found is still on the edge, more may be tied with it.
                unsettled |= ball.on_edge[:, -1]
            if reach < place_count and unsettled.any():
                pending.append((queries[unsettled], min(2 * reach, place_count)))
        return poll
