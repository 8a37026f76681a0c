"""The pages of the grown tree: its rules, a sample's path, and its accuracy."""

from collections.abc import Collection
from functools import partial

import numpy as np

from algorithms.trees.criteria import accuracy
from algorithms.trees.node import Node
from algorithms.trees.splits import UNKNOWN
from algorithms.trees.tree import Arrival
from gui import kit
from gui.engine.row_cards import cell_text
from gui.kit.trees.diagram import tree_figure
from gui.kit.trees.diagram_layout import UNDER_THE_TEXT
from gui.kit.trees.growth import GROWN
from gui.lessons.trees.shared import figures as shared
from gui.lessons.trees.tree import figures
from gui.lessons.trees.tree.settings import MAX_DEPTH, OWN_CHOICE
from gui.lessons.trees.tree.state import State
from gui.page.arithmetic import Expression, given, total_over, worked
from gui.text import Text, _

MOST_RULES = 9
MOST_CONDITIONS = 4


def _rule(lesson: State, leaf: Node, most: int = MOST_CONDITIONS) -> str:
    return _(" and ").join(lesson.wording.conditions(leaf, most)) or _("always")


def rules(lesson: State) -> kit.Page:
    samples = lesson.samples
    numbers = {leaf: number for number, leaf in enumerate(lesson.leaves, 1)}

    def cells(leaf: Node, most: int = MOST_CONDITIONS) -> list[str]:
        return [str(numbers[leaf]), _rule(lesson, leaf, most), str(samples.classes[leaf.label])]

    table = kit.table(
        ["", _("If"), _("then")],
        lesson.leaves,
        cells,
        shown=MOST_RULES,
        rows=lambda leaf: samples.rows[lesson.subset(leaf).rows],
        footer=lambda more: _("… and {n} more {n:rule|rules}", n=more),
        copied=lambda leaf: cells(leaf, leaf.depth),
        prose=True,
    )
    return kit.Page(
        _("Read it as rules"),
        _(
            "Each path from the root to a leaf is one if-then rule. A sample whose values "
            "the tree knows meets exactly one."
        ),
        [tree_figure(lesson, lesson.tree, rules=numbers)],
        table=table,
        values={"rules": len(lesson.leaves)},
    )


def new_sample(lesson: State) -> kit.Page:
    name = str(lesson.samples.classes[lesson.label])
    ends = [end.node for end in lesson.ends]
    return kit.Page(
        _("The tree calls a new sample “{name}”", name=name),
        _("It gets there from the root, by answering one question at each node."),
        _figures(lesson, ends, name, focus=ends[0]),
        table=figures.sample_table(lesson),
    )


def path(lesson: State, index: int) -> kit.Page:
    node, share = lesson.arrivals[index].node, float(lesson.arrivals[index].subset.weights[0])
    asked = node.split.attribute if node.children else None
    if node.children:
        title = _("Ask about {name}", name=lesson.wording.attribute(node.split))
        caption = _answer(lesson, node)
    else:
        title = _("It reaches a leaf: {name}", name=lesson.samples.classes[node.label])
        caption = _("The sample gets the class of the leaf that it ends in.")
        if share < 1:
            caption = _(
                "This part of the sample, {share}, votes as the leaf's rows do.",
                share=kit.percent(share),
            )
    lit = [each.node for each in lesson.arrivals[: index + 1]]
    return kit.Page(
        title,
        caption,
        _figures(lesson, lit, "?", focus=node, reached=node),
        table=figures.sample_table(lesson, asked),
        values={"node": lesson.wording.conditions(node, node.depth), "weight": share},
    )


def _answer(lesson: State, node: Node) -> str:
    split = node.split
    column, value = lesson.samples.features[split.attribute], lesson.sample[split.attribute]
    branch = int(split.branches(np.array([value]))[0])
    if branch == UNKNOWN:
        return _(
            "The sample's {name} is unknown to the tree, so it goes down every branch in part.",
            name=column.name,
        )
    return _(
        "The sample's {name} is {value}, so it takes the branch “{branch}”.",
        name=column.name,
        value=cell_text(column, value),
        branch=lesson.wording.branch(split, branch),
    )


def _figures(
    lesson: State,
    lit: Collection[Node],
    label: str,
    *,
    focus: Node | None = None,
    reached: Node | None = None,
) -> list[kit.Figure]:
    """The canvas outlines the node `reached`. With no `focus`, it rings the mistakes.

    Then a tree too large for the side leads, unless the points were drawn or generated.
    """
    tree = partial(tree_figure, lesson, lesson.tree, lit=lit, focus=focus)
    if not lesson.on_canvas:
        diagram = figures.with_clickable_dots(lesson, tree())
        return [diagram if reached is None else figures.with_sample_at(diagram, reached)]
    outline = [] if reached is None else [lesson.partition.outline(reached)]
    marks = [*outline, figures.sample_handle(lesson, label)]
    predicted = lesson.predicted if focus is None else None
    canvas = shared.canvas(lesson, GROWN, reached, marks, predicted, _("Drag the new sample"))
    stays_aside = lesson.samples.dataset.geometric or UNDER_THE_TEXT.holds(lesson.tree)
    if focus is None and not stays_aside:
        return [tree(), canvas]
    return [canvas, tree(room=UNDER_THE_TEXT)]


def summary(lesson: State) -> kit.Page:
    samples, leaves = lesson.samples, len(lesson.leaves)
    name = str(samples.classes[lesson.label])

    def vote(end: Arrival) -> Expression:
        return given(end.subset.weights[0]) * given(end.node.probabilities[lesson.label])

    lines: list[kit.Working] = [
        kit.accuracy_line(int(np.count_nonzero(lesson.predicted == samples.y)), len(samples)),
        [_("New sample"), "→", kit.Result(name)],
    ]
    if len(lesson.ends) > 1:
        votes = total_over(vote, lesson.ends, most=4)
        probability = lesson.tree.predict_proba([lesson.sample])[0, lesson.label]
        lines.append(worked(f"p({name})", votes, equals=given(probability)))
    notes = _overfitting_notes(lesson)
    offers = [kit.Offer(Text("Limit the depth to 3"), (MAX_DEPTH.to(3),))]
    offers = offers if notes and lesson.depth > 3 else []
    score = accuracy(lesson.predicted, samples.y)
    return kit.Page(
        _("The finished tree"),
        _(
            "It has {leaves} {leaves:leaf|leaves}, and its longest path asks {depth} "
            "{depth:question|questions}. The new sample's way is marked.",
            leaves=leaves,
            depth=lesson.depth,
        ),
        _figures(lesson, {each.node for each in lesson.arrivals}, name),
        [kit.Formula("", lines)],
        None if lesson.on_canvas else figures.sample_table(lesson),
        values={"leaves": leaves, "depth": lesson.depth, "accuracy": score},
        notes=notes,
        offers=[*offers, OWN_CHOICE] if lesson.forced else offers,
    )


def _overfitting_notes(lesson: State) -> list[str]:
    tiny_leaves = sum(0 < leaf.counts.sum() <= 2 for leaf in lesson.leaves)
    note = _(
        "{n} leaves hold only one or two rows: the tree may be memorising noise, and is "
        "likely to do worse on new data.",
        n=tiny_leaves,
    )
    return [note] if len(lesson.samples) >= 50 and tiny_leaves >= 5 else []
