"""The pages that sum a curve up in one number: AUC, average precision and break-even."""

import numpy as np

from gui import kit
from gui.lessons.evaluation.roc import figures
from gui.lessons.evaluation.roc.figures import area, pr, roc
from gui.lessons.evaluation.roc.state import State
from gui.lessons.evaluation.shared.measures import share_line, total_with_repeats
from gui.page.arithmetic import Expression, fixed, fraction, typed, worked
from gui.text import _

AUC = r"\mathit{AUC} = \frac{1}{2}\sum_i (x_{i+1} - x_i)(y_i + y_{i+1})"
RANK_LOSS = r"\ell_{rank} = \frac{\#(s^+ < s^-) + \frac{1}{2}\#(s^+ = s^-)}{m^+ m^-}"
UNDER_CURVE = kit.MODEL.faded(0.2)


def auc(lesson: State) -> kit.Page:
    ranking, value = lesson.ranking, lesson.ranking.auc()
    # Strips of equal height make one term.
    middles = (ranking.TP[:-1] + ranking.TP[1:]) / 2
    heights, widths = np.unique(np.repeat(middles, np.diff(ranking.FP)), return_counts=True)
    cells = typed(value * ranking.m_plus * ranking.m_minus)
    lines = [
        worked("Σ", total_with_repeats(widths, typed, heights), equals=cells),
        share_line("AUC", cells, typed(ranking.m_plus) * ranking.m_minus, value),
    ]
    text = f"AUC = {lesson.digits.fixed(value)}"
    label = kit.Label("value", (0.7, 0.15), text, kit.Side.CENTRE, bold=True)
    return kit.Page(
        _("The area under the ROC curve"),
        _(
            "Each move to the right adds a strip, counted here in cells of 1/m⁻ by 1/m⁺. A "
            "perfect order gives 1, and guessing about 0.5."
        ),
        [roc(lesson, area(lesson, UNDER_CURVE), label)],
        [kit.Formula(AUC, lines, "2.20")],
        values={"auc": value},
    )


def pairs(lesson: State) -> kit.Page:
    found = lesson.ranking.pairs()
    loss = found.rank_loss()
    lines: list[kit.Working] = [
        _("pairs in the wrong order: {wrong}; tied: {tied}", wrong=found.wrong, tied=found.tied),
        share_line("ℓ", found.wrong + typed(0.5) * found.tied, found.total, loss),
    ]
    rest = worked("AUC", 1 - fixed(loss), equals=fixed(lesson.ranking.auc()))
    above = area(lesson, kit.ALARM.faded(0.25), "loss", corner=(0, 1))
    return kit.Page(
        _("AUC counts pairs"),
        _(
            "Each cell of the square is one positive with one negative. Above the curve lie "
            "the pairs in the wrong order, and a tied pair counts half."
        ),
        [roc(lesson, area(lesson, UNDER_CURVE), above)],
        [
            kit.Formula(RANK_LOSS, lines, "2.21"),
            kit.Formula(r"\mathit{AUC} = 1 - \ell_{rank}", [rest], "2.22"),
        ],
        values={"rank_loss": loss},
    )


def average_precision(lesson: State) -> kit.Page:
    ranking, value = lesson.ranking, lesson.ranking.average_precision()
    cuts = np.flatnonzero(np.diff(ranking.TP)) + 1  # at which positives are found
    TP, FP = ranking.TP[cuts], ranking.FP[cuts]
    precisions = total_with_repeats(np.diff(TP, prepend=0), fraction, TP, TP + FP)
    total = fixed(value * ranking.m_plus)
    lines = [worked("Σ", precisions, equals=total), share_line("AP", total, ranking.m_plus, value)]
    return kit.Page(
        _("Average precision"),
        _(
            "Take the precision each time a positive is found, and average. Guessing "
            "gives about the positives' share, so with a rare class this is a harder test "
            "than AUC."
        ),
        [pr(lesson, figures.rectangles(lesson))],
        [kit.Formula(r"\mathit{AP} = \sum_i (R_i - R_{i-1}) P_i", lines)],
        values={"average_precision": value},
    )


def break_even(lesson: State) -> kit.Page:
    ranking, value = lesson.ranking, lesson.ranking.break_even()
    m_plus, called = ranking.m_plus, ranking.TP + ranking.FP
    cut = int(np.searchsorted(called, m_plus))
    if called[cut] == m_plus:
        found: Expression = typed(ranking.TP[cut])
        rows, notes = figures.rows(lesson, lesson.threshold_of(cut)), []
    else:
        tied = lesson.passed(cut - 1, cut)
        taken = fraction(m_plus - called[cut - 1], len(tied))
        found = ranking.TP[cut - 1] + taken * lesson.y[tied].sum()
        rows = figures.rows(lesson, None, tied)
        notes = [
            _(
                "That cut falls among tied scores, so no threshold reaches it. The tied rows "
                "are counted in proportion, so the point may lie off the P-R curve."
            )
        ]
    equal = figures.dashes("equal", (0, 0), (1, 1), color=kit.FOCUS)
    spot = kit.spot("balance", (value, value), f"BEP = {lesson.digits.fixed(value)}", kit.Side.LEFT)
    line = share_line("BEP", found, m_plus, value)
    return kit.Page(
        _("The break-even point"),
        _(
            "Call as many rows positive as there truly are, here {count}. Then P and R have "
            "the same denominator, and are equal.",
            count=m_plus,
        ),
        [pr(lesson, equal, spot), rows],
        [kit.Formula(r"P = R = \frac{\mathit{TP}}{m^+}", [line])],
        values={"break_even": value},
        notes=notes,
    )
