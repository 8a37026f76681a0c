"""The pages of leaves and of the grown tree: its rules, a sample's path, its accuracy."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.trees.node import LeafReason, Node
from algorithms.trees.splits import UNKNOWN
from algorithms.trees.tree import Arrival, Leaf, majority
from gui.lessons.phrases import accuracy_line
from gui.lessons.row_cards import MOST_GROUPS, Group, cell_text
from gui.lessons.trees import quantities
from gui.lessons.trees.arithmetic import weight
from gui.lessons.trees.growth import Growth
from gui.lessons.trees.stage import Stage
from gui.lessons.trees.tree_settings import MAX_DEPTH, SPLITS
from gui.lessons.typed_sample import QUERY, spell_sample
from gui.page.figure import Figure
from gui.page.marks import Handle, Mark, Point
from gui.page.numbers import percent, summed
from gui.page.page import Formula, Offer, Page, Piece, Result, Table, TableRow
from gui.page.parameters import Change
from gui.text import Text, _

GROWN = Growth()
MOST_RULES = 12
MOST_FEATURES = 8


class FinishedPages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.samples, self.wording, self.model = (
            stage,
            stage.samples,
            stage.wording,
            stage.model,
        )

    @cached_property
    def leaves(self) -> list[Node]:
        return [node for node in self.model.nodes_ if not node.children]

    @cached_property
    def predicted(self) -> Integers:
        return self.model.predict(self.samples.X)

    def leaf(self, leaf: Leaf) -> Page:
        stage, node = self.stage, leaf.node
        name, growth, subset = (
            self.samples.classes[node.label],
            Growth(node, decided=True),
            stage.subset(node),
        )
        captions = {
            LeafReason.PURE: _(
                "Every row here is {name}, so there is nothing left to ask.", name=name
            ),
            LeafReason.EMPTY: _(
                "No training row has this value, so the leaf takes its parent's majority, {name}.",
                name=name,
            ),
            LeafReason.INDISTINGUISHABLE: _(
                "The rows differ in class but agree on every feature, so no question can part "
                "them. The majority, {name}, wins.",
                name=name,
            ),
            LeafReason.TOO_DEEP: _(
                "The greatest depth is reached, so the majority, {name}, wins.", name=name
            ),
            LeafReason.TOO_SMALL: _(
                "Too few rows are left to split, so the majority, {name}, wins.", name=name
            ),
        }
        tied = np.count_nonzero(np.isclose(node.probabilities, node.probabilities.max())) > 1
        voters = node.parent if leaf.reason is LeafReason.EMPTY and node.parent else node
        if stage.on_canvas:
            first = stage.canvas_figure(growth, subset)
        else:
            groups = [stage.group(self.wording.node(node), subset)]
            if node.parent is not None:
                others = np.setdiff1d(stage.subset(node.parent).rows, subset.rows)
                groups.append(Group(_("the parent's other rows"), others, dimmed=True))
            title = "  ∧  ".join(self.wording.conditions(node, 3)) or str(
                self.samples.dataset.title
            )
            first = stage.rows_figure(
                title, groups, node.parent.split.attribute if node.parent else None
            )
        title = _("Classes at this node") if voters is node else _("Classes at the parent")
        return Page(
            _("{node}: a leaf, {name}", node=self.wording.node(node), name=name),
            captions[leaf.reason],
            [first, stage.tree_figure(growth), stage.class_bars(title, voters.counts, node.label)],
            [stage.arithmetic.impurity_formula(voters.counts)],
            values={
                "node": self.wording.conditions(node, node.depth),
                "class": name,
                "reason": leaf.reason,
            },
            quantities=quantities.of_leaf(stage, node),
            notes=[
                _("The classes tie, and a tie goes to the later class, as the book's go to “good”.")
            ]
            if tied
            else [],
        )

    def rule(self, leaf: Node, most: int) -> str:
        return _(" and ").join(self.wording.conditions(leaf, most)) or _("always")

    def rules(self) -> Page:
        stage, leaves, classes = self.stage, self.leaves, self.samples.classes
        rows = [
            TableRow(
                [str(number), self.rule(leaf, 6), str(classes[leaf.label])],
                rows=self.samples.rows[stage.subset(leaf).rows],
            )
            for number, leaf in enumerate(leaves[:MOST_RULES], 1)
        ]
        headers = ["", _("If"), _("then")]

        def whole() -> list[list[str]]:
            numbered = enumerate(leaves, 1)
            return [
                headers,
                *(
                    [str(n), self.rule(leaf, leaf.depth), str(classes[leaf.label])]
                    for n, leaf in numbered
                ),
            ]

        more = len(leaves) - len(rows)
        footer = _("… and {n} more rules", n=more) if more else ""
        first = stage.canvas_figure(GROWN) if stage.on_canvas else self._rows_by_leaf()
        numbered = {leaf: number for number, leaf in enumerate(leaves, 1)}
        return Page(
            _("Read it as rules"),
            _(
                "Each path from the root to a leaf is one if-then rule, and every sample meets "
                "exactly one."
            ),
            [first, stage.tree_figure(GROWN, numbered=numbered)],
            table=Table(headers, rows, footer=footer, prose=True, whole=whole),
            values={"rules": len(leaves)},
        )

    def path(self, query: Floats, arrivals: Sequence[Arrival], index: int) -> Page:
        stage, node = self.stage, arrivals[index].node
        if node.children:
            split = node.split
            column, value = self.samples.features[split.attribute], query[split.attribute]
            branch = int(split.branches(np.array([value]))[0])
            title = _("Ask about {name}", name=column.name)
            caption = _(
                "The sample's {name} is unknown to the tree, so it goes down every branch in part.",
                name=column.name,
            )
            if branch != UNKNOWN:
                caption = _(
                    "The sample's {name} is {value}, so it takes the branch “{branch}”.",
                    name=column.name,
                    value=cell_text(column, value),
                    branch=self.wording.branch(split, branch),
                )
        else:
            name = self.samples.classes[node.label]
            title = _("It reaches a leaf: {name}", name=name)
            caption = _("The sample gets the class of the leaf that it ends in.")
            if sum(not each.node.children for each in arrivals) > 1:
                caption = _(
                    "This part of the sample, {share}, votes as the leaf's rows do.",
                    share=percent(arrivals[index].subset.weights[0]),
                )
        subset = stage.subset(node)
        if stage.on_canvas:
            marks = [stage.partition.outline(node), *self._handle(query, "?")]
            first = stage.canvas_figure(GROWN, subset, marks, hint=_("Drag the new sample"))
        else:
            others = Group(
                _("other rows"), np.delete(np.arange(len(self.samples)), subset.rows), dimmed=True
            )
            groups = [stage.group(_("rows that went this way"), subset, measured=False), others]
            attribute = node.split.attribute if node.children else None
            first = stage.rows_figure(
                str(self.samples.dataset.title),
                groups[: 1 + bool(len(others.samples))],
                attribute,
                ask=True,
            )
        lit = [each.node for each in arrivals[: index + 1]]
        return Page(
            title,
            caption,
            [first, stage.tree_figure(GROWN, lit, focus=node)],
            [Formula("", [[self.rule(node, 6)]] if node.parent else [])],
            self.query_table(query, node),
            values={
                "node": self.wording.conditions(node, node.depth),
                "weight": arrivals[index].subset.weights[0],
            },
        )

    def summary(self, query: Floats, arrivals: Sequence[Arrival]) -> Page:
        stage, samples = self.stage, self.samples
        right = int(np.count_nonzero(self.predicted == samples.y))
        probabilities = self.model.predict_proba([query])[0]
        label = int(majority(probabilities))
        name = str(samples.classes[label])
        lines: list[str | Sequence[Piece]] = [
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
            first = stage.canvas_figure(GROWN, None, self._handle(query, name), self.predicted)
        else:
            first = self._rows_by_leaf(ask=True)
        lonely = sum(0 < leaf.counts.sum() <= 2 for leaf in self.leaves)
        notes, offers = [], []
        if len(samples) >= 50 and lonely >= 5:
            notes.append(
                _(
                    "{n} leaves hold only one or two rows: the tree is memorising noise, and will "
                    "do worse on new data.",
                    n=lonely,
                )
            )
            offers.append(Offer(Text("Limit the depth to 3"), (MAX_DEPTH.to(3),)))
        if stage.forced:
            offers.append(Offer(Text("Let the algorithm choose"), (SPLITS.to(""),)))
        depth = max(leaf.depth for leaf in self.leaves)
        return Page(
            _("The finished tree"),
            _(
                "Leaves: {leaves}. Its depth is {depth}, so no sample is asked more questions "
                "than that.",
                leaves=len(self.leaves),
                depth=depth,
            ),
            [first, stage.tree_figure(GROWN)],
            [Formula("", lines)],
            self.query_table(query),
            values={"leaves": len(self.leaves), "depth": depth, "accuracy": right / len(samples)},
            notes=notes,
            offers=offers,
        )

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

    def _handle(self, query: Floats, label: str) -> list[Mark]:
        canvas = self.stage.lesson.canvas

        def drag(to: Point) -> tuple[Change, ...]:
            return (
                QUERY.to(spell_sample(self.samples.features, np.array(canvas.moved(query, to)))),
            )

        place = np.where(np.isnan(query), canvas.centre, query)[canvas.shown]
        return [Handle("query", Point.of(place), drag, label)]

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
        return Table(
            [_("New sample"), ""], rows, footer=_("… and {n} more features", n=more) if more else ""
        )
