"""The four counts of a two-class test, and the scores that show what accuracy hides."""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Mask


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None


@dataclass(frozen=True, slots=True)
class Confusion:
    """A score whose denominator is zero is undefined, and is None."""

    TP: int
    FN: int
    FP: int
    TN: int

    @classmethod
    def of(cls, positive: Mask, called_positive: Mask) -> "Confusion":
        TP = int(np.count_nonzero(positive & called_positive))
        FN = int(np.count_nonzero(positive & ~called_positive))
        FP = int(np.count_nonzero(~positive & called_positive))
        TN = int(np.count_nonzero(~positive & ~called_positive))
        return cls(TP, FN, FP, TN)

    @property
    def total(self) -> int:
        return self.TP + self.FN + self.FP + self.TN

    @property
    def accuracy(self) -> float | None:
        return _share(self.TP + self.TN, self.total)  # (2.5)

    @property
    def precision(self) -> float | None:
        return _share(self.TP, self.TP + self.FP)  # (2.8)

    @property
    def recall(self) -> float | None:
        return _share(self.TP, self.TP + self.FN)  # (2.9)

    @property
    def f1(self) -> float | None:
        # (2.10) in counts, which has a value even where the precision has none.
        return _share(2 * self.TP, 2 * self.TP + self.FP + self.FN)
