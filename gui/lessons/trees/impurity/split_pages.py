"""The pages of one split: its branches, their weighted impurity, and what it gains."""

from dataclasses import replace

import numpy as np

from algorithms.trees import Split
from algorithms.trees.splits import TIE, Candidate
from algorithms.trees.tree import Choice
from gui import kit
from gui.lessons.trees.impurity import figures
from gui.lessons.trees.impurity.state import State, filled_branches
from gui.lessons.trees.shared import figures as shared
from gui.lessons.trees.shared import quantities, scores
from gui.lessons.trees.shared.growth import GROWN
from gui.lessons.trees.shared.wording import missing_value_notes, weight
from gui.page.arithmetic import fixed, stated
from gui.text import Text, _


def divide(lesson: State, choice: Choice) -> kit.Page:
    split, branches = choice.chosen.split, filled_branches(choice.chosen)
    named = {lesson.wording.condition(split, each): branches[each] for each in branches}
    blocks = figures.branch_blocks(lesson, choice.chosen, measured=0)
    return kit.Page(
        _("Split on {name}", name=lesson.wording.split(split)),
        _("A question divides the set. It is a good one if the parts are purer than the whole."),
        [_rows(lesson, choice), blocks, figures.stump(lesson)],
        table=shared.branch_table(lesson, split, branches),
        values={"branches": named},
    )


def one_branch(lesson: State, choice: Choice, position: int, branch: int) -> kit.Page:
    """`position` counts only the branches that have rows."""
    chosen, measure = choice.chosen, lesson.measure
    counts, name = chosen.counts[:, branch], lesson.wording.condition(chosen.split, branch)
    value, shown = float(measure.of(counts)), lesson.impurity_text(counts)
    column, printed = lesson.samples.features[chosen.split.attribute], []
    if column.categories is not None:
        category = column.categories[int(chosen.split.values[branch])]
        key = f"{measure.name}({column.name.original}={category.original})"
        printed.append(kit.Quantity(key, measure.name, value, shown))
    blocks = figures.branch_blocks(lesson, chosen, position + 1, position)
    return kit.Page(
        _("{node}: {impurity}", node=name, impurity=f"{measure.name} = {shown}"),
        _(
            "This branch has {n} of the {total} rows. Its block is as wide as that share and "
            "as high as its impurity.",
            n=weight(counts.sum()),
            total=weight(chosen.counts.sum()),
        ),
        [_rows(lesson, choice), blocks, figures.stump(lesson, branch)],
        [measure.formula(counts)],
        values={"branch": name, "impurity": value},
        quantities=printed,
    )


def average(lesson: State, choice: Choice) -> kit.Page:
    chosen = choice.chosen
    line = stated(_("Impurity after the split"), fixed(chosen.after))
    blocks = figures.branch_blocks(lesson, chosen, averaged=True)
    return kit.Page(
        _("Weigh the branches"),
        _(
            "The blocks' whole area is the impurity after the split. A large branch counts "
            "for more than a small one."
        ),
        [_rows(lesson, choice), blocks, figures.stump(lesson)],
        [kit.Formula("", [line]), *scores.formulas(lesson, choice, chosen)],
        values={"before": chosen.before, "after": chosen.after, "gain": chosen.gain},
        quantities=quantities.of_candidate(lesson, choice, chosen),
        notes=_notes(lesson, chosen),
    )


def compare(lesson: State, choice: Choice) -> kit.Page:
    chosen, best, offers = choice.chosen, choice.best[0], []
    caption = _("No other split removes more impurity, so a tree would begin with it.")
    if chosen.sees_one_class:
        caption = _(
            "The rows that have a value are all of one class, so a tree would not make this split."
        )
    if chosen.gain < best.gain - TIE:
        caption = _(
            "A tree would rather begin with {name}, which removes more impurity.",
            name=lesson.wording.split(best.split),
        )
        changes = lesson.forcing(choice.node, Split(best.split.attribute))
        offers.append(kit.Offer(Text("Take the best split"), changes))
    if chosen.split.threshold is None:
        second = figures.branch_blocks(lesson, chosen, averaged=True)
    else:
        second = _impurity_by_threshold(lesson, choice, chosen.split.threshold)
    branches = filled_branches(chosen)
    few = len(branches) <= shared.MOST_BRANCHES
    return kit.Page(
        _("Try other splits"),
        caption,
        [_rows(lesson, choice), second, replace(scores.final_bars(lesson, choice), weight=1.2)],
        scores.formulas(lesson, choice, chosen),
        shared.branch_table(lesson, chosen.split, branches) if few else None,
        values={"gain": chosen.gain, "best": lesson.wording.split(best.split)},
        notes=_notes(lesson, chosen),
        offers=offers,
    )


def _notes(lesson: State, chosen: Candidate) -> list[str]:
    notes = missing_value_notes(lesson.wording, chosen)
    alone = np.count_nonzero(chosen.counts.sum(axis=0) == 1)
    if alone > max(len(lesson.samples) / 2, 4):
        notes.append(
            _(
                "Most rows have a branch to themselves. Such a branch is pure, yet says "
                "nothing about a new sample. C4.5's gain ratio corrects for this."
            )
        )
    return notes


def _rows(lesson: State, choice: Choice) -> kit.Figure:
    if lesson.on_canvas and choice.chosen.split.attribute in lesson.canvas.shown:
        return shared.canvas_with_grip(lesson, GROWN, choice)
    return shared.rows_by_branch(lesson, choice.node, choice.chosen.split)


def _impurity_by_threshold(lesson: State, choice: Choice, threshold: float) -> kit.Figure:
    split, place = choice.chosen.split, (threshold, choice.chosen.after)
    sweep = lesson.sweep(choice.node, split.attribute)
    xy = np.column_stack([sweep.thresholds, sweep.after])
    marks = [
        kit.Curve("scores", xy, color=kit.MODEL, dots=len(xy) <= 30),
        kit.Handle("threshold", place, lambda to: shared.cut_near(lesson, choice, to.x)),
    ]
    x = kit.Axis.around(lesson.wording.attribute(split), sweep.values)
    y = kit.Axis.around(lesson.measure.name, np.append(sweep.after, sweep.before))
    return kit.Figure("sweep", _("The impurity left by each cut"), x, y, marks, weight=1.6)
