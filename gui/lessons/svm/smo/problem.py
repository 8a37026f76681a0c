"""A practice problem: the second update of SMO on three points."""

import numpy as np

from gui import kit
from gui.lessons.svm.shared.settings import C
from gui.lessons.svm.smo.settings import ITERATIONS, PAIRS, SHORTCUT
from gui.lessons.svm.smo.state import State
from gui.page.arithmetic import given as as_given
from gui.text import _

ROUND_SQUARES = (1, 2, 4, 5, 8, 10, 20, 25)  # squared distances into which 2 divides shortly


def given(dice: kit.Dice) -> kit.Given:
    X, y = dice.whole(0, 4, 3, 2), [1, 0, dice.one_of((0, 1))]
    first, second = np.sum((X[[1, 0]] - X[[0, 2]]) ** 2, axis=1)
    kit.require(first in ROUND_SQUARES[1:] and second > 0 and (X[1] != X[2]).any())
    kit.require(second in ROUND_SQUARES or not dice.wants_round)
    cost = dice.one_of([each for each in (0.5, 1.0, 1.5, 2.0) if each > 2 / first])
    changes = (C.to(cost), PAIRS.to((1.0, 2.0, 1.0, 3.0)), ITERATIONS.to(2), SHORTCUT.to(False))
    return kit.Given(kit.number_table(X, y, ["−1", "+1"]), changes)


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    update = lesson.opened[2]
    move, before = update.move, update.before
    kit.require(abs(move.alpha_j) > 0.03 and move.alpha_i > 0.03)
    E_j = before.E[move.j]
    questions = [
        solved.number(
            _("Find E₃."),
            E_j,
            ("pair", 2),
            slips={kit.Slip.NO_CONSTANT: E_j - before.b},
        ),
        solved.number(_("Find η for rows 1 and 3."), move.eta, ("parabola", 2)),
        solved.number(
            _("Find the new α₃, after any clipping."),
            move.alpha_j,
            ("clip", 2),
            after=[*solved.working(("segment", 2))[1:], *solved.working(("parabola", 2))[1:]],
        ),
        solved.number(_("Find the new α₁."), move.alpha_i, ("clip", 2)),
        solved.why(
            _("Why does SMO update two multipliers at a time, and not one?"),
            _("One alone could not change without breaking Σαy = 0"),
            [
                _("One alone could not be kept between 0 and C"),
                _("Each update needs one row from each of the classes"),
                _("The dual has no peak along a single multiplier"),
            ],
            ("segment", 2),
            _("With all the others held, Σαy = 0 fixes the last α. Two leave a line to move on."),
        ),
    ]
    statement = _(
        "SMO trains a linear support vector machine on these rows, unscaled. The class is y, "
        "f(x) = Σαₖyₖxₖᵀx + b, E = f(x) − y and η = ‖xᵢ − xⱼ‖². From the values below, update "
        "the pair i = 1, j = 3."
    )
    givens: list[kit.Working] = [
        ["C =", as_given(lesson.model.C_)],
        ["α =", as_given(before.alpha.round(9))],
        ["b =", as_given(round(before.b, 9))],
    ]
    return kit.Posed(statement, questions, tables=[solved.table()], givens=givens)
