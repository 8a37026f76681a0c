"""A practice problem: from the multipliers of five rows to the tube and its cost."""

import numpy as np

from algorithms.svm import SupportVectorRegressor
from gui import kit
from gui.lessons.svm.shared.settings import C
from gui.lessons.svm.svr.settings import EPSILON
from gui.lessons.svm.svr.state import State
from gui.page.arithmetic import typed
from gui.text import _


def given(dice: kit.Dice) -> kit.Given:
    x = np.sort(dice.random.permutation(7)[:5]).astype(np.float64)
    y = np.round(dice.one_of((-1, 1)) * (x - 3) + 5 + dice.whole(-2, 2, 5))
    epsilon, cost = dice.one_of((0.5, 1.0)), dice.one_of((1.0, 2.0))
    model = SupportVectorRegressor(cost, epsilon=epsilon).fit(x[:, np.newaxis], y)
    pulls = model.dual_coef_
    kit.require(np.abs(pulls).min(initial=cost) < cost == np.abs(pulls).max(initial=0))
    kit.require(not dice.wants_round or np.allclose(model.coef_ * 2, np.round(model.coef_ * 2)))
    return kit.Given(kit.number_table(x, y), (EPSILON.to(epsilon), C.to(cost)))


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    model, row = lesson.model, lesson.worst_row
    loss, b = lesson.losses[row], model.intercept_
    kit.require(loss > 0.1)
    questions = [
        solved.number(_("Find w."), model.coef_[0], "weights"),
        solved.number(_("Find b."), b, "bias", after=solved.working("bias")[:1], slack=0.005),
        solved.number(
            _("Find the ε-insensitive loss of row {row}.", row=row + 1),
            loss,
            "loss",
            slips={kit.Slip.NO_CONSTANT: loss + model.epsilon_},
            slack=0.008,
        ),
        solved.why(
            _("What if row {row} lay 10 farther from the tube, on the same side?", row=row + 1),
            _("f would stay the same, and the objective would grow"),
            [
                _("f would turn towards that row, and the objective would grow"),
                _("f would shift towards that row, with the same slope"),
                _("That row would stop being a support vector, and f would turn away"),
            ],
            "dual",
            _("Its multiplier is C already, so it can pull no harder. Only its loss grows."),
        ),
    ]
    statement = _(
        "Linear support vector regression, f(x) = wx + b, is trained on these rows, unscaled, with "
        "ε = {epsilon:g} and C = {C:g}. A row's α̂ can be above 0 only on the tube's upper edge or "
        "above it, and its α only on the lower edge or below. The dual problem has this solution:",
        epsilon=model.epsilon_,
        C=model.C_,
    )
    givens: list[kit.Working] = [
        [f"{'α̂' if pull > 0 else 'α'}{kit.subscript(place + 1)} =", typed(round(abs(pull), 5))]
        for place, pull in zip(model.support_.tolist(), model.dual_coef_.tolist(), strict=True)
    ]
    givens.append(_("Every other multiplier is 0."))
    return kit.Posed(statement, questions, tables=[solved.table()], givens=givens)
