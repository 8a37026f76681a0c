"""A sample of numbers and categories, as the user types it and as it is spelled back."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from algorithms.arrays import Floats
from gui.data.dataset import Column
from gui.page.parameters import Effect, Words, plain, read_number, spelling
from gui.text import InputError, Listing, Text, position_of

QUERY = Words(
    "query",
    Text("New sample"),
    "",
    form=Text("one value for each feature, with commas between them and ? for a missing one"),
    effect=Effect.PREDICTION,
    bound_to_data=True,
)
UNSEEN = -1.0  # the code of a category that its column does not have


@dataclass(frozen=True, eq=False)
class TypedSample:
    values: Floats  # NaN where missing
    unseen: Mapping[int, str] = field(default_factory=dict)  # by feature, as they were typed


def spell_value(column: Column, value: float) -> str:
    if np.isnan(value):
        return "?"
    if column.categories is None:
        return spelling(float(value))
    return quoted(str(column.categories[int(value)]))


def spell_cells(features: Sequence[Column], sample: TypedSample) -> list[str]:
    return [
        quoted(sample.unseen[index]) if index in sample.unseen else spell_value(column, value)
        for index, (column, value) in enumerate(zip(features, sample.values, strict=True))
    ]


def spell_sample(features: Sequence[Column], values: Floats) -> str:
    return ", ".join(spell_cells(features, TypedSample(values)))


def read_sample(features: Sequence[Column], typed: str, *, unseen: bool = False) -> TypedSample:
    """With `unseen`, a category that the table lacks is kept instead of refused."""
    cells = re.findall(r'\s*("(?:[^"]|"")*"\s*|[^,，、]*)[,，、]', typed + ",")
    if len(cells) != len(features):
        cells = _placed(features, cells)
    values, strangers = np.full(len(features), np.nan), {}
    for index, (column, cell) in enumerate(zip(features, cells, strict=True)):
        if plain(cell) in ("", "?"):
            continue
        if unseen and not column.is_numeric and not _has_category(column, unquoted(cell)):
            values[index], strangers[index] = UNSEEN, unquoted(cell)
        else:
            values[index] = read_value(column, unquoted(cell))
    return TypedSample(values, strangers)


def _has_category(column: Column, typed: str) -> bool:
    return any(category.matches(typed) for category in column.categories or ())


def _placed(features: Sequence[Column], cells: Sequence[str]) -> list[str]:
    """A few categories will do on their own, if each can only be one feature's."""
    placed = [""] * len(features)
    for cell in cells:
        owners = [
            index for index, column in enumerate(features) if _has_category(column, unquoted(cell))
        ]
        if len(owners) != 1 or placed[owners[0]]:
            raise InputError(
                Text(
                    "query needs a value for each of {names}, and it has {given}.",
                    names=Listing((column.name for column in features), most=10),
                    given=len(cells),
                )
            )
        placed[owners[0]] = cell
    return placed


def read_value(column: Column, typed: str) -> float:
    if column.categories is None:
        number = read_number(typed)
        if number is None:
            raise InputError(
                Text("{name} needs a number, not “{typed}”.", name=column.name, typed=typed)
            )
        return number
    if (position := position_of(typed, column.categories)) is not None:
        return float(position)
    raise InputError(
        Text(
            "{name} has no value “{typed}”. Its values are: {values}.",
            name=column.name,
            typed=typed,
            values=Listing(column.categories),
        )
    )


def quoted(name: str) -> str:
    """In quotes, if it holds anything that would be read as punctuation."""
    return '"' + name.replace('"', '""') + '"' if re.search(r'[";；:：<≤=,，、?？]', name) else name


def unquoted(text: str) -> str:
    text = text.strip()
    return text[1:-1].replace('""', '"') if text.startswith('"') else text
