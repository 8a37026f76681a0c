"""The pages of the validation lesson."""

from collections.abc import Sequence

import numpy as np

from algorithms.evaluation.validation import MOST_TRAINING_ROWS_SCORED, FoldScored, mean_error
from gui.lessons.evaluation.data_view import Backdrop, data_figure, has_canvas, shows_model
from gui.lessons.evaluation.measures import worked
from gui.lessons.evaluation.trial_figures import class_bars
from gui.lessons.evaluation.trial_pages import reshuffle
from gui.lessons.evaluation.validation_settings import (
    COMPARE,
    HOLD_OUT,
    K_FOLD,
    LEAVE_ONE_OUT,
    METHOD,
)
from gui.lessons.evaluation.validation_stage import Candidate, Stage
from gui.lessons.phrases import first_and_last
from gui.page.bars import Bar, bar_chart
from gui.page.figure import Figure
from gui.page.numbers import subscript, summed
from gui.page.page import Formula, Offer, Page, Result, Table, TableRow, Working
from gui.text import Text, _

ERROR_RATE = r"E_i = \frac{1}{|D_i|}\sum_{D_i} \mathbb{I}(f(x) \ne y)"
SQUARED_ERROR = r"E_i = \frac{1}{|D_i|}\sum_{D_i} (f(x) - y)^2"
MEAN = r"\bar{E} = \frac{1}{n}\sum_{i=1}^{n} E_i"


class ValidationPages:
    def __init__(self, stage: Stage, values: Sequence[int], methods: Sequence[str]) -> None:
        self.stage, self.lesson, self.samples = stage, stage.lesson, stage.lesson.samples
        self.values, self.methods = values, methods  # to be tried, and to be compared

    def deal(self) -> Page:
        stage, samples, method = self.stage, self.samples, self.lesson.settings[METHOD]
        first = np.flatnonzero(stage.folds == 0)
        sizes = np.bincount(stage.folds[stage.folds >= 0])
        latex = r"D = D_1 \cup \dots \cup D_n"
        line = (
            f"{len(samples)} = {summed(first_and_last(sizes.astype(np.float64), '{:.0f}'.format))}"
        )
        if method == HOLD_OUT:
            title, latex = _("Hold some rows out"), r"D = S \cup D_1"
            line = f"{len(samples)} = {len(samples) - len(first)} + {len(first)}"
            caption = _("One random part is set aside to validate on. It costs only one model.")
        elif method == LEAVE_ONE_OUT:
            title = _("Every row is a fold")
            caption = _(
                "Each row is left out in turn. Nothing is random, but it costs a model a row."
            )
        else:
            title = _("Deal the rows into {count} folds", count=stage.fold_count)
            caption = _(
                "Each fold takes its turn to validate a model that learns from all the others."
            )
        notes = []
        if samples.classes and method != LEAVE_ONE_OUT:
            notes.append(_("The split is stratified: each class is shared out separately."))
        bars = bar_chart(
            "classes",
            _("Rows in fold 1"),
            [Bar(_("rows"), len(first), str(len(first)))],
            len(samples),
        )
        if samples.classes:
            bars = class_bars(samples, _("Rows in fold 1"), samples.y[first], samples.y)
        return Page(
            title,
            caption,
            [data_figure(self.lesson, first), stage.fold_figure([], 0), bars],
            [Formula(latex, [line])],
            values={"folds": stage.folds + 1},
            notes=notes,
            offers=self._reshuffle(),
        )

    def fold_figures(
        self, candidate: Candidate, fold: FoldScored, backdrop: Backdrop, *, asking: bool = False
    ) -> list[Figure]:
        stage = self.stage
        top = max(max(each.error, each.training_error) for each in candidate.folds)
        return [
            stage.fold_on_data(fold, backdrop),
            stage.fold_figure(
                [] if asking else candidate.folds[: fold.fold + 1], fold.fold, candidate.name
            ),
            stage.error_bars(fold.training_error, None if asking else fold.error, top),
        ]

    def fold(self, candidate: Candidate, fold: FoldScored, backdrop: Backdrop) -> Page:
        stage, size, name = self.stage, len(fold.tested), f"E{subscript(fold.fold + 1)}"
        if stage.regression:
            squares = (fold.predicted - self.samples.values[fold.tested]) ** 2
            top = summed(first_and_last(squares, self.lesson.digits))
            formula = Formula(
                SQUARED_ERROR, [worked(name, top, size, stage.spell(fold.error))], "2.2"
            )
        else:
            line = worked(name, round(fold.error * size), size, stage.spell(fold.error))
            formula = Formula(ERROR_RATE, [line], "2.4")
        return Page(
            _("Validate on fold {number}", number=fold.fold + 1),
            _(
                "A new model ({name}) learns from the other {count} rows. Its error is taken only "
                "on the rows that it did not see.",
                name=candidate.name,
                count=len(self.samples) - size,
            ),
            self.fold_figures(candidate, fold, backdrop),
            [formula],
            values={"error": fold.error, "training_error": fold.training_error},
            notes=candidate.recipe.notes(),
        )

    def average(self) -> Page:
        stage, candidate = self.stage, self.stage.done[0]
        caption = _(
            "The folds' errors scatter, and their mean is the estimate for new rows. The training "
            "error is no such estimate: the model has seen those rows."
        )
        if stage.fold_count == 1:
            caption = _(
                "With one fold, its error is the whole estimate. Reshuffle, and see how "
                "far it moves."
            )
        return Page(
            _("The validation error is {value}", value=stage.spell(candidate.error)),
            caption,
            [
                stage.mistakes(candidate),
                stage.fold_figure(candidate.folds, name=candidate.name),
                stage.errors_figure(self.values, 1),
            ],
            [self._mean(candidate)],
            values={"error": candidate.error, "training_error": candidate.training_error},
            notes=self._sampling_note(),
            offers=self._reshuffle(),
        )

    def candidate(self, position: int) -> Page:
        stage = self.stage
        candidate, previous = stage.done[position], stage.done[position - 1]
        assert stage.knob is not None
        if stage.knob.larger_is_simpler:
            caption = _(
                "More neighbours make a smoother model. On the same folds, the validation error "
                "goes from {old} to {new}.",
                old=stage.spell(previous.error),
                new=stage.spell(candidate.error),
            )
        else:
            caption = _(
                "The model may now bend more. On the same folds, the validation error goes from "
                "{old} to {new}.",
                old=stage.spell(previous.error),
                new=stage.spell(candidate.error),
            )
        return Page(
            _("Try {name}", name=candidate.name),
            caption,
            self.figures(candidate, stage.errors_figure(self.values, position + 1)),
            [self._mean(candidate)],
            values={"value": candidate.value, "error": candidate.error},
            notes=self._notes(),
        )

    def best(self, best: Candidate, tied: bool) -> Page:
        notes = [_("Of values that tie, the simplest model is taken.")] if tied else []
        return Page(
            _("Choose {name}", name=best.name),
            _(
                "Take the lowest validation error. Too flexible a model overfits: only its "
                "training error is low. Too simple a model underfits: both are high."
            ),
            self.figures(best, self.stage.errors_figure(self.values, len(self.values))),
            table=self.table(best),
            values={"best": best.value},
            notes=[*notes, *self._notes()],
            offers=self._reshuffle(),
        )

    def compare(self, best: Candidate, position: int) -> Page:
        stage = self.stage
        captions = {
            HOLD_OUT: _(
                "A single hold-out is cheap, but its estimate rests on a few rows and on "
                "the shuffle."
            ),
            K_FOLD: _(
                "Cross-validation tests every row once, so the shuffle usually matters much less."
            ),
            LEAVE_ONE_OUT: _(
                "Leave-one-out needs no shuffle and trains on nearly all rows, at the price of "
                "many more models. It is not always nearer the truth."
            ),
        }
        names = [self._method_name(method) for method in self.methods]
        rows = [
            TableRow(
                [name, stage.spell(each.errors[0]), self._range(each.errors), str(each.fits)],
                current=index == position,
            )
            for index, (name, each) in enumerate(
                zip(names, stage.estimates[: position + 1], strict=False)
            )
        ]
        estimates = stage.estimates[position]
        note = _(
            "{name}. The error is this shuffle's, and the range that of {count} shuffles.",
            name=best.name,
            count=len(stage.estimates[0].errors),
        )
        return Page(
            _("Another estimate: {method}", method=names[position]),
            captions[estimates.method],
            self.figures(best, stage.estimates_figure(names, position + 1)),
            table=Table(["", _("Error"), _("range"), _("fits")], rows),
            values={"errors": estimates.errors, "mean": mean_error(estimates.errors)},
            notes=[note, *best.recipe.notes()],
            offers=[reshuffle(self.lesson.settings)],
        )

    def result(self, chosen: Candidate) -> Page:
        stage = self.stage
        notes, offers = self._notes(), self._reshuffle()
        lines: list[Working] = [[f"{_('Validation error')} =", Result(stage.spell(chosen.error))]]
        names = map(self._method_name, self.methods)
        for name, each in zip(names, stage.estimates, strict=False):
            lines.append([f"{name}:", Result(stage.spell(each.errors[0]))])
        if len(stage.done) > 1:
            notes.append(
                _(
                    "These folds also chose the value, so the lowest of their errors is a little "
                    "hopeful. A fair test needs rows that you hold out."
                )
            )
        if not stage.estimates:
            offers.append(Offer(Text("Compare the three ways to split"), (COMPARE.to(True),)))
        return Page(
            _("Train the final model"),
            _(
                "The folds' models are thrown away. The one to use ({name}) learns from all "
                "{count} rows, and keeps their estimate of its error.",
                name=chosen.name,
                count=len(self.samples),
            ),
            self.figures(chosen, stage.errors_figure(self.values, len(self.values), chosen)),
            [Formula("", lines)],
            notes=[*notes, *chosen.recipe.notes()],
            offers=offers,
        )

    def figures(self, candidate: Candidate, third: Figure) -> list[Figure]:
        stage = self.stage
        return [
            stage.fitted(candidate),
            stage.fold_figure(candidate.folds, name=candidate.name),
            third,
        ]

    def table(self, current: Candidate | None = None) -> Table:
        spell = self.stage.spell
        rows = [
            TableRow(
                [each.name, spell(each.training_error), spell(each.error)], current=each is current
            )
            for each in self.stage.done
        ]
        return Table(["", _("training"), _("validation")], rows)

    def _mean(self, candidate: Candidate) -> Formula:
        spell = self.stage.spell
        terms = summed(first_and_last(np.array(candidate.errors), spell))
        lines: list[Working] = [
            worked("Ē", terms, len(candidate.folds), spell(candidate.error)),
            f"{_('Training error')} = {spell(candidate.training_error)}",
        ]
        return Formula(MEAN, lines)

    def _method_name(self, method: str) -> str:
        if method == K_FOLD:
            return _("{count}-fold", count=self.stage.k)
        return _("Hold-out") if method == HOLD_OUT else _("Leave-one-out")

    def _range(self, errors: Sequence[float]) -> str:
        spell = self.stage.spell
        return spell(max(errors) - min(errors)) if len(errors) > 1 else "–"

    def _reshuffle(self) -> list[Offer]:
        settings = self.lesson.settings
        return [] if settings[METHOD] == LEAVE_ONE_OUT else [reshuffle(settings)]

    def _sampling_note(self) -> list[str]:
        smallest_fold = np.bincount(self.stage.folds[self.stage.folds >= 0]).min()
        if len(self.samples) - smallest_fold <= MOST_TRAINING_ROWS_SCORED:
            return []
        return [
            _(
                "Training errors are taken on at most {count} rows of each training set.",
                count=MOST_TRAINING_ROWS_SCORED,
            )
        ]

    def _notes(self) -> list[str]:
        canvas, notes = self.lesson.canvas, self._sampling_note()
        if has_canvas(canvas) and not shows_model(canvas) and not self.stage.regression:
            notes.append(_("Rings mark the rows that were misclassified while they were left out."))
        return notes
