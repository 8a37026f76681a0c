"""Pruning a tree by its accuracy on validation rows: before it grows, after, or by hand."""

import copy
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from algorithms.evaluation import splits
from algorithms.trees import DecisionTree
from algorithms.trees.criteria import accuracy
from algorithms.trees.pruning import Pruner, Start, Trial
from algorithms.trees.tree import Choice
from gui import kit
from gui.data.editing.rows import hold_out
from gui.engine.lesson import RowCounts, ScriptTable
from gui.engine.suitability import first_problem
from gui.kit.model_settings import ALGORITHM
from gui.kit.trees.wording import unknown_feature
from gui.lessons.trees.pruning import (
    growing_pages,
    pruning_pages,
    questions,
    result_pages,
    settings,
)
from gui.lessons.trees.pruning.history import History
from gui.lessons.trees.pruning.settings import BY_HAND, METHODS, ON_TIES, SHARE, TIE_ORDER
from gui.lessons.trees.pruning.state import State
from gui.lessons.trees.shared import scores
from gui.text import Text, _, position_of

SHOWN_SPLITS = 12  # later, only every so many splits of the growth get a step
SPLIT_STRIDE = 25
DETAILED_TRIALS = 8  # later trials take one step each


def _listed(names: str) -> list[str]:
    return [name.strip() for name in re.split("[,，、>]", names) if name.strip()]


class Pruning(State, declared=settings):
    def __init__(self, samples: kit.Samples, chosen: kit.Settings) -> None:
        """Where the table holds no row out, the lesson works on a copy that does."""
        self.drawn_by_lot = len(samples.test_rows) == 0
        if self.drawn_by_lot and first_problem(samples) is None:
            lots = splits.hold_out(samples.y, chosen[SHARE], chosen[kit.SEED]) == 0
            parted = hold_out(samples.dataset, samples.rows[lots])
            samples = kit.Samples(parted, samples.needs, chosen)
        others = np.delete(np.arange(samples.dataset.row_count), samples.test_rows)
        swapped = replace(samples.dataset, held_out=others)
        self.validation = kit.Samples(swapped, samples.needs, chosen)
        # They steer the pruning, so they must not also be reported as a test set.
        samples = copy.copy(samples)
        samples.test_rows = samples.test_rows[:0]
        super().__init__(samples, chosen)

    def train(self) -> Iterator[kit.Step]:
        if len(self.validation) == 0:
            raise kit.Problem(
                Text(
                    "There are too few rows to set any aside for validation. Add more rows, or "
                    "hold some out in the table."
                )
            )
        self.phase("grow", Text("Grow"))
        yield from self.growing_steps()
        yield from self.whole_tree_steps()
        wanted = self.settings[settings.PRUNING]
        if wanted in ("pre", "both"):
            yield from self.pruning_steps("pre", self.pruner.pre_prune())
        if wanted in ("post", "both"):
            on_ties = self.settings[ON_TIES]
            yield from self.pruning_steps("post", self.pruner.post_prune(on_ties=on_ties))

    def growing_steps(self) -> Iterator[kit.Step]:
        tree = DecisionTree(
            self.settings[ALGORITHM], self.samples.categorical, tie_order=self.tie_order()
        )
        visits = self.grow(tree)
        self.pruner = Pruner(tree, self.validation.X, self.samples.targets_of(self.validation.rows))
        yield self.step("divide", growing_pages.divide, key=True)
        splits_made = 0
        for found in visits:
            # Sent down as the tree grows, so that no later step has to do it all at once.
            self.pruner.subset(found.node)
            if not isinstance(found, Choice):
                continue
            if splits_made < SHOWN_SPLITS or splits_made % SPLIT_STRIDE == 0:
                yield self.step(
                    "split",
                    growing_pages.split,
                    found,
                    number=found.node.visit,
                    seconds=min(0.9, 3.5 / splits_made) if splits_made else 2.5,
                    key=splits_made == 0,
                    traced=partial(scores.chosen_again, self, found),
                    code=scores.code(self),
                )
            splits_made += 1

    def whole_tree_steps(self) -> Iterator[kit.Step]:
        tree, samples = self.tree, self.samples
        whole = self.outcome(METHODS["none"], {node for node in tree.nodes_ if node.children})
        self.outcomes = {"none": whole}
        step = partial(self.step, number=len(tree.nodes_), code=[accuracy])

        def fit() -> float:
            return accuracy(tree.predict(samples.X), samples.y)

        yield step("fit", growing_pages.fit, whole, key=True, ask=questions.fit, traced=fit)
        ask, traced = questions.validate, whole.validation_accuracy
        yield step("validate", growing_pages.validate, whole, key=True, ask=ask, traced=traced)

    def pruning_steps(self, method: str, steps: Iterator[Start | Trial]) -> Iterator[kit.Step]:
        self.phase(method, METHODS[method])
        start = next(steps)
        assert isinstance(start, Start)
        self.history = history = History(self.pruner, start, is_pre_pruning=method == "pre")
        traced = partial(accuracy, start.labels, self.pruner.y)
        yield self.step(
            "start", pruning_pages.start, history, seconds=2.5, key=True, traced=traced, costly=True
        )
        ties = 0
        has_few_rows = len(self.validation) <= questions.MOST_COUNTED
        changes_shown: set[int] = set()  # a rise, a fall and a tie each get a key step
        for index, trial in enumerate(self.watch(steps)):
            assert isinstance(trial, Trial)
            history.record(trial)
            detailed = index < DETAILED_TRIALS
            is_tie = trial.after == trial.before
            ties += is_tie
            step = partial(
                self.step,
                number=index + 1,
                seconds=2.4 / (1 + index / 6),
                traced=trial,
                code=[Pruner.try_change],
            )
            if detailed:
                question = partial(questions.attempt, history=history, index=index)
                ask = None
                if has_few_rows and index < 2:
                    changed = history.tree_at(index, changed=True)
                    ask = question if questions.can_be_counted(self, changed) else None
                yield step("try", pruning_pages.attempt, history, index, key=index == 0, ask=ask)
            question = partial(questions.decision, history=history, index=index)
            ask = question if detailed and is_tie and ties == 1 else None
            change = int(np.sign(trial.after - trial.before))
            key = change not in changes_shown or (detailed and trial.accepted)
            changes_shown.add(change)
            yield step("decide", pruning_pages.decision, history, index, key=key, ask=ask)
        self.outcomes[method] = outcome = self.outcome(METHODS[method], self.pruner.splits)
        yield self.step(
            "pruned",
            pruning_pages.end,
            history,
            outcome,
            number=len(history.trials) + 1,
            key=True,
            traced=outcome.validation_accuracy,
            code=[accuracy],
        )

    def apply(self) -> Iterator[kit.Step]:
        outcomes = list(self.outcomes.values())
        self.phase("result", Text("Result"))
        if len(outcomes) == len(METHODS) and isinstance(self.root, Choice):
            yield self.step("compare", result_pages.side_by_side, self.root, key=True)
        nodes = {number: node for node, number in self.node_numbers.items() if node.children}
        typed = self.settings[BY_HAND] or ()
        self.by_hand = [int(number) for number in typed if number in nodes]
        if len(self.by_hand) < len(typed):
            self.ignored[BY_HAND] = Text("A number in “by_hand” is not that of a node that splits.")
        if self.by_hand:
            kept = {*outcomes[-1].splits} ^ {nodes[number] for number in self.by_hand}
            outcomes.append(self.outcome(Text("Your pruning"), kept))
        self.final, self.model = outcomes[-1], outcomes[-1].model
        traced = self.final.validation_accuracy
        yield self.step(
            "result", result_pages.prune_by_hand, outcomes, key=True, traced=traced, code=[accuracy]
        )

    def tie_order(self) -> list[int]:
        order, names = [], self.samples.names
        for typed in _listed(self.settings[TIE_ORDER]):
            if (attribute := position_of(typed, names)) is None:
                self.ignored[TIE_ORDER] = unknown_feature(typed, names)
            else:
                order.append(attribute)
        return order

    def row_counts(self) -> RowCounts:
        return RowCounts(len(self.samples), len(self.validation))

    def has_use_for(self, parameter: kit.Parameter[Any]) -> bool:
        if parameter in (SHARE, kit.SEED):
            return self.drawn_by_lot
        return super().has_use_for(parameter)

    def spell_setting(self, parameter: kit.Parameter[Any], value: Any) -> str:
        if parameter is not TIE_ORDER:
            return super().spell_setting(parameter, value)
        names, spelled = self.samples.names, []
        for typed in _listed(value):
            attribute = position_of(typed, names)
            spelled.append(typed if attribute is None else str(names[attribute]))
        return ", ".join(spelled)

    def result(self) -> Mapping[str, object]:
        return {
            "classes": self.samples.classes,
            **self.final.summary(),
            "validation_rows": self.validation.rows + 1,
            "methods": {method: each.summary() for method, each in self.outcomes.items()},
            "nodes": self.listed_nodes(),
        }

    def scores(self) -> Mapping[str, str]:
        return {_("Validation accuracy"): kit.percent(self.final.validation_accuracy())}

    def script_table(self) -> ScriptTable:
        return replace(super().script_table(), test_rows=self.validation.rows)

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        calls = {"pre": "pre_prune()", "post": f"post_prune(on_ties={self.settings[ON_TIES]})"}
        ran = [method for method in calls if method in self.outcomes]
        kept = "pruner.splits" if ran else "{node for node in tree.nodes_ if node.children}"
        if self.by_hand:
            numbers = self.node_numbers
            visits = [node.visit for node in numbers if numbers[node] in self.by_hand]
            kept += f" ^ {{tree.nodes_[index] for index in {visits}}}"
        return [
            "from algorithms.trees.pruning import Pruner, cut_back",
            "",
            "X_validation, y_validation = X_test, y_test",
            f"tree = {literal(self.tree)}.fit(X, y)",
            "pruner = Pruner(tree, X_validation, y_validation)",
            *(f"{method}_steps = list(pruner.{calls[method]})" for method in ran),
            f"model = cut_back(tree, {kept})",
        ]

    def counterpart(self) -> kit.Counterpart:
        return kit.Counterpart(
            "from sklearn.tree import DecisionTreeClassifier\n\n"
            f'options = {{"criterion": "{self.measure.scikit_name}", "random_state": 0}}\n'
            "path = DecisionTreeClassifier(**options).cost_complexity_pruning_path(X, y)\n"
            "alphas = path.ccp_alphas.clip(0)\n"
            "trees = [DecisionTreeClassifier(**options, ccp_alpha=a).fit(X, y) for a in alphas]\n"
            "estimator = max(trees, key=lambda each: each.score(X_validation, y_validation))",
            Text(
                "scikit-learn has neither of the book's methods. It prunes by cost and "
                "complexity, and here the validation rows choose how much."
            ),
        )
