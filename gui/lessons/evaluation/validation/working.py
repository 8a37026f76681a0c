"""The arithmetic of a fold's error, and of the mean over the folds."""

import numpy as np

from algorithms.evaluation.validation import FoldScored
from gui import kit
from gui.lessons.evaluation.shared.measures import share_line, total_with_repeats
from gui.lessons.evaluation.validation.state import Candidate, State
from gui.page.arithmetic import fraction, number, total_over, typed, worked

ERROR_RATE = r"E_i = \frac{1}{|D_i|}\sum_{D_i} \mathbb{I}(f(x) \ne y)"
SQUARED_ERROR = r"E_i = \frac{1}{|D_i|}\sum_{D_i} (f(x) - y)^2"
MEAN = r"\bar{E} = \frac{1}{n}\sum_{i=1}^{n} E_i"


def fold_formula(lesson: State, fold: FoldScored) -> kit.Formula:
    name, size = f"E{kit.subscript(fold.fold + 1)}", len(fold.tested)
    if not lesson.regression:
        line = share_line(name, len(lesson.misclassified(fold)), size, fold.error)
        return kit.Formula(ERROR_RATE, [line], "2.4")
    squares = (fold.predicted - lesson.samples.values[fold.tested]) ** 2
    line = worked(name, fraction(total_over(number, squares, most=4), size), equals=fold.error)
    return kit.Formula(SQUARED_ERROR, [line], "2.2")


def mean_formula(lesson: State, candidate: Candidate) -> kit.Formula:
    """The sum is given too, since its terms may be abridged."""
    folds, error = candidate.folds, candidate.error
    if len(folds) == 1:
        return fold_formula(lesson, folds[0])
    if lesson.regression:
        terms = total_over(number, candidate.errors, most=4)
    else:  # a few rates recur, and the first ones are often all 0
        rates, times = np.unique(candidate.errors, return_counts=True)
        terms = total_with_repeats(times, lambda rate: number(rate) if rate else typed(0), rates)
    total = number(error * len(folds))
    lines: list[kit.Working] = [
        worked("Σ", terms, equals=total),
        worked("Ē", fraction(total, len(folds)), equals=error),
    ]
    return kit.Formula(MEAN, lines)
