"""The scores of a node's candidate splits: as working, as bars, in print and in the Python tab."""

from collections.abc import Callable, Sequence
from functools import partial

from algorithms.trees import Split, criteria
from algorithms.trees.criteria import Criterion
from algorithms.trees.splits import Candidate, NodeSamples
from algorithms.trees.tree import Choice
from gui import kit
from gui.kit.trees.wording import threshold_text
from gui.lessons.trees.shared.state import TreeState
from gui.lessons.trees.shared.working import GINI, Measure, candidate_formulas
from gui.text import _

CRITERION_CODE: dict[Criterion, list[object]] = {
    Criterion.GAIN: [criteria.gain],
    Criterion.GAIN_RATIO: [criteria.gain, criteria.gain_ratio, criteria.intrinsic_value],
    Criterion.GINI_INDEX: [criteria.gini_index],
}


def score_again(lesson: TreeState, choice: Choice, split: Split) -> float:
    """For the Python tab, which shows `code` of it."""
    candidate = lesson.node_samples(choice.node).score(split)
    assert candidate is not None
    return choice.score(candidate)


def chosen_again(lesson: TreeState, choice: Choice) -> Callable[[], float]:
    return partial(score_again, lesson, choice, choice.chosen.split)


def code(lesson: TreeState, criterion: Criterion = Criterion.GAIN_RATIO) -> list[object]:
    """Only what runs is shown, so the default serves a node whose criterion is not known yet."""
    impurity_after = criteria.IMPURITY_AFTER[lesson.measure.of]
    return [NodeSamples.score, impurity_after, *CRITERION_CODE[criterion]]


def formulas(lesson: TreeState, choice: Choice, candidate: Candidate) -> list[kit.Formula]:
    name = lesson.wording.split(candidate.split)
    return candidate_formulas(lesson.measure, choice, candidate, name)


def text(lesson: TreeState, choice: Choice, candidate: Candidate) -> str:
    return lesson.digits.fixed(choice.score(candidate))


def values(lesson: TreeState, choice: Choice) -> dict[str, object]:
    name = lesson.wording.split
    scores = {name(each.split): choice.score(each) for each in choice.candidates}
    return {choice.criterion.lower(): scores, "chosen": name(choice.chosen.split)}


def values_with_branches(lesson: TreeState, choice: Choice) -> dict[str, object]:
    branches = {lesson.wording.node(child): child.counts for child in choice.node.children}
    return {**values(lesson, choice), "branches": branches}


def printed_impurity(lesson: TreeState, measure: Measure, impurity: float) -> list[kit.Quantity]:
    target, label = lesson.samples.target, f"{measure.name}(D)"
    key = f"{label} of {target and target.name.original}"
    return [kit.Quantity(key, label, impurity, lesson.digits.fixed(impurity))]


def printed_scores(lesson: TreeState, choice: Choice, candidate: Candidate) -> list[kit.Quantity]:
    """Those that a book may print, under the keys that they are known by."""
    split, column = candidate.split, lesson.samples.features[candidate.split.attribute]
    name = column.name.original

    def score(symbol: str, value: float, of: str = name) -> kit.Quantity:
        return kit.Quantity(f"{symbol}({of})", symbol, value, lesson.digits.fixed(value))

    if lesson.measure is GINI:
        if split.binary and column.categories:
            name += f"={column.categories[int(split.values[0])].original}"
        return [score("Gini_index", candidate.after, name)]
    found = [score("Gain", candidate.gain)]
    if choice.criterion is Criterion.GAIN_RATIO:
        found.append(score("IV", candidate.intrinsic_value))
    # Further down a threshold may recur, where the book has worked out none.
    if split.threshold is not None and choice.node.parent is None:
        shown = threshold_text(split.threshold)
        found.append(kit.Quantity(f"threshold({name})", _("threshold"), split.threshold, shown))
    return found


def title(lesson: TreeState, choice: Choice) -> str:
    if choice.criterion is Criterion.GAIN_RATIO:
        return _("Gain ratio")
    if choice.criterion is Criterion.GINI_INDEX:
        return _("Gini index: the lowest wins")
    return _("Fall in the Gini value") if lesson.measure is GINI else _("Information gain")


def winning_score(lesson: TreeState, choice: Choice) -> str:
    """What the best split has, to be put in a sentence."""
    if choice.criterion is Criterion.GINI_INDEX:
        return _("the lowest Gini index")
    if lesson.measure is GINI:
        return _("the largest fall in the Gini value")
    return _("the highest information gain")


def without_threshold(split: Split) -> Split:
    """What the user chooses by a click: the algorithm still finds the threshold."""
    return split if split.binary else Split(split.attribute)


def bar(
    lesson: TreeState, choice: Choice, candidate: Candidate, current: Candidate, color: kit.Color
) -> kit.Bar:
    return kit.Bar(
        lesson.wording.split(candidate.split),
        choice.score(candidate),
        text(lesson, choice, candidate),
        color if candidate is current else kit.MUTED.faded(0.6),
        current=candidate is current,
        click=lesson.forcing(choice.node, without_threshold(candidate.split)),
    )


def chart(lesson: TreeState, choice: Choice, bars: Sequence[kit.Bar]) -> kit.Figure:
    # The most that any split could score, so that the first bar does not tell who wins.
    most = 1.0 if choice.criterion is Criterion.GAIN_RATIO else choice.impurity
    top = max(most, *map(choice.score, choice.candidates))
    hint = _("Click a bar to split there instead") if len(bars) > 1 else ""
    return kit.bar_chart("candidates", title(lesson, choice), bars, top, hint)


def final_bars(lesson: TreeState, choice: Choice) -> kit.Figure:
    """A threshold that the user chose is no candidate, and gets a bar of its own."""
    chosen = choice.chosen
    listed = [chosen if each.split == chosen.split else each for each in choice.candidates]
    if chosen not in listed:
        listed.append(chosen)
    return chart(lesson, choice, [bar(lesson, choice, each, chosen, kit.MODEL) for each in listed])
