"""What "Try it first" asks in the PCA lesson."""

import numpy as np

from gui import kit
from gui.lessons.reduction.pca import figures
from gui.lessons.reduction.pca.state import GUESSES, State
from gui.page.arithmetic import number
from gui.text import _


def widest_axis(lesson: State) -> kit.Question:
    return kit.ChooseOne(
        _("Along which of these four axes do the points spread the most?"),
        _("Picture each point dropped at right angles onto the line."),
        [figures.centred(lesson, figures.guessed_axes(lesson))],
        options=[f"{angle}°" for angle in GUESSES],
        right=lesson.best_guesses(),
    )


def first_share(lesson: State) -> kit.Question:
    first, trace = lesson.variances[0], np.trace(lesson.C)
    givens = [("λ₁ =", number(first)), ("tr C =", number(trace))]
    return kit.TypeNumber(
        _("What share of the variance lies along the first axis?"),
        _("The total variance is the trace of C, which is also the sum of its eigenvalues."),
        [figures.turned(lesson)],
        formulas=[kit.Formula("", givens)],
        value=float(lesson.shares[0]),
        slack=10.0**-lesson.digits.decimals
        + kit.reading_error(lesson.digits, [first, trace]) / trace,
    )


def rebuilding_error(lesson: State) -> kit.Question:
    kept, dropped = np.split(lesson.variances, [lesson.kept])
    givens = [
        f"m = {len(lesson.samples)}",
        _("Sum of the kept λ: {value}", value=lesson.digits(kept.sum())),
        _("Sum of the dropped λ: {value}", value=lesson.digits(dropped.sum())),
    ]
    return kit.TypeNumber(
        _("If all rows are rebuilt from the kept axes, what is the total squared error?"),
        _("What is lost is the spread along the dropped axes, and a variance divides by m − 1."),
        [figures.turned(lesson)],
        formulas=[kit.Formula("", givens)],
        value=lesson.squared_error(),
    )
