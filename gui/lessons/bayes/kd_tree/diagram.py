"""A k-d tree as a diagram: a few levels about the node in focus, each node in its fixed place."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from algorithms.arrays import Mask
from algorithms.neighbors.kd_tree import Subtree
from gui import kit
from gui.lessons.bayes.kd_tree.cells import IsBuilt, lineage
from gui.lessons.bayes.kd_tree.state import State
from gui.page.grid import GridColumns, GridLine
from gui.page.numbers import vector_of
from gui.text import _

MOST_LEVELS = 4
LEVELS_ABOVE_FOCUS = 2
MOST_SPELLED = 7  # up to this many nodes, each has room for its coordinates
HALF_WIDTH, HALF_HEIGHT = 0.46, 0.19
ELBOW = 0.66  # below a node, where its branches part


class Diagram:
    def __init__(self, lesson: State, focus: Subtree, *, marked: bool = True) -> None:
        """If `marked`, the focus and the way to it stand out."""
        self.samples, self.model, self.digits = lesson.samples, lesson.model, lesson.digits
        height = self.model.depth() + 1
        self.levels = min(height, MOST_LEVELS)
        self.width = 2 ** (self.levels - 1)
        path = lineage(self.model, focus)
        self.top = path[min(max(focus.depth - LEVELS_ABOVE_FOCUS, 0), height - self.levels)]
        self.path = path if marked else []
        self.places = dict(self._placed(self.top, kit.Point(self.width / 2, 0)))

    def building(self, is_built: IsBuilt) -> kit.Figure:
        """The tree's shape follows from the number of rows, so empty nodes can wait in place."""
        marks = self._branches(is_faint=lambda subtree: not is_built(subtree))
        for subtree in self.places:
            if is_built(subtree):
                marks += [self._node(subtree), *self._cut(subtree)]
            else:
                waiting = kit.Cell("?", color=kit.MUTED.faded(0.7))
                marks.append(replace(self._card(subtree, (waiting,)), outline=kit.FAINT))
        return self._figure(marks)

    def searching(self, measured: Mask, skipped: Mask) -> kit.Figure:
        """The masks are by row."""
        marks = self._branches(is_faint=lambda subtree: skipped[self.model.row(subtree)])
        for subtree in self.places:
            row, card = self.model.row(subtree), self._node(subtree)
            if skipped[row]:
                cells = tuple(replace(cell, color=kit.MUTED.faded(0.6)) for cell in card.cells)
                marks.append(replace(card, cells=cells, outline=kit.FAINT))
            else:
                fill = kit.MODEL.faded(0.25) if measured[row] else kit.PAPER
                marks += [replace(card, fill=fill), *self._cut(subtree)]
        return replace(self._figure(marks), hint=_("Filled: measured. Faded: ruled out."))

    def _figure(self, marks: list[kit.Mark]) -> kit.Figure:
        title = _("The k-d tree of row numbers")
        if self.top.depth:
            title = _("The tree, from depth {depth}", depth=self.top.depth)
        x_axis = kit.Axis("", -0.05, self.width + 0.05)
        y_axis = kit.Axis("", 0.45 - self.levels, 0.3)
        return kit.Figure("tree", title, x_axis, y_axis, marks, unit=kit.Unit(110, 76))

    def _children(self, subtree: Subtree, place: kit.Point) -> Iterator[tuple[Subtree, kit.Point]]:
        reach = self.width / 2 ** (subtree.depth - self.top.depth + 2)
        for child, side in zip(subtree.halves, (-1, 1), strict=True):
            if child.size:
                yield child, kit.Point(place.x + side * reach, place.y - 1)

    def _placed(self, subtree: Subtree, place: kit.Point) -> Iterator[tuple[Subtree, kit.Point]]:
        yield subtree, place
        if subtree.depth + 1 < self.top.depth + self.levels:
            for child, below in self._children(subtree, place):
                yield from self._placed(child, below)

    def _branches(self, is_faint: Callable[[Subtree], bool]) -> list[kit.Mark]:
        """`is_faint` is asked of the node above each."""
        marks: list[kit.Mark] = []
        for subtree, place in self.places.items():
            usual = kit.FAINT if is_faint(subtree) else kit.MUTED.faded(0.6)
            for child, below in self._children(subtree, place):
                # To a child that is not shown there is only a stub, to say that the tree goes on.
                elbow, end = place.y - ELBOW, below.y
                if child not in self.places:
                    elbow, end = place.y - 0.3, place.y - 0.42
                corners = np.array([place, (place.x, elbow), (below.x, elbow), (below.x, end)])
                color, width = (kit.FOCUS, 2.4) if child in self.path else (usual, 1.2)
                marks.append(kit.Curve(f"edge {child.middle}", corners, color=color, width=width))
        return marks

    def _card(self, subtree: Subtree, cells: tuple[kit.Cell, ...]) -> kit.Card:
        x, y = self.places[subtree]
        box = kit.Box(x - HALF_WIDTH, y - HALF_HEIGHT, x + HALF_WIDTH, y + HALF_HEIGHT)
        columns = GridColumns([cells], name_ems=np.inf)
        return GridLine(
            f"node {subtree.middle}", box, cells, columns, fill=kit.PAPER, outline=kit.MUTED
        )

    def _node(self, subtree: Subtree) -> kit.Card:
        samples, row = self.samples, self.model.row(subtree)
        cells: tuple[kit.Cell, ...] = (kit.Cell(samples.row_label(row), bold=True),)
        if len(samples) <= MOST_SPELLED and self.model.n_features_in_ == 2:
            cells += (kit.Cell(vector_of(samples.X[row], self.digits.short)),)
        card = replace(self._card(subtree, cells), rows=samples.rows[[row]])
        if self.path and subtree == self.path[-1]:
            return replace(card, outline=kit.FOCUS, outline_width=2.4)
        return card

    def _cut(self, subtree: Subtree) -> list[kit.Mark]:
        """Under a node that has branches: what decides between them."""
        if subtree.halves[0] not in self.places:
            return []
        x, y = self.places[subtree]
        name = self.samples.names[self.model.axis(subtree)]
        rule = f"{name} = {self.digits.short(self.model.median(subtree))}"
        reach = 0.96 * self.width / 2 ** (subtree.depth - self.top.depth + 1)
        box = kit.Box(x - reach, y - 0.6, x + reach, y - 0.26)
        cell = kit.Cell(rule, color=kit.MODEL)
        return [kit.Card(f"rule {subtree.middle}", box, (cell,), fill=kit.PAPER, text_size=12)]
