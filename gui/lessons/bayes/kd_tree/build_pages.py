"""The pages that build a k-d tree: a node at a time at first, and then a level at a time."""

import numpy as np

from algorithms.neighbors.kd_tree import Subtree
from gui import kit
from gui.lessons.bayes.kd_tree import figures
from gui.lessons.bayes.kd_tree.cells import Cells
from gui.lessons.bayes.kd_tree.state import State
from gui.page.arithmetic import floor, log2, stated, worked
from gui.text import _

MOST_SPELLED = 9
MEDIAN = r"t = \mathrm{median}\ z_j"


def start(lesson: State) -> kit.Page:
    count = len(lesson.samples)
    depth = worked("h", floor(log2(count)), equals=lesson.model.depth())
    return kit.Page(
        _("One cell holds every row"),
        _("Halving the rows again and again gives a tree of depth h."),
        figures.uncut(lesson),
        [kit.Formula(r"h = \lfloor \log_2 m \rfloor", [[f"m = {count},", depth]])],
        values={"rows": count},
    )


def cut(lesson: State, subtree: Subtree) -> kit.Page:
    samples, model = lesson.samples, lesson.model
    name, median = samples.names[model.axis(subtree)], model.median(subtree)
    row = samples.row_label(model.row(subtree))
    if subtree.size == 1:
        title = _("Row {row} is a leaf", row=row)
        caption = _("It is alone in its cell, so its cut leaves no row on either side.")
        notes = []
    else:
        lower, upper = subtree.halves
        title = _("Cut at {name} = {value}", name=name, value=lesson.digits.short(median))
        caption = _(
            "Sort the cell's rows by {name}. The middle one, row {row}, becomes the node, with "
            "{lower} {lower:row|rows} in its left branch and {upper} in its right.",
            name=name,
            row=row,
            lower=lower.size,
            upper=upper.size,
        )
        axis_rule = _("The axes take turns, level by level.")
        if model.axis_rule == "variance":
            axis_rule = _("In this cell {name} has the largest variance.", name=name)
        notes = [*median_rule(subtree), axis_rule]

    def is_built(other: Subtree) -> bool:
        return (other.depth, other.low) <= (subtree.depth, subtree.low)

    return kit.Page(
        title,
        caption,
        figures.building(lesson, subtree, is_built, marked=True),
        [kit.Formula(MEDIAN, [_sorted_values(lesson, subtree), stated("t", median)])],
        values={"row": samples.rows[model.row(subtree)] + 1, "axis": name, "cut": median},
        notes=[*notes, *Cells(lesson.canvas, model).hidden_cut_notes(subtree)],
    )


def level(lesson: State, depth: int) -> kit.Page:
    count, focus = len(lesson.samples), lesson.model.root_
    for _depth in range(depth):
        focus = focus.halves[0]
    placed = min(2 ** (depth + 1) - 1, count)
    caption = _("Every cell of this level is cut at its own median, which halves its rows again.")
    if placed == count:
        caption = _(
            "Each remaining row is alone in its cell and becomes a leaf. The tree is complete."
        )
    tree = figures.building(lesson, focus, lambda other: other.depth <= depth)
    return kit.Page(
        _("Depth {depth}", depth=depth),
        caption,
        tree,
        [kit.Formula(MEDIAN, [[stated(_("Rows in the tree so far"), placed), f"/ {count}"]])],
        values={"depth": depth, "nodes": placed},
    )


def median_rule(subtree: Subtree) -> list[str]:
    """It differs from the usual median, which is the mean of the two."""
    return [_("Of two middle rows, the upper is taken.")] if subtree.size % 2 == 0 else []


def _sorted_values(lesson: State, subtree: Subtree) -> str:
    values = np.sort(lesson.samples.X[lesson.model.rows(subtree), lesson.model.axis(subtree)])
    middle, reach = subtree.size // 2, MOST_SPELLED // 2 if subtree.size <= MOST_SPELLED else 1
    first, last = max(middle - reach, 0), min(middle + reach + 1, subtree.size)
    shown = ["…"] * (first > 0) + [*map(lesson.digits.short, values[first:last])]
    return f"{lesson.axis_name(subtree)}:  " + " ≤ ".join(shown + ["…"] * (last < subtree.size))
