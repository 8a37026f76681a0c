"""The ways to split a node, and what each would gain (sections 4.2 and 4.4)."""

import math
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Integers, Labels
from algorithms.trees.criteria import IMPURITY_AFTER, gain, gain_ratio, intrinsic_value
from algorithms.trees.impurity import TIE as TIE
from algorithms.trees.impurity import Impurity, variance

UNKNOWN = -1  # the branch of a value that is missing, or was never seen in training
MOST_EMPTY_BRANCHES = 30  # where a node lacks more of the values, they share one branch


def midpoint(lower: Floats, upper: Floats) -> Floats:
    t = (lower + upper) / 2  # (4.7)
    # Between neighbouring floats it may round up, onto the wrong side of the cut.
    return np.where(t < upper, t, lower)


@dataclass(frozen=True, slots=True)
class Split:
    """A test on one attribute. With neither `threshold` nor `values`, just the attribute."""

    attribute: int
    threshold: float | None = None  # branch 0 is a ≤ threshold, branch 1 the rest
    values: tuple[float, ...] = ()  # one branch for each
    binary: bool = False  # one more branch, for every other value
    rest: bool = False  # the same, beside several values: for the many that no row here has

    @property
    def has_others(self) -> bool:
        return self.binary or self.rest

    @property
    def branch_count(self) -> int:
        return 2 if self.threshold is not None else len(self.values) + self.has_others

    def branches(self, column: Floats) -> Integers:
        """The branch of each value of the attribute, or UNKNOWN."""
        if self.threshold is not None:
            branches = (column > self.threshold).astype(np.intp)
        else:
            values = np.array(self.values)
            nearest = np.minimum(np.searchsorted(values, column), len(values) - 1)
            other = len(values) if self.has_others else UNKNOWN
            branches = np.where(values[nearest] == column, nearest, other)
        branches[np.isnan(column)] = UNKNOWN
        return branches


@dataclass(frozen=True, eq=False, slots=True)
class Subset:
    """The rows at a node. A row whose value was missing further up is here only in part."""

    rows: Integers
    weights: Floats

    def class_counts(self, y: Integers, class_count: int) -> Floats:
        return np.bincount(y[self.rows], self.weights, class_count).astype(np.float64)

    def by_branch(self, branches: Integers, branch_count: int) -> list["Subset"]:
        """The rows of each branch, without those that have no value."""
        masks = (branches == branch for branch in range(branch_count))
        return [Subset(self.rows[mask], self.weights[mask]) for mask in masks]

    def divide(self, branches: Integers, shares: Floats) -> list["Subset"]:
        """Send each row down its branch, and one with no value down all, by r̃ᵥ (4.11)."""
        unknown = branches == UNKNOWN
        if not unknown.any():
            return self.by_branch(branches, len(shares))
        parts = []
        for branch, share in enumerate(shares):
            weights = self.weights * np.where(unknown, share, branches == branch)
            parts.append(Subset(self.rows[weights > 0], weights[weights > 0]))
        return parts


@dataclass(frozen=True, eq=False, slots=True)
class Candidate:
    split: Split
    counts: Floats  # (classes, branches): the weight of the rows that have a value
    rho: float  # their share of the node (4.9)
    before: float  # their impurity
    after: float  # the branches' impurities, averaged by size; for Gini this is (4.6)
    alternatives: int = 1  # in a `Choice`, the thresholds that this one was the best of

    @property
    def gain(self) -> float:
        return max(gain(self.before, self.after, self.rho), 0.0)  # rounding may leave it below 0

    @property
    def sees_one_class(self) -> bool:
        """The rows that have a value are of one class, so each branch keeps the node's mixture."""
        return self.before <= 0

    @property
    def intrinsic_value(self) -> float:
        return intrinsic_value(self.counts)

    @property
    def gain_ratio(self) -> float:
        return gain_ratio(self.gain, self.counts)

    @property
    def shares(self) -> Floats:
        sizes: Floats = self.counts.sum(axis=0)  # |Dᵛ|
        return sizes / float(sizes.sum())  # (4.11)


@dataclass(frozen=True, eq=False, slots=True)
class Sweep:
    """Every threshold of one numeric attribute at one node, in rising order."""

    attribute: int
    values: Floats  # of the rows that have one, sorted
    gaps: Integers  # (t,): the positions in `values` after which a greater value follows
    counts: Floats  # (classes, 2, t)
    rho: float
    before: float
    after: Floats  # (t,)
    tie: float = TIE

    @property
    def thresholds(self) -> Floats:
        return self.midpoint(slice(None))

    def neighbours(self, position: int | slice) -> tuple[Floats, Floats]:
        """The values on either side of a threshold."""
        gap = self.gaps[position]
        return self.values[gap], self.values[gap + 1]

    def midpoint(self, position: int | slice) -> Floats:
        return midpoint(*self.neighbours(position))

    def candidate(self, position: int) -> Candidate:
        split = Split(self.attribute, float(self.midpoint(position)))
        counts = self.counts[:, :, position].copy()  # a view would keep the whole sweep alive
        after = float(self.after[position])
        return Candidate(split, counts, self.rho, self.before, after, len(self.gaps))

    def best_position(self) -> int:
        """Of equally good thresholds, the lowest (4.8)."""
        return int((self.after <= self.after.min() + self.tie).argmax())


class NodeSamples:
    """The samples at one node, ready to have splits scored on them."""

    def __init__(
        self, X: Floats, y: Labels, subset: Subset, class_count: int, impurity: Impurity
    ) -> None:
        self.X, self.rows, self.impurity = X, subset.rows, impurity
        self.class_count = class_count
        self.impurity_after = IMPURITY_AFTER[impurity]
        # Each row's weight, placed under its class: sums of these columns are class counts.
        if impurity is variance:
            centred = y[subset.rows] - np.average(y[subset.rows], weights=subset.weights)
            self.weights = subset.weights * centred ** np.arange(3)[:, np.newaxis]
        else:
            self.weights = np.zeros((class_count, len(subset.rows)))
            self.weights[y[subset.rows], np.arange(len(subset.rows))] = subset.weights
        self.counts: Floats = self.weights.sum(axis=1)
        self.total = float(self.counts[:class_count].sum())
        self.own_impurity = float(impurity(self.counts))
        self.tie = TIE * self.own_impurity if impurity is variance else TIE

    def column(self, attribute: int) -> Floats:
        return self.X[:, attribute].take(self.rows)

    def score(self, split: Split) -> Candidate | None:
        """None if the split leaves all the rows together."""
        counts, rho = self._tally(split)  # a row for each class, a column for each branch
        if np.count_nonzero(counts.any(axis=0)) < 2:
            return None
        before = float(self.impurity(counts.sum(axis=1)))  # Ent(D) or Gini(D)
        after = float(self.impurity_after(counts))
        return Candidate(split, counts[: self.class_count], rho, before, after)

    def sweep(self, attribute: int) -> Sweep | None:
        """Score the midpoints of neighbouring values (4.7). None if there are none."""
        column = self.column(attribute)
        order = column.argsort()  # missing values sort last
        complete = not math.isnan(column[order[-1]])
        if not complete:
            order = order[~np.isnan(column[order])]
        values = column.take(order)
        (gaps,) = (values[1:] > values[:-1]).nonzero()
        if len(gaps) == 0:
            return None
        running = self.weights.take(order, axis=1).cumsum(axis=1)
        known = running[:, -1]
        counts = np.empty((len(known), 2, len(gaps)))
        counts[:, 0] = running.take(gaps, axis=1)
        counts[:, 1] = known[:, np.newaxis] - counts[:, 0]
        known_weight = self.total if complete else float(known[: self.class_count].sum())
        before = self.own_impurity if complete else float(self.impurity(known))
        after = self.impurity_after(counts)
        counts = counts[: self.class_count]
        rho = known_weight / self.total
        return Sweep(attribute, values, gaps, counts, rho, before, after, self.tie)

    def by_category(self, attribute: int, values: tuple[float, ...]) -> Candidate | None:
        """A branch for each of the attribute's `values`."""
        present = self._present(attribute)
        rest = len(values) - len(present) > MOST_EMPTY_BRANCHES
        listed = tuple(present.tolist()) if rest else values
        return self.score(Split(attribute, values=listed, rest=rest)) if len(present) > 1 else None

    def each_against_the_others(self, attribute: int) -> list[Candidate]:
        """CART's splits: a = v, for each value v that the rows have."""
        present = tuple(self._present(attribute).tolist())
        if len(present) < 2:
            return []
        own, rho = self._tally(Split(attribute, values=present))
        known = own.sum(axis=1)
        counts = np.stack([own, known[:, np.newaxis] - own], axis=1)
        before, after = float(self.impurity(known)), self.impurity_after(counts).tolist()
        # With two values, a = v and a = u are one and the same split.
        distinct = present[:1] if len(present) == 2 else present
        splits = (Split(attribute, values=(value,), binary=True) for value in distinct)
        return [
            Candidate(split, counts[: self.class_count, :, position], rho, before, after[position])
            for position, split in enumerate(splits)
        ]

    def _present(self, attribute: int) -> Floats:
        column = self.column(attribute)
        return np.unique(column[~np.isnan(column)])

    def _tally(self, split: Split) -> tuple[Floats, float]:
        """The class counts in each branch, and the share of the weight that has a value (4.9)."""
        branches = split.branches(self.column(split.attribute))
        known = branches != UNKNOWN
        tallies = [
            np.bincount(branches[known], weights[known], split.branch_count)
            for weights in self.weights
        ]
        counts = np.array(tallies, dtype=np.float64)
        return counts, 1.0 if known.all() else float(counts[: self.class_count].sum() / self.total)
