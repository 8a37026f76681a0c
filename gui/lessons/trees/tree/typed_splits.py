"""The user's own splits as text, such as `taste; 2:weight<=185`."""

import re
from collections.abc import Mapping, Sequence

from algorithms.trees import Split
from gui import kit
from gui.engine.typed_sample import quoted, read_value, unquoted
from gui.kit.trees.wording import Path, read_path, spell_path, unknown_feature
from gui.page.parameters import spelling
from gui.text import InputError, Text, position_of


def spell_splits(features: Sequence[kit.Column], splits: Mapping[Path, Split]) -> str:
    entries = []
    for path, split in splits.items():
        column = features[split.attribute]
        text = quoted(column.name.original)
        if split.threshold is not None:
            text += f"<={spelling(split.threshold)}"
        elif split.binary and column.categories:
            text += f"={quoted(column.categories[int(split.values[0])].original)}"
        entries.append(f"{spell_path(path)}:{text}" if path else text)
    return "; ".join(entries)


def read_splits(features: Sequence[kit.Column], typed: str) -> dict[Path, Split]:
    name = r'\s*("(?:[^"]|"")*"|[^";；<≤=]+?)\s*'
    entry = re.compile(rf"(?:\s*([0-9.]+)\s*[:：])?{name}(?:(<=|≤|=){name})?(?:[;；]\s*|$)")
    splits, position = {}, 0
    while position < len(typed):
        match = entry.match(typed, position)
        if match is None:
            rest = typed[position:]
            raise InputError(Text("splits cannot be read from “{typed}” on.", typed=rest))
        path, attribute, relation, value = match.groups("")
        splits[read_path(path)] = _split(features, unquoted(attribute), relation, unquoted(value))
        position = match.end()
    return splits


def _split(features: Sequence[kit.Column], name: str, relation: str, value: str) -> Split:
    names = [column.name for column in features]
    attribute = position_of(name, names)
    if attribute is None:
        raise InputError(unknown_feature(name, names))
    if not relation:
        return Split(attribute)
    column = features[attribute]
    if column.is_numeric:
        return Split(attribute, threshold=read_value(column, value))
    return Split(attribute, values=(read_value(column, value),), binary=True)
