"""Lowering a threshold through sorted scores: the ROC and P-R curves (sections 2.3.2, 2.3.3)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers, as_labels
from algorithms.evaluation.confusion import Counts


def area_under(curve: Floats) -> float:
    x, y = curve.T
    trapezoids = np.diff(x) * (y[:-1] + y[1:]) / 2
    return float(trapezoids.sum())  # (2.20)


@dataclass(frozen=True, slots=True)
class Pairs:
    """Of one positive and one negative sample."""

    wrong: int  # the negative has the higher score
    tied: int
    total: int

    def rank_loss(self) -> float:
        penalty = self.wrong + self.tied / 2
        return penalty / self.total  # (2.21)


@dataclass(frozen=True, eq=False)
class Ranking:
    """A cut for each distinct score, after cut 0, at which nothing is called positive."""

    order: Integers  # (m,): the samples, highest score first
    thresholds: Floats  # (cuts,), falling from infinity
    TP: Integers  # (cuts,): the positives whose score reaches the threshold
    FP: Integers

    @classmethod
    def of(cls, y: ArrayLike, scores: ArrayLike) -> "Ranking":
        """y is 1 for a positive sample and 0 for a negative one."""
        scores = np.asarray(scores, dtype=np.float64)
        y = as_labels(y, len(scores))
        if set(np.unique(y).tolist()) != {0, 1} or not np.isfinite(scores).all():
            raise DataError(
                "a ranking needs finite scores, and both 0 and 1 in y; add or drop rows"
            )
        order = np.argsort(-scores, kind="stable")
        ranked = scores[order]
        # No threshold can part equal scores, so a cut falls only after the last of them.
        ends = np.flatnonzero(np.append(ranked[:-1] != ranked[1:], True))
        TP = np.cumsum(y[order] == 1)[ends]
        FP = ends + 1 - TP
        return cls(order, np.append(np.inf, ranked[ends]), np.append(0, TP), np.append(0, FP))

    @property
    def m_plus(self) -> int:
        return int(self.TP[-1])

    @property
    def m_minus(self) -> int:
        return int(self.FP[-1])

    @property
    def positive_share(self) -> float:
        return self.m_plus / len(self.order)

    def cut_at(self, threshold: float) -> int:
        return int(np.count_nonzero(self.thresholds >= threshold)) - 1

    def counts(self, cut: int) -> Counts:
        TP = int(self.TP[cut])
        FP = int(self.FP[cut])
        FN = self.m_plus - TP
        TN = self.m_minus - FP
        return Counts(TP, FN, FP, TN)

    def roc_curve(self) -> Floats:
        """(FPR, TPR) at each cut."""
        TPR = self.TP / self.m_plus  # (2.18)
        FPR = self.FP / self.m_minus  # (2.19)
        return np.column_stack([FPR, TPR])

    def pr_curve(self) -> Floats:
        """(R, P) from cut 1 on: at cut 0 the precision is 0/0."""
        P = self.TP[1:] / (self.TP + self.FP)[1:]  # (2.8)
        R = self.TP[1:] / self.m_plus  # (2.9)
        return np.column_stack([R, P])

    def auc(self) -> float:
        return area_under(self.roc_curve())

    def pairs(self) -> Pairs:
        positives = np.diff(self.TP)  # at each distinct score
        wrong = int(positives @ self.FP[:-1])
        tied = int(positives @ np.diff(self.FP))
        return Pairs(wrong, tied, self.m_plus * self.m_minus)

    def average_precision(self) -> float:
        R, P = self.pr_curve().T
        rectangles = np.diff(R, prepend=0) * P
        return float(rectangles.sum())

    def break_even(self) -> float:
        """P = R when m⁺ samples are called positive. Samples tied there are taken in part."""
        called_positive = self.TP + self.FP
        TP = float(np.interp(self.m_plus, called_positive, self.TP))
        return TP / self.m_plus
