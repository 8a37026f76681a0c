"""The pages of the grown tree: its rules, a sample's path, its accuracy."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.trees.node import Node
from algorithms.trees.splits import UNKNOWN
from algorithms.trees.tree import Arrival, majority
from gui.engine.row_cards import MOST_GROUPS, Group, cell_text
from gui.engine.typed_sample import QUERY, spell_sample
from gui.kit.lines import accuracy_line
from gui.lessons.trees.shared.arithmetic import weight
from gui.lessons.trees.shared.growth import Growth
from gui.lessons.trees.shared.stage import Stage
from gui.lessons.trees.tree.settings import MAX_DEPTH, OWN_CHOICE
from gui.page.bars import Bar, bar_chart
from gui.page.figure import Figure
from gui.page.marks import Handle, Mark, Point
from gui.page.numbers import percent, summed
from gui.page.page import Formula, Offer, Page, Table, TableRow
from gui.page.parameters import Change
from gui.page.pieces import Result
from gui.page.spelling import Working
from gui.text import Text, _

GROWN = Growth()
MOST_RULES = 15
MOST_RULE_BARS = 5
MOST_CONDITIONS = 6
MOST_FEATURES = 8
WIDEST_BESIDE_ROWS = 9  # in leaves; a wider tree ends the lesson alone on the board


class FinishedPages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.samples = stage, stage.samples
        self.wording, self.model = stage.wording, stage.model

    @cached_property
    def leaves(self) -> list[Node]:
        return [node for node in self.model.nodes_ if not node.children]

    @cached_property
    def predicted(self) -> Integers:
        return self.model.predict(self.samples.X)

    def rule(self, leaf: Node, most: int) -> str:
        return _(" and ").join(self.wording.conditions(leaf, most)) or _("always")

    def rules(self) -> Page:
        stage, classes = self.stage, self.samples.classes
        numbers = {leaf: number for number, leaf in enumerate(self.leaves, 1)}
        headers = ["", _("If"), _("then")]

        def cells(leaf: Node, most: int) -> list[str]:
            return [str(numbers[leaf]), self.rule(leaf, most), str(classes[leaf.label])]

        rows = [
            TableRow(cells(leaf, MOST_CONDITIONS), rows=self.samples.rows[stage.subset(leaf).rows])
            for leaf in self.leaves[:MOST_RULES]
        ]
        more = len(self.leaves) - len(rows)
        table = Table(
            headers,
            rows,
            footer=_("… and {n} more {n:rule|rules}", n=more) if more else "",
            prose=True,
            whole=lambda: [headers, *(cells(leaf, leaf.depth) for leaf in self.leaves)],
        )
        first = stage.canvas_figure(GROWN) if stage.on_canvas else self._rows_by_leaf()
        return Page(
            _("Read it as rules"),
            _(
                "Each path from the root to a leaf is one if-then rule. A sample whose values "
                "the tree knows meets exactly one."
            ),
            [first, stage.tree_figure(GROWN, rules=numbers), self._rule_bars()],
            table=table,
            values={"rules": len(self.leaves)},
        )

    def path(self, query: Floats, arrivals: Sequence[Arrival], index: int) -> Page:
        stage, node = self.stage, arrivals[index].node
        share = float(arrivals[index].subset.weights[0])
        if node.children:
            title = _("Ask about {name}", name=self.wording.attribute(node.split))
            caption = self._answer(query, node)
        else:
            title = _("It reaches a leaf: {name}", name=self.samples.classes[node.label])
            caption = _("The sample gets the class of the leaf that it ends in.")
            if share < 1:
                caption = _(
                    "This part of the sample, {share}, votes as the leaf's rows do.",
                    share=percent(share),
                )
        lit = [each.node for each in arrivals[: index + 1]]
        return Page(
            title,
            caption,
            [
                self._rows_on_the_way(query, node),
                stage.tree_figure(GROWN, lit, focus=node),
                stage.class_bars(_("Classes at this node"), node.counts),
            ],
            [Formula("", [self.rule(node, MOST_CONDITIONS)])] if node.parent else [],
            self.query_table(query, node),
            values={"node": self.wording.conditions(node, node.depth), "weight": share},
        )

    def summary(self, query: Floats, arrivals: Sequence[Arrival]) -> Page:
        stage, samples = self.stage, self.samples
        right = int(np.count_nonzero(self.predicted == samples.y))
        probabilities = self.model.predict_proba([query])[0]
        label = int(majority(probabilities))
        name = str(samples.classes[label])
        lines: list[Working] = [
            accuracy_line(right, len(samples)),
            [_("New sample"), "→", Result(name)],
        ]
        ends = [each for each in arrivals if not each.node.children]
        if len(ends) > 1:
            votes = summed(
                f"{weight(each.subset.weights[0])} × {weight(each.node.probabilities[label])}"
                for each in ends
            )
            lines.append(f"p({name}) = {votes} = {weight(probabilities[label])}")
        if stage.on_canvas:
            marks, hint = [self._handle(query, name)], _("Drag the new sample")
            first = stage.canvas_figure(GROWN, None, marks, self.predicted, hint)
        else:
            first = self._rows_by_leaf(ask=True)
        tree = stage.tree_figure(GROWN, {each.node for each in arrivals})
        bars = stage.class_bars(_("The new sample's class probabilities"), probabilities, label)
        crowded = tree.x.length > WIDEST_BESIDE_ROWS and not stage.on_canvas
        notes, offers = self._overfitting()
        depth = max(leaf.depth for leaf in self.leaves)
        return Page(
            _("The finished tree"),
            _(
                "It has {leaves} {leaves:leaf|leaves}, and its longest path asks {depth} "
                "{depth:question|questions}. The new sample's way is marked.",
                leaves=len(self.leaves),
                depth=depth,
            ),
            [tree] if crowded else [first, tree, bars],
            [Formula("", lines)],
            self.query_table(query),
            values={"leaves": len(self.leaves), "depth": depth, "accuracy": right / len(samples)},
            notes=notes,
            offers=[*offers, OWN_CHOICE] if stage.forced else offers,
        )

    def _answer(self, query: Floats, node: Node) -> str:
        split = node.split
        column, value = self.samples.features[split.attribute], query[split.attribute]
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
            branch=self.wording.branch(split, branch),
        )

    def _overfitting(self) -> tuple[list[str], list[Offer]]:
        lonely = sum(0 < leaf.counts.sum() <= 2 for leaf in self.leaves)
        if len(self.samples) < 50 or lonely < 5:
            return [], []
        note = _(
            "{n} leaves hold only one or two rows: the tree may be memorising noise, and is "
            "likely to do worse on new data.",
            n=lonely,
        )
        deep = any(leaf.depth > 3 for leaf in self.leaves)
        return [note], [Offer(Text("Limit the depth to 3"), (MAX_DEPTH.to(3),))] if deep else []

    def _rows_on_the_way(self, query: Floats, node: Node) -> Figure:
        stage, subset = self.stage, self.stage.subset(node)
        if stage.on_canvas:
            marks = [stage.partition.outline(node), self._handle(query, "?")]
            return stage.canvas_figure(GROWN, subset, marks, hint=_("Drag the new sample"))
        groups = [stage.group(_("rows that went this way"), subset, measured=False)]
        if len(others := np.delete(np.arange(len(self.samples)), subset.rows)):
            groups.append(Group(_("other rows"), others, dimmed=True))
        attribute = node.split.attribute if node.children else None
        return stage.rows_figure(str(self.samples.dataset.title), groups, attribute, ask=True)

    def _rule_bars(self) -> Figure:
        sizes = np.array([leaf.counts.sum() for leaf in self.leaves])
        largest = np.sort(np.argsort(-sizes, kind="stable")[:MOST_RULE_BARS]).tolist()
        bars = [
            Bar(
                _("rule {n}", n=index + 1),
                sizes[index],
                weight(sizes[index]),
                self.samples.color(self.leaves[index].label),
            )
            for index in largest
        ]
        title = _("Rows under each rule")
        if len(bars) < len(sizes):
            title = _("Rows under the {n} largest rules", n=len(bars))
        return bar_chart("rules", title, bars, len(self.samples))

    def _rows_by_leaf(self, *, ask: bool = False) -> Figure:
        stage = self.stage
        groups: list[Group] = []
        for number, leaf in enumerate(self.leaves, 1):
            if not leaf.counts.any():
                continue
            # Past the groups that can be shown, only their number matters.
            subset = stage.subset(leaf if len(groups) < MOST_GROUPS else self.model.root_)
            heading = f"{number}. {self.rule(leaf, 2)} → {self.samples.classes[leaf.label]}"
            groups.append(Group(heading, subset.rows, subset.weights))
        return stage.rows_figure(_("The rows in each leaf"), groups, ask=ask)

    def _handle(self, query: Floats, label: str) -> Mark:
        canvas = self.stage.lesson.canvas

        def drag(to: Point) -> tuple[Change, ...]:
            moved = np.array(canvas.moved(query, to))
            return (QUERY.to(spell_sample(self.samples.features, moved)),)

        place = np.where(np.isnan(query), canvas.centre, query)[canvas.shown]
        return Handle("query", Point.of(place), drag, label)

    def query_table(self, query: Floats, node: Node | None = None) -> Table:
        """Of many features, those that the tree asks this sample about come first."""
        asked = node.split.attribute if node is not None and node.children else None
        tested = [
            each.node.split.attribute for each in self.model.walk([query]) if each.node.children
        ]
        wanted = dict.fromkeys([*([] if asked is None else [asked]), *tested, *range(len(query))])
        features = self.samples.features
        rows = [
            TableRow(
                [str(features[each].name), cell_text(features[each], query[each])],
                current=each == asked,
            )
            for each in sorted(list(wanted)[:MOST_FEATURES])
        ]
        more = len(query) - len(rows)
        footer = _("… and {n} more {n:feature|features}", n=more) if more else ""
        return Table([_("New sample"), ""], rows, footer=footer)
