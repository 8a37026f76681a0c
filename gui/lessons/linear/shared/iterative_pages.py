"""The tables, working and sentences that the lessons on iterative methods share."""

from collections.abc import Iterable

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.lessons.linear.shared.iterative import Iteration, IterativeLesson
from gui.lessons.linear.shared.parts import shown_centre
from gui.page.arithmetic import fine, fraction, stated, worked
from gui.text import _

TABLE_LINES = 5


def iteration_table(lesson: IterativeLesson, reached: int) -> kit.Table:
    return _table(lesson, range(max(reached + 1 - TABLE_LINES, 0), reached + 1))


def summary_table(lesson: IterativeLesson) -> kit.Table:
    """From the start to the end: the last few lines alone would all look the same."""
    last = len(lesson.history) - 1
    if last < TABLE_LINES:
        return _table(lesson, range(last + 1))
    between = np.geomspace(1, last, TABLE_LINES - 1).round().astype(int)
    return _table(lesson, [0, *between.tolist()])


def _table(lesson: IterativeLesson, numbers: Iterable[int]) -> kit.Table:
    """It shows the weights of the canvas's features, and copies them all."""
    names, listed = lesson.weight_names(), [lesson.history[number] for number in numbers]
    columns = [*lesson.canvas.shown, len(lesson.samples.features)]
    rows = []
    for each in listed:
        cells = map(lesson.digits, [*each.beta.ravel()[columns], each.loss])
        rows.append(kit.TableRow([str(each.iteration), *cells], current=each is listed[-1]))

    def whole() -> list[list[str]]:
        lines = [
            [str(each.iteration), *map(repr, each.beta.ravel().tolist()), repr(each.loss)]
            for each in lesson.history
        ]
        return [["t", *names, lesson.loss_symbol], *lines]

    headers = ["t", *(names[column] for column in columns), lesson.loss_symbol]
    return kit.Table(headers, rows, whole=whole)


def weights_formula(lesson: IterativeLesson, beta: Floats) -> kit.Formula:
    """The learned weights in the data's own units."""
    lines = [stated("w", beta[0] if len(beta) == 2 else beta[:-1]), stated("b", beta[-1])]
    if not lesson.is_scaled:
        return kit.Formula("", lines)
    if len(beta) == 2:
        (w, b), (scaled_w, scaled_b) = beta, lesson.history[-1].beta
        mu, sigma = shown_centre(lesson.scaling, 0), lesson.scaling.spread[0]
        lines = [
            worked("w", fraction(fine(scaled_w), fine(sigma)), equals=w),
            worked("b", fine(scaled_b) - fine(w) * fine(mu), equals=b),
        ]
    latex = rf"w = w'/{lesson.spread_latex}, \quad b = b' - w^{{\mathrm{{T}}}}\mu"
    return kit.Formula(latex, lines)


def mean_loss_remark(lesson: IterativeLesson) -> str:
    return _("For a mean, the sum is divided by m = {m}.", m=len(lesson.samples))


def loss_change(lesson: IterativeLesson, iteration: Iteration) -> str:
    before, after = lesson.digits(iteration.before.loss), lesson.digits(iteration.after.loss)
    if before == after:
        return _("The loss stays at {after} to these digits.", after=after)
    if iteration.after.loss < iteration.before.loss:
        return _("The loss falls from {before} to {after}.", before=before, after=after)
    return _(
        "The loss rises from {before} to {after}: the step overshot.", before=before, after=after
    )


def short_of_minimum(lesson: IterativeLesson, minimum: float) -> str:
    last, digits = lesson.history[-1], lesson.digits
    if digits(last.loss) == digits(minimum):
        return _(
            "After {n} {n:iteration|iterations} the loss is {loss}, its minimum to these digits. "
            "The gradient has not quite vanished, so the weights are still creeping.",
            n=last.iteration,
            loss=digits(last.loss),
        )
    return _(
        "After {n} {n:iteration|iterations} the loss is {loss}; its minimum is {minimum}. "
        "More iterations would close the gap.",
        n=last.iteration,
        loss=digits(last.loss),
        minimum=digits(minimum),
    )


def iteration_values(lesson: IterativeLesson, iteration: Iteration) -> dict[str, object]:
    after = iteration.after
    return {
        "iteration": after.iteration,
        "gradient": iteration.slope.gradient,
        "beta": after.beta,
        "beta_in_data_units": lesson.scaling.to_data_units(after.beta),
        "loss": after.loss,
    }
