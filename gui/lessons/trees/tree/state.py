"""What a run of the tree lesson has computed."""

from functools import cached_property

from algorithms.arrays import Floats, Integers
from algorithms.trees import Split
from algorithms.trees.node import Node
from algorithms.trees.tree import Arrival
from gui import kit
from gui.kit.trees.wording import Path
from gui.lessons.trees.shared.state import TreeState
from gui.lessons.trees.tree.settings import SPLITS
from gui.lessons.trees.tree.typed_splits import spell_splits


class State(TreeState):
    forced: dict[Path, Split]  # the user's own splits
    sample: Floats  # the one to classify
    arrivals: list[Arrival]  # its way down the tree
    ends: list[Arrival]  # those at leaves; several if it lacks a value that is asked for
    label: int  # the class that it gets

    @cached_property
    def leaves(self) -> list[Node]:
        return [node for node in self.tree.nodes_ if not node.children]

    @cached_property
    def predicted(self) -> Integers:
        return self.tree.predict(self.samples.X)

    @property
    def depth(self) -> int:
        return max(leaf.depth for leaf in self.leaves)

    def forcing(self, node: Node, split: Split) -> tuple[kit.Change, ...]:
        """Choices further down were made for another subtree, and are dropped."""
        path = node.path()
        kept = {other: each for other, each in self.forced.items() if other[: len(path)] != path}
        return (SPLITS.to(spell_splits(self.samples.features, {**kept, path: split})),)
