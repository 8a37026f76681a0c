"""The part of a table that a lesson trains on, and why it cannot where it cannot."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

import numpy as np

from algorithms.arrays import Floats, Integers, Labels, Mask
from algorithms.evaluation.gaps import filled, known_means
from gui.data.dataset import Aim, Column, Dataset
from gui.data.encoding import Encoding, encode
from gui.data.limits import MOST_CLASSES, MOST_COLUMNS
from gui.page.color import NO_CLASS, Color, shades
from gui.page.figure import Figure
from gui.page.page import Offer
from gui.page.parameters import LARGEST_NUMBER, Choice, Option, Pick, Place, Settings
from gui.text import InputError, Name, Text, position_of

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


class Missing(StrEnum):
    FILL = "fill"
    DROP = "drop"


MISSING = Choice(
    "missing",
    Text("Rows with missing cells"),
    Missing.FILL,
    options=(
        Option(Missing.FILL, Text("Keep them")),
        Option(Missing.DROP, Text("Leave them out")),
    ),
    place=Place.MORE,
    help=Text("A method that cannot take a missing cell gets the training rows' mean there."),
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

    @property
    def aim(self) -> Aim | None:
        if self is Task.NO_TARGET:
            return None
        return Aim.QUANTITY if self is Task.REGRESSION else Aim.CLASSES


@dataclass(frozen=True)
class Needs:
    task: Task
    least_features: int = 1
    least_classes: int = 2
    numbers_only: bool = True  # it takes neither categories nor missing cells
    most_rows: int | None = None  # of more, it takes a seeded sample
    splits_rows: bool = False  # it takes the held-out rows with the rest, and parts them itself
    every_row: bool = False  # even one with no values, as in a table of distances
    ready: Column | None = None  # it learns nothing, and checks this column against the target


class Samples:
    """Always built, even from a table that will not do, so that the points can still be shown."""

    def __init__(self, dataset: Dataset, needs: Needs, settings: Settings) -> None:
        self.dataset, self.needs = dataset, needs
        self.notes: list[Text] = []
        self.ready = needs.ready
        self.skipped: dict[Column, Text] = {}  # the features that cannot be used here, and why
        self.sources, self.target = self._choose_columns()  # as the table has them
        self._sort_rows(settings[MISSING])
        self.features = self.sources  # as the method gets them
        if needs.numbers_only:
            training = np.zeros(dataset.row_count, dtype=bool)
            training[self.rows] = True
            encoded = encode(self.sources, settings[ENCODING], training)
            self.features, self.sources = encoded.columns, encoded.sources
            self.notes += encoded.notes
            self.skipped |= encoded.skipped
        self._count_gaps()
        self.X = self.X_with_gaps = self.cells_of(self.rows)
        self.fill_from(slice(None))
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

    def cells_of(self, rows: Integers) -> Floats:
        X = np.empty((len(rows), len(self.features)), order="F")
        for position, column in enumerate(self.features):
            X[:, position] = column.values[rows]
        return X

    def features_of(self, rows: Integers) -> Floats:
        """Of any of the table's rows, as the method gets them."""
        X = self.cells_of(rows)
        return filled(X, self.means) if self.filled_count else X

    def targets_of(self, rows: Integers) -> Labels:
        """Their values, or their positions in `classes`: −1 for a class that is not trained on."""
        assert self.target is not None
        if self.target.is_numeric:
            return self.target.values[rows]
        matches = self.styles_of(rows)[:, np.newaxis] == self.styles
        return np.where(matches.any(axis=1), matches.argmax(axis=1), -1)

    def fill_from(self, training: Integers | slice) -> None:
        """A lesson that splits the samples itself gives those that it trains on."""
        self.filled_from = training
        if self.filled_count:
            self.means = known_means(self.X_with_gaps[training])
            self.X = filled(self.X_with_gaps, self.means)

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
        if self.ready is not None:
            return [self.ready], target
        # A column that has just been added would otherwise make every row incomplete.
        empty = [column for column in features if column.known_count == 0]
        if len(empty) < len(features):
            features = [column for column in features if column not in empty]
        if self.needs.task is Task.NO_TARGET:
            return features, None
        if self.needs.task is not Task.REGRESSION or (target is not None and target.is_numeric):
            return features, target
        # The table's own classes stay its target, so that drawn points keep their colours.
        numeric = [column for column in features if column.is_numeric]
        if not numeric or len(features) < 2:
            return features, None
        return [column for column in features if column is not numeric[-1]], numeric[-1]

    def _sort_rows(self, missing: Missing) -> None:
        """Into those to train on, to test on and to predict: the same for every method."""
        gaps = np.zeros(self.dataset.row_count, dtype=np.intp)
        for column in self.sources:
            if column.known_count < len(gaps):
                gaps += np.isnan(column.values)
        usable: Mask = gaps < (1 if missing is Missing.DROP else max(len(self.sources), 1))
        usable |= self.needs.every_row
        labelled = np.ones_like(usable) if self.target is None else ~np.isnan(self.target.values)
        tests = not self.needs.splits_rows and self.needs.task is not Task.NO_TARGET
        held_out = self.dataset.is_held_out & tests
        self.rows = np.flatnonzero(usable & labelled & ~held_out)
        self.test_rows = np.flatnonzero(usable & labelled & held_out)
        self.unlabelled_rows = np.flatnonzero(usable & ~labelled)
        self.incomplete = int(np.count_nonzero(~usable))
        if len(self.test_rows):
            self.notes.append(Text("Rows held out from training: {n}.", n=len(self.test_rows)))
        if len(self.dataset.held_out) and self.needs.task is Task.NO_TARGET:
            self.notes.append(Text("This method tests nothing, so it takes the held-out rows too."))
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

    def _count_gaps(self) -> None:
        """In the rows that are used, where the method cannot take them."""
        self.gaps_by_feature = np.zeros(len(self.features), dtype=np.intp)
        rows = np.concatenate([self.rows, self.test_rows, self.unlabelled_rows])
        has_gap = np.zeros(len(rows), dtype=bool)
        for position, column in enumerate(self.features if self.needs.numbers_only else ()):
            if column.known_count < len(column.values):
                gaps = np.isnan(column.values[rows])
                self.gaps_by_feature[position] = np.count_nonzero(gaps)
                has_gap |= gaps
        self.filled_count = int(np.count_nonzero(has_gap))
        if self.filled_count:
            self.notes.append(
                Text("Rows whose missing cells were filled: {n}.", n=self.filled_count)
            )

    def _class_named(self, typed: str) -> int | None:
        if self.target is None or self.target.categories is None:
            return None
        values = [self.target.categories[style] for style in self.styles]
        found = position_of(typed, [*self.classes, *values])
        return None if found is None else found % len(values)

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
        if len(self.features) < self.needs.least_features and len(self):
            yield self._too_few_features()
        if self.target is None and self.needs.task is Task.REGRESSION:
            yield Problem(
                Text(
                    "Regression needs a numeric column to predict, and another to predict it from. "
                    "Load another table or draw points."
                )
            )
        if self.target is None and self.needs.task is not Task.NO_TARGET:
            yield Problem(
                Text(
                    "No column holds classes: from 2 to {most} words or whole numbers that repeat. "
                    "Choose a target (--target), or draw points.",
                    most=MOST_CLASSES,
                )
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
