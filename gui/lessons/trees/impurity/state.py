"""What a run of the impurity lesson has computed."""

import numpy as np

from algorithms.arrays import Floats
from algorithms.trees import Split
from algorithms.trees.impurity import entropy, gini, proportions
from algorithms.trees.node import Node
from algorithms.trees.splits import Candidate
from algorithms.trees.tree import Choice
from gui import kit
from gui.lessons.trees.impurity.settings import ATTRIBUTE, THRESHOLD
from gui.lessons.trees.shared.state import TreeState


def both_measures(amounts: Floats) -> dict[str, object]:
    return {"shares": proportions(amounts), "entropy": entropy(amounts), "gini": gini(amounts)}


def filled_branches(candidate: Candidate) -> dict[int, Floats]:
    """The class counts of each branch that has rows."""
    return {branch: counts for branch, counts in enumerate(candidate.counts.T) if counts.any()}


class State(TreeState):
    choice: Choice | None = None  # None: no feature divides the rows
    amounts: Floats  # of each class, in the user's own mixture

    @property
    def counts(self) -> Floats:
        return self.tree.root_.counts

    @property
    def shares(self) -> Floats:
        return proportions(self.counts)

    @property
    def even_shares(self) -> Floats:
        return np.full(len(self.counts), 1 / len(self.counts))

    @property
    def last_class(self) -> int:
        """The one that the book puts first."""
        return len(self.counts) - 1

    def forcing(self, node: Node, split: Split) -> tuple[kit.Change, ...]:
        name = self.samples.names[split.attribute].original
        return (ATTRIBUTE.to(name), THRESHOLD.to(split.threshold))
