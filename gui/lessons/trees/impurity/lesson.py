"""How mixed a set is: entropy and the Gini value, their curves, and a split's branches."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from algorithms.arrays import Floats
from algorithms.trees import DecisionTree, Split
from algorithms.trees.impurity import entropy, gini, information, proportions
from algorithms.trees.tree import Choice
from gui import kit
from gui.kit.trees.limits import within_memory
from gui.kit.trees.wording import unknown_feature
from gui.lessons.trees.impurity import pages, questions, settings
from gui.lessons.trees.impurity.curves import with_share
from gui.lessons.trees.impurity.settings import ATTRIBUTE, MEASURE, SHARES, THRESHOLD
from gui.lessons.trees.impurity.state import State, both_measures, filled_branches
from gui.lessons.trees.shared import scores
from gui.lessons.trees.shared.working import ENTROPY, GINI
from gui.text import Name, Text, position_of

CURVES = Text("The curves")
SWEEP = (0.0, 0.1, 0.25, 0.5, 0.75, 0.9, 1.0)
WORKED_BRANCHES = 4


class StumpCanvas(kit.Canvas):
    """The one cut is drawn only across an axis, where it holds whatever the other features are."""

    slices = False


class Impurity(State, declared=settings):
    canvas_kind = StumpCanvas
    needs = kit.Needs(kit.Task.CLASSES, numbers_only=False)

    def train(self) -> Iterator[kit.Step]:
        self.grow_stump()
        self.phase("set", Text("One set"))
        yield self.step("count", pages.count, key=True, traced=partial(proportions, self.counts))
        yield self.step("terms", pages.terms, key=True, traced=partial(information, self.shares))
        ask = partial(questions.impurity, measure=ENTROPY)
        traced = partial(entropy, self.counts)
        yield self.step("entropy", pages.entropy, key=True, ask=ask, traced=traced)
        ask = partial(questions.impurity, measure=GINI)
        yield self.step("gini", pages.gini, key=True, ask=ask, traced=partial(gini, self.counts))

        self.phase("curves", CURVES)
        for number, share in enumerate(SWEEP):
            first = number == 0
            amounts = 100 * with_share(self.even_shares, self.last_class, share)
            yield self.step(
                "sweep",
                pages.sweep,
                share,
                amounts,
                number=number,
                seconds=2.5 if first else 0.7,
                key=first,
                traced=partial(both_measures, amounts),
                on_paper=first,
            )
        yield self.step(
            "maximum",
            pages.maximum,
            number=len(SWEEP),
            key=True,
            ask=questions.maximum,
            traced=partial(both_measures, self.even_shares),
        )

    def apply(self) -> Iterator[kit.Step]:
        self.amounts = self.typed_amounts()
        self.phase("curves", CURVES)
        number, traced = len(SWEEP) + 1, partial(both_measures, self.amounts)
        yield self.step("shares", pages.own_mixture, number=number, key=True, traced=traced)
        if self.choice is not None:
            yield from self.split_steps(self.choice)

    def split_steps(self, choice: Choice) -> Iterator[kit.Step]:
        self.phase("split", Text("A split"))
        yield self.step(
            "divide",
            pages.divide,
            choice,
            key=True,
            traced=partial(self.descend, choice.node),
            code=[DecisionTree.descend, Split.branches],
        )
        for position, branch in enumerate(list(filled_branches(choice.chosen))[:WORKED_BRANCHES]):
            yield self.step(
                "branch",
                pages.one_branch,
                choice,
                position,
                branch,
                number=position,
                seconds=2.5,
                key=position == 0,
                traced=partial(self.measure.of, choice.chosen.counts[:, branch]),
            )
        scoring_step = partial(
            self.step,
            number=WORKED_BRANCHES,
            key=True,
            traced=scores.chosen_again(self, choice),
            code=scores.code(self, choice.criterion),
        )
        ask = partial(questions.average, chosen=choice.chosen)
        yield scoring_step("average", pages.average, choice, ask=ask)
        if (threshold := choice.chosen.split.threshold) is not None:
            yield scoring_step("thresholds", pages.thresholds, choice, threshold)
        yield scoring_step("compare", pages.compare, choice)

    def grow_stump(self) -> None:
        wanted = self.wanted_split()
        root, *_leaves = self.grow(self.stump(wanted))
        if not isinstance(root, Choice):
            return
        self.choice, split = root, root.chosen.split
        self.automatic[ATTRIBUTE] = self.samples.names[split.attribute].original
        self.automatic[THRESHOLD] = split.threshold
        if wanted is not None and root.forced is None:
            unusable = ATTRIBUTE if wanted.threshold is None else THRESHOLD
            self.ignored[unusable] = Text("The chosen split leaves all the rows together.")

    def stump(self, split: Split | None = None) -> DecisionTree:
        return DecisionTree(
            algorithm="gini" if self.settings[MEASURE] == "gini" else "id3",
            categorical=self.samples.categorical,
            max_depth=1,
            forced=None if split is None else {(): split},
        )

    def wanted_split(self) -> Split | None:
        samples, typed, threshold = self.samples, self.settings[ATTRIBUTE], self.settings[THRESHOLD]
        attribute = position_of(typed, samples.names)
        if typed and attribute is None:
            self.ignored[ATTRIBUTE] = unknown_feature(typed, samples.names)
        if attribute is None and threshold is not None:  # it then refers to the best attribute
            with within_memory():
                root = self.stump().fit(samples.X, samples.y).root_
            attribute = root.split.attribute if root.children else None
        if attribute is None:
            return None
        if threshold is not None and not samples.features[attribute].is_numeric:
            self.ignored[THRESHOLD] = Text("A threshold needs a numeric attribute.")
            threshold = None
        return Split(attribute, threshold)

    def typed_amounts(self) -> Floats:
        self.automatic[SHARES] = tuple(self.counts[::-1].tolist())
        typed = self.numbers(SHARES, len(self.counts))
        if typed is None:
            return self.counts
        if typed.min() < 0 or typed.sum() == 0:
            self.ignored[SHARES] = Text("Shares cannot be negative, or all 0.")
            return self.counts
        return typed[::-1]

    def choices(self, parameter: kit.Pick) -> Sequence[Name]:
        return self.samples.names if parameter is ATTRIBUTE else super().choices(parameter)

    def has_use_for(self, parameter: kit.Parameter[Any]) -> bool:
        if parameter is THRESHOLD:
            cuts = self.choice is not None and self.choice.chosen.split.threshold is not None
            return cuts or self.settings[THRESHOLD] is not None
        return super().has_use_for(parameter)

    def result(self) -> Mapping[str, object]:
        samples = self.samples
        result: dict[str, object] = {
            "classes": samples.classes,
            "counts": self.counts,
            "entropy": entropy(self.counts),
            "gini": gini(self.counts),
            "mixture": both_measures(self.amounts),
            "accuracy": self.model.score(samples.X, samples.y),
        }
        if self.choice is not None:
            chosen = self.choice.chosen
            result["attribute"] = samples.names[chosen.split.attribute]
            result["threshold"] = chosen.split.threshold
            result |= {"impurity_after": chosen.after, "gain": chosen.gain}
        return result

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        return [
            "from algorithms.trees.impurity import entropy, gini",
            "",
            "counts = np.bincount(y)",
            *super().script_code(literal),
        ]

    def counterpart(self) -> kit.Counterpart:
        return kit.scikit_counterpart(
            f'tree.DecisionTreeClassifier(criterion="{self.settings[MEASURE]}", max_depth=1)',
            Text(
                "scikit-learn picks the split itself, always two-way, with categories as numbers."
            ),
            after="impurities = estimator.tree_.impurity  # the whole set's, then each branch's",
        )
