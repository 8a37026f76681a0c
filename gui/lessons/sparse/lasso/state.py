"""What a run of the lasso lesson has computed."""

from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.linear import LeastSquares
from algorithms.sparse import Lasso
from algorithms.sparse.proximal import ProximalStep
from algorithms.sparse.squares import Squares
from gui import kit
from gui.lessons.sparse.lasso.settings import L1, STANDARDIZE

MOST_WORKED = 3  # weights whose arithmetic is written out
STRONG_CORRELATION = 0.9


class State(kit.Lesson):
    least_squares: LeastSquares
    model: Lasso
    proximal_steps: list[ProximalStep]
    best: Floats  # the exact minimum, in the units that the penalty acts on
    l1s: Floats  # falling
    path: Floats  # (l1s, d): the minimum for each

    @property
    def f(self) -> Squares:
        return self.model.squares_

    @property
    def l1(self) -> float:
        return self.model.l1_

    @property
    def first_step(self) -> ProximalStep:
        return self.proximal_steps[0]

    @property
    def threshold(self) -> float:
        return self.l1 / self.model.L_

    @cached_property
    def by_strength(self) -> Integers:
        """The features by their effect at the minimum, then by how nearly they have one."""
        effects, slopes = np.abs(self.best) * self.f.lengths, np.abs(self.f.gradient(self.best))
        return np.lexsort((-slopes, -effects))

    @cached_property
    def pair(self) -> Integers:
        """The plane's features, or the only one: if it can be, one kept and one dropped.

        Beside a weight that is far larger than its shrinkage, the contours could not be seen.
        """
        shrinkage = self.l1 / 2 / self.f.lengths**2
        misfit = np.abs(np.abs(self.best) - 2 * shrinkage) * self.f.lengths
        kept = [j for j in np.argsort(misfit).tolist() if self.best[j] != 0]
        dropped = [j for j in self.by_strength.tolist() if self.best[j] == 0]
        return np.sort([*kept[:1], *dropped, *kept[1:]][:2])

    @cached_property
    def on_plane(self) -> Squares:
        return self.f.restricted(self.pair, self.best)

    @property
    def steepest(self) -> int:
        """The feature that the first step moves most."""
        return int(np.abs(self.f.Xty).argmax())

    @property
    def last_to_go(self) -> list[int]:
        """The steepest feature; of several that tie, those that have a weight just below λ₀."""
        slopes = np.abs(self.f.Xty)
        tied = slopes >= (1 - 1e-9) * slopes.max()
        just_below = self.path[2]  # the path starts at 2λ₀, and then comes λ₀
        return np.flatnonzero(tied & (just_below != 0)).tolist() or [self.steepest]

    def worked_features(self, step: ProximalStep) -> list[int]:
        """With one that the step sets to 0 or, in the first step, the one that comes nearest."""
        zeroed = np.flatnonzero((step.w == 0) & (step.before != 0))
        if step.iteration == 1:
            zeroed = np.argsort(np.abs(step.z))
        chosen = [
            self.steepest,
            *zeroed[:1].tolist(),
            *self.by_strength[:MOST_WORKED].tolist(),
        ]
        return sorted(list(dict.fromkeys(chosen))[:MOST_WORKED])

    @cached_property
    def correlated_pair(self) -> Integers | None:
        """A feature that is kept and the one most like it, if they are nearly the same."""
        likeness = np.abs(self.f.correlations) * (self.best != 0)[:, np.newaxis]
        np.fill_diagonal(likeness, 0)
        pair = np.sort(np.unravel_index(likeness.argmax(), likeness.shape))
        return pair if likeness.max() > STRONG_CORRELATION and self.l1 > 0 else None

    def symbol(self, letter: str, feature: int) -> str:
        return f"{letter}({self.samples.names[feature]})"

    @property
    def kept_units(self) -> tuple[kit.Change, ...]:
        is_automatic = self.settings[L1] is None and self.settings[STANDARDIZE] is None
        return (STANDARDIZE.to(True),) if is_automatic else ()

    def setting_l1(self, l1: float) -> tuple[kit.Change, ...]:
        return (L1.to(min(float(f"{l1:.3g}"), L1.high)), *self.kept_units)
