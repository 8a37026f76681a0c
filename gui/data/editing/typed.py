"""Cells that are typed or pasted. They are read by the importer's rules."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import LARGEST_VALUE
from gui.data.cells import category_key, is_missing, is_word, parse_cell, tidy, unprotect
from gui.data.dataset import Column, Dataset, Role
from gui.data.editing.columns import check_classes, insert_column
from gui.data.editing.rows import insert_empty_rows
from gui.data.importing.layout import excerpt
from gui.data.limits import check_shape
from gui.data.roles.classes import as_classes
from gui.text import InputError, Name, Text


def write_block(
    dataset: Dataset, top: int, left: int, block: Sequence[Sequence[str]], *, classes: bool = False
) -> Dataset:
    """The table grows to hold the block. If any cell is refused, none is written.

    With `classes`, numbers written into an empty target are classes, as 0 and 1 usually are.
    """
    if not block:
        return dataset
    bottom, right = top + len(block), left + len(block[0])
    check_shape(max(bottom, dataset.row_count), max(right, len(dataset.columns)))
    while len(dataset.columns) < right:
        dataset = insert_column(dataset, len(dataset.columns))
    if bottom > dataset.row_count:
        dataset = insert_empty_rows(dataset, dataset.row_count, bottom - dataset.row_count)
    for column, texts in zip(dataset.columns[left:], zip(*block, strict=True), strict=False):
        is_new_target = column.role is Role.TARGET and np.isnan(column.values).all()
        typed = column.as_categorical() if classes and is_new_target else column
        dataset = dataset.with_column(column, _written(typed, top, texts))
    return dataset


def _written(column: Column, top: int, texts: Sequence[str]) -> Column:
    # An empty column has no type yet: it takes that of most of what is first written in it.
    if column.is_numeric and np.isnan(column.values).all():
        words = [is_word(text) for text in texts if not is_missing(text)]
        column = column.as_categorical() if 2 * sum(words) > len(words) else column
    values = column.values.copy()
    if column.is_numeric:
        values[top : top + len(texts)] = [
            _number(column, row, text) for row, text in enumerate(texts, top)
        ]
        return replace(column, values=values)

    # Where the categories differ in case alone, as AA and Aa do, so does what is typed.
    keys = {category_key(name.original) for name in column.categories or ()}
    key_of = tidy if len(keys) < len(column.classes) else category_key
    codes = {
        key_of(spelling): code
        for names in (column.class_names or (), column.categories or ())
        for code, name in enumerate(names)
        for spelling in name.spellings
    }
    added: list[Name] = []
    for row, text in enumerate(texts, top):
        word = unprotect(tidy(text))
        key = key_of(word)
        if key not in codes and not is_missing(text):
            codes[key] = len(column.classes) + len(added)
            added.append(Name(word))
        values[row] = codes.get(key, np.nan)
    written = replace(column.with_category(*added), values=values)
    check_classes(written)
    # As on import, so that 是 is the positive class whichever is typed first.
    return (
        as_classes(written)
        if added and column.role is Role.TARGET and not column.class_names
        else written
    )


def _number(column: Column, row: int, text: str) -> float:
    number = parse_cell(text)
    if number is None or abs(number) > LARGEST_VALUE:
        raise InputError(
            Text(
                "“{text}” in row {row} is not a number that “{name}” can hold. Correct it, or "
                "make the column categorical from its heading's menu.",
                text=excerpt(text),
                row=row + 1,
                name=column.name,
            )
        )
    return number
