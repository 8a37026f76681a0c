"""Finding, in a table, the answers that some classifier has already given."""

import re

import numpy as np

from algorithms.arrays import Floats
from gui.data.dataset import Column, Dataset, Role
from gui.data.limits import MOST_CLASSES
from gui.page.parameters import Pick, Settings
from gui.text import Name, Text

SCORES = Pick(
    "scores",
    Text("Ready scores"),
    "",
    form=Text("a column of scores or of predicted classes, or “none” to train a classifier"),
    bound_to_data=True,
)
NO_COLUMN = Name("none", chinese="无：训练分类器", english="None: train a classifier")
_SCORE_NAME = re.compile(r"score|output|result|输出|结果|成绩", re.IGNORECASE)


def _distinct(column: Column) -> Floats:
    return np.unique(column.values[~np.isnan(column.values)])


def as_predictions(column: Column, target: Column) -> Floats | None:
    """The target's codes, if every value of the column is the name of a class."""
    if target.categories is None or len(_distinct(column)) > MOST_CLASSES:
        return None
    column = column.as_categorical()
    codes = np.full(len(column.values), np.nan)
    for value in _distinct(column):
        spelled = column.classes[int(value)].original
        matches = [code for code, name in enumerate(target.categories) if name.matches(spelled)]
        if not matches:
            return None
        codes[column.values == value] = matches[0]
    return codes


def possible_columns(dataset: Dataset) -> list[Column]:
    target = dataset.target
    if target is None:
        return []
    return [
        column
        for column in dataset.columns
        if column.role in (Role.FEATURE, Role.IGNORED)
        and (column.is_numeric or as_predictions(column, target) is not None)
    ]


def ready_column(dataset: Dataset, settings: Settings) -> Column | None:
    """The column that is named or, with none named, the only one beside the labels."""
    named, target = settings[SCORES], dataset.target
    if target is None or (not named and len(dataset.features) != 1):
        return None
    for column in possible_columns(dataset):
        if column.name.matches(named):
            return column
        if (
            not named
            and column.role is Role.FEATURE
            and (len(_distinct(target)) == 2 or as_predictions(column, target) is not None)
        ):
            return column
    return None


def with_labels_as_target(dataset: Dataset) -> Dataset:
    """With labels first and scores last, a table reads as a regression, or has no target."""
    target = dataset.target
    if target is not None and (not target.is_numeric or target.could_be_classes):
        return dataset
    columns = [*dataset.features, *([target] if target else [])]
    labels = [column for column in dataset.features if len(_distinct(column)) == 2]
    called_score = target is not None and _SCORE_NAME.fullmatch(target.name.original)
    if len(labels) != 1 or not (len(columns) == 2 or called_score):
        return dataset
    from gui.data.importing.targets import with_sorted_classes  # most runs import no table

    others = [column.name.original for column in columns if column is not labels[0]]
    classes = with_sorted_classes(labels[0].as_categorical())
    dataset = dataset.with_column(labels[0], classes).with_target(classes)
    return dataset.with_features([dataset.column(name) for name in others])
