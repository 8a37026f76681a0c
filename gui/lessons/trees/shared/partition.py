"""The boxes that a tree's thresholds cut the canvas into."""

from collections.abc import Callable

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.trees import DecisionTree
from algorithms.trees.node import Node
from gui.engine.canvas import Canvas
from gui.kit.rectangles import EVERYWHERE, cut_across, finite, halves
from gui.lessons.trees.shared.growth import Growth
from gui.page.color import FOCUS, INK
from gui.page.marks import Box, Boxes, Curve, Mark, Segments


def box_outline(canvas: Canvas, box: Box) -> Curve:
    left, bottom, right, top = box
    corners = np.array([(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)])
    return Curve("node", finite(canvas, corners), color=FOCUS.faded(0.55), width=1.5)


class Partition:
    """Worked out once for the whole tree, so that a page only has to pick its part."""

    def __init__(self, model: DecisionTree, canvas: Canvas) -> None:
        self.canvas = canvas
        self.boxes = {model.root_: EVERYWHERE}
        on_slice = {model.root_}
        leaves: list[Node] = []
        cuts: list[Box] = []
        cutters: list[Node] = []
        for node in model.nodes_:
            box = self.boxes[node]
            if not node.children:
                leaves += [node] if node in on_slice else []
                continue
            attribute, threshold = node.split.attribute, node.split.threshold
            assert threshold is not None
            if attribute in canvas.shown:
                parts = halves(box, canvas.shown.index(attribute), threshold)
                followed = node.children
                if node in on_slice:
                    cutters.append(node)
                    cuts.append(self.cut(node, attribute, threshold))
            else:
                parts = [box, box]
                followed = [node.children[int(canvas.centre[attribute] > threshold)]]
            self.boxes.update(zip(node.children, parts, strict=True))
            on_slice.update(followed if node in on_slice else ())

        self.root, self.on_slice = model.root_, on_slice
        self.cut_of = dict(zip(cutters, cuts, strict=True))
        self.node_count = len(model.nodes_)
        self.leaf_boxes = np.array([self.boxes[leaf] for leaf in leaves]).reshape(-1, 4)
        self.leaf_styles = canvas.samples.styles[[leaf.label for leaf in leaves]]
        self.leaf_visits = np.array([leaf.visit for leaf in leaves])
        self.cuts = np.array(cuts).reshape(-1, 4)
        self.cut_visits = np.array([node.visit for node in cutters])

    def cut(self, node: Node, attribute: int, threshold: float) -> Box:
        return cut_across(self.boxes[node], self.canvas.shown.index(attribute), threshold)

    def marks(self, growth: Growth) -> list[Mark]:
        leaves = self.leaf_visits < growth.decided_count
        cuts = self.cuts[self.cut_visits < growth.decided_count]
        marks = self._marks(self.leaf_boxes[leaves], self.leaf_styles[leaves], cuts)
        if growth.current is not None and growth.current.parent is not None:
            marks.append(self.outline(growth.current))
        return marks

    def pruned_marks(self, is_split: Callable[[Node], bool]) -> list[Mark]:
        """For the tree that ends wherever `is_split` says no."""
        leaves, cuts, pending = [], [], [self.root]
        while pending:
            node = pending.pop()
            if not is_split(node):
                leaves.append(node)
                continue
            pending += [child for child in node.children if child in self.on_slice]
            if node in self.cut_of:
                cuts.append(self.cut_of[node])
        boxes = np.array([self.boxes[leaf] for leaf in leaves])
        styles = self.canvas.samples.styles[[leaf.label for leaf in leaves]]
        return self._marks(boxes, styles, np.array(cuts).reshape(-1, 4))

    def outline(self, node: Node) -> Curve:
        return box_outline(self.canvas, self.boxes[node])

    def trial(self, node: Node, attribute: int, threshold: float) -> Segments:
        ends = finite(self.canvas, np.array(self.cut(node, attribute, threshold)).reshape(2, 2))
        return Segments(f"trial {attribute}", ends[:1], ends[1:], color=FOCUS, width=2.5)

    def _marks(self, boxes: Floats, styles: Integers, cuts: Floats) -> list[Mark]:
        starts, ends = finite(self.canvas, cuts[:, :2]), finite(self.canvas, cuts[:, 2:])
        width = 1.5 if len(self.cuts) < 100 else 0.5
        return [
            Boxes("leaves", boxes, styles, 0.18),
            Segments("cuts", starts, ends, color=INK.faded(0.7), width=width),
        ]
