"""What a run of the boosting-tree lesson has computed, and the cut tried by hand."""

from functools import cached_property

import numpy as np

from algorithms.arrays import Floats
from algorithms.ensembles import BoostingTree
from algorithms.ensembles.boosting_tree import Stage, squared_loss
from algorithms.trees import Split
from algorithms.trees.node import Node
from gui import kit
from gui.kit.trees.focus import subset_at
from gui.lessons.ensembles.boosting_tree.settings import CUT
from gui.lessons.ensembles.shared.cuts import root_sweep


def leaves_of(stage: Stage) -> list[Node]:
    return [node for node in stage.tree.nodes_ if not node.children]


class State(kit.Lesson):
    model: BoostingTree
    stages: list[Stage]
    sample: Floats  # the one to predict for

    @property
    def y(self) -> Floats:
        return self.samples.values

    def f(self, t: int) -> Floats:
        """For each training row, after t rounds."""
        return self.stages[t - 1].f if t else np.full(len(self.y), self.model.start_)

    @cached_property
    def losses(self) -> Floats:
        return np.array([stage.loss for stage in self.stages])

    @cached_property
    def r2(self) -> float:
        return self.model.score(self.samples.X, self.y)

    @cached_property
    def held_out_errors(self) -> Floats | None:
        """Mean squared errors, after 1, 2, … rounds."""
        rows, model = self.samples.test_rows, self.model
        if len(rows) == 0:
            return None
        X, y = self.samples.features_of(rows), self.samples.targets_of(rows)
        sums = model.start_ + model.shrinkage * np.cumsum([h.predict(X) for h in model.trees_], 0)
        return np.array([squared_loss(y, f) / len(rows) for f in sums])

    def in_leaf(self, stage: Stage, leaf: Node) -> Floats:
        """The residuals that it averages."""
        return stage.residuals[subset_at(stage.tree, self.samples, leaf).rows]

    def worst_row(self, t: int) -> int:
        """The one that is farthest from the sum after t rounds."""
        return int(np.abs(self.y - self.f(t)).argmax())


class TriedCut:
    """The first tree's first cut, or the one nearest to the user's along the same feature."""

    def __init__(self, lesson: State) -> None:
        first, X = lesson.stages[0], lesson.samples.X
        self.feature = first.tree.root_.split.attribute
        sweep = root_sweep(first.tree, X, first.residuals, self.feature)
        assert sweep is not None
        self.thresholds, self.losses = sweep.thresholds, sweep.after * len(X)
        self.best = self.position = sweep.best_position()
        if (wanted := lesson.settings[CUT]) is not None:
            self.position = self.nearest(wanted)
        self.threshold = float(self.thresholds[self.position])
        self.split = Split(self.feature, self.threshold)
        self.x = X[:, self.feature]
        is_below = self.x <= self.threshold
        self.sides = lesson.y[is_below], lesson.y[~is_below]
        self.means = [float(side.mean()) for side in self.sides]
        self.fitted: Floats = np.where(is_below, *self.means)
        self.loss = squared_loss(lesson.y, self.fitted)

    def nearest(self, x: float) -> int:
        return int(np.abs(self.thresholds - x).argmin())
