"""Guessing the target, and changing it, for a task that predicts classes or a quantity."""

from dataclasses import replace
from enum import IntEnum

from gui.data.cells import category_key
from gui.data.dataset import Aim, Column, Dataset, Role
from gui.data.roles.classes import as_classes, as_feature, holds_classes
from gui.data.roles.names import CLASS_NAMES, TARGET_NAMES, NameKind, meanings

_YES_OR_NO = [{"0", "1"}, {"no", "yes"}, {"n", "y"}, {"false", "true"}, {"否", "是"}]


class TargetEvidence(IntEnum):
    """How plainly a column's name and place make it the target."""

    NONE = 0
    LIKELY = 1
    NAMED = 2
    TRUTH = 3  # in a table of a classifier's answers, the last column is often not the truth


def with_first_guess(dataset: Dataset) -> Dataset:
    """For a table just read, before any task is known. Where nothing tells, it has no target."""
    dataset = replace(dataset, guessed=True)
    pool = [
        column
        for column in dataset.columns
        if column.role is Role.FEATURE or meanings(column.name.original) & TARGET_NAMES
    ]
    if not _can_spare_one(pool, dataset):
        return dataset
    named = max(reversed(pool), key=lambda column: _evidence(column, pool))
    if _evidence(named, pool) >= TargetEvidence.NAMED:
        if named.known_count == 0:  # as in a file of rows to predict
            return dataset
        called = meanings(named.name.original)
        is_settled = called & {*CLASS_NAMES, NameKind.TRUTH} or named.name.matches("y")
        return replace(_retargeted(dataset, named, aim_of(named)), guessed=not is_settled)
    for column in candidates(dataset, Aim.CLASSES)[:1]:
        if column is pool[-1] or _evidence(column, pool):
            return _retargeted(dataset, column, Aim.CLASSES)
    return dataset


def aimed(dataset: Dataset, aim: Aim) -> Dataset:
    """With a target that suits the task. One that was not guessed changes only its type."""
    target = dataset.target
    if dataset.drawn and target is not None:  # its classes are the colours to draw in
        return dataset
    if target is None or (dataset.guessed and target.is_numeric != (aim is Aim.QUANTITY)):
        for column in candidates(dataset, aim)[:1]:
            return _retargeted(replace(dataset, guessed=True), column, aim)
    return dataset if target is None else dataset.with_column(target, _typed(target, aim))


def unaimed(dataset: Dataset) -> Dataset:
    """Takes back what some task has guessed, for a lesson that has no aim of its own."""
    target = dataset.target
    if target is None or target.chosen_for or not dataset.guessed:
        return dataset
    released = dataset.with_column(target, as_feature(target))
    for column in released.features:
        if column.chosen_for:
            return _retargeted(released, column, min(column.chosen_for))
    first = with_first_guess(released)
    guess = first.target
    is_same = guess and guess.name is target.name and guess.is_numeric == target.is_numeric
    return dataset if is_same else first


def as_cloud(dataset: Dataset) -> Dataset:
    """For a task with no target, to which a table of just x and y is a cloud of points."""
    target = dataset.target
    if target is None or sum(column.is_numeric for column in dataset.features) >= 2:
        return dataset
    is_coordinate = target.as_numeric() and not meanings(target.name.original) & CLASS_NAMES
    return dataset.with_column(target, as_feature(target)) if is_coordinate else dataset


def with_chosen_target(dataset: Dataset, column: Column, aim: Aim | None) -> Dataset:
    """The user's choice. It is kept for this aim, whatever other lessons guess meanwhile."""
    aim, position = aim or aim_of(column), dataset.columns.index(column)
    columns = tuple(
        replace(
            each, chosen_for=each.chosen_for | {aim} if each is column else each.chosen_for - {aim}
        )
        for each in dataset.columns
    )
    return _retargeted(replace(dataset, columns=columns), columns[position], aim)


def candidates(dataset: Dataset, aim: Aim) -> list[Column]:
    """The columns that could be the target, the likeliest first."""
    pool = [each for each in dataset.columns if each.role in (Role.FEATURE, Role.TARGET)]
    if not _can_spare_one(pool, dataset):
        return []

    def for_classes(column: Column) -> tuple[bool, TargetEvidence, bool, bool]:
        is_plain = not column.is_numeric or is_yes_or_no(column)
        return aim in column.chosen_for, _evidence(column, pool), column is pool[-1], is_plain

    if aim is Aim.CLASSES:
        fitting = [each for each in pool if aim in each.chosen_for or holds_classes(each)]
        return sorted(fitting, key=for_classes)[::-1]  # of equals, the later column
    fitting = [each for each in pool if each.is_numeric or _was_numeric(each)]
    return sorted(fitting, key=lambda each: aim in each.chosen_for)[::-1]


def rivals(dataset: Dataset) -> list[Column]:
    """The other columns that would fit, as long as the target is only a guess."""
    target = dataset.target
    if target is None or not dataset.guessed:
        return []
    aim = Aim.QUANTITY if target.is_numeric else Aim.CLASSES
    if aim in target.chosen_for or (
        target.is_numeric and meanings(target.name.original) & TARGET_NAMES
    ):
        return []
    return [column for column in candidates(dataset, aim) if column is not target]


def aim_of(column: Column) -> Aim:
    """What the column would be by itself."""
    called = meanings(column.name.original)
    if not column.is_numeric:
        return Aim.CLASSES
    # scikit-learn calls an amount "target" too.
    is_named_class = called & CLASS_NAMES and not column.name.matches("target")
    if NameKind.AMOUNT not in called and (
        holds_classes(column) or (is_named_class and column.is_whole)
    ):
        return Aim.CLASSES
    return Aim.QUANTITY


def _can_spare_one(pool: list[Column], dataset: Dataset) -> bool:
    """Beside the target there must be a feature, or predictions to check."""
    names = (meanings(column.name.original) for column in dataset.columns)
    return len(pool) > 1 or (len(pool) == 1 and any(NameKind.PREDICTION in each for each in names))


def _evidence(column: Column, pool: list[Column]) -> TargetEvidence:
    called, last = meanings(column.name.original), pool[-1]
    if NameKind.TRUTH in called:
        return TargetEvidence.TRUTH
    if NameKind.LABEL in called or (column is last and called & TARGET_NAMES):
        return TargetEvidence.NAMED
    if NameKind.EVENT in called:
        return TargetEvidence.LIKELY
    if NameKind.CLASS in called and (column is pool[0] or not holds_classes(last)):
        return TargetEvidence.LIKELY
    # People put the answer first or last, and a yes or no is likelier one than several values.
    is_first_answer = column is pool[0] and is_yes_or_no(column) and len(last.distinct) > 2
    return (
        TargetEvidence.LIKELY
        if is_first_answer and holds_classes(last) and column.name.original
        else TargetEvidence.NONE
    )


def is_yes_or_no(column: Column) -> bool:
    values = column.distinct[:3]
    return {category_key(column.text_of(value)) for value in values} in _YES_OR_NO


def _was_numeric(column: Column) -> bool:
    return column.role is Role.TARGET and column.as_numeric() is not None


def _typed(target: Column, aim: Aim) -> Column:
    if aim is Aim.QUANTITY:
        return target.as_numeric() or target
    repeats = len(target.distinct) < len(target.values)
    return target.as_categorical() if repeats and target.could_be_classes else target


def _retargeted(dataset: Dataset, column: Column, aim: Aim) -> Dataset:
    """A former target that was no guess may give the answer away, so it is left out if possible."""
    former = dataset.target
    if former is not None and former is not column:
        is_spare = not dataset.guessed and any(each is not column for each in dataset.features)
        released = replace(former, role=Role.IGNORED) if is_spare else as_feature(former)
        dataset = dataset.with_column(former, released)
    if aim is Aim.QUANTITY:
        target = column.as_numeric() or column
    elif column.is_numeric and not column.is_whole:
        target = column
    else:
        target = column if column is former and not column.is_numeric else as_classes(column)
    return dataset.with_column(column, replace(target, role=Role.TARGET))


def with_either_target(dataset: Dataset) -> Dataset:
    """For a task that takes classes as well as a quantity."""
    is_open = dataset.guessed and dataset.target is None
    dataset = with_first_guess(dataset) if is_open else unaimed(dataset)
    for aim in (Aim.QUANTITY, Aim.CLASSES):
        if dataset.target is None:
            dataset = aimed(dataset, aim)
    return dataset
