"""A practice problem: from the multipliers of a hard margin to its street."""

import itertools
import math

import numpy as np

from gui import kit
from gui.lessons.svm.shared.settings import C
from gui.lessons.svm.svm.state import State
from gui.page.arithmetic import given as as_given
from gui.text import _

GRID = np.array(list(itertools.product(range(8), repeat=2)), dtype=np.float64)
WEIGHTS = (-2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2)
ROUND_WEIGHTS = ((1.5, 2), (2, 1.5), (-1.5, 2), (2, -1.5), (1.5, -2), (-2, 1.5))  # ‖w‖ = 2.5


def given(dice: kit.Dice) -> kit.Given:
    # The street comes first: two rows on one kerb, one on the other, and three outside.
    weights = (
        dice.one_of(ROUND_WEIGHTS) if dice.wants_round else [dice.one_of(WEIGHTS) for _i in "12"]
    )
    w, lone, side = np.array(weights), dice.whole(2, 5, 2), dice.one_of((-1, 1))
    z = 1 + side * (GRID - lone) @ w  # y·f(x), for a row of the lone one's class
    across, beyond, behind = (
        dice.random.permutation(GRID[each]) for each in (z == -1, z < -1, z > 1)
    )
    kit.require(len(across) >= 2 and len(beyond) >= 1 and len(behind) >= 2)
    alpha = np.linalg.solve((lone - across[:2]).T, side * w)
    kit.require(alpha.min() > 0.01 and np.allclose(alpha, alpha.round(3), rtol=0, atol=1e-9))
    X = np.vstack([lone, behind[:2], across[:2], beyond[:1]])
    y, order = np.repeat([side > 0, side < 0], 3), dice.random.permutation(6)
    return kit.Given(kit.number_table(X[order], y[order], ["−1", "+1"]), (C.to(math.inf),))


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    best, alpha = lesson.best, lesson.model.alpha_
    unsigned = alpha @ lesson.X
    questions = [
        solved.number(
            _("Find the first entry of w."),
            best.w[0],
            "weights",
            slips={kit.Slip.INNER_SIGN: unsigned[0]},
        ),
        solved.number(_("Find b."), best.b, "bias"),
        solved.number(_("Find the margin γ, from kerb to kerb."), best.width, "widest"),
        solved.why(
            _("What if the rows with α = 0 were removed, and the machine trained again?"),
            _("The boundary and the margin would stay the same"),
            [
                _("The boundary would stay, but the margin would grow"),
                _("The boundary would follow the new means of the classes"),
                _("w would stay the same, but b would change"),
            ],
            "kkt",
            _("Those rows enter neither w nor b, and the KKT conditions hold without them."),
        ),
    ]
    statement = _(
        "A linear support vector machine with a hard margin is trained on these rows, unscaled. "
        "The class is y, and f(x) = wᵀx + b. The dual problem has this solution:"
    )
    givens: list[kit.Working] = [
        [f"α{kit.subscript(row + 1)} =", as_given(alpha[row].round(3))]
        for row in lesson.model.support_.tolist()
    ]
    givens.append(_("Every other α is 0."))
    return kit.Posed(statement, questions, tables=[solved.table()], givens=givens)
