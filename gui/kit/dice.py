"""Drawing the small tables of practice problems."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import Floats
from gui.data.dataset import Column, Dataset, Role
from gui.page.numbers import subscript
from gui.text import Name, Text

T = TypeVar("T")
TITLE = Text("Practice problem")


@dataclass(frozen=True)
class Attribute:
    name: Text
    values: tuple[Text, ...]

    def column(self, codes: ArrayLike, role: Role = Role.FEATURE) -> Column:
        categories = tuple(value.as_name() for value in self.values)
        return Column(self.name.as_name(), np.asarray(codes, dtype=np.float64), categories, role)


@dataclass(frozen=True)
class Subject:
    """Everyday attributes, and a yes-or-no matter that might depend on them."""

    attributes: tuple[Attribute, ...]
    target: Attribute


_YES_OR_NO = (Text("no", "an answer"), Text("yes", "an answer"))
VALUE_COUNTS = (2, 2, 3, 3)  # of every subject's attributes
SUBJECTS = (
    Subject(
        (
            Attribute(Text("weather"), (Text("sunny"), Text("cloudy"), Text("rainy"))),
            Attribute(Text("wind"), (Text("calm"), Text("strong", "of wind"))),
            Attribute(Text("day", "of the week"), (Text("weekday"), Text("weekend"))),
            Attribute(Text("air"), (Text("cold"), Text("mild"), Text("hot"))),
        ),
        Attribute(Text("goes running"), _YES_OR_NO),
    ),
    Subject(
        (
            Attribute(Text("price"), (Text("cheap"), Text("fair", "of a price"), Text("dear"))),
            Attribute(Text("queue"), (Text("short", "of a queue"), Text("long", "of a queue"))),
            Attribute(Text("way", "to a place"), (Text("near"), Text("far"))),
            Attribute(Text("dish"), (Text("noodles"), Text("rice"), Text("dumplings"))),
        ),
        Attribute(Text("comes again"), _YES_OR_NO),
    ),
    Subject(
        (
            Attribute(
                Text("subject", "of a book"), (Text("novel"), Text("history"), Text("science"))
            ),
            Attribute(Text("length", "of a book"), (Text("thin"), Text("thick"))),
            Attribute(Text("edition"), (Text("old", "of a book"), Text("new", "of a book"))),
            Attribute(
                Text("shelf"),
                (Text("top", "shelf"), Text("middle", "shelf"), Text("bottom", "shelf")),
            ),
        ),
        Attribute(Text("borrowed"), _YES_OR_NO),
    ),
)


class Dice:
    def __init__(self, random: np.random.Generator, *, wants_round: bool = False) -> None:
        self.random = random
        self.wants_round = wants_round  # a lesson may then narrow its draw to round answers

    def whole(self, low: int, high: int, *shape: int) -> Floats:
        """From `low` to `high`, both included."""
        return np.asarray(self.random.integers(low, high + 1, shape), dtype=np.float64)

    def one_of(self, options: Sequence[T]) -> T:
        return options[int(self.random.integers(len(options)))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return [items[position] for position in self.random.permutation(len(items))]

    def codes(self, rows: int, count: int, least: int = 2) -> Floats:
        """Of 0, 1, … count − 1, each at least that often."""
        certain = np.repeat(np.arange(count), least)
        others = self.whole(0, count - 1, rows - len(certain))
        return self.random.permutation(np.append(certain, others))

    def everyday_table(self, rows: int, attributes: int) -> Dataset:
        """Categories only, and two classes. Every value occurs at least twice."""
        columns = [self.codes(rows, count) for count in self.shuffled(VALUE_COUNTS)[:attributes]]
        return self.in_everyday_words(np.column_stack(columns), self.codes(rows, 2, least=3))

    def in_everyday_words(self, X: ArrayLike, y: ArrayLike) -> Dataset:
        """Each column of codes becomes an attribute with as many values, and y is no or yes."""
        subject = self.one_of(SUBJECTS)
        unused, features = self.shuffled(subject.attributes), []
        for codes in np.transpose(X):
            attribute = next(each for each in unused if len(each.values) == codes.max() + 1)
            unused.remove(attribute)
            features.append(attribute.column(codes))
        return Dataset(TITLE, (*features, subject.target.column(y, Role.TARGET)))


def number_table(
    X: ArrayLike, y: ArrayLike | None = None, classes: Sequence[str | Text] = ()
) -> Dataset:
    """Of x₁, x₂, … and y, which holds positions in `classes` if there are any."""
    cells = np.asarray(X, dtype=np.float64).reshape(len(np.asarray(X)), -1)
    count = cells.shape[1]
    names = [f"x{subscript(place + 1)}" for place in range(count)] if count > 1 else ["x"]
    columns = [Column(Name(name), values) for name, values in zip(names, cells.T, strict=True)]
    if y is not None:
        named = [Name(each) if isinstance(each, str) else each.as_name() for each in classes]
        name, values = Text("class").as_name() if named else Name("y"), np.asarray(y, np.float64)
        columns.append(Column(name, values, tuple(named) or None, Role.TARGET))
    return Dataset(TITLE, tuple(columns), geometric=count > 1)
