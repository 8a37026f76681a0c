"""What "Try it first" asks in the validation lesson."""

from collections.abc import Collection

from algorithms.evaluation.validation import FoldScored
from gui import kit
from gui.lessons.evaluation.shared.rounds import close_errors
from gui.lessons.evaluation.validation import figures
from gui.lessons.evaluation.validation.state import State
from gui.text import _

MOST_BY_HAND = 10  # rows of a fold, up to which its error is asked for


def training_size(lesson: State) -> kit.Question:
    count = len(lesson.samples)
    return kit.TypeNumber(
        _("There are {count} rows. How many does the model for fold 1 learn from?", count=count),
        _("All but the rows of that fold."),
        figures.dealt(lesson),
        formulas=[kit.Formula("", [f"|D₁| = {lesson.split.sizes[0]}"])],
        value=count - int(lesson.split.sizes[0]),
        counted=True,
    )


def fold_error(lesson: State, fold: FoldScored) -> kit.Question:
    return kit.TypeNumber(
        _("What is the {measure} on fold {number}?", measure=lesson.measure, number=fold.fold + 1),
        _("Compare f(x) with y in each row of this fold, and average over those rows alone."),
        [figures.answers(lesson, fold.tested, fold.predicted, fold.model)],
        table=_fold_table(lesson, fold),
        value=fold.error,
        slack=_slack(lesson, fold.error),
    )


def average(lesson: State) -> kit.Question:
    first = lesson.candidates[0]
    return kit.TypeNumber(
        _("What error should be expected on new rows?"),
        _("Take the mean of the folds' errors."),
        [figures.outcome(lesson)],
        value=first.error,
        slack=_slack(lesson, first.error),
    )


def best(lesson: State, right: Collection[int]) -> kit.Question:
    figure = figures.error_curves(lesson)
    names = [each.name for each in lesson.candidates]
    errors = [each.error for each in lesson.candidates]
    return kit.ChooseOne(
        _("Which value should be used?"),
        _("Only one of the two curves was measured on rows that the model had not seen."),
        [figure],
        formulas=close_errors(names, errors, 0.01 * figure.y.length),
        options=names,
        right=right,
    )


def left_out_size(lesson: State) -> kit.Question:
    count = len(lesson.samples)
    return kit.TypeNumber(
        _(
            "There are {count} rows. How many rows does each model of leave-one-out learn from?",
            count=count,
        ),
        _("It is cross-validation with a single row in each fold."),
        [figures.fitted(lesson, lesson.best)],
        value=count - 1,
        counted=True,
    )


def _slack(lesson: State, error: float) -> float:
    """For working with rounded terms. A squared error has a unit, so its slack is a share of it."""
    last_digit = 10.0**-lesson.digits.decimals
    return 20 * last_digit * error if lesson.regression else last_digit


def _fold_table(lesson: State, fold: FoldScored) -> kit.Table:
    samples, tested = lesson.samples, fold.tested

    def spell(value: float) -> str:
        return lesson.digits(value) if lesson.regression else str(samples.classes[int(value)])

    def cells(place: int) -> list[str]:
        y, predicted = lesson.targets[tested[place]], fold.predicted[place]
        # Rounding y and f(x) can lose all of their difference.
        values = [y, predicted, predicted - y] if lesson.regression else [y, predicted]
        return [samples.row_label(tested[place]), *map(spell, values)]

    rows = samples.rows[tested].item
    headers = ["#", "y", "f(x)", "f(x) − y"] if lesson.regression else ["#", "y", "f(x)"]
    return kit.table(headers, len(tested), cells, shown=MOST_BY_HAND, rows=rows)
