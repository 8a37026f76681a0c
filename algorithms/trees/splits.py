"""The ways to split a node, and what each would gain (sections 4.2 and 4.4)."""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.trees.impurity import Impurity, entropy

TIE = 1e-10  # scores this close are equal, whatever order their terms were added in
UNKNOWN = -1  # the branch of a value that is missing, or was never seen in training


@dataclass(frozen=True, slots=True)
class Split:
    """A test on one attribute. With neither `threshold` nor `values`, just the attribute."""

    attribute: int
    threshold: float | None = None  # branch 0 is a ≤ threshold, branch 1 the rest
    values: tuple[float, ...] = ()  # one branch for each
    binary: bool = False  # one more branch, for every other value

    @property
    def branch_count(self) -> int:
        return 2 if self.threshold is not None else len(self.values) + self.binary

    def branches(self, column: Floats) -> Integers:
        """The branch of each value of the attribute, or UNKNOWN."""
        if self.threshold is not None:
            branches = (column > self.threshold).astype(np.intp)
        else:
            values = np.array(self.values)
            nearest = np.minimum(np.searchsorted(values, column), len(values) - 1)
            other = len(values) if self.binary else UNKNOWN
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

    def divide(self, branches: Integers, shares: Floats) -> list["Subset"]:
        """Send each row down its branch, and one with no value down all, by r̃ᵥ (4.11)."""
        unknown = branches == UNKNOWN
        if not unknown.any():
            masks = [branches == branch for branch in range(len(shares))]
            return [Subset(self.rows[mask], self.weights[mask]) for mask in masks]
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
    alternatives: int = 1  # the thresholds that this one was the best of

    @property
    def gain(self) -> float:
        return max(self.rho * (self.before - self.after), 0.0)  # (4.2), (4.12)

    @property
    def sees_one_class(self) -> bool:
        """The rows that have a value are of one class, so each branch keeps the node's mixture."""
        return int(np.count_nonzero(self.counts.sum(axis=1))) == 1

    @property
    def intrinsic_value(self) -> float:
        return float(entropy(self.counts.sum(axis=0)))  # (4.4)

    @property
    def gain_ratio(self) -> float:
        return self.gain / self.intrinsic_value  # (4.3)

    @property
    def shares(self) -> Floats:
        sizes: Floats = self.counts.sum(axis=0)
        return sizes / float(sizes.sum())  # (4.11)


@dataclass(frozen=True, eq=False, slots=True)
class Sweep:
    """Every threshold of one numeric attribute at one node, in rising order."""

    attribute: int
    thresholds: Floats  # (t,)
    counts: Floats  # (classes, 2, t)
    rho: float
    before: float
    after: Floats  # (t,)

    def candidate(self, position: int) -> Candidate:
        split = Split(self.attribute, float(self.thresholds[position]))
        counts = self.counts[:, :, position].copy()  # a view would keep the whole sweep alive
        after = float(self.after[position])
        return Candidate(split, counts, self.rho, self.before, after, len(self.thresholds))

    def best_position(self) -> int:
        """Of equally good thresholds, the lowest (4.8)."""
        return int(np.argmax(self.after <= self.after.min() + TIE))


class NodeSamples:
    """The samples at one node, ready to have splits scored on them."""

    def __init__(
        self, X: Floats, y: Integers, subset: Subset, class_count: int, impurity: Impurity
    ) -> None:
        self.X, self.rows, self.impurity = X, subset.rows, impurity
        # Each row's weight, placed under its class: sums of these columns are class counts.
        self.weights = np.zeros((class_count, len(subset.rows)))
        self.weights[y[subset.rows], np.arange(len(subset.rows))] = subset.weights
        self.counts: Floats = self.weights.sum(axis=1)
        self.total = float(self.counts.sum())
        self.own_impurity = float(impurity(self.counts))

    def column(self, attribute: int) -> Floats:
        return self.X[:, attribute].take(self.rows)

    def score(self, split: Split) -> Candidate | None:
        """None if the split leaves all the rows together."""
        branches = split.branches(self.column(split.attribute))
        known = branches != UNKNOWN
        tallies = [
            np.bincount(branches[known], weights[known], split.branch_count)
            for weights in self.weights
        ]
        counts = np.array(tallies, dtype=np.float64)
        sizes = counts.sum(axis=0)
        if np.count_nonzero(sizes) < 2:
            return None
        before = float(self.impurity(counts.sum(axis=1)))
        after = float(sizes @ self.impurity(counts) / sizes.sum())
        rho = 1.0 if known.all() else float(sizes.sum() / self.total)
        return Candidate(split, counts, rho, before, after)

    def sweep(self, attribute: int) -> Sweep | None:
        """Score the midpoints of neighbouring values (4.7). None if there are none."""
        column = self.column(attribute)
        order = column.argsort()  # missing values sort last
        complete = not np.isnan(column[order[-1]])
        if not complete:
            order = order[~np.isnan(column[order])]
        values = column[order]
        (gaps,) = (values[1:] > values[:-1]).nonzero()
        if len(gaps) == 0:
            return None
        lower, upper = values[gaps], values[gaps + 1]
        midpoints = (lower + upper) / 2
        # Between neighbouring floats the midpoint may round up, onto the wrong side of the cut.
        thresholds = np.where(midpoints < upper, midpoints, lower)

        running = self.weights.take(order, axis=1).cumsum(axis=1)
        known = running[:, -1]
        counts = np.empty((len(known), 2, len(gaps)))
        counts[:, 0] = running.take(gaps, axis=1)
        counts[:, 1] = known[:, np.newaxis] - counts[:, 0]
        known_weight = self.total if complete else float(known.sum())
        before = self.own_impurity if complete else float(self.impurity(known))
        after = (counts.sum(axis=0) * self.impurity(counts)).sum(axis=0) / known_weight
        return Sweep(attribute, thresholds, counts, known_weight / self.total, before, after)
