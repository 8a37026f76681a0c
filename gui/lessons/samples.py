"""The part of a table that a lesson trains on, and why it cannot where it cannot."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from algorithms.arrays import Floats, Integers
from gui.data.dataset import MOST_CLASSES, Column, Dataset
from gui.page.color import NO_CLASS, Color
from gui.page.page import Offer
from gui.page.parameters import LARGEST_NUMBER, Pick
from gui.text import InputError, Listing, Name, Text

POSITIVE = Pick(
    "positive",
    Text("Positive class"),
    "",
    form=Text("the name of a class"),
    help=Text("The class that counts as y = 1. All other classes count as y = 0."),
    bound_to_data=True,
)
THE_REST = Name("rest", chinese="其余")


class Problem(InputError):
    """The lesson cannot run on this data. The window shows it as a page, with its offers."""

    def __init__(self, message: Text, *offers: Offer) -> None:
        super().__init__(message)
        self.offers = offers


class Task(Enum):
    REGRESSION = auto()
    TWO_CLASSES = auto()
    CLASSES = auto()


@dataclass(frozen=True)
class Needs:
    task: Task
    least_features: int = 1
    least_classes: int = 2
    numbers_only: bool = True  # it takes neither categories nor missing cells


class Samples:
    """Always built, even from a table that will not do, so that the points can still be shown."""

    def __init__(self, dataset: Dataset, needs: Needs, positive: str = "") -> None:
        self.dataset, self.needs = dataset, needs
        self.notes: list[Text] = []
        self.features, self.target = self._choose_columns()
        self.rows = self._usable_rows()
        self.X: Floats = np.empty((len(self.rows), len(self.features)), order="F")
        for position, column in enumerate(self.features):
            self.X[:, position] = column.values[self.rows]
        self.values: Floats = np.empty(0) if self.target is None else self.target.values[self.rows]

        self.y: Integers = np.zeros(len(self.rows), dtype=np.intp)  # positions in `classes`
        self.classes: list[Name] = []
        self.styles: Integers = np.array([NO_CLASS])  # of each class
        if self.target is not None and not self.target.is_numeric:
            self.styles, self.y = np.unique(self.values.astype(np.intp), return_inverse=True)
            self.classes = [self.target.classes[style] for style in self.styles]
        self.all_classes = self.classes
        self.positive = self._class_named(positive) if positive else None
        if self.positive is not None and len(self.classes) > 1:
            self._set_against_the_rest(self.positive)

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def names(self) -> list[Name]:
        return [column.name for column in self.features]

    def color(self, label: int) -> Color:
        return Color(int(self.styles[label]))

    def row_label(self, sample: int) -> str:
        return self.dataset.row_label(int(self.rows[sample]))

    def problem(self) -> Problem | None:
        """The first reason why the lesson cannot run."""
        return next(self._problems(), None)

    def _choose_columns(self) -> tuple[list[Column], Column | None]:
        features, target = self.dataset.features, self.dataset.target
        if self.needs.numbers_only:
            categorical = [column.name for column in features if not column.is_numeric]
            features = [column for column in features if column.is_numeric]
            if categorical and features:
                self.notes.append(
                    Text("Left out, as they are not numbers: {names}.", names=Listing(categorical))
                )
        if self.needs.task is not Task.REGRESSION:
            return features, target
        if target is not None and target.is_numeric:
            return features, target
        if len(features) < 2:
            return features, None
        self.notes.append(
            Text(
                "There is no numeric target, so {y} is predicted from {x}.",
                x=features[0].name,
                y=features[1].name,
            )
        )
        return features[:1], features[1]

    def _usable_rows(self) -> Integers:
        usable = np.ones(self.dataset.row_count, dtype=bool)
        if self.target is not None:
            usable = ~np.isnan(self.target.values)
        if unlabelled := int(np.count_nonzero(~usable)):
            self.notes.append(Text("Rows with no label, not trained on: {n}.", n=unlabelled))
        for column in self.features if self.needs.numbers_only else ():
            usable &= ~np.isnan(column.values)
        self.incomplete = self.dataset.row_count - unlabelled - int(usable.sum())
        if self.incomplete:
            self.notes.append(Text("Rows left out for missing cells: {n}.", n=self.incomplete))
        return np.flatnonzero(usable)

    def _class_named(self, typed: str) -> int | None:
        if self.target is None or self.target.categories is None:
            return None
        for label, style in enumerate(self.styles):
            if self.classes[label].matches(typed) or self.target.categories[style].matches(typed):
                return label
        return None

    def _set_against_the_rest(self, positive: int) -> None:
        others = [label for label in range(len(self.classes)) if label != positive]
        alone = len(others) == 1
        rest_style = self.styles[others[0]] if alone else NO_CLASS
        self.classes = [self.classes[others[0]] if alone else THE_REST, self.classes[positive]]
        self.styles = np.array([rest_style, self.styles[positive]])
        self.y = (self.y == positive).astype(np.intp)

    def _problems(self) -> Iterator[Problem]:
        if self.dataset.row_count == 0:
            yield Problem(Text("There is no data yet. Click on the canvas to add points."))
        if len(self.features) < self.needs.least_features:
            yield self._too_few_features()
        if self.target is None and self.needs.task is Task.REGRESSION:
            yield Problem(
                Text(
                    "Regression needs two numeric columns, one to predict from the other, and this "
                    "table has one. Load another table or draw points."
                )
            )
        if self.target is None:
            yield Problem(
                Text("This table has no class column. Choose a target column, or draw points.")
            )
            return
        if len(self) == 0:
            yield Problem(
                Text("Every row has a missing cell. Fill some in, or use fewer feature columns.")
            )
        yield from self._extreme_columns([*self.features, self.target])
        if self.needs.task is not Task.REGRESSION:
            yield from self._class_problems(self.target)

    def _too_few_features(self) -> Problem:
        if not self.needs.numbers_only:
            return Problem(Text("No column is a feature. Choose at least one feature column."))
        return Problem(
            Text(
                "This method needs {least} or more numeric features, and the table has {count}. "
                "Load another table or draw points.",
                least=self.needs.least_features,
                count=len(self.features),
            )
        )

    def _extreme_columns(self, columns: list[Column]) -> Iterator[Problem]:
        for column in columns:
            size = np.nanmax(np.abs(column.values), initial=0)
            if size > LARGEST_NUMBER or 0 < size < 1 / LARGEST_NUMBER:
                yield Problem(
                    Text(
                        "The values of {name} are too large or too small to compute with. "
                        "Give them in another unit, between 1e-30 and 1e30.",
                        name=column.name,
                    )
                )

    def _class_problems(self, target: Column) -> Iterator[Problem]:
        count = len(self.classes)
        if target.is_numeric:
            yield Problem(
                Text(
                    "The target {name} is a quantity, not a class. "
                    "Use a regression lesson, or choose a categorical target.",
                    name=target.name,
                )
            )
        if count > MOST_CLASSES:
            yield Problem(
                Text(
                    "{name} has {count} classes and the limit is {most}. Choose another target.",
                    name=target.name,
                    count=count,
                    most=MOST_CLASSES,
                )
            )
        if count < self.needs.least_classes:
            yield Problem(
                Text(
                    "This method needs at least {least} classes, and the data has {count}. "
                    "Pick another class above the canvas and add some points.",
                    least=self.needs.least_classes,
                    count=count,
                )
            )
        if count > 2 and self.needs.task is Task.TWO_CLASSES:
            offers = [
                Offer(Text("{name} against the rest", name=name), (POSITIVE.to(name.original),))
                for name in self.classes[:4]
            ]
            yield Problem(
                Text(
                    "This method separates two classes, and the data has {count}. "
                    "Set the parameter “positive” to one class, to separate it from the rest.",
                    count=count,
                ),
                *offers,
            )
