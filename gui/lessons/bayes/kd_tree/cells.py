"""A k-d tree as cuts on the canvas."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from algorithms.neighbors import KdTree
from algorithms.neighbors.kd_tree import UNSET, Subtree
from gui import kit
from gui.kit.rectangles import EVERYWHERE, cut_across, finite, halves
from gui.text import _

DRAWN_LEVELS = 9  # of cuts; deeper ones would paint the canvas solid

IsBuilt = Callable[[Subtree], bool]


def lineage(model: KdTree, subtree: Subtree) -> list[Subtree]:
    """From the root down to this one."""
    line = [model.root_]
    while line[-1] != subtree:
        line.append(line[-1].halves[subtree.middle > line[-1].middle])
    return line


class Cells:
    """With more features than axes, a cell is seen from the side and the cuts are a slice's."""

    def __init__(self, canvas: kit.Canvas, model: KdTree) -> None:
        self.canvas, self.model = canvas, model

    def box(self, subtree: Subtree) -> kit.Box:
        box = EVERYWHERE
        for above in lineage(self.model, subtree)[:-1]:
            box = self._halves(above, box)[subtree.middle > above.middle]
        return box

    def cuts(self, is_built: IsBuilt) -> kit.Segments:
        lines = [line for subtree, line in self._lines if is_built(subtree)]
        ends = finite(self.canvas, np.array(lines).reshape(-1, 2))
        width = 1.4 if self.model.root_.size < 50 else 0.7
        return kit.Segments("cuts", ends[::2], ends[1::2], color=kit.INK.faded(0.55), width=width)

    def cut(self, subtree: Subtree) -> list[kit.Mark]:
        if (line := self._line(subtree, self.box(subtree))) is None:
            return []
        ends = finite(self.canvas, np.reshape(line, (2, 2)))
        return [kit.Segments(f"cut {subtree.middle}", ends[0], ends[1], color=kit.MODEL, width=3)]

    def extended_cut(self, subtree: Subtree) -> list[kit.Mark]:
        """A search compares with the whole plane of a cut, which runs on outside its cell."""
        if (line := self._line(subtree, EVERYWHERE)) is None:
            return []
        ends = finite(self.canvas, np.reshape(line, (2, 2)))
        plane = kit.Segments("plane", ends[0], ends[1], color=kit.MODEL, width=1.2, dashed=True)
        return [plane, *self.cut(subtree)]

    def tint(self, subtree: Subtree) -> kit.Card:
        """The cell that a step is about."""
        corners = finite(self.canvas, np.reshape(self.box(subtree), (2, 2)))
        return kit.Card(
            "cell", kit.Box(*corners.ravel().tolist()), (), fill=kit.MODEL.faded(0.13), radius=0
        )

    def hidden_cut_notes(self, subtree: Subtree) -> list[str]:
        if self._canvas_axis(subtree) is not None:
            return []
        name = self.canvas.samples.names[self.model.axis(subtree)]
        return [_("This cut is across {name}, which is on neither axis of the canvas.", name=name)]

    def shade(self, skipped: Sequence[Subtree]) -> list[kit.Mark]:
        if self.canvas.is_slice:  # seen from the side, they would cover cells that were searched
            return []
        bounds = np.array([self.box(each) for each in skipped]).reshape(-1, 4)
        return [kit.Boxes("skipped", bounds, np.full(len(bounds), kit.NO_CLASS), 0.2)]

    @cached_property
    def _lines(self) -> list[tuple[Subtree, kit.Box]]:
        model, lines = self.model, []
        pending = [(model.root_, EVERYWHERE)]
        while pending:
            subtree, box = pending.pop()
            if not subtree.size or subtree.depth == DRAWN_LEVELS or model.axis(subtree) == UNSET:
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

    def _halves(self, subtree: Subtree, box: kit.Box) -> list[kit.Box]:
        axis = self._canvas_axis(subtree)
        return [box, box] if axis is None else halves(box, axis, self.model.median(subtree))

    def _line(self, subtree: Subtree, box: kit.Box) -> kit.Box | None:
        axis = self._canvas_axis(subtree)
        return None if axis is None else cut_across(box, axis, self.model.median(subtree))
