"""A column as classes, and as a feature again."""

import re
from dataclasses import replace

import numpy as np

from gui.data.cells import category_key, is_number, parse_cell
from gui.data.dataset import Column, Role
from gui.data.limits import MOST_CLASSES

# The order of Unicode would put these after their opposites, making them the positive class.
_NEGATIVE = re.compile(r"-|[负負阴陰非未].*")


def holds_classes(column: Column) -> bool:
    """Words, or a few whole numbers that repeat."""
    if not column.is_numeric:
        return 1 < len(column.classes) <= MOST_CLASSES
    if not column.could_be_classes or len(column.distinct) < 2:
        return False
    count, rows = len(column.distinct), len(column.values)
    are_signs = bool((np.abs(column.distinct) <= 1).all())
    return are_signs or count <= rows / 2 or (count == 2 and rows == 3)


def as_classes(column: Column) -> Column:
    """Sorted, so that the positive class is the last."""
    if column.is_numeric or len(column.classes) > MOST_CLASSES:
        return column.as_categorical()
    names = [name.original for name in column.categories or ()]
    return _reordered(column, sorted(range(len(names)), key=lambda code: _natural_key(names[code])))


def as_feature(column: Column) -> Column:
    """Undoes `as_classes`: numbers are numbers again, and words stand in the order of first use."""
    column = replace(column.as_numeric() or column, role=Role.FEATURE)
    if column.is_numeric:
        return column
    used = column.values[~np.isnan(column.values)].astype(np.intp).tolist()
    return _reordered(column, list(dict.fromkeys([*used, *range(len(column.classes))])))


def _reordered(column: Column, order: list[int]) -> Column:
    known = ~np.isnan(column.values)
    values = column.values.copy()
    values[known] = np.argsort(order)[column.values[known].astype(np.intp)]
    categories, class_names = (
        names and tuple(names[code] for code in order)
        for names in (column.categories, column.class_names)
    )
    return replace(column, values=values, categories=categories, class_names=class_names)


def _natural_key(name: str) -> tuple[bool, float, str]:
    """Negative words first, then numbers by value, then words with C2 before C10."""
    key = category_key(name)
    value = (parse_cell(name) or 0) if is_number(name) else np.inf
    padded = re.sub(r"\d+", lambda digits: digits[0].zfill(30), key)
    return not _NEGATIVE.fullmatch(key), value, padded
