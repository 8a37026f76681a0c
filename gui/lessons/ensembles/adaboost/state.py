"""What a run of the AdaBoost lesson has computed."""

from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.ensembles import AdaBoost
from algorithms.ensembles.adaboost import (
    Round,
    Verdict,
    answers,
    exponential_loss,
    without_rounding,
)
from algorithms.trees import DecisionTree, Split
from gui import kit
from gui.engine.common_parameters import digits_parameter
from gui.kit.trees.wording import Wording
from gui.lessons.ensembles.adaboost.learners import CRITERION, LEARNER, takes_own_stumps
from gui.lessons.ensembles.adaboost.settings import SIGNS
from gui.text import _


class SignCanvas(kit.Canvas):
    """With one feature, the classes stand at −1 and +1."""

    @property
    def axes(self) -> list[kit.Axis]:
        across, up = super().axes
        if len(self.shown) == 1 and len(self.samples.classes) == 2:
            up = kit.Axis("f(x)", -0.5, 1.5, tuple(map(kit.Tick, range(2), SIGNS)))
        return [across, up]


def labels_of(scores: Floats) -> Integers:
    return (scores > 0).astype(np.intp)


class State(kit.Lesson):
    canvas_kind = SignCanvas
    digits_shown = digits_parameter(4)  # as Li Hang prints them

    model: AdaBoost
    rounds: list[Round]  # the last may have been discarded
    own: dict[int, Split]  # the stumps set by hand
    stumps: AdaBoost  # to compare another base learner with
    sample: Floats  # the one to classify

    @cached_property
    def y(self) -> Floats:
        return 2.0 * self.samples.y - 1

    @cached_property
    def kept(self) -> list[Round]:
        return [each for each in self.rounds if each.verdict is not Verdict.DISCARDED]

    @property
    def uses_stumps(self) -> bool:
        return self.settings[LEARNER] == "stump"

    @property
    def takes_least_error(self) -> bool:
        return takes_own_stumps(self.settings) and self.settings[CRITERION] == "error"

    @cached_property
    def H(self) -> Floats:
        """For each training row, after 0, 1, 2, … rounds."""
        votes = [each.alpha * each.attempt.h for each in self.kept]
        return without_rounding(np.cumsum([np.zeros(len(self.y)), *votes], axis=0))

    @cached_property
    def mistakes(self) -> Integers:
        """After 1, 2, … rounds."""
        return np.asarray(np.count_nonzero((self.H[1:] > 0) != (self.y > 0), axis=1))

    @cached_property
    def losses(self) -> Floats:
        return np.array([exponential_loss(H, self.y) for H in self.H[1:]])

    @cached_property
    def held_out_errors(self) -> Floats | None:
        rows = self.samples.test_rows
        if len(rows) == 0 or not self.kept:
            return None
        X = self.samples.features_of(rows)
        H = np.cumsum([each.alpha * answers(each.attempt.learner, X) for each in self.kept], axis=0)
        wrong = labels_of(without_rounding(H)) != self.samples.targets_of(rows)
        return np.asarray(wrong.mean(axis=1))

    def wrong_rows(self, round_: Round) -> Integers:
        return np.flatnonzero(round_.attempt.h != self.y)

    def stump_of(self, round_: Round) -> DecisionTree | None:
        """None for another learner, and for a stump that found nothing to split."""
        tree = round_.attempt.learner
        if self.uses_stumps and isinstance(tree, DecisionTree) and tree.root_.children:
            return tree
        return None

    def rule(self, round_: Round) -> str:
        """Such as “x ≤ 2.5: +1; x > 2.5: −1”. Empty unless the learner is a stump."""
        if (stump := self.stump_of(round_)) is None:
            return ""
        wording, root = Wording(self.samples), stump.root_
        low, high = (SIGNS[stump.classes_[leaf.label]] for leaf in root.children)
        if low == high:
            return _("{sign} on both sides", sign=low)
        return (
            f"{wording.condition(root.split, 0)}: {low};  {wording.branch(root.split, 1)}: {high}"
        )
