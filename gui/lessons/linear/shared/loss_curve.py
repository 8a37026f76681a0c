"""The loss against the iteration."""

import numpy as np

from algorithms.linear.iteration import Outcome
from gui import kit
from gui.lessons.linear.shared.iterative import IterativeLesson
from gui.lessons.linear.shared.parts import logarithmic_axis
from gui.text import _


def loss_curve(lesson: IterativeLesson, reached: int, minimum: float | None = None) -> kit.Figure:
    """The axes suit the whole run, and the curve is drawn as far as `reached`."""
    losses, symbol = lesson.losses, lesson.loss_symbol
    extremes = [losses.min(), losses.max(), losses[0] if minimum is None else minimum]
    y_axis, heights = kit.Axis.around(symbol, extremes, 0.12), losses
    marks = []
    if losses.max() > 100 * losses[0] > 0:
        heights = np.log10(np.maximum(losses, 1e-300))
        y_axis = logarithmic_axis(symbol, heights)
    elif minimum is not None:
        marks.append(kit.level_line("minimum", minimum, legend=_("minimum")))
    diverged = lesson.stop is not None and lesson.stop.outcome is Outcome.DIVERGED
    return kit.iteration_chart(
        "loss",
        _("Loss by iteration"),
        y_axis,
        heights[: reached + 1],
        len(losses) - 1,
        marks,
        text=lesson.digits(losses[reached]),
        color=kit.ALARM if diverged else kit.MODEL,
        logarithmic=True,
    )
