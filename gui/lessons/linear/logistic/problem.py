"""A practice problem: one update of logistic regression, by descent and by Newton's method."""

import math

import numpy as np

from algorithms.linear.cross_entropy import row_likelihoods
from algorithms.linear.two_class import sigmoid
from gui import kit
from gui.lessons.linear.logistic.state import State
from gui.lessons.linear.logistic.training_pages import row_lines
from gui.lessons.linear.shared import likelihood_problem as shared
from gui.lessons.linear.shared.problem_parts import distinct, inverse_line, solution
from gui.lessons.linear.shared.settings import SOLVER, START
from gui.page.arithmetic import column, number, stated, total_over, worked
from gui.text import _

ROWS = 4


def given(dice: kit.Dice) -> kit.Given:
    x = dice.random.permutation(distinct(dice, range(-2, 3 if dice.wants_round else 4), ROWS))
    start = np.array([dice.one_of((0.2, 0.4, 0.5, 0.8)), dice.one_of((-1, -0.5, 0, 0.5))])
    if dice.wants_round:  # the odds are then 1, 3 or 9 to 1
        start = np.array([math.log(3), 0])
    start *= dice.one_of((-1, 1))
    y = dice.codes(ROWS, 2, least=1)
    errors = y - sigmoid(start[0] * x + start[1])
    kit.require(abs(errors[0]) != 0.5 and min(abs(errors @ x), abs(errors.sum())) > 0.1)
    rate = dice.one_of((0.2, 0.4) if dice.wants_round else (0.1, 0.2, 0.5))
    return kit.Given(kit.number_table(x, y, ["0", "1"]), shared.one_update(start, rate))


def _newton_question(solved: kit.Solved[State]) -> kit.Asked:
    newton = solved.what_if(SOLVER.to("newton"), START.to(solved.lesson.settings[START]))
    (iteration,) = newton.lesson.iterations
    assert iteration.curvature is not None
    H, slope, move = iteration.curvature.hessian, iteration.slope.gradient, iteration.update.move
    # A flat loss would magnify rounding, and the lesson halves a step that overshoots.
    kit.require(np.linalg.eigvalsh(H)[0] > 0.5 and not iteration.update.halvings)
    x = newton.lesson.samples.X[:, 0]
    p1 = newton.lesson.probabilities(iteration.before)
    variances = p1 * (1 - p1)
    working = solution(
        stated("p₁(1 − p₁)", variances),
        worked(
            "H₁₁", total_over(lambda x, share: number(x) ** 2 * share, x, variances), equals=H[0, 0]
        ),
        worked("H₁₂", total_over(lambda x, share: number(x) * share, x, variances), equals=H[0, 1]),
        worked("H₂₂", total_over(number, variances), equals=H[1, 1]),
        stated("H", H),
        inverse_line("H", H),
        worked("H⁻¹ ∂ℓ/∂β", number(np.linalg.inv(H)) @ column(slope), equals=column(-move)),
    )
    asked = newton.number(
        _("What if that update were made by Newton's method instead? Find w after it."),
        iteration.after.beta[0],
        "update",
        after=working,
        slack=0.01,
    )
    return asked.with_line(-1)


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson, beta = solved.lesson, solved.lesson.history[0].beta
    y, z = lesson.samples.y, lesson.objective.scores(beta)
    p1 = sigmoid(z)
    other_rows: list[kit.Working] = []
    for row in range(1, ROWS):
        score, probability = row_lines(lesson, beta, row)
        other_rows.append([_("Row {row}:", row=row + 1), score, ",", probability])
    errors = worked("y − p₁", y - number(p1), equals=y - p1)
    questions = [
        solved.number(
            _("Find p₁ for row 1 at the start."),
            p1[0],
            "predict",
            slips={kit.Slip.COMPLEMENT: 1 - p1[0], kit.Slip.NO_CONSTANT: sigmoid(z - beta[1])[0]},
        ),
        shared.loss_question(solved, other_rows, row_likelihoods(z, y)),
        shared.slope_question(solved, _("Find ∂ℓ/∂w at the start."), errors),
        shared.bias_question(solved, "b", p1 - y),
        _newton_question(solved),
        solved.why(
            _("In this model, what happens when x rises by 1?"),
            _("The odds p₁/(1 − p₁) are multiplied by exp(w)"),
            [
                _("The odds p₁/(1 − p₁) have w added to them"),
                _("The probability p₁ is multiplied by exp(w)"),
                _("The probability p₁ has w added to it"),
            ],
            "odds",
            _("The odds are exp(wx + b), and the exponent changes by w."),
        ),
    ]
    statement = _(
        "In logistic regression, class 1 has the probability p₁ = 1/(1 + exp(−z)), where "
        "z = wx + b. The loss ℓ = −Σ ln p(y | x) is summed over the rows, with y the row's class. "
        "There is no penalty, and x is not scaled. Start from w = {w}, b = {b}.",
        w=f"{'−' * int(beta[0] < 0)}ln 3" if solved.dice.wants_round else kit.exact(beta[0]),
        b=kit.exact(beta[1]),
    )
    return kit.Posed(statement, questions, tables=[solved.table()])
