"""One model's error as hold-out, k-fold and leave-one-out each estimate it (exercise 3.4)."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from algorithms.evaluation import cross_validate
from algorithms.evaluation.validation import FoldScored, mean_error
from gui.engine.lesson import Phase, Step
from gui.lessons.evaluation.shared.trial_pages import reshuffle
from gui.lessons.evaluation.validation import figures as charts
from gui.lessons.evaluation.validation.plan import Split
from gui.lessons.evaluation.validation.settings import (
    HOLD_OUT,
    K_FOLD,
    LEAVE_ONE_OUT,
    MOST_LEFT_OUT,
)
from gui.lessons.evaluation.validation.stage import Candidate, Stage
from gui.page.color import FOCUS, MODEL, NO_CLASS
from gui.page.figure import Axis, Figure, LegendEntry, Tick
from gui.page.marks import Curve, Label, Mark, Point, Points
from gui.page.page import Page, Table, TableRow
from gui.page.questions import Question, TypeNumber
from gui.text import Text, _

COMPARISON = Phase("compare", Text("Compare"))
SHUFFLES = 5


class Comparison:
    def __init__(self, stage: Stage, best: Candidate) -> None:
        self.stage, self.lesson, self.best = stage, stage.lesson, best
        methods = [HOLD_OUT, K_FOLD, LEAVE_ONE_OUT]
        if len(self.lesson.samples) > MOST_LEFT_OUT:
            methods.remove(LEAVE_ONE_OUT)
            self.lesson.samples.notes.append(
                Text("Leave-one-out is skipped above {most} rows.", most=MOST_LEFT_OUT)
            )
        self.splits = [Split.of(self.lesson, method) for method in methods]
        self.records: list[list[Candidate]] = []  # for each method, one for each shuffle

    def steps(self) -> Iterator[Step | None]:
        for position, split in enumerate(self.splits):
            shuffles = []
            for shuffle in range(1 if split.method == LEAVE_ONE_OUT else SHUFFLES):
                record = self.best
                if shuffle or split.method != record.split.method:
                    other = Split.of(self.lesson, split.method, shuffle)
                    record = Candidate(record.recipe, record.value, other)
                    yield from self._validate(record)
                shuffles.append(record)
            self.records.append(shuffles)
            yield Step(
                COMPARISON,
                split.method,
                partial(self._page, position),
                position,
                key=True,
                question=self._question if split.method == LEAVE_ONE_OUT else None,
                made=split.call,
            )

    def errors(self) -> dict[str, list[float]]:
        """By method, for each shuffle."""
        return {
            shuffles[0].split.method: [record.error for record in shuffles]
            for shuffles in self.records
        }

    def figure(self, shown: int | None = None) -> Figure:
        """A column of dots for each of the first `shown` methods, or for all."""
        marks: list[Mark] = []
        by_method = list(self.errors().values())
        for position, errors in enumerate(by_method[:shown]):
            offsets = 0.11 * (np.arange(len(errors)) - (len(errors) - 1) / 2)
            xy, mean = np.column_stack([position + offsets, errors]), mean_error(errors)
            level = np.array([[position - 0.33, mean], [position + 0.33, mean]])
            marks += [
                Curve(f"mean {position}", level, color=MODEL),
                Points(f"shuffles {position}", xy, np.full(len(xy), NO_CLASS), size=0.8),
                Label(f"first {position}", Point.of(xy[0]), "", color=FOCUS, dot=True),
            ]
        ticks = tuple(Tick(position, split.name) for position, split in enumerate(self.splits))
        x_axis = Axis("", -0.5, len(ticks) - 0.5, ticks)
        y_axis = charts.error_axis(self.stage, max(map(max, by_method)))
        title, legend = _("A dot for each shuffle"), [LegendEntry(_("mean"), MODEL)]
        return Figure("estimates", title, x_axis, y_axis, marks, legend=legend)

    def table(self, current: int | None = None) -> Table:
        """As far as the current method, or else whole."""
        spell, rows = self.stage.spell, []
        for position, (split, errors) in enumerate(
            zip(self.splits, self.errors().values(), strict=False)
        ):
            spread = [spell(mean_error(errors)), spell(max(errors) - min(errors))]
            cells = [split.name, spell(errors[0]), *(spread if len(errors) > 1 else "––")]
            rows.append(TableRow(cells, current=position == current))
        headers = ["", _("error"), _("mean"), _("range")]
        return Table(headers, rows if current is None else rows[: current + 1])

    def note(self) -> str:
        return _(
            "The error is this shuffle's, the pink dot. The mean and the range are those of "
            "{count} shuffles.",
            count=SHUFFLES,
        )

    def _validate(self, record: Candidate) -> Iterator[None]:
        model, lesson = record.recipe.untrained(), self.lesson
        for step in cross_validate(
            model, lesson.samples.X_with_gaps, lesson.targets, record.split.folds
        ):
            if isinstance(step, FoldScored):
                record.folds.append(step)
            yield None

    def _page(self, position: int) -> Page:
        stage, record = self.stage, self.records[position][0]
        split, errors = record.split, self.errors()[record.split.method]
        if split.method == HOLD_OUT:
            caption = _(
                "One model ({name}) is tested on a part of the rows, so the estimate depends on "
                "which rows those are.",
                name=record.name,
            )
        elif split.method == K_FOLD:
            caption = _(
                "{count} models ({name}) test every row once, so the shuffle usually matters less.",
                count=split.count,
                name=record.name,
            )
        else:
            caption = _(
                "{count} models ({name}) each leave out one row. No shuffle changes this "
                "estimate, but it is not always nearer the truth.",
                count=split.count,
                name=record.name,
            )
        return Page(
            _("{method} estimates {value}", method=split.name, value=stage.spell(record.error)),
            caption,
            [
                stage.mistakes(record),
                charts.rounds(stage, split, record.folds),
                self.figure(position + 1),
            ],
            [stage.mean_formula(record)],
            self.table(position),
            values={"errors": errors, "mean": mean_error(errors)},
            notes=[self.note()],
            offers=[reshuffle(self.lesson.settings)],
        )

    def _question(self) -> Question:
        count = len(self.lesson.samples)
        return TypeNumber(
            _(
                "There are {count} rows. How many rows does each model of leave-one-out learn "
                "from?",
                count=count,
            ),
            _("It is cross-validation with a single row in each fold."),
            [self.stage.fitted(self.best)],
            value=count - 1,
            counted=True,
        )
