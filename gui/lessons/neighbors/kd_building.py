"""The pages that build a k-d tree: a node at a time at first, and then a level at a time."""

from collections.abc import Callable

import numpy as np

from algorithms.arrays import Integers
from algorithms.neighbors import KdTree
from algorithms.neighbors.kd_tree import Subtree
from gui.lessons.canvas import thinned
from gui.lessons.lesson import Lesson
from gui.lessons.neighbors.distances import short
from gui.lessons.neighbors.kd_figures import Cells, Diagram, IsBuilt
from gui.page.bars import Bar, bar_chart
from gui.page.color import MODEL
from gui.page.figure import Axis, Figure, Tick
from gui.page.marks import Mark, Points, Segments
from gui.page.page import Formula, Page, Result, Working
from gui.page.questions import Question, TypeNumber
from gui.text import _

MOST_SPELLED = 9
MEDIAN = r"t = \mathrm{median}\ z_j"


def subtrees_at(model: KdTree, depth: int) -> list[Subtree]:
    level = [model.root_]
    for _depth in range(depth):
        level = [child for each in level for child in each.halves if child.size]
    return level


class BuildingPages:
    def __init__(self, lesson: Lesson, model: KdTree) -> None:
        self.lesson, self.samples, self.model = lesson, lesson.samples, model

    def start(self) -> Page:
        count, root = len(self.samples), self.model.root_
        return Page(
            _("One cell holds every row"),
            _(
                "Brute force measures the distance to every row for each new sample. Halving the "
                "rows again and again will let a search skip most of them."
            ),
            [*self._figures(root, lambda _subtree: False), self._level_bars(-1)],
            [Formula("", [f"m = {count}"])],
            values={"rows": count},
        )

    def cut(self, subtree: Subtree) -> Page:
        model, spell = self.model, self._speller()
        name, median = self.samples.names[model.axis(subtree)], model.median(subtree)
        row = self.samples.row_label(model.row(subtree))
        lower, upper = subtree.halves
        caption = _(
            "Sort the cell's rows by {name}. The middle one, row {row}, becomes the node, with "
            "{lower} to its left and {upper} to its right.",
            name=name,
            row=row,
            lower=lower.size,
            upper=upper.size,
        )
        if subtree.size == 1:
            caption = _("Row {row} is alone in its cell, so it is a leaf.", row=row)
        notes = [_("Of two middle rows, the upper is taken.")] if subtree.size % 2 == 0 else []
        if subtree.size > 1:
            cycles = model.axis_rule == "cycle"
            notes.append(
                _("The axes take turns, level by level.")
                if cycles
                else _("In this cell {name} has the largest variance.", name=name)
            )

        def is_built(other: Subtree) -> bool:
            return (other.depth, other.low) <= (subtree.depth, subtree.low)

        return Page(
            _("Cut at {name} = {value}", name=name, value=spell(median)),
            caption,
            [*self._figures(subtree, is_built, spotlit=True), self._strip(subtree)],
            [Formula(MEDIAN, [self._sorted_values(subtree), ["t =", Result(spell(median))]])],
            values={"row": self.samples.rows[model.row(subtree)] + 1, "axis": name, "cut": median},
            notes=notes,
        )

    def level(self, depth: int) -> Page:
        count, focus = len(self.samples), self.model.root_
        for _depth in range(depth):
            focus = focus.halves[0]
        placed = min(2 ** (depth + 1) - 1, count)
        return Page(
            _("Depth {depth}", depth=depth),
            _("Every cell of this level is cut at its own median, which halves its rows again."),
            [*self._figures(focus, lambda other: other.depth <= depth), self._level_bars(depth)],
            [Formula(MEDIAN, [[_("Rows in the tree so far"), "=", Result(f"{placed} / {count}")]])],
            values={"depth": depth, "nodes": placed},
        )

    def ask_median(self) -> Question:
        root = self.model.root_
        name = self.samples.names[self.model.axis(root)]
        values = ", ".join(map(self._speller(), self.samples.X[:, self.model.axis(root)].tolist()))
        return TypeNumber(
            _("The first cut is across {name}. At what value?", name=name),
            _("Sort the values and take the middle one; of two middle ones, the upper."),
            self._figures(root, lambda _subtree: False),
            formulas=[Formula(MEDIAN, [f"{name}:  {values}"])],
            value=self.model.median(root),
        )

    def _speller(self) -> Callable[[float], str]:
        return lambda value: short(value, self.lesson.digits)

    def _rows(self, subtree: Subtree) -> Integers:
        return self.model.order_[subtree.low : subtree.high]

    def _sorted_values(self, subtree: Subtree) -> Working:
        axis, middle = self.model.axis(subtree), subtree.size // 2
        values = np.sort(self.samples.X[self._rows(subtree), axis])
        reach = MOST_SPELLED // 2 if subtree.size <= MOST_SPELLED else 1
        first, last = max(middle - reach, 0), min(middle + reach + 1, subtree.size)
        shown = ["…"] * (first > 0) + [*map(self._speller(), values[first:last])]
        return f"{self.samples.names[axis]}:  " + " ≤ ".join(shown + ["…"] * (last < subtree.size))

    def _figures(self, focus: Subtree, is_built: IsBuilt, *, spotlit: bool = False) -> list[Figure]:
        canvas, cells = self.lesson.canvas, Cells(self.lesson, self.model)
        marks: list[Mark] = [cells.cuts(is_built)]
        dimmed = np.full(len(self.samples), spotlit)
        if spotlit:
            marks += cells.spotlight(focus)
            dimmed[self._rows(focus)] = False
        return [
            canvas.figure([*marks, canvas.points(dimmed=dimmed)], equal=True),
            Diagram(self.lesson, self.model, focus).figure(is_built),
        ]

    def _strip(self, subtree: Subtree) -> Figure:
        """The cell's rows along its axis."""
        samples, axis, median = self.samples, self.model.axis(subtree), self.model.median(subtree)
        rows = self._rows(subtree)[thinned(subtree.size)]
        xy = np.column_stack([samples.X[rows, axis], np.zeros(len(rows))])
        ends = np.array([[median, -1], [median, 1]])
        marks = [
            Segments("cut", ends[:1], ends[1:], color=MODEL, width=3),
            Points("samples", xy, self.lesson.canvas.styles[rows], rows=samples.rows[rows]),
        ]
        x_axis = Axis.around(str(samples.names[axis]), samples.X[:, axis])
        return Figure("strip", _("The cell's rows"), x_axis, Axis("", -1, 1, (Tick(0, ""),)), marks)

    def _level_bars(self, depth: int) -> Figure:
        count = len(self.samples)
        largest = count >> (depth + 1)
        bars = [
            Bar(_("all rows"), count, str(count)),
            Bar(_("largest cell"), largest, str(largest), MODEL, current=True),
        ]
        return bar_chart("cells", _("Rows left to divide"), bars, count)
