"""The page on the whole run: the loss against the iteration, as a curve and as a table."""

import numpy as np

from algorithms.linear.iteration import Outcome
from gui import kit
from gui.kit.charts import logarithmic_axis
from gui.lessons.linear.shared.iterative import IterativeLesson
from gui.text import _

TABLE_LINES = 9


def loss_curve(lesson: IterativeLesson, minimum: float | None = None) -> kit.Page:
    first, last = lesson.history[0], lesson.history[-1]
    return kit.Page(
        _("The loss, from start to end"),
        _(
            "In {n} {n:iteration|iterations} the loss goes from {first} to {last}. In a sound "
            "run it falls fast at first, and then levels off.",
            n=last.iteration,
            first=lesson.digits(first.loss),
            last=lesson.digits(last.loss),
        ),
        [_figure(lesson, minimum)],
        table=_table(lesson),
    )


def _figure(lesson: IterativeLesson, minimum: float | None) -> kit.Figure:
    losses, symbol = lesson.losses, lesson.loss_symbol
    extremes = [losses.min(), losses.max(), losses[0] if minimum is None else minimum]
    y_axis = kit.Axis.around(symbol, extremes, 0.12)
    heights = losses
    marks = []
    if losses.max() > 100 * losses[0] > 0:
        heights = np.log10(np.maximum(losses, 1e-300))
        y_axis = logarithmic_axis(symbol, heights)
    elif minimum is not None:
        marks.append(kit.level_line("minimum", minimum, legend=_("minimum")))
    return kit.iteration_chart(
        "loss",
        _("Loss by iteration"),
        y_axis,
        heights,
        len(losses) - 1,
        marks,
        text=lesson.digits(losses[-1]),
        color=kit.ALARM if lesson.stop.outcome is Outcome.DIVERGED else kit.MODEL,
        logarithmic=True,
    )


def _table(lesson: IterativeLesson) -> kit.Table:
    """It shows the weights of the canvas's features, and copies them all."""
    names, last = lesson.weight_names(), len(lesson.history) - 1
    numbers = np.arange(last + 1)
    if last >= TABLE_LINES:  # most from the start, since the last lines all look the same
        numbers = np.union1d(0, np.geomspace(1, last, TABLE_LINES - 1).round().astype(int))
    columns = [*lesson.canvas.shown, len(lesson.samples.features)]
    rows = []
    for number in numbers.tolist():
        reached = lesson.history[number]
        cells = map(lesson.digits, [*reached.beta.flat[columns], reached.loss])
        rows.append(kit.TableRow([str(number), *cells], current=number == last))

    def whole() -> list[list[str]]:
        lines = [
            [str(each.iteration), *map(repr, each.beta.ravel().tolist()), repr(each.loss)]
            for each in lesson.history
        ]
        return [["t", *names, lesson.loss_symbol], *lines]

    headers = ["t", *(names[column] for column in columns), lesson.loss_symbol]
    return kit.Table(headers, rows, whole=whole)
