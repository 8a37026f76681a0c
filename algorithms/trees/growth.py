"""Figure 4.2 for whole levels at once, of one tree or of many."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import DataError, Floats, Integers, Mask
from algorithms.trees.draws import Seeds, mixed, root_seeds
from algorithms.trees.forks import Forks
from algorithms.trees.grown import Grown
from algorithms.trees.level import Entries, Level
from algorithms.trees.runs import ranges, starts_of
from algorithms.trees.search import Method, Search
from algorithms.trees.sorted_columns import SortedColumns
from algorithms.trees.splits import TIE, UNKNOWN, Split, Subset
from algorithms.trees.targets import Classes, Target

Path = tuple[int, ...]

MOST_ENTRIES = 2**15  # in a level of several nodes; a larger one is grown in halves
MOST_SHARED_OUT = 5_000_000  # entries that one level may make of rows with no value


class TooLarge(DataError):
    """The tree would not fit in memory."""


@dataclass(frozen=True)
class Limits:
    max_depth: int | None
    min_samples_split: float


@dataclass(frozen=True)
class Forcing:
    paths: Collection[Path]
    split_at: Callable[[Path, Subset], Split | None]  # None leaves the choice to the search


@dataclass(eq=False)
class Grower:
    columns: SortedColumns
    target: Target
    method: Method
    limits: Limits
    forcing: Forcing | None

    def grow(self, weights: Floats | Integers, seeds: list[int]) -> Grown:
        """A tree for each row of `weights`, whose root has that row's number."""
        whole = isinstance(self.target, Classes) and not self.columns.has_gaps
        whole = whole and weights.max() < 2**31 and not (weights != weights.round()).any()
        self._search = Search(self.columns, self.target, self.method, whole)
        self._node_count = 0
        self._summaries: list[Floats] = []
        self._known: list[Floats] = []
        self._sizes: list[Floats | Integers] = []
        self._parents: list[Integers] = []
        self._forks: list[Forks] = []
        self._divisible: list[Integers] = []
        self._paths: dict[int, Path] = (
            dict.fromkeys(range(len(weights)), ()) if self.forcing else {}
        )

        (cells,) = (weights.ravel() > 0).nonzero()
        trees = cells // weights.shape[1]
        entries = Entries(
            trees, cells - trees * weights.shape[1], weights.take(cells).astype(np.float64)
        )
        drawing = None if self.method.drawn is None else root_seeds(seeds)
        pending = [self._new_level(0, len(weights), entries, entries, drawing)]
        # Segments with no known value, and their 0/0, are never chosen.
        with np.errstate(invalid="ignore", divide="ignore"):
            while pending:
                if level := pending.pop():
                    pending += self._successors(level)
        return self._grown(len(weights))

    def _successors(self, level: Level) -> Iterator[Level]:
        if (first := self._first_part(level)) is not None:
            yield level.only(~first)
            yield level.only(first)
            return
        forks = self._forced(level)
        if forks is None:
            forks, divisible = self._search.forks(level)
            if divisible is not None:
                self._divisible.append(level.ids[divisible])
        self._parents.append(level.ids)
        self._forks.append(forks)
        yield self._children(level, forks)

    def _first_part(self, level: Level) -> Mask | None:
        """Of a level that is too large, or has a node that the user may force."""
        if len(level) == 1:
            return None
        if self._paths and len(watched := level.ids[np.isin(level.ids, list(self._paths))]):
            return np.asarray(level.ids == watched[0])
        if len(level.entries) > MOST_ENTRIES:
            return np.arange(len(level)) < len(level) // 2
        return None

    def _forced(self, level: Level) -> Forks | None:
        path = self._paths.get(int(level.ids[0])) if self._paths else None
        if self.forcing is None or path is None:
            return None
        order = level.entries.rows.argsort()
        subset = Subset(level.entries.rows[order], level.entries.weights[order])
        split = self.forcing.split_at(path, subset)
        return None if split is None else Forks.of(split)

    def _children(self, level: Level, forks: Forks) -> Level:
        entries, counts = level.entries, forks.branch_counts
        first_children = starts_of(counts)
        child_count = int(first_children[-1] + counts[-1])
        if not counts.all():
            (staying,) = counts.take(entries.nodes).nonzero()
            entries = entries.at(staying, entries.nodes.take(staying))
        has_gaps = self.columns.has_gaps
        branches = forks.branches(self.columns.X, entries.nodes, entries.rows, has_gaps=has_gaps)
        children = first_children.take(entries.nodes) + branches
        known = everyone = Entries(children, entries.rows, entries.weights, entries.parts)
        if has_gaps and len(unknown := np.flatnonzero(branches == UNKNOWN)):
            (positions,) = (branches != UNKNOWN).nonzero()
            known = entries.at(positions, children.take(positions))
            lacking = entries.at(unknown, entries.nodes.take(unknown))
            everyone = known.joined(_shared_out(lacking, known, forks))
        seeds = None
        if level.seeds is not None:
            seeds = mixed(level.seeds.repeat(counts), ranges(np.zeros_like(counts), counts))
        if self._paths:
            self._follow_paths(int(level.ids[0]), child_count)
        return self._new_level(level.depth + 1, child_count, everyone, known, seeds)

    def _follow_paths(self, parent: int, child_count: int) -> None:
        """Note which of the children about to be made are forced, or lead to a forced node."""
        path = self._paths.pop(parent, None)
        if self.forcing is None or path is None:
            return
        for other in self.forcing.paths:
            is_below = len(other) > len(path) and other[: len(path)] == path
            if is_below and 0 <= other[len(path)] < child_count:
                self._paths[self._node_count + other[len(path)]] = other[: len(path) + 1]

    def _new_level(
        self, depth: int, count: int, entries: Entries, known: Entries, seeds: Seeds | None
    ) -> Level:
        """Record so many new nodes, and return those of them that may split."""
        summaries = self.target.summaries(entries, count)
        lengths = np.bincount(entries.nodes, minlength=count)
        sizes = (
            lengths if entries.parts is None else np.bincount(entries.nodes, entries.parts, count)
        )
        self._summaries.append(summaries)
        self._known.append(summaries if known is entries else self.target.summaries(known, count))
        self._sizes.append(sizes)
        ids = np.arange(self._node_count, self._node_count + count)
        self._node_count += count
        if self.limits.max_depth is not None and depth >= self.limits.max_depth:
            return Level(depth, ids[:0], summaries, lengths, seeds, entries)
        may_split = self.target.is_mixed(summaries)
        if self.limits.min_samples_split > 2 or entries.parts is not None:
            may_split &= sizes >= self.limits.min_samples_split - TIE
        return Level(depth, ids, summaries, lengths, seeds, entries).only(may_split)

    def _grown(self, tree_count: int) -> Grown:
        summaries = np.concatenate(self._summaries, axis=1)
        nowhere = np.empty(0, dtype=np.intp)
        return Grown(
            self.target,
            self.method.impurity,
            tree_count,
            Forks.gathered(self._node_count, self._parents, self._forks),
            np.concatenate([nowhere, *self._parents]),
            summaries,
            np.concatenate(self._known, axis=1) if self.columns.has_gaps else summaries,
            np.concatenate(self._sizes),
            np.concatenate([nowhere, *self._divisible]),
        )


def _shared_out(lacking: Entries, known: Entries, forks: Forks) -> Entries:
    """A row with no value goes down every branch, by r̃ᵥ (4.11). `known` are at the children."""
    counts = forks.branch_counts
    if counts.take(lacking.nodes).sum() > MOST_SHARED_OUT:
        raise TooLarge(
            "too many rows lack the value of an attribute with many categories, and each goes down "
            'every branch; use "cart", fill those cells in, or leave that column out'
        )
    parents = np.arange(len(counts)).repeat(counts)
    sizes = np.bincount(known.nodes, known.weights, len(parents))
    shares = sizes / np.bincount(parents, sizes).take(parents)
    positions, children = forks.every_child(lacking.nodes, starts_of(counts))
    (reached,) = shares.take(children).nonzero()
    children = children.take(reached)
    return lacking.at(positions.take(reached), children).scaled(shares.take(children))
