"""A practice problem: the least-squares line through five points."""

import numpy as np

from gui import kit
from gui.lessons.linear.least_squares.settings import RIDGE
from gui.lessons.linear.least_squares.state import State
from gui.lessons.linear.shared.closed_form import lines_before_slope
from gui.lessons.linear.shared.problem_parts import ROUNDING, distinct, solution
from gui.text import _

ROWS = 5
ROUND_SPREADS = (10, 20, 40, 50)  # dividing by them gives short decimals


def given(dice: kit.Dice) -> kit.Given:
    x = distinct(dice, range(10), ROWS)
    spread = ((x - x.mean()) ** 2).sum()
    kit.require(x.sum() % ROWS == 0 and (not dice.wants_round or spread in ROUND_SPREADS))
    trend = dice.one_of((-2, -1.5, -1, 1, 1.5, 2)) * (x - x.mean())
    y = np.round(trend + dice.whole(6, 12) + dice.whole(-2, 2, ROWS))
    query = float(dice.whole(2, 12))
    kit.require(y.min() >= 0 and query not in x and query != x.mean())
    return kit.Given(kit.number_table(x, y), (kit.QUERY.to((query,)),))


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson, dice = solved.lesson, solved.dice
    model, (x, y), (query,) = lesson.model, lesson.canvas.xy.T, lesson.query_sample
    (w,), (Sxy,), (Sxx,), b = model.coef_, model.sums_.Sxy, model.sums_.Sxx, model.intercept_
    (prediction,) = model.predict([[query]])
    mean = lesson.mean_point
    kit.require(abs(w) > 0.4 and lesson.fit_scores.train.loss > 0.1)
    strength = float(dice.whole(2, 10))
    if dice.wants_round:
        strength = dice.one_of([each for each in (20, 25, 50, 100) if each > Sxx + 1]) - Sxx
    ridged = solved.what_if(RIDGE.to(float(round(strength))))
    questions = [
        solved.number(
            _("Find w."),
            w,
            "slope",
            after=solution(*lines_before_slope(model, x, y, "y")),
            slips={kit.Slip.NOT_CENTRED: (x @ y) / (x @ x)},
        ),
        solved.number(_("Find b."), b, "intercept", slack=ROUNDING * (mean.x + 1)),
        solved.number(
            _("What does the line predict at x = {x}?", x=kit.exact(query)),
            prediction,
            "predict",
            slips={kit.Slip.NO_CONSTANT: w * query},
            slack=ROUNDING * float(query + 2),
        ),
        ridged.number(
            _(
                "Ridge regression minimises E + λw² instead, with no penalty on b. Find its w "
                "for λ = {strength}.",
                strength=kit.exact(strength),
            ),
            ridged.lesson.model.coef_[0],
            "slope",
            because=_("The penalty adds 2λw to ∂E/∂w, which adds λ to the bottom of the fraction."),
            slips={kit.Slip.EXTRA_DIVISION: Sxy / (Sxx + ROWS * strength)},
        ),
        solved.why(
            _("Which of these holds for the least-squares line of any table?"),
            _("Its residuals y − f(x) add up to 0"),
            [
                _("It has as many points above as below"),
                _("It passes through at least one point"),
                _("It has the least sum of |y − f(x)|"),
            ],
            "derivatives",
            _("At the minimum, ∂E/∂b = −2Σ(y − f(x)) is 0."),
        ),
    ]
    statement = _(
        "Fit the line f(x) = wx + b by least squares: that is, minimise the sum "
        "E = Σ(y − f(x))² over the rows, without scaling x."
    )
    return kit.Posed(statement, questions, tables=[solved.table()])
