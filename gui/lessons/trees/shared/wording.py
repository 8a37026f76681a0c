"""Splits, nodes and samples in words, and back again for what the user types."""

import itertools
import re
from collections.abc import Iterable, Mapping

import numpy as np

from algorithms.trees import Split
from algorithms.trees.node import Node
from algorithms.trees.splits import Candidate
from gui.engine.samples import Samples
from gui.engine.typed_sample import quoted, read_value, unquoted
from gui.page.numbers import exact
from gui.page.parameters import spelling
from gui.text import InputError, Listing, Text, _

Path = tuple[int, ...]


def spell_path(path: Path) -> str:
    return ".".join(str(branch + 1) for branch in path)


def read_path(typed: str) -> Path:
    return tuple(int(number) - 1 for number in re.findall(r"[0-9]{1,9}", typed))


def _is_multiway(split: Split) -> bool:
    return split.threshold is None and not split.binary


class Wording:
    def __init__(self, samples: Samples) -> None:
        self.features = samples.features

    def attribute(self, split: Split) -> str:
        return str(self.features[split.attribute].name)

    def branch(self, split: Split, branch: int) -> str:
        """What a branch is labelled with, below its attribute: 清晰, ≠ 清晰 or ≤ 0.3815."""
        if split.threshold is not None:
            return f"{'≤>'[branch]} {exact(split.threshold, 8)}"
        if split.binary:
            return f"{'=≠'[branch]} {self.features[split.attribute].text_of(split.values[0])}"
        return self.features[split.attribute].text_of(split.values[branch])

    def condition(self, split: Split, branch: int) -> str:
        relation = " = " if _is_multiway(split) else " "
        return self.attribute(split) + relation + self.branch(split, branch)

    def split(self, split: Split) -> str:
        return self.attribute(split) if _is_multiway(split) else self.condition(split, 0)

    def conditions(self, node: Node, most: int = 6) -> list[str]:
        """The tests on the way to a node; of many, the last few."""
        lineage = node.lineage()
        pairs = list(itertools.pairwise(lineage))
        shown = [self.condition(parent.split, child.branch) for parent, child in pairs[-most:]]
        return ["…", *shown] if len(pairs) > most else shown

    def node(self, node: Node) -> str:
        return (
            _("The root") if node.parent is None else self.condition(node.parent.split, node.branch)
        )

    def spell_splits(self, splits: Mapping[Path, Split]) -> str:
        entries = []
        for path, split in splits.items():
            column = self.features[split.attribute]
            text = quoted(column.name.original)
            if split.threshold is not None:
                text += f"<={spelling(split.threshold)}"
            elif split.binary and column.categories:
                text += f"={quoted(column.categories[int(split.values[0])].original)}"
            entries.append(f"{spell_path(path)}:{text}" if path else text)
        return "; ".join(entries)

    def read_splits(self, typed: str) -> dict[Path, Split]:
        name = r'\s*("(?:[^"]|"")*"|[^";；<≤=]+?)\s*'
        entry = re.compile(rf"(?:\s*([0-9.]+)\s*[:：])?{name}(?:(<=|≤|=){name})?(?:[;；]\s*|$)")
        splits, position = {}, 0
        while position < len(typed):
            match = entry.match(typed, position)
            if match is None:
                raise InputError(
                    Text("splits cannot be read from “{typed}” on.", typed=typed[position:])
                )
            path, attribute, relation, value = match.groups("")
            splits[read_path(path)] = self._split(unquoted(attribute), relation, unquoted(value))
            position = match.end()
        return splits

    def _split(self, name: str, relation: str, value: str) -> Split:
        for attribute, column in enumerate(self.features):
            if not column.name.matches(name):
                continue
            if not relation:
                return Split(attribute)
            if column.is_numeric:
                return Split(attribute, threshold=read_value(column, value))
            return Split(attribute, values=(read_value(column, value),), binary=True)
        names = Listing(column.name for column in self.features)
        raise InputError(
            Text("“{name}” is not one of the features: {names}.", name=name, names=names)
        )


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
