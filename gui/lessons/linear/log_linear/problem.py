"""A practice problem: an exponential curve through four points."""

import math
from dataclasses import replace

import numpy as np

from gui import kit
from gui.lessons.linear.log_linear.state import State
from gui.lessons.linear.shared.closed_form import lines_before_slope
from gui.lessons.linear.shared.problem_parts import ROUNDING, distinct, solution
from gui.page.arithmetic import stated
from gui.text import _

ROWS = 4


def given(dice: kit.Dice) -> kit.Given:
    x = distinct(dice, range(6), ROWS)
    query = float(dice.whole(1, 6))
    kit.require(x.sum() % 2 == 0 and query not in x)
    trend = dice.one_of((-0.7, -0.5, 0.4, 0.6, 0.8)) * (x - x.mean())
    z = trend + dice.random.uniform(2, 3.5) + dice.random.uniform(-0.4, 0.4, ROWS)
    # Only powers of e have round logarithms.
    y = np.exp(z.round()) if dice.wants_round else np.exp(z).round()
    kit.require(y.min() > 1 and y.max() < 200 and len(set(y)) >= ROWS - dice.wants_round)
    return kit.Given(kit.number_table(x, y), (kit.QUERY.to((query,)),))


def _with_powers_of_e(table: kit.Table, lesson: State) -> kit.Table:
    rows = [
        kit.TableRow([*row.cells[:-1], f"e{kit.superscript(round(z))}"])
        for row, z in zip(table.rows, lesson.z, strict=True)
    ]
    return replace(table, rows=rows)


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    line, x, z, (query,) = lesson.model.line_, lesson.samples.X[:, 0], lesson.z, lesson.query_sample
    (w,) = line.coef_
    b = line.intercept_
    (prediction,) = lesson.model.predict([[query]])
    kit.require(abs(w) > 0.2 and 1 < prediction < 200)
    # The logarithms are rounded, and then w is.
    w_error = 2 * ROUNDING
    questions = [
        solved.number(
            _("Find w."),
            w,
            "fit",
            after=solution(stated("z = ln y", z), *lines_before_slope(line, x, z, "z")),
            slips={
                kit.Slip.COMMON_LOG: w / math.log(10),
                kit.Slip.NOT_CENTRED: float(x @ z / (x @ x)),
            },
        ),
        solved.number(
            _("Find b."),
            b,
            "fit",
            slips={kit.Slip.COMMON_LOG: b / math.log(10)},
            slack=w_error * float(x.mean() + 1),
        ),
        solved.number(
            _("What y does the model predict at x = {x}?", x=kit.exact(query)),
            prediction,
            "predict",
            after=solved.working("predict")[:1],
            slips={
                kit.Slip.NO_CONSTANT: math.exp(w * query),
                kit.Slip.NO_INVERSE: math.log(prediction),
            },
            slack=w_error * float(prediction * (max(query, x.mean()) + 1)),
        ),
        solved.number(
            _("By what factor is the predicted y multiplied when x rises by 1?"), np.exp(w), "back"
        ),
        solved.why(
            _("What if every y were multiplied by 10, and the model fitted again?"),
            _("w would stay the same, and b would rise by ln 10"),
            [
                _("b would stay the same, and w would rise by ln 10"),
                _("w would stay the same, and b would grow tenfold"),
                _("Both w and b would be multiplied by ln 10"),
            ],
            "link",
            _("ln(10y) = ln y + ln 10, so every point and the line rise by the same amount."),
        ),
    ]
    statement = _(
        "Fit the log-linear model ln y = wx + b: take the natural logarithm z = ln y of each row, "
        "and fit z to x by least squares."
    )
    table = _with_powers_of_e(solved.table(), lesson) if solved.dice.wants_round else solved.table()
    return kit.Posed(statement, questions, tables=[table])
