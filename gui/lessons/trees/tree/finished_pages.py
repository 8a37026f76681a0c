"""The pages of the grown tree: its rules, a sample's path, and its accuracy."""

import numpy as np

from algorithms.trees.criteria import accuracy
from algorithms.trees.node import Node
from algorithms.trees.splits import UNKNOWN
from algorithms.trees.tree import Arrival, majority
from gui import kit
from gui.engine.row_cards import MOST_GROUPS, cell_text
from gui.lessons.trees.shared import figures as shared
from gui.lessons.trees.shared.growth import GROWN
from gui.lessons.trees.shared.wording import weight
from gui.lessons.trees.tree import figures
from gui.lessons.trees.tree.settings import MAX_DEPTH, OWN_CHOICE
from gui.lessons.trees.tree.state import State
from gui.page.arithmetic import Expression, given, total_over, worked
from gui.text import Text, _

MOST_RULES = 15
MOST_RULE_BARS = 5
MOST_CONDITIONS = 6
WIDEST_BESIDE_ROWS = 9  # in leaves; a wider tree ends the lesson alone on the board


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
    if lesson.on_canvas:
        rows = shared.canvas(lesson, GROWN)
    else:
        rows = shared.row_cards(samples).figure(_("The rows in each leaf"), _leaf_groups(lesson))
    return kit.Page(
        _("Read it as rules"),
        _(
            "Each path from the root to a leaf is one if-then rule. A sample whose values "
            "the tree knows meets exactly one."
        ),
        [rows, shared.tree(lesson, GROWN, rules=numbers), _rule_bars(lesson)],
        table=table,
        values={"rules": len(lesson.leaves)},
    )


def _leaf_groups(lesson: State) -> list[kit.Group]:
    groups: list[kit.Group] = []
    for number, leaf in enumerate(lesson.leaves, 1):
        if not leaf.counts.any():
            continue
        # Past the groups that can be shown, only their number matters.
        subset = lesson.subset(leaf if len(groups) < MOST_GROUPS else lesson.tree.root_)
        heading = f"{number}. {_rule(lesson, leaf, 2)} → {lesson.samples.classes[leaf.label]}"
        groups.append(kit.Group(heading, subset.rows, subset.weights))
    return groups


def _rule_bars(lesson: State) -> kit.Figure:
    sizes, bars = np.array([leaf.counts.sum() for leaf in lesson.leaves]), []
    for index in np.sort(np.argsort(-sizes, kind="stable")[:MOST_RULE_BARS]).tolist():
        size, color = sizes[index], lesson.samples.color(lesson.leaves[index].label)
        bars.append(kit.Bar(_("rule {n}", n=index + 1), size, weight(size), color))
    title = _("Rows under each rule")
    if len(bars) < len(sizes):
        title = _("Rows under the {n} largest rules", n=len(bars))
    return kit.bar_chart("rules", title, bars, len(lesson.samples))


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
        [
            _rows_on_the_way(lesson, node, asked),
            shared.tree(lesson, GROWN, lit, focus=node),
            shared.class_bars(lesson, _("Classes at this node"), node.counts),
        ],
        [kit.Formula("", [_rule(lesson, node)])] if node.parent else [],
        figures.sample_table(lesson, asked),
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


def _rows_on_the_way(lesson: State, node: Node, asked: int | None) -> kit.Figure:
    if lesson.on_canvas:
        marks = [lesson.partition.outline(node), figures.sample_handle(lesson, "?")]
        return shared.canvas(lesson, GROWN, node, marks, hint=_("Drag the new sample"))
    subset = lesson.subset(node)
    groups = [shared.group(lesson, _("rows that went this way"), subset, measured=False)]
    if len(others := np.delete(np.arange(len(lesson.samples)), subset.rows)):
        groups.append(kit.Group(_("other rows"), others, dimmed=True))
    return figures.clickable_rows(lesson, str(lesson.samples.dataset.title), groups, asked)


def summary(lesson: State) -> kit.Page:
    samples, leaves = lesson.samples, len(lesson.leaves)
    probabilities = lesson.tree.predict_proba([lesson.sample])[0]
    label = int(majority(probabilities))
    name = str(samples.classes[label])

    def vote(end: Arrival) -> Expression:
        return given(end.subset.weights[0]) * given(end.node.probabilities[label])

    lines: list[kit.Working] = [
        kit.accuracy_line(int(np.count_nonzero(lesson.predicted == samples.y)), len(samples)),
        [_("New sample"), "→", kit.Result(name)],
    ]
    if len(ends := [each for each in lesson.arrivals if not each.node.children]) > 1:
        votes = total_over(vote, ends, most=4)
        lines.append(worked(f"p({name})", votes, equals=given(probabilities[label])))
    if lesson.on_canvas:
        marks, hint = [figures.sample_handle(lesson, name)], _("Drag the new sample")
        rows = shared.canvas(lesson, GROWN, None, marks, lesson.predicted, hint)
    else:
        rows = figures.clickable_rows(lesson, _("The rows in each leaf"), _leaf_groups(lesson))
    tree = shared.tree(lesson, GROWN, {each.node for each in lesson.arrivals})
    title = _("The new sample's class probabilities")
    bars = shared.class_bars(lesson, title, probabilities, label)
    crowded = tree.x.length > WIDEST_BESIDE_ROWS and not lesson.on_canvas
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
        [tree] if crowded else [rows, tree, bars],
        [kit.Formula("", lines)],
        figures.sample_table(lesson),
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
