"""The pruning lesson's figures: the validation rows, the tree they go down, and the accuracy."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property

import numpy as np

from algorithms.arrays import Integers
from algorithms.trees.node import Node
from algorithms.trees.pruning import Pruner
from gui.engine.canvas import thinned
from gui.engine.row_cards import Group, RowCards
from gui.engine.samples import Samples
from gui.kit.excerpts import row_excerpt
from gui.lessons.trees.pruning.course import Course, Pruned, node_numbers
from gui.lessons.trees.shared.diagram import TreeDiagram, key_of
from gui.lessons.trees.shared.diagram_plan import Plan
from gui.lessons.trees.shared.stage import Stage
from gui.page.color import ALARM, FOCUS, MODEL, MUTED, PAPER
from gui.page.figure import Axis, Figure, LegendEntry, Swatch, Tick
from gui.page.marks import Box, Card, Cell, Curve, Label, Mark, Point, Points, Side
from gui.page.numbers import percent
from gui.page.parameters import Change
from gui.text import _

MOST_RINGED = 20  # more rings than this would pile up under one leaf
TREE_WEIGHT = 2.6
MOST_DOTTED = 30  # trials on the curve of accuracy
Click = Callable[[Node], tuple[Change, ...]]


class PruningFigures:
    def __init__(self, stage: Stage, validation: Samples, pruner: Pruner) -> None:
        self.stage, self.samples, self.validation = stage, stage.samples, validation
        self.pruner = pruner

    @cached_property
    def numbers(self) -> Mapping[Node, int]:
        return node_numbers(self.stage.model.root_)

    def right(self, labels: Integers) -> int:
        return int(np.count_nonzero(labels == self.pruner.y))

    def first(self, tree: Pruned, *, judged: bool = True) -> Figure:
        """Unless `judged`, nothing shows which rows the tree gets right."""
        return self._canvas(tree, judged) if self.stage.on_canvas else self._rows(tree, judged)

    def tree(
        self, tree: Pruned, *, judged: bool = True, ghosts: bool = True, click: Click | None = None
    ) -> Figure:
        stage = self.stage
        focus = tree.current or next(
            node for node in reversed(stage.chosen_focus().lineage()) if tree.is_visible(node)
        )
        plan = Plan(stage.model, self.validation, tree, focus, ghosts=ghosts)
        diagram = TreeDiagram(plan, self.samples, stage.arithmetic)
        figure = diagram.figure()
        clicks = {
            f"node {key_of(node)}": click(node)
            for node in plan.visible
            if click is not None and node.children and not plan.is_folded(node)
        }
        ringed = judged and len(self.validation) <= MOST_RINGED
        marks: list[Mark] = []
        for mark in figure.marks:
            if isinstance(mark, Card) and mark.key in clicks:
                marks.append(replace(mark, cells=(replace(mark.cells[0], click=clicks[mark.key]),)))
            elif not isinstance(mark, Points):
                marks.append(mark)
            elif ringed:
                marks.append(self._judged(mark, tree))
        marks += [
            self._badge(diagram, node, current=node is tree.current)
            for node in plan.visible
            if node in self.numbers
        ]
        legend = [LegendEntry(_("a mistake"), MUTED, Swatch.RING)] if ringed else []
        if len(plan.visible) < len(plan.places):
            legend.append(LegendEntry(_("pruned"), MUTED.faded(0.5), Swatch.DASHES))
        return replace(
            figure,
            marks=marks,
            y=replace(figure.y, high=max(figure.y.high, 0.33)),  # room for the root's number
            legend=legend,
            hint=_("Click a split to prune it, and again to grow it back") if clicks else "",
            weight=TREE_WEIGHT,
        )

    def divided(self) -> list[Figure]:
        """The training rows, then the validation rows."""
        validation, canvas = self.validation, self.stage.lesson.canvas
        on_axes = canvas.shown if self.stage.on_canvas else ()
        held = row_excerpt(validation, validation.features, _("Validation set"), on_axes)
        held = replace(held, weight=3.5)
        if not self.stage.on_canvas:
            return [self.training_rows(), held]
        return [self.keyed(canvas.figure([canvas.points()])), held]

    def training_rows(self) -> Figure:
        return self.stage.rows_figure(_("Training set"), [Group("", np.arange(len(self.samples)))])

    def keyed(self, canvas: Figure, *more: LegendEntry) -> Figure:
        """With the hollow points named for what they are here."""
        hollow = LegendEntry(_("validation"), MUTED, Swatch.HOLLOW)
        return replace(canvas, legend=[*self.stage.lesson.canvas.class_legend(), hollow, *more])

    def accuracy(self, course: Course, decided: int, *, trying: bool = False) -> Figure:
        """After so many decisions and, if `trying`, with the next change tried."""
        total = len(self.validation)
        path = np.column_stack([np.arange(decided + 1), 100 * course.rights(decided) / total])
        marks: list[Mark] = [
            Curve("accuracy", path[thinned(len(path))], color=MODEL, dots=decided < MOST_DOTTED)
        ]
        for index, trial in enumerate(course.trials[:decided] if decided < MOST_DOTTED else ()):
            if not trial.accepted and trial.after < trial.before:
                tried = np.array([path[index], (index + 1, 100 * trial.after / total)])
                marks.append(Curve(f"refused {index}", tried, color=ALARM, width=1.2, dashed=True))
        now = Point.of(path[-1])
        if trying:
            now = Point(decided + 1, 100 * course.trials[decided].after / total)
            marks.append(Curve("tried", np.array([path[-1], now]), color=FOCUS, dashed=True))
        y_axis = self._accuracy_axis(course)
        side = Side.BELOW if now.y > y_axis.low + y_axis.length / 2 else Side.ABOVE
        color = FOCUS if trying else MODEL
        marks.append(
            Label("now", now, percent(now.y / 100), side, color=color, bold=True, dot=True)
        )
        steps = max(len(course.trials), 1)
        x_axis = Axis(_("changes tried"), -0.06 * steps, 1.06 * steps, whole=True)
        return Figure("accuracy", _("Validation accuracy (%)"), x_axis, y_axis, marks)

    def _accuracy_axis(self, course: Course) -> Axis:
        rights = [course.start.right, *(trial.after for trial in course.trials)]
        ends = sorted({100 * end(rights) / len(self.validation) for end in (min, max)})
        ticks = tuple(Tick(end, f"{end:.0f}") for end in ends)
        return replace(Axis.around("", ends, margin=0.15), ticks=ticks)

    def _judged(self, dots: Points, tree: Pruned) -> Points:
        assert dots.rows is not None
        labels = tree.labels[np.searchsorted(self.validation.rows, dots.rows)]
        return replace(dots, predicted=self.samples.styles[labels])

    def _badge(self, diagram: TreeDiagram, node: Node, *, current: bool) -> Card:
        box = diagram.box(node)
        text = str(self.numbers[node])
        left, middle = box.left - 0.08, box.top - 0.02
        # A narrow tree is drawn larger, and its numbers should not grow with it.
        width = (0.16 + 0.12 * len(text)) * min(max(diagram.plan.width / 6, 0.55), 1)
        return Card(
            f"number {key_of(node)}",
            Box(left, middle - 0.11, left + width, middle + 0.11),
            (Cell(text, color=PAPER, bold=True),),
            fill=FOCUS if current else MUTED,
            radius=40,
            text_size=11,
        )

    def _rows(self, tree: Pruned, judged: bool) -> Figure:
        validation, node = self.validation, tree.current
        here = np.arange(len(validation)) if node is None else self.pruner.subset(node).rows
        is_right = tree.labels == self.pruner.y
        groups = [Group("", np.arange(len(validation)))]
        if judged:
            others = np.delete(np.arange(len(validation)), here)
            groups = [
                Group(heading, rows, detail=str(len(rows)), dimmed=dimmed)
                for heading, rows, dimmed in (
                    (_("classified rightly"), here[is_right[here]], False),
                    (_("classified wrongly"), here[~is_right[here]], False),
                    (_("at other nodes: right"), others[is_right[others]], True),
                    (_("at other nodes: wrong"), others[~is_right[others]], True),
                )
                if len(rows)
            ]
        focus = validation.features[node.split.attribute] if node and node.children else None
        return RowCards(validation, validation.features, focus).figure(_("Validation set"), groups)

    def _canvas(self, tree: Pruned, judged: bool) -> Figure:
        canvas, partition = self.stage.lesson.canvas, self.stage.partition
        marks = partition.pruned_marks(tree.is_split)
        if tree.current is not None and tree.current.parent is not None:
            marks.append(replace(partition.outline(tree.current), color=FOCUS, width=2.5))
        marks.append(canvas.points(dimmed=np.ones(len(self.samples), dtype=bool)))
        others = canvas.others
        assert others.rows is not None
        predicted = others.styles.copy()
        if judged:
            places = np.searchsorted(others.rows, self.validation.rows)
            predicted[places] = self.samples.styles[tree.labels]
        figure = self.keyed(canvas.figure(marks), LegendEntry(_("predicted"), MUTED, Swatch.RING))
        return replace(figure, marks=[*marks, replace(others, predicted=predicted)])
