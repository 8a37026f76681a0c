"""Splits and nodes in words."""

import itertools
import re
from collections.abc import Iterable

import numpy as np

from algorithms.arrays import Floats
from algorithms.trees import Split
from algorithms.trees.node import Node
from algorithms.trees.splits import Candidate
from gui import kit
from gui.text import Listing, Name, Text, _

Path = tuple[int, ...]


def weight(value: float) -> str:
    """A count of rows, which is fractional where rows with missing values were shared out."""
    return f"{value:.3f}".rstrip("0").rstrip(".")


def threshold_text(threshold: float) -> str:
    """A large one, such as between two dates, must not be rounded onto either of them."""
    return kit.exact(threshold, 8 if abs(threshold) < 1e6 else 14)


def count_lines(samples: kit.Samples, counts: Floats) -> list[str]:
    """For a question. The last class is first, as in the book."""
    pairs = zip(samples.classes[::-1], counts[::-1], strict=True)
    return [",  ".join(f"{name}: {weight(count)}" for name, count in pairs if count)]


def branch_name(branch: int) -> str:
    return f"D{kit.superscript(branch + 1)}"


def spell_path(path: Path) -> str:
    return ".".join(str(branch + 1) for branch in path)


def read_path(typed: str) -> Path:
    return tuple(int(number) - 1 for number in re.findall(r"[0-9]{1,9}", typed))


def _is_multiway(split: Split) -> bool:
    return split.threshold is None and not split.binary


class Wording:
    def __init__(self, samples: kit.Samples) -> None:
        self.features = samples.features

    def attribute(self, split: Split) -> str:
        return str(self.features[split.attribute].name)

    def branch(self, split: Split, branch: int) -> str:
        """What a branch is labelled with, below its attribute: 清晰, ≠ 清晰 or ≤ 0.3815."""
        if split.threshold is not None:
            return f"{'≤>'[branch]} {threshold_text(split.threshold)}"
        if split.binary:
            return f"{'=≠'[branch]} {self.features[split.attribute].text_of(split.values[0])}"
        if branch == len(split.values):
            return _("any other")
        return self.features[split.attribute].text_of(split.values[branch])

    def condition(self, split: Split, branch: int) -> str:
        relation = " = " if _is_multiway(split) else " "
        return self.attribute(split) + relation + self.branch(split, branch)

    def split(self, split: Split) -> str:
        return self.attribute(split) if _is_multiway(split) else self.condition(split, 0)

    def conditions(self, node: Node, most: int = 6) -> list[str]:
        """The tests on the way to a node; of many, the last few."""
        pairs = list(itertools.pairwise(node.lineage()))
        shown = [self.condition(parent.split, child.branch) for parent, child in pairs[-most:]]
        return ["…", *shown] if len(pairs) > most else shown

    def node(self, node: Node) -> str:
        return (
            _("The root") if node.parent is None else self.condition(node.parent.split, node.branch)
        )


def unknown_feature(typed: str, names: Iterable[Name]) -> Text:
    return Text("“{name}” is not one of the features: {names}.", name=typed, names=Listing(names))


def missing_value_notes(wording: Wording, candidate: Candidate) -> list[str]:
    if candidate.rho == 1:
        return []
    name = wording.attribute(candidate.split)
    return [_("Only the rows that have a value for {name} count. They make up D̃.", name=name)]


def class_tie_notes(leaves: Iterable[Node]) -> list[str]:
    shares = (leaf.probabilities for leaf in leaves)
    if not any(np.isclose(each, each.max()).sum() > 1 for each in shares):
        return []
    return [_("Where classes tie, the later one is taken: “good”, for the book's watermelons.")]
