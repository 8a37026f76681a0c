"""A practice problem: two steps of gradient descent on four points."""

from algorithms.linear.gradient_descent import predictions_of
from gui import kit
from gui.lessons.linear.gradient_descent.settings import STANDARDIZE
from gui.lessons.linear.gradient_descent.state import State
from gui.lessons.linear.shared.iterative import Iteration
from gui.lessons.linear.shared.problem_parts import distinct, solution
from gui.lessons.linear.shared.settings import DETAIL, ITERATIONS, LEARNING_RATE, START
from gui.page.arithmetic import number, total_over, worked
from gui.text import _

ROWS = 4


def given(dice: kit.Dice) -> kit.Given:
    x = distinct(dice, range(-2, 4), ROWS)
    y = dice.one_of((-2, -1, 1, 2, 3)) * x + dice.whole(2, 5) + dice.whole(-1, 1, ROWS)
    start = (dice.one_of((-1.0, 1.0, 2.0)), float(dice.whole(0, 3)))
    # At 0.2, each update adds one decimal place.
    rate = 0.2 if dice.wants_round else dice.one_of((0.05, 0.1))
    changes = (STANDARDIZE.to(False), START.to(start), LEARNING_RATE.to(rate))
    return kit.Given(kit.number_table(x, y), (*changes, ITERATIONS.to(2), DETAIL.to("every")))


def _residuals(lesson: State, iteration: Iteration) -> list[kit.Formula]:
    beta, x, y = iteration.before.beta, lesson.samples.X[:, 0], lesson.samples.values
    predictions = predictions_of(lesson.X_hat, beta)
    return solution(
        worked("f(x)", number(beta[0]) * x + beta[1], equals=predictions),
        worked("f(x) − y", number(predictions) - y, equals=lesson.residuals(beta)),
    )


def _sums(lesson: State, iteration: Iteration) -> list[kit.Formula]:
    errors, x = lesson.residuals(iteration.before.beta), lesson.samples.X[:, 0]
    products = total_over(lambda error, value: number(error) * value, errors, x)
    return solution(
        worked("Σ(f(x) − y)x", products, equals=errors @ x),
        worked("Σ(f(x) − y)", total_over(number, errors), equals=errors.sum()),
    )


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    kit.require(len(lesson.iterations) == 2)
    first, second = lesson.iterations
    kit.require(first.before.loss > first.after.loss > second.after.loss)
    kit.require(min(abs(first.update.move[1]), abs(second.update.move[0])) > 0.04)
    (w, b), rate, slope = first.before.beta, lesson.model.learning_rate_, first.slope.gradient
    questions = [
        solved.number(
            _("Find E at the start."),
            first.before.loss,
            ("residuals", 1),
            after=_residuals(lesson, first),
        ),
        solved.number(
            _("Find ∂E/∂w at the start."), slope[0], ("gradient", 1), after=_sums(lesson, first)
        ),
        solved.number(
            _("Find b after the first update."),
            first.after.beta[1],
            ("update", 1),
            slips={
                kit.Slip.NO_RATE: b - slope[1],
                kit.Slip.FACTOR_2: b - rate * slope[1] / 2,
                kit.Slip.NO_DIVISION: b - rate * slope[1] * ROWS,
            },
        ),
        solved.number(
            _("Find w after the second update."),
            second.after.beta[0],
            ("update", 2),
            after=[
                *_residuals(lesson, second),
                *_sums(lesson, second),
                *solved.working(("gradient", 2)),
            ],
        ),
        solved.why(
            _("What if E were the sum of the squares instead of their mean, with the same η?"),
            _("The same best line, and a first step m times as long"),
            [
                _("The same best line, and a first step 1/m as long"),
                _("The same best line, and the very same first step"),
                _("A different best line, which is m times as steep"),
            ],
            ("gradient", 1),
            _("E and its gradient grow m-fold everywhere, so the lowest point stays where it is."),
        ),
    ]
    statement = _(
        "Fit f(x) = wx + b by gradient descent on the mean squared error E = (1/m)Σ(f(x) − y)², "
        "without scaling x. Start from w = {w}, b = {b}, with the learning rate η = {rate}. Each "
        "update uses all m rows, and changes w and b together.",
        w=kit.exact(w),
        b=kit.exact(b),
        rate=kit.exact(rate),
    )
    return kit.Posed(statement, questions, tables=[solved.table()])
