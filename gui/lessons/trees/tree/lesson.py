"""Growing a decision tree, node by node, and then using it."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TypeVar

import numpy as np

from algorithms.arrays import Floats
from algorithms.trees import DecisionTree, Split
from algorithms.trees.tree import Choice, Leaf
from gui.engine.lesson import Counterpart, Lesson, Phase, Step
from gui.engine.needs import Needs, Task
from gui.engine.typed_sample import QUERY, read_sample, spell_sample
from gui.kit.model_settings import ALGORITHM
from gui.lessons.trees.shared.node_pages import NodePages
from gui.lessons.trees.shared.stage import Stage, categorical
from gui.lessons.trees.shared.wording import Path, Wording
from gui.lessons.trees.tree import questions as ask
from gui.lessons.trees.tree import settings as declared
from gui.lessons.trees.tree.finished_pages import FinishedPages
from gui.lessons.trees.tree.leaf_page import leaf_page
from gui.lessons.trees.tree.settings import SPLITS
from gui.page.page import Page
from gui.text import InputError, Text

R = TypeVar("R")
ROOT = Phase("root", Text("The root"))
GROW = Phase("grow", Text("Grow the branches"))
RULES = Phase("rules", Text("Rules"))
CLASSIFY = Phase("classify", Text("Classify"))

OPENED_SPLITS = 40  # later splits take one step each, with their candidates in its table
ASKED_SPLITS = 2
MOST_SWEPT_ATTRIBUTES = 4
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
    references = declared.REFERENCES
    symbols = declared.SYMBOLS
    script_outputs = declared.SCRIPT_OUTPUTS
    first_share = 0.5
    model: DecisionTree

    def train(self) -> Iterator[Step]:
        samples, settings = self.samples, self.settings
        self.wording = Wording(samples)
        forced = self.forced_splits()
        self.model = DecisionTree(
            algorithm=settings[ALGORITHM],
            categorical=categorical(samples),
            max_depth=settings[declared.MAX_DEPTH],
            min_samples_split=settings[declared.MIN_SPLIT],
            forced=forced,
        )
        self.stage = Stage(self, self.model, forced)
        self.finished = FinishedPages(self.stage)
        splits_made = splits_forced = 0
        for step in self.watch(self.model.steps(samples.X, samples.y)):
            number = len(self.model.nodes_) - 1
            phase = ROOT if number == 0 else GROW
            # The root is taught in full; each later node repeats the idea a little faster.
            pace = 1 / (1 + number / 3) if number else 1.6
            if isinstance(step, Leaf):
                yield Step(
                    phase,
                    "leaf",
                    partial(leaf_page, self.stage, step),
                    number,
                    2.5 * pace,
                    made=step,
                )
                continue
            splits_made += 1
            splits_forced += step.forced is not None
            opened = splits_made <= OPENED_SPLITS
            if opened:
                yield from self.weighing_steps(step, phase, pace, asks=splits_made <= ASKED_SPLITS)
            flow = partial(self.on_node, step, partial(NodePages.flow, alone=not opened))
            yield Step(phase, "split", flow, number, 2.5 * pace, key=opened, made=step)
        if splits_forced < len(forced):
            self.ignored[SPLITS] = Text("A split in “splits” has no node that it can divide.")
        yield Step(RULES, "rules", self.finished.rules, key=True)

    def weighing_steps(
        self, choice: Choice, phase: Phase, pace: float, *, asks: bool
    ) -> Iterator[Step]:
        def step(
            part: str,
            page: Callable[[NodePages], Page],
            seconds: float,
            work: Callable[[NodePages], object] | None,
        ) -> Step:
            show = partial(self.on_node, choice, page)
            made = choice if work is None else partial(self.on_node, choice, work)
            return Step(phase, part, show, choice.node.visit or 0, seconds * pace, made=made)

        steps = [step("impurity", NodePages.impurity, 2.5, NodePages.node_samples)]
        each = min(2.0, 12 / len(choice.candidates))
        numeric = sum(candidate.split.threshold is not None for candidate in choice.candidates)
        sweeps = numeric <= MOST_SWEPT_ATTRIBUTES
        for index, candidate in enumerate(choice.candidates):
            attribute, count = candidate.split.attribute, candidate.alternatives
            work = partial(NodePages.score_again, index=index)
            stops = min(count, MOST_SWEEP_STEPS) if sweeps and count > 1 else 0
            for stop in range(stops):
                page = partial(
                    NodePages.threshold,
                    attribute=attribute,
                    position=stop * (count - 1) // (stops - 1),
                )
                steps.append(step(f"threshold {attribute} {stop}", page, 0.3, work))
                steps[-1].on_paper = False
            page = partial(NodePages.candidate, index=index, swept=stops > 0)
            steps.append(step(f"candidate {index}", page, each, work))
            # Below the root, the choice's table is enough for a loser that had no sweep.
            steps[-1].on_paper = phase is ROOT or stops > 0 or candidate in choice.best
        steps.append(step("choice", NodePages.winner, 2.5, None))
        steps[0].key, steps[-1].key = phase is ROOT, True
        if asks:
            self.add_questions(choice, steps)
        return iter(steps)

    def add_questions(self, choice: Choice, steps: list[Step]) -> None:
        """The winner is asked before any candidate has been scored."""
        last = len(choice.candidates) - 1
        steps[0].question = partial(self.on_node, choice, ask.impurity)
        steps[-2].question = partial(self.on_node, choice, partial(ask.score, index=last))
        if choice.candidates[0].split.attribute != choice.candidates[last].split.attribute:
            steps[1].question = partial(self.on_node, choice, ask.winner)

    def on_node(self, choice: Choice, use: Callable[[NodePages], R]) -> R:
        return use(NodePages(self.stage, choice))

    def apply(self) -> Iterator[Step]:
        self.new_sample = query = self.typed_sample()
        arrivals = list(self.watch(self.model.walk([query])))
        for index in range(min(len(arrivals), MOST_PATH_STEPS)):
            page = partial(self.finished.path, query, arrivals, index)
            question = None if index else partial(ask.decision, self.finished, query)
            seconds = min(2.0, 8 / len(arrivals))
            yield Step(
                CLASSIFY, "path", page, index, seconds, question=question, made=arrivals[index]
            )
        yield Step(
            CLASSIFY,
            "result",
            partial(self.finished.summary, query, arrivals),
            MOST_PATH_STEPS,
            key=True,
            made=partial(self.model.predict, [query]),
            costly=True,
        )

    def result(self) -> Mapping[str, object]:
        samples, model, leaves = self.samples, self.model, self.finished.leaves
        return {
            "classes": samples.classes,
            "leaves": len(leaves),
            "depth": max(leaf.depth for leaf in leaves),
            "accuracy": (self.finished.predicted == samples.y).mean(),
            "nodes": self.stage.listed_nodes(model),
            "query": spell_sample(samples.features, self.new_sample),
            "prediction": samples.classes[model.predict([self.new_sample])[0]],
        }

    def counterpart(self) -> Counterpart:
        model = self.model
        criterion = "gini" if self.stage.arithmetic.by_gini else "entropy"
        settings = [
            f'criterion="{criterion}"',
            f"max_depth={model.max_depth or None}",
            f"min_samples_split={max(int(model.min_samples_split), 2)}",
        ]
        return Counterpart(
            "from sklearn.tree import DecisionTreeClassifier\n\n"
            f"estimator = DecisionTreeClassifier({', '.join(settings)}).fit(X, y)",
            Text(
                "scikit-learn defaults to Gini, makes only two-way splits, treats category codes "
                "as numbers, has no gain ratio, and breaks ties at random."
            ),
        )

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
        usual = self.canvas.beside(usual) if self.stage.on_canvas else usual
        features, typed = self.samples.features, self.settings[QUERY]
        self.automatic[QUERY] = spell_sample(features, usual)
        try:
            return read_sample(features, typed).values if typed else usual
        except InputError as error:
            self.ignored[QUERY] = error.message
            return usual
