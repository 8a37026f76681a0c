"""Pruning a tree by its accuracy on validation rows: before it grows, after, or by hand."""

import copy
import re
from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from algorithms.evaluation import splits
from algorithms.trees import DecisionTree
from algorithms.trees.pruning import Pruner, Start, Trial
from algorithms.trees.tree import Choice
from gui.data.editing.rows import hold_out
from gui.engine.lesson import SEED, Counterpart, Lesson, Phase, RowCounts, ScriptTable, Step
from gui.engine.needs import Needs, Problem, Task
from gui.engine.samples import Samples
from gui.engine.suitability import first_problem
from gui.kit.model_settings import ALGORITHM
from gui.lessons.trees.pruning import settings as declared
from gui.lessons.trees.pruning.course import Course
from gui.lessons.trees.pruning.figures import PruningFigures
from gui.lessons.trees.pruning.growing import GrowingPages
from gui.lessons.trees.pruning.outcome import Outcome, comparison, side_by_side
from gui.lessons.trees.pruning.settings import BY_HAND, METHODS, SHARE, TIE_ORDER
from gui.lessons.trees.pruning.trials import MOST_COUNTED, TrialPages
from gui.lessons.trees.shared.stage import Stage, categorical
from gui.page.parameters import Parameter, Settings
from gui.text import Listing, Text

GROW = Phase("grow", Text("Grow"))
PHASES = {method: Phase(method, METHODS[method]) for method in ("pre", "post")}
RESULT = Phase("result", Text("Result"))

SHOWN_SPLITS = 12  # later, only every so many splits of the growth get a step
SPLIT_STRIDE = 25
OPENED_TRIALS = 8  # later trials take one step each


def _listed(names: str) -> list[str]:
    return [name.strip() for name in re.split("[,，、>]", names) if name.strip()]


class Pruning(Lesson):
    idea = Text(
        "A tree that fits every training row has also learned their accidents. Pruning cuts it "
        "back, and lets rows that it has not seen decide how far."
    )
    needs = Needs(Task.CLASSES, least_classes=1, numbers_only=False)
    examples = declared.EXAMPLES
    own_parameters = declared.PARAMETERS
    references = declared.REFERENCES
    symbols = declared.SYMBOLS
    script_outputs = declared.SCRIPT_OUTPUTS
    first_share = 0.5
    model: DecisionTree

    def __init__(self, samples: Samples, settings: Settings) -> None:
        """Where the table holds no row out, the lesson works on a copy that does."""
        self.drawn = len(samples.test_rows) == 0
        if self.drawn and first_problem(samples) is None:
            lots = splits.hold_out(samples.y, settings[SHARE], settings[SEED]) == 0
            samples = Samples(hold_out(samples.dataset, samples.rows[lots]), self.needs, settings)
        # They steer the pruning, so they must not also be reported as a test set.
        samples = copy.copy(samples)
        self.validation_rows, samples.test_rows = samples.test_rows, samples.test_rows[:0]
        super().__init__(samples, settings)

    def row_counts(self) -> RowCounts:
        return RowCounts(len(self.samples), len(self.validation_rows))

    def has_use_for(self, parameter: Parameter[Any]) -> bool:
        return self.drawn if parameter in (SHARE, SEED) else super().has_use_for(parameter)

    def spell_setting(self, parameter: Parameter[Any], value: Any) -> str:
        if parameter is not TIE_ORDER:
            return super().spell_setting(parameter, value)
        names = self.samples.names
        spelled = (
            next((str(name) for name in names if name.matches(typed)), typed)
            for typed in _listed(value)
        )
        return ", ".join(spelled)

    def train(self) -> Iterator[Step]:
        pages = yield from self.growing_steps()
        figures, tree = self.figures, self.figures.stage.model
        whole = Outcome(figures, METHODS["none"], {node for node in tree.nodes_ if node.children})
        self.outcomes = {"none": whole}
        last = len(tree.nodes_)
        yield Step(
            GROW, "fit", partial(pages.fit, whole), last, question=partial(pages.ask_fit, whole)
        )
        yield Step(
            GROW,
            "validate",
            partial(pages.validate, whole),
            last,
            key=True,
            question=partial(pages.ask_validation, whole),
            made=partial(figures.pruner.probabilities, whole.splits),
        )
        wanted = self.settings[declared.PRUNING]
        if wanted in ("pre", "both"):
            yield from self.pruning_steps("pre", figures.pruner.pre_prune())
        if wanted in ("post", "both"):
            on_ties = self.settings[declared.ON_TIES]
            yield from self.pruning_steps("post", figures.pruner.post_prune(on_ties=on_ties))

    def growing_steps(self) -> Generator[Step, None, GrowingPages]:
        samples, validation = self.samples, self.validation_samples()
        self.model = tree = DecisionTree(
            algorithm=self.settings[ALGORITHM],
            categorical=categorical(samples),
            tie_order=self.tie_order(),
        )
        splits = 0
        for number, step in enumerate(self.watch(tree.steps(samples.X, samples.y))):
            if number == 0:
                self.root = step
                pruner = Pruner(tree, validation.X, samples.targets_of(validation.rows))
                self.figures = PruningFigures(Stage(self, tree, {}), validation, pruner)
                pages = GrowingPages(self.figures, drawn=self.drawn)
                yield Step(GROW, "divide", pages.divide, key=True)
            # Sent down as the tree grows, so that no later step has to do it all at once.
            pruner.subset(step.node)
            if isinstance(step, Choice):
                if splits < SHOWN_SPLITS or splits % SPLIT_STRIDE == 0:
                    seconds = 2.5 / (1 + splits)
                    yield Step(
                        GROW, "split", partial(pages.split, step), number, seconds, made=step
                    )
                splits += 1
        return pages

    def pruning_steps(self, method: str, steps: Iterator[Start | Trial]) -> Iterator[Step]:
        phase, figures, ties = PHASES[method], self.figures, 0
        for step in self.watch(steps):
            if isinstance(step, Start):
                course = Course(method, figures.pruner, step)
                pages = TrialPages(figures, course)
                yield Step(
                    phase, "start", pages.start, seconds=2.5, key=True, costly=True, made=step
                )
                continue
            index = len(course.trials)
            course.record(step)
            opened, seconds = index < OPENED_TRIALS, 2.4 / (1 + index / 6)
            ties += step.after == step.before
            shown = partial(Step, phase, number=index + 1, seconds=seconds, made=step)
            if opened:
                counts = index < 2 and len(figures.validation) <= MOST_COUNTED
                question = partial(pages.ask_attempt, index) if counts else None
                yield shown("try", partial(pages.attempt, index), question=question)
            asks = opened and ties == 1 and step.after == step.before
            question = partial(pages.ask_decision, index) if asks else None
            yield shown("decide", partial(pages.decision, index), key=opened, question=question)
        self.outcomes[method] = outcome = Outcome(figures, METHODS[method], course.splits)
        yield Step(phase, "pruned", partial(pages.end, outcome), len(course.trials) + 1, key=True)

    def apply(self) -> Iterator[Step]:
        outcomes = list(self.outcomes.values())
        if len(outcomes) == len(METHODS) and isinstance(self.root, Choice):
            yield Step(RESULT, "compare", partial(side_by_side, [*outcomes], self.root), key=True)
        nodes = {number: node for node, number in self.figures.numbers.items() if node.children}
        typed = self.settings[BY_HAND] or ()
        self.by_hand = [int(number) for number in typed if number in nodes]
        if len(self.by_hand) < len(typed):
            self.ignored[BY_HAND] = Text("A number in “by_hand” is not that of a node that splits.")
        if self.by_hand:
            splits = {*outcomes[-1].splits} ^ {nodes[number] for number in self.by_hand}
            outcomes.append(Outcome(self.figures, Text("Your pruning"), splits))
        self.final = outcomes[-1]
        self.model = self.final.model
        score = partial(self.figures.pruner.probabilities, self.final.splits)
        page = partial(comparison, outcomes, self.by_hand)
        yield Step(RESULT, "result", page, key=True, made=score)

    def validation_samples(self) -> Samples:
        samples = self.samples
        if len(self.validation_rows) == 0:
            raise Problem(
                Text(
                    "There are too few rows to set any aside for validation. Add more rows, or "
                    "hold some out in the table."
                )
            )
        return Samples(replace(samples.dataset, held_out=samples.rows), self.needs, self.settings)

    def tie_order(self) -> list[int]:
        order, names = [], self.samples.names
        for typed in _listed(self.settings[TIE_ORDER]):
            found = [index for index, name in enumerate(names) if name.matches(typed)]
            if not found:
                self.ignored[TIE_ORDER] = Text(
                    "“{name}” is not one of the features: {names}.",
                    name=typed,
                    names=Listing(names),
                )
            order += found[:1]
        return order

    def result(self) -> Mapping[str, object]:
        return {
            "classes": self.samples.classes,
            **self.final.summary(),
            "validation_rows": self.validation_rows + 1,
            "methods": {method: each.summary() for method, each in self.outcomes.items()},
            "nodes": self.figures.stage.listed_nodes(self.model),
        }

    def script_table(self) -> ScriptTable:
        return replace(super().script_table(), test_rows=self.validation_rows)

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        settings, pruner = self.settings, self.figures.pruner
        lines = ["from algorithms.trees.pruning import Pruner, cut_back", ""]
        lines += [
            "X_validation, y_validation = X_test, y_test",
            f"tree = {literal(pruner.tree)}.fit(X, y)",
            "pruner = Pruner(tree, X_validation, y_validation)",
        ]
        calls = {"pre": "pre_prune()", "post": f"post_prune(on_ties={settings[declared.ON_TIES]})"}
        ran = [method for method in calls if method in self.outcomes]
        lines += [f"{method}_steps = list(pruner.{calls[method]})" for method in ran]
        splits = "pruner.splits" if ran else "{node for node in tree.nodes_ if node.children}"
        if self.by_hand:
            numbers = self.figures.numbers
            visits = [node.visit for node in numbers if numbers[node] in self.by_hand]
            splits += f" ^ {{tree.nodes_[index] for index in {visits}}}"
        return [*lines, f"model = cut_back(tree, {splits})"]

    def counterpart(self) -> Counterpart:
        criterion = "gini" if self.figures.stage.arithmetic.by_gini else "entropy"
        return Counterpart(
            "from sklearn.tree import DecisionTreeClassifier\n\n"
            f'options = {{"criterion": "{criterion}", "random_state": 0}}\n'
            "path = DecisionTreeClassifier(**options).cost_complexity_pruning_path(X, y)\n"
            "alphas = path.ccp_alphas.clip(0)\n"
            "trees = [DecisionTreeClassifier(**options, ccp_alpha=a).fit(X, y) for a in alphas]\n"
            "estimator = max(trees, key=lambda each: each.score(X_validation, y_validation))",
            Text(
                "scikit-learn has neither of the book's methods. It prunes by cost and "
                "complexity, and here the validation rows choose how much."
            ),
        )
