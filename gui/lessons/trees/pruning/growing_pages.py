"""The pages before any pruning: the two sets of rows, the tree's growth, and its two scores."""

import numpy as np

from algorithms.trees.criteria import Criterion
from algorithms.trees.tree import Choice
from gui import kit
from gui.kit.trees.growth import Growth
from gui.lessons.trees.pruning import figures
from gui.lessons.trees.pruning.state import Outcome, State
from gui.lessons.trees.shared import figures as shared
from gui.lessons.trees.shared import scores
from gui.text import Listing, _


def divide(lesson: State) -> kit.Page:
    samples, validation, canvas = lesson.samples, lesson.validation, lesson.canvas
    if lesson.on_canvas:
        shown = [figures.with_legend(lesson, canvas.figure([canvas.points()]))]
    else:
        everything = kit.Group("", np.arange(len(samples)))
        training = shared.row_cards(samples).figure(_("Training set"), [everything])
        shown = [training, figures.validation_rows(lesson)]
    total = len(samples) + len(validation)
    sum_of_sets = _(
        "{total} rows = {training} to train + {validation} to validate",
        total=total,
        training=len(samples),
        validation=len(validation),
    )
    note = _(
        "No row of the table is held out, so a share of each class is drawn by lot. Hold "
        "rows out in the table to choose them yourself."
    )
    return kit.Page(
        _("Set some rows aside"),
        _("The tree grows on the training rows alone. The validation rows will judge it."),
        shown,
        [kit.Formula("", [sum_of_sets])],
        values={"validation_rows": validation.rows + 1},
        notes=[note] if lesson.drawn_by_lot else [],
    )


def split(lesson: State, choice: Choice) -> kit.Page:
    node, growth = choice.node, Growth(choice.node, decided=True)
    caption = _("It is the best split here. The tree grows on until every leaf stops by itself.")
    if choice.criterion is Criterion.GAIN_RATIO:  # a longer bar may have too little gain
        caption = _(
            "Among the splits with at least the average gain, it has the highest gain ratio."
        )
    if len(choice.best) > 1:
        caption = _(
            "These splits tie: {names}. The first is taken.",
            names=Listing(lesson.wording.split(each.split) for each in choice.best),
        )
    return kit.Page(
        _("Split on {name}", name=lesson.wording.split(node.split)),
        caption,
        [figures.growing(lesson, growth)[0], scores.final_bars(lesson, choice).untouchable()],
        scores.formulas(lesson, choice, choice.chosen)[-1:],
        values=scores.values_with_branches(lesson, choice),
    )


def fit(lesson: State, whole: Outcome) -> kit.Page:
    return kit.Page(
        _("The unpruned tree"),
        _(
            "Its {leaves} {leaves:leaf is|leaves are} shaped to fit the training rows, chance "
            "details and all.",
            leaves=whole.leaves,
        ),
        figures.growing(lesson),
        [kit.Formula("", [kit.accuracy_line(whole.training_right, len(lesson.samples))])],
        values={"leaves": whole.leaves, "accuracy": whole.training_accuracy},
    )


def validate(lesson: State, whole: Outcome) -> kit.Page:
    caption = _(
        "It does at least as well on rows that it has never seen, so there may be little to prune."
    )
    if whole.validation_accuracy() < whole.training_accuracy:
        caption = _("On rows that it has never seen it does worse: a sign that it has overfitted.")
    return kit.Page(
        _("Send the validation rows down"),
        caption,
        figures.tree_and_rows(lesson, whole.tree),
        [lesson.accuracy_formula(whole.tree)],
        values={"validation_accuracy": whole.validation_accuracy()},
        quantities=lesson.printed(lesson.right(whole.tree)),
    )
