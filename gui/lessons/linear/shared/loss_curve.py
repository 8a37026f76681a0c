"""The loss against the iteration."""

import numpy as np

from algorithms.arrays import Floats
from gui.kit.charts import iteration_chart
from gui.kit.shapes import level_line
from gui.lessons.linear.shared.parts import logarithmic_axis
from gui.page.color import Color
from gui.page.figure import Axis, Figure
from gui.page.marks import Mark
from gui.page.numbers import Digits
from gui.text import _


def loss_curve(
    losses: Floats, reached: int, symbol: str, color: Color, digits: Digits, minimum: float | None
) -> Figure:
    """The axes suit all the `losses`, and the curve is drawn as far as `reached`."""
    extremes = [losses.min(), losses.max(), losses[0] if minimum is None else minimum]
    y_axis, heights = Axis.around(symbol, extremes, 0.12), losses
    marks: list[Mark] = []
    if losses.max() > 100 * losses[0] > 0:
        heights = np.log10(np.maximum(losses, 1e-300))
        y_axis = logarithmic_axis(symbol, heights)
    elif minimum is not None:
        marks.append(level_line("minimum", minimum, legend=_("minimum")))
    title, so_far, text = _("Loss by iteration"), heights[: reached + 1], digits(losses[reached])
    last = len(losses) - 1
    return iteration_chart(
        "loss", title, y_axis, so_far, last, marks, text=text, color=color, logarithmic=True
    )
