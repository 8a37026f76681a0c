"""Many classes and unequal classes from two-class learners: sections 3.5 and 3.6 of the book."""

from algorithms.multiclass.ecoc import OutputCodeClassifier
from algorithms.multiclass.imbalance import Rebalanced

__all__ = ["OutputCodeClassifier", "Rebalanced"]
