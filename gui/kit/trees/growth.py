"""How much of a tree has grown at one step."""

import math
from dataclasses import dataclass

from algorithms.trees.node import Node


@dataclass(frozen=True, eq=False)
class Growth:
    current: Node | None = None  # None: the tree is finished
    decided: bool = False  # the current node has become a split or a leaf

    @property
    def decided_count(self) -> float:
        """The nodes that were visited before this count are splits or leaves already."""
        if self.current is None:
            return math.inf
        return self.current.visit + self.decided

    def is_decided(self, node: Node) -> bool:
        return node.visit < self.decided_count

    def is_split(self, node: Node) -> bool:
        return self.is_decided(node) and bool(node.children)


GROWN = Growth()
