"""How mixed a set is: entropy and the Gini value, their curves, and a split's branches."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from algorithms.arrays import Floats
from algorithms.trees import DecisionTree, Split
from algorithms.trees.impurity import entropy, gini
from algorithms.trees.tree import IMPURITIES, Choice
from gui.engine.canvas import Canvas
from gui.engine.lesson import Counterpart, Lesson, Phase, Step
from gui.engine.needs import Needs, Task
from gui.lessons.trees.impurity import settings as declared
from gui.lessons.trees.impurity.sets import SetPages
from gui.lessons.trees.impurity.settings import ATTRIBUTE, SHARES, THRESHOLD
from gui.lessons.trees.impurity.split import SplitPages, StumpStage
from gui.lessons.trees.shared.impurity_figures import with_share
from gui.lessons.trees.shared.stage import categorical
from gui.page.parameters import Parameter, Pick
from gui.text import Listing, Name, Text, position_of

SET = Phase("set", Text("One set"))
CURVES = Phase("curves", Text("The curves"))
SPLIT = Phase("split", Text("A split"))

SWEEP = (0.0, 0.1, 0.25, 0.5, 0.75, 0.9, 1.0)
WORKED_BRANCHES = 4


class StumpCanvas(Canvas):
    """The one cut is drawn only across an axis, where it holds whatever the other features are."""

    slices = False


class Impurity(Lesson):
    idea = Text(
        "A tree looks for questions that sort the classes apart, so it needs a number for how "
        "mixed a set is: 0 for one class alone, and largest for an even mix."
    )
    canvas_kind = StumpCanvas
    needs = Needs(Task.CLASSES, numbers_only=False)
    examples = declared.EXAMPLES
    own_parameters = declared.PARAMETERS
    references = declared.REFERENCES
    symbols = declared.SYMBOLS
    script_outputs = declared.SCRIPT_OUTPUTS
    first_share = 0.5
    model: DecisionTree
    split: SplitPages | None = None  # None: no feature divides the rows

    def train(self) -> Iterator[Step]:
        samples, wanted = self.samples, self.wanted_split()
        self.model = self.stump(wanted)
        root, *_leaves = self.watch(self.model.steps(samples.X, samples.y))
        stage = StumpStage(self, self.model, {})
        if isinstance(root, Choice):
            self.split = SplitPages(stage, root)
            self.automatic[ATTRIBUTE] = samples.names[self.split.split.attribute].original
            self.automatic[THRESHOLD] = self.split.split.threshold
            if wanted is not None and root.forced is None:
                culprit = ATTRIBUTE if wanted.threshold is None else THRESHOLD
                self.ignored[culprit] = Text("The chosen split leaves all the rows together.")
        self.sets = pages = SetPages(stage)
        by_entropy, by_gini = partial(entropy, pages.counts), partial(gini, pages.counts)
        yield Step(SET, "count", pages.count, key=True)
        ask = pages.ask_value
        yield Step(SET, "terms", pages.terms, question=partial(ask, "id3"), made=by_entropy)
        yield Step(SET, "entropy", pages.entropy, key=True, made=by_entropy)
        yield Step(SET, "gini", pages.gini, key=True, question=partial(ask, "gini"), made=by_gini)
        for number, share in enumerate(SWEEP):
            first = number == 0
            yield Step(
                CURVES,
                "sweep",
                partial(pages.sweep, share),
                number,
                2.5 if first else 1,
                key=first,
                question=pages.ask_maximum if first else None,
                on_paper=first,
                made=partial(entropy, with_share(pages.even, pages.last, share)),
            )
        peak = partial(gini, pages.even)
        yield Step(CURVES, "maximum", pages.maximum, len(SWEEP), key=True, made=peak)

    def apply(self) -> Iterator[Step]:
        amounts = self.typed_amounts()
        self.shares = shares = amounts / amounts.sum()
        own = partial(self.sets.own, amounts)
        yield Step(CURVES, "shares", own, len(SWEEP) + 1, key=True, made=partial(entropy, shares))
        if (pages := self.split) is None:
            return
        yield Step(SPLIT, "divide", pages.divide, key=True, made=pages.choice)
        for position, branch in enumerate(pages.filled[:WORKED_BRANCHES]):
            made = partial(IMPURITIES[self.model.algorithm], pages.chosen.counts[:, branch])
            yield Step(SPLIT, "branch", partial(pages.branch, position), position, 2.5, made=made)
        last, score = WORKED_BRANCHES, pages.score_again
        yield Step(
            SPLIT, "average", pages.average, last, key=True, question=pages.ask_average, made=score
        )
        yield Step(SPLIT, "compare", pages.compare, last, key=True, made=pages.choice)

    def choices(self, parameter: Pick) -> Sequence[Name]:
        return self.samples.names if parameter is ATTRIBUTE else super().choices(parameter)

    def has_use_for(self, parameter: Parameter[Any]) -> bool:
        if parameter is THRESHOLD:
            cuts = self.split is not None and self.split.split.threshold is not None
            return cuts or self.settings[THRESHOLD] is not None
        return super().has_use_for(parameter)

    def wanted_split(self) -> Split | None:
        typed, threshold, names = (
            self.settings[ATTRIBUTE],
            self.settings[THRESHOLD],
            self.samples.names,
        )
        attribute = position_of(typed, names)
        if typed and attribute is None:
            self.ignored[ATTRIBUTE] = Text(
                "“{name}” is not one of the features: {names}.", name=typed, names=Listing(names)
            )
        if attribute is None and threshold is not None:
            attribute = self.best_attribute()
        if attribute is None:
            return None
        if threshold is not None and not self.samples.features[attribute].is_numeric:
            self.ignored[THRESHOLD] = Text("A threshold needs a numeric attribute.")
            threshold = None
        return Split(attribute, threshold)

    def best_attribute(self) -> int | None:
        """The one that a threshold typed on its own refers to."""
        root = self.stump().fit(self.samples.X, self.samples.y).root_
        return root.split.attribute if root.children else None

    def stump(self, split: Split | None = None) -> DecisionTree:
        return DecisionTree(
            algorithm="gini" if self.settings[declared.MEASURE] == "gini" else "id3",
            categorical=categorical(self.samples),
            max_depth=1,
            forced=None if split is None else {(): split},
        )

    def typed_amounts(self) -> Floats:
        usual: Floats = self.sets.counts
        self.automatic[SHARES] = tuple(usual[::-1].tolist())
        typed = self.numbers(SHARES, len(usual))
        if typed is None:
            return usual
        if typed.min() < 0 or typed.sum() == 0:
            self.ignored[SHARES] = Text("Shares cannot be negative, or all 0.")
            return usual
        return typed[::-1]

    def result(self) -> Mapping[str, object]:
        samples, counts = self.samples, self.sets.counts
        result: dict[str, object] = {
            "classes": samples.classes,
            "counts": counts,
            "entropy": entropy(counts),
            "gini": gini(counts),
            "mixture": {
                "shares": self.shares,
                "entropy": entropy(self.shares),
                "gini": gini(self.shares),
            },
            "accuracy": self.model.score(samples.X, samples.y),
        }
        if self.split is not None:
            chosen = self.split.chosen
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

    def counterpart(self) -> Counterpart:
        criterion = self.settings[declared.MEASURE]
        return Counterpart(
            "from sklearn.tree import DecisionTreeClassifier\n\n"
            f'estimator = DecisionTreeClassifier(criterion="{criterion}", max_depth=1).fit(X, y)\n'
            "impurities = estimator.tree_.impurity  # the whole set's, then each branch's",
            Text(
                "scikit-learn picks the split itself, always two-way, with categories as numbers."
            ),
        )
