"""The pruning lesson's figures: the validation rows, the tree they go down, and the accuracy."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property

import numpy as np

from algorithms.arrays import Integers
from algorithms.trees.node import Node
from algorithms.trees.pruning import Pruner
from gui.lessons.canvas import thinned
from gui.lessons.row_cards import Group, RowCards
from gui.lessons.samples import Samples
from gui.lessons.trees.diagram import TreeDiagram
from gui.lessons.trees.pruning_course import Course, Pruned, node_numbers
from gui.lessons.trees.stage import Stage
from gui.page.color import ALARM, FOCUS, MODEL, MUTED, PAPER
from gui.page.figure import Axis, Figure, LegendEntry, Swatch
from gui.page.marks import Box, Card, Cell, Curve, Label, Mark, Point, Points, Side
from gui.page.numbers import percent
from gui.page.parameters import Change
from gui.text import _

MOST_RINGED = 20  # more rings than this would pile up under one leaf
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

    def tree(self, tree: Pruned, *, judged: bool = True, click: Click | None = None) -> Figure:
        stage = self.stage
        focus = tree.current or next(
            node for node in reversed(stage.chosen_focus().lineage()) if tree.is_visible(node)
        )
        diagram = TreeDiagram(stage.model, self.samples, tree, focus, self.validation)
        figure = diagram.figure()
        clicks = {
            f"node {diagram.key(node)}": click(node)
            for node in diagram.places
            if click is not None and node.children
        }
        marks: list[Mark] = []
        for mark in figure.marks:
            if isinstance(mark, Points):
                marks += [self._judged(mark, tree)] * (
                    judged and len(self.validation) <= MOST_RINGED
                )
            elif isinstance(mark, Card) and mark.key in clicks and not mark.cells[0].click:
                marks.append(replace(mark, cells=(replace(mark.cells[0], click=clicks[mark.key]),)))
            else:
                marks.append(mark)
        marks += [
            self._badge(diagram, node, figure.x.length, current=node is tree.current)
            for node in diagram.places
            if node in self.numbers and tree.is_visible(node)
        ]
        hint = _("Click a numbered node to prune it or grow it back") if clicks else ""
        y_axis = replace(figure.y, high=max(figure.y.high, 0.33))  # room for the root's number
        return replace(figure, marks=marks, y=y_axis, hint=hint, weight=2.6)

    def accuracy(self, course: Course, decided: int, *, trying: bool = False) -> Figure:
        """After so many decisions and, if `trying`, with the next change tried."""
        total = len(self.validation)
        path = np.column_stack([np.arange(decided + 1), 100 * course.rights(decided) / total])
        marks: list[Mark] = [
            Curve("accuracy", path[thinned(len(path))], color=MODEL, dots=len(path) < 30)
        ]
        for index, trial in enumerate(course.trials[:decided] if decided < 30 else ()):
            if not trial.accepted and trial.after < trial.before:
                tried = np.array([path[index], (index + 1, 100 * trial.after / total)])
                marks.append(Curve(f"refused {index}", tried, color=ALARM, width=1.2, dashed=True))
        now = Point.of(path[-1])
        if trying:
            now = Point(decided + 1, 100 * course.trials[decided].after / total)
            marks.append(Curve("tried", np.array([path[-1], now]), color=FOCUS, dashed=True))
        side, color = Side.BELOW if now.y > 60 else Side.ABOVE, FOCUS if trying else MODEL
        marks.append(
            Label("now", now, percent(now.y / 100), side, color=color, bold=True, dot=True)
        )
        steps = max(len(course.trials), 1)
        x_axis = Axis("", -0.06 * steps, 1.06 * steps, whole=True)
        title = _("Validation accuracy (%), trial by trial")
        return Figure("accuracy", title, x_axis, Axis("", -5, 108), marks)

    def _judged(self, dots: Points, tree: Pruned) -> Points:
        assert dots.rows is not None
        labels = tree.labels[np.searchsorted(self.validation.rows, dots.rows)]
        return replace(dots, predicted=self.samples.styles[labels])

    def _badge(self, diagram: TreeDiagram, node: Node, across: float, *, current: bool) -> Card:
        box = diagram.box(node)
        text = str(self.numbers[node])
        left, middle = box.left - 0.08, box.top - 0.02
        # A narrow tree is drawn larger, and its numbers should not grow with it.
        width = (0.16 + 0.12 * len(text)) * min(max(across / 6, 0.55), 1)
        return Card(
            f"number {diagram.key(node)}",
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
                    (_("elsewhere, rightly"), others[is_right[others]], True),
                    (_("elsewhere, wrongly"), others[~is_right[others]], True),
                )
                if len(rows)
            ]
        focus = validation.features[node.split.attribute] if node and node.children else None
        return RowCards(validation, validation.features, focus).figure(_("Validation rows"), groups)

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
        figure = canvas.figure(marks)
        legend = [
            *canvas.class_legend(),
            LegendEntry(_("validation"), MUTED, Swatch.HOLLOW),
            LegendEntry(_("predicted"), MUTED, Swatch.RING),
        ]
        return replace(figure, marks=[*marks, replace(others, predicted=predicted)], legend=legend)
