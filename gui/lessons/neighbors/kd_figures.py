"""A k-d tree as cuts on the canvas, and as a diagram beside it."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from algorithms.arrays import Mask
from algorithms.neighbors import KdTree
from algorithms.neighbors.kd_tree import Subtree
from gui.lessons.lesson import Lesson
from gui.lessons.neighbors.distances import point_text
from gui.lessons.trees.partition import EVERYWHERE, box_outline, cut_across, finite, halves
from gui.page.color import FAINT, FOCUS, INK, MODEL, MUTED, NO_CLASS, PAPER
from gui.page.figure import Axis, Figure, Unit
from gui.page.marks import Box, Boxes, Card, Cell, Curve, Mark, Segments
from gui.text import _

DRAWN_LEVELS = 9  # of cuts; deeper ones would paint the canvas solid
DIAGRAM_LEVELS = 4
MOST_SPELLED = 7  # up to this many nodes, each has room for its coordinates

IsBuilt = Callable[[Subtree], bool]


def lineage(model: KdTree, subtree: Subtree) -> list[Subtree]:
    """From the root down to this one."""
    line = [model.root_]
    while line[-1] != subtree:
        line.append(line[-1].halves[subtree.middle > line[-1].middle])
    return line


class Cells:
    """With more features than axes, a cell is seen from the side and the cuts are a slice's."""

    def __init__(self, lesson: Lesson, model: KdTree) -> None:
        self.canvas, self.model = lesson.canvas, model

    def box(self, subtree: Subtree) -> Box:
        box = EVERYWHERE
        for above in lineage(self.model, subtree)[:-1]:
            box = self._halves(above, box)[subtree.middle > above.middle]
        return box

    def cuts(self, is_built: IsBuilt) -> Segments:
        lines = [line for subtree, line in self._lines if is_built(subtree)]
        ends = finite(self.canvas, np.array(lines).reshape(-1, 2))
        width = 1.4 if self.model.root_.size < 50 else 0.7
        return Segments("cuts", ends[::2], ends[1::2], color=INK.faded(0.55), width=width)

    def spotlight(self, subtree: Subtree) -> list[Mark]:
        """A node's cell and its cut."""
        box = self.box(subtree)
        marks: list[Mark] = [box_outline(self.canvas, box)] if subtree.depth else []
        if (line := self._line(subtree, box)) is not None:
            ends = finite(self.canvas, np.reshape(line, (2, 2)))
            marks.append(
                Segments(f"cut {subtree.middle}", ends[:1], ends[1:], color=MODEL, width=3)
            )
        return marks

    def shade(self, skipped: Sequence[Subtree]) -> list[Mark]:
        if self.canvas.is_slice:  # seen from the side, they would cover cells that were searched
            return []
        bounds = np.array([self.box(each) for each in skipped]).reshape(-1, 4)
        return [Boxes("skipped", bounds, np.full(len(bounds), NO_CLASS), 0.2)]

    @cached_property
    def _lines(self) -> list[tuple[Subtree, Box]]:
        model, lines = self.model, []
        pending = [(model.root_, EVERYWHERE)]
        while pending:
            subtree, box = pending.pop()
            if not subtree.size or subtree.depth == DRAWN_LEVELS or model.axis(subtree) < 0:
                continue
            children = list(zip(subtree.halves, self._halves(subtree, box), strict=True))
            if (line := self._line(subtree, box)) is None:
                side = self.canvas.centre[model.axis(subtree)] >= model.median(subtree)
                pending.append(children[int(side)])
            else:
                lines.append((subtree, line))
                pending += children
        return lines

    def _canvas_axis(self, subtree: Subtree) -> int | None:
        axis = self.model.axis(subtree)
        return self.canvas.shown.index(axis) if axis in self.canvas.shown else None

    def _halves(self, subtree: Subtree, box: Box) -> list[Box]:
        axis = self._canvas_axis(subtree)
        return [box, box] if axis is None else halves(box, axis, self.model.median(subtree))

    def _line(self, subtree: Subtree, box: Box) -> Box | None:
        axis = self._canvas_axis(subtree)
        return None if axis is None else cut_across(box, axis, self.model.median(subtree))


class Diagram:
    """A few levels about the node in focus. Each node has its fixed place in a full tree."""

    def __init__(self, lesson: Lesson, model: KdTree, focus: Subtree) -> None:
        self.lesson, self.samples, self.model, self.focus = lesson, lesson.samples, model, focus
        height = model.root_.size.bit_length()
        self.levels = min(height, DIAGRAM_LEVELS)
        self.path = lineage(model, focus)
        self.top = self.path[min(max(focus.depth - 2, 0), height - self.levels)]
        self.width = 2 ** (self.levels - 1)

    def figure(
        self, is_built: IsBuilt, measured: Mask | None = None, skipped: Mask | None = None
    ) -> Figure:
        """The masks are by row."""
        marks: list[Mark] = []
        cards: list[Mark] = []
        pending = [(self.top, self.width / 2)]
        while pending:
            subtree, x = pending.pop()
            row, level = self.model.row(subtree), subtree.depth - self.top.depth
            faded = skipped is not None and bool(skipped[row])
            if not is_built(subtree):
                cards.append(self._card(subtree, x, Cell("?", color=MUTED), filled=False))
                continue
            filled = measured is not None and bool(measured[row])
            cards.append(self._card(subtree, x, self._name(row), filled=filled, faded=faded))
            for child, sign in zip(subtree.halves, (-1, 1), strict=True):
                if child.size:
                    below = x + sign * self.width / 2 ** (level + 2)
                    marks.append(self._edge(child, x, below))
                    pending += [(child, below)] * (level + 1 < self.levels)
        title = _("k-d tree")
        if self.top.depth:
            title = _("The tree, from depth {depth}", depth=self.top.depth)
        x_axis, y_axis = Axis("", -0.05, self.width + 0.05), Axis("", 0.35 - self.levels, 0.35)
        marks += cards
        hint = "" if measured is None else _("Filled: measured. Faded: ruled out.")
        return Figure(
            "tree", title, x_axis, y_axis, marks, unit=Unit(96, 84), hint=hint, weight=2.4
        )

    def _name(self, row: int) -> Cell:
        if len(self.samples) <= MOST_SPELLED and self.model.n_features_in_ == 2:
            return Cell(point_text(self.samples.X[row], self.lesson.digits), bold=True)
        return Cell(self.samples.row_label(row), bold=True)

    def _edge(self, child: Subtree, x: float, below: float) -> Curve:
        level = child.depth - self.top.depth
        ends = np.array([(x, 1 - level), (below, -level)])
        if level == self.levels:  # only a stub, to say that the tree goes on
            ends[1] = (ends[0] + ends[1]) / 2
        lit = child in self.path
        color = FOCUS if lit else MUTED.faded(0.6)
        return Curve(f"edge {child.middle}", ends, color=color, width=2.4 if lit else 1.2)

    def _card(
        self, subtree: Subtree, x: float, cell: Cell, *, filled: bool, faded: bool = False
    ) -> Card:
        y, current = self.top.depth - subtree.depth, subtree == self.focus
        outline = FAINT if faded else MUTED
        return Card(
            f"node {subtree.middle}",
            Box(x - 0.46, y - 0.21, x + 0.46, y + 0.21),
            (Cell(cell.text, color=MUTED.faded(0.6)) if faded else cell,),
            fill=MODEL.faded(0.25) if filled else PAPER,
            outline=FOCUS if current else outline,
            outline_width=2.4 if current else 1.0,
            rows=self.samples.rows[[self.model.row(subtree)]] if cell.bold else None,
            ems=0.62 * len(cell.text) + 0.4,
        )
