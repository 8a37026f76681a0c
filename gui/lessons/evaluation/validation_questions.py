"""What "Try it first" asks in the validation lesson."""

from collections.abc import Collection

from algorithms.evaluation.validation import FoldScored
from gui.lessons.evaluation.data_view import Backdrop
from gui.lessons.evaluation.validation_pages import ValidationPages
from gui.lessons.evaluation.validation_stage import Candidate
from gui.page.page import Table, TableRow
from gui.page.questions import ChooseOne, Question, TypeNumber
from gui.text import _

MOST_BY_HAND = 12


def training_size(pages: ValidationPages, fold: FoldScored) -> Question:
    return TypeNumber(
        _(
            "There are {count} rows. How many does the model for fold 1 learn from?",
            count=len(pages.samples),
        ),
        _("All but the rows of that fold."),
        pages.deal().figures,
        value=len(pages.samples) - len(fold.tested),
        counted=True,
    )


def fold_error(
    pages: ValidationPages, candidate: Candidate, fold: FoldScored, backdrop: Backdrop
) -> Question:
    samples, digits = pages.samples, pages.lesson.digits

    def spell(value: float) -> str:
        return str(samples.classes[int(value)]) if samples.classes else digits(value)

    actual = pages.lesson.targets[fold.tested]
    rows = [
        TableRow([samples.row_label(sample), spell(y), spell(predicted)])
        for sample, y, predicted in zip(fold.tested, actual, fold.predicted, strict=True)
    ]
    return TypeNumber(
        _(
            "What is the {measure} on fold {number}?",
            measure=pages.stage.measure,
            number=fold.fold + 1,
        ),
        _("Compare f(x) with y in each row of this fold, and average over those rows alone."),
        pages.fold_figures(candidate, fold, backdrop, asking=True),
        table=Table(["#", "y", "f(x)"], rows),
        value=fold.error,
        slack=10.0**-digits.decimals,
    )


def average(pages: ValidationPages) -> Question:
    stage, candidate = pages.stage, pages.stage.done[0]
    return TypeNumber(
        _("What error should be expected on new rows?"),
        _("Take the mean of the folds' errors."),
        [stage.mistakes(candidate), stage.fold_figure(candidate.folds, name=candidate.name)],
        value=candidate.error,
        slack=10.0**-pages.lesson.digits.decimals,
    )


def best(pages: ValidationPages, right: Collection[int]) -> Question:
    stage = pages.stage
    return ChooseOne(
        _("Which value should be used?"),
        _("Only one of the two curves was measured on rows that the model had not seen."),
        pages.figures(stage.done[-1], stage.errors_figure(pages.values, len(pages.values))),
        options=[each.name for each in stage.done],
        right=right,
    )


def cost(pages: ValidationPages, candidate: Candidate) -> Question:
    count = len(pages.samples)
    return TypeNumber(
        _(
            "There are {count} rows. How many rows does each model of leave-one-out learn from?",
            count=count,
        ),
        _("It is cross-validation with a single row in each fold."),
        [pages.stage.fitted(candidate)],
        value=count - 1,
        counted=True,
    )
