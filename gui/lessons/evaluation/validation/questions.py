"""What "Try it first" asks in the validation lesson."""

from collections.abc import Collection

from algorithms.evaluation.validation import FoldScored
from gui import kit
from gui.lessons.evaluation.validation import figures
from gui.lessons.evaluation.validation.pages import fold_table
from gui.lessons.evaluation.validation.state import State
from gui.text import _


def training_size(lesson: State) -> kit.Question:
    count = len(lesson.samples)
    return kit.TypeNumber(
        _("There are {count} rows. How many does the model for fold 1 learn from?", count=count),
        _("All but the rows of that fold."),
        figures.of_split(lesson),
        value=count - int(lesson.split.sizes[0]),
        counted=True,
    )


def fold_error(lesson: State, fold: FoldScored) -> kit.Question:
    return kit.TypeNumber(
        _("What is the {measure} on fold {number}?", measure=lesson.measure, number=fold.fold + 1),
        _("Compare f(x) with y in each row of this fold, and average over those rows alone."),
        figures.of_fold(lesson, fold, known=fold.fold),
        table=fold_table(lesson, fold, asking=True),
        value=fold.error,
        slack=10.0**-lesson.digits.decimals,
    )


def average(lesson: State) -> kit.Question:
    first = lesson.candidates[0]
    errors = figures.fold_errors(lesson, first)
    return kit.TypeNumber(
        _("What error should be expected on new rows?"),
        _("Take the mean of the folds' errors."),
        [figures.mistakes(lesson, first), figures.rounds(lesson, first), errors],
        value=first.error,
        slack=10.0**-lesson.digits.decimals,
    )


def best(lesson: State, right: Collection[int]) -> kit.Question:
    last = lesson.candidates[-1]
    return kit.ChooseOne(
        _("Which value should be used?"),
        _("Only one of the two curves was measured on rows that the model had not seen."),
        [figures.fitted(lesson, last), figures.rounds(lesson, last), figures.error_curves(lesson)],
        options=[each.name for each in lesson.candidates],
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
