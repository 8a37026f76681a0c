"""The pages that build a k-d tree: a node at a time at first, and then a level at a time."""

import numpy as np

from algorithms.arrays import Integers
from algorithms.neighbors import KdTree
from algorithms.neighbors.kd_tree import Subtree
from gui.engine.canvas import thinned
from gui.engine.lesson import Lesson
from gui.lessons.bayes.kd_tree.diagram import Diagram
from gui.lessons.bayes.kd_tree.figures import Cells, IsBuilt
from gui.lessons.bayes.shared.distances import short
from gui.page.bars import Bar, bar_chart
from gui.page.color import MODEL, MUTED
from gui.page.figure import Axis, Figure, Tick
from gui.page.marks import Mark, Points, Segments
from gui.page.page import Formula, Page
from gui.page.pieces import Result
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import _

MOST_SPELLED = 9
MOST_LEVEL_BARS = 4
MEDIAN = r"t = \mathrm{median}\ z_j"


def subtrees_at(model: KdTree, depth: int) -> list[Subtree]:
    level = [model.root_]
    for _depth in range(depth):
        level = [child for each in level for child in each.halves if child.size]
    return level


class BuildingPages:
    def __init__(self, lesson: Lesson, model: KdTree) -> None:
        self.lesson, self.samples, self.model = lesson, lesson.samples, model
        self.height = len(self.samples).bit_length()

    @property
    def cells(self) -> Cells:
        return Cells(self.lesson, self.model)

    def start(self) -> Page:
        count, root = len(self.samples), self.model.root_
        return Page(
            _("One cell holds every row"),
            _(
                "Brute force measures the distance to every row for each new sample. Halving the "
                "rows again and again gives a tree of depth h, in which a search can skip "
                "whole cells."
            ),
            [*self._figures(root, lambda _subtree: False), self._level_bars(0)],
            [
                Formula(
                    r"h = \lfloor \log_2 m \rfloor",
                    [[f"m = {count},   h =", Result(str(self.height - 1))]],
                )
            ],
            values={"rows": count},
        )

    def cut(self, subtree: Subtree) -> Page:
        model = self.model
        name, median = self.samples.names[model.axis(subtree)], model.median(subtree)
        row = self.samples.row_label(model.row(subtree))
        lower, upper = subtree.halves
        title = _("Cut at {name} = {value}", name=name, value=self._spell(median))
        caption = _(
            "Sort the cell's rows by {name}. The middle one, row {row}, becomes the node, with "
            "{lower} {lower:row|rows} in its left branch and {upper} in its right.",
            name=name,
            row=row,
            lower=lower.size,
            upper=upper.size,
        )
        if subtree.size == 1:
            title = _("Row {row} is a leaf", row=row)
            caption = _("It is alone in its cell, so its cut leaves no row on either side.")

        def is_built(other: Subtree) -> bool:
            return (other.depth, other.low) <= (subtree.depth, subtree.low)

        lines: list[Working] = [self._sorted_values(subtree), ["t =", Result(self._spell(median))]]
        return Page(
            title,
            caption,
            [*self._figures(subtree, is_built, spotlit=True), self._strip(subtree)],
            [Formula(MEDIAN, lines)],
            values={"row": self.samples.rows[model.row(subtree)] + 1, "axis": name, "cut": median},
            notes=[*self._conventions(subtree), *self.cells.hidden_cut_notes(subtree)],
        )

    def level(self, depth: int) -> Page:
        count, focus = len(self.samples), self.model.root_
        for _depth in range(depth):
            focus = focus.halves[0]
        placed = min(2 ** (depth + 1) - 1, count)
        caption = _(
            "Every cell of this level is cut at its own median, which halves its rows again."
        )
        if placed == count:
            caption = _(
                "Each remaining row is alone in its cell and becomes a leaf. The tree is complete."
            )
        return Page(
            _("Depth {depth}", depth=depth),
            caption,
            [*self._figures(focus, lambda other: other.depth <= depth), self._level_bars(depth)],
            [Formula(MEDIAN, [[_("Rows in the tree so far"), "=", Result(f"{placed} / {count}")]])],
            values={"depth": depth, "nodes": placed},
        )

    def ask_median(self) -> Question:
        root = self.model.root_
        name = self.samples.names[self.model.axis(root)]
        values = ", ".join(map(self._spell, self.samples.X[:, self.model.axis(root)].tolist()))
        return TypeNumber(
            _("The first cut is across {name}. At what value?", name=name),
            _("Sort the values and take the middle one."),
            self._figures(root, lambda _subtree: False),
            formulas=[Formula(MEDIAN, [f"{name}:  {values}", *_median_rule(root)])],
            value=self.model.median(root),
        )

    def _spell(self, value: float) -> str:
        return short(value, self.lesson.digits)

    def _conventions(self, subtree: Subtree) -> list[str]:
        if subtree.size == 1:
            return []
        notes = _median_rule(subtree)
        if self.model.axis_rule == "cycle":
            return [*notes, _("The axes take turns, level by level.")]
        name = self.samples.names[self.model.axis(subtree)]
        return [*notes, _("In this cell {name} has the largest variance.", name=name)]

    def _rows(self, subtree: Subtree) -> Integers:
        return self.model.order_[subtree.low : subtree.high]

    def _sorted_values(self, subtree: Subtree) -> Working:
        axis, middle = self.model.axis(subtree), subtree.size // 2
        values = np.sort(self.samples.X[self._rows(subtree), axis])
        reach = MOST_SPELLED // 2 if subtree.size <= MOST_SPELLED else 1
        first, last = max(middle - reach, 0), min(middle + reach + 1, subtree.size)
        shown = ["…"] * (first > 0) + [*map(self._spell, values[first:last])]
        return f"{self.samples.names[axis]}:  " + " ≤ ".join(shown + ["…"] * (last < subtree.size))

    def _figures(self, focus: Subtree, is_built: IsBuilt, *, spotlit: bool = False) -> list[Figure]:
        canvas, cells = self.lesson.canvas, self.cells
        marks: list[Mark] = [cells.cuts(is_built)]
        dimmed = np.full(len(self.samples), spotlit)
        if spotlit:
            marks = [cells.tint(focus), *marks, *cells.cut(focus)]
            dimmed[self._rows(focus)] = False
        return [
            canvas.figure([*marks, canvas.points(dimmed=dimmed)], equal=True),
            Diagram(self.lesson, self.model, focus, marked=spotlit).building(is_built),
        ]

    def _strip(self, subtree: Subtree) -> Figure:
        """The cell's rows along its axis."""
        samples, axis, median = self.samples, self.model.axis(subtree), self.model.median(subtree)
        rows = self._rows(subtree)[thinned(subtree.size)]
        xy = np.column_stack([samples.X[rows, axis], np.zeros(len(rows))])
        ends = np.array([[median, -1], [median, 1]])
        styles = self.lesson.canvas.styles[rows]
        labels = [samples.row_label(row) for row in rows] if len(rows) <= MOST_SPELLED else []
        marks = [
            Segments("cut", ends[:1], ends[1:], color=MODEL, width=3),
            Points("samples", xy, styles, rows=samples.rows[rows], labels=labels),
        ]
        x_axis = Axis.around(str(samples.names[axis]), samples.X[:, axis])
        return Figure(
            "strip",
            _("The cell's rows, along its axis"),
            x_axis,
            Axis("", -1, 1, (Tick(0, ""),)),
            marks,
        )

    def _level_bars(self, depth: int) -> Figure:
        count = len(self.samples)
        first = max(min(depth - 1, self.height - MOST_LEVEL_BARS), 0)
        bars = [
            Bar(
                _("Depth {depth}", depth=level),
                count >> level,
                str(count >> level),
                MODEL if level == depth else MUTED.faded(0.6),
                current=level == depth,
            )
            for level in range(first, min(first + MOST_LEVEL_BARS, self.height))
        ]
        return bar_chart("cells", _("Rows in the largest cell"), bars, count)


def _median_rule(subtree: Subtree) -> list[str]:
    """It differs from the usual median, which is the mean of the two."""
    return [_("Of two middle rows, the upper is taken.")] if subtree.size % 2 == 0 else []
