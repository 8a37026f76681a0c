"""The tree, and a node's rows: grouped in the table, or cut on the canvas."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.trees import Split
from algorithms.trees.node import Node
from algorithms.trees.splits import UNKNOWN, Subset
from algorithms.trees.tree import Choice
from gui import kit
from gui.engine.row_cards import MOST_LINES
from gui.kit.trees.diagram import tree_figure
from gui.kit.trees.diagram_layout import UNDER_THE_TEXT
from gui.kit.trees.growth import Growth
from gui.kit.trees.wording import weight
from gui.lessons.trees.shared.state import TreeState
from gui.text import _

MOST_TALLIED = 3  # classes whose counts are listed one by one
MOST_BRANCHES = 6


def tree_or_canvas(
    lesson: TreeState, growth: Growth, canvas: Callable[[], kit.Figure]
) -> list[kit.Figure]:
    """The tree leads, unless there is a canvas that it cuts."""
    if lesson.on_canvas:
        return [canvas(), tree_figure(lesson, lesson.tree, growth, room=UNDER_THE_TEXT)]
    return [tree_figure(lesson, lesson.tree, growth)]


def canvas(
    lesson: TreeState,
    growth: Growth,
    node: Node | None = None,
    extra: Sequence[kit.Mark] = (),
    predicted: Integers | None = None,
    hint: str = "",
) -> kit.Figure:
    """With a `node`, the rows that do not reach it are dimmed."""
    dimmed = None
    if node is not None:
        dimmed = np.ones(len(lesson.samples), dtype=bool)
        dimmed[lesson.subset(node).rows] = False
    marks = [*lesson.partition.marks(growth), lesson.canvas.points(predicted, dimmed), *extra]
    return lesson.canvas.figure(marks, hint=hint)


def canvas_with_grip(
    lesson: TreeState, growth: Growth, choice: Choice, marks: Sequence[kit.Mark] = ()
) -> kit.Figure:
    """The chosen cut can be dragged, if it is across one of the axes."""
    node, split, shown = choice.node, choice.chosen.split, lesson.canvas.shown
    if split.threshold is None or split.attribute not in shown:
        return canvas(lesson, growth, node, marks)
    axis = shown.index(split.attribute)
    xy = lesson.canvas.xy[lesson.subset(node).rows]
    xy = np.where(np.isnan(xy), lesson.canvas.centre[shown], xy)
    place = (xy.min(axis=0) + xy.max(axis=0)) / 2
    place[axis] = split.threshold
    grip = kit.Handle("cut", place, lambda to: cut_near(lesson, choice, to[axis]))
    hint = _("Drag the grip to choose your own threshold")
    return canvas(lesson, growth, node, [*marks, grip], hint=hint)


def cut_near(lesson: TreeState, choice: Choice, value: float) -> tuple[kit.Change, ...]:
    """Moves the chosen cut to the candidate threshold nearest to a value."""
    attribute = choice.chosen.split.attribute
    thresholds = lesson.sweep(choice.node, attribute).thresholds
    nearest = float(thresholds[np.abs(thresholds - value).argmin()])
    return lesson.forcing(choice.node, Split(attribute, nearest))


def row_cards(samples: kit.Samples, attribute: int | None = None) -> kit.RowCards:
    focus = None if attribute is None else samples.features[attribute]
    return kit.RowCards(samples, samples.features, focus)


def group(lesson: TreeState, heading: str, subset: Subset, *, measured: bool = True) -> kit.Group:
    """With its class counts and, if `measured`, its impurity."""
    counts = subset.class_counts(lesson.samples.y, len(lesson.samples.classes))
    detail = _("rows: {n}", n=weight(counts.sum()))
    if len(counts) <= MOST_TALLIED:
        detail = " : ".join(map(weight, counts[::-1]))
    if measured and len(subset.rows):
        detail += f"   {lesson.measure.name} = {lesson.impurity_text(counts)}"
    return kit.Group(heading, subset.rows, subset.weights, detail)


def node_rows(
    lesson: TreeState, node: Node, groups: Sequence[kit.Group], attribute: int | None = None
) -> kit.Figure:
    """Where all the table fits, its other rows stay in view."""
    listed = np.concatenate([each.samples for each in groups])
    others = np.delete(np.arange(len(lesson.samples)), listed)
    if len(others) and len(listed) + len(others) + len(groups) < MOST_LINES:
        groups = [*groups, kit.Group(_("other rows"), others, dimmed=True)]
    title = "  ∧  ".join(lesson.wording.conditions(node, 3)) or str(lesson.samples.dataset.title)
    return row_cards(lesson.samples, attribute).figure(title, groups)


def rows_by_branch(lesson: TreeState, node: Node, split: Split) -> kit.Figure:
    """As a split is scored: without the rows that have no value."""
    subset = lesson.subset(node)
    column = lesson.samples.X[subset.rows, split.attribute]
    order = np.argsort(column, kind="stable")
    rows, weights = subset.rows[order], subset.weights[order]
    branches = split.branches(column[order])
    parts = Subset(rows, weights).by_branch(branches, split.branch_count)
    groups = [
        group(lesson, lesson.wording.condition(split, branch), part)
        for branch, part in enumerate(parts)
        if len(part.rows)
    ]
    if (unknown := branches == UNKNOWN).any():
        heading = _("no value: left out here")
        groups.append(kit.Group(heading, rows[unknown], weights[unknown], dimmed=True))
    return node_rows(lesson, node, groups, split.attribute)


def rows_by_child(lesson: TreeState, node: Node) -> kit.Figure:
    """As a split is made: a row that has no value is in every branch."""
    arrivals = lesson.descend(node)
    groups = [group(lesson, lesson.wording.node(each.node), each.subset) for each in arrivals]
    return node_rows(lesson, node, groups, node.split.attribute)


def branch_table(lesson: TreeState, split: Split, branches: Mapping[int, Floats]) -> kit.Table:
    """From the class counts of each branch."""
    classes = lesson.samples.classes[::-1]
    few = len(classes) <= MOST_TALLIED

    def cells(branch: int) -> list[str]:
        counts = branches[branch]
        tallies = map(weight, counts[::-1] if few else [counts.sum()])
        impurity = lesson.impurity_text(counts) if counts.any() else "–"
        return [lesson.wording.branch(split, branch), *tallies, impurity]

    return kit.table(
        [_("branch"), *(map(str, classes) if few else [_("rows")]), lesson.measure.name],
        list(branches),
        cells,
        shown=MOST_BRANCHES,
        muted=lambda branch: not branches[branch].any(),
        footer=lambda more: _("… and {n} more {n:branch|branches}", n=more),
    )
