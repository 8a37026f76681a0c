"""A table of samples. It never changes: an edit makes a new one that shares untouched columns."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

import numpy as np

from algorithms.arrays import LARGEST_VALUE, Floats, Integers, Mask
from gui.data.limits import MOST_CLASSES
from gui.text import InputError, Listing, Name, Text


class Role(StrEnum):
    FEATURE = "feature"
    TARGET = "target"
    IGNORED = "ignored"
    ID = "id"


class Aim(StrEnum):
    """What a task predicts."""

    CLASSES = "classes"
    QUANTITY = "quantity"


@dataclass(frozen=True, eq=False)
class Column:
    name: Name
    values: Floats  # NaN is a missing cell; in a categorical column, positions in `categories`
    categories: tuple[Name, ...] | None = None  # None for a numeric column
    role: Role = Role.FEATURE
    # What to call the categories as classes, where "是" or "1" would say nothing on its own.
    class_names: tuple[Name, ...] | None = None
    chosen_for: frozenset[Aim] = frozenset()  # the user has made it the target of such tasks

    @property
    def is_numeric(self) -> bool:
        return self.categories is None

    @property
    def classes(self) -> tuple[Name, ...]:
        return self.class_names or self.categories or ()

    @cached_property
    def distinct(self) -> Floats:
        """Its values, rising and without the missing ones."""
        return np.unique(self.values[~np.isnan(self.values)])

    @cached_property
    def known_count(self) -> int:
        return len(self.values) - int(np.count_nonzero(np.isnan(self.values)))

    @property
    def is_whole(self) -> bool:
        return bool(np.array_equal(self.values, np.round(self.values), equal_nan=True))

    def text_of(self, value: float) -> str:
        if np.isnan(value):
            return ""
        return f"{value:.12g}" if self.categories is None else str(self.categories[int(value)])

    def with_category(self, *names: Name) -> "Column":
        class_names = self.class_names and (*self.class_names, *names)
        return replace(self, categories=(*(self.categories or ()), *names), class_names=class_names)

    def as_categorical(self) -> "Column":
        """Each distinct number becomes a category, in rising order."""
        if not self.is_numeric:
            return self
        known = ~np.isnan(self.values)
        numbers, positions = np.unique(self.values[known], return_inverse=True)
        codes = np.full(len(self.values), np.nan)
        codes[known] = positions
        categories = tuple(Name(repr(number).removesuffix(".0")) for number in numbers.tolist())
        return replace(self, values=codes, categories=categories)

    def as_numeric(self) -> "Column | None":
        """None unless every category that is in use is spelled as a number."""
        if self.categories is None:
            return self
        known = ~np.isnan(self.values)
        codes, positions = np.unique(self.values[known].astype(np.intp), return_inverse=True)
        try:
            numbers = np.array([self.categories[code].original for code in codes], dtype=np.float64)
        except ValueError:
            return None
        values = np.full(len(self.values), np.nan)
        values[known] = numbers[positions]
        in_range = (np.abs(numbers) <= LARGEST_VALUE).all()
        return replace(self, values=values, categories=None, class_names=None) if in_range else None

    @property
    def could_be_classes(self) -> bool:
        """A few whole numbers, which may be codes as well as quantities."""
        first = self.values[:200]  # enough to rule most columns out at no cost
        if len(np.unique(first[~np.isnan(first)])) > MOST_CLASSES:
            return False
        return self.is_whole and len(self.distinct) <= MOST_CLASSES


@dataclass(frozen=True, eq=False)
class Dataset:
    title: Name | Text
    columns: tuple[Column, ...]
    credit: Name | Text | None = None
    # The rows to test on.
    held_out: Integers = field(default_factory=lambda: np.empty(0, dtype=np.intp))
    geometric: bool = False  # its features are coordinates in one unit, best shown at 1:1
    drawn: bool = False  # begun on the blank canvas, whose extent it keeps
    guessed: bool = False  # neither the file nor its maker set the target, so each task has its own
    # Shared by a table and all its edits, so that views can hold their axes still.
    origin: object = field(default_factory=object)

    @property
    def row_count(self) -> int:
        return len(self.columns[0].values) if self.columns else 0

    @property
    def features(self) -> list[Column]:
        return [column for column in self.columns if column.role is Role.FEATURE]

    @property
    def target(self) -> Column | None:
        return next((column for column in self.columns if column.role is Role.TARGET), None)

    @property
    def is_held_out(self) -> Mask:
        mask = np.zeros(self.row_count, dtype=bool)
        mask[self.held_out] = True
        return mask

    @cached_property
    def _id_column(self) -> Column | None:
        return next((column for column in self.columns if column.role is Role.ID), None)

    def row_label(self, row: int) -> str:
        """The table's own row number (编号) where it has one."""
        ids = self._id_column
        return (ids and ids.text_of(ids.values[row])) or str(row + 1)

    def column(self, name: str) -> Column:
        exact = [column for column in self.columns if column.name.original == name]
        for column in exact or self.columns:
            if exact or column.name.matches(name):
                return column
        names = Listing((column.name for column in self.columns), most=12)
        raise InputError(
            Text("There is no column “{name}”. The columns are: {names}.", name=name, names=names)
        )

    def with_column(self, old: Column, new: Column) -> "Dataset":
        if new is old:
            return self
        columns = tuple(new if column is old else column for column in self.columns)
        return replace(self, columns=columns)

    def with_features(self, features: Sequence[Column]) -> "Dataset":
        def role_of(column: Column) -> Role:
            if column in features:
                return Role.FEATURE
            return Role.IGNORED if column.role is Role.FEATURE else column.role

        columns = tuple(replace(column, role=role_of(column)) for column in self.columns)
        return replace(self, columns=columns)
