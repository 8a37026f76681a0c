"""What "Try it first" asks in the LLE lesson."""

from gui import kit
from gui.lessons.reduction.lle import figures
from gui.lessons.reduction.lle.pages import COST, NORMALISING
from gui.lessons.reduction.lle.state import State
from gui.page.arithmetic import number
from gui.text import _


def weight(lesson: State) -> kit.Question:
    fit, nearest = lesson.fit(), int(lesson.Q[0])
    givens: list[kit.Working] = [
        [f"{lesson.entry('u', nearest)} =", number(fit.u[0])],
        ["Σ u =", number(fit.u.sum())],
    ]
    return kit.TypeNumber(
        _("What weight does the nearest row, {row}, get?", row=lesson.samples.row_label(nearest)),
        _("The weights must sum to 1, so divide its u by the sum of them all."),
        [figures.close_up(lesson)],
        formulas=[kit.Formula(NORMALISING, givens)],
        value=float(fit.w[0]),
    )


def eigenvectors(lesson: State) -> kit.Question:
    return kit.ChooseOne(
        _("Which of M's eigenvectors make the best map?"),
        _("An eigenvalue is that coordinate's error. What would an error of 0 look like?"),
        [figures.cost_matrix(lesson)],
        formulas=[kit.Formula(COST)],
        options=[
            _("Those of the largest eigenvalues"),
            _("Those of the smallest"),
            _("Those of the smallest, leaving out the first"),
        ],
        right={2},
    )
