"""A practice problem: one row through a network of two ReLUs."""

import numpy as np

from algorithms.neural.layers import flattened
from gui import kit
from gui.lessons.neural.network import settings
from gui.lessons.neural.network.state import State
from gui.lessons.neural.shared.settings import WEIGHTS
from gui.text import _


def given(dice: kit.Dice) -> kit.Given:
    X = dice.whole(1, 4, 2, 2)
    hidden, output = dice.whole(-3, 4, 2, 3), dice.whole(-9, 9, 3) / 10
    b = hidden[:, :2] @ X[0] - hidden[:, 2]
    z = output[:2] @ b - output[2]
    kit.require(b.min() > 0 and hidden.all() and output.all() and 0.2 < abs(z) < 2.5)
    kit.require((X[0] != X[1]).any())
    changes = (
        settings.LAYERS.to((2,)),
        settings.ACTIVATION.to("relu"),
        settings.EPOCHS.to(1),
        settings.STANDARDIZE.to(False),
        WEIGHTS.to(tuple(np.append(hidden, output).tolist())),
    )
    if dice.wants_round:  # a quantity needs neither exp nor ln
        kit.require(abs(round(10 * z)) % 2 == 0)
        return kit.Given(kit.number_table(X, dice.shuffled([1, 2, 3, 4])[:2]), changes)
    return kit.Given(kit.number_table(X, dice.shuffled([0, 1]), ["0", "1"]), changes)


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    _x, b, y_hat = lesson.first_outputs
    units = zip(("b₁", "b₂", "ŷ"), flattened(lesson.model.start_).reshape(3, 3), strict=True)
    rows = [kit.TableRow([name, *map(kit.exact, numbers)]) for name, numbers in units]
    weights = kit.Table([_("unit"), "w₁", "w₂", _("threshold")], rows)
    questions = [
        solved.number(_("Find b₁ for row 1."), b[0, 0], ("unit", 0), counted=True),
        solved.number(_("Find b₂ for row 1."), b[0, 1], ("unit", 1), counted=True),
        solved.number(_("Find ŷ for row 1."), y_hat[0, 0], "layers"),
        solved.number(_("Find row 1's error."), lesson.first_error, "error", slack=0.008).with_line(
            0
        ),
        solved.why(
            _("What if the hidden units had no activation?"),
            _("It could do no more than a linear model"),
            [
                _("It could fit smoother curves than before"),
                _("It could fit two straight pieces at most"),
                _("No weight could be trained any more"),
            ],
            "layers",
            _("A weighted sum of weighted sums is one weighted sum of the inputs."),
        ),
    ]
    ending = _("Its output is ŷ = z, and a row's error is ½(ŷ − y)².")
    if lesson.samples.classes:
        ending = _(
            "Its output ŷ = 1/(1 + exp(−z)) is the probability of class 1, and a row's error is "
            "−ln of its own class's probability."
        )
    statement = _(
        "A network has two inputs and two hidden units b = max(0, z). Each unit's z is the "
        "weighted sum of the layer before it, minus its threshold. {ending}",
        ending=ending,
    )
    return kit.Posed(statement, questions, tables=[solved.table(), weights])
