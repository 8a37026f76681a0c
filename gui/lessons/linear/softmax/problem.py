"""A practice problem: one update of softmax regression on three rows."""

import math
from itertools import product

import numpy as np

from algorithms.linear.softmax_loss import class_scores, softmax
from gui import kit
from gui.kit.model_settings import AUTOMATIC_L2
from gui.lessons.linear.shared import likelihood_problem as shared
from gui.lessons.linear.shared.problem_parts import is_short_decimal, solution
from gui.lessons.linear.softmax.state import State
from gui.lessons.linear.softmax.working import share_lines
from gui.page.arithmetic import Expression, column, ln, number, typed, worked
from gui.text import _

CLASSES = ("1", "2", "3")
ROWS = len(CLASSES)
POINTS = np.array(list(product(range(-1, 3), repeat=2)), dtype=np.float64)
WIDEST_GAP = 3  # between scores; beyond it, a probability has too few digits for its logarithm


def given(dice: kit.Dice) -> kit.Given:
    beta = dice.whole(-1, 1, len(CLASSES), 3)
    if dice.wants_round:  # the exponentials are then powers of 2
        beta[:, -1] = 0
        beta *= math.log(2)
    kit.require(len(np.unique(beta, axis=0)) == len(CLASSES))
    z = class_scores(beta, POINTS)
    usable = np.ptp(z, axis=1) <= WIDEST_GAP
    if dice.wants_round:
        usable &= list(map(is_short_decimal, softmax(z)))
    X = dice.random.permutation(POINTS[usable])[:ROWS]
    kit.require(len(X) == ROWS and np.ptp(X, axis=0).all() and np.count_nonzero(X[:, 0]) >= 2)
    kit.clear_winner(class_scores(beta, X)[0])
    rate = dice.one_of((0.2, 1.0) if dice.wants_round else (0.1, 0.2, 0.5))
    table = kit.number_table(X, dice.shuffled(range(ROWS)), CLASSES)
    return kit.Given(table, (*shared.one_update(beta, rate), AUTOMATIC_L2.to(0.0)))


def _weights(solved: kit.Solved[State]) -> Expression:
    beta = solved.lesson.history[0].beta
    return ln(2) * typed((beta / math.log(2)).round()) if solved.dice.wants_round else typed(beta)


def _scores(solved: kit.Solved[State], row: int) -> kit.Working:
    lesson = solved.lesson
    z = lesson.row_prediction(lesson.history[0], row).z
    scores = _weights(solved) @ column(lesson.objective.X_hat[row])
    return [_("Row {row}:", row=row + 1), worked("z", scores, equals=z)]


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson, start = solved.lesson, solved.lesson.history[0]
    first = lesson.row_prediction(start, 0)
    p = lesson.probabilities(start)
    y = lesson.samples.y
    wanted = (y == 0).astype(int)
    other_rows: list[kit.Working] = []
    for row in range(1, ROWS):
        other_rows += [_scores(solved, row), *share_lines(lesson.row_prediction(start, row))]
    questions = [
        solved.choice(
            _("Which class do these weights give row 1?"),
            [_("class {name}", name=name) for name in CLASSES],
            first.winner,
            "predict",
            after=solution(_scores(solved, 0)),
            because=_("The highest score has the highest probability."),
        ),
        solved.number(
            _("Find p₁ for row 1 at the start."),
            first.p[0],
            "predict",
            slips={kit.Slip.NOT_NORMALISED: first.powers[0]},
        ),
        shared.loss_question(solved, other_rows, p[np.arange(ROWS), y]),
        shared.slope_question(
            solved,
            _("Find ∂ℓ/∂w₁,₁ at the start, where w₁,₁ is class 1's weight on x₁."),
            worked("p₁ − [y = 1]", number(p[:, 0]) - wanted, equals=p[:, 0] - wanted),
        ),
        shared.bias_question(solved, "b₁", p[:, 0] - wanted).with_line(-1),
        solved.why(
            _("What if 5 were added to all three biases?"),
            _("Every probability would stay as it is"),
            [
                _("The probabilities would become more even"),
                _("The likeliest class would become likelier"),
                _("Every probability would grow exp(5)-fold"),
            ],
            "predict",
            _("Each exponential and their sum are multiplied by exp(5), which cancels."),
        ),
    ]
    statement = _(
        "In softmax regression, row k of β holds class k's two weights and then its bias bₖ. The "
        "scores z = β(x₁; x₂; 1) give the probabilities pₖ = exp(zₖ)/Σ exp(zⱼ). The loss "
        "ℓ = −Σ ln p(y | x) is summed over the table, with y the row's class. There is no penalty, "
        "and x is not scaled. Start from the β below."
    )
    givens: list[kit.Working] = [["β =", _weights(solved)]]
    return kit.Posed(statement, questions, tables=[solved.table()], givens=givens)
