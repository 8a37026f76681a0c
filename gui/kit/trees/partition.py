"""The boxes that a tree's thresholds cut the canvas into."""

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.trees.node import Node
from algorithms.trees.tree import Tree
from gui import kit
from gui.kit.rectangles import EVERYWHERE, cut_across, finite, halves
from gui.kit.trees.growth import Growth


class Partition:
    """Worked out once for the whole tree, so that a page only has to pick its part."""

    def __init__(self, model: Tree, canvas: kit.Canvas) -> None:
        self.canvas = canvas
        self.boxes = {model.root_: EVERYWHERE}
        on_slice = {model.root_}
        leaves: list[Node] = []
        self.cut_of: dict[Node, kit.Box] = {}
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
                    self.cut_of[node] = self.cut(node, attribute, threshold)
            else:
                parts = [box, box]
                followed = [node.children[int(canvas.centre[attribute] > threshold)]]
            self.boxes.update(zip(node.children, parts, strict=True))
            on_slice.update(followed if node in on_slice else ())

        self.on_slice = on_slice  # with more features than axes, only some nodes show
        self.leaf_boxes = np.array([self.boxes[leaf] for leaf in leaves]).reshape(-1, 4)
        self.leaf_styles = canvas.samples.styles[[leaf.label for leaf in leaves]]
        self.leaf_visits = np.array([leaf.visit for leaf in leaves])
        self.cuts = np.array(list(self.cut_of.values())).reshape(-1, 4)
        self.cut_visits = np.array([node.visit for node in self.cut_of])

    def cut(self, node: Node, attribute: int, threshold: float) -> kit.Box:
        return cut_across(self.boxes[node], self.canvas.shown.index(attribute), threshold)

    def marks(self, growth: Growth) -> list[kit.Mark]:
        leaves = self.leaf_visits < growth.decided_count
        cuts = self.cuts[self.cut_visits < growth.decided_count]
        marks = self.leaves_and_cuts(self.leaf_boxes[leaves], self.leaf_styles[leaves], cuts)
        if growth.current is not None and growth.current.parent is not None:
            marks.append(self.outline(growth.current))
        return marks

    def outline(self, node: Node) -> kit.Curve:
        left, bottom, right, top = self.boxes[node]
        corners = [(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)]
        xy = finite(self.canvas, np.array(corners))
        return kit.Curve("node", xy, color=kit.FOCUS.faded(0.55), width=1.5)

    def leaves_and_cuts(self, boxes: Floats, styles: Integers, cuts: Floats) -> list[kit.Mark]:
        starts, ends = finite(self.canvas, cuts[:, :2]), finite(self.canvas, cuts[:, 2:])
        width = 1.5 if len(self.cuts) < 100 else 0.5
        return [
            kit.Boxes("leaves", boxes, styles, 0.18),
            kit.Segments("cuts", starts, ends, color=kit.INK.faded(0.7), width=width),
        ]
