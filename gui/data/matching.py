"""Which column of a first table each column of a second one stands for."""

from collections.abc import Sequence

from gui.data.cells import category_key
from gui.data.dataset import Column, Dataset


def matching_columns(dataset: Dataset, headers: Sequence[str]) -> dict[int, Column]:
    """By position in the second table. With no headers, it may lack only the target."""
    if not any(headers):
        without_target = [column for column in dataset.columns if column is not dataset.target]
        fitting = (each for each in (dataset.columns, without_target) if len(each) == len(headers))
        return dict(enumerate(next(fitting, ())))
    places = {category_key(header): position for position, header in enumerate(headers)}
    places |= {header: position for position, header in enumerate(headers)}
    found = {
        column: places[key]
        for column in dataset.columns
        for spelling in column.name.spellings
        for key in (category_key(spelling), spelling)
        if key in places
    }
    return {position: column for column, position in found.items()}


def is_sample_of(dataset: Dataset, cells: Sequence[str]) -> bool:
    """The row holds some of the table's categories, and none of its column names."""
    words = {name.original for column in dataset.columns for name in column.categories or ()}
    return not words.isdisjoint(cells) and not matching_columns(dataset, cells)
