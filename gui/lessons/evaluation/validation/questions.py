"""What "Try it first" asks in the validation lesson."""

from collections.abc import Collection

from algorithms.evaluation.validation import FoldScored
from gui.lessons.evaluation.shared.data_view import Backdrop
from gui.lessons.evaluation.validation import figures as charts
from gui.lessons.evaluation.validation.pages import ValidationPages
from gui.page.questions import ChooseOne, Question, TypeNumber
from gui.text import _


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


def fold_error(pages: ValidationPages, fold: FoldScored, backdrop: Backdrop) -> Question:
    return TypeNumber(
        _(
            "What is the {measure} on fold {number}?",
            measure=pages.stage.measure,
            number=fold.fold + 1,
        ),
        _("Compare f(x) with y in each row of this fold, and average over those rows alone."),
        pages.fold_figures(fold, backdrop, asking=True),
        table=pages.fold_table(fold, asking=True),
        value=fold.error,
        slack=10.0**-pages.lesson.digits.decimals,
    )


def average(pages: ValidationPages) -> Question:
    stage, candidate = pages.stage, pages.first
    return TypeNumber(
        _("What error should be expected on new rows?"),
        _("Take the mean of the folds' errors."),
        [
            stage.mistakes(candidate),
            charts.rounds(stage, stage.split, candidate.folds),
            charts.fold_errors(stage, candidate),
        ],
        value=candidate.error,
        slack=10.0**-pages.lesson.digits.decimals,
    )


def best(pages: ValidationPages, right: Collection[int]) -> Question:
    stage = pages.stage
    return ChooseOne(
        _("Which value should be used?"),
        _("Only one of the two curves was measured on rows that the model had not seen."),
        pages.figures(stage.candidates[-1], charts.error_curves(stage)),
        options=[each.name for each in stage.candidates],
        right=right,
    )
