"""Growing a decision tree (figure 4.2) and predicting with it."""

import copy
import itertools
from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers, Labels, as_labels
from algorithms.base import CategoricalClassifier, CategoricalEstimator, Regressor
from algorithms.trees import draws
from algorithms.trees.choice import Choice, Comparison, Leaf, at_least_average_gain, average_gain
from algorithms.trees.criteria import Criterion
from algorithms.trees.grown import Grown
from algorithms.trees.growth import Forcing, Grower, Limits, Path
from algorithms.trees.impurity import TIE, Impurity, entropy, error_rate, gini, majority, variance
from algorithms.trees.node import LeafReason, Node, depth_first
from algorithms.trees.rules import Rules
from algorithms.trees.search import Method
from algorithms.trees.sorted_columns import SortedColumns
from algorithms.trees.splits import Candidate, NodeSamples, Split, Subset
from algorithms.trees.targets import Classes, Numbers, Target

__all__ = [
    "IMPURITIES",
    "Arrival",
    "Choice",
    "DecisionTree",
    "Leaf",
    "RegressionTree",
    "Tree",
    "at_least_average_gain",
    "average_gain",
    "majority",
]

IMPURITIES = {"id3": entropy, "c4.5": entropy, "cart": gini, "gini": gini, "error": error_rate}


@dataclass(frozen=True, eq=False, slots=True)
class Arrival:
    node: Node
    subset: Subset  # which of the samples being classified reach it, and with what weight

    def votes(self) -> Floats:
        """What the node, as a leaf, adds to each of these samples' class probabilities."""
        weights = self.subset.weights  # below 1 where a missing value shared a sample out
        return weights[:, np.newaxis] * self.node.probabilities


def row_weights(sample_weight: ArrayLike | None, sample_count: int) -> Floats:
    if sample_weight is None:
        return np.ones(sample_count)
    weights = np.asarray(sample_weight, dtype=np.float64)
    if weights.shape != (sample_count,):
        raise DataError(f"sample_weight must have shape ({sample_count},), not {weights.shape}")
    if not (np.isfinite(weights).all() and weights.min() >= 0 and weights.any()):
        raise DataError("sample_weight must be finite, not negative, and not all zero")
    return weights


@dataclass(eq=False)
class Tree(CategoricalEstimator):
    """What trees for classes and trees for numbers share.

    `fit` grows whole levels at once (growth.py). The methods here say the same of a single node.
    """

    algorithm: str = "id3"
    categorical: Sequence[int | str] = ()  # columns whose numbers are codes for categories
    max_depth: int | None = None
    min_samples_split: float = 1  # a node with fewer rows than this is a leaf
    forced: Mapping[Path, Split] | None = None  # splits to take, by node path
    tie_order: Sequence[int | str] = ()  # attributes that win a tie; after them, the earlier column
    attributes: int | None = None  # how many are drawn at each node, as in a random forest
    seed: int = 0

    @property
    @abstractmethod
    def impurity(self) -> Impurity: ...

    @abstractmethod
    def _training_target(self, y: ArrayLike, sample_count: int) -> Target: ...

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        grower = self._grower(X, y)
        self._weights: Floats | Integers = row_weights(sample_weight, len(grower.columns.X))
        self.take_root(grower.grow(self._weights[np.newaxis], [self.seed]))
        return self

    def fit_many(
        self, X: ArrayLike, y: ArrayLike, weights: Integers, seeds: list[int]
    ) -> list[Self]:
        """A copy for each row of `weights` and its seed, as `fit` makes it but much sooner."""
        grown = self._grower(X, y).grow(weights, seeds)
        trees = [copy.copy(self) for _ in seeds]
        for root, tree in enumerate(trees):
            tree.seed, tree._weights = seeds[root], weights[root]
            tree.take_root(grown, root)
        return trees

    def take_root(self, grown: Grown, root: int = 0) -> None:
        self.grown_, self.root_index_ = grown, root
        vars(self).pop("nodes_", None)

    @cached_property
    def nodes_(self) -> list[Node]:
        return depth_first(self.grown_, self.root_index_)

    @property
    def root_(self) -> Node:
        return self.nodes_[0]

    def steps(
        self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None
    ) -> Iterator[Leaf | Choice]:
        yield from self.fit(X, y, sample_weight).visits(X)

    def visits(self, X: ArrayLike) -> Iterator[Leaf | Choice]:
        """What became of each node of the tree that was fitted to X, in the order of figure 4.2."""
        divisible = set(self.grown_.divisible.tolist())
        compare = _Comparer(copy.copy(self), self._query_features(X))  # no later fit changes a copy
        for node in self.nodes_:
            if node.children:
                yield Choice(node, compare)
            elif reason := self.reason_to_stop(node):
                yield Leaf(node, reason)
            elif node.index in divisible:
                yield Leaf(node, LeafReason.PURE_WHERE_KNOWN)
            else:
                yield Leaf(node, LeafReason.INDISTINGUISHABLE)

    def reason_to_stop(self, node: Node) -> LeafReason | None:
        if node.size == 0:
            return LeafReason.EMPTY
        if not node.is_mixed:
            return LeafReason.PURE
        if self.max_depth is not None and node.depth >= self.max_depth:
            return LeafReason.TOO_DEEP
        if node.size < self.min_samples_split - TIE:
            return LeafReason.TOO_SMALL
        return None

    def top_scorers(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        match self._criterion(candidates):
            case Criterion.GAIN:
                gains = np.array([each.gain for each in candidates])
                is_best = gains >= gains.max() - TIE * self._unit(candidates)
            case Criterion.GAIN_RATIO:
                candidates = at_least_average_gain(candidates)
                gain_ratios = np.array([each.gain_ratio for each in candidates])
                is_best = gain_ratios >= gain_ratios.max() - TIE
            case Criterion.GINI_INDEX:
                gini_indices = np.array([each.after for each in candidates])
                is_best = gini_indices <= gini_indices.min() + TIE
        return list(itertools.compress(candidates, is_best))

    def walk(self, X: ArrayLike) -> Iterator[Arrival]:
        """Send samples down the tree, yielding each node that any of them reaches."""
        X = self._query_features(X)
        pending = [Arrival(self.root_, Subset(np.arange(len(X)), np.ones(len(X))))]
        while pending:
            arrival = pending.pop()
            yield arrival
            pending.extend(a for a in reversed(self.descend(X, arrival)) if len(a.subset.rows))

    def descend(self, X: Floats, arrival: Arrival) -> list[Arrival]:
        """Pass the rows of X that reached a node on to each of its children."""
        node, subset = arrival.node, arrival.subset
        if not node.children:
            return []
        branches = node.split.branches(X[subset.rows, node.split.attribute])
        parts = subset.divide(branches, node.shares)
        return [Arrival(child, part) for child, part in zip(node.children, parts, strict=True)]

    def samples(self, X: Floats, y: Labels, subset: Subset) -> NodeSamples:
        """X and y are those that the tree has grown on."""
        weighted = Subset(subset.rows, subset.weights * self._weights[subset.rows])
        return NodeSamples(X, y, weighted, self._target.class_count, self.impurity)

    def _grower(self, X: ArrayLike, y: ArrayLike) -> Grower:
        if self.attributes is not None and self.attributes < 1:
            raise DataError(f"attributes must be at least 1, not {self.attributes}")
        features = self._training_features(X)
        columns = X if isinstance(X, SortedColumns) else SortedColumns(features)
        self.values_ = {each: tuple(columns.values_of(each).tolist()) for each in self.categorical_}
        self._target = self._training_target(y, len(features))
        d = self.n_features_in_
        self._tie_order = list(dict.fromkeys([*self._positions(self.tie_order), *range(d)]))
        self._method = Method(
            self.impurity,
            by_gain_ratio=self.algorithm == "c4.5",
            two_way=self.algorithm == "cart",
            categorical=self.categorical_,
            order=self._tie_order,
            drawn=self.attributes if self.attributes is not None and self.attributes < d else None,
        )
        forcing = (
            Forcing(self.forced, partial(self._forced_split, features)) if self.forced else None
        )
        limits = Limits(self.max_depth, self.min_samples_split)
        return Grower(columns, self._target, self._method, limits, forcing)

    def _answers(self, X: ArrayLike, depth: int | None) -> Floats:
        """A row for each sample: its class probabilities, or its value."""
        X = self._query_features(X)
        return self.grown_.answer(X, np.full(len(X), self.root_index_), np.arange(len(X)), depth).T

    def _comparison(self, X: Floats, node: Node, subset: Subset) -> Comparison:
        samples = self.samples(X, self._target.y, subset)
        candidates: tuple[Candidate, ...] = ()
        for attributes in self._draws(node):
            candidates = tuple(self._candidates(samples, attributes))
            if not all(each.sees_one_class for each in candidates):
                break
        forced = self._forced(node.path(), samples, candidates) if self.forced else None
        candidates = candidates or ((forced,) if forced else ())
        best, criterion = self._best(candidates), self._criterion(candidates)
        return Comparison(samples.own_impurity, candidates, best, forced, criterion)

    def _draws(self, node: Node) -> Iterator[list[int]]:
        """The attributes that the node looks at; if none of them is of use, the next draw."""
        d, k = self.n_features_in_, self._method.drawn
        if k is None:
            yield list(range(d))
            return
        seeds = draws.root_seeds([self.seed])
        for branch in node.path():
            seeds = draws.mixed(seeds, [branch])
        drawn = [self._tie_order[each] for each in draws.shuffled(seeds, d)[:, 0]]
        yield from (sorted(drawn[start : start + k]) for start in range(0, d, k))

    def _candidates(self, samples: NodeSamples, attributes: list[int]) -> Iterator[Candidate]:
        for attribute in attributes:
            if attribute not in self.values_:
                if sweep := samples.sweep(attribute):
                    yield sweep.candidate(sweep.best_position())
            elif self._method.two_way:
                yield from samples.each_against_the_others(attribute)
            elif candidate := samples.by_category(attribute, self.values_[attribute]):
                yield candidate

    def _unit(self, candidates: Sequence[Candidate]) -> float:
        """Of gains. A squared error has that of y, squared."""
        return max(each.before for each in candidates) if self.impurity is variance else 1.0

    def _criterion(self, candidates: Sequence[Candidate]) -> Criterion:
        if self.algorithm == "c4.5":
            return Criterion.GAIN_RATIO
        # Gini indices compare only over the same rows. Otherwise the fall in Gini is the gain.
        if self.impurity is gini and all(each.rho == 1 for each in candidates):
            return Criterion.GINI_INDEX
        return Criterion.GAIN

    def _best(self, candidates: Sequence[Candidate]) -> tuple[Candidate, ...]:
        tied = self.top_scorers(candidates)
        # A gain of 0 may lead to a gain further down, as in XOR, but not by dividing one class.
        tied = [candidate for candidate in tied if not candidate.sees_one_class] or tied
        return tuple(sorted(tied, key=lambda each: self._tie_order.index(each.split.attribute)))

    def _forced_split(self, X: Floats, path: Path, weighted: Subset) -> Split | None:
        target = self._target
        samples = NodeSamples(X, target.y, weighted, target.class_count, self.impurity)
        forced = self._forced(path, samples, ())
        return None if forced is None else forced.split

    def _forced(
        self, path: Path, samples: NodeSamples, candidates: Sequence[Candidate]
    ) -> Candidate | None:
        """One of the `candidates`, where the user has named just their attribute."""
        wanted = self.forced.get(path) if self.forced else None
        if wanted is None or not 0 <= wanted.attribute < self.n_features_in_:
            return None
        if wanted.threshold is not None or wanted.values:
            return samples.score(wanted)
        own = [each for each in candidates if each.split.attribute == wanted.attribute]
        own = own or list(self._candidates(samples, [wanted.attribute]))
        return self._best(own)[0] if own else None


class _Comparer:
    """Sends the training rows down to a node, and compares its candidates there."""

    def __init__(self, tree: Tree, X: Floats) -> None:
        self.tree, self.X = tree, X
        # The children of each node on the way to the last one. The next is usually near it.
        self._below: dict[Node, list[Arrival]] = {}

    @cached_property
    def everything(self) -> Subset:
        rows = np.flatnonzero(self.tree._weights)
        return Subset(rows, np.ones(len(rows)))

    def __call__(self, node: Node) -> Comparison:
        tree, lineage = self.tree, node.lineage()
        arrival = Arrival(lineage[0], self.everything)
        below = {}
        for parent, child in itertools.pairwise(lineage):
            below[parent] = self._below.get(parent) or tree.descend(self.X, arrival)
            arrival = below[parent][child.branch]
        self._below = below
        return tree._comparison(self.X, node, arrival.subset)


class DecisionTree(Tree, CategoricalClassifier):
    """X holds numbers, strings and missing values. Once fitted, it prints as its rules.

    "id3" takes the best information gain, "c4.5" the best gain ratio, "gini" the lowest Gini
    index, "cart" the lowest Gini index over two-way splits, and "error" the least weighted error.
    """

    def predict_proba(self, X: ArrayLike) -> Floats:
        """`max_depth` may be lowered after `fit`: a shallow tree is the top of a deeper one."""
        return self._answers(X, self.max_depth)

    def predict_for_each_depth(self, X: ArrayLike, depths: Sequence[int]) -> Labels:
        """A row of classes for each depth at which the tree might have stopped."""
        return self.classes_[[majority(self._answers(X, depth)) for depth in depths]]

    def predict(self, X: ArrayLike) -> Labels:
        probabilities = self.predict_proba(X)
        return self.classes_[majority(probabilities)]

    def __str__(self) -> str:
        if not hasattr(self, "grown_"):
            return repr(self)
        numbered = [f"x{attribute}" for attribute in range(self.n_features_in_)]
        rules = Rules(getattr(self, "feature_names_in_", numbered), self.categories_, self.classes_)
        return rules.text(self.root_, self.max_depth)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """What IPython and Jupyter show for a cell that ends in the tree."""
        printer.text(str(self))

    @property
    def impurity(self) -> Impurity:
        return IMPURITIES[self.algorithm]

    def _training_target(self, y: ArrayLike, sample_count: int) -> Target:
        if self.algorithm not in IMPURITIES:
            raise DataError(f"algorithm must be one of {list(IMPURITIES)}, not {self.algorithm!r}")
        return Classes(self._training_classes(y, sample_count), len(self.classes_))


@dataclass(eq=False)
class RegressionTree(Tree, Regressor):
    """Takes the two-way split of least squared error. A leaf says the mean of its rows."""

    algorithm: ClassVar[str] = "cart"  # type: ignore[misc]  # so that it is not a setting

    def predict(self, X: ArrayLike) -> Floats:
        return self._answers(X, self.max_depth)[:, 0]

    @property
    def impurity(self) -> Impurity:
        return variance

    def _training_target(self, y: ArrayLike, sample_count: int) -> Target:
        return Numbers(as_labels(y, sample_count).astype(np.float64))
