"""What "Try it first" asks in the ROC lesson."""

from gui import kit
from gui.lessons.evaluation.roc import figures
from gui.lessons.evaluation.roc.cost_pages import cost_matrix
from gui.lessons.evaluation.roc.pages import counts_line
from gui.lessons.evaluation.roc.state import State
from gui.lessons.evaluation.shared.figures import MOST_AT_THE_SIDE, row_list
from gui.lessons.evaluation.shared.pages import class_sizes
from gui.text import _


def move(lesson: State, cut: int) -> kit.Question:
    before, passed = cut - 1, lesson.passed(cut - 1, cut)
    order, threshold = lesson.ranking.order, lesson.threshold_of(before)
    rows = row_list(lesson, order, threshold, focus=passed, side=True)
    formulas = []
    if len(passed) > MOST_AT_THE_SIDE // 2 + 1:  # the list is centred on the first of them
        positives = int(lesson.y[passed].sum())
        counted = _(
            "Rows with this score: {positives} positive, {negatives} negative",
            positives=positives,
            negatives=len(passed) - positives,
        )
        formulas.append(kit.Formula("", [counted]))
    return kit.ChooseOne(
        _(
            "The threshold falls to {value}, and the positive class is “{name}”. Which way does "
            "the ROC curve go?",
            value=lesson.spell(lesson.threshold_of(cut)),
            name=lesson.positive,
        ),
        _("A positive that crosses raises TP, and a negative raises FP."),
        [figures.roc_so_far(lesson, before), rows],
        formulas=formulas,
        options=[_("Straight up"), _("To the right"), _("Diagonally")],
        right={lesson.direction(before, cut).value},
    )


def auc(lesson: State) -> kit.Question:
    # The cells can be counted only where both axes have a tick for each row.
    small = max(lesson.ranking.m_plus, lesson.ranking.m_minus) <= figures.MOST_TICKED
    return kit.TypeNumber(
        _("What is the area under the ROC curve?")
        if small
        else _("Estimate the area under the ROC curve, to within 0.05."),
        _("The square has m⁺ × m⁻ cells. What share of them lie under the curve?"),
        [figures.roc(lesson)],
        formulas=[kit.Formula("", [class_sizes(lesson)])],
        value=lesson.ranking.auc(),
        slack=0.0 if small else 0.05,
    )


def cost(lesson: State) -> kit.Question:
    return kit.TypeNumber(
        _("What is the cost-sensitive error at this threshold?"),
        _("Add up what the mistakes cost, and divide by the number of test rows."),
        [row_list(lesson, lesson.ranking.order, lesson.threshold)],
        formulas=[kit.Formula("", [counts_line(lesson)])],
        table=cost_matrix(lesson),
        value=float(lesson.errors[lesson.cut]),
    )
