"""Decision trees: chapter 4 of the watermelon book."""

from algorithms.trees.splits import Split
from algorithms.trees.tree import DecisionTree

__all__ = ["DecisionTree", "Split"]
