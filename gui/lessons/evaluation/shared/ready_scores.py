"""Finding, in a table, the answers that some classifier has already given."""

import re
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.data.limits import MOST_CLASSES
from gui.data.roles.names import NameKind, meanings
from gui.data.roles.targets import is_yes_or_no
from gui.text import Name, Text, position_of

SCORES = kit.Pick(
    "scores",
    Text("Ready scores"),
    "",
    form=Text("a column of scores or of predicted classes, or “none” to train a classifier"),
    bound_to_data=True,
)
NO_COLUMN = Name("none", chinese="无：训练分类器", english="None: train a classifier")


@dataclass(frozen=True, eq=False)
class Predictions:
    codes: Floats  # the target's, and past those, positions in `new_classes`
    new_classes: list[Name]  # classes that are predicted, and that the target does not have


def as_predictions(column: kit.Column, target: kit.Column) -> Predictions | None:
    """None unless the column names classes. Numbers that are not all classes are scores."""
    if target.categories is None or len(column.distinct) > MOST_CLASSES:
        return None
    may_add_classes = not column.is_numeric or (len(target.classes) > 2 and column.is_whole)
    column = column.as_categorical()
    codes = np.full(len(column.values), np.nan)
    new_classes: list[Name] = []
    for value in column.distinct:
        name = column.classes[int(value)]
        code = position_of(name.original, target.categories)
        if code is None:
            code = len(target.categories) + len(new_classes)
            new_classes.append(name)
        codes[column.values == value] = code
    if new_classes and not (may_add_classes and len(new_classes) < len(column.distinct)):
        return None
    return Predictions(codes, new_classes)


def possible_columns(dataset: kit.Dataset) -> list[kit.Column]:
    target = dataset.target
    if target is None:
        return []
    return [
        column
        for column in dataset.columns
        if column.role in (kit.Role.FEATURE, kit.Role.IGNORED)
        and (column.is_numeric or as_predictions(column, target) is not None)
    ]


def ready_column(dataset: kit.Dataset, settings: kit.Settings, *, ranks: bool) -> kit.Column | None:
    """The column that is named, or that plainly holds answers. `ranks` prefers scores."""
    named, target, columns = settings[SCORES], dataset.target, possible_columns(dataset)
    if named or target is None:
        return next((column for column in columns if column.name.matches(named)), None)
    predicted = [each for each in columns if NameKind.PREDICTION in meanings(each.name.original)]
    # A score among measurements is one more measurement.
    is_bare = (
        len(dataset.features) == 1
        or predicted
        or NameKind.TRUTH in meanings(target.name.original)
        or all(NameKind.SCORE in meanings(each.name.original) for each in dataset.features)
    )
    if is_bare and all(_holds_answers(column, target) for column in dataset.features):
        features = [column for column in columns if column.role is kit.Role.FEATURE]
        # Of one probability for each class, the positive class's is the score.
        endings = tuple(name.original for name in (target.categories or ())[-1:])
        features.sort(key=lambda column: not column.name.original.endswith(endings))
        predicted = features + predicted if ranks else predicted + features
    usable = (
        column
        for column in predicted
        if len(target.distinct) == 2 or as_predictions(column, target) is not None
    )
    return next(usable, None)


def _holds_answers(feature: kit.Column, target: kit.Column) -> bool:
    if NameKind.SCORE in meanings(feature.name.original):
        return True
    if re.fullmatch("x[12]", feature.name.original) and feature.is_numeric:
        # With no header to go by, numbers from 0 to 1 are taken for probabilities.
        return bool(((feature.distinct >= 0) & (feature.distinct <= 1)).all())
    # Two columns of yes and no have the same values by chance, unless one is called the truth.
    is_telling = NameKind.TRUTH in meanings(target.name.original) or not (
        feature.is_numeric or is_yes_or_no(feature)
    )
    return is_telling and as_predictions(feature, target) is not None
