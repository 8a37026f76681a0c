"""What a run of the k-d tree lesson has computed."""

import numpy as np

from algorithms.arrays import Mask
from algorithms.neighbors import KdTree
from algorithms.neighbors.kd_tree import Measurement, Subtree, Verdict, Visit
from gui import kit
from gui.lessons.bayes.kd_tree.cells import Cells
from gui.lessons.bayes.shared.neighbors import NeighborLesson

NEVER = np.iinfo(np.intp).max


class Search:
    """The visits so far. Its methods tell how things stood after one; −1 is before the first."""

    def __init__(self, model: KdTree, canvas: kit.Canvas) -> None:
        self.model = model
        self.cells = Cells(canvas, model)  # kept, since the tree is complete
        self.visits: list[Visit] = []
        # By row: the visit at which it was measured, or ruled out.
        self._measured_at = np.full(model.root_.size, NEVER)
        self._skipped_at = np.full(model.root_.size, NEVER)
        self._skips: dict[int, Subtree] = {}

    def record(self, visit: Visit) -> None:
        index = len(self.visits)
        self.visits.append(visit)
        if isinstance(visit, Measurement):
            self._measured_at[visit.measured.row] = index
        elif isinstance(visit, Verdict) and not visit.crosses:
            self._skipped_at[self.model.rows(visit.far)] = index
            self._skips[index] = visit.far

    @property
    def measured_count(self) -> int:
        return int(np.count_nonzero(self._measured_at != NEVER))

    def measured(self, index: int) -> Mask:
        return self._measured_at <= index

    def skipped(self, index: int) -> Mask:
        return self._skipped_at <= index

    def skipped_cells(self, index: int) -> list[Subtree]:
        return [far for at, far in self._skips.items() if at <= index]


class State(NeighborLesson):
    model: KdTree
    search: Search

    def axis_name(self, subtree: Subtree) -> str:
        return str(self.samples.names[self.model.axis(subtree)])
