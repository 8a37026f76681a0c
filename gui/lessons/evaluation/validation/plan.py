"""What the validation lesson will do with this table: how it splits, and which values it tries."""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from algorithms.arrays import Integers
from algorithms.evaluation import hold_out, k_fold, leave_one_out
from gui import kit
from gui.kit.models import RESAMPLING, ComplexitySetting, K
from gui.lessons.evaluation.shared.rounds import check_can_be_split
from gui.lessons.evaluation.validation.settings import (
    FOLDS,
    HOLD_OUT,
    K_FOLD,
    LEAVE_ONE_OUT,
    METHOD,
    MOST_LEFT_OUT,
    SHARE,
    VALUES,
)
from gui.text import Text, _

MOST_VALUES = 20


@dataclass(frozen=True, eq=False)
class Split:
    method: str
    call: "partial[Integers]"  # for the Python tab and the script

    @classmethod
    def of(cls, lesson: kit.Lesson, method: str, shuffle: int = 0) -> "Split":
        strata, settings = lesson.samples.y, lesson.settings  # all alike in a regression
        seed = settings[kit.SEED] + shuffle
        if method == HOLD_OUT:
            return cls(method, partial(hold_out, strata, share=settings[SHARE], seed=seed))
        if method == K_FOLD:
            k = min(settings[FOLDS], len(strata))
            return cls(method, partial(k_fold, strata, k=k, seed=seed))
        return cls(method, partial(leave_one_out, strata))

    @cached_property
    def folds(self) -> Integers:
        """The fold that tests each sample."""
        return self.call()

    @cached_property
    def sizes(self) -> Integers:
        return np.bincount(self.folds[self.folds >= 0])

    def least_trained_on(self, samples: kit.Samples, settings: kit.Settings) -> int:
        if len(samples.classes) != 2 or settings[RESAMPLING] != "undersample":
            return len(self.folds) - int(self.sizes.max())
        # Undersampling cuts the larger class down to the size of the smaller.
        sizes = [np.bincount(samples.y[self.folds != fold]) for fold in range(self.count)]
        return 2 * int(np.min(sizes))

    @property
    def count(self) -> int:
        return len(self.sizes)

    @property
    def name(self) -> str:
        if self.method == K_FOLD:
            return _("{count}-fold", count=self.count)
        return _("Hold-out") if self.method == HOLD_OUT else _("Leave-one-out")

    def members(self, fold: int) -> Integers:
        return np.flatnonzero(self.folds == fold)


def check_sizes(lesson: kit.Lesson) -> None:
    samples = lesson.samples
    check_can_be_split(samples)
    if lesson.settings[METHOD] == LEAVE_ONE_OUT and len(samples) > MOST_LEFT_OUT:
        raise kit.Problem(
            Text(
                "Leave-one-out would train {count} models for each setting, and the limit is "
                "{most}. Use k-fold cross-validation.",
                count=len(samples),
                most=MOST_LEFT_OUT,
            ),
            kit.Offer(Text("k-fold cross-validation"), (METHOD.to(K_FOLD),)),
        )


def values_to_try(
    lesson: kit.Lesson, complexity: ComplexitySetting | None, split: Split
) -> list[int]:
    typed = lesson.settings[VALUES]
    if complexity is None:
        if typed is not None:
            lesson.ignored[VALUES] = Text(
                "values is for a classifier with a setting to choose: knn or tree."
            )
        return []
    most = int(complexity.parameter.high)
    if complexity.parameter is K:
        most = min(most, split.least_trained_on(lesson.samples, lesson.settings))
    usual = [value for value in complexity.usual if value <= most]
    lesson.automatic[VALUES] = tuple(usual)
    if typed is None:
        return usual
    if len(typed) <= MOST_VALUES and np.isin(typed, np.arange(most) + 1).all():
        return sorted({int(value) for value in typed})
    lesson.ignored[VALUES] = Text(
        "values takes up to {count} whole numbers from 1 to {most} here.",
        count=MOST_VALUES,
        most=most,
    )
    return usual
