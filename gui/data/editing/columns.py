"""Adding, renaming, retyping and removing columns, and the same for the target's classes."""

import itertools
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from gui.data.cells import category_key, is_missing, tidy
from gui.data.dataset import Aim, Column, Dataset, Role
from gui.data.editing.rows import remove_rows
from gui.data.limits import MOST_CLASSES, check_shape
from gui.data.roles.targets import with_chosen_target
from gui.text import InputError, Name, Text


def insert_column(dataset: Dataset, position: int) -> Dataset:
    check_shape(dataset.row_count, len(dataset.columns) + 1)
    name = _unused_name("x", (column.name for column in dataset.columns))
    column = Column(name, np.full(dataset.row_count, np.nan))
    return replace(
        dataset, columns=(*dataset.columns[:position], column, *dataset.columns[position:])
    )


def remove_column(dataset: Dataset, column: Column) -> Dataset:
    if len(dataset.columns) == 1:
        raise InputError(Text("A table needs at least one column. Add another first."))
    return replace(dataset, columns=tuple(each for each in dataset.columns if each is not column))


def rename_column(dataset: Dataset, column: Column, typed: str) -> Dataset:
    if tidy(typed) == str(column.name):
        return dataset
    name = _new_name(typed, (each.name for each in dataset.columns if each is not column))
    return dataset.with_column(column, replace(column, name=name))


def set_numeric(dataset: Dataset, column: Column, numeric: bool) -> Dataset:
    converted = column.as_numeric() if numeric else column.as_categorical()
    if converted is None:
        raise InputError(
            Text(
                "“{name}” holds words, so it cannot be numeric. Replace them with numbers first.",
                name=column.name,
            )
        )
    check_classes(converted)
    return dataset.with_column(column, converted)


def set_role(dataset: Dataset, column: Column, role: Role, aim: Aim | None = None) -> Dataset:
    """`aim` is the open lesson's, which settles whether whole numbers are classes."""
    if role is not Role.TARGET:
        return dataset.with_column(column, replace(column, role=role))
    check_classes(replace(column, role=role))
    return with_chosen_target(dataset, column, aim)


def check_classes(column: Column) -> None:
    if column.role is Role.TARGET and len(column.classes) > MOST_CLASSES:
        raise InputError(
            Text(
                "“{name}” would have {count} classes, and the limit is {most}.",
                name=column.name,
                count=len(column.classes),
                most=MOST_CLASSES,
            )
        )


def add_class(dataset: Dataset) -> Dataset:
    target = _class_column(dataset)
    grown = target.with_category(_unused_name("C", (*target.classes, *(target.categories or ()))))
    check_classes(grown)
    return dataset.with_column(target, grown)


def rename_class(dataset: Dataset, position: int, typed: str) -> Dataset:
    target = _class_column(dataset)
    if tidy(typed) == str(target.classes[position]):
        return dataset
    others = _without(target.classes, position)
    name = _new_name(typed, others)
    names = (*others[:position], name, *others[position:])
    return dataset.with_column(target, replace(target, categories=names, class_names=None))


def remove_class(dataset: Dataset, position: int) -> Dataset:
    """Its rows go with it."""
    dataset = remove_rows(dataset, np.flatnonzero(_class_column(dataset).values == position))
    target = _class_column(dataset)
    shrunk = replace(
        target,
        values=target.values - (target.values > position),
        categories=_without(target.categories or (), position),
        class_names=target.class_names and _without(target.class_names, position),
    )
    return dataset.with_column(target, shrunk)


def _class_column(dataset: Dataset) -> Column:
    if dataset.target is None or dataset.target.is_numeric:
        raise InputError(
            Text("This table has no class column. Choose a target column, or draw points.")
        )
    return dataset.target


def _without(names: tuple[Name, ...], position: int) -> tuple[Name, ...]:
    return (*names[:position], *names[position + 1 :])


def _unused_name(stem: str, taken: Iterable[Name]) -> Name:
    keys = {category_key(name.original) for name in taken}
    names = (f"{stem}{number}" for number in itertools.count(1))
    return Name(next(name for name in names if category_key(name) not in keys))


def _new_name(typed: str, taken: Iterable[Name]) -> Name:
    name = tidy(typed)
    if is_missing(name):
        raise InputError(Text("“{name}” stands for a missing cell. Type another name.", name=name))
    if any(other.matches(name) for other in taken):
        raise InputError(Text("The name “{name}” is taken. Type another.", name=name))
    return Name(name)
