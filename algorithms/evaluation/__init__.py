"""Measuring a model on rows that it did not learn from (chapter 2)."""

from algorithms.evaluation.bias_variance import Decomposition
from algorithms.evaluation.candidates import Candidates
from algorithms.evaluation.confusion import Confusion, Counts, decide
from algorithms.evaluation.costs import Costs, cost_curve
from algorithms.evaluation.ranking import Ranking
from algorithms.evaluation.splits import hold_out, k_fold, leave_one_out
from algorithms.evaluation.standardized import Standardized
from algorithms.evaluation.validation import class_scores, cross_validate, validation_error

__all__ = [
    "Candidates",
    "Confusion",
    "Costs",
    "Counts",
    "Decomposition",
    "Ranking",
    "Standardized",
    "class_scores",
    "cost_curve",
    "cross_validate",
    "decide",
    "hold_out",
    "k_fold",
    "leave_one_out",
    "validation_error",
]
