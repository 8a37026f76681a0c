"""What a run of the pruning lesson has computed."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.trees import DecisionTree
from algorithms.trees.criteria import accuracy
from algorithms.trees.node import Node
from algorithms.trees.pruning import Pruner, Trial, cut_back
from algorithms.trees.tree import majority
from gui import kit
from gui.lessons.trees.pruning.history import History, PrunedTree
from gui.lessons.trees.pruning.settings import TABLE_4_2
from gui.lessons.trees.shared.state import TreeState
from gui.text import Text, _

ACCURACY = r"\mathrm{acc} = \frac{1}{|V|} \sum_{(x, y) \in V} [\,T(x) = y\,]"


@dataclass(eq=False)
class Outcome:
    """A finished tree, pruned or not. Each part is worked out when first needed."""

    name: Text
    splits: Collection[Node]
    samples: kit.Samples  # the training rows
    pruner: Pruner

    @cached_property
    def model(self) -> DecisionTree:
        return cut_back(self.pruner.tree, self.splits)

    @cached_property
    def tree(self) -> PrunedTree:
        labels = majority(self.pruner.probabilities(self.splits))
        return PrunedTree(splits=self.splits.__contains__, labels=labels)

    @cached_property
    def leaves(self) -> int:
        return sum(not node.children for node in self.model.nodes_)

    @cached_property
    def training_right(self) -> int:
        if np.isnan(self.samples.X).any():
            return int(np.count_nonzero(self.model.predict(self.samples.X) == self.samples.y))
        # With no missing value each row is in just one leaf, which has already counted it.
        leaves = (node for node in self.model.nodes_ if not node.children)
        return round(sum(leaf.counts[leaf.label] for leaf in leaves))

    @property
    def training_accuracy(self) -> float:
        return self.training_right / len(self.samples)

    def validation_accuracy(self) -> float:
        return accuracy(self.tree.labels, self.pruner.y)

    def summary(self) -> dict[str, object]:
        return {
            "leaves": self.leaves,
            "accuracy": self.training_accuracy,
            "validation_accuracy": self.validation_accuracy(),
        }


class State(TreeState):
    drawn_by_lot: bool  # the table holds no row out
    validation: kit.Samples
    pruner: Pruner
    history: History  # of the method that ran last
    outcomes: dict[str, Outcome]  # by method
    by_hand: list[int]  # the numbers of the nodes that the user has changed
    final: Outcome  # the model

    @cached_property
    def node_numbers(self) -> dict[Node, int]:
        """As in the book: the root, its children, and then level by level each node that splits."""
        level = self.tree.root_.children
        nodes = [self.tree.root_, *level]
        while level:
            level = [child for node in level for child in node.children if child.children]
            nodes += level
        return {node: number for number, node in enumerate(nodes, 1)}

    @property
    def counts_in_bits(self) -> bool:
        return False  # its questions ask for accuracies

    def outcome(self, name: Text, splits: Collection[Node]) -> Outcome:
        return Outcome(name, splits, self.samples, self.pruner)

    def right(self, tree: PrunedTree) -> int:
        """How many validation rows it classifies rightly."""
        return int(np.count_nonzero(tree.labels == self.pruner.y))

    def accuracy_formula(self, tree: PrunedTree) -> kit.Formula:
        line = kit.accuracy_line(self.right(tree), len(self.validation), "acc")
        return kit.Formula(ACCURACY, [line])

    def trial_formula(self, trial: Trial) -> kit.Formula:
        before = kit.accuracy_line(trial.before, len(self.validation), _("before"))
        after = kit.accuracy_line(trial.after, len(self.validation), _("after"))
        return kit.Formula("", [_("Validation accuracy"), before, after])

    def printed(self, right: int, key: str = "", label: str = "") -> list[kit.Quantity]:
        """Sevenths turn up on other trees too, so only the book's own tree is set beside it."""
        root = self.tree.root_
        if not root.children or tuple(self.validation.rows.tolist()) != TABLE_4_2:
            return []
        name = self.samples.names[root.split.attribute].original
        if name != "脐部" or self.tree.algorithm != "id3":
            return []
        key, label = key or "validation accuracy", label or _("Validation accuracy")
        share = right / len(TABLE_4_2)
        return [kit.Quantity(key, label, share, self.digits.fixed(share))]
