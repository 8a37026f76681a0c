"""What "Try it first" asks in the ROC lesson."""

from gui.lessons.evaluation.roc.figures import Curves
from gui.lessons.evaluation.shared.trial_figures import row_list
from gui.page.page import Formula
from gui.page.questions import ChooseOne, Question, TypeNumber
from gui.text import _

UP, RIGHT, DIAGONAL = range(3)


def direction_of(curves: Curves, before: int, cut: int) -> int:
    classes = curves.trial.y[curves.passed(before, cut)]
    return UP if classes.all() else DIAGONAL if classes.any() else RIGHT


def move(curves: Curves, cut: int) -> Question:
    trial, before = curves.trial, cut - 1
    order, passed = curves.ranking.order, curves.passed(before, cut)
    rows = row_list(trial, order, curves.threshold_of(before), focus=passed)
    return ChooseOne(
        _(
            "The threshold falls to {value}, and the positive class is “{name}”. Which way does "
            "the ROC curve go?",
            value=trial.spell(curves.threshold_of(cut)),
            name=trial.positive,
        ),
        _("A positive that crosses raises TP, and a negative raises FP."),
        [rows, *curves.so_far(before)],
        options=[_("Straight up"), _("To the right"), _("Diagonally")],
        right={direction_of(curves, before, cut)},
    )


def auc(curves: Curves) -> Question:
    ranking = curves.ranking
    small = ranking.m_plus * ranking.m_minus <= 150  # cells that can still be counted
    return TypeNumber(
        _("What is the area under the ROC curve?")
        if small
        else _("Estimate the area under the ROC curve, to within 0.05."),
        _("The square has m⁺ × m⁻ cells. What share of them lie under the curve?"),
        [curves.ranked(), curves.roc(curves.last), curves.pr(curves.last)],
        formulas=[Formula("", [f"m⁺ = {ranking.m_plus},  m⁻ = {ranking.m_minus}"])],
        value=ranking.auc(),
        slack=0.0 if small else 0.05,
    )
