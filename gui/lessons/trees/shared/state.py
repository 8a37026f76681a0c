"""The state of a lesson that grows a tree."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import chain

from algorithms.arrays import Floats
from algorithms.trees import DecisionTree, Split
from algorithms.trees.node import Node
from algorithms.trees.splits import NodeSamples, Sweep
from algorithms.trees.tree import IMPURITIES, Arrival, Choice, Leaf
from gui import kit
from gui.kit.trees.focus import subset_at
from gui.kit.trees.limits import most_rows_with_gaps, within_memory
from gui.kit.trees.partition import Partition
from gui.kit.trees.wording import Wording
from gui.lessons.trees.shared.working import ENTROPY, GINI, Measure


class TreeState(kit.Lesson):
    needs = kit.Needs(kit.Task.CLASSES, least_classes=1, numbers_only=False)
    model: DecisionTree
    tree: DecisionTree  # as it has grown; the model may be cut back from it
    root: Leaf | Choice  # what growth made of the root
    _partition: Partition | None = None

    @classmethod
    def needs_for(cls, dataset: kit.Dataset, settings: kit.Settings) -> kit.Needs:
        return replace(cls.needs, most_rows=most_rows_with_gaps(dataset))

    def grow(self, tree: DecisionTree) -> Iterator[Leaf | Choice]:
        self.model = self.tree = tree
        # A page asks several times for the rows at its node.
        self.subset = lru_cache(maxsize=2)(partial(subset_at, tree, self.samples))
        steps = tree.steps(self.samples.X, self.samples.y)
        with within_memory():
            self.root = next(steps)
        return chain([self.root], steps)

    def forcing(self, node: Node, split: Split) -> tuple[kit.Change, ...]:
        """The settings that take this split at this node, in a lesson that allows that."""
        return ()

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.samples)

    @property
    def on_canvas(self) -> bool:
        """Thresholds are best seen cutting a canvas; categories, as rows of the table."""
        return len(self.samples.features) > 1 and not self.samples.categorical

    @property
    def measure(self) -> Measure:
        return GINI if IMPURITIES[self.tree.algorithm] is GINI.of else ENTROPY

    @property
    def counts_in_bits(self) -> bool:
        return self.measure is ENTROPY

    @property
    def partition(self) -> Partition:
        if self._partition is None or self._partition.canvas.shown != self.canvas.shown:
            self._partition = Partition(self.tree, self.canvas)
        return self._partition

    def impurity_text(self, counts: Floats) -> str:
        return self.digits.fixed(float(self.measure.of(counts)))

    def node_samples(self, node: Node) -> NodeSamples:
        return self.tree.samples(self.samples.X, self.samples.y, self.subset(node))

    def sweep(self, node: Node, attribute: int) -> Sweep:
        sweep = self.node_samples(node).sweep(attribute)
        assert sweep is not None
        return sweep

    def descend(self, node: Node) -> list[Arrival]:
        """The training rows at each of its children."""
        return self.tree.descend(self.samples.X, Arrival(node, self.subset(node)))

    def listed_nodes(self) -> list[dict[str, object]]:
        """Those of the model, for `melonlab run`."""
        nodes: list[dict[str, object]] = []
        for node in self.model.nodes_:
            parent, chosen = node.parent, node.chosen
            nodes.append(
                {
                    "id": node.visit,
                    "parent": parent and parent.visit,
                    "branch": parent and self.wording.branch(parent.split, node.branch),
                    "counts": node.counts,
                    "class": self.samples.classes[node.label],
                    "attribute": chosen and self.samples.features[chosen.split.attribute].name,
                    "threshold": chosen and chosen.split.threshold,
                    "gain": chosen and chosen.gain,
                }
            )
        return nodes
