"""Which nodes of a tree are drawn, and where. A large tree is folded around the node in focus."""

from collections import deque
from dataclasses import replace

import numpy as np

from algorithms.trees import DecisionTree, Split
from algorithms.trees.node import Node
from algorithms.trees.splits import Candidate, Subset
from algorithms.trees.tree import Arrival
from gui import kit
from gui.lessons.trees.shared.growth import Growth
from gui.lessons.trees.shared.state import subset_at
from gui.lessons.trees.shared.wording import Wording
from gui.page.grid import window
from gui.page.letters import most_letters
from gui.page.tree_layout import tidy_layout

WHOLE_TREE_NODES = 25  # up to here nothing is folded
FOLDED_NODES = 15
MOST_LEVELS = 6
MOST_CHILDREN = 8
LEVELS_ABOVE_FOCUS = 2
CROWDED_NODES = 12
LETTERS_IN_A_LEAF = 4.8  # of a crowded tree
WIDEST_FORK = 1.5  # in leaves


class Layout:
    def __init__(
        self,
        tree: DecisionTree,
        samples: kit.Samples,
        growth: Growth,
        focus: Node,
        *,
        tried: Candidate | None = None,
        keeps_pruned: bool = False,
    ) -> None:
        """`samples` are the rows that are shown going down the tree.

        `tried` is a split that the current node is only trying. With `keeps_pruned`, pruned
        subtrees keep their room, so that nothing else moves.
        """
        self.tree, self.samples, self.growth = tree, samples, growth
        self.tried, self.keeps_pruned = tried, keeps_pruned
        self.wording = Wording(samples)
        self.tried_branches = self._tried_branches()
        self._small = len(tree.nodes_) <= WHOLE_TREE_NODES and all(
            each.depth < MOST_LEVELS for each in tree.nodes_
        )
        lineage = focus.lineage()
        self.top = lineage[0 if self._small else max(focus.depth - LEVELS_ABOVE_FOCUS, 0)]
        self.children = self._unfold(set(lineage))
        self.fork_width = self._fork_width()
        self.places = tidy_layout(
            self.top, lambda node: self.children.get(node, ()), self.fork_width
        )
        xs = [place.x for place in self.places.values()]
        self.left, self.right = min(xs) - 0.55 * self.fork_width, max(xs) + 0.55 * self.fork_width
        self.subsets = self._subsets()

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def visible(self) -> list[Node]:
        """The placed nodes that are not pruned away, each parent before its children."""
        return list(self.subsets)

    def is_trying(self, node: Node) -> bool:
        return self.tried is not None and node is self.growth.current

    def forks(self, node: Node) -> bool:
        return self.is_trying(node) or self.growth.is_split(node)

    def is_folded(self, node: Node) -> bool:
        return self.forks(node) and len(self.children.get(node, ())) < len(self._branches(node))

    def split_of(self, node: Node) -> Split:
        return self.tried.split if self.tried and self.is_trying(node) else node.split

    def _branches(self, node: Node) -> list[Node]:
        return self.tried_branches if self.is_trying(node) else node.children

    def _tried_branches(self) -> list[Node]:
        node = self.growth.current
        if self.tried is None or node is None:
            return []
        child = replace(
            node, parent=node, depth=node.depth + 1, visit=None, chosen=None, children=[]
        )
        return [
            replace(child, branch=branch, counts=counts)
            for branch, counts in enumerate(self.tried.counts.T)
        ]

    def _unfold(self, on_the_way: set[Node]) -> dict[Node, list[Node]]:
        """Open the nodes on the way to the focus, then others level by level while they fit."""
        children: dict[Node, list[Node]] = {}
        budget = WHOLE_TREE_NODES if self._small else FOLDED_NODES
        waiting = deque([self.top])
        while waiting:
            node = waiting.popleft()
            branches = self._branches(node)
            wanted = next((child.branch for child in branches if child in on_the_way), 0)
            shown = [branches[each] for each in window(len(branches), wanted, MOST_CHILDREN)]
            fits = len(shown) < budget and node.depth - self.top.depth < MOST_LEVELS - 1
            needed = self._small or node in on_the_way
            opens = (needed or fits) if self.forks(node) else (needed and self.keeps_pruned)
            if shown and opens:
                children[node] = shown
                budget -= len(shown)
                waiting.extend(shown)
        return children

    def _fork_width(self) -> float:
        """In a crowded tree a leaf's width is too little for the name of an attribute."""
        if sum(map(len, self.children.values())) < CROWDED_NODES:
            return 1.0
        names = (self.wording.attribute(self.split_of(node)) for node in self.children)
        return float(np.clip(most_letters(names) / LETTERS_IN_A_LEAF, 1.0, WIDEST_FORK))

    def _subsets(self) -> dict[Node, Subset]:
        subsets = {self.top: subset_at(self.tree, self.samples, self.top)}
        for node, shown in self.children.items():
            if node in subsets and self.forks(node):
                parts = self._parts(node, subsets[node])
                subsets.update((child, parts[child.branch]) for child in shown)
        return subsets

    def _parts(self, node: Node, subset: Subset) -> list[Subset]:
        if not self.is_trying(node):
            arrivals = self.tree.descend(self.samples.X, Arrival(node, subset))
            return [arrival.subset for arrival in arrivals]
        split = self.split_of(node)
        branches = split.branches(self.samples.X[subset.rows, split.attribute])
        return subset.by_branch(branches, split.branch_count)
