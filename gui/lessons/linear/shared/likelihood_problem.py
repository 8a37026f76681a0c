"""What the logistic and softmax problems share: one update of the summed cross-entropy."""

import math
from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.lessons.linear.shared import settings
from gui.lessons.linear.shared.likelihood import LikelihoodLesson
from gui.lessons.linear.shared.problem_parts import ROUNDING, solution
from gui.page.arithmetic import Worked, number, stated, total_over, worked
from gui.text import _

L = TypeVar("L", bound=LikelihoodLesson)


def one_update(start: Floats, rate: float) -> tuple[kit.Change, ...]:
    return (
        settings.SOLVER.to("gd"),
        settings.LOSS.to("sum"),
        settings.STANDARDIZE.to(False),
        settings.ITERATIONS.to(1),
        settings.DESCENT_RATE.to(rate),
        settings.START.to(tuple(start.ravel().tolist())),
    )


def loss_question(
    solved: kit.Solved[L], other_rows: Sequence[kit.Working], own: Floats
) -> kit.Asked:
    """`own` is each row's probability of its own class."""
    loss = solved.lesson.history[0].loss
    return solved.number(
        _("Find ℓ at the start."),
        loss,
        "residuals",
        after=solution(
            *other_rows,
            [_("For each row's own class:"), stated("p(y | x)", own)],
            stated("−ln p(y | x)", -np.log(own)),
        ),
        slips={
            kit.Slip.EXTRA_DIVISION: loss / len(own),
            kit.Slip.COMMON_LOG: loss / math.log(10),
            kit.Slip.BINARY_LOG: loss / math.log(2),
        },
        slack=ROUNDING * float((1 / own + 1).sum()),
    )


def slope_question(solved: kit.Solved[L], prompt: str, errors: Worked) -> kit.Asked:
    """About the first weight."""
    slope, x = solved.lesson.iterations[0].slope.gradient.flat[0], solved.lesson.samples.X[:, 0]
    return solved.number(
        prompt,
        slope,
        "gradient",
        after=solution(errors),
        slips={kit.Slip.EXTRA_DIVISION: slope / len(x)},
        slack=ROUNDING * float(np.abs(x).sum() + 1),
    )


def bias_question(solved: kit.Solved[L], name: str, misses: Floats) -> kit.Asked:
    """About the first bias. `misses` are the probabilities minus what they should be."""
    lesson = solved.lesson
    (iteration,) = lesson.iterations
    place = len(lesson.samples.features)
    start, slope = iteration.before.beta.flat[place], iteration.slope.gradient.flat[place]
    rate = lesson.model.learning_rate_
    kit.require(abs(rate * slope) > 0.04 and iteration.after.loss < iteration.before.loss)
    return solved.number(
        _(
            "Find {name} after one update by gradient descent, with η = {rate}.",
            name=name,
            rate=kit.exact(rate),
        ),
        iteration.after.beta.flat[place],
        "update",
        after=solution(worked(f"∂ℓ/∂{name}", total_over(number, misses), equals=slope)),
        slips={
            kit.Slip.NO_RATE: start - slope,
            kit.Slip.EXTRA_DIVISION: start - rate * slope / len(misses),
        },
    )
