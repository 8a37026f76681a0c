"""Growing a decision tree, node by node, and then using it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np

from algorithms.arrays import Floats
from algorithms.trees import DecisionTree, Split
from algorithms.trees.choice import Choice, Leaf, at_least_average_gain
from algorithms.trees.criteria import accuracy
from algorithms.trees.splits import Candidate, Subset, midpoint
from algorithms.trees.tree import Arrival
from gui import kit
from gui.engine.typed_sample import QUERY, read_sample, spell_sample
from gui.kit.model_settings import ALGORITHM
from gui.kit.trees.wording import Path
from gui.lessons.trees.shared import scores
from gui.lessons.trees.tree import (
    finished_pages,
    leaf_pages,
    node_pages,
    questions,
    settings,
    traces,
)
from gui.lessons.trees.tree.settings import SPLITS
from gui.lessons.trees.tree.state import State
from gui.lessons.trees.tree.typed_splits import read_splits
from gui.text import InputError, Text

DETAILED_SPLITS = 40  # later splits take one step each, which works out only the winner
KEY_SPLITS, ASKED_SPLITS = 6, 2
SWEPT_SECONDS, LONGEST_FRAME = 4.0, 0.8  # of all the thresholds of one attribute, and of each
MOST_SWEPT_ATTRIBUTES = 4
MOST_SWEEP_STEPS = 16
MOST_PATH_STEPS = 60


@dataclass(frozen=True)
class CandidateKind:
    """What makes the working of a score differ."""

    is_numeric: bool
    has_gaps: bool


class Tree(State, declared=settings):
    def train(self) -> Iterator[kit.Step]:
        self.forced = self.forced_splits()
        tree = DecisionTree(
            algorithm=self.settings[ALGORITHM],
            categorical=self.samples.categorical,
            max_depth=self.settings[settings.MAX_DEPTH],
            min_samples_split=self.settings[settings.MIN_SPLIT],
            forced=self.forced,
        )
        splits_made = splits_forced = 0
        self._taught: set[object] = set()
        self.phase("root", Text("The root"))
        for number, found in enumerate(self.grow(tree)):
            if number == 1:
                self.phase("grow", Text("Grow the branches"))
            # The root is taught in full; each later node repeats the idea a little faster.
            pace = 1 / (1 + number / 3) if number else 1.6
            if isinstance(found, Leaf):
                yield self.leaf_step(found, number, pace)
                continue
            splits_made += 1
            if self.forced and found.node.path() in self.forced:  # else nothing need be worked out
                splits_forced += found.forced is not None
            detailed = splits_made <= DETAILED_SPLITS
            if detailed:
                yield from self.choosing_steps(found, number, pace, splits_made <= ASKED_SPLITS)
            key = splits_made <= KEY_SPLITS
            yield self.split_step(found, number, pace, detailed, key)
        if splits_forced < len(self.forced):
            self.ignored[SPLITS] = Text("A split in “splits” has no node that it can divide.")
        self.phase("rules", Text("Rules"))
        yield self.step("rules", finished_pages.rules, key=True)

    def is_first(self, kind: object) -> bool:
        """The first step of each kind is a key step, and its repeats are not."""
        first = kind not in self._taught
        self._taught.add(kind)
        return first

    def leaf_step(self, leaf: Leaf, number: int, pace: float) -> kit.Step:
        return self.step(
            "leaf",
            leaf_pages.leaf,
            leaf,
            number=number,
            seconds=2.5 * pace,
            key=self.is_first(leaf.reason) or leaf.node is self.tree.nodes_[-1],
            traced=partial(traces.leaf, self, leaf.node),
        )

    def choosing_steps(
        self, choice: Choice, number: int, pace: float, asks: bool
    ) -> Iterator[kit.Step]:
        yield self.step(
            "impurity",
            node_pages.impurity,
            choice,
            number=number,
            seconds=2.5 * pace,
            key=number == 0,
            ask=partial(questions.impurity, choice=choice) if asks else None,
            traced=partial(self.measure.of, choice.node.counts),
        )
        steps = list(self.candidate_steps(choice, number, pace))
        if asks:
            steps[-1].question = partial(questions.last_score, self, choice)
        yield from steps
        has_rivals = len({each.split.attribute for each in choice.candidates}) > 1
        criterion_code = scores.CRITERION_CODE[choice.criterion]
        yield self.step(
            "choice",
            node_pages.winner,
            choice,
            number=number,
            seconds=2.5 * pace,
            key=asks,
            ask=partial(questions.winner, choice=choice) if asks and has_rivals else None,
            traced=partial(traces.winner, self, choice),
            code=[DecisionTree.top_scorers, at_least_average_gain, *criterion_code],
        )

    def candidate_steps(self, choice: Choice, number: int, pace: float) -> Iterator[kit.Step]:
        code = scores.code(self, choice.criterion)
        numeric = sum(candidate.split.threshold is not None for candidate in choice.candidates)
        for index, candidate in enumerate(choice.candidates):
            attribute, count = candidate.split.attribute, candidate.alternatives
            swept = numeric <= MOST_SWEPT_ATTRIBUTES and count > 1
            stops = min(count, MOST_SWEEP_STEPS) if swept else 0
            kind = CandidateKind(candidate.split.threshold is not None, candidate.rho < 1)
            key = self.is_first(kind)
            # The first sweep is watched in full, and later ones only flick past.
            frame = min(SWEPT_SECONDS / max(stops, 1), LONGEST_FRAME) if key else 0.2 * pace
            for stop in range(stops):
                position = stop * (count - 1) // (stops - 1)
                yield self.step(
                    f"threshold {attribute} {stop}",
                    node_pages.threshold,
                    choice,
                    attribute,
                    position,
                    number=number,
                    seconds=2.5 if key and stop == 0 else frame,
                    key=key and stop == 0,
                    traced=partial(traces.threshold, self, choice, attribute, position),
                    code=[midpoint, *code],
                    on_paper=False,
                )
            yield self.step(
                f"candidate {index}",
                node_pages.candidate,
                choice,
                index,
                swept,
                number=number,
                seconds=3.5 if key else min(2.0, 12 / len(choice.candidates)) * pace,
                key=key,
                traced=partial(scores.score_again, self, choice, candidate.split),
                code=code,
                # Below the root, the choice's bars are enough for a loser that had no sweep.
                on_paper=number == 0 or swept or candidate in choice.best,
            )

    def split_step(
        self, choice: Choice, number: int, pace: float, detailed: bool, key: bool
    ) -> kit.Step:
        if detailed:
            traced: object = partial(traces.split, self, choice)
            code: list[object] = [Candidate.shares, Subset.divide, Subset.by_branch]
        else:
            traced, code = partial(scores.chosen_again, self, choice), scores.code(self)
        return self.step(
            "split",
            node_pages.split,
            choice,
            not detailed,
            number=number,
            seconds=2.5 * pace,
            key=key,
            traced=traced,
            code=code,
        )

    def apply(self) -> Iterator[kit.Step]:
        self.sample = self.typed_sample()
        self.arrivals = list(self.tree.walk([self.sample]))
        self.ends = [each for each in self.arrivals if not each.node.children]
        self.label = int(self.tree.predict([self.sample])[0])
        self.phase("classify", Text("Classify"))
        yield self.step(
            "sample",
            finished_pages.new_sample,
            seconds=2,
            ask=questions.decision if questions.can_be_followed(self) else None,
            traced=partial(traces.prediction, self),
            code=[DecisionTree.predict, Arrival.votes],
        )
        for index, arrival in enumerate(self.arrivals[:MOST_PATH_STEPS]):
            yield self.step(
                "path",
                finished_pages.path,
                index,
                number=index,
                seconds=min(2.0, 8 / len(self.arrivals)),
                key=index == 0,
                traced=partial(traces.path, self, arrival),
                code=[DecisionTree.descend, Split.branches, Arrival.votes],
            )
        yield self.step(
            "result",
            finished_pages.summary,
            number=MOST_PATH_STEPS,
            key=True,
            traced=partial(traces.summary, self),
            code=[accuracy, DecisionTree.predict, Arrival.votes],
            costly=True,
        )

    def result(self) -> Mapping[str, object]:
        samples = self.samples
        return {
            "classes": samples.classes,
            "leaves": len(self.leaves),
            "depth": self.depth,
            "accuracy": accuracy(self.predicted, samples.y),
            "nodes": self.listed_nodes(),
            "query": spell_sample(samples.features, self.sample),
            "prediction": samples.classes[self.label],
        }

    def counterpart(self) -> kit.Counterpart:
        arguments = [
            f'criterion="{self.measure.scikit_name}"',
            f"max_depth={self.tree.max_depth or None}",
            f"min_samples_split={max(int(self.tree.min_samples_split), 2)}",
        ]
        return kit.scikit_counterpart(
            f"tree.DecisionTreeClassifier({', '.join(arguments)})",
            Text(
                "scikit-learn defaults to Gini, makes only two-way splits, treats category codes "
                "as numbers, has no gain ratio, and breaks ties at random."
            ),
        )

    def forced_splits(self) -> dict[Path, Split]:
        try:
            return read_splits(self.samples.features, self.settings[SPLITS])
        except InputError as error:
            self.ignored[SPLITS] = error.message
            return {}

    def typed_sample(self) -> Floats:
        """The user's sample, or else a training row that has a long way to go."""
        filled = (leaf for leaf in self.leaves if leaf.counts.any())
        subset = self.subset(max(filled, key=lambda leaf: min(leaf.depth, 4)))
        usual: Floats = self.samples.X[subset.rows[np.argmax(subset.weights)]]
        usual = self.canvas.beside(usual) if self.on_canvas else usual
        features, typed = self.samples.features, self.settings[QUERY]
        self.automatic[QUERY] = spell_sample(features, usual)
        try:
            return read_sample(features, typed).values if typed else usual
        except InputError as error:
            self.ignored[QUERY] = error.message
            return usual
