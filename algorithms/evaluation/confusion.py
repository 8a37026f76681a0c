"""The confusion matrix and its measures (section 2.3). A measure that is 0/0 is None."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Integers


def decide(scores: ArrayLike, threshold: float) -> Integers:
    """1 where the score reaches the threshold, and 0 below it."""
    positive = np.asarray(scores) >= threshold
    return positive.astype(np.intp)


def ratio(top: float, bottom: float) -> float | None:
    return top / bottom if bottom else None


def mean_of(values: Sequence[float | None]) -> float | None:
    defined = [value for value in values if value is not None]
    return sum(defined) / len(values) if len(defined) == len(values) else None


@dataclass(frozen=True, slots=True)
class Counts:
    """One class against all the others."""

    TP: int
    FN: int
    FP: int
    TN: int

    @classmethod
    def of(cls, positive: ArrayLike, called_positive: ArrayLike) -> "Counts":
        return Confusion.of(positive, called_positive, 2).counts()

    def accuracy(self) -> float | None:
        m = self.TP + self.FN + self.FP + self.TN
        return ratio(self.TP + self.TN, m)  # (2.5)

    def precision(self) -> float | None:
        called_positive = self.TP + self.FP
        return ratio(self.TP, called_positive)  # (2.8)

    def recall(self) -> float | None:
        truly_positive = self.TP + self.FN
        return ratio(self.TP, truly_positive)  # (2.9), and TPR (2.18)

    def false_positive_rate(self) -> float | None:
        truly_negative = self.TN + self.FP
        return ratio(self.FP, truly_negative)  # (2.19)

    def f_score(self, beta: float = 1.0) -> float | None:
        """Fβ, or by default F1. It has a value even where P or R has none."""
        # (2.10) and (2.11), with P = TP / (TP + FP) and R = TP / (TP + FN) put in.
        hits = (1 + beta**2) * self.TP
        misses = beta**2 * self.FN + self.FP
        return ratio(hits, hits + misses)


@dataclass(frozen=True, slots=True)
class Macro:
    P: float | None
    R: float | None
    F1: float | None  # the book's: from macro-P and macro-R
    mean_F1: float | None  # scikit-learn's: the mean of the classes' own F1


@dataclass(frozen=True, eq=False)
class Confusion:
    matrix: Integers  # (classes, classes): a row for each true class, a column for each predicted

    @classmethod
    def of(cls, y: ArrayLike, predicted: ArrayLike, class_count: int) -> "Confusion":
        """Classes are numbered from 0."""
        pairs = np.array([y, predicted], dtype=np.intp)
        if ((pairs < 0) | (pairs >= class_count)).any():
            raise DataError(f"classes must be numbered from 0 to {class_count - 1}")
        cells = pairs[0] * class_count + pairs[1]
        matrix = np.bincount(cells, minlength=class_count**2).reshape(class_count, class_count)
        return cls(matrix)

    def accuracy(self) -> float:
        right = int(np.trace(self.matrix))
        m = int(self.matrix.sum())
        return right / m  # (2.5)

    def error_rate(self) -> float:
        return 1 - self.accuracy()  # (2.4)

    def counts(self, positive: int = 1) -> Counts:
        TP = int(self.matrix[positive, positive])
        FN = int(self.matrix[positive].sum()) - TP
        FP = int(self.matrix[:, positive].sum()) - TP
        TN = int(self.matrix.sum()) - TP - FN - FP
        return Counts(TP, FN, FP, TN)

    def present(self) -> list[int]:
        """A class that is neither true nor predicted of any row has nothing to average."""
        labels: list[int] = np.flatnonzero((self.matrix + self.matrix.T).sum(axis=0)).tolist()
        return labels

    def macro(self) -> Macro:
        """Measure each class, then average: every class weighs the same."""
        classes = [self.counts(label) for label in self.present()]
        P = mean_of([counts.precision() for counts in classes])  # (2.12)
        R = mean_of([counts.recall() for counts in classes])  # (2.13)
        F1 = None if P is None or R is None else ratio(2 * P * R, P + R)  # (2.14)
        mean_F1 = mean_of([counts.f_score() for counts in classes])
        return Macro(P, R, F1, mean_F1)

    def micro(self) -> Counts:
        """Pool the counts, then measure (2.15)–(2.17): every row weighs the same."""
        classes = [self.counts(label) for label in self.present()]
        TP = sum(counts.TP for counts in classes)
        FN = sum(counts.FN for counts in classes)
        FP = sum(counts.FP for counts in classes)
        TN = sum(counts.TN for counts in classes)
        return Counts(TP, FN, FP, TN)
