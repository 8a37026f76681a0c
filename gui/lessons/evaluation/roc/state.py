"""What a run of the ROC lesson has computed."""

from enum import IntEnum
from functools import cached_property

from algorithms.arrays import Floats, Integers
from algorithms.evaluation import Costs, Counts, cost_curve
from algorithms.evaluation.costs import normalised_cost
from gui import kit
from gui.lessons.evaluation.shared.state import ClassifierTest


class Direction(IntEnum):
    UP = 0
    RIGHT = 1
    DIAGONAL = 2


class State(ClassifierTest):
    cut: int  # the one that the threshold makes
    costs: Costs
    errors: Floats  # the cost-sensitive error at each cut

    @cached_property
    def roc_points(self) -> Floats:
        return self.ranking.roc_curve()

    @cached_property
    def pr_points(self) -> Floats:
        return self.ranking.pr_curve()

    @cached_property
    def cost_points(self) -> Floats:
        return cost_curve(self.ranking)

    @property
    def last_cut(self) -> int:
        return len(self.ranking.thresholds) - 1

    def threshold_of(self, cut: int) -> float:
        return float(self.ranking.thresholds[cut]) if cut else self.above_all_scores()

    def counts_at_threshold(self) -> Counts:
        return self.ranking.counts(self.cut)

    def rates(self, cut: int) -> list[float | None]:
        """FPR, TPR and P."""
        counts = self.ranking.counts(cut)
        return [counts.false_positive_rate(), counts.recall(), counts.precision()]

    def passed(self, before: int, cut: int) -> Integers:
        """The test rows that the threshold passes between two cuts."""
        ranking = self.ranking
        start, end = (int(ranking.TP[each] + ranking.FP[each]) for each in (before, cut))
        return ranking.order[start:end]

    def direction(self, before: int, cut: int) -> Direction:
        """Of the ROC curve between two cuts."""
        positive = self.y[self.passed(before, cut)]
        if positive.all():
            return Direction.UP
        return Direction.DIAGONAL if positive.any() else Direction.RIGHT

    def place_on_cost_plane(self) -> kit.Point:
        FPR, TPR = self.roc_points[self.cut].tolist()
        x = self.costs.positive_cost(self.ranking.positive_share)
        return kit.Point(x, normalised_cost(FPR, 1 - TPR, x))

    def summaries(self) -> dict[str, float]:
        ranking = self.ranking
        return {
            "AUC": ranking.auc(),
            "AP": ranking.average_precision(),
            "BEP": ranking.break_even(),
        }
