"""The pruning lesson's figures: the validation rows, the tree they go down, and the accuracy."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.arrays import Floats
from algorithms.trees.node import Node
from gui import kit
from gui.kit.trees.diagram import TreeDiagram, key_of
from gui.kit.trees.diagram_layout import ON_THE_BOARD, UNDER_THE_TEXT, Layout, Room
from gui.kit.trees.focus import chosen_focus
from gui.kit.trees.growth import GROWN, Growth
from gui.lessons.trees.pruning.history import History, PrunedTree
from gui.lessons.trees.pruning.state import State
from gui.lessons.trees.shared import figures as shared
from gui.text import _

MOST_RINGED = 20  # more rings than this would pile up under one leaf
MOST_COLUMNS = 6  # of the validation rows
MOST_DOTTED = 30  # trials on the curve of accuracy

NodeClick = Callable[[Node], tuple[kit.Change, ...]]


def tree_and_rows(
    lesson: State, tree: PrunedTree, *, judged: bool = True, click: NodeClick | None = None
) -> list[kit.Figure]:
    """Unless `judged`, nothing shows which rows the tree gets right."""
    diagram = partial(pruned_tree, lesson, tree, judged=judged, click=click)
    if lesson.on_canvas:
        return [_validation_canvas(lesson, tree, judged), diagram(room=UNDER_THE_TEXT)]
    return [diagram(), validation_rows(lesson, tree, judged)]


def leading(lesson: State, tree: PrunedTree) -> kit.Figure:
    return _validation_canvas(lesson, tree) if lesson.on_canvas else pruned_tree(lesson, tree)


def growing(lesson: State, growth: Growth = GROWN) -> list[kit.Figure]:
    """The tree with the training rows."""

    def canvas() -> kit.Figure:
        return with_legend(lesson, shared.canvas(lesson, growth, growth.current))

    return shared.tree_or_canvas(lesson, growth, canvas)


def with_legend(lesson: State, canvas: kit.Figure, *more: kit.LegendEntry) -> kit.Figure:
    """With the hollow points named for what they are here."""
    hollow = kit.LegendEntry(_("validation"), kit.MUTED, kit.Swatch.HOLLOW)
    return replace(canvas, legend=[*lesson.canvas.class_legend(), hollow, *more])


def validation_rows(
    lesson: State, tree: PrunedTree | None = None, judged: bool = False
) -> kit.Figure:
    """If `judged`, each is marked right or wrong, and those at the current node stand out."""
    validation, every = lesson.validation, np.arange(len(lesson.validation))
    nodes = () if tree is None else lesson.node_numbers
    asked = [node.split.attribute for node in nodes if node.children]
    wanted = list(dict.fromkeys([*asked, *range(len(validation.features))]))[:MOST_COLUMNS]
    columns = [validation.features[attribute] for attribute in sorted(wanted)]
    if tree is None or not judged:
        cards = kit.RowCards(validation, columns)
        return cards.short_figure(_("Validation set"), kit.Group("", every))
    node = tree.current
    lit = None if node is None else np.isin(every, lesson.pruner.subset(node).rows)
    focus = validation.features[node.split.attribute] if node and node.children else None

    def verdict(row: int) -> kit.Cell:
        if tree.labels[row] == lesson.pruner.y[row]:
            return kit.Cell(_("right", "a row's prediction"), color=kit.MODEL)
        return kit.Cell(_("wrong", "a row's prediction"), color=kit.ALARM, bold=True)

    cards = kit.RowCards(validation, columns, focus)
    return cards.short_figure(_("Validation set"), kit.Group("", every, lit=lit), verdict)


def _validation_canvas(lesson: State, tree: PrunedTree, judged: bool = True) -> kit.Figure:
    canvas, marks = lesson.canvas, _regions(lesson, tree)
    if tree.current is not None and tree.current.parent is not None:
        marks.append(replace(lesson.partition.outline(tree.current), color=kit.FOCUS, width=2.5))
    marks.append(canvas.points(dimmed=np.ones(len(lesson.samples), dtype=bool)))
    assert canvas.others.rows is not None
    predicted = canvas.others.styles.copy()
    if judged:
        places = np.searchsorted(canvas.others.rows, lesson.validation.rows)
        predicted[places] = lesson.samples.styles[tree.labels]
    ring = kit.LegendEntry(_("predicted"), kit.MUTED, kit.Swatch.RING)
    figure = with_legend(lesson, canvas.figure(marks), ring)
    return replace(figure, marks=[*marks, replace(canvas.others, predicted=predicted)])


def _regions(lesson: State, tree: PrunedTree) -> list[kit.Mark]:
    partition = lesson.partition
    leaves, cuts, pending = [], [], [lesson.tree.root_]
    while pending:
        node = pending.pop()
        if not tree.is_split(node):
            leaves.append(node)
            continue
        pending += [child for child in node.children if child in partition.on_slice]
        if node in partition.cut_of:
            cuts.append(partition.cut_of[node])
    boxes = np.array([partition.boxes[leaf] for leaf in leaves])
    styles = lesson.samples.styles[[leaf.label for leaf in leaves]]
    return partition.leaves_and_cuts(boxes, styles, np.array(cuts).reshape(-1, 4))


def pruned_tree(
    lesson: State,
    tree: PrunedTree,
    *,
    judged: bool = True,
    keeps_pruned: bool = True,
    click: NodeClick | None = None,
    focus: Node | None = None,
    room: Room = ON_THE_BOARD,
) -> kit.Figure:
    unfolded = chosen_focus(lesson.tree, lesson.settings)
    focus = focus or tree.current or next(filter(tree.is_visible, reversed(unfolded.lineage())))
    layout = Layout(lesson.tree, lesson.validation, tree, focus, room, keeps_pruned=keeps_pruned)
    diagram = TreeDiagram(lesson, layout)
    figure = diagram.figure()
    clicks = {
        f"node {key_of(node)}": click(node)
        for node in layout.visible
        if click is not None and node.children and not layout.is_folded(node)
    }
    ringed = judged and len(lesson.validation) <= MOST_RINGED
    marks: list[kit.Mark] = []
    for mark in figure.marks:
        if isinstance(mark, kit.Card) and mark.key in clicks:
            marks.append(replace(mark, cells=(replace(mark.cells[0], click=clicks[mark.key]),)))
        elif not isinstance(mark, kit.Points):
            marks.append(mark)
        elif ringed and mark.rows is not None:
            labels = tree.labels[np.searchsorted(lesson.validation.rows, mark.rows)]
            marks.append(replace(mark, predicted=lesson.samples.styles[labels]))
    numbers = lesson.node_numbers
    marks += [_number(diagram, node, numbers[node]) for node in layout.visible if node in numbers]
    legend = [kit.LegendEntry(_("a mistake"), kit.MUTED, kit.Swatch.RING)] if ringed else []
    if len(layout.visible) < len(layout.places):
        legend.append(kit.LegendEntry(_("pruned"), kit.MUTED.faded(0.5), kit.Swatch.DASHES))
    y_axis = replace(figure.y, high=max(figure.y.high, 0.36))  # room for the root's number
    hint = _("Click a split to prune it, and again to grow it back") if clicks else ""
    return replace(figure, marks=marks, y=y_axis, legend=legend, hint=hint)


def _number(diagram: TreeDiagram, node: Node, number: int) -> kit.Card:
    box, text = diagram.box(node), str(number)
    reach = 0.11 if diagram.layout.room is ON_THE_BOARD else 0.15
    left, middle = box.left - 0.08, box.top - 0.02
    # A narrow tree is drawn larger, and its numbers should not grow with it.
    width = (0.16 + 0.12 * len(text)) * min(max(diagram.layout.width / 6, 0.55), 1)
    return kit.Card(
        f"number {key_of(node)}",
        kit.Box(left, middle - reach, left + width, middle + reach),
        (kit.Cell(text, color=kit.PAPER, bold=True),),
        fill=kit.FOCUS if node is diagram.layout.growth.current else kit.MUTED,
        radius=40,
        text_size=11,
    )


def accuracy_curve(lesson: State, history: History, decided: int) -> kit.Figure:
    """After so many decisions."""
    total, dotted = len(lesson.validation), decided < MOST_DOTTED
    path = np.column_stack([np.arange(decided + 1), 100 * history.right_counts(decided) / total])

    def attempt(index: int) -> Floats:
        return np.array([path[index], (index + 1, 100 * history.trials[index].after / total)])

    marks: list[kit.Mark] = [
        kit.Curve("accuracy", path[kit.thinned(len(path))], color=kit.MODEL, dots=dotted)
    ]
    marks += [
        kit.Curve(f"refused {index}", attempt(index), color=kit.ALARM, width=1.2, dashed=True)
        for index, trial in enumerate(history.trials[:decided] if dotted else ())
        if trial.after < trial.before
    ]
    now = kit.Point.of(path[-1])
    counts = [history.start.right, *(trial.after for trial in history.trials)]
    ends = sorted({100 * min(counts) / total, 100 * max(counts) / total})
    ticks = tuple(kit.Tick(end, f"{end:.0f}") for end in ends)
    y_axis = replace(kit.Axis.around("", ends, margin=0.15), ticks=ticks)
    side = kit.Side.BELOW if now.y > y_axis.low + y_axis.length / 2 else kit.Side.ABOVE
    marks.append(kit.spot("now", now, kit.percent(now.y / 100), side, color=kit.MODEL))
    steps = max(len(history.trials), 1)
    x_axis = kit.Axis(_("changes tried"), -0.06 * steps, 1.06 * steps, whole=True)
    return kit.Figure("accuracy", _("Validation accuracy (%)"), x_axis, y_axis, marks)
