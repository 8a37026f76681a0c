"""What a run of the SMO lesson has computed: the multipliers at the moments that it shows."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats
from algorithms.svm.dual import Multipliers, unless_rounding
from algorithms.svm.margin import primal
from algorithms.svm.pair import PairMove
from algorithms.svm.shortcut import JointMove
from gui import kit
from gui.lessons.svm.shared.machine import ClassifierLesson
from gui.lessons.svm.smo.settings import PAIRS
from gui.text import Text


@dataclass(frozen=True, eq=False)
class Moment:
    count: int  # updates made so far
    alpha: Floats
    b: float
    E: Floats  # f(x) − y, with b
    squared_norm: float
    dual: float
    primal: float
    worst: tuple[int, int]  # the pair that breaks the KKT conditions most


@dataclass(frozen=True, eq=False)
class Update:
    """One that is opened into its parts."""

    move: PairMove
    before: Moment
    after: Moment

    @property
    def rows(self) -> list[int]:
        return [self.move.i, self.move.j]

    @property
    def old_alphas(self) -> Floats:
        return self.before.alpha[self.rows]

    @property
    def number(self) -> int:
        return self.after.count

    @property
    def has_peak(self) -> bool:
        return bool(np.isfinite(self.move.peak)) and self.move.eta > 0


def is_clipped(move: PairMove) -> bool:
    return not move.low <= move.peak <= move.high


class State(ClassifierLesson):
    updates: list[PairMove | JointMove]
    moments: dict[int, Moment]  # by count, rising
    opened: dict[int, Update]  # by number

    def typed_pairs(self) -> list[tuple[int, int]]:
        """As positions in the samples."""
        typed = self.settings[PAIRS] or ()
        position = {row + 1.0: sample for sample, row in enumerate(self.samples.rows.tolist())}
        found = [position.get(row, -1) for row in typed]
        pairs = list(zip(found[::2], found[1::2], strict=False))
        if len(found) % 2 or -1 in found or any(i == j for i, j in pairs):
            self.ignored[PAIRS] = Text("pairs needs two different training rows for each update.")
            return []
        return pairs

    def choosing(self, update: Update, sample: int) -> tuple[kit.Change, ...]:
        """The row becomes j, and j becomes i, so that two clicks choose any pair."""
        earlier = [
            each for each in self.updates[: update.before.count] if isinstance(each, PairMove)
        ]
        samples = [each for move in earlier for each in (move.i, move.j)]
        samples += update.rows[::-1] if sample == update.move.j else [update.move.j, sample]
        return (PAIRS.to(tuple((self.samples.rows[samples] + 1.0).tolist())),)

    def replay(self, counts: Collection[int]) -> Iterator[None]:
        """Keeps the multipliers after so many updates, which the solver itself does not."""
        now, alpha = Multipliers(self.model.dual_), np.zeros(len(self.samples))
        self.moments = {0: self._moment(0, now)}
        for count, move in enumerate(self.updates, 1):
            if isinstance(move, PairMove):
                alpha[[move.i, move.j]] = move.alpha_i, move.alpha_j
            else:
                alpha[move.indices] = move.alphas
            if count in counts:
                now.move_to(alpha)
                self.moments[count] = self._moment(count, now)
                yield None

    def _moment(self, count: int, now: Multipliers) -> Moment:
        b, norm = now.bias(), now.squared_norm()
        E = unless_rounding(now.E + b, 1)
        cost = np.inf if self.is_hard else primal(norm, 1 + self.y * E, self.model.C_)
        return Moment(count, now.alpha.copy(), b, E, norm, now.objective(), cost, now.worst_pair())

    def is_one_class(self, move: PairMove) -> bool:
        return bool(self.y[move.i] == self.y[move.j])
