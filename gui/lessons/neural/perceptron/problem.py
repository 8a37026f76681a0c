"""A practice problem: the first two mistakes of a perceptron on four rows."""

from gui import kit
from gui.lessons.neural.perceptron import settings
from gui.lessons.neural.perceptron.state import State
from gui.text import _


def given(dice: kit.Dice) -> kit.Given:
    X, y = dice.whole(-3, 3, 4, 2), dice.shuffled([0, 0, 1, 1])
    kit.require(X.all() and len({tuple(row) for row in X}) == len(X))
    changes = (
        *settings.BY_HAND,
        settings.EPOCHS.to(1),
        settings.RATE.to(dice.one_of([0.2, 0.4, 0.5])),
        settings.START.to(tuple((dice.whole(-9, 9, 3) / 10).tolist())),
    )
    return kit.Given(kit.number_table(X, y, ["0", "1"]), changes)


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson, model = solved.lesson, solved.lesson.model
    kit.require(len(lesson.corrections) >= 2)
    first, second = lesson.corrections[:2]
    kit.require(all(lesson.net_inputs(each.after).all() for each in (first, second)))
    kit.require(lesson.net_inputs(model.start_).all())
    questions = [
        solved.number(
            _("Find z for row 1 with the starting weights."),
            lesson.net_inputs(model.start_)[0],
            "neuron",
            counted=True,
        ),
        solved.number(
            _("Find w₁ after the first update."),
            first.after[0],
            ("update", 1),
            after=solved.working(("mistake", 1)),
            counted=True,
        ),
        solved.number(
            _("Find θ after the first update."), first.after[2], ("update", 1), counted=True
        ),
        solved.number(
            _("Find w₂ after the second update."),
            second.after[1],
            ("update", 2),
            after=solved.working(("mistake", 2)),
            counted=True,
        ),
        solved.why(
            _("What if no line could part the two classes?"),
            _("The updates would never come to an end"),
            [
                _("It would stop at the line with the fewest mistakes"),
                _("It would stop once η was made small enough"),
                _("The weights would all shrink to 0 and stay there"),
            ],
            "epochs",
            _("Every line gets some row wrong, and every wrong row changes the weights."),
        ),
    ]
    statement = _(
        "A perceptron has z = w₁x₁ + w₂x₂ − θ, and gives ŷ = 1 if z ≥ 0 and otherwise 0. It starts "
        "at w₁ = {first}, w₂ = {second}, θ = {theta}, and takes the rows in order. Where ŷ is not "
        "the class y, it makes an update by Δwᵢ = η(y − ŷ)xᵢ with η = {rate}, in which θ is the "
        "weight of a fixed input −1.",
        **dict(zip(("first", "second", "theta"), map(kit.exact, model.start_), strict=True)),
        rate=kit.exact(model.learning_rate),
    )
    return kit.Posed(statement, questions, tables=[solved.table()])
