"""What every page of the tree lesson draws on: the model, its words and its three figures."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.trees import DecisionTree, Split
from algorithms.trees.node import Node
from algorithms.trees.splits import Candidate, Subset
from gui.engine.lesson import Lesson
from gui.engine.row_cards import Group, RowCards
from gui.engine.samples import Samples
from gui.engine.typed_sample import QUERY, spell_sample
from gui.lessons.trees.shared.arithmetic import Arithmetic, weight
from gui.lessons.trees.shared.diagram import TreeDiagram
from gui.lessons.trees.shared.diagram_plan import Plan, subset_at
from gui.lessons.trees.shared.growth import Growth
from gui.lessons.trees.shared.partition import Partition
from gui.lessons.trees.shared.wording import Path, Wording, read_path
from gui.lessons.trees.tree.settings import FOCUS_NODE, SPLITS
from gui.page.bars import Bar, bar_chart
from gui.page.figure import Figure
from gui.page.marks import Mark
from gui.page.page import Table, TableRow
from gui.page.parameters import Change
from gui.text import _

MOST_TALLIED = 3  # classes whose counts are listed one by one
MOST_BRANCHES = 6


def categorical(samples: Samples) -> list[int]:
    return [index for index, column in enumerate(samples.features) if not column.is_numeric]


class Stage:
    def __init__(self, lesson: Lesson, model: DecisionTree, forced: Mapping[Path, Split]) -> None:
        self.lesson, self.samples, self.model, self.forced = lesson, lesson.samples, model, forced
        self.wording = Wording(self.samples)
        features = self.samples.features
        # Thresholds are best seen cutting a canvas; categories, as rows of the table.
        self.on_canvas = len(features) > 1 and all(column.is_numeric for column in features)
        self._partition: Partition | None = None

    @property
    def arithmetic(self) -> Arithmetic:
        return Arithmetic(self.model.algorithm, self.lesson.digits)

    @property
    def partition(self) -> Partition:
        canvas, known = self.lesson.canvas, self._partition
        if (
            known is None
            or known.canvas.shown != canvas.shown
            or known.node_count != len(self.model.nodes_)
        ):
            known = self._partition = Partition(self.model, canvas)
        return known

    def subset(self, node: Node) -> Subset:
        return subset_at(self.model, self.samples, node)

    def forcing(self, node: Node, split: Split) -> tuple[Change, ...]:
        """Take this split at this node. Choices further down were made for another subtree."""
        path = node.path()
        kept = {other: each for other, each in self.forced.items() if other[: len(path)] != path}
        return (SPLITS.to(self.wording.spell_splits({**kept, path: split})),)

    def tree_figure(
        self,
        growth: Growth,
        lit: Collection[Node] = (),
        *,
        rules: Mapping[Node, int] | None = None,
        focus: Node | None = None,
        trial: Candidate | None = None,
    ) -> Figure:
        focus = focus or growth.current or self.chosen_focus()
        plan = Plan(self.model, self.samples, growth, focus, trial=trial)
        return TreeDiagram(plan, self.samples, self.arithmetic, lit, rules or {}).figure()

    def canvas_figure(
        self,
        growth: Growth,
        subset: Subset | None = None,
        extra: Sequence[Mark] = (),
        predicted: Integers | None = None,
        hint: str = "",
    ) -> Figure:
        canvas, dimmed = self.lesson.canvas, None
        if subset is not None:
            dimmed = np.ones(len(self.samples), dtype=bool)
            dimmed[subset.rows] = False
        marks = [*self.partition.marks(growth), canvas.points(predicted, dimmed), *extra]
        return canvas.figure(marks, hint=hint)

    def rows_figure(
        self,
        title: str,
        groups: Sequence[Group],
        attribute: int | None = None,
        *,
        ask: bool = False,
    ) -> Figure:
        """With `ask`, a click on a row sends that row down the tree."""

        def as_query(sample: int) -> tuple[Change, ...]:
            return (QUERY.to(spell_sample(self.samples.features, self.samples.X[sample])),)

        features = self.samples.features
        focus = None if attribute is None else features[attribute]
        cards = RowCards(self.samples, features, focus, as_query if ask else None)
        return cards.figure(title, groups, _("Click a row to send it down the tree") if ask else "")

    def group(self, heading: str, subset: Subset, *, measured: bool = True) -> Group:
        """With its class counts and, if `measured`, its impurity."""
        counts = subset.class_counts(self.samples.y, len(self.samples.classes))
        detail = _("rows: {n}", n=weight(counts.sum()))
        if len(counts) <= MOST_TALLIED:
            # Last class first, as the book puts 好瓜 before 坏瓜.
            detail = " : ".join(map(weight, counts[::-1]))
        if measured and len(subset.rows):
            detail += f"   {self.arithmetic.measure} = {self.arithmetic.impurity(counts)}"
        return Group(heading, subset.rows, subset.weights, detail)

    def branch_table(self, split: Split, branches: Mapping[int, Floats]) -> Table:
        """From the class counts of each branch."""
        classes = self.samples.classes[::-1]
        few = len(classes) <= MOST_TALLIED
        tallied = map(str, classes) if few else [_("rows")]
        headers = [_("branch"), *tallied, self.arithmetic.measure]

        def row(branch: int) -> TableRow:
            counts = branches[branch]
            tallies = map(weight, counts[::-1] if few else [counts.sum()])
            impurity = self.arithmetic.impurity(counts) if counts.any() else "–"
            cells = [self.wording.branch(split, branch), *tallies, impurity]
            return TableRow(cells, muted=not counts.any())

        rows = [row(branch) for branch in list(branches)[:MOST_BRANCHES]]
        if len(rows) == len(branches):
            return Table(headers, rows)
        return Table(
            headers,
            rows,
            footer=_("… and {n} more {n:branch|branches}", n=len(branches) - len(rows)),
            whole=lambda: [headers, *(row(branch).cells for branch in branches)],
        )

    def class_bars(self, title: str, amounts: Floats, winner: int | None = None) -> Figure:
        samples = self.samples
        bars = [
            Bar(
                str(name),
                amounts[label],
                weight(amounts[label]),
                samples.color(label),
                label == winner,
            )
            for label, name in enumerate(samples.classes)
        ]
        return bar_chart("classes", title, bars[::-1], float(amounts.sum()))

    def listed_nodes(self, model: DecisionTree) -> list[dict[str, object]]:
        """For `melonlab run`."""
        nodes: list[dict[str, object]] = []
        for node in model.nodes_:
            parent, chosen = node.parent, node.chosen
            column = None if chosen is None else self.samples.features[chosen.split.attribute]
            nodes.append(
                {
                    "id": node.visit,
                    "parent": parent and parent.visit,
                    "branch": parent and self.wording.branch(parent.split, node.branch),
                    "counts": node.counts,
                    "class": self.samples.classes[node.label],
                    "attribute": column and column.name,
                    "threshold": chosen and chosen.split.threshold,
                    "gain": chosen and chosen.gain,
                }
            )
        return nodes

    def chosen_focus(self) -> Node:
        node = self.model.root_
        for branch in read_path(self.lesson.settings[FOCUS_NODE]):
            if not 0 <= branch < len(node.children):
                break
            node = node.children[branch]
        return node
