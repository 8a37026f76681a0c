"""Error-correcting output codes, with one-vs-one and one-vs-rest as two of them (section 3.5)."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers, Labels, Mask
from algorithms.base import Classifier
from algorithms.multiclass import codes
from algorithms.multiclass.learners import Learner, positive_probability, trained_copy

DISTANCES = {"hamming": codes.hamming_distances, "euclidean": codes.euclidean_distances}
BLOCK_CELLS = 250_000
EQUAL_WITHIN = 1e-12  # confidences this close differ only by rounding


@dataclass(frozen=True, eq=False, slots=True)
class Encoding:
    code: Integers  # (classes, columns)


@dataclass(frozen=True, eq=False, slots=True)
class ColumnLearned:
    column: int


@dataclass(frozen=True, eq=False, slots=True)
class BitRead:
    column: int
    leaning: Floats  # (m,): 2·p(+1) − 1, whose sign is the bit


@dataclass(frozen=True, eq=False, slots=True)
class Decoded:
    words: Integers  # (m, columns), as received
    distances: Floats  # (m, classes)
    support: Floats  # (m, classes): Σ code·leaning, which settles a tie
    nearest: Mask  # (m, classes): those at the least distance; several on a tie
    winners: Integers  # (m,)
    leanings: Floats  # (m, columns), before any was flipped


@dataclass(frozen=True, eq=False, slots=True)
class ColumnScore:
    right: int
    trained_on: int
    wrong_shares: Floats  # (classes,): the share of each one's rows that get the wrong bit

    @property
    def accuracy(self) -> float:
        return self.right / max(self.trained_on, 1)


def bits_of(leaning: Floats) -> Integers:
    # 2p − 1 > 0 where p > 0.5.
    return np.where(leaning > EQUAL_WITHIN, 1, -1)


@dataclass(eq=False)
class OutputCodeClassifier(Classifier):
    """Trains one two-class learner for each column of a code, and picks the nearest codeword."""

    learner: Learner | None = None  # None: LogisticRegression(l2=None)
    # A matrix, or "exhaustive", "random", "ternary", "ovo" or "ovr".
    # None: exhaustive up to five classes and random beyond.
    code: ArrayLike | None = None
    length: int | None = None  # of a random or ternary code
    distance: str = "hamming"
    seed: int = 0

    def steps(self, X: ArrayLike, y: ArrayLike) -> Iterator[Encoding | ColumnLearned]:
        X = self._training_features(X)
        y = self._training_classes(y, len(X))
        self.code_ = self._coding_matrix(len(self.classes_))
        self.learners_: list[Learner | None] = []
        yield Encoding(self.code_)

        for column, signs in enumerate(self.code_.T):
            relabelled = signs[y]
            used = np.flatnonzero(relabelled != 0)
            if 1 in signs and -1 in signs:
                learner = trained_copy(self.learner, X[used], relabelled[used])
            else:
                learner = None
            self.learners_.append(learner)
            yield ColumnLearned(column)

    def leaning(self, column: int, X: Floats) -> Floats:
        """How far a column's classifier leans to +1 for each row, from −1 to 1."""
        learner = self.learners_[column]
        if learner is None:  # a one-sided column always gives the only answer that it knows
            return np.full(len(X), 1.0 if 1 in self.code_[:, column] else -1.0)
        p = positive_probability(learner, X)
        return 2 * p - 1

    def bits(self, column: int, X: Floats) -> Integers:
        """A column's answer for each row: +1 or −1."""
        return bits_of(self.leaning(column, X))

    def column_score(self, column: int, X: Floats, y: Integers) -> ColumnScore:
        """On the rows that the column does not leave out. `y` holds positions in `classes_`."""
        used = np.flatnonzero(self.code_[y, column])
        wanted = self.code_[y[used], column]
        answers = self.bits(column, X[used])
        right = int(np.count_nonzero(answers == wanted))
        wrong_shares = np.bincount(y[used], answers != wanted, len(self.code_)) / np.bincount(y)
        return ColumnScore(right, len(used), wrong_shares)

    def decode(self, X: ArrayLike, flipped: Collection[int] = ()) -> Iterator[BitRead | Decoded]:
        """Ask each classifier in turn. The `flipped` columns' answers arrive inverted."""
        X = self._query_features(X)
        leanings = np.zeros((len(X), len(self.learners_)), order="F")
        for column in range(len(self.learners_)):
            leanings[:, column] = self.leaning(column, X)
            yield BitRead(column, leanings[:, column])

        noise = np.array([-1 if column in flipped else 1 for column in range(leanings.shape[1])])
        answered = bits_of(leanings)
        words = answered * noise
        yield self.decide(words, leanings, noise)

    def decide(self, words: Integers, leanings: Floats, noise: Integers) -> Decoded:
        """The class of each received word. `noise` is −1 for a flipped column, and else 1."""
        # In OvO the nearest class has the most votes. In OvR it is the one that answers +1.
        distances = DISTANCES[self.distance](self.code_, words)
        nearest = distances == distances.min(axis=1, keepdims=True)
        # Of several, the most confident wins, by Σⱼ Mₖⱼ (2pⱼ − 1).
        support = (leanings * noise) @ self.code_.T
        most = np.where(nearest, support, -np.inf).max(axis=1, keepdims=True)
        winners = (nearest & (support >= most - EQUAL_WITHIN)).argmax(axis=1)
        return Decoded(words, distances, support, nearest, winners, leanings)

    def predict(self, X: ArrayLike) -> Labels:
        winners: Integers = np.concatenate([block.winners for block in self.decoded_blocks(X)])
        return self.classes_[winners]

    def decoded_blocks(self, X: ArrayLike) -> Iterator[Decoded]:
        """The outcome of `decode`, for so few rows at a time that a long code fits in memory."""
        X = self._query_features(X)
        size = max(BLOCK_CELLS // max(X.shape[1], len(self.learners_)), 1)
        for start in range(0, len(X), size):
            steps = self.decode(X[start : start + size])
            yield next(step for step in steps if isinstance(step, Decoded))

    def _coding_matrix(self, class_count: int) -> Integers:
        if class_count < 2:
            raise DataError("y has only one class; add samples of another")
        if self.distance not in DISTANCES:
            raise DataError(f"distance must be one of {list(DISTANCES)}, not {self.distance!r}")
        code = self.code
        if code is None:
            code = "exhaustive" if class_count <= 5 else "random"
        if not isinstance(code, str):
            matrix = np.asarray(code)
            if matrix.ndim != 2 or len(matrix) != class_count or matrix.size == 0:
                raise DataError(f"code needs a row for each of the {class_count} classes")
            if not np.isin(matrix, (-1, 0, 1)).all():
                raise DataError("code may hold only −1, 0 and 1")
            return matrix.astype(np.intp)
        match code:
            case "exhaustive":
                return codes.exhaustive(class_count)
            case "ovo":
                return codes.one_vs_one(class_count)
            case "ovr":
                return codes.one_vs_rest(class_count)
            case "random" | "ternary":
                ternary = code == "ternary"
                return codes.random_code(class_count, self.length, self.seed, ternary=ternary)
        raise DataError(f"no code {code!r}; use exhaustive, random, ternary, ovo, ovr or a matrix")
