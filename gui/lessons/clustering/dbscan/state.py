"""What a run of the DBSCAN lesson has computed."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from algorithms.clustering import dbscan, neighbourhoods
from algorithms.clustering.labels import NOISE, UNASSIGNED
from gui import kit
from gui.lessons.clustering.dbscan.settings import EPS, POINT
from gui.lessons.clustering.shared.clustering import STANDARDIZE, Clustering

RADIUS_FACTORS = (0.6, 1.5)  # of the radii that are set beside ε


@dataclass(eq=False)
class Growth:
    """Of one cluster. `done` is how many of its samples have left the queue."""

    label: int
    seed: dbscan.Seed
    visits: list[dbscan.Visit] = field(default_factory=list)

    @cached_property
    def order(self) -> Integers:
        """Its samples as they joined the queue, which is also how they left it."""
        return np.array([visit.q for visit in self.visits])

    @cached_property
    def sources(self) -> Integers:
        """For each of `order`, the core object that brought it in. The seed has itself."""
        counts = [len(visit.Delta) for visit in self.visits]
        return np.append(self.seed.o, np.repeat(self.order, counts))

    def reached(self, done: int) -> int:
        return 1 + sum(len(visit.Delta) for visit in self.visits[:done])

    def chain_to(self, sample: int) -> list[int]:
        """From the seed, each directly density-reachable from the one before."""
        source = dict(zip(self.order.tolist(), self.sources.tolist(), strict=True))
        chain = [sample]
        while chain[-1] != self.seed.o:
            chain.append(source[chain[-1]])
        return chain[::-1]


@dataclass(frozen=True)
class Contest:
    """A border point, and a core object within ε of it from each of two clusters."""

    sample: int
    winner: int
    rival: int


class State(Clustering):
    model: dbscan.DBSCAN
    growths: list[Growth]
    contests: list[Contest]

    def needs_scaling(self) -> bool:
        """A typed ε is in the table's units, as in the book."""
        return self.settings[EPS] is None and super().needs_scaling()

    @property
    def kept_units(self) -> tuple[kit.Change, ...]:
        return (STANDARDIZE.to(True),) if self.is_standardized else ()

    def changing_radius(self, eps: float) -> tuple[kit.Change, ...]:
        return (EPS.to(eps), *self.kept_units)

    def circled(self) -> int:
        """The user's choice, or else the first seed."""
        return (kit.picked_samples(self, POINT) or self.model.candidates_ or [0])[0]

    def neighbours(self, sample: int) -> Integers:
        return neighbourhoods.neighbourhood(self.X, self.X[sample], self.model.eps_)

    @cached_property
    def core_distances(self) -> Floats:
        return neighbourhoods.core_distances(self.X, self.model.min_points)

    @property
    def near_miss(self) -> int:
        """The sample that comes closest to being a core object; if all are, the least crowded."""
        is_core, dist = self.model.is_core_, self.core_distances
        return int(dist.argmax() if is_core.all() else np.where(is_core, np.inf, dist).argmin())

    @property
    def is_border(self) -> Mask:
        is_border: Mask = (self.labels != NOISE) & ~self.model.is_core_
        return is_border

    @property
    def noise(self) -> Integers:
        return np.flatnonzero(self.labels == NOISE)

    def labels_before(self, label: int) -> Integers:
        """While that cluster has not begun."""
        return np.where((self.labels != NOISE) & (self.labels < label), self.labels, UNASSIGNED)

    def cores_left(self, label: int) -> Integers:
        """Ω, while that cluster has not begun."""
        return np.flatnonzero(self.model.is_core_ & (self.labels >= label))

    def contest_for(self, sample: int) -> Contest | None:
        near = self.neighbours(sample)
        cores = near[self.model.is_core_[near]]
        is_own = self.labels[cores] == self.labels[sample]
        if is_own.all():
            return None
        return Contest(sample, int(cores[is_own][0]), int(cores[~is_own][0]))

    @cached_property
    def with_other_radii(self) -> list[dbscan.DBSCAN]:
        radii = (float(f"{factor * self.model.eps_:.3g}") for factor in RADIUS_FACTORS)
        return [replace(self.model, eps=eps).fit(self.X) for eps in radii]
