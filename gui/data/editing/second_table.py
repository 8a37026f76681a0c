"""Adding a second table's rows to the first, held out for testing."""

from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from gui.data.cells import spelling_key
from gui.data.dataset import Column, Dataset, Role
from gui.data.editing.columns import check_classes
from gui.data.limits import check_shape
from gui.data.matching import matching_columns
from gui.text import InputError, Listing, Name, Text


def with_test_rows(dataset: Dataset, test: Dataset, *, by_position: bool) -> Dataset:
    """A file with no header is matched `by_position`. With no target, its rows are predicted."""
    total = dataset.row_count + test.row_count
    check_shape(total, len(dataset.columns))
    headers = ["" if by_position else column.name.original for column in test.columns]
    partners = {
        column: test.columns[position]
        for position, column in matching_columns(dataset, headers).items()
    }
    if by_position and not partners:
        raise InputError(
            Text(
                "The test file has no header and {count} columns, but the training table has "
                "{wanted}. Give it the same columns, or a header.",
                count=len(test.columns),
                wanted=len(dataset.columns),
            )
        )
    if absent := [column.name for column in dataset.features if column not in partners]:
        raise InputError(
            Text(
                "The test file lacks these features: {names}. Give it the same columns as the "
                "training table, or leave those features out.",
                names=Listing(absent),
            )
        )
    columns = tuple(_joined(each, partners.get(each), test.row_count) for each in dataset.columns)
    held_out = np.append(dataset.held_out, np.arange(dataset.row_count, total))
    return replace(dataset, columns=columns, held_out=held_out)


def _joined(column: Column, partner: Column | None, count: int) -> Column:
    values: Floats = np.full(count, np.nan)
    if partner is not None and column.is_numeric:
        if (numbers := partner.as_numeric()) is not None:
            values = numbers.values
        elif column.role in (Role.FEATURE, Role.TARGET):
            raise InputError(
                Text(
                    "“{name}” holds numbers in the training table, but words in the test file.",
                    name=column.name,
                )
            )
    elif partner is not None:
        column, values = _recoded(column, partner.as_categorical())
    return replace(column, values=np.append(column.values, values))


def _recoded(column: Column, partner: Column) -> tuple[Column, Floats]:
    """The column with any new categories, and the partner's values in its codes."""
    names = list(enumerate(column.categories or ()))
    codes = {spelling_key(each): code for code, name in names for each in name.spellings}
    codes |= {name.original: code for code, name in names}
    translated: list[int] = []
    strangers: list[Name] = []
    for name in partner.categories or ():
        code = codes.get(name.original, codes.get(spelling_key(name.original)))
        if code is None:
            code = len(names) + len(strangers)
            strangers.append(name)
        translated.append(code)
    if column.role is Role.TARGET and 0 < len(strangers) == len(translated):
        raise InputError(
            Text(
                "The test file's classes ({theirs}) are not the training table's ({ours}). "
                "Spell them alike.",
                theirs=Listing(strangers),
                ours=Listing(column.categories or ()),
            )
        )
    grown = column.with_category(*strangers)
    check_classes(grown)
    positions = np.nan_to_num(partner.values, nan=-1).astype(np.intp)
    return grown, np.array([*translated, np.nan])[positions]
