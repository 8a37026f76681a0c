"""The part of a table that a lesson trains on, and why it cannot where it cannot."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from gui.data.dataset import Column, Dataset
from gui.data.encoding import Encoding, encode
from gui.data.limits import MOST_CLASSES, MOST_COLUMNS
from gui.page.color import NO_CLASS, Color, shades
from gui.page.figure import Figure
from gui.page.page import Offer
from gui.page.parameters import LARGEST_NUMBER, Choice, Option, Pick, Settings
from gui.text import InputError, Listing, Name, Text

POSITIVE = Pick(
    "positive",
    Text("Positive class"),
    "",
    form=Text("the name of a class"),
    help=Text("The class that counts as y = 1. All other classes count as y = 0."),
    bound_to_data=True,
)
ENCODING = Choice(
    "encoding",
    Text("Categorical columns"),
    Encoding.ONE_HOT,
    options=(
        Option(Encoding.ONE_HOT, Text("One-hot: 0/1 columns")),
        Option(Encoding.ORDINAL, Text("Ordinal: 0, 1, 2 …")),
        Option(Encoding.SKIP, Text("Leave them out")),
    ),
    help=Text("Ordinal codes suit only values that have an order, such as small, medium, large."),
)
THE_REST = Name("rest", chinese="其余")


class Problem(InputError):
    """The lesson cannot run on this data. The window shows it as a page, with its offers."""

    def __init__(
        self, message: Text, *offers: Offer, picture: Callable[[], Figure] | None = None
    ) -> None:
        super().__init__(message)
        self.offers = offers
        self.picture = picture  # in place of the bare canvas, to mark the rows at fault


class Task(Enum):
    REGRESSION = auto()
    TWO_CLASSES = auto()
    CLASSES = auto()
    NO_TARGET = auto()  # a target only colours the points


@dataclass(frozen=True)
class Needs:
    task: Task
    least_features: int = 1
    least_classes: int = 2
    numbers_only: bool = True  # it takes neither categories nor missing cells
    most_rows: int | None = None  # of more, it takes a seeded sample
    splits_rows: bool = False  # it takes the held-out rows with the rest, and parts them itself


class Samples:
    """Always built, even from a table that will not do, so that the points can still be shown."""

    def __init__(self, dataset: Dataset, needs: Needs, settings: Settings) -> None:
        self.dataset, self.needs = dataset, needs
        self.notes: list[Text] = []
        self.sources, self.target = self._choose_columns()  # as the table has them
        self.features = self.sources  # as the method gets them
        if needs.numbers_only:
            encoded = encode(self.sources, settings[ENCODING])
            self.features, self.sources = encoded.columns, encoded.sources
            self.notes += encoded.notes
        self._sort_rows()
        self.X = self.features_of(self.rows)
        self.values: Floats = np.empty(0) if self.target is None else self.target.values[self.rows]

        self.y: Integers = np.zeros(len(self.rows), dtype=np.intp)  # positions in `classes`
        self.classes: list[Name] = []
        self.styles: Integers = np.array([NO_CLASS])  # of each class
        if self.target is not None and not self.target.is_numeric:
            self.styles, self.y = np.unique(self.values.astype(np.intp), return_inverse=True)
            self.classes = [self.target.classes[style] for style in self.styles]
        self.all_classes = self.classes
        self.positive = self._class_named(settings[POSITIVE])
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

    def features_of(self, rows: Integers) -> Floats:
        X = np.empty((len(rows), len(self.features)), order="F")
        for position, column in enumerate(self.features):
            X[:, position] = column.values[rows]
        return X

    def styles_of(self, rows: Integers) -> Integers:
        """The classes of any of the table's rows, as their points are drawn."""
        classes = self.dataset.target
        if classes is not None and classes.is_numeric and self.needs.task is Task.NO_TARGET:
            return shades(classes.values)[rows]
        if classes is None or classes.is_numeric:
            return np.full(len(rows), NO_CLASS)
        # Regression ignores classes, but points keep the colours that they were drawn in.
        styles = np.nan_to_num(classes.values[rows], nan=NO_CLASS).astype(np.intp)
        if THE_REST in self.classes:
            styles[styles != self.styles[1]] = NO_CLASS
        return styles

    def lanes(self, dataset: Dataset) -> Floats:
        """Each row's height on a canvas whose vertical axis is the class: 0, 1 and so on."""
        assert dataset.target is not None
        lanes = np.zeros(dataset.row_count)
        for label, style in enumerate(self.styles):
            lanes[dataset.target.values == style] = label
        return np.where(np.isnan(dataset.target.values), 0.5, lanes)

    def problem(self) -> Problem | None:
        """The first reason why the lesson cannot run."""
        return next(self._problems(), None)

    def _choose_columns(self) -> tuple[list[Column], Column | None]:
        features, target = self.dataset.features, self.dataset.target
        # A column that has just been added would otherwise make every row incomplete.
        empty = [column for column in features if np.isnan(column.values).all()]
        if empty and len(empty) < len(features):
            features = [column for column in features if column not in empty]
            names = Listing(column.name for column in empty)
            self.notes.append(Text("Ignored, since they have no values: {names}.", names=names))
        if self.needs.task is Task.NO_TARGET:
            imported = self.dataset.credit is None and not self.dataset.geometric
            if imported and target is not None and target.as_numeric() is not None:
                self.notes.append(
                    Text("{name} is the target, so it only colours the points.", name=target.name)
                )
            return features, None
        if self.needs.task is not Task.REGRESSION or (target is not None and target.is_numeric):
            return features, target
        numeric = [column for column in features if column.is_numeric]
        if len(numeric) < 2:
            return numeric, None
        varied = [column for column in numeric if len(np.unique(column.values[:1000])) > 2]
        numeric = varied if len(varied) >= 2 else numeric
        if self.dataset.row_count:
            x, y = numeric[0].name, numeric[1].name
            self.notes.append(
                Text("There is no numeric target, so {y} is predicted from {x}.", x=x, y=y)
            )
        return numeric[:1], numeric[1]

    def _sort_rows(self) -> None:
        """Into those to train on, to test on, to predict, and those that cannot be used."""
        complete: Mask = np.ones(self.dataset.row_count, dtype=bool)
        labelled = complete.copy() if self.target is None else ~np.isnan(self.target.values)
        for column in self.features if self.needs.numbers_only else ():
            complete &= ~np.isnan(column.values)
        tests = not self.needs.splits_rows and self.needs.task is not Task.NO_TARGET
        held_out = self.dataset.is_held_out & tests
        self.rows = np.flatnonzero(complete & labelled & ~held_out)
        self.test_rows = np.flatnonzero(complete & labelled & held_out)
        self.unlabelled_rows = np.flatnonzero(complete & ~labelled)
        self.incomplete = int(np.count_nonzero(~complete))
        if len(self.test_rows):
            self.notes.append(Text("Rows held out from training: {n}.", n=len(self.test_rows)))
        if len(self.unlabelled_rows):
            self.notes.append(
                Text("Rows with no label, not trained on: {n}.", n=len(self.unlabelled_rows))
            )
        if self.incomplete:
            self.notes.append(Text("Rows left out for missing cells: {n}.", n=self.incomplete))
        most, count = self.needs.most_rows, len(self.rows)
        if most is not None and count > most:
            self.rows = np.sort(np.random.default_rng(0).choice(self.rows, most, replace=False))
            self.notes.append(
                Text(
                    "This method takes {most:,} rows, so it uses a seeded sample of the {count:,}.",
                    most=most,
                    count=count,
                )
            )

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
        if self.dataset.row_count == 0 and not self.dataset.drawn:
            yield Problem(Text("The table has no rows yet. Add some by typing or pasting below."))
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
        if self.target is None and self.needs.task is not Task.NO_TARGET:
            yield Problem(
                Text("This table has no class column. Choose a target column, or draw points.")
            )
            return
        if len(self.features) > MOST_COLUMNS:
            yield Problem(
                Text(
                    "Encoded, the features would take {count} columns, and the limit is {most}. "
                    "Choose fewer features.",
                    count=len(self.features),
                    most=MOST_COLUMNS,
                )
            )
        if len(self) == 0:
            yield Problem(
                Text(
                    "No row can be trained on: each lacks a cell or its label, or is held out. "
                    "Fill some in, or use fewer feature columns."
                )
            )
        yield from self._extreme_columns([*self.features, *filter(None, [self.target])])
        if self.target is not None and self.needs.task is not Task.REGRESSION:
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
                    "The target {name} is a quantity, not a class. Use a regression lesson or, if "
                    "its numbers are codes, make it categorical.",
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
                    "Choose a positive class (--set positive=NAME) to separate from the rest.",
                    count=count,
                ),
                *offers,
            )
