"""What the pages of one node show of its rows: grouped in the table, or cut on the canvas."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from algorithms.trees import Split
from algorithms.trees.node import Node
from algorithms.trees.splits import UNKNOWN, NodeSamples, Subset, Sweep
from gui.engine.row_cards import MOST_LINES, Group
from gui.lessons.trees.shared.growth import Growth
from gui.lessons.trees.shared.stage import Stage
from gui.page.figure import Figure
from gui.page.marks import Handle, Mark, Point
from gui.page.parameters import Change
from gui.text import _


class NodeFigures:
    def __init__(self, stage: Stage, node: Node) -> None:
        self.stage, self.node, self.samples = stage, node, stage.samples

    @cached_property
    def subset(self) -> Subset:
        return self.stage.subset(self.node)

    def node_samples(self) -> NodeSamples:
        return self.stage.model.samples(self.samples.X, self.samples.y, self.subset)

    def sweep(self, attribute: int) -> Sweep:
        sweep = self.node_samples().sweep(attribute)
        assert sweep is not None
        return sweep

    def rows(self, groups: Sequence[Group], attribute: int | None = None) -> Figure:
        """Where all the table fits, its other rows stay in view."""
        listed = np.concatenate([group.samples for group in groups])
        others = np.delete(np.arange(len(self.samples)), listed)
        if len(others) and len(listed) + len(others) + len(groups) < MOST_LINES:
            groups = [*groups, Group(_("other rows"), others, dimmed=True)]
        conditions = self.stage.wording.conditions(self.node, 3)
        title = "  ∧  ".join(conditions) or str(self.samples.dataset.title)
        return self.stage.rows_figure(title, groups, attribute)

    def undivided(self, *, measured: bool = True) -> Figure:
        stage = self.stage
        if stage.on_canvas:
            return stage.canvas_figure(Growth(self.node), self.subset)
        return self.rows(
            [stage.group(stage.wording.node(self.node), self.subset, measured=measured)]
        )

    def tried(self, split: Split, *, draggable: bool) -> Figure:
        stage, growth = self.stage, Growth(self.node)
        if not stage.on_canvas:
            return self.grouped_by(split)
        marks: list[Mark] = []
        if split.threshold is not None and split.attribute in stage.lesson.canvas.shown:
            marks = [stage.partition.trial(self.node, split.attribute, split.threshold)]
        if draggable:
            return self.with_grip(growth, split, marks)
        return stage.canvas_figure(growth, self.subset, marks)

    def grouped_by(self, split: Split) -> Figure:
        stage, subset = self.stage, self.subset
        column = self.samples.X[subset.rows, split.attribute]
        order = np.argsort(column, kind="stable")
        rows, weights = subset.rows[order], subset.weights[order]
        branches = split.branches(column[order])
        groups = []
        for branch in np.unique(branches[branches != UNKNOWN]).tolist():
            part = Subset(rows[branches == branch], weights[branches == branch])
            groups.append(stage.group(stage.wording.condition(split, branch), part))
        if (unknown := branches == UNKNOWN).any():
            heading = _("no value: left out here")
            groups.append(Group(heading, rows[unknown], weights[unknown], dimmed=True))
        return self.rows(groups, split.attribute)

    def with_grip(self, growth: Growth, split: Split, marks: Sequence[Mark] = ()) -> Figure:
        """The canvas, where the cut can be dragged if it is across one of the axes."""
        stage, canvas = self.stage, self.stage.lesson.canvas
        if split.threshold is None or split.attribute not in canvas.shown:
            return stage.canvas_figure(growth, self.subset, marks)
        axis = canvas.shown.index(split.attribute)
        xy = canvas.xy[self.subset.rows]
        xy = np.where(np.isnan(xy), canvas.centre[canvas.shown], xy)
        place = (xy.min(axis=0) + xy.max(axis=0)) / 2
        place[axis] = split.threshold
        grip = Handle("cut", Point.of(place), lambda to: self.cut_near(split.attribute, to[axis]))
        hint = _("Drag the grip to choose your own threshold")
        return stage.canvas_figure(growth, self.subset, [*marks, grip], hint=hint)

    def cut_near(self, attribute: int, value: float) -> tuple[Change, ...]:
        thresholds = self.sweep(attribute).thresholds
        nearest = float(thresholds[np.abs(thresholds - value).argmin()])
        return self.stage.forcing(self.node, Split(attribute, nearest))
