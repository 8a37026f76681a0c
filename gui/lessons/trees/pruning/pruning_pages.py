"""The pages of one pruning method: where it starts, each change that it tries, where it ends."""

from algorithms.trees.pruning import Trial
from gui import kit
from gui.kit.trees.wording import class_tie_notes
from gui.lessons.trees.pruning import figures
from gui.lessons.trees.pruning.history import History
from gui.lessons.trees.pruning.settings import ON_TIES
from gui.lessons.trees.pruning.state import Outcome, State
from gui.text import Text, _

MOST_LISTED = 5


def start(lesson: State, history: History) -> kit.Page:
    tree = history.tree_at(0, changed=False)
    title, notes = _("Start from the whole tree"), []
    caption = _("Post-pruning works from the deepest split up, and tries a leaf in place of each.")
    if history.is_pre_pruning:
        title, notes = _("Start from a single leaf"), class_tie_notes([lesson.tree.root_])
        caption = _(
            "Pre-pruning grows the tree afresh, but lets a node split only if the validation "
            "accuracy rises."
        )
    return kit.Page(
        title,
        caption,
        figures.tree_and_rows(lesson, tree),
        [lesson.accuracy_formula(tree)],
        values={"validation_accuracy": history.start.right / len(lesson.validation)},
        notes=notes,
    )


def attempt(lesson: State, history: History, index: int) -> kit.Page:
    trial = history.trials[index]
    node, number = trial.node, lesson.node_numbers[trial.node]
    if history.is_pre_pruning:
        name = lesson.wording.split(node.split)
        title = _("Node {n}: try the split on {name}", n=number, name=name)
        caption = _(
            "Each branch becomes a leaf with the majority class of its training rows, or of "
            "its parent's if it has none."
        )
        attribute = lesson.samples.names[node.split.attribute].original
        printed = lesson.printed(trial.before, f"{attribute} before", _("before"))
        printed += lesson.printed(trial.after, f"{attribute} after", _("after"))
    else:
        title = _("Node {n}: try a leaf", n=number)
        caption = _(
            "The whole subtree is replaced by a leaf for “{name}”, the majority class of its "
            "training rows.",
            name=lesson.samples.classes[node.label],
        )
        printed = lesson.printed(trial.after, f"accuracy with node {number} as a leaf", _("after"))
    return kit.Page(
        title,
        caption,
        figures.tree_and_rows(lesson, history.tree_at(index, changed=True)),
        [lesson.trial_formula(trial)],
        values=_values(lesson, trial),
        quantities=printed,
        notes=class_tie_notes(node.children if history.is_pre_pruning else [node]),
    )


def decision(lesson: State, history: History, index: int) -> kit.Page:
    trial, offers = history.trials[index], []
    number = lesson.node_numbers[trial.node]
    if history.is_pre_pruning:
        made, refused = _("Node {n} splits", n=number), _("Node {n} stays a leaf", n=number)
    else:
        made, refused = _("Node {n} is pruned", n=number), _("Node {n} keeps its split", n=number)
    if trial.after > trial.before:
        caption = _("The validation accuracy rises, so the change is made.")
    elif trial.after < trial.before:
        caption = _("The validation accuracy would fall, so the change is taken back.")
    elif history.is_pre_pruning:
        caption = _("The accuracy would stay the same, and a split must earn its place.")
    elif trial.accepted:
        caption = _("The accuracy stays the same, so the simpler tree is taken.")
    else:
        caption = _(
            "The accuracy would stay the same. The book then keeps the split, though Occam's "
            "razor would prune it."
        )
        offers.append(kit.Offer(Text("Prune at equal accuracy"), (ON_TIES.to(True),)))
    tree = history.tree_at(index, changed=trial.accepted)
    return kit.Page(
        made if trial.accepted else refused,
        caption,
        [figures.leading(lesson, tree), figures.accuracy_curve(lesson, history, index + 1)],
        [lesson.trial_formula(trial)],
        values={**_values(lesson, trial), "accepted": trial.accepted},
        offers=offers,
    )


def end(lesson: State, history: History, outcome: Outcome) -> kit.Page:
    title = _("The post-pruned tree")
    caption = _(
        "Each split was judged together with all that grew below it. The price is growing "
        "the whole tree first."
    )
    if history.is_pre_pruning:
        title = _("The pre-pruned tree")
        caption = _(
            "Nothing below a refused split needs to be grown. That is quick, but a split that "
            "only pays off further down is lost, and the tree may underfit."
        )
    return kit.Page(
        title,
        caption,
        [figures.leading(lesson, outcome.tree)],
        [lesson.accuracy_formula(outcome.tree)],
        _table(lesson, history) if history.trials else None,
        values=outcome.summary(),
        quantities=lesson.printed(lesson.right(outcome.tree)),
    )


def _values(lesson: State, trial: Trial) -> dict[str, object]:
    return {
        "node": lesson.node_numbers[trial.node],
        "attribute": lesson.samples.names[trial.node.split.attribute],
        "before": trial.before / len(lesson.validation),
        "after": trial.after / len(lesson.validation),
    }


def _table(lesson: State, history: History) -> kit.Table:
    """The last few decisions."""

    def cells(trial: Trial) -> list[str]:
        return [
            f"{lesson.node_numbers[trial.node]}  {lesson.wording.attribute(trial.node.split)}",
            kit.percent(trial.before / len(lesson.validation)),
            kit.percent(trial.after / len(lesson.validation)),
            _("A split") if history.ends_as_split(trial) else _("A leaf"),
        ]

    headers, trials = [_("node"), _("before"), _("after"), _("decision")], history.trials
    latest = trials[-MOST_LISTED:]
    return kit.table(headers, trials, cells, shown=latest, footer=lambda _n: "")
