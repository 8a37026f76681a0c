"""What "Try it first" asks in the pruning lesson."""

from gui import kit
from gui.lessons.trees.pruning import figures
from gui.lessons.trees.pruning.history import History, PrunedTree
from gui.lessons.trees.pruning.settings import ON_TIES
from gui.lessons.trees.pruning.state import State
from gui.text import _

MOST_COUNTED = 12  # validation rows that can be sent down a tree by hand


def _count_right(lesson: State, tree: PrunedTree) -> kit.Question:
    return kit.TypeNumber(
        _("How many of the {n} validation rows does this tree get right?", n=len(tree.labels)),
        _("Send each row down to its leaf, and compare the leaf's class with the row's own."),
        figures.tree_and_rows(lesson, tree, judged=False),
        value=lesson.right(tree),
        counted=True,
    )


def fit(lesson: State) -> kit.Question:
    return kit.TypeNumber(
        _("How many of the {n} training rows does the tree get right?", n=len(lesson.samples)),
        _("A leaf stops growing only when its rows agree, or cannot be told apart."),
        figures.growing(lesson),
        value=lesson.outcomes["none"].training_right,
        counted=True,
    )


def validate(lesson: State) -> kit.Question:
    whole = lesson.outcomes["none"]
    if len(lesson.validation) <= MOST_COUNTED:
        return _count_right(lesson, whole.tree)
    return kit.ChooseOne(
        _("Will the validation accuracy be below the training accuracy?"),
        _("Which rows were the small leaves made for?"),
        figures.growing(lesson),
        options=[_("Yes, below"), _("No, at least as high")],
        right={int(whole.validation_accuracy() >= whole.training_accuracy)},
    )


def attempt(lesson: State, history: History, index: int) -> kit.Question:
    return _count_right(lesson, history.tree_at(index, changed=True))


def decision(lesson: State, history: History, index: int) -> kit.Question:
    trial = history.trials[index]
    hint = _("A change is made only if the accuracy strictly rises.")
    if lesson.settings[ON_TIES] and not history.is_pre_pruning:
        hint = _("A change is made unless the accuracy falls.")
    return kit.ChooseOne(
        _("Does node {n} end up as a leaf or as a split?", n=lesson.node_numbers[trial.node]),
        hint,
        figures.tree_and_rows(lesson, history.tree_at(index, changed=True)),
        formulas=[lesson.trial_formula(trial)],
        options=[_("A leaf"), _("A split")],
        right={int(history.ends_as_split(trial))},
    )
