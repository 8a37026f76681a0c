"""The pages that set the finished trees side by side."""

from collections.abc import Sequence
from dataclasses import replace

from algorithms.trees.node import Node
from algorithms.trees.tree import Choice
from gui import kit
from gui.lessons.trees.pruning import figures
from gui.lessons.trees.pruning.settings import BY_HAND, TIE_ORDER
from gui.lessons.trees.pruning.state import Outcome, State
from gui.text import Listing, Text, _


def side_by_side(lesson: State, root: Choice) -> kit.Page:
    """The unpruned tree, and what each method made of it."""
    outcomes, trees = list(lesson.outcomes.values()), []
    accuracies = [each.validation_accuracy() for each in outcomes]
    for outcome, accuracy in zip(outcomes, accuracies, strict=True):
        tree = figures.pruned_tree(lesson, outcome.tree, keeps_pruned=False)
        height = tree.y.length + 1  # its levels, and about one more for its title
        trees.append(replace(tree, title=f"{outcome.name}  {kit.percent(accuracy)}", weight=height))
    leaders = [each for each in outcomes if each.validation_accuracy() == max(accuracies)]
    simplest = min(leaders, key=lambda each: each.leaves)
    caption = _("The tree that does best on the validation rows: {name}.", name=simplest.name)
    if len(leaders) > 1:
        caption = _(
            "These do equally well on the validation rows: {names}. The simplest has {leaves} "
            "{leaves:leaf|leaves}.",
            names=Listing(each.name for each in leaders),
            leaves=simplest.leaves,
        )
    values = {"validation_accuracy": accuracies}
    page = kit.Page(_("The three trees"), caption, trees, table=_table(outcomes), values=values)
    # A tie at the root is the likeliest reason why a student's own program grows other trees.
    tied = list(dict.fromkeys(lesson.samples.names[each.split.attribute] for each in root.best))
    if len(tied) == 1:
        return page
    note = _(
        "These attributes tie at the root: {names}. A program that breaks the tie another way "
        "grows other trees, and is just as right.",
        names=Listing(tied),
    )
    label = Text("Give the tie to {name}", name=tied[1])
    return replace(page, notes=[note], offers=[kit.Offer(label, (TIE_ORDER.to(tied[1].original),))])


def prune_by_hand(lesson: State, outcomes: Sequence[Outcome]) -> kit.Page:
    """A click on the model's tree prunes a node or grows it back."""
    final, right, bars = lesson.final, lesson.right(lesson.final.tree), []

    def click(node: Node) -> tuple[kit.Change, ...]:
        numbers = sorted({*lesson.by_hand} ^ {lesson.node_numbers[node]})
        return (BY_HAND.to(tuple(map(float, numbers)) or None),)

    for each in outcomes:
        share, color = each.validation_accuracy(), kit.MODEL if each is final else kit.MUTED
        bars.append(kit.Bar(str(each.name), share, kit.percent(share), color, each is final))
    note = _(
        "These rows chose the pruning, so their accuracy flatters the pruned tree. A fair "
        "estimate needs a third set of rows."
    )
    line = kit.accuracy_line(right, len(lesson.validation), _("Validation accuracy"))
    return kit.Page(
        _("Prune it yourself"),
        _(
            "Shown here: {name}. Click a node, and see what the validation rows make of it.",
            name=final.name,
        ),
        [
            figures.validation_rows(lesson, final.tree),
            figures.pruned_tree(lesson, final.tree, click=click),
            kit.bar_chart("outcomes", _("Validation accuracy"), bars, 1),
        ],
        [kit.Formula("", [line])],
        _table(outcomes, final),
        values=final.summary(),
        quantities=[] if lesson.by_hand else lesson.printed(right),
        notes=[note] if len(outcomes) > 1 else [],
        offers=[kit.Offer(Text("Undo my pruning"), (BY_HAND.to(None),))] if lesson.by_hand else [],
    )


def _table(outcomes: Sequence[Outcome], current: Outcome | None = None) -> kit.Table:
    def cells(outcome: Outcome) -> list[str]:
        accuracies = (outcome.training_accuracy, outcome.validation_accuracy())
        return [str(outcome.name), str(outcome.leaves), *map(kit.percent, accuracies)]

    headers = ["", _("leaves"), _("training"), _("validation")]
    return kit.table(headers, outcomes, cells, current=current)
