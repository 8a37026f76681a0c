"""What "Try it first" asks in the lesson on support vector regression."""

import numpy as np

from gui import kit
from gui.lessons.svm.svr import figures
from gui.lessons.svm.svr.pages import LOSS_LATEX
from gui.lessons.svm.svr.state import State
from gui.page.arithmetic import fine, given
from gui.text import _


def _one_row(lesson: State, row: int) -> kit.Figure:
    return figures.TubeView(lesson).figure(only=np.array([row]), numbered=True)


def _givens(lesson: State, row: int) -> list[kit.Working]:
    return [
        ["f(x) =", fine(lesson.f[row])],
        ["y =", given(lesson.y[row])],
        ["ε =", given(lesson.model.epsilon_)],
    ]


def loss(lesson: State) -> kit.Question:
    row = lesson.worst_row
    return kit.TypeNumber(
        _("What is the loss of row {row}?", row=lesson.samples.row_label(row)),
        _("z is f(x) − y. Only the part of |z| beyond ε counts."),
        [_one_row(lesson, row)],
        formulas=[kit.Formula(LOSS_LATEX, _givens(lesson, row))],
        value=float(lesson.losses[row]),
        slack=10.0**-lesson.digits.decimals * min(float(lesson.y.std()), 1),
    )


def pull(lesson: State, row: int) -> kit.Question:
    value, C = lesson.pulls[row], lesson.model.C_
    options = ["−C", _("between −C and 0"), "0", _("between 0 and C"), "C"]
    return kit.ChooseOne(
        _(
            "α̂ pulls f up, and α down. What is α̂ − α for row {row}?",
            row=lesson.samples.row_label(row),
        ),
        _("A row inside the tube does not pull, and one outside it pulls as hard as it may."),
        [_one_row(lesson, row)],
        formulas=[kit.Formula(r"0 \leq \alpha_i,\ \hat\alpha_i \leq C", _givens(lesson, row))],
        options=options,
        right={2 + int(np.sign(value)) * (2 if abs(value) == C else 1)},
    )
