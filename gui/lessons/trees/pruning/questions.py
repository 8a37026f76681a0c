"""What "Try it first" asks in the pruning lesson."""

import numpy as np

from gui import kit
from gui.engine.row_cards import MOST_SHORT_LINES, cell_text
from gui.kit.trees.diagram_layout import ON_THE_BOARD, Layout
from gui.lessons.trees.pruning import figures
from gui.lessons.trees.pruning.history import History, PrunedTree
from gui.lessons.trees.pruning.settings import ON_TIES
from gui.lessons.trees.pruning.state import State
from gui.page.arithmetic import fraction
from gui.text import _

MOST_COUNTED = 12  # validation rows that can be sent down a tree by hand


def can_be_counted(lesson: State, tree: PrunedTree) -> bool:
    """There are few validation rows, and each can be followed to a single leaf that is shown."""
    if len(lesson.validation) > MOST_COUNTED:
        return False
    if _shows_every_feature(lesson):
        return not np.isnan(lesson.validation.X).any()
    layout = _from_the_root(lesson, tree)
    is_whole = all((subset.weights == 1).all() for subset in layout.subsets.values())
    return is_whole and not any(map(layout.is_folded, layout.visible))


def _shows_every_feature(lesson: State) -> bool:
    return lesson.on_canvas and len(lesson.samples.features) == 2


def _from_the_root(lesson: State, tree: PrunedTree) -> Layout:
    return Layout(lesson.tree, lesson.validation, tree, lesson.tree.root_, ON_THE_BOARD)


def _validation_table(lesson: State, tree: PrunedTree) -> kit.Table:
    """Every row, with the features that this tree asks about."""
    validation, nodes = lesson.validation, _from_the_root(lesson, tree).visible
    asked = sorted({node.split.attribute for node in nodes if tree.is_split(node)})
    columns = [validation.features[attribute] for attribute in asked]

    def cells(sample: int) -> list[str]:
        values = [cell_text(column, column.values[validation.rows[sample]]) for column in columns]
        return [
            validation.row_label(sample),
            *values,
            str(validation.classes[validation.y[sample]]),
        ]

    headers = ["#", *(str(column.name) for column in columns), _("Class")]
    return kit.table(headers, len(validation), cells, shown=MOST_COUNTED)


def _count_right(lesson: State, tree: PrunedTree) -> kit.Question:
    shown, table = figures.tree_and_rows(lesson, tree, judged=False), None
    lists_every_row = not lesson.on_canvas and len(lesson.validation) <= MOST_SHORT_LINES
    is_plain = lists_every_row and ON_THE_BOARD.holds(lesson.tree)
    if not (is_plain or _shows_every_feature(lesson)):
        whole = figures.pruned_tree(
            lesson, tree, judged=False, keeps_pruned=False, focus=lesson.tree.root_
        )
        shown, table = [whole], _validation_table(lesson, tree)
    return kit.TypeNumber(
        _("How many of the {n} validation rows does this tree get right?", n=len(tree.labels)),
        _("Send each row down to its leaf, and compare the leaf's class with the row's own."),
        shown,
        table=table,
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
    if can_be_counted(lesson, whole.tree):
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
    trial, total = history.trials[index], len(lesson.validation)
    givens: list[kit.Working] = [
        _("Validation accuracy"),
        [_("before"), "=", fraction(trial.before, total)],
        [_("after"), "=", fraction(trial.after, total)],
    ]
    hint = _("A change is made only if the accuracy strictly rises.")
    if lesson.settings[ON_TIES] and not history.is_pre_pruning:
        hint = _("A change is made unless the accuracy falls.")
    return kit.ChooseOne(
        _("Does node {n} end up as a leaf or as a split?", n=lesson.node_numbers[trial.node]),
        hint,
        figures.tree_and_rows(lesson, history.tree_at(index, changed=True)),
        formulas=[kit.Formula("", givens)],
        options=[_("A leaf"), _("A split")],
        right={int(history.ends_as_split(trial))},
    )
