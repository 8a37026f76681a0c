"""A practice problem: one update of a network with two hidden units."""

import numpy as np

from algorithms.neural.gradient_check import Weight, row_slopes
from gui import kit
from gui.lessons.neural.backpropagation import settings
from gui.lessons.neural.backpropagation.state import State
from gui.lessons.neural.shared.settings import STANDARDIZE, WEIGHTS
from gui.text import _


def given(dice: kit.Dice) -> kit.Given:
    X = dice.whole(1, 3, 2, 2)
    hidden, output = dice.whole(-6, 6, 2, 3) / 10, dice.whole(-4, 4, 3) / 2
    output[0] = dice.one_of([-2, -1.5, 1.5, 2])  # or e₁ would be lost in the rounding
    if dice.wants_round:  # both hidden units then give f(0) = 0.5
        hidden[:, 2] = (hidden[:, :2] @ X[0]).round(1)
    kit.require(hidden[:, :2].all() and output[1] and (X[0] != X[1]).any() and X[0, 0] > 1)
    changes = (
        settings.LAYERS.to((2,)),
        STANDARDIZE.to(False),
        settings.EPOCHS.to(1),
        settings.RATE.to(dice.one_of([0.4, 0.6, 0.8])),
        WEIGHTS.to(tuple(np.append(hidden, output).tolist())),
    )
    return kit.Given(kit.number_table(X, dice.shuffled([0, 1]), ["0", "1"]), changes)


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    rate, y_hat = lesson.rule.learning_rate, lesson.values(1)[0]
    slope = row_slopes(lesson.worked, Weight(0, 0, 0))[0]
    rows = [
        kit.TableRow([lesson.names.value(depth, unit), *map(kit.exact, (*w, layer.theta[unit]))])
        for depth, layer in enumerate(lesson.start)
        for unit, w in enumerate(layer.w.T)
    ]
    headers = [_("unit"), _("first weight"), _("second weight"), _("threshold", "of a unit")]
    questions = [
        solved.number(_("Find the hidden output b₁."), lesson.values(0)[0], "hidden"),
        solved.number(_("Find the output ŷ₁."), y_hat, "output"),
        solved.number(_("Find g₁ = −∂E/∂β₁."), lesson.terms(1)[0], "output-term"),
        solved.number(_("Find e₁ = −∂E/∂α₁."), lesson.terms(0)[0], "hidden-term"),
        solved.number(
            _("Find the change Δv₁₁ of the weight from x₁ to b₁."),
            -rate * slope,
            "hidden-move",
            slips={kit.Slip.NO_RATE: -slope},
            slack=0.003,
        ),
        solved.why(
            _("Why is e₁ calculated before the output's weights are moved?"),
            _("All slopes must be taken at the same weights"),
            [
                _("The output's weights move only once an epoch"),
                _("Otherwise e₁ would always change its sign"),
                _("The output's changes are calculated from e₁"),
            ],
            "hidden-term",
            _("The gradient belongs to the weights that made this output, so e uses the old w."),
        ),
    ]
    statement = _(
        "A network has two inputs, two hidden units and one output. A unit gives f(its weighted "
        "sum − its threshold), with f(z) = 1/(1 + e⁻ᶻ); the sum is α in a hidden unit and β in the "
        "output. Make one update of standard BP on row 1, with E = ½(ŷ₁ − y)², y the row's class "
        "and η = {rate}.",
        rate=kit.exact(rate),
    )
    return kit.Posed(statement, questions, tables=[solved.table(), kit.Table(headers, rows)])
