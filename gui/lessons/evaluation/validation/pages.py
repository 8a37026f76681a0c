"""The pages of the validation lesson, from the split to the final model."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.evaluation.validation import MOST_TRAINING_ROWS_SCORED, FoldScored
from gui.kit.phrases import first_and_last
from gui.lessons.evaluation.shared.data_view import (
    Backdrop,
    data_figure,
    has_canvas,
    shows_model,
    shows_pictures,
)
from gui.lessons.evaluation.shared.trial_pages import reshuffle
from gui.lessons.evaluation.validation import figures as charts
from gui.lessons.evaluation.validation.comparison import Comparison
from gui.lessons.evaluation.validation.settings import (
    CHOSEN,
    COMPARE,
    DECOMPOSE,
    HOLD_OUT,
    LEAVE_ONE_OUT,
)
from gui.lessons.evaluation.validation.stage import Candidate, Stage
from gui.page.figure import Figure
from gui.page.numbers import exact, summed
from gui.page.page import Formula, Offer, Page, Table, TableRow
from gui.page.pieces import Result
from gui.page.spelling import Working
from gui.text import Text, _

MOST_BY_HAND = 10  # rows of a fold, up to which they are listed


class ValidationPages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.lesson, self.samples = stage, stage.lesson, stage.lesson.samples
        self.split, self.first = stage.split, stage.candidates[0]

    def deal(self) -> Page:
        stage, samples, split = self.stage, self.samples, self.split
        latex, sizes = r"D = D_1 \cup \dots \cup D_n", split.sizes
        if split.method == HOLD_OUT:
            title, latex = _("Hold some rows out"), r"D = D_1 \cup S"
            sizes = np.append(sizes, len(samples) - sizes[0])
            caption = _("One random part is set aside to validate on. It costs only one model.")
        elif split.method == LEAVE_ONE_OUT:
            title = _("Every row is a fold")
            caption = _(
                "Each row is left out in turn. Nothing is random, but it takes as many models as "
                "there are rows."
            )
        else:
            title = _("Deal the rows into {count} folds", count=split.count)
            caption = _(
                "Each fold takes its turn to validate a model that learns from all the others."
            )
        notes = []
        if samples.classes and split.method != LEAVE_ONE_OUT:
            notes.append(_("The split is stratified: each class is shared out separately."))
        line = f"{len(samples)} = {summed(first_and_last(sizes.astype(np.float64), exact))}"
        return Page(
            title,
            caption,
            [
                data_figure(self.lesson, split.members(0)),
                charts.rounds(stage, split, [], 0),
                charts.contents(stage),
            ],
            [Formula(latex, [line])],
            values={"folds": split.folds + 1},
            notes=notes,
            offers=self._reshuffle(),
        )

    def fold_figures(
        self, fold: FoldScored, backdrop: Backdrop, *, asking: bool = False
    ) -> list[Figure]:
        stage, known = self.stage, fold.fold + (not asking)
        return [
            stage.fold_on_data(fold, backdrop),
            charts.rounds(stage, self.split, self.first.folds[:known], fold.fold),
            charts.fold_errors(stage, self.first, known),
        ]

    def fold_table(self, fold: FoldScored, *, asking: bool = False) -> Table | None:
        """Each row's target and prediction, if they are few enough to check by hand."""
        if len(fold.tested) > MOST_BY_HAND:
            return None
        samples, actual = self.samples, self.lesson.targets[fold.tested]

        def spell(value: float) -> str:
            return str(samples.classes[int(value)]) if samples.classes else self.stage.spell(value)

        def cells(sample: int, y: float, predicted: float) -> list[str]:
            loss = str(int(y != predicted)) if samples.classes else spell((predicted - y) ** 2)
            return [samples.row_label(sample), spell(y), spell(predicted), "" if asking else loss]

        rows = [
            TableRow(cells(sample, y, predicted), rows=samples.rows[[sample]])
            for sample, y, predicted in zip(fold.tested, actual, fold.predicted, strict=True)
        ]
        return Table(["#", "y", "f(x)", "f(x) ≠ y" if samples.classes else "(f(x) − y)²"], rows)

    def fold(self, fold: FoldScored, backdrop: Backdrop) -> Page:
        return Page(
            _("Validate on fold {number}", number=fold.fold + 1),
            _(
                "A new model ({name}) learns from the other {count} {count:row|rows}. Its error "
                "is taken only on what it did not see.",
                name=self.first.name,
                count=len(self.samples) - len(fold.tested),
            ),
            self.fold_figures(fold, backdrop),
            [self.stage.fold_formula(fold)],
            self.fold_table(fold),
            values={"error": fold.error, "training_error": fold.training_error},
        )

    def average(self) -> Page:
        stage, candidate = self.stage, self.first
        caption = _(
            "The mean of the folds' errors is the estimate for new rows. The training error is no "
            "such estimate: the model has seen those rows."
        )
        if self.split.count == 1:
            caption = _(
                "With one fold, its error is the whole estimate. Reshuffle, and see how far it "
                "moves."
            )
        notes = self._sampling_note()
        if not stage.regression and np.ptp(self.split.sizes):
            notes.append(
                _(
                    "The folds differ in size and yet count alike, so the mean need not equal the "
                    "share of all rows that were misclassified."
                )
            )
        return Page(
            _("The validation error is {value}", value=stage.spell(candidate.error)),
            caption,
            [
                stage.mistakes(candidate),
                charts.rounds(stage, self.split, candidate.folds),
                charts.fold_errors(stage, candidate, mean=True),
            ],
            self._formulas(candidate),
            values={"error": candidate.error, "training_error": candidate.training_error},
            notes=[*notes, *candidate.recipe.notes()],
            offers=self._reshuffle(),
        )

    def candidate(self, position: int) -> Page:
        stage = self.stage
        candidate, previous = stage.candidates[position], stage.candidates[position - 1]
        assert stage.knob is not None
        change = _("The model may now bend more.")
        if stage.knob.larger_is_simpler:
            change = _("More neighbours make a smoother model.")
        old, new = stage.spell(previous.error), stage.spell(candidate.error)
        if old == new:
            effect = _("On the same folds, the validation error stays at {new}.", new=new)
        elif candidate.error < previous.error:
            effect = _(
                "On the same folds, the validation error falls from {old} to {new}.",
                old=old,
                new=new,
            )
        else:
            effect = _(
                "On the same folds, the validation error rises from {old} to {new}.",
                old=old,
                new=new,
            )
        return Page(
            _("Try {name}", name=candidate.name),
            _("{first} {second}", first=change, second=effect),
            self.figures(candidate, charts.error_curves(stage, position + 1, marked=candidate)),
            self._formulas(candidate),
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
            self.figures(best, charts.error_curves(self.stage, marked=best)),
            table=self._table(best),
            values={"best": best.value},
            notes=[*notes, *self._notes()],
            offers=self._reshuffle(),
        )

    def result(self, chosen: Candidate, comparison: Comparison | None) -> Page:
        stage, notes = self.stage, self._notes()
        line: Working = [f"{_('Validation error')} =", Result(stage.spell(chosen.error))]
        if len(stage.candidates) > 1:
            third = charts.error_curves(stage, marked=chosen, drags=True)
            table: Table | None = self._table(chosen, chooses=True)
            notes.append(
                _(
                    "These folds also chose the value, so the lowest of their errors tends to be "
                    "too hopeful. A fair test needs rows that you hold out."
                )
            )
        elif comparison is not None:
            third, table = comparison.figure(), comparison.table()
            notes.insert(0, comparison.note())
        else:
            third, table = charts.fold_errors(stage, chosen, mean=True), None
        data, folds, third = self.figures(chosen, third)
        if self.split.count <= charts.MOST_FOLDS_SHOWN:
            folds = replace(
                folds, title=_("Where the estimate came from: {method}", method=self.split.name)
            )
        return Page(
            _("Train the final model"),
            _(
                "Validation was only for measuring. The model to use ({name}) learns from all "
                "{count} rows, and that estimate stands for its error.",
                name=chosen.name,
                count=len(self.samples),
            ),
            [data, folds, third],
            [Formula("", [line])],
            table,
            notes=[*notes, *chosen.recipe.notes()],
            offers=self._further_offers(),
        )

    def figures(self, candidate: Candidate, third: Figure) -> list[Figure]:
        stage = self.stage
        return [stage.fitted(candidate), charts.rounds(stage, self.split, candidate.folds), third]

    def _formulas(self, candidate: Candidate) -> Sequence[Formula]:
        training = f"{_('Training error')} = {self.stage.spell(candidate.training_error)}"
        return [self.stage.mean_formula(candidate), Formula("", [training])]

    def _table(self, current: Candidate, *, chooses: bool = False) -> Table:
        spell = self.stage.spell
        rows = [
            TableRow(
                [each.name, spell(each.training_error), spell(each.error)],
                current=each is current,
                click=(CHOSEN.to(each.value),) if chooses else (),
            )
            for each in self.stage.candidates
        ]
        return Table(["", _("training"), _("validation")], rows)

    def _reshuffle(self) -> list[Offer]:
        return [] if self.split.method == LEAVE_ONE_OUT else [reshuffle(self.lesson.settings)]

    def _further_offers(self) -> list[Offer]:
        settings = self.lesson.settings
        # Beside a table of candidates there is little room, and their step offers to reshuffle.
        offers = self._reshuffle() if len(self.stage.candidates) == 1 else []
        if not settings[COMPARE]:
            offers.append(Offer(Text("Compare the ways to split"), (COMPARE.to(True),)))
        if self.stage.regression and not settings[DECOMPOSE]:
            offers.append(Offer(Text("Bias and variance"), (DECOMPOSE.to(True),)))
        return offers

    def _sampling_note(self) -> list[str]:
        if len(self.samples) - self.split.sizes.min() <= MOST_TRAINING_ROWS_SCORED:
            return []
        return [
            _(
                "Training errors are taken on at most {count} rows of each training set.",
                count=MOST_TRAINING_ROWS_SCORED,
            )
        ]

    def _notes(self) -> list[str]:
        canvas, notes = self.lesson.canvas, self._sampling_note()
        on_a_slice = has_canvas(canvas) and not shows_model(canvas) and not shows_pictures(canvas)
        if on_a_slice and not self.stage.regression:
            notes.append(_("Rings mark the rows that were misclassified while they were left out."))
        return notes
