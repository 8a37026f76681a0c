"""The tree's values that the books print, under the keys that they are known by."""

from algorithms.trees.criteria import Criterion
from algorithms.trees.splits import Candidate
from algorithms.trees.tree import Choice
from gui import kit
from gui.lessons.trees.shared.state import TreeState
from gui.lessons.trees.shared.working import GINI, Measure
from gui.text import _


def of_set(lesson: TreeState, measure: Measure, impurity: float) -> list[kit.Quantity]:
    target, label = lesson.samples.target, f"{measure.name}(D)"
    key = f"{label} of {target and target.name.original}"
    return [kit.Quantity(key, label, impurity, lesson.digits.fixed(impurity))]


def of_candidate(lesson: TreeState, choice: Choice, candidate: Candidate) -> list[kit.Quantity]:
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
        shown = kit.exact(split.threshold, 8)
        found.append(kit.Quantity(f"threshold({name})", _("threshold"), split.threshold, shown))
    return found
