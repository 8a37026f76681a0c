"""The best split of every node of a level, from one pass over arrays.

It finds what `NodeSamples` and `Tree.top_scorers` find for one node, with the same criteria.
The entries are sorted by attribute, node and value. Those of one attribute at one node are a
segment, and a segment is cut into blocks that no best split divides.
"""

from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import NDArray

from algorithms.arrays import Floats, Integers, Mask
from algorithms.trees.criteria import IMPURITY_AFTER, gain
from algorithms.trees.draws import shuffled
from algorithms.trees.forks import Forks
from algorithms.trees.impurity import Impurity, entropy, gini, information
from algorithms.trees.level import Level
from algorithms.trees.runs import first_in_each, ranges
from algorithms.trees.sorted_columns import SortedColumns
from algorithms.trees.splits import MOST_EMPTY_BRANCHES, TIE, midpoint
from algorithms.trees.targets import Classes, Target

Sums = NDArray[np.int64]

MOST_CELLS = 2**17  # tallies in one pass, so that they stay in the processor's cache
WHOLE = 2.0**61  # a node's weight, where fractions of it are added as integers


@dataclass(frozen=True)
class Method:
    impurity: Impurity
    by_gain_ratio: bool
    two_way: bool  # a category is set against all the others
    categorical: list[int]
    order: list[int]  # every attribute, those first that win a tie
    drawn: int | None  # how many attributes a node looks at


@dataclass(eq=False, slots=True)
class Blocks:
    ranks: Integers  # of the sorted entries
    running: Sums  # column i: the tallies of the entries before position i
    starts: Integers  # of each segment
    ends: Integers  # of each segment, without its missing values
    edges: Integers  # block b is the positions from edges[b] up to edges[b + 1]
    first: Integers  # each segment's first block
    counts: Integers  # each segment's number of blocks

    def tallies(self, starts: Integers, ends: Integers) -> Sums:
        return self.running.take(ends, axis=1) - self.running.take(starts, axis=1)


@dataclass(eq=False, slots=True)
class Best:
    """The best split of each segment."""

    scores: Floats  # the higher the better; −inf where it cannot divide the rows
    lower: Integers  # the rank just below the threshold, or that of the category
    upper: Integers
    is_mixed: Mask | None = None  # among the rows that have a value
    intrinsic_values: Floats | None = None


class Search:
    def __init__(self, columns: SortedColumns, target: Target, method: Method, whole: bool) -> None:
        """`whole`: all tallies will be whole numbers."""
        self.columns, self.target, self.method, self.whole = columns, target, method, whole
        self.impurity_after = IMPURITY_AFTER[method.impurity]
        self.order = np.array(method.order)[:, np.newaxis]
        self.is_categorical = np.zeros(len(method.order), dtype=bool)
        self.is_categorical[method.categorical] = True
        self.rank_bits = len(columns.values).bit_length()
        self.kinds = self._kinds()

    def forks(self, level: Level) -> tuple[Forks, Mask | None]:
        """With, where values are missing, whether any attribute divides each node's rows.

        A node that can use none of the attributes that it has drawn draws as many again.
        """
        if level.seeds is None or self.method.drawn is None:
            return self._forks_among(level, self.order)
        draws = shuffled(level.seeds, len(self.order))
        k = self.method.drawn
        places = [np.arange(len(level))]
        parts = []
        count = len(level)
        divisible = np.zeros(len(level), dtype=bool)
        for start in range(0, len(self.order), k):
            drawn = np.sort(draws[start : start + k].take(places[-1], axis=1), axis=0)
            forks, divides = self._forks_among(level, self.order.take(drawn))
            parts.append(forks)
            if divides is not None:
                divisible[places[-1]] |= divides
            stuck = forks.branch_counts == 0
            if not stuck.any():
                break
            level = level.only(stuck)
            places.append(places[-1][stuck])
        forks = parts[0] if len(parts) == 1 else Forks.gathered(count, places[: len(parts)], parts)
        return forks, divisible

    def _kinds(self) -> Integers | None:
        """By rank. Neighbours of one kind stay in one block, which saves most of the scoring.

        By entropy or Gini, the best threshold never lies between two values whose rows are all of
        one and the same class (Fayyad and Irani, 1992).
        """
        columns, target = self.columns, self.target
        if not isinstance(target, Classes) or self.method.impurity not in (entropy, gini):
            return None
        ranks = columns.ranks.reshape(len(self.order), -1)
        kinds = np.empty(len(columns.values), dtype=np.intp)
        kinds[ranks] = target.y
        apart = kinds.take(ranks) != target.y
        apart[self.method.categorical] = True
        if columns.has_gaps:
            apart |= np.isnan(columns.X.T)
        alone = ranks[apart]
        kinds[alone] = -1 - alone
        return kinds

    def _forks_among(self, level: Level, attributes: Integers) -> tuple[Forks, Mask | None]:
        """`attributes` has a column for each node, or one for all. The first row wins a tie."""
        tallies = self._tallies(level)
        stride = max(MOST_CELLS // tallies.size, 1)
        best = _joined(
            [
                self._best(level, tallies, attributes[start : start + stride])
                for start in range(0, len(attributes), stride)
            ]
        )
        scores = best.scores.reshape(len(attributes), -1)
        divisible = None
        if best.is_mixed is not None:
            divisible = np.asarray(np.isfinite(scores).any(axis=0))
            if best.intrinsic_values is not None:
                scores = _shortlisted_ratios(scores, best.intrinsic_values.reshape(scores.shape))
            scores = np.where(best.is_mixed.reshape(scores.shape), scores, -np.inf)
        top = scores.max(axis=0)
        slots = (scores >= top - TIE).argmax(axis=0)
        chosen = slots * len(level) + np.arange(len(level))
        lower = self.columns.values.take(best.lower.take(chosen))
        upper = self.columns.values.take(best.upper.take(chosen))
        attributes = attributes.take(slots if attributes.shape[1] == 1 else chosen)
        forks = Forks(attributes, midpoint(lower, upper), (top > -np.inf) * 2)
        if self.method.categorical:
            self._list_categories(level, forks, lower)
        return forks, divisible

    def _tallies(self, level: Level) -> Sums:
        """As integers: one running sum serves all segments, and no rounding passes between them.

        The sum may overflow and wrap around. Its differences within a segment are still exact.
        """
        entries = level.entries
        weights = entries.weights
        if not self.whole:
            weights = weights / self.target.weight(level.summaries).take(entries.nodes) * WHOLE
        return (self.target.tallies(entries, level.summaries) * weights).astype(np.int64)

    def _blocks(self, level: Level, tallies: Sums, attributes: Integers) -> Blocks:
        columns, entries = self.columns, level.entries
        count, total = len(entries), len(entries) * len(attributes)
        offsets = attributes * len(columns.X)
        if offsets.shape[1] > 1:
            offsets = offsets.take(entries.nodes, axis=1)
        # Node, rank and position in one integer, since numpy sorts faster than it argsorts.
        position_bits = count.bit_length()
        keys = columns.ranks.take(offsets + entries.rows)
        keys += entries.nodes << self.rank_bits
        keys <<= position_bits
        keys += np.arange(count)
        keys.sort(axis=1)
        keys = keys.ravel()
        running = np.zeros((len(tallies), total + 1), dtype=np.int64)
        tallies.take(keys & (2**position_bits - 1), axis=1).cumsum(axis=1, out=running[:, 1:])
        ranks = (keys >> position_bits) & (2**self.rank_bits - 1)

        bounds = np.zeros(len(attributes) * len(level) + 1, dtype=np.intp)
        bounds[1:].reshape(len(attributes), -1)[:] = level.lengths
        bounds = bounds.cumsum()
        kinds = ranks if self.kinds is None else self.kinds.take(ranks)
        is_edge = np.empty(total + 1, dtype=bool)
        np.not_equal(kinds[1:], kinds[:-1], out=is_edge[1:-1])
        is_edge[bounds] = True
        (edges,) = is_edge.nonzero()
        first, ends = edges.searchsorted(bounds), bounds[1:]
        if columns.has_gaps:
            ends_in_gaps = np.isnan(columns.values.take(ranks.take(ends - 1)))
            ends = edges.take(first[1:] - ends_in_gaps)
        return Blocks(ranks, running, bounds[:-1], ends, edges, first[:-1], first[1:] - first[:-1])

    def _best(self, level: Level, tallies: Sums, attributes: Integers) -> Best:
        blocks = self._blocks(level, tallies, attributes)
        # Each block offers one split. Its first branch takes the segment up to the block's end or,
        # of a categorical attribute, the block alone.
        starts, ends = blocks.starts.repeat(blocks.counts), blocks.ends.repeat(blocks.counts)
        lows, highs = starts, blocks.edges[1:]
        if self.columns.has_gaps:
            highs = np.minimum(highs, ends)
        is_categorical = None
        if self.method.categorical:
            shape = len(attributes), len(level)
            is_categorical = np.broadcast_to(self.is_categorical[attributes], shape).ravel()
            lows = np.where(is_categorical.repeat(blocks.counts), blocks.edges[:-1], starts)
        known, left = blocks.tallies(blocks.starts, blocks.ends), blocks.tallies(lows, highs)
        counts = np.empty((len(tallies), 2, len(highs)))
        counts[:, 0] = left
        counts[:, 1] = known.repeat(blocks.counts, axis=1) - left
        after = self.impurity_after(counts)
        divides = highs - lows < ends - starts
        if self.columns.has_gaps:
            divides &= highs > lows
            divides &= blocks.edges[:-1] < ends
        after[~divides] = np.inf
        least = np.fmin.reduceat(after, blocks.first)
        is_best = ~(after > (least + TIE).repeat(blocks.counts))
        winners = first_in_each(is_best, blocks.first)
        cuts = highs.take(winners)
        best = Best(
            -after.take(winners), blocks.ranks.take(cuts - 1), blocks.ranks.take(cuts, mode="clip")
        )
        if self.method.by_gain_ratio:
            best.intrinsic_values = entropy(self.target.weight(counts.take(winners, axis=2)))
        if is_categorical is not None and not self.method.two_way:
            self._score_a_branch_for_each_block(best, blocks, counts[:, 0], is_categorical)
        if self.method.by_gain_ratio or self.columns.has_gaps:
            self._score_by_gain(best, blocks, known.astype(np.float64))
        return best

    def _score_a_branch_for_each_block(
        self, best: Best, blocks: Blocks, counts: Floats, among: Mask
    ) -> None:
        """The impurities of the blocks, and for C4.5 their information, averaged by size."""
        sizes = self.target.weight(counts)
        shares = sizes / np.add.reduceat(sizes, blocks.first).repeat(blocks.counts)
        after = np.add.reduceat(shares * self.method.impurity(counts), blocks.first)
        np.copyto(best.scores, -after, where=among & np.isfinite(best.scores))
        if best.intrinsic_values is not None:
            terms = np.where(shares > 0, shares * information(shares), 0)
            np.copyto(best.intrinsic_values, np.add.reduceat(terms, blocks.first), where=among)

    def _score_by_gain(self, best: Best, blocks: Blocks, known: Floats) -> None:
        before = self.method.impurity(known)
        rho = self.target.weight(known) / WHOLE if self.columns.has_gaps else 1.0
        gains = np.maximum(gain(before, -best.scores, rho), 0)
        # Values of a single class are one block, which offers no split. Theirs has a gain of 0.
        lowest, highest = blocks.ranks.take(blocks.starts), blocks.ranks.take(blocks.ends - 1)
        divides = (blocks.ends > blocks.starts) & (lowest != highest)
        rounding = 0 if isinstance(self.target, Classes) else TIE
        best.is_mixed = np.isfinite(best.scores) & (before > rounding)
        best.scores = np.where(divides, gains, -np.inf)

    def _list_categories(self, level: Level, forks: Forks, categories: Floats) -> None:
        """Turn the forks on a categorical attribute from thresholds into lists of values."""
        columns = self.columns
        by_category = self.is_categorical[forks.attributes] & (forks.branch_counts > 0)
        forks.thresholds[by_category] = np.nan
        if self.method.two_way:
            forks.listed = np.flatnonzero(by_category) + 1j * categories[by_category]
            return
        (positions,) = by_category.take(level.entries.nodes).nonzero()
        nodes, rows = level.entries.nodes[positions], level.entries.rows[positions]
        ranks = columns.ranks.take(forks.attributes[nodes] * len(columns.X) + rows)
        has_value = ~np.isnan(columns.values[ranks])
        present = _distinct((nodes[has_value] << self.rank_bits) + ranks[has_value])
        present_counts = np.bincount(present >> self.rank_bits, minlength=len(level))
        value_counts = columns.value_counts[forks.attributes] * by_category
        shares_a_branch = value_counts - present_counts > MOST_EMPTY_BRANCHES
        lowest = (np.arange(len(level)) << self.rank_bits) + columns.lowest[forks.attributes]
        every_value = ranges(lowest, value_counts * ~shares_a_branch)
        listed = _distinct(np.concatenate([present, every_value]))
        values = columns.values[listed & (2**self.rank_bits - 1)]
        forks.listed = (listed >> self.rank_bits) + 1j * values
        branch_counts = np.where(shares_a_branch, present_counts + 1, value_counts)
        np.copyto(forks.branch_counts, branch_counts, where=by_category)


def _shortlisted_ratios(gains: Floats, intrinsic_values: Floats) -> Floats:
    """C4.5's choice: the gain ratios of the splits with at least the average gain."""
    divides = np.isfinite(gains)
    average = gains.sum(axis=0, where=divides) / divides.sum(axis=0)
    ratios = np.where(gains > 0, gains / intrinsic_values, 0)
    return np.where(gains >= average - TIE, ratios, -np.inf)


def _distinct(numbers: Integers) -> Integers:
    """Several times as fast as np.unique, which hashes."""
    rising = np.sort(numbers)
    return rising[np.diff(rising, prepend=-1) > 0]


def _joined(parts: list[Best]) -> Best:
    if len(parts) == 1:
        return parts[0]
    present = [each.name for each in fields(Best) if getattr(parts[0], each.name) is not None]
    return Best(
        **{name: np.concatenate([getattr(part, name) for part in parts]) for name in present}
    )
