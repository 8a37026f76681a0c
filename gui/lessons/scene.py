"""A scene: a lesson, its data and its settings. Undo moves between scenes."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from gui.data.dataset import Dataset
from gui.lessons.catalogue import Entry
from gui.lessons.samples import Task
from gui.page.parameters import Change, Settings
from gui.text import InputError, Listing, Text


@dataclass(frozen=True, eq=False)
class Scene:
    entry: Entry
    dataset: Dataset
    settings: Settings
    example: str | None = None  # while the data is still that example's, untouched
    edited: bool = False  # the data has been changed by hand, so it exists nowhere else

    @classmethod
    def of_example(cls, entry: Entry, name: str | None = None) -> "Scene":
        examples = entry.lesson.examples
        for example in examples:
            if name is None or example.name == name.strip().lower():
                settings = Settings().changed(example.changes)
                return cls(entry, example.data(), settings, example.name)
        raise InputError(
            Text(
                "{lesson} has no example “{name}”. Its examples are: {names}.",
                lesson=entry.id,
                name=name,
                names=Listing((example.name for example in examples), most=len(examples)),
            )
        )

    def with_lesson(self, entry: Entry) -> "Scene":
        """The user's own data comes along. Another lesson's example does not."""
        if self.example is not None:
            return Scene.of_example(entry)
        return Scene(entry, _suited(self.dataset, entry), Settings(), edited=self.edited)

    def with_data(self, dataset: Dataset) -> "Scene":
        if dataset.origin is self.dataset.origin:
            return Scene(self.entry, dataset, self.settings, edited=True)
        settings = self.settings.only(lambda parameter: not parameter.bound_to_data)
        return Scene(self.entry, _suited(dataset, self.entry), settings)

    def with_changes(self, changes: Iterable[Change]) -> "Scene":
        return replace(self, settings=self.settings.changed(changes))


def _suited(dataset: Dataset, entry: Entry) -> Dataset:
    """A target of a few whole numbers reads as classes or as quantities: the lesson settles it."""
    dataset = entry.lesson.adopt(dataset)
    target = dataset.target
    if target is None:
        return dataset
    numeric_features = sum(column.is_numeric for column in dataset.features)
    if entry.lesson.needs.task is Task.NO_TARGET and target.is_numeric and numeric_features < 2:
        return dataset.with_features([*dataset.features, target])  # x and y are a cloud of points
    if entry.lesson.needs.task is not Task.REGRESSION:
        repeats = len(np.unique(target.values)) < dataset.row_count
        as_classes = target.is_numeric and repeats and target.could_be_classes
        return dataset.with_column(target, target.as_categorical()) if as_classes else dataset
    # With two numeric features to spare, regression rather predicts one from the other.
    if numeric_features < 2:
        return dataset.with_column(target, target.as_numeric() or target)
    return dataset
