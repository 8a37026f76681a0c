"""The tree's values that the books print, under the keys that they are known by."""

from algorithms.trees.node import Node
from algorithms.trees.splits import Candidate
from algorithms.trees.tree import Choice
from gui.lessons.trees.shared.stage import Stage
from gui.page.numbers import exact
from gui.page.page import Quantity
from gui.text import _


def of_node(stage: Stage, choice: Choice) -> list[Quantity]:
    target, label = stage.samples.target, f"{stage.arithmetic.measure}(D)"
    key = f"{label} of {target and target.name.original}"
    return [Quantity(key, label, choice.impurity, stage.lesson.digits.fixed(choice.impurity))]


def of_candidate(stage: Stage, node: Node, candidate: Candidate) -> list[Quantity]:
    split, column = candidate.split, stage.samples.features[candidate.split.attribute]
    name = column.name.original

    def score(symbol: str, value: float, of: str = name) -> Quantity:
        return Quantity(f"{symbol}({of})", symbol, value, stage.lesson.digits.fixed(value))

    if stage.arithmetic.by_gini:
        if split.binary and column.categories:
            name += f"={column.categories[int(split.values[0])].original}"
        return [score("Gini_index", candidate.after, name)]
    found = [score("Gain", candidate.gain)]
    if stage.model.algorithm == "c4.5":
        found.append(score("IV", candidate.intrinsic_value))
    # Further down a threshold may recur, where the book has worked out none.
    if split.threshold is not None and node.parent is None:
        shown = exact(split.threshold, 8)
        found.append(Quantity(f"threshold({name})", _("threshold"), split.threshold, shown))
    return found


def of_leaf(stage: Stage, leaf: Node) -> list[Quantity]:
    if leaf.depth != 2:  # the only leaves that a book has wrong
        return []
    tests = []
    for node in leaf.lineage()[1:]:
        assert node.parent is not None
        split = node.parent.split
        categories = stage.samples.features[split.attribute].categories
        if categories is None or split.binary:
            return []
        tests.append(categories[int(split.values[node.branch])].original)
    name = str(stage.samples.classes[leaf.label])
    return [Quantity(f"leaf({', '.join(tests)})", _("leaf"), leaf.label, name)]
