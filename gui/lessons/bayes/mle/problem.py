"""A practice problem: the most likely share of a class, and its most likely Gaussian."""

import numpy as np

from gui import kit
from gui.lessons.bayes.mle.bernoulli_pages import counts_text, first_theta
from gui.lessons.bayes.mle.settings import CLASS, THETA
from gui.lessons.bayes.mle.state import State
from gui.lessons.bayes.shared.problems import heading, is_round
from gui.page.arithmetic import total_over, typed, worked
from gui.text import _


def given(dice: kit.Dice) -> kit.Given:
    rows = 10 if dice.wants_round else dice.one_of((9, 10, 11, 12))
    count = dice.one_of((4, 5, 6, 7))
    offsets = dice.whole(-4, 4, count)
    offsets[-1] -= offsets.sum()  # which keeps the mean whole
    kit.require(abs(offsets[-1]) <= 4 and offsets.var() > 1)
    kit.require(not dice.wants_round or is_round(offsets.var()))
    x = np.append(offsets + dice.whole(5, 15), dice.whole(1, 19, rows - count))
    order = dice.random.permutation(rows)
    theta = dice.one_of((0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.8))
    table = kit.number_table(x[order], order >= count, ["A", "B"])
    return kit.Given(table, (CLASS.to("A"), THETA.to(theta)))


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    coin, bell, guess = lesson.bernoulli, lesson.gaussian, first_theta(lesson)
    squares = total_over(lambda x: (typed(x) - typed(bell.mu)) ** 2, lesson.x)
    scatter = worked("Σ(x − μ)²", squares, equals=bell.scatter)
    questions = [
        solved.number(
            _("Find the log-likelihood of the last column at θ = {theta:g}.", theta=guess),
            float(coin.log_likelihood(guess)),
            "logarithm",
            after=[heading(counts_text(lesson))],
            slips={kit.Slip.OTHER_CLASS: float(coin.log_likelihood(1 - guess))},
        ),
        solved.number(
            _("Find the maximum likelihood estimate of {parameter}.", parameter="θ"),
            coin.theta,
            "theta",
            because=_("The slope k/θ − (n − k)/(1 − θ) is 0 at θ = k/n."),
            slips={kit.Slip.OTHER_CLASS: 1 - coin.theta},
        ),
        solved.number(
            _("Find the maximum likelihood estimate of {parameter}.", parameter="μ"),
            bell.mu,
            "mean",
            slips={kit.Slip.WRONG_TOTAL: lesson.x.sum() / coin.n},
        ),
        solved.number(
            _("Find the maximum likelihood estimate of {parameter}.", parameter="σ²"),
            bell.sigma**2,
            "variance",
            after=[kit.Formula("", [scatter])],
            slips={
                kit.Slip.ROOT_FOR_SQUARE: bell.sigma,
                kit.Slip.N_MINUS_1_FOR_N: bell.corrected_sigma**2,
                kit.Slip.NOT_CENTRED: float(np.mean(lesson.x**2)),
            },
        ),
        solved.number(
            _("Find the log-likelihood of class A's values of x at these μ and σ²."),
            float(bell.log_likelihood(bell.mu, bell.sigma)),
            "variance",
            after=[heading("ℓ = −n ln(√(2π) σ) − Σ(x − μ)²/(2σ²)")],
        ),
        solved.why(
            _("Averaged over many samples of this size, how does that estimate of σ² come out?"),
            _("Too small, since values lie closer to their own mean"),
            [
                _("Too large, since squaring magnifies the far values"),
                _("Exactly right, since it has the greatest likelihood"),
                _("Exactly right, since the estimate of μ is unbiased"),
            ],
            "bias",
            _(
                "The sample's own mean makes Σ(x − μ)² least, so on average the estimate is only "
                "(n − 1)/n of the true variance."
            ),
        ),
    ]
    statement = _(
        "The rows are drawn independently. Each is of class A with probability θ, and within "
        "class A, x follows a Gaussian N(μ, σ²). A likelihood is the product over the rows, with "
        "every constant of the density kept and no binomial coefficient. Logarithms are natural."
    )
    return kit.Posed(statement, questions, tables=[solved.table()])
