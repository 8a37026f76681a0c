"""k-means (figure 9.2), and the choice of its start."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import scipy
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers, as_features
from algorithms.base import Clusterer

MOST_ROUNDS, TRIES = 300, 10
MOST_TRIAL_ROWS = 2000  # for a run whose result is only a guide
RANKING_ROWS, RANKING_ROUNDS = 500, 6  # enough to tell a good start from a bad one
TIED = 1 + 1e-12  # distances within this ratio differ only by rounding


@dataclass(frozen=True, eq=False)
class Round:
    iteration: int  # from 1
    before: Floats  # (k, d): the means that the rows were assigned to
    labels: Integers  # (m,)
    mu: Floats  # (k, d): the means of those clusters

    @property
    def is_settled(self) -> bool:
        return bool((self.mu == self.before).all())


@dataclass(frozen=True, eq=False)
class Start:
    rows: Integers  # (k,): in the order in which they were drawn
    reached: Floats  # (k, d): the means that a trial from them ended on
    E: float  # of that trial


def squared_distances(X: Floats, mu: Floats) -> Floats:
    """‖xⱼ − μᵢ‖², shape (k, m)."""
    d2: Floats = scipy.spatial.distance.cdist(mu, X, "sqeuclidean")
    return d2


def assign(X: Floats, mu: Floats) -> Integers:
    """Each row goes to its nearest mean, and on a tie to the first."""
    d2 = squared_distances(X, mu)
    is_nearest = d2 <= d2.min(axis=0) * TIED
    labels: Integers = is_nearest.argmax(axis=0)
    return labels


def move(X: Floats, labels: Integers, mu: Floats) -> Floats:
    """Each mean goes to the mean of its rows. One that has none stays where it is."""
    belongs = np.eye(len(mu)).take(labels, axis=0)  # (m, k): a 1 under each row's cluster
    sizes = np.bincount(labels, minlength=len(mu))[:, np.newaxis]
    sums = belongs.T @ X
    moved: Floats = np.divide(sums, sizes, out=mu.copy(), where=sizes > 0)
    return moved


def squared_error(X: Floats, labels: Integers, mu: Floats) -> float:
    """E (9.24)."""
    offsets = X - mu.take(labels, axis=0)
    E = np.vdot(offsets, offsets)
    return float(E)


def rounds(X: Floats, mu: Floats, most: int = MOST_ROUNDS) -> Iterator[Round]:
    """Up to and with the round in which no mean changes."""
    for iteration in range(1, most + 1):
        labels = assign(X, mu)
        made = Round(iteration, mu, labels, move(X, labels, mu))
        yield made
        if made.is_settled:
            return
        mu = made.mu


def chances(D2: Floats) -> Floats:
    """k-means++: a row's chance goes with its squared distance from the means so far."""
    P: Floats = D2 / D2.sum()
    return P


def draw_rows(X: Floats, k: int, random: np.random.Generator, plus_plus: bool = True) -> Integers:
    """k rows that differ, or as many as there are: by k-means++, or all equally likely."""
    rows = [int(random.integers(len(X)))]
    D2 = squared_distances(X, X[rows])[0]
    while len(rows) < k and D2.any():
        ends = chances(D2 if plus_plus else np.sign(D2)).cumsum()
        rows.append(int(ends.searchsorted(random.random() * ends[-1], side="right")))
        D2 = np.minimum(D2, squared_distances(X, X[rows[-1:]])[0])
    return np.array(rows)


def trial_rows(count: int, most: int = MOST_TRIAL_ROWS) -> Integers:
    """All of them, or a seeded choice."""
    if count <= most:
        return np.arange(count)
    return np.sort(np.random.default_rng(0).choice(count, most, replace=False))


def best_start(X: Floats, k: int, tries: int, seed: int, plus_plus: bool = True) -> Start:
    """Of that many drawn starts, the one with the least E after a few rounds."""

    def trial(on: Floats, rows: Integers, mu: Floats, most: int) -> Start:
        (last,) = deque(rounds(on, mu, most), maxlen=1)
        return Start(rows, last.mu, squared_error(on, last.labels, last.mu))

    random, few = np.random.default_rng(seed), X[trial_rows(len(X), RANKING_ROWS)]
    drawn = (draw_rows(X, k, random, plus_plus) for _ in range(tries))
    best = min(
        (trial(few, rows, X[rows], RANKING_ROUNDS) for rows in drawn), key=lambda each: each.E
    )
    return trial(X[trial_rows(len(X))], best.rows, X[best.rows], MOST_ROUNDS)


def checked_means(start: ArrayLike, k: int, X: Floats) -> Floats:
    mu = as_features(start)
    if mu.shape != (k, X.shape[1]):
        raise DataError(f"start must hold {k} means of {X.shape[1]} features, not {mu.shape}")
    return mu


def check_count(k: int, X: Floats) -> None:
    if not 1 <= k <= len(X):
        raise DataError(f"{k} clusters cannot be made of {len(X)} sample(s); choose another number")


@dataclass(eq=False)
class KMeans(Clusterer):
    """Where X has fewer different rows than `n_clusters`, a drawn start has only that many."""

    n_clusters: int = 3
    start: ArrayLike | None = None  # the first means (k, d); by default, rows that are drawn
    plus_plus: bool = True  # False draws them as the book does
    tries: int = TRIES  # drawn starts, of which the best is kept
    max_rounds: int = MOST_ROUNDS
    seed: int = 0

    def steps(self, X: ArrayLike, y: ArrayLike | None = None) -> Iterator[Round]:
        X = np.ascontiguousarray(self._training_features(X))
        if min(self.tries, self.max_rounds) < 1:
            raise DataError("tries and max_rounds must each be at least 1")
        for made in rounds(X, self._first_means(X), self.max_rounds):
            yield made
        self.cluster_centers_, self.n_iter_ = made.mu, made.iteration
        self.labels_ = made.labels if made.is_settled else assign(X, made.mu)
        self.inertia_ = squared_error(X, self.labels_, made.mu)

    def predict(self, X: ArrayLike) -> Integers:
        return assign(self._query_features(X), self.cluster_centers_)

    def _first_means(self, X: Floats) -> Floats:
        check_count(self.n_clusters, X)
        if self.start is not None:
            return checked_means(self.start, self.n_clusters, X)
        return X[best_start(X, self.n_clusters, self.tries, self.seed, self.plus_plus).rows]
