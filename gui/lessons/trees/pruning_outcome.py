"""A finished tree, pruned or not, and the page that sets such trees side by side."""

from collections.abc import Collection, Sequence
from functools import cached_property

import numpy as np

from algorithms.trees import DecisionTree
from algorithms.trees.node import Node
from algorithms.trees.pruning import cut_back
from algorithms.trees.tree import majority
from gui.lessons.phrases import accuracy_line
from gui.lessons.trees.pruning_course import Pruned
from gui.lessons.trees.pruning_figures import PruningFigures
from gui.lessons.trees.pruning_settings import BY_HAND, TABLE_4_2
from gui.page.bars import Bar, bar_chart
from gui.page.color import FOCUS, MODEL, MUTED
from gui.page.figure import Figure
from gui.page.numbers import percent
from gui.page.page import Formula, Offer, Page, Quantity, Table, TableRow
from gui.page.parameters import Change
from gui.text import Text, _

ACCURACY = r"\mathrm{acc} = \frac{1}{|V|} \sum_{(x, y) \in V} [\,T(x) = y\,]"


class Outcome:
    """Each part is worked out when first needed."""

    def __init__(self, figures: PruningFigures, name: Text, splits: Collection[Node]) -> None:
        self.figures, self.name, self.splits = figures, name, splits

    @cached_property
    def model(self) -> DecisionTree:
        return cut_back(self.figures.stage.model, self.splits)

    @cached_property
    def tree(self) -> Pruned:
        labels = majority(self.figures.pruner.probabilities(self.splits))
        return Pruned(splits=self.splits.__contains__, labels=labels)

    @cached_property
    def leaves(self) -> int:
        return sum(not node.children for node in self.model.nodes_)

    @cached_property
    def training_right(self) -> int:
        samples = self.figures.samples
        if np.isnan(samples.X).any():
            return int(np.count_nonzero(self.model.predict(samples.X) == samples.y))
        # With no missing value each row is in just one leaf, which has already counted it.
        leaves = (node for node in self.model.nodes_ if not node.children)
        return round(sum(leaf.counts[leaf.label] for leaf in leaves))

    @property
    def validation_right(self) -> int:
        return self.figures.right(self.tree.labels)

    @property
    def training_accuracy(self) -> float:
        return self.training_right / len(self.figures.samples)

    @property
    def validation_accuracy(self) -> float:
        return self.validation_right / len(self.figures.validation)

    def summary(self) -> dict[str, object]:
        return {
            "leaves": self.leaves,
            "accuracy": self.training_accuracy,
            "validation_accuracy": self.validation_accuracy,
        }


def printed(figures: PruningFigures, key: str, label: str, right: int) -> list[Quantity]:
    """Sevenths turn up on other trees too, so only the book's own tree is set beside the book."""
    stage = figures.stage
    root = stage.model.root_
    if not root.children or tuple(figures.validation.rows.tolist()) != TABLE_4_2:
        return []
    name = figures.samples.names[root.split.attribute].original
    if name != "脐部" or stage.model.algorithm != "id3":
        return []
    share = right / len(TABLE_4_2)
    return [Quantity(key, label, share, stage.lesson.digits.fixed(share))]


def accuracy_bars(outcome: Outcome, *, validated: bool = True) -> Figure:
    fitted, judged = outcome.training_accuracy, outcome.validation_accuracy
    bars = [
        Bar(_("training"), fitted, percent(fitted), MODEL),
        Bar(_("validation"), judged, percent(judged), FOCUS)
        if validated
        else Bar(_("validation"), None, "?"),
    ]
    return bar_chart("scores", _("Accuracy"), bars, 1)


def comparison(outcomes: Sequence[Outcome], by_hand: Collection[int]) -> Page:
    """The last outcome is the model. A click on its tree prunes a node or grows it back."""
    final = outcomes[-1]
    figures = final.figures

    def click(node: Node) -> tuple[Change, ...]:
        numbers = sorted({*by_hand} ^ {figures.numbers[node]})
        return (BY_HAND.to(tuple(map(float, numbers)) or None),)

    bars, rows = [], []
    for each in outcomes:
        share, current = each.validation_accuracy, each is final
        bars.append(
            Bar(str(each.name), share, percent(share), MODEL if current else MUTED, current)
        )
        cells = [str(each.name), str(each.leaves), percent(each.training_accuracy), percent(share)]
        rows.append(TableRow(cells, current=current))
    right = final.validation_right
    note = _(
        "These rows chose the pruning, so their accuracy flatters the pruned tree. A fair "
        "estimate needs a third set of rows."
    )
    return Page(
        _("The result: {name}", name=final.name),
        _("Now prune it yourself: click a node, and see what the validation rows make of it."),
        [
            figures.first(final.tree),
            figures.tree(final.tree, click=click),
            bar_chart("outcomes", _("Validation accuracy"), bars, 1),
        ],
        [Formula("", [accuracy_line(right, len(figures.validation), _("Validation accuracy"))])],
        Table(["", _("leaves"), _("training"), _("validation")], rows),
        values=final.summary(),
        quantities=[]
        if by_hand
        else printed(figures, "validation accuracy", _("Validation accuracy"), right),
        notes=[note] * (len(outcomes) > 1),
        offers=[Offer(Text("Undo my pruning"), (BY_HAND.to(None),))] if by_hand else [],
    )
