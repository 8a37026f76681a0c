"""Growing a decision tree, node by node, and then using it."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

import numpy as np

from algorithms.arrays import Floats
from algorithms.trees import DecisionTree, Split
from algorithms.trees.tree import Choice, Leaf
from gui.lessons.lesson import Lesson, Phase, Step
from gui.lessons.samples import Needs, Task
from gui.lessons.trees import tree_settings as declared
from gui.lessons.trees.finished_pages import FinishedPages
from gui.lessons.trees.node_pages import NodePages
from gui.lessons.trees.stage import Stage
from gui.lessons.trees.tree_settings import QUERY, SPLITS
from gui.lessons.trees.wording import Path, Wording
from gui.page.page import Page
from gui.text import InputError, Text

ROOT = Phase("root", Text("The root"))
GROW = Phase("grow", Text("Grow the branches"))
RULES = Phase("rules", Text("Rules"))
CLASSIFY = Phase("classify", Text("Classify"))

OPENED_SPLITS = 40  # later splits take one step each, with their candidates in its table
MOST_SWEEP_STEPS = 16
MOST_PATH_STEPS = 60


class Tree(Lesson):
    idea = Text(
        "A tree asks one question at a time. At each node it picks the question that leaves the "
        "classes least mixed, then does the same in each branch."
    )
    needs = Needs(Task.CLASSES, least_classes=1, numbers_only=False)
    examples = declared.EXAMPLES
    own_parameters = declared.PARAMETERS
    first_share = 0.5
    model: DecisionTree

    def train(self) -> Iterator[Step]:
        samples, settings = self.samples, self.settings
        self.wording = Wording(samples)
        forced = self.forced_splits()
        self.model = DecisionTree(
            algorithm=settings[declared.ALGORITHM],
            categorical=[
                index for index, column in enumerate(samples.features) if not column.is_numeric
            ],
            max_depth=settings[declared.MAX_DEPTH],
            min_samples_split=settings[declared.MIN_SPLIT],
            forced=forced,
        )
        self.stage = Stage(self, self.model, forced)
        self.finished = FinishedPages(self.stage)
        splits_made = splits_forced = 0
        for step in self.model.steps(samples.X, samples.y):
            number = len(self.model.nodes_) - 1
            phase = ROOT if number == 0 else GROW
            # The root is taught in full; each later node repeats the idea a little faster.
            pace = 1 / (1 + number / 3) if number else 1.6
            if isinstance(step, Leaf):
                yield Step(phase, "leaf", partial(self.finished.leaf, step), number, 2.5 * pace)
                continue
            splits_made += 1
            splits_forced += step.forced is not None
            opened = splits_made <= OPENED_SPLITS
            if opened:
                yield from self.weighing_steps(step, phase, number, pace)
            flow = partial(self.node_page, step, partial(NodePages.flow, alone=not opened))
            yield Step(phase, "split", flow, number, 2.5 * pace, key=opened)
        if splits_forced < len(forced):
            self.ignored[SPLITS] = Text("A split in “splits” has no node that it can divide.")
        yield Step(RULES, "rules", self.finished.rules, key=True)

    def weighing_steps(
        self, choice: Choice, phase: Phase, number: int, pace: float
    ) -> Iterator[Step]:
        def step(
            part: str, page: Callable[[NodePages], Page], seconds: float, key: bool = False
        ) -> Step:
            return Step(
                phase, part, partial(self.node_page, choice, page), number, seconds * pace, key
            )

        yield step("impurity", NodePages.impurity, 2.5, key=number == 0)
        each = min(2.0, 12 / len(choice.candidates))
        sweeps = sum(candidate.split.threshold is not None for candidate in choice.candidates) <= 4
        for index, candidate in enumerate(choice.candidates):
            attribute, count = candidate.split.attribute, candidate.alternatives
            if sweeps and count > 1:
                stops = min(count, MOST_SWEEP_STEPS)
                for stop in range(stops):
                    position = stop * (count - 1) // (stops - 1)
                    page = partial(NodePages.threshold, attribute=attribute, position=position)
                    yield step(f"threshold {attribute} {stop}", page, 0.3)
            yield step(f"candidate {index}", partial(NodePages.candidate, index=index), each)
        yield step("choice", NodePages.winner, 2.5, key=True)

    def node_page(self, choice: Choice, page: Callable[[NodePages], Page]) -> Page:
        return page(NodePages(self.stage, choice))

    def apply(self) -> Iterator[Step]:
        self.new_sample = query = self.typed_sample()
        arrivals = list(self.model.walk([query]))
        for index in range(min(len(arrivals), MOST_PATH_STEPS)):
            page = partial(self.finished.path, query, arrivals, index)
            yield Step(CLASSIFY, "path", page, index, min(2.0, 8 / len(arrivals)))
        yield Step(
            CLASSIFY,
            "result",
            partial(self.finished.summary, query, arrivals),
            MOST_PATH_STEPS,
            key=True,
        )

    def result(self) -> Mapping[str, object]:
        samples, model, leaves = self.samples, self.model, self.finished.leaves
        nodes = []
        for node in model.nodes_:
            parent, chosen = node.parent, node.chosen
            column = None if chosen is None else samples.features[chosen.split.attribute]
            nodes.append(
                {
                    "id": node.visit,
                    "parent": parent and parent.visit,
                    "branch": parent and self.wording.branch(parent.split, node.branch),
                    "counts": node.counts,
                    "class": samples.classes[node.label],
                    "attribute": column and column.name,
                    "threshold": chosen and chosen.split.threshold,
                    "gain": chosen and chosen.gain,
                }
            )
        return {
            "classes": samples.classes,
            "leaves": len(leaves),
            "depth": max(leaf.depth for leaf in leaves),
            "accuracy": (self.finished.predicted == samples.y).mean(),
            "nodes": nodes,
            "query": self.wording.spell_sample(self.new_sample),
            "prediction": samples.classes[model.predict([self.new_sample])[0]],
        }

    def forced_splits(self) -> dict[Path, Split]:
        try:
            return self.wording.read_splits(self.settings[SPLITS])
        except InputError as error:
            self.ignored[SPLITS] = error.message
            return {}

    def typed_sample(self) -> Floats:
        """The user's sample, or else a training row that has a long way to go."""
        deepest = max(
            (leaf for leaf in self.finished.leaves if leaf.counts.any()),
            key=lambda leaf: min(leaf.depth, 4),
        )
        subset = self.stage.subset(deepest)
        usual: Floats = self.samples.X[subset.rows[np.argmax(subset.weights)]]
        self.automatic[QUERY] = self.wording.spell_sample(usual)
        try:
            return self.wording.read_sample(self.settings[QUERY]) if self.settings[QUERY] else usual
        except InputError as error:
            self.ignored[QUERY] = error.message
            return usual
