"""The classifiers that a code's columns train: how well each does, and its boundary."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from algorithms.arrays import Floats
from algorithms.multiclass import OutputCodeClassifier
from algorithms.multiclass.ecoc import bits_of
from gui.engine.lesson import Lesson
from gui.lessons.multiclass.shared.cost import stacked
from gui.lessons.multiclass.shared.learner import boundary_samples
from gui.page.bars import Bar
from gui.page.color import ALARM, FAINT, FOCUS, INK, MINUS, MODEL, MUTED, NO_CLASS, PLUS, Color
from gui.page.figure import Axis, Figure, LegendEntry, Swatch, Tick
from gui.page.marks import Box, Card, Field, Mark
from gui.page.numbers import percent, subscript
from gui.page.upright_bars import upright_bars
from gui.text import _

MOST_TICKS = 10
HARD_SHARE = 0.25  # a column is not learned if some class gets the wrong bit this often
BIT_STYLES = np.array([NO_CLASS, PLUS, MINUS])  # indexed by the bit
BIT_FILLS = (FAINT.faded(0.5), Color(PLUS, 0.3), Color(MINUS, 0.16))


def classifier_name(column: int) -> str:
    return f"f{subscript(column + 1)}"


def signed(bit: int) -> str:
    return ("0", "+1", "−1")[bit]


@dataclass(frozen=True)
class ColumnScore:
    right: int
    trained_on: int
    worst_class: int
    worst_share: float  # of that class's rows that get the wrong bit

    @property
    def accuracy(self) -> float:
        return self.right / max(self.trained_on, 1)

    @property
    def too_hard(self) -> bool:
        return self.worst_share >= HARD_SHARE


class Columns:
    def __init__(self, lesson: Lesson, model: OutputCodeClassifier) -> None:
        self.lesson, self.samples, self.model = lesson, lesson.samples, model
        self.code = model.code_
        self.scores: list[ColumnScore] = []
        self._leanings: dict[tuple[int, ...], partial[Floats]] = {}

    def score_column(self, column: int) -> None:
        samples = self.samples
        wanted = self.code[samples.y, column]
        used = np.flatnonzero(wanted) if wanted.any() else slice(None)
        wrong = wanted[used] * bits_of(self.model.leaning(column, samples.X[used])) < 0
        shares = np.bincount(samples.y[used], wrong, len(self.code)) / np.bincount(samples.y)
        trained_on = int(np.count_nonzero(wanted))
        right = trained_on - int(wrong.sum())
        self.scores.append(
            ColumnScore(right, trained_on, int(shares.argmax()), float(shares.max()))
        )

    def hard_columns(self, reached: int | None = None) -> list[int]:
        return [column for column, score in enumerate(self.scores[:reached]) if score.too_hard]

    def column_canvas(
        self, column: int, extra: Sequence[Mark] = (), *, trained: bool = True, hint: str = ""
    ) -> Figure:
        """The points under one column's labels, and what its classifier makes of the plane."""
        canvas = self.lesson.canvas
        bits = self.code[self.samples.y, column]
        points = replace(canvas.points(dimmed=bits == 0), styles=BIT_STYLES[bits])
        marks: list[Mark] = [points, *extra]
        if trained:
            marks.insert(0, self.sides(column, Color(MINUS, 0.1), Color(PLUS, 0.18)))
        legend = [
            LegendEntry(signed(bit), Color(int(BIT_STYLES[bit])), Swatch.MARKER)
            for bit in (1, -1, 0)
            if bit in bits
        ]
        return replace(canvas.figure(marks, hint=hint), legend=legend)

    def sides(self, column: int, negative: Color, positive: Color) -> Field:
        # The same function each time lets the view keep what it has sampled.
        view = (column, *self.lesson.canvas.shown)
        return Field(
            "sides",
            self._leanings.setdefault(view, partial(self._leaning, column)),
            np.empty(0),
            np.zeros(1),
            (negative, positive),
            outline=INK,
            outline_width=1.5,
            samples=boundary_samples(self.lesson.settings),
        )

    def row_bars(self, trained: int, current: int | None = None) -> Figure:
        """The rows on each side of each column. Those after the first `trained` are pale."""
        count, m = self.code.shape[1], len(self.samples)
        sizes = np.bincount(self.samples.y)
        parts = np.array([sizes @ (self.code == bit) for bit in (1, -1)])
        styles, done = np.array([PLUS, MINUS]), np.arange(count) < trained
        marks: list[Mark] = [
            replace(stacked("waiting", parts, styles), alpha=0.25),
            stacked("read", parts * done, styles),
        ]
        if current is not None:
            box = Box(current - 0.45, 0, current + 0.45, 1.02 * m)
            marks.append(Card("current", box, (), outline=FOCUS, outline_width=2))
        named = range(0, count, math.ceil(count / MOST_TICKS))
        ticks = tuple(Tick(column, classifier_name(column)) for column in named)
        x, y = Axis(_("classifier"), -0.6, count - 0.4, ticks), Axis("", 0, 1.08 * m, whole=True)
        legend = [
            LegendEntry(signed(bit), Color(int(BIT_STYLES[bit])), Swatch.AREA) for bit in (1, -1)
        ]
        return Figure("reading", _("Training rows"), x, y, marks, legend=legend)

    def accuracy_bars(self, reached: int, current: int | None = None) -> Figure:
        bars = []
        for column in range(self.code.shape[1]):
            bar = Bar(classifier_name(column), None, "?", MUTED, current=column == current)
            if column < reached:
                score = self.scores[column]
                share = score.accuracy
                bar = replace(
                    bar, amount=share, text=percent(share), color=ALARM if score.too_hard else MODEL
                )
            bars.append(bar)
        return upright_bars("bars", _("Training accuracy"), bars, 1.0)

    def _leaning(self, column: int, weights: Floats, xy: Floats) -> Floats:
        return self.model.leaning(column, self.lesson.canvas.lift(xy))
