"""What the questions and practice problems on trees have in common."""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats
from algorithms.trees.criteria import conditional_entropy
from algorithms.trees.impurity import entropy
from algorithms.trees.splits import Candidate
from gui import kit
from gui.kit.trees.wording import branch_name, count_lines, weight
from gui.lessons.trees.shared.state import TreeState
from gui.text import _

LEAST_GAIN = 0.04  # a smaller one is mostly rounding, at three decimals
BOOK_ROUNDING = 0.002  # the book's own gains are off by up to 0.001


@dataclass(frozen=True, eq=False, kw_only=True)
class TypeImpurity(kit.TypeNumber):
    """An impurity or a gain, whose answer has the decimals that the pages and the book give it."""

    slack: float = BOOK_ROUNDING

    def solution(self, digits: kit.Digits) -> str:
        return digits.fixed(self.value)


def cross_table(y: Floats, branches: Floats) -> Floats:
    """The rows of each class in each branch, from the codes of both."""
    counts = np.zeros((int(y.max()) + 1, int(branches.max()) + 1))
    np.add.at(counts, (y.astype(np.intp), branches.astype(np.intp)), 1)
    return counts


def gain_of(y: Floats, branches: Floats) -> float:
    """For rejecting a draw before the lesson is run on it."""
    counts = cross_table(y, branches)
    return float(entropy(counts.sum(axis=1)) - conditional_entropy(counts))


def counted_classes(lesson: TreeState, rows: str, counts: Floats) -> str:
    (listed,) = count_lines(lesson.samples, counts)
    return f"{rows}  ({listed})"


def branch_working(lesson: TreeState, candidate: Candidate, first: int = 0) -> list[kit.Formula]:
    """The class counts and the impurity of each branch, from the `first` on."""
    lines: list[kit.Working] = []
    for branch in range(first, candidate.split.branch_count):
        counts = candidate.counts[:, branch]
        name, condition = branch_name(branch), lesson.wording.condition(candidate.split, branch)
        classes = counted_classes(lesson, f"{name}: {condition}", counts)
        lines.append([classes, "→", lesson.measure.line(counts, name)])
    return [kit.Formula("", lines)]


def hidden_branches(lesson: TreeState, candidate: Candidate, shown: int) -> list[kit.Formula]:
    """What a question must give where only the first so many branches with rows are shown."""
    hidden = candidate.counts[:, candidate.counts.any(axis=0)][:, shown:]
    if not hidden.size:
        return []
    sizes = hidden.sum(axis=0)
    part = float(sizes @ lesson.measure.of(hidden) / candidate.counts.sum())
    line = _(
        "Branches not shown: |Dᵛ| adds up to {rows}, and their weighted impurity to {part}.",
        rows=weight(sizes.sum()),
        part=lesson.digits.fixed(part),
    )
    return [kit.Formula("", [line])]
