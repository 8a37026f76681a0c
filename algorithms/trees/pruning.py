"""Pre- and post-pruning by accuracy on a validation set (section 4.3).

Both choose which of a grown tree's splits to keep. Pre-pruning never looks below a split that it
has refused, so it ends with the very tree that refusing during growth would give.
"""

import copy
from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import Floats, Integers, as_labels
from algorithms.trees.node import Node
from algorithms.trees.splits import Subset
from algorithms.trees.tree import Arrival, DecisionTree, majority


@dataclass(frozen=True, eq=False, slots=True)
class Start:
    labels: Integers  # of every validation row, as positions in the tree's `classes_`
    right: int


@dataclass(frozen=True, eq=False, slots=True)
class Trial:
    """One change that was tried: a leaf split, or a subtree replaced by a leaf."""

    node: Node
    before: int  # validation rows classified rightly, of all of them
    after: int
    accepted: bool
    labels: Integers  # after the change, of the validation rows that reach the node


def cut_back(tree: DecisionTree, splits: Collection[Node]) -> DecisionTree:
    """A copy of the tree in which only these nodes still split."""
    pruned = copy.copy(tree)
    pruned.take_root(tree.grown_.cut_back(np.array([node.index for node in splits], dtype=np.intp)))
    return pruned


class Pruner:
    """After either method, `splits` holds the nodes that still split."""

    def __init__(self, tree: DecisionTree, X: ArrayLike, y: ArrayLike) -> None:
        """X and y are the validation rows."""
        self.tree = tree
        self.X = tree._query_features(X)
        self.y = as_labels(y, len(self.X))
        self.splits: set[Node] = set()
        self._right = 0  # of the validation rows, by the tree as it stands
        self._subsets = {tree.root_: Subset(np.arange(len(self.X)), np.ones(len(self.X)))}

    def pre_prune(self) -> Iterator[Start | Trial]:
        """From the root down: split a leaf only if that classifies more rows rightly."""
        self.splits = set()
        yield self._start()
        pending = deque([self.tree.root_])
        while pending:
            node = pending.popleft()
            if not node.children:
                continue
            as_split = self._gathered(node, [self._as_leaf(child) for child in node.children])
            trial = self.try_change(node, as_split - self._as_leaf(node), least_rise=1)
            if trial.accepted:
                self.splits.add(node)
                pending.extend(node.children)
            yield trial

    def post_prune(self, *, on_ties: bool = False) -> Iterator[Start | Trial]:
        """From the deepest split up: replace a subtree by a leaf if that does better."""
        inner = [node for node in self.tree.nodes_ if node.children]
        self.splits = set(inner)
        yield self._start()
        subtrees: dict[Node, Floats] = {}  # what each kept subtree gives its rows
        for node in sorted(inner, key=lambda each: -each.depth):
            parts = [
                subtrees.pop(child) if child in self.splits else self._as_leaf(child)
                for child in node.children
            ]
            as_split = self._gathered(node, parts)
            change = self._as_leaf(node) - as_split
            trial = self.try_change(node, change, least_rise=0 if on_ties else 1)
            if trial.accepted:
                self.splits.remove(node)
            else:
                subtrees[node] = as_split
            yield trial

    def subset(self, node: Node) -> Subset:
        """The validation rows that reach a node of the whole tree."""
        if node not in self._subsets:
            for above, below in pairwise(node.lineage()):
                if below not in self._subsets:
                    arrivals = self.tree.descend(self.X, Arrival(above, self._subsets[above]))
                    self._subsets.update((each.node, each.subset) for each in arrivals)
        return self._subsets[node]

    def probabilities(self, splits: Collection[Node]) -> Floats:
        """Of each validation row, by the tree in which only these nodes split."""
        probabilities = np.zeros((len(self.X), len(self.tree.classes_)))
        pending = [self.tree.root_]
        while pending:
            node = pending.pop()
            if node in splits:
                pending += [child for child in node.children if len(self.subset(child).rows)]
            else:
                probabilities[self.subset(node).rows] += self._as_leaf(node)
        return probabilities

    def try_change(self, node: Node, change: Floats, least_rise: int) -> Trial:
        """Add `change` to the probabilities of the node's rows, if enough more come out right."""
        # Only the validation rows that reach the node can change their class.
        rows = self.subset(node).rows
        probabilities = self._probabilities[rows] + change
        labels = majority(probabilities)
        is_right = self.tree.classes_[labels] == self.y[rows]
        before = self._right  # of all the validation rows
        after = before + int(is_right.sum() - self._is_right[rows].sum())
        accepted = after - before >= least_rise
        if accepted:
            self._probabilities[rows], self._is_right[rows] = probabilities, is_right
            self._right = after
        return Trial(node, before, after, accepted, labels)

    def _start(self) -> Start:
        self._probabilities = self.probabilities(self.splits)
        labels = majority(self._probabilities)
        self._is_right = self.tree.classes_[labels] == self.y
        self._right = int(self._is_right.sum())
        return Start(labels, self._right)

    def _as_leaf(self, node: Node) -> Floats:
        return Arrival(node, self.subset(node)).votes()

    def _gathered(self, node: Node, parts: list[Floats]) -> Floats:
        rows = self.subset(node).rows
        total = np.zeros((len(rows), len(self.tree.classes_)))
        for child, part in zip(node.children, parts, strict=True):
            total[rows.searchsorted(self.subset(child).rows)] += part
        return total
