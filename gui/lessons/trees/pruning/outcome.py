"""A finished tree, pruned or not, and the pages that set such trees side by side."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from algorithms.trees import DecisionTree
from algorithms.trees.node import Node
from algorithms.trees.pruning import cut_back
from algorithms.trees.tree import Choice, majority
from gui.kit.lines import accuracy_line
from gui.lessons.trees.pruning.course import Pruned
from gui.lessons.trees.pruning.figures import PruningFigures
from gui.lessons.trees.pruning.settings import BY_HAND, TABLE_4_2, TIE_ORDER
from gui.page.bars import Bar, bar_chart
from gui.page.color import FOCUS, MODEL, MUTED
from gui.page.figure import Figure
from gui.page.numbers import percent
from gui.page.page import Formula, Offer, Page, Quantity, Table, TableRow
from gui.page.parameters import Change
from gui.text import Listing, Text, _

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


def side_by_side(outcomes: Sequence[Outcome], root: Choice) -> Page:
    """The unpruned tree, and what each method made of it."""
    figures = outcomes[0].figures
    trees = []
    for each in outcomes:
        tree = figures.tree(each.tree, ghosts=False)
        title = f"{each.name}  {percent(each.validation_accuracy)}"
        # By its levels, and about one more for its title.
        trees.append(replace(tree, title=title, weight=tree.y.length + 1))
    best = max(each.validation_right for each in outcomes)
    leaders = [each for each in outcomes if each.validation_right == best]
    simplest = min(leaders, key=lambda each: each.leaves)
    caption = _("The tree that does best on the validation rows: {name}.", name=simplest.name)
    if len(leaders) > 1:
        caption = _(
            "These do equally well on the validation rows: {names}. The simplest has {leaves} "
            "{leaves:leaf|leaves}.",
            names=Listing(each.name for each in leaders),
            leaves=simplest.leaves,
        )
    notes, offers = _root_tie(figures, root)
    return Page(
        _("The three trees"),
        caption,
        trees,
        table=_scores(outcomes),
        values={"validation_accuracy": [each.validation_accuracy for each in outcomes]},
        notes=notes,
        offers=offers,
    )


def _root_tie(figures: PruningFigures, root: Choice) -> tuple[list[str], list[Offer]]:
    """The likeliest reason why a student's own program grows other trees."""
    names = list(dict.fromkeys(figures.samples.names[each.split.attribute] for each in root.best))
    if len(names) == 1:
        return [], []
    note = _(
        "These attributes tie at the root: {names}. A program that breaks the tie another way "
        "grows other trees, and is just as right.",
        names=Listing(names),
    )
    label = Text("Give the tie to {name}", name=names[1])
    return [note], [Offer(label, (TIE_ORDER.to(names[1].original),))]


def _scores(outcomes: Sequence[Outcome], current: Outcome | None = None) -> Table:
    rows = []
    for each in outcomes:
        accuracies = map(percent, (each.training_accuracy, each.validation_accuracy))
        rows.append(
            TableRow([str(each.name), str(each.leaves), *accuracies], current=each is current)
        )
    return Table(["", _("leaves"), _("training"), _("validation")], rows)


def comparison(outcomes: Sequence[Outcome], by_hand: Collection[int]) -> Page:
    """The last outcome is the model. A click on its tree prunes a node or grows it back."""
    final = outcomes[-1]
    figures = final.figures

    def click(node: Node) -> tuple[Change, ...]:
        numbers = sorted({*by_hand} ^ {figures.numbers[node]})
        return (BY_HAND.to(tuple(map(float, numbers)) or None),)

    bars = []
    for each in outcomes:
        share, current = each.validation_accuracy, each is final
        bars.append(
            Bar(str(each.name), share, percent(share), MODEL if current else MUTED, current)
        )
    right = final.validation_right
    note = _(
        "These rows chose the pruning, so their accuracy flatters the pruned tree. A fair "
        "estimate needs a third set of rows."
    )
    return Page(
        _("Prune it yourself"),
        _(
            "Shown here: {name}. Click a node, and see what the validation rows make of it.",
            name=final.name,
        ),
        [
            figures.first(final.tree),
            figures.tree(final.tree, click=click),
            bar_chart("outcomes", _("Validation accuracy"), bars, 1),
        ],
        [Formula("", [accuracy_line(right, len(figures.validation), _("Validation accuracy"))])],
        _scores(outcomes, final),
        values=final.summary(),
        quantities=[]
        if by_hand
        else printed(figures, "validation accuracy", _("Validation accuracy"), right),
        notes=[note] * (len(outcomes) > 1),
        offers=[Offer(Text("Undo my pruning"), (BY_HAND.to(None),))] if by_hand else [],
    )
