"""The page of a node that stops, and why it does."""

import numpy as np

from algorithms.trees.node import LeafReason, Node
from algorithms.trees.tree import Leaf
from gui.engine.row_cards import Group
from gui.lessons.trees.shared import quantities
from gui.lessons.trees.shared.growth import Growth
from gui.lessons.trees.shared.node_figures import NodeFigures
from gui.lessons.trees.shared.stage import Stage
from gui.lessons.trees.shared.wording import class_tie_notes
from gui.page.figure import Figure
from gui.page.page import Formula, Page
from gui.text import Name, _


def leaf_page(stage: Stage, leaf: Leaf) -> Page:
    node, growth = leaf.node, Growth(leaf.node, decided=True)
    name = stage.samples.classes[node.label]
    if leaf.reason is LeafReason.EMPTY and node.parent is not None:
        bars = stage.class_bars(_("Classes at the parent"), node.parent.counts, node.label)
        formula = Formula("", ["|D| = 0"])
    else:
        bars = stage.class_bars(_("Classes at this node"), node.counts, node.label)
        formula = stage.arithmetic.impurity_formula(node.counts)
    first = (
        stage.canvas_figure(growth, stage.subset(node)) if stage.on_canvas else _rows(stage, node)
    )
    has_gaps = bool(np.isnan(stage.samples.X[stage.subset(node).rows]).any())
    return Page(
        _("{node}: a leaf, {name}", node=stage.wording.node(node), name=name),
        _caption(leaf.reason, name, has_gaps=has_gaps),
        [first, stage.tree_figure(growth), bars],
        [formula],
        values={
            "node": stage.wording.conditions(node, node.depth),
            "class": name,
            "reason": leaf.reason,
        },
        quantities=quantities.of_leaf(stage, node),
        notes=class_tie_notes([node]),
    )


def _rows(stage: Stage, node: Node) -> Figure:
    figures = NodeFigures(stage, node)
    if node.parent is None:
        return figures.undivided()
    others = np.setdiff1d(stage.subset(node.parent).rows, figures.subset.rows)
    groups = [
        stage.group(stage.wording.node(node), figures.subset),
        Group(_("the parent's other rows"), others, dimmed=True),
    ]
    return figures.rows(groups, node.parent.split.attribute)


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
