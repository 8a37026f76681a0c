"""The page of a node that stops, and why it does."""

from functools import partial
from itertools import pairwise

import numpy as np

from algorithms.trees.node import LeafReason, Node
from algorithms.trees.tree import Leaf
from gui import kit
from gui.kit.trees.growth import Growth
from gui.kit.trees.wording import class_tie_notes
from gui.lessons.trees.shared import figures as shared
from gui.lessons.trees.tree.state import State
from gui.page.arithmetic import given, stated
from gui.text import Name, _

MOST_COLUMNS = 4


def leaf(lesson: State, found: Leaf) -> kit.Page:
    node, growth = found.node, Growth(found.node, decided=True)
    name = lesson.samples.classes[node.label]
    canvas = partial(shared.canvas, lesson, growth, node)
    shown = shared.tree_or_canvas(lesson, growth, canvas)
    if found.reason is LeafReason.EMPTY and node.parent is not None:
        deciding, formula = node.parent, kit.Formula("", [stated("|D|", given(node.counts.sum()))])
    else:
        deciding, formula = node, lesson.measure.formula(node.counts)
    if not lesson.on_canvas:
        shown.append(_rows(lesson, deciding))
    has_gaps = bool(np.isnan(lesson.samples.X[lesson.subset(node).rows]).any())
    conditions = lesson.wording.conditions(node, node.depth)
    return kit.Page(
        _("{node}: a leaf, {name}", node=lesson.wording.node(node), name=name),
        _caption(found.reason, name, has_gaps=has_gaps),
        shown,
        [formula],
        values={"node": conditions, "class": name, "reason": found.reason},
        quantities=_quantities(lesson, node),
        notes=class_tie_notes([node]),
    )


def _rows(lesson: State, node: Node) -> kit.Figure:
    """With the last few attributes that were asked on the way there."""
    samples, subset = lesson.samples, lesson.subset(node)
    asked = dict.fromkeys(samples.features[each.split.attribute] for each in node.lineage()[:-1])
    cards = kit.RowCards(samples, list(asked)[-MOST_COLUMNS:])
    title = _("The rows at “{node}”", node=lesson.wording.node(node))
    return cards.short_figure(title, kit.Group("", subset.rows, subset.weights))


def _quantities(lesson: State, node: Node) -> list[kit.Quantity]:
    if node.depth != 2:  # the only leaves that a book has wrong
        return []
    tests = []
    for parent, child in pairwise(node.lineage()):
        categories = lesson.samples.features[parent.split.attribute].categories
        if categories is None or parent.split.has_others:
            return []
        tests.append(categories[int(parent.split.values[child.branch])].original)
    name = str(lesson.samples.classes[node.label])
    return [kit.Quantity(f"leaf({', '.join(tests)})", _("leaf"), node.label, name)]


def _caption(reason: LeafReason, name: Name, *, has_gaps: bool) -> str:
    match reason:
        case LeafReason.PURE:
            return _("Every row here is {name}, so there is nothing left to ask.", name=name)
        case LeafReason.EMPTY:
            return _(
                "No training row has this value, so the leaf takes its parent's majority, {name}.",
                name=name,
            )
        case LeafReason.PURE_WHERE_KNOWN:
            return _(
                "Any split here would divide rows of just one class, since the other rows lack "
                "the value that it asks for. The majority, {name}, wins.",
                name=name,
            )
        case LeafReason.INDISTINGUISHABLE if has_gaps:
            return _(
                "The rows differ in class but, missing values aside, agree on every feature, so "
                "no question can part them. The majority, {name}, wins.",
                name=name,
            )
        case LeafReason.INDISTINGUISHABLE:
            return _(
                "The rows differ in class but agree on every feature, so no question can part "
                "them. The majority, {name}, wins.",
                name=name,
            )
        case LeafReason.TOO_DEEP:
            return _("The greatest depth is reached, so the majority, {name}, wins.", name=name)
        case LeafReason.TOO_SMALL:
            return _("Too few rows are left to split, so the majority, {name}, wins.", name=name)
