"""Mistakes of unequal cost, and the cost curve (section 2.3.4)."""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.evaluation.ranking import Ranking


@dataclass(frozen=True, slots=True)
class Costs:
    """The book's table 2.2, in which class 0 is the positive one."""

    cost01: float  # of a false negative
    cost10: float  # of a false positive

    def error(self, FN: int | Integers, FP: int | Integers, m: int) -> float | Floats:
        """The cost-sensitive error of these mistakes among m samples."""
        total_cost = FN * self.cost01 + FP * self.cost10
        return total_cost / m  # (2.23)

    def errors(self, ranking: Ranking) -> Floats:
        """The cost-sensitive error at each cut."""
        FN = ranking.m_plus - ranking.TP
        return np.asarray(self.error(FN, ranking.FP, len(ranking.order)))

    def positive_cost(self, p: float) -> float:
        """P(+)cost, where a sample is positive with probability p."""
        at_stake = p * self.cost01 + (1 - p) * self.cost10
        return p * self.cost01 / at_stake  # (2.24)


def normalised_cost(FPR: float, FNR: float, positive_cost: float) -> float:
    return FNR * positive_cost + FPR * (1 - positive_cost)  # (2.25)


def useful_cuts(ranking: Ranking) -> Integers:
    """Those that are the cheapest at some costs: the corners of the ROC curve's convex hull."""
    TP, FP = ranking.TP.tolist(), ranking.FP.tolist()
    hull = [0]
    for cut in range(1, len(TP)):
        while len(hull) > 1:
            first, middle = hull[-2], hull[-1]
            rise, run = TP[cut] - TP[first], FP[cut] - FP[first]
            if (TP[middle] - TP[first]) * run > rise * (FP[middle] - FP[first]):
                break
            hull.pop()
        hull.append(cut)
    return np.array(hull)


def cost_curve(ranking: Ranking) -> Floats:
    """The corners of the lower bound of all the lines from (0, FPR) to (1, FNR)."""
    FPR, TPR = ranking.roc_curve()[useful_cuts(ranking)].T
    crossings = np.diff(FPR) / (np.diff(FPR) + np.diff(TPR))  # of each line with the next
    heights = (1 - TPR[1:]) * crossings + FPR[1:] * (1 - crossings)
    return np.vstack([(0, 0), np.column_stack([crossings, heights]), (1, 0)])
