"""The record of one pruning method, from which the tree at any of its steps is read off."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Integers
from algorithms.trees.node import Node
from algorithms.trees.pruning import Pruner, Start, Trial
from gui.lessons.trees.shared.growth import Growth


@dataclass(frozen=True, eq=False, kw_only=True)
class Pruned(Growth):
    """The grown tree with only some of its splits, and what it makes of the validation rows."""

    splits: Callable[[Node], bool]
    labels: Integers

    def is_decided(self, node: Node) -> bool:
        return True

    def is_split(self, node: Node) -> bool:
        return bool(node.children) and self.splits(node)

    def is_visible(self, node: Node) -> bool:
        return all(self.is_split(above) for above in node.lineage()[:-1])


def node_numbers(root: Node) -> dict[Node, int]:
    """As in the book: the root, its children, and then level by level each node that splits."""
    nodes, level = [root, *root.children], root.children
    while level:
        level = [child for node in level for child in node.children if child.children]
        nodes += level
    return {node: number for number, node in enumerate(nodes, 1)}


class Course:
    def __init__(self, method: str, pruner: Pruner, start: Start) -> None:
        self.method, self.pruner, self.start = method, pruner, start
        self.splits = pruner.splits  # complete once the method has ended
        self.trials: list[Trial] = []
        self._accepted_at: dict[Node, int] = {}

    def record(self, trial: Trial) -> None:
        if trial.accepted:
            self._accepted_at[trial.node] = len(self.trials)
        self.trials.append(trial)

    def before(self, index: int) -> Pruned:
        """When this trial is about to be made; one past the last is the end."""
        return self._tree(index, changed=False)

    def changed(self, index: int) -> Pruned:
        return self._tree(index, changed=True)

    def rights(self, count: int) -> Integers:
        """The validation rows classified rightly at the start and after each of so many trials."""
        after = (each.after if each.accepted else each.before for each in self.trials[:count])
        return np.array([self.start.right, *after])

    def _tree(self, index: int, *, changed: bool) -> Pruned:
        current = self.trials[index].node if index < len(self.trials) else None
        made = [at for at in self._accepted_at.values() if at < index] + [index] * changed
        labels = self.start.labels.copy()
        for trial in (self.trials[at] for at in made):
            labels[self.pruner.subset(trial.node).rows] = trial.labels

        def splits(node: Node) -> bool:
            flipped = self._accepted_at.get(node, math.inf) < index or (changed and node is current)
            return flipped == (self.method == "pre")

        return Pruned(current, splits=splits, labels=labels)
