"""What a run of OvO, OvR or ECOC has computed: a classifier for each column, and one decoding."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.multiclass import OutputCodeClassifier
from algorithms.multiclass.ecoc import (
    EQUAL_WITHIN,
    ColumnLearned,
    ColumnScore,
    Decoded,
    Encoding,
    bits_of,
)
from gui import kit
from gui.lessons.multiclass.shared.learner import boundary_samples

HARD_SHARE = 0.25  # a column is not learned if some class gets the wrong bit this often


class QueryCanvas(kit.Canvas):
    """With room for a typed sample that lies a little way outside the rows."""

    def __init__(self, samples: kit.Samples, settings: kit.Settings) -> None:
        super().__init__(samples, settings)
        self.query = settings[kit.QUERY]

    @property
    def axes(self) -> list[kit.Axis]:
        axes = super().axes
        if self.query is not None and len(self.query) == len(self.samples.features):
            for place, feature in enumerate(self.shown):
                axes[place] = _reaching(axes[place], self.query[feature])
        return axes


def _reaching(axis: kit.Axis, value: float) -> kit.Axis:
    is_near = axis.low - axis.length < value < axis.high + axis.length
    if axis.low <= value <= axis.high or not is_near:
        return axis
    room = 0.12 * axis.length
    return replace(axis, low=min(axis.low, value - room), high=max(axis.high, value + room))


class CodeState(kit.Lesson):
    canvas_kind = QueryCanvas
    needs = kit.Needs(kit.Task.CLASSES, least_features=2)
    model: OutputCodeClassifier

    def __init__(self, samples: kit.Samples, settings: kit.Settings) -> None:
        super().__init__(samples, settings)
        self.column_scores: list[ColumnScore] = []
        self._predictions: dict[str, Integers] = {}  # by distance
        self._leanings: dict[tuple[int, ...], partial[Floats]] = {}  # by column and axes

    def learn(self) -> Iterator[Encoding | ColumnLearned]:
        """The model's steps. Each column is scored as soon as it is learned."""
        X, y = self.samples.X, self.samples.y
        self.sizes = np.bincount(y)
        for step in self.watch(self.model.steps(X, y)):
            self.code = self.model.code_
            if isinstance(step, ColumnLearned):
                self.column_scores.append(self.model.column_score(step.column, X, y))
            yield step

    def decode_sample(self, flipped: Collection[int] = ()) -> None:
        # A class's mean may lie outside the class; one of its own rows cannot.
        own = self.samples.X[self.samples.y == min(2, len(self.code) - 1)]
        typical = own[((own - own.mean(axis=0)) ** 2).sum(axis=1).argmin()]
        self.sample = self.query(self.canvas.beside(typical))
        *_answers, decoded = self.watch(self.model.decode([self.sample], flipped))
        assert isinstance(decoded, Decoded)
        self.decoded = decoded
        self.bits: Integers = decoded.words[0]
        self.winner = int(decoded.winners[0])
        self.prediction = self.samples.classes[self.winner]
        # The classes that the answers alone leave in the running.
        self.leaders: list[int] = np.flatnonzero(decoded.nearest[0]).tolist()

    @property
    def answered(self) -> Integers:
        """The bits before any was flipped."""
        return bits_of(self.decoded.leanings[0])

    @property
    def probabilities(self) -> Floats:
        """Each classifier's, of its positive side."""
        probabilities: Floats = (self.decoded.leanings[0] + 1) / 2
        return probabilities

    @property
    def most_confident(self) -> list[int]:
        support = self.decoded.support[0]
        least = support[self.winner] - EQUAL_WITHIN
        return [label for label in self.leaders if support[label] >= least]

    def is_too_hard(self, column: int) -> bool:
        return bool(self.column_scores[column].wrong_shares.max() >= HARD_SHARE)

    def hard_columns(self, trained: int | None = None) -> list[int]:
        """Among the first `trained`; by default, among all."""
        return list(filter(self.is_too_hard, range(len(self.column_scores))[:trained]))

    def is_worked(self, column: int) -> bool:
        """The first column, and the first that the learner fails on. The others only repeat."""
        return column == 0 or self.hard_columns(column + 1) == [column]

    def frame_seconds(self, steps_per_column: int = 1) -> float:
        return kit.frame_seconds(steps_per_column * self.code.shape[1])

    def predicted(self) -> Integers:
        if self.model.distance not in self._predictions:
            self._predictions[self.model.distance] = self.model.predict(self.samples.X)
        return self._predictions[self.model.distance]

    def sides(self, column: int, colors: Sequence[kit.Color]) -> kit.Field:
        """Where a column's classifier answers −1 and where +1, in these two colours."""
        # The same function each time lets the view keep what it has sampled.
        view = (column, *self.canvas.shown)
        return kit.Field(
            "sides",
            self._leanings.setdefault(view, partial(self._leaning, column)),
            np.empty(0),
            np.zeros(1),
            tuple(colors),
            outline=kit.INK,
            outline_width=1.5,
            samples=boundary_samples(self.settings),
        )

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        return [*super().script_code(literal), f"query = {literal(self.sample)}"]

    def _leaning(self, column: int, weights: Floats, xy: Floats) -> Floats:
        return self.model.leaning(column, self.canvas.lift(xy))
